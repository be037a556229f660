//! Finds side flags in rows that were not taken for flags, whose columns would otherwise ship.

use bistro_base::problems::{Place, is_typo};
use bistro_workbook::{Row, Sheet};

use super::row_features::likeness;
use super::{Header, SEARCHED_ROWS, filled, first_cell, text, unclear_flags};
use crate::config::HeaderRow;
use crate::tables::capped_problems::CappedProblems;
use crate::tables::cells::about;

impl Header {
    /// `place` is the sheet's.
    pub fn report_stray_flags(
        &self,
        sheet: &Sheet,
        is_pinned: bool,
        place: &Place,
        problems: &mut CappedProblems,
    ) {
        let names: Vec<_> = self.rows_with(HeaderRow::Names, sheet).collect();
        let is_data = |row: &&Row| row.index >= self.first_data_row && !self.skips(row);
        let first_data = sheet.rows.iter().find(is_data).map(|row| row.index);
        for (position, row) in sheet.rows.iter().enumerate() {
            let role = self.rows.iter().find(|(index, _)| *index == row.index).map(|it| it.1);
            if role == Some(HeaderRow::Flags) || (is_pinned && role == Some(HeaderRow::Skip)) {
                continue;
            }
            let at = || place.clone().cell(first_cell(row));
            if let Some(mark) = self.group_mark(row).filter(|_| role != Some(HeaderRow::Names)) {
                problems.push(about(unclear_flags().form("mark"), &mark).at(at()));
                continue;
            }
            // Flags are put above the data or under it, and reading all of it again would be slow.
            let is_at_an_end = position < SEARCHED_ROWS || position + 2 >= sheet.rows.len();
            if !is_at_an_end || (role.is_none() && self.skips(row)) {
                continue;
            }
            let it = likeness(row, &names);
            let is_likely = match role {
                Some(HeaderRow::Names) => !is_pinned && it.is_all() && it.is_unmistakable,
                _ if it.is_most() && it.is_unmistakable => true,
                Some(_) if is_pinned => it.is_most() && it.is_varied(),
                Some(_) => it.is_most(),
                None if !is_pinned && first_data == Some(row.index) && it.is_all() => {
                    let mut named = names.iter().flat_map(|names| filled(names));
                    let first = named.find(|name| Some(name.column) != self.marks);
                    let starts_blank = first.is_some_and(|it| row.value(it.column).is_blank());
                    it.is_varied() || starts_blank || (!it.has_word && filled(row).count() > 1)
                }
                None => false,
            };
            let is_foreign = it.is_foreign
                && !is_pinned
                && match role {
                    Some(role) => role != HeaderRow::Names,
                    // Two letters may well be data, such as a name and a grade.
                    None => {
                        first_data == Some(row.index) && (it.has_word || filled(row).count() > 2)
                    }
                };
            if is_foreign || (is_likely && it.may_withhold()) {
                let problem = unclear_flags().arg("row", row.index + 1).at(at());
                let is_whole = role.is_some() && it.is_all() && !it.is_varied();
                problems.push(if is_whole { problem.form("whole") } else { problem });
            }
        }
    }

    /// The row's first cell, if it is `##group` or nearly, and others follow it.
    fn group_mark<'a>(&self, row: &'a Row) -> Option<&'a str> {
        let mut cells = filled(row);
        let first = cells.next()?;
        let mark = text(&first.value)?;
        let is_mark = self.marks == Some(first.column)
            || ["##", "＃＃"].iter().any(|start| mark.starts_with(start))
            || (mark.starts_with(['#', '＃']) && row.index <= self.first_data_row);
        (is_mark && cells.next().is_some() && is_typo(mark, "group")).then_some(mark)
    }
}
