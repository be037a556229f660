//! Merges the list of sheets: which there are, their names and their order, and which are hidden.

use std::collections::HashSet;

use bistro_base::problems::{Place, Problem};
use bistro_base::tr;
use bistro_workbook::{Tab, add_sheet, change_sheets};

use super::conflicts::{Conflict, Conflicts};
use super::extras::Sides;
use super::file::File;
use crate::review::matching::{Book, Pair, sheet_origins};
use crate::review::three::{Choice, Three};

/// The sheets that the result is to have: each one's name, and whether it is hidden. Nothing for a
/// text file.
pub(super) struct Tabs(Option<Vec<(String, bool)>>);

impl Tabs {
    pub fn keep(&self, name: &str) -> bool {
        self.0.as_ref().is_none_or(|tabs| tabs.iter().any(|(own, _)| own == name))
    }

    /// Comes last, when nothing is left that reads the sheets that go.
    pub fn apply<'a>(&self, file: File<'a>) -> Result<File<'a>, Problem> {
        let Some(tabs) = &self.0 else { return Ok(file) };
        file.changed(|file, bytes, saved| {
            let tab = |(name, hidden): &(String, bool)| Tab {
                origin: saved.sheets.iter().position(|sheet| sheet.name == *name),
                name: name.clone(),
                hidden: *hidden,
            };
            change_sheets(file, bytes, saved, &tabs.iter().map(tab).collect::<Vec<_>>())
        })
    }
}

/// Gives each sheet one name in all versions, and ours a blank sheet for each that is to come.
pub(super) fn align(files: &mut Three<File>, conflicts: &Conflicts) -> Result<Tabs, Problem> {
    let file = files.ours.name();
    let all = files.each_ref().all();
    if all.iter().any(|it| it.is_text()) {
        let several = all.iter().find_map(|it| it.workbook.sheets.get(1));
        let refusal = |name| {
            Problem::error("not-carried-over").form("sheet").at(Place::file(file).sheet(name))
        };
        return several.map_or(Ok(Tabs(None)), |sheet| Err(refusal(&sheet.name)));
    }
    rename(files, conflicts)?;
    let gone = removed(files, conflicts)?;
    let lists = files.each_ref().map(|it| Tab::all(&it.workbook));
    let names = lists.each_ref().map(|tabs| tabs.iter().map(|it| &*it.name).collect::<Vec<_>>());
    let mut tabs = Vec::new();
    for name in
        in_order(file, names.each_ref(), conflicts).into_iter().filter(|it| !gone.contains(*it))
    {
        let hidden =
            lists.each_ref().map(|tabs| tabs.iter().find(|it| it.name == name).map(|it| it.hidden));
        let is_hidden = hidden.winner().flatten().or(hidden.ours).or(hidden.theirs);
        tabs.push((name.to_owned(), is_hidden == Some(true)));
        if hidden.ours.is_none() {
            files.ours =
                files.ours.changed(|file, bytes, saved| add_sheet(file, bytes, saved, name))?;
            // One that we had removed comes back as if it were new.
            files.base.workbook.sheets.retain(|sheet| sheet.name != name);
        }
    }
    Ok(Tabs(Some(tabs)))
}

fn rename(files: &mut Three<File>, conflicts: &Conflicts) -> Result<(), Problem> {
    let base = &files.base.workbook;
    let origins = files.each_ref().map(|side| sheet_origins(base, &side.workbook));
    let mut tabs = files.each_ref().map(|it| Tab::all(&it.workbook));
    for sheet in 0..base.sheets.len() {
        let at = origins.each_ref().map(|origins| origins.iter().position(|it| *it == Some(sheet)));
        let names = tabs.each_ref().zip(at);
        let names = names
            .map(|(tabs, at)| at.map_or(&base.sheets[sheet].name, |at| &tabs[at].name).clone());
        let choice = names.choice(String::eq).unwrap_or_else(|| {
            let place = Place::file(files.ours.name()).sheet(&names.base);
            conflicts.settle("name", Conflict::new(tr!("merge-sheet-name"), names.clone(), place))
        });
        let name = names.of(choice);
        for (tabs, at) in tabs.each_mut().zip(at).all() {
            at.into_iter().for_each(|at| tabs[at].name.clone_from(&name));
        }
    }
    // Both made the file, with one table in it.
    if let ([], [ours], [theirs]) = (&tabs.base[..], &tabs.ours[..], &mut tabs.theirs[..]) {
        theirs.name.clone_from(&ours.name);
    }
    for (file, tabs) in files.each_mut().zip(tabs).all() {
        *file = file.changed(|file, bytes, saved| change_sheets(file, bytes, saved, &tabs))?;
    }
    Ok(())
}

/// The names of the sheets that one side removed, and that are to stay so.
fn removed(files: &Three<File>, conflicts: &Conflicts) -> Result<HashSet<String>, Problem> {
    let names = files.base.workbook.sheets.iter().map(|sheet| &sheet.name);
    let has = |name: &str| files.each_ref().map(|it| it.workbook.sheet(name).is_some());
    let names: Vec<_> = names.filter(|name| has(name).all().contains(&false)).collect();
    if names.is_empty() {
        return Ok(HashSet::new());
    }
    let books =
        Book::all(files.each_ref().map(|it| (it.bytes.bytes(), &it.workbook)), files.ours.keys());
    let extras = Sides::read(files, books.each_ref())?;
    let goes = |name: &&String| {
        let has = has(name);
        let keeper = if has.ours { Choice::Ours } else { Choice::Theirs };
        let pair = Pair::new(books.each_ref().of(keeper), &books.base);
        let is_changed = |number| {
            is_changed(&pair, number) || !extras.annotations(keeper, &pair, number).is_empty()
        };
        if !has.of(keeper) || !books.base.number_of(name).is_some_and(is_changed) {
            return true;
        }
        let mut states = has
            .map(|has| if has { tr!("merge-sheet-changed") } else { tr!("merge-sheet-deleted") });
        states.base = tr!("merge-as-it-was");
        let conflict = Conflict::new(
            tr!("merge-whole-sheet"),
            states,
            Place::file(files.ours.name()).sheet(name),
        );
        conflicts.settle("removed", conflict) != keeper
    };
    Ok(names.into_iter().filter(goes).cloned().collect())
}

fn is_changed(pair: &Pair, number: usize) -> bool {
    let [side, base] = [pair.from, pair.to].map(|book| &book.sheets[number]);
    let is_same = |row| {
        side.columns
            .keys()
            .all(|it| pair.holds_same(number, side.content(row, it), base.content(row, it)))
    };
    !pair.axes(number).is_still() || !side.rows.keys().all(is_same)
}

/// The sheets of both sides. One that we lack follows the one that it follows in their file.
fn in_order<'a>(file: &str, names: Three<&Vec<&'a str>>, conflicts: &Conflicts) -> Vec<&'a str> {
    let is_in_all = |name: &&str| names.all().iter().all(|list| list.contains(name));
    let orders = names.map(|list| list.iter().copied().filter(is_in_all).collect::<Vec<_>>());
    let choice = orders.choice(Vec::eq).unwrap_or_else(|| {
        let shown = orders.each_ref().map(|order| order.join(", "));
        conflicts
            .settle("sheets", Conflict::new(tr!("merge-sheet-order"), shown, Place::file(file)))
    });
    let mut order = orders.of(choice).into_iter();
    let ours = names
        .ours
        .iter()
        .filter_map(|name| if is_in_all(name) { order.next() } else { Some(*name) });
    let (mut merged, mut next): (Vec<_>, _) = (ours.collect(), 0);
    for name in names.theirs {
        next = merged.iter().position(|it| it == name).unwrap_or_else(|| {
            let at =
                next + merged[next..].iter().take_while(|it| !names.theirs.contains(it)).count();
            merged.insert(at, name);
            at
        }) + 1;
    }
    merged
}
