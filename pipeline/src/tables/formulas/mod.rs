//! Formulas: what they refer to, and what they come to.

pub mod area;
pub mod tokens;
