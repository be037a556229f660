//! What belongs to one cell: its comment, its link, and the looks of the parts of its text.

use std::collections::BTreeMap;

use bistro_base::problems::{CellRef, Problem};
use bistro_workbook::Raw;
use bistro_workbook::extras::{Comment, Hyperlink, Markup, SheetExtras};

use super::{CellMap, SheetMerger, Sides, filled_in, refusal};
use crate::review::matching::{Formula, Pair};
use crate::review::merge::uncarried::address;
use crate::review::three::Choice;

impl Sides<'_> {
    /// The comments and links that a side added or changed, each with its cell there.
    pub fn annotations(
        &self,
        side: Choice,
        to_base: &Pair,
        number: usize,
    ) -> Vec<(CellRef, String)> {
        let (sheets, map) = (self.of_sheet(number), CellMap::new(to_base, number));
        let words = |sheet: &SheetExtras, cell: CellRef| {
            [
                sheet.comments.get(&cell).map(Comment::words),
                sheet.links.get(&cell).map(|it| address(&it.target)),
            ]
        };
        let own = sheets.of(side);
        let changed = own.comments.keys().chain(own.links.keys()).filter_map(|&cell| {
            let was = map.image(cell).map(|cell| words(sheets.base, cell)).unwrap_or_default();
            let mut both = words(own, cell).into_iter().zip(was);
            Some((cell, both.find(|(now, was)| now.is_some() && now != was)?.0?))
        });
        changed.collect()
    }
}

impl SheetMerger<'_> {
    pub(super) fn attachments(&self, merged: &mut SheetExtras) -> Result<(), Problem> {
        self.check_all_have_a_place()?;
        merged.comments = self.attached(
            "comments",
            merged,
            |it| &it.comments,
            |it, _| it.clone(),
            Comment::words,
        );
        merged.links = self.attached(
            "links",
            merged,
            |it| &it.links,
            |it, pair| self.carried(it, pair),
            link_words,
        );
        let runs = self.cells(merged, |it| &it.runs).into_iter();
        merged.runs = runs.filter_map(|cell| Some((cell, self.runs(cell)?))).collect();
        Ok(())
    }

    /// A blank row may have no place in the result. One with cells in it that has none was deleted,
    /// and any conflict over that is settled.
    fn check_all_have_a_place(&self) -> Result<(), Problem> {
        for side in [Choice::Ours, Choice::Theirs] {
            let (sheet, map) = (
                self.to_merged.of(side).from.sheets[self.number].sheet,
                self.maps.each_ref().of(side),
            );
            let is_adrift = |(cell, comment): &(&CellRef, &Comment)| {
                let is_blank_row =
                    map.rows.image(cell.row).is_none() && sheet.row_at(cell.row).is_none();
                let is_blank_column = map.columns.image(cell.column).is_none()
                    && sheet.rows.iter().all(|row| row.entry(cell.column).is_none());
                (is_blank_row || is_blank_column)
                    && !self.sides.base.comments.values().any(|it| it.words() == comment.words())
            };
            if let Some((cell, _)) = self.sides.of(side).comments.iter().find(is_adrift) {
                return Err(refusal("comments", self.place.clone().cell(*cell)));
            }
        }
        Ok(())
    }

    fn attached<T: Clone>(
        &self,
        kind: &'static str,
        merged: &SheetExtras,
        of: fn(&SheetExtras) -> &BTreeMap<CellRef, T>,
        carry: impl Fn(&T, &Pair) -> T,
        words: fn(&T) -> String,
    ) -> BTreeMap<CellRef, T> {
        let chosen = |cell: CellRef| {
            let found = self.at(cell, |side, cell| of(side).get(&cell)).zip(self.to_merged);
            let found =
                filled_in(found.map(|(it, pair)| Some(it?.map(|it| carry(it, pair)))), || None)?;
            let words = found.each_ref().map(|it| it.as_ref().map(words));
            let choice = words.choice(Option::eq).unwrap_or_else(|| {
                self.settle(
                    kind,
                    self.maps.ours.origin(cell),
                    cell,
                    words.map(Option::unwrap_or_default),
                )
            });
            Some((cell, found.of(choice)?))
        };
        self.cells(merged, of).into_iter().filter_map(chosen).collect()
    }

    /// A link to a cell of this workbook goes on leading to it.
    fn carried(&self, link: &Hyperlink, pair: &Pair) -> Hyperlink {
        let moved = Formula::rewrite(&link.location, |it| pair.carry(Some(self.number), it));
        let location = moved.filter(|_| link.target.is_empty()).unwrap_or(link.location.clone());
        Hyperlink { location, ..link.clone() }
    }

    /// They go with the text, whoever's that is.
    fn runs(&self, cell: CellRef) -> Option<Vec<Markup>> {
        let entry = self.keyed.sheet.entry_at(cell)?;
        let (Raw::Text(text), None) = (&entry.value, &entry.formula) else { return None };
        let lines = |text: &str| text.replace("_x000D_", "").replace('\r', "");
        let is_of_it = |runs: &&Vec<Markup>| {
            lines(&runs.iter().flat_map(|run| run.texts(&["t"])).collect::<String>()) == lines(text)
        };
        let mut found =
            filled_in(self.at(cell, |side, cell| side.runs.get(&cell).filter(is_of_it)), || None)?;
        found.theirs = found.theirs.or(found.base.filter(|_| self.is_theirs_partial));
        found
            .winner()
            .unwrap_or(found.of(self.conflicts.preference().unwrap_or(Choice::Ours)))
            .cloned()
    }
}

fn link_words(link: &Hyperlink) -> String {
    let Hyperlink { target, location, tooltip, .. } = link;
    let place = match (&**target, &**location) {
        ("", location) => location.replace(['\'', '$'], ""),
        (target, "") => address(target),
        (target, location) => address(&format!("{target}#{location}")),
    };
    format!("{} {tooltip}", place.trim_end_matches('/')).trim_end().to_owned()
}
