//! The functions that are calculated. A test holds each of them to LibreOffice's results.

mod arithmetic;
mod criteria;
mod dates;
mod logic;
mod lookup;
mod number_text;
mod positions;
mod rounding;
mod text;
mod totals;
mod wildcards;

use std::collections::HashMap;
use std::sync::LazyLock;

use super::call::Function;

static BY_NAME: LazyLock<HashMap<&str, &Function>> =
    LazyLock::new(|| all().map(|function| (function.name, function)).collect());

fn all() -> impl Iterator<Item = &'static Function> {
    let families = [
        arithmetic::FUNCTIONS,
        rounding::FUNCTIONS,
        totals::FUNCTIONS,
        criteria::FUNCTIONS,
        logic::FUNCTIONS,
        lookup::FUNCTIONS,
        positions::FUNCTIONS,
        text::FUNCTIONS,
        number_text::FUNCTIONS,
        dates::FUNCTIONS,
    ];
    families.into_iter().flatten()
}

pub(super) fn named(name: &str) -> Option<&'static Function> {
    BY_NAME.get(name).copied()
}

pub fn names() -> Vec<&'static str> {
    all().map(|function| function.name).collect()
}
