//! Finds one of many names at once, for the loops in which a search would take a wide table's square.

use std::collections::HashMap;

use bistro_base::names::letters;

use super::Schema;

/// The position of each name in a list.
#[derive(Default)]
pub(crate) struct Names<'a> {
    list: Vec<&'a str>,
    exact: HashMap<&'a str, usize>,
    alike: HashMap<String, usize>,
}

impl<'a> FromIterator<&'a str> for Names<'a> {
    fn from_iter<T: IntoIterator<Item = &'a str>>(list: T) -> Self {
        let mut names = Self::default();
        for (position, name) in list.into_iter().enumerate() {
            names.list.push(name);
            names.exact.entry(name).or_insert(position);
            names.alike.entry(letters(name).collect()).or_insert(position);
        }
        names
    }
}

impl<'a> Names<'a> {
    /// Of the first with this name, or else with the [`same_name`](bistro_base::names::same_name).
    pub fn position(&self, name: &str) -> Option<usize> {
        let alike = || self.alike.get(&letters(name).collect::<String>());
        self.exact.get(name).or_else(alike).copied()
    }

    /// That name, as the list spells it.
    pub fn find(&self, name: &str) -> Option<&'a str> {
        Some(self.list[self.position(name)?])
    }

    pub fn has(&self, name: &str) -> bool {
        self.position(name).is_some()
    }
}

impl Schema {
    pub(crate) fn names(&self) -> Names<'_> {
        self.columns.iter().map(|column| column.name.as_str()).collect()
    }
}
