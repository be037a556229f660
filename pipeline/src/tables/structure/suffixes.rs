//! Columns that stand in for another: `particles@low` in a tier, and `name@zh-CN` in a language.

use std::collections::BTreeSet;

use bistro_base::names::same_name;
use bistro_base::problems::{Problem, nearest};

use super::draft::Drafts;
use crate::tables::cells::about;
use crate::tables::{Column, Kind};

/// What may follow the `@` in a project.
#[derive(Clone, PartialEq)]
pub(in crate::tables) struct Suffixes {
    pub tiers: BTreeSet<String>,
    /// The first is that of the plain columns. `None` in a format that has no languages.
    pub languages: Option<Vec<String>>,
}

impl Suffixes {
    fn translated(&self) -> impl Iterator<Item = &str> {
        self.languages.iter().flatten().skip(1).map(String::as_str)
    }

    fn is_language(&self, suffix: &str) -> bool {
        self.translated().any(|own| same_name(own, suffix))
    }

    fn mistake_in(&self, suffix: &str) -> Option<Problem> {
        let tiers: Vec<_> = self.tiers.iter().map(String::as_str).collect();
        let known = || tiers.iter().copied().chain(self.translated());
        let problem = Problem::error("bad-tier-column").arg("tiers", tiers.join(", "));
        let problem = match self.languages.as_deref() {
            _ if known().any(|own| same_name(own, suffix)) => return None,
            None => problem,
            Some([plain, ..]) if same_name(plain, suffix) => {
                Problem::error("bad-translation").form("plain")
            }
            Some(_) => problem.form("language"),
        };
        Some(about(problem, &suffix).suggest(nearest(suffix, known())))
    }
}

impl Drafts<'_> {
    /// Each such column, with the column that it stands in for.
    pub fn find_stand_ins(&mut self) -> Vec<(usize, usize)> {
        let Some(suffixes) = &self.declaration.suffixes else { return Vec::new() };
        let mut stand_ins = Vec::new();
        for (index, draft) in self.list.iter().enumerate() {
            let Some((base, suffix)) = draft.column.suffix() else { continue };
            let found = self.find(base).filter(|base| self.list[*base].column.suffix().is_none());
            let is_left_out = || self.left_out.iter().any(|own| same_name(own, base));
            let problem = match (found, suffixes.mistake_in(suffix)) {
                (Some(base), None) => {
                    stand_ins.push((index, base));
                    continue;
                }
                (Some(_), Some(mistake)) => mistake,
                // A translation goes wherever its text does.
                (None, _) if suffixes.is_language(suffix) && is_left_out() => continue,
                (None, _) => about(Problem::error("bad-tier-column").form("base"), &base),
            };
            self.problems.push(problem.in_column(&draft.column.name).at(draft.place()));
        }
        stand_ins
    }

    /// Makes a stand-in like its base, though it may always be blank.
    pub fn model_on(&mut self, index: usize, base: usize) {
        let (own, base) = (&self.list[index], &self.list[base].column);
        let suffix = own.column.suffix().map_or("", |(_, suffix)| suffix);
        if self.declaration.suffixes.as_ref().is_some_and(|it| it.is_language(suffix))
            && *base.kind.item() != Kind::Text
        {
            let problem = about(Problem::error("bad-translation"), &base.name);
            self.problems.push(problem.in_column(&own.column.name).at(own.place()));
        }
        let (name, description) =
            (format!("{}@{suffix}", base.name), own.column.description.clone());
        self.list[index].column = Column {
            name,
            description,
            optional: true,
            default: None,
            unique: false,
            ..base.clone()
        };
    }
}
