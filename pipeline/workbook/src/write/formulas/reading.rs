//! Which cells a formula reads. Where that cannot be known, it is taken to read more.

use std::borrow::Cow;

use crate::Workbook;
use crate::formulas::area::{Area, LAST_COLUMN, LAST_ROW};
use crate::formulas::tokens::{Kind, Scope, Token, rewrite, tokens};
use crate::formulas::{BookCell, Metadata};

/// Excel's own limit on a formula, which also stops names that define each other.
const MAX_LENGTH: usize = 8192;
const MAX_DEPTH: usize = 64;

pub(super) struct Formula<'a> {
    pub spot: BookCell,
    /// With each defined name replaced by what it stands for.
    pub text: Cow<'a, str>,
    pub reads: Vec<(usize, Area)>,
    /// Its value may change when rows merely move.
    pub minds_position: bool,
    /// The numbers of the other workbooks that it reads.
    pub links: Vec<usize>,
}

impl<'a> Formula<'a> {
    pub fn new(spot: BookCell, text: &'a str, workbook: &Workbook, metadata: &Metadata) -> Self {
        let (text, complete) = without_names(text, spot.0, workbook, metadata);
        let mut formula = Self {
            spot,
            text: Cow::Borrowed(""),
            reads: Vec::new(),
            minds_position: false,
            links: Vec::new(),
        };
        let (mut stretches, mut reads_sheets, mut reads_all) = (false, false, !complete);
        for token in tokens(&metadata.with_table_named(&text, spot)) {
            formula.links.extend(token.scope.link().map(|(number, _)| number));
            match token.kind {
                Kind::Area(area) => formula.read(&token.scope, area, workbook),
                Kind::Span => reads_sheets = true,
                Kind::Name(name) => formula
                    .reads
                    .extend(metadata.table(name).map(|table| (table.sheet, table.area))),
                Kind::Function(name) => {
                    let name = name
                        .trim_start_matches("_xlfn.")
                        .trim_start_matches("_xlws.")
                        .to_uppercase();
                    reads_all |= name == "INDIRECT";
                    reads_sheets |= matches!(&*name, "OFFSET" | "ANCHORARRAY");
                    stretches |= matches!(&*name, "SUMIF" | "AVERAGEIF" | "LOOKUP");
                    formula.minds_position |= matches!(&*name, "ROW" | "CELL" | "FORMULATEXT");
                }
            }
        }
        if stretches {
            formula.stretch();
        }
        if reads_all {
            formula.reads = (0..workbook.sheets.len()).map(|sheet| (sheet, Area::SHEET)).collect();
        } else if reads_sheets {
            formula.reads.iter_mut().for_each(|(_, area)| *area = Area::SHEET);
        }
        formula.minds_position |= reads_all || reads_sheets;
        Self { text, ..formula }
    }

    /// What it reads in other workbooks: the link's number, and the sheet and range if they are known.
    pub fn linked_reads(&self) -> Vec<(usize, Option<(String, Area)>)> {
        if self.links.is_empty() {
            return Vec::new();
        }
        let read = |token: &Token| {
            let (number, sheet) = token.scope.link()?;
            Some(match token.kind {
                Kind::Area(area) if !self.minds_position => (number, Some((sheet.into(), area))),
                _ => (number, None),
            })
        };
        tokens(&self.text).iter().filter_map(read).collect()
    }

    /// SUMIF and its kin stretch one range to the size of another, so any may be as large as any.
    fn stretch(&mut self) {
        let most = |ends: fn(&Area) -> [u32; 2]| {
            self.reads.iter().map(|(_, area)| ends(area)[1] - ends(area)[0]).max().unwrap_or(0)
        };
        let (down, across) = (most(|area| area.rows), most(|area| area.columns));
        for (_, area) in &mut self.reads {
            let ([top, _], [left, _]) = (area.rows, area.columns);
            let (bottom, right) = ((top + down).min(LAST_ROW), (left + across).min(LAST_COLUMN));
            *area = Area::block([top, bottom], [left, right]);
        }
    }

    fn read(&mut self, scope: &Scope, area: Area, workbook: &Workbook) {
        match scope {
            Scope::Here => self.reads.push((self.spot.0, area)),
            Scope::Sheet(name) => {
                self.reads.extend(sheet_named(workbook, name).map(|sheet| (sheet, area)))
            }
            Scope::Sheets => {
                self.reads.extend((0..workbook.sheets.len()).map(|sheet| (sheet, area)));
                self.minds_position = true;
            }
            Scope::Elsewhere(_) => {}
        }
    }
}

fn sheet_named(workbook: &Workbook, name: &str) -> Option<usize> {
    let name = name.to_lowercase();
    workbook.sheets.iter().position(|sheet| sheet.name.to_lowercase() == name)
}

/// Also says whether every name could be replaced.
fn without_names<'a>(
    text: &'a str,
    sheet: usize,
    workbook: &Workbook,
    metadata: &Metadata,
) -> (Cow<'a, str>, bool) {
    let mut text = Cow::Borrowed(text);
    for _ in 0..MAX_DEPTH {
        let mut is_plain = true;
        let meaning = |token: &Token| {
            let (Kind::Name(name) | Kind::Function(name)) = token.kind else { return None };
            let sheet = match &token.scope {
                Scope::Sheet(name) => sheet_named(workbook, name)?,
                _ => sheet,
            };
            let meaning = metadata.meaning_of(name, sheet)?;
            // A name with relative references means other cells in each place that it is used.
            let is_relative =
                |token: &Token| matches!(token.kind, Kind::Area(area) if !area.is_fixed());
            is_plain &=
                matches!(token.kind, Kind::Name(_)) && !tokens(meaning).iter().any(is_relative);
            Some((token.start, format!("({meaning})")))
        };
        let Cow::Owned(longer) = rewrite(&text, meaning) else { return (text, true) };
        if longer.len() > MAX_LENGTH || !is_plain {
            break;
        }
        text = longer.into();
    }
    (text, false)
}
