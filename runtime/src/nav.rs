//! Route finding across rooms and doors.
//!
//! A step goes in one of eight directions and costs 10 straight or 14 diagonally; a diagonal needs
//! both cells beside it free. Doors cost nothing. The best walk is the cheapest, and among those
//! the one with the fewest steps.

pub use bistro_engine::world::nav::{Field, Walk, route};
