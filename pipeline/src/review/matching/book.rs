//! The versions of a workbook, with their sheets, rows and columns known by the same keys.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use bistro_base::problems::Place;
use bistro_workbook::{Sheet, Workbook, WorkbookFormat};

use super::keyed_sheet::KeyedSheet;
use super::keys::keyed_alike;
use crate::review::declared_keys::DeclaredKeys;
use crate::review::three::Three;

static BLANK: LazyLock<Arc<Sheet>> = LazyLock::new(Arc::default);

/// One version. A sheet has the same number in all versions: ours come first, in their order.
pub(in crate::review) struct Book<'a> {
    pub bytes: &'a [u8],
    pub workbook: &'a Workbook,
    /// Blank where this version lacks the sheet.
    pub sheets: Vec<KeyedSheet<'a>>,
    /// By name, in lower case.
    numbers: HashMap<String, usize>,
}

impl<'a> Book<'a> {
    pub fn new(bytes: &'a [u8], workbook: &'a Workbook, sheets: Vec<KeyedSheet<'a>>) -> Self {
        let mut book = Self { bytes, workbook, sheets, numbers: HashMap::new() };
        let names =
            (0..book.sheets.len()).filter_map(|at| Some((book.sheet(at)?.name.to_lowercase(), at)));
        book.numbers = names.collect();
        book
    }

    pub fn all(files: Three<(&'a [u8], &'a Workbook)>, keys: &DeclaredKeys) -> Three<Self> {
        let workbooks = files.map(|(_, workbook)| workbook);
        let mut found: Vec<Three<Option<&Arc<Sheet>>>> = Vec::new();
        for own in [workbooks.ours, workbooks.theirs, workbooks.base] {
            for sheet in &own.sheets {
                let is_it = |it: Option<&Arc<Sheet>>| it.is_some_and(|it| Arc::ptr_eq(it, sheet));
                if !found.iter().any(|it| is_it(it.theirs) || is_it(it.base) || is_it(it.ours)) {
                    found.push(workbooks.map(|workbook| counterpart(workbook, own, sheet)));
                }
            }
        }
        let is_text = |it: &Workbook| matches!(it.format, WorkbookFormat::Text { .. });
        let has_types =
            ![workbooks.base, workbooks.ours, workbooks.theirs].into_iter().any(is_text);
        let mut keyed = files.map(|_| Vec::new());
        for sheets in found {
            let key = sheets.ours.and_then(|sheet| keys.of_sheet(&sheet.name));
            let sheets =
                keyed_alike(workbooks, sheets.map(|it| it.unwrap_or(&BLANK)), key, has_types);
            keyed.base.push(sheets.base);
            keyed.ours.push(sheets.ours);
            keyed.theirs.push(sheets.theirs);
        }
        files.zip(keyed).map(|((bytes, workbook), sheets)| Self::new(bytes, workbook, sheets))
    }

    pub fn sheet(&self, number: usize) -> Option<&'a Sheet> {
        Some(self.sheets[number].sheet).filter(|sheet| !std::ptr::eq(*sheet, &**BLANK))
    }

    pub fn number_of(&self, name: &str) -> Option<usize> {
        self.numbers.get(&name.to_lowercase()).copied()
    }

    /// Where the sheet with this number is in the workbook.
    pub fn position(&self, number: usize) -> Option<usize> {
        let sheet = self.sheet(number)?;
        self.workbook.sheets.iter().position(|it| std::ptr::eq(&**it, sheet))
    }

    pub fn place(&self, file: &str, sheet: usize) -> Place {
        Place::file(file).sheet(&self.sheets[sheet].sheet.name)
    }
}

/// The sheet of `workbook` that is `sheet` of `own`: by name, or as a text file's only one.
fn counterpart<'a>(
    workbook: &'a Workbook,
    own: &Workbook,
    sheet: &Sheet,
) -> Option<&'a Arc<Sheet>> {
    let is_nameless = |it: &Sheet| it.name.is_empty() || sheet.name.is_empty();
    let only = workbook
        .sheets
        .first()
        .filter(|it| is_nameless(it) && workbook.sheets.len() == 1 && own.sheets.len() == 1);
    workbook.sheet(&sheet.name).or(only)
}
