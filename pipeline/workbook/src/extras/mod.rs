//! What an `.xlsx` file holds beside its cells' contents: styles, comments, links, rules and names.
//!
//! [`Extras`] depend on nothing else in the file that they came from, such as the numbers of its
//! styles or its theme. So they can be compared with another file's, and
//! [written](crate::patch_extras) into it.

mod colours;
mod comment;
mod markup;
mod read;
mod rule;
mod style;

use std::collections::BTreeMap;
use std::sync::Arc;

use bistro_base::problems::CellRef;

pub use comment::Comment;
pub use markup::Markup;
pub use rule::Rule;
pub use style::Style;
pub(crate) use style::StyleList;

/// The settings of a sheet that are each one element, with the elements that they are in.
pub(crate) const SETTINGS: [(&str, &[&str]); 10] = [
    ("tabColor", &["sheetPr"]),
    ("pageSetUpPr", &["sheetPr"]),
    ("pane", &["sheetViews", "sheetView"]),
    ("sheetFormatPr", &[]),
    ("sheetProtection", &[]),
    ("autoFilter", &[]),
    ("printOptions", &[]),
    ("pageMargins", &[]),
    ("pageSetup", &[]),
    ("headerFooter", &[]),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extras {
    /// For each sheet of the [`Workbook`](crate::Workbook).
    pub sheets: Vec<SheetExtras>,
    pub names: Names,
}

/// Each `<definedName>`, by the position of the sheet that it is local to and its name in lower case.
pub type Names = BTreeMap<(Option<usize>, String), Markup>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetExtras {
    pub default_style: Arc<Style>,
    /// Of the cells that do not look as their row or their column says.
    pub styles: BTreeMap<CellRef, Arc<Style>>,
    /// The `<r>` elements of each text whose parts look different.
    pub runs: BTreeMap<CellRef, Vec<Markup>>,
    pub rows: BTreeMap<u32, Line>,
    pub columns: BTreeMap<u32, Line>,
    pub comments: BTreeMap<CellRef, Comment>,
    /// By their first cell.
    pub links: BTreeMap<CellRef, Hyperlink>,
    pub validations: Vec<Rule>,
    /// The one that comes first is applied first.
    pub conditional_formats: Vec<Rule>,
    /// By the name of their element.
    pub settings: BTreeMap<&'static str, Markup>,
}

/// How a row or a column looks as a whole.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// Its height or its width, if one is given.
    pub size: Option<f64>,
    /// Whether someone chose that size, rather than the program.
    pub is_sized_by_hand: bool,
    pub is_hidden: bool,
    /// How many groups it is in.
    pub level: u32,
    pub style: Option<Arc<Style>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hyperlink {
    /// A web address or a file. Empty for a place in this workbook.
    pub target: String,
    /// The place within that.
    pub location: String,
    pub tooltip: String,
    /// How many more rows and columns it covers.
    pub extent: [u32; 2],
}

impl SheetExtras {
    pub fn style_at(&self, cell: CellRef) -> &Arc<Style> {
        self.styles.get(&cell).unwrap_or_else(|| self.inherited_style(cell))
    }

    /// That of a cell which has none of its own.
    fn inherited_style(&self, cell: CellRef) -> &Arc<Style> {
        let lines = [self.rows.get(&cell.row), self.columns.get(&cell.column)];
        lines.into_iter().find_map(|line| line?.style.as_ref()).unwrap_or(&self.default_style)
    }

    /// Its row's and its column's styles must be set first.
    pub fn set_style(&mut self, cell: CellRef, style: Arc<Style>) {
        if *self.inherited_style(cell) == style {
            self.styles.remove(&cell);
        } else {
            self.styles.insert(cell, style);
        }
    }
}

/// Programs differ in how they write the ends of lines.
pub fn plain_text(text: &str) -> String {
    let ends = ["_x000D_", "_x000d_", "_x000A_", "_x000a_", "\\r", "\\n"];
    let text = ends.iter().fold(text.to_owned(), |text, mark| text.replace(mark, " "));
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// It leaves out of any file that it saves what it does not know, such as newer rules and the looks
/// of a text's parts.
pub fn is_from_openpyxl(bytes: &[u8]) -> bool {
    let maker = crate::Archive::open(bytes).and_then(|it| it.text("docProps/app.xml"));
    maker.is_ok_and(|it| it.contains("Openpyxl"))
}
