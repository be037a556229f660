//! Tags, which switch rows on and off.

use std::collections::BTreeMap;

use super::cells::trim;
use super::value::LIST_SEPARATORS;

/// Whether a row with these tags is switched on.
pub(super) type Keeps<'a> = &'a (dyn Fn(&[String]) -> bool + Sync);

/// The answers that a table was read with. It can be kept for as long as they hold.
#[derive(Clone, Default)]
pub(super) struct Verdicts(BTreeMap<Vec<String>, bool>);

/// Asks about tags, and notes the answers.
pub(super) struct Switch<'a> {
    pub keeps: Keeps<'a>,
    pub verdicts: Verdicts,
}

impl Switch<'_> {
    pub fn keeps(&mut self, tags: Vec<String>) -> bool {
        tags.is_empty()
            || *self.verdicts.0.entry(tags).or_insert_with_key(|tags| (self.keeps)(tags))
    }
}

impl Verdicts {
    pub fn hold_for(&self, keeps: Keeps) -> bool {
        self.0.iter().all(|(tags, verdict)| keeps(tags) == *verdict)
    }

    pub fn tags(&self) -> impl Iterator<Item = &String> {
        self.0.keys().flatten()
    }
}

pub(super) fn split(text: &str) -> Vec<String> {
    text.split(LIST_SEPARATORS).map(trim).filter(|tag| !tag.is_empty()).map(str::to_owned).collect()
}
