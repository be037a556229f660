//! Named enums and structures, and the types that are made of them.

mod model;
mod resolve;
mod syntax;
mod text_rules;

pub use model::{
    Base, Constraint, Declared, EnumType, EnumValue, StructField, StructType, TYPE_KEY, Target,
    Type, Types,
};
pub(super) use resolve::{is_for_client, resolve};
pub(super) use syntax::split_escaped;
pub(super) use text_rules::PathRule;
