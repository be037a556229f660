//! Decides which columns stay out of the client's bundle. Whatever leaves that in doubt is an error.

use std::collections::HashMap;

use bistro_base::names::{letters, same_name};
use bistro_base::problems::{Cause, Place, Problem, nearest};

use super::Part;
use super::draft::{Draft, Drafts, Slot};
use crate::config::{CONFIG_FILE, ColumnConfig, ColumnSpec, HeaderRow};
use crate::tables::Shape;
use crate::tables::cells::about;

impl ColumnSpec {
    fn server_only(&self) -> Option<bool> {
        match self {
            Self::Type(_) => None,
            Self::Options(options) => options.server_only,
        }
    }

    pub(super) fn is_only_server_only(&self) -> bool {
        let Self::Options(options) = self else { return false };
        let description = options.description.clone();
        **options == ColumnConfig { server_only: Some(true), description, ..Default::default() }
    }
}

impl Draft {
    fn withheld_at(&self) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.for_client == Some(false))
    }

    fn is_in(&self, part: usize) -> bool {
        self.slots.iter().any(|slot| slot.part == part)
    }
}

impl Drafts<'_> {
    /// `stand_ins` are the columns such as `rate@low`, each with its base.
    pub fn decide_server_only(&mut self, parts: &[Part], stand_ins: &[(usize, usize)]) {
        for index in 0..self.list.len() {
            if let Some(place) = self.list[index].withheld_at().map(|it| it.name_place.clone()) {
                self.keep_from_client(index, place);
            }
        }
        for (name, spec) in &self.declaration.config.columns {
            match spec.server_only() {
                Some(true) => self.keep_named_from_client(name, !parts.is_empty()),
                Some(false) => self.give_to_client(name),
                None => {}
            }
        }
        for (own, base) in stand_ins.iter().map(|(own, base)| (&self.list[*own], &self.list[*base]))
        {
            if own.column.server_only && !base.column.server_only {
                self.problems.push(doubt(
                    Problem::error("server-only-doubt").form("tier"),
                    own,
                    base,
                ));
            }
        }
        self.check_list_items();
        if self.declaration.shape() == Shape::Rows {
            self.check_joined(parts);
        }
    }

    fn keep_from_client(&mut self, index: usize, place: Place) {
        let column = &mut self.list[index].column;
        if self.declaration.built_in.as_ref().is_some_and(|schema| {
            !schema.server_only && schema.columns.get(index).is_some_and(|own| !own.server_only)
        }) {
            self.problems.push(
                Problem::error("needed-by-client")
                    .because(Cause::NeededByClient)
                    .in_column(&column.name)
                    .at(place),
            );
        } else {
            column.server_only = true;
        }
    }

    /// `name` is a column, or an object or a list with all that is in it.
    fn keep_named_from_client(&mut self, name: &str, has_sheets: bool) {
        let is_it = |index: &usize| covers(name, &self.list[*index].column.name);
        let found: Vec<_> = (0..self.list.len()).filter(is_it).collect();
        found.iter().for_each(|index| self.keep_from_client(*index, Place::file(CONFIG_FILE)));
        let others = || self.list.iter().filter(|draft| self.ships_undeclared(draft));
        // A default may stand for the column, if no other could be it under a new name.
        let is_there = |draft: &Draft| {
            !draft.slots.is_empty()
                || draft.is_built_in
                || (draft.default.is_some() && others().next().is_none())
        };
        if has_sheets
            && !found.iter().any(|index| is_there(&self.list[*index]))
            && !self.left_out.iter().any(|own| covers(name, own))
        {
            let likely = nearest(name, others().map(|draft| draft.column.name.as_str()));
            let problem = Problem::error("server-only-unmatched").in_column(name).suggest(likely);
            self.problems.push(self.declaration.in_config(problem));
        }
    }

    fn give_to_client(&mut self, name: &str) {
        let Some(index) = self.find(name) else { return };
        if let Some(slot) = self.list[index].withheld_at() {
            let problem = Problem::error("server-only-doubt").in_column(name);
            self.problems
                .push(self.declaration.in_config(problem).also_at(slot.name_place.clone()));
        }
    }

    /// Whether the client gets a column of a sheet that neither the game nor `bistro.toml` knows.
    fn ships_undeclared(&self, draft: &Draft) -> bool {
        let column = &draft.column;
        !(draft.slots.is_empty()
            || draft.is_built_in
            || column.server_only
            || column.suffix().is_some()
            || ["id", "tags"].iter().any(|name| same_name(name, &column.name))
            || self.declaration.config.columns.contains_key(&column.name))
    }

    /// A flag on `drops[0].rate` alone was likely meant for `drops[1].rate` too.
    fn check_list_items(&mut self) {
        let items = || self.list.iter().filter(|draft| draft.column.name.contains('['));
        let withheld = items().filter(|draft| draft.column.server_only);
        let withheld: HashMap<_, _> =
            withheld.map(|it| (unnumbered(&it.column.name), it)).collect();
        for draft in items().filter(|draft| !draft.column.server_only && !draft.is_built_in) {
            let spec = self.declaration.config.columns.get(&draft.column.name);
            let is_meant = spec.is_some_and(|spec| spec.server_only().is_some())
                || draft.slots.iter().any(|slot| slot.for_client.is_some());
            if let Some(own) = withheld.get(&unnumbered(&draft.column.name)).filter(|_| !is_meant) {
                self.problems.push(doubt(
                    Problem::error("server-only-doubt").form("item"),
                    own,
                    draft,
                ));
            }
        }
    }

    /// A sheet that lacks a server-only column of the others may have it under another name.
    fn check_joined(&mut self, parts: &[Part]) {
        let withheld = self.list.iter().filter(|it| it.column.server_only && !it.slots.is_empty());
        for own in withheld.filter(|own| own.column.variants.is_empty()) {
            let unflagged = |part: &usize| parts[*part].layout.row_of(HeaderRow::Flags).is_none();
            for part in (0..parts.len()).filter(|part| !own.is_in(*part)).filter(unflagged) {
                let is_in_its_place = |other: &&Draft| {
                    other.is_in(part)
                        && self.ships_undeclared(other)
                        && other.slots.iter().all(|slot| !own.is_in(slot.part))
                };
                if let Some(other) = self.list.iter().find(is_in_its_place) {
                    self.problems.push(doubt(
                        Problem::error("server-only-doubt").form("join"),
                        own,
                        other,
                    ));
                }
            }
        }
    }
}

fn doubt(problem: Problem, withheld: &Draft, shipped: &Draft) -> Problem {
    let problem = about(problem, &shipped.column.name).in_column(&withheld.column.name);
    problem.at(shipped.place()).also_at(withheld.place())
}

/// Whether `column` is `name`, or in it: `drops` and `drops[].rate` both cover `drops[0].rate`.
fn covers(name: &str, column: &str) -> bool {
    let name: String = letters(&name.replace("[]", "")).collect();
    let is_in = |own: String| {
        own.strip_prefix(&name).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
    };
    is_in(letters(column).collect()) || is_in(unnumbered(column))
}

/// `drops.rate` for `drops[0].rate`.
fn unnumbered(column: &str) -> String {
    let pieces = column.split('[').map(|piece| piece.split_once(']').map_or(piece, |it| it.1));
    pieces.flat_map(letters).collect()
}
