//! Tags, which switch rows on and off.

use std::collections::BTreeMap;

use bistro_base::problems::Place;
use bistro_workbook::trim;

use super::value::LIST_SEPARATORS;

/// Whether a row with these tags is switched on.
pub(super) type Keeps<'a> = &'a (dyn Fn(&[String]) -> bool + Sync);

/// The answers that a table was read with, and the first cell that asked for each. The table can
/// be kept for as long as they hold.
#[derive(Clone, Default)]
pub(super) struct TagAnswers(BTreeMap<Vec<String>, (bool, Place)>);

/// Asks about tags, and notes the answers.
pub(super) struct TagFilter<'a> {
    pub keeps: Keeps<'a>,
    pub tag_answers: TagAnswers,
}

impl TagFilter<'_> {
    pub fn keeps(&mut self, tags: Vec<String>, place: impl FnOnce() -> Place) -> bool {
        let ask = |tags: &Vec<String>| ((self.keeps)(tags), place());
        tags.is_empty() || self.tag_answers.0.entry(tags).or_insert_with_key(ask).0
    }
}

impl TagAnswers {
    pub fn hold_for(&self, keeps: Keeps) -> bool {
        self.0.iter().all(|(tags, (answer, _))| keeps(tags) == *answer)
    }

    /// Each tag, with the first cell that has it.
    pub fn tags(&self) -> BTreeMap<String, Place> {
        let mut firsts = BTreeMap::<String, Place>::new();
        for (tags, (_, place)) in &self.0 {
            for tag in tags {
                let first = firsts.entry(tag.clone()).or_insert_with(|| place.clone());
                if place < first {
                    first.clone_from(place);
                }
            }
        }
        firsts
    }
}

/// The tags in a cell of any type: `a|b`, `[a, b]` or `["a", "b"]`.
pub fn split_tags(text: &str) -> Vec<String> {
    let listed = text.starts_with('[').then(|| serde_json::from_str::<Vec<String>>(text).ok());
    let listed = listed.flatten().map(|tags| tags.join("|"));
    let pieces = listed.as_deref().unwrap_or(text).split(LIST_SEPARATORS);
    let tags = pieces.map(|piece| trim(trim(piece).trim_matches(['[', ']', '"', '\''])));
    tags.filter(|tag| !tag.is_empty()).map(str::to_owned).collect()
}
