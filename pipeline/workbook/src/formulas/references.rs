//! Finds the cells that a sheet's name, or a column of an Excel table, stands for.

use super::area::Area;
use super::array::Range;
use super::refusal::{Outcome, UNSUPPORTED};
use super::tokens::Scope;
use super::value::ErrorValue;
use super::{Calculator, ExcelTable};

impl Calculator<'_> {
    /// The sheet that a reference on the sheet `here` is to.
    pub(super) fn sheet(&self, scope: &Scope, here: usize) -> Outcome<usize> {
        let (link, name) = match scope {
            Scope::Here => return Ok(here),
            Scope::Sheet(name) => (0, &**name),
            Scope::Elsewhere(_) => scope.link().ok_or(UNSUPPORTED)?,
            Scope::Sheets => return Err(UNSUPPORTED),
        };
        let lower_case = name.to_lowercase();
        // The only sheet of a CSV file has no name of its own.
        let is_it = |own: &str| own == name || own.is_empty() || own.to_lowercase() == lower_case;
        self.sheets
            .iter()
            .position(|it| it.link == link && is_it(&it.sheet.name))
            .ok_or(UNSUPPORTED)
    }

    pub(super) fn range(&self, scope: &Scope, area: Area, here: usize) -> Outcome<Range> {
        Ok(Range { sheet: self.sheet(scope, here)?, rows: area.rows, columns: area.columns })
    }
}

impl ExcelTable {
    /// The cells of `Table[specifier]`, for a formula in this row.
    pub(super) fn range(&self, specifier: &str, row: u32) -> Outcome<Range> {
        let [top, bottom] = self.area.rows;
        let data = [top + self.header_rows, bottom.saturating_sub(self.totals_rows)];
        let (mut rows, mut columns) = (Vec::new(), Vec::new());
        for (is_keyword, item) in items(specifier) {
            match &*item.to_lowercase() {
                name if !is_keyword => {
                    let at = self.columns.iter().position(|own| own.to_lowercase() == name);
                    columns
                        .push(self.area.columns[0].saturating_add(at.ok_or(UNSUPPORTED)? as u32));
                }
                "#all" => rows.extend([top, bottom]),
                "#data" => rows.extend(data),
                "#headers" if self.header_rows > 0 => rows.push(top),
                "#totals" if self.totals_rows > 0 => rows.push(bottom),
                "#this row" if (data[0]..=data[1]).contains(&row) => rows.push(row),
                "#this row" => return Err(ErrorValue::Value.into()),
                _ => return Err(UNSUPPORTED),
            }
        }
        let ends = |all: Vec<u32>, usual: [u32; 2]| {
            let all = if all.is_empty() { usual.to_vec() } else { all };
            all.iter().fold([u32::MAX, 0], |[low, high], at| [low.min(*at), high.max(*at)])
        };
        let (rows, columns) = (ends(rows, data), ends(columns, self.area.columns));
        Ok(Range { sheet: self.sheet, rows, columns })
    }
}

/// The parts of `price` or of `[#This Row],[price]`, and whether each is a keyword.
fn items(specifier: &str) -> Vec<(bool, String)> {
    let is_list = specifier.trim_start().starts_with('[');
    let (mut items, mut item) = (Vec::new(), (!is_list).then(<(bool, String)>::default));
    let mut rest = specifier.chars();
    while let Some(c) = rest.next() {
        match (c, &mut item) {
            ('[', _) => item = Some(Default::default()),
            (']', _) => items.extend(item.take()),
            ('\'', Some((_, text))) => text.extend(rest.next()),
            (c, Some((is_keyword, text))) => {
                *is_keyword |= c == '#' && text.is_empty();
                text.push(c);
            }
            (_, None) => {}
        }
    }
    items.extend(item.filter(|(_, text)| !text.is_empty()));
    items
}
