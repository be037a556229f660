//! What a merge does not carry over, such as pictures, charts and macros. A change of theirs to one
//! is refused, or noted if only its look changed. Things are compared by the rows and columns that
//! they are on, so moving with those is no change.

mod address;
mod alike;
mod attachments;
mod elements;
mod extra;
mod inventory;
mod known;
mod parts;

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_base::tr;
use indexmap::IndexSet;

pub(super) use address::address;
use alike::{Alike, is_alike};
pub(super) use elements::minds_hidden_rows;
use extra::{Extra, Identity, Kind};
use inventory::Inventory;

use crate::review::matching::{Pair, Pairs};

/// What the result lacks of either side, and a note if it lacks the look of something of theirs.
/// Only the sheets that `is_merged` count.
pub(super) fn check(
    file: &str,
    pairs: &Pairs,
    is_merged: impl Fn(usize) -> bool,
) -> Result<(Vec<Problem>, Option<Problem>), Problem> {
    let Pairs { their_base, our_merged, .. } = pairs;
    let read = |book| {
        parts::read(book).map_err(|_| Problem::error("unpatchable-workbook").at(Place::file(file)))
    };
    let (base, theirs) = (their_base.to, their_base.from);
    let checker = Checker {
        pairs,
        base_theirs: Pair::new(base, theirs),
        base: read(base)?,
        ours: read(our_merged.from)?,
        theirs: read(theirs)?,
        merged: read(our_merged.to)?,
    };
    let (mut problems, mut reported) = (Vec::new(), IndexSet::new());
    let mut is_restyled = false;
    let all = [&checker.theirs, &checker.base, &checker.ours];
    let identities: IndexSet<_> = all.iter().flat_map(|it| it.extras.keys()).collect();
    for identity in identities.into_iter().filter(|it| it.sheet.is_none_or(&is_merged)) {
        if identity.kind == Kind::Formatting {
            is_restyled = is_restyled || checker.lost_of_theirs(identity).is_some();
            continue;
        }
        let refusal = Problem::error("not-carried-over");
        let (refusal, book, (extra, cell)) = match checker.lost_of_theirs(identity) {
            Some(lost) => (refusal.form("extra"), theirs, lost),
            None => match checker.lost_of_ours(identity) {
                Some(lost) => (refusal.form("our-extra"), our_merged.from, lost),
                None => continue,
            },
        };
        // An edited thing is found twice: as it was, and as it is.
        if reported.insert((identity.kind, identity.sheet, cell, extra.label.clone())) {
            let place = identity.sheet.map_or(Place::file(file), |sheet| book.place(file, sheet));
            let what = tr!("merge-extra", kind = identity.kind.word());
            let what = match &*extra.label {
                "" => what,
                label => tr!("merge-extra-named", what = what, name = label),
            };
            problems.push(refusal.arg("what", what).at(Place { cell, ..place }));
        }
    }
    Ok((problems, is_restyled.then(|| super::extras::kept("drawings", Place::file(file)))))
}

struct Checker<'a> {
    pairs: &'a Pairs<'a>,
    base_theirs: Pair<'a>,
    base: Inventory,
    ours: Inventory,
    theirs: Inventory,
    merged: Inventory,
}

type Lost<'a> = Option<(&'a Extra, Option<CellRef>)>;

impl Checker<'_> {
    fn lost_of_theirs(&self, identity: &Identity) -> Lost<'_> {
        let added = self.theirs.all(identity).iter().find_map(|it| self.added(identity, it));
        added.or_else(|| {
            // Then its absence is not their doing, and our file still has it.
            let is_theirs = |it: &&Extra| !(it.is_lost_on_openpyxl && self.theirs.is_from_openpyxl);
            self.base
                .all(identity)
                .iter()
                .filter(is_theirs)
                .find_map(|it| self.removed(identity, it))
        })
    }

    fn added<'a>(&self, identity: &Identity, extra: &'a Extra) -> Lost<'a> {
        let Pairs { their_base, their_merged, .. } = self.pairs;
        let base = Alike::to(extra, identity, their_base, &self.base);
        let merged = Alike::to(extra, identity, their_merged, &self.merged);
        let own = self.theirs.copies_of(identity, extra);
        let kept = self.merged.all(identity).iter().flat_map(|it| &it.formulas);
        let we_rewrote_it = || {
            let mut ours = self.ours.all(identity).iter();
            !ours.any(|ours| is_alike(&self.pairs.our_theirs, identity, ours, extra))
        };
        let is_stretched = !base.extras.is_empty()
            && merged.extras.is_empty()
            && extra.formulas.iter().any(|formula| {
                self.pairs.misses_new_row(identity.sheet, formula, kept.clone(), we_rewrote_it())
            });
        let Some(first) = extra.cells.first().filter(|_| identity.sheet.is_some()) else {
            let is_added = own > base.extras.len().max(merged.extras.len());
            return (is_added || is_stretched).then_some((extra, None));
        };
        let is_lost =
            |cell: &CellRef| ![&base, &merged].iter().any(|it| it.are_on(*cell) == Some(true));
        let cell = extra.cells.iter().copied().find(is_lost).or(is_stretched.then_some(*first))?;
        Some((extra, Some(cell)))
    }

    fn removed<'a>(&self, identity: &Identity, extra: &'a Extra) -> Lost<'a> {
        let theirs = Alike::to(extra, identity, &self.base_theirs, &self.theirs);
        let merged = Alike::to(extra, identity, &self.pairs.base_merged, &self.merged);
        let Some(sheet) = identity.sheet.filter(|_| !extra.cells.is_empty()) else {
            let left = theirs.extras.len();
            let is_removed =
                left < self.base.copies_of(identity, extra) && left < merged.extras.len();
            return is_removed.then_some((extra, None));
        };
        let is_lost = |cell: &CellRef| {
            theirs.are_on(*cell) == Some(false) && merged.are_on(*cell) == Some(true)
        };
        let cell = extra.cells.iter().copied().find(is_lost)?;
        Some((extra, Some(self.base_theirs.axes(sheet).image(cell).unwrap_or(cell))))
    }

    fn lost_of_ours(&self, identity: &Identity) -> Lost<'_> {
        let Pairs { our_base, our_merged, .. } = self.pairs;
        self.ours.all(identity).iter().find_map(|extra| {
            let base = Alike::to(extra, identity, our_base, &self.base);
            let theirs = Alike::to(extra, identity, &self.pairs.our_theirs, &self.theirs);
            let merged = Alike::to(extra, identity, our_merged, &self.merged);
            if extra.cells.is_empty() || identity.sheet.is_none() {
                let they_changed_it = !base.extras.is_empty() && theirs.extras.is_empty();
                return (merged.extras.is_empty() && !they_changed_it).then_some((extra, None));
            }
            let is_lost = |cell: &CellRef| match merged.are_on(*cell) {
                Some(true) => {
                    base.are_on(*cell) != Some(true) && self.may_have_moved(identity, *cell)
                }
                _ => base.are_on(*cell) != Some(true) || theirs.are_on(*cell) == Some(true),
            };
            Some((extra, Some(extra.cells.iter().copied().find(is_lost)?)))
        })
    }

    /// Whether they may have put another row in the place of one that has no id.
    fn may_have_moved(&self, identity: &Identity, cell: CellRef) -> bool {
        let is_unsure = |sheet| {
            [&self.pairs.their_base, &self.pairs.our_theirs]
                .iter()
                .all(|it| it.axes(sheet).is_unsure_at(cell))
        };
        !identity.kind.may_stay() && identity.sheet.is_some_and(is_unsure)
    }
}
