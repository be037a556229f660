//! The restaurant game's schemas and checks.
