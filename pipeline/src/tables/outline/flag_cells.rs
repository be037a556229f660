//! Gathers side flags from each place where a sheet may have them.

use std::collections::BTreeMap;

use super::Source;
use super::headings::{Heading, worded};
use super::part::Part;
use crate::problems::{CellRef, Place, folded, is_slip};
use crate::tables::cells::trim;
use crate::tables::header::{Flag, FlagCells, Header, Likeness};
use crate::tables::tally::Tally;
use crate::tables::{HeaderRow, Row};

/// Names that say that a column beside keys and values holds their flags.
const FLAG_COLUMNS: [&str; 6] = ["group", "side", "flag", "export", "分组", "导出"];

/// Gives each column the flags of the header's rows, and of its own name and type.
pub(super) fn flag_columns(
    headings: &mut [Heading],
    source: &Source,
    header: &Header,
    tally: &mut Tally,
) {
    let (sheet, place) = (&*source.sheet, source.place());
    let slots = headings.iter().filter(|it| !it.name.starts_with('#')).map(|it| it.slot);
    let slots: Vec<_> = slots.collect();
    let cells = |row: &Row| -> FlagCells {
        let merges = sheet.merges.iter().filter(|[a, b]| (a.row..=b.row).contains(&row.index));
        let merges: BTreeMap<_, _> =
            merges.map(|[first, last]| (first.column, (first, last))).collect();
        // A flag that is merged over several columns is for all of them.
        let shown = |slot: u32| {
            let merge = merges.range(..=slot).next_back().filter(|(_, it)| slot <= it.1.column);
            let cell = merge.map_or(CellRef::new(row.index, slot), |(_, (first, _))| **first);
            let row = sheet.row_at(cell.row)?;
            Some((slot, worded((row, row.entry(cell.column).filter(|it| it.is_filled())?))))
        };
        slots.iter().copied().filter_map(shown).collect()
    };
    let rows: Vec<_> = header.rows_with(HeaderRow::Flags, sheet).map(cells).collect();
    // A `##group` row is never the server's half of the five-row layout.
    let flags = Flag::of_rows(&rows, header.marks.is_none().then_some(slots.len()), &place, tally);
    for heading in headings {
        heading.flag = flags.get(&heading.slot).copied().unwrap_or_default();
        take_group_attribute(heading, &place, tally);
    }
}

/// The flags of each key, by the position of its row, from those of `columns` that hold flags.
pub(super) fn of_keys<'a>(
    part: &Part,
    header: &Header,
    columns: impl Iterator<Item = &'a Heading>,
    tally: &mut Tally,
) -> BTreeMap<u32, Flag> {
    let flags_in = |column: &Heading| {
        let cell = |(slot, row)| Some((slot, worded(part.shown(row, column.slot)?)));
        let cells: FlagCells = part.body(header).filter_map(cell).collect();
        let it = Likeness::of(cells.values().map(|(_, text)| text));
        let is_named = FLAG_COLUMNS.iter().any(|name| is_slip(&column.name, name));
        let holds_flags = (is_named && it.is_any())
            || (it.is_most() && it.has_word)
            || it.is_unmistakable
            || folded(&column.name) == "serveronly";
        let is_note = column.name.starts_with('#') && !column.name.starts_with("##");
        (holds_flags && !is_note).then_some(cells)
    };
    Flag::of_rows(
        &columns.filter_map(flags_in).collect::<Vec<_>>(),
        None,
        &part.layout.place(),
        tally,
    )
}

/// Moves Luban's `#group=s` or `&group=s` from a name or a type into the flag.
pub(super) fn take_group_attribute(heading: &mut Heading, sheet: &Place, tally: &mut Tally) {
    if heading.name.starts_with('#') {
        return;
    }
    let kind = heading.kind.as_mut().map(|(cell, text)| (*cell, text));
    for (cell, text) in kind.into_iter().chain([(heading.cell, &mut heading.attributes)]) {
        let mut flag = heading.flag;
        let is_other = |attribute: &&str| match attribute.split_once('=') {
            Some((name, groups)) if is_slip(name, "group") => {
                let groups = groups.trim_end_matches(['#', '&']);
                flag = flag.and(Flag::of_cell(groups, sheet.clone().cell(cell), tally));
                false
            }
            _ => true,
        };
        let others: String = text.split_inclusive(['#', '&']).filter(is_other).collect();
        if others.len() < text.len() {
            (*text, heading.flag) = (trim(others.trim_end_matches(['#', '&'])).to_owned(), flag);
        }
    }
}
