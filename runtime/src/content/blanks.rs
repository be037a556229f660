//! How optional columns read when they are missing or `null`, and when they are left unwritten.

use serde::{Deserialize, Deserializer};

pub(super) fn one<T: From<u8>>() -> T {
    1.into()
}

pub(super) fn is_one(value: &f64) -> bool {
    *value == 1.0
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(super) fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    json: D,
) -> Result<T, D::Error> {
    Ok(Option::deserialize(json)?.unwrap_or_default())
}

pub(super) fn or_one<'de, D: Deserializer<'de>, T: Deserialize<'de> + From<u8>>(
    json: D,
) -> Result<T, D::Error> {
    Ok(Option::deserialize(json)?.unwrap_or_else(one))
}
