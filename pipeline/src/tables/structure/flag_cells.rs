//! Gathers side flags from each place where a sheet may have them.

use std::collections::BTreeMap;

use bistro_base::problems::{CellRef, Place, folded, is_typo};
use bistro_workbook::{Raw, Row, trim};

use super::Source;
use super::headings::{Heading, cell_and_text};
use super::part::Part;
use crate::config::HeaderRow;
use crate::tables::capped_problems::CappedProblems;
use crate::tables::cells::about;
use crate::tables::header::{Flag, FlagCells, Header, Likeness, unclear_flags};
use crate::tables::{Column, Kind, Value, parse_cell};

/// Names that say that a column beside keys and values holds their flags.
const FLAG_COLUMNS: [&str; 6] = ["group", "side", "flag", "c/s", "分组", "分組"];
/// These do too, and a `no` in one is not to be passed over.
const EXPORT_COLUMNS: [&str; 6] = ["export", "导出", "導出", "匯出", "是否导出", "是否導出"];
/// What starts an attribute in a name or a type.
const MARKS: [char; 4] = ['#', '＃', '&', '＆'];

/// Gives each column the flags of the header's rows, and of its own name and type.
pub(super) fn flag_columns(
    headings: &mut [Heading],
    source: &Source,
    header: &Header,
    problems: &mut CappedProblems,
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
            Some((slot, cell_and_text((row, row.entry(cell.column).filter(|it| it.is_filled())?))))
        };
        slots.iter().copied().filter_map(shown).collect()
    };
    let rows: Vec<_> = header.rows_with(HeaderRow::Flags, sheet).map(cells).collect();
    // A `##group` row is never the server's half of the five-row layout.
    let flags =
        Flag::of_rows(&rows, header.marks.is_none().then_some(slots.len()), &place, problems);
    for heading in headings {
        heading.flag = flags.get(&heading.slot).copied().unwrap_or_default();
        take_group_attribute(heading, &place, problems);
    }
}

/// The flags of each key, by the position of its row, from those of `columns` that hold flags.
pub(super) fn of_keys<'a>(
    part: &Part,
    header: &Header,
    key_column: u32,
    columns: impl Iterator<Item = &'a Heading>,
    problems: &mut CappedProblems,
) -> BTreeMap<u32, Flag> {
    let sheet = part.layout.place();
    let unclear = |form, cell| unclear_flags().form(form).at(sheet.clone().cell(cell));
    let (mut flagged, mut server_answers) = (Vec::new(), Vec::new());
    for column in columns {
        let cell = |(slot, row)| Some((slot, cell_and_text(part.shown(row, column.slot)?)));
        let cells: FlagCells = part.body(header).filter_map(cell).collect();
        match Flag::of_question(&column.name).filter(|_| are_answers(&cells)) {
            Some(side) if side.client.is_some() => {
                // Where only some keys are ticked, the others may be refused or forgotten.
                let is_blank = |(slot, row): &(u32, &Row)| {
                    let key = part.shown(row, key_column).map(cell_and_text);
                    !cells.contains_key(slot) && key.is_some_and(|it| !it.1.starts_with('#'))
                };
                if let Some((_, row)) = part.body(header).find(is_blank).filter(|_| !has_no(&cells))
                {
                    problems.push(unclear("answer", CellRef::new(row.index, column.slot)));
                }
                flagged.push(as_flags(cells, "client"));
            }
            Some(_) => server_answers.push((column.cell, as_flags(cells, "server"))),
            None if holds_flags(&column.name, &cells) => flagged.push(cells),
            None => {}
        }
    }
    match server_answers.first() {
        Some((cell, _)) if flagged.is_empty() => problems.push(unclear("alone", *cell)),
        _ => flagged.extend(server_answers.into_iter().map(|(_, cells)| cells)),
    }
    Flag::of_rows(&flagged, None, &sheet, problems)
}

fn holds_flags(name: &str, cells: &FlagCells) -> bool {
    let (it, own) = (Likeness::of(cells.values().map(|(_, text)| text)), Likeness::of([name]));
    let is_among = |names: &[&str]| names.iter().any(|own| is_typo(name, own));
    let is_note = name.starts_with('#') && !name.starts_with("##");
    ((is_among(&FLAG_COLUMNS) || is_among(&EXPORT_COLUMNS)) && it.is_any())
        || (is_among(&EXPORT_COLUMNS) && has_no(cells))
        || (own.is_unmistakable && own.may_withhold())
        || (!is_note && ((it.is_most() && it.has_word) || it.is_unmistakable))
}

fn answer(text: &str) -> Option<bool> {
    match (text, parse_cell(&Column::new("", Kind::Bool), &Raw::Text(text.into()))) {
        (_, Ok(Value::Bool(answer))) => Some(answer),
        ("√" | "✓" | "✔", _) => Some(true),
        ("×" | "✗" | "✘", _) => Some(false),
        _ => None,
    }
}

fn has_no(cells: &FlagCells) -> bool {
    cells.values().any(|(_, text)| answer(text) == Some(false))
}

/// Whether most cells say yes or no, if only by a sign such as `x` that may mean either.
fn are_answers(cells: &FlagCells) -> bool {
    let is_sign = |text: &str| text.parse::<char>().is_ok_and(|sign| !sign.is_numeric());
    let is_answer = |text: &&String| {
        answer(text).is_some() || (is_sign(text) && !Likeness::of([text]).is_any())
    };
    2 * cells.values().map(|(_, text)| text).filter(is_answer).count() > cells.len()
}

/// Rewrites yes and no as the five-row layout's words for `side`.
fn as_flags(mut cells: FlagCells, side: &str) -> FlagCells {
    for (_, text) in cells.values_mut() {
        match answer(text) {
            Some(true) => *text = side.to_owned(),
            Some(false) => *text = format!("{side}_no"),
            None => {}
        }
    }
    cells
}

/// Moves Luban's `#group=s` or `&group=s` from a name or a type into the flag, and reports whatever
/// else in them looks like a flag.
pub(super) fn take_group_attribute(
    heading: &mut Heading,
    sheet: &Place,
    problems: &mut CappedProblems,
) {
    if heading.name.starts_with('#') {
        return;
    }
    let kind = heading.kind.as_mut().map(|(cell, text)| (*cell, text, FlagSource::Type));
    let name = (heading.cell, &mut heading.name, FlagSource::Name);
    let attributes = (heading.cell, &mut heading.attributes, FlagSource::Attributes);
    for (cell, text, source) in kind.into_iter().chain([name, attributes]) {
        let (mut flag, place) = (heading.flag, || sheet.clone().cell(cell));
        let is_other = |(at, piece): &(usize, &str)| match piece.split_once(['=', '＝', ':', '：'])
        {
            Some((name, groups))
                if (*at > 0 || source != FlagSource::Name) && is_typo(name, "group") =>
            {
                flag = flag.and(Flag::of_cell(groups.trim_end_matches(MARKS), place(), problems));
                false
            }
            _ => true,
        };
        let others = text.split_inclusive(MARKS).enumerate().filter(is_other);
        let others: String = others.map(|(_, piece)| piece).collect();
        if others.len() < text.len() {
            (*text, heading.flag) = (trim(others.trim_end_matches(MARKS)).to_owned(), flag);
        }
        if has_stray_flag(text, source) {
            problems.push(about(unclear_flags().form("name"), text).at(place()));
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum FlagSource {
    Name,
    Attributes,
    Type,
}

/// As in `rate#server` and `rate (server only)`, but not `time (s)`, `C#` or `R&S`.
fn has_stray_flag(text: &str, source: FlagSource) -> bool {
    let is_flag = |piece: &str| {
        let word = folded(piece);
        let groups =
            ["groups", "group", "分组", "分組", "side"].iter().flat_map(|it| word.strip_prefix(it));
        groups.chain([&*word]).any(|word| word != "e" && Likeness::of([word]).may_withhold())
    };
    let is_unmistakable = |piece: &str| Likeness::of([piece]).is_unmistakable && is_flag(piece);
    let mut asides = text.split(['&', '＆', '(', '（', '[', '【', ':', '：', '|']).skip(1);
    text.split(['#', '＃']).skip(1).any(is_flag)
        || (source == FlagSource::Name && asides.any(is_unmistakable))
}
