//! How cells look, as numbers that are equal for equal looks in any two files.

use bistro_base::problems::CellRef;
use bistro_workbook::{Archive, ReadError};
use xxhash_rust::xxh3::xxh3_64;

use crate::xml::Node;

/// The column under which a row's own look is kept.
pub(super) const WHOLE_ROW: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Looks {
    /// Of each cell style. The first is every cell's by default.
    styles: Vec<u64>,
    /// Of the runs in each shared text.
    texts: Vec<u64>,
    /// The looks that conditional formats give.
    conditional: Vec<String>,
}

impl Looks {
    pub fn read_styles(&mut self, archive: &Archive, part: &str) -> Result<(), ReadError> {
        let root = Node::read(archive, part, |_| false)?;
        let list = |name| root.find(&[name]).into_iter().flat_map(|list| &list.children);
        let described = |name| list(name).map(|item| item.describe(&[])).collect::<Vec<_>>();
        let parts = [("fontId", "fonts"), ("fillId", "fills"), ("borderId", "borders")]
            .map(|(id, name)| (id, described(name)));
        let formats: Vec<_> = list("numFmts").collect();
        let look = |style: &Node| {
            let id = style.get("numFmtId");
            let format = formats.iter().find(|it| it.get("numFmtId") == id);
            let mut look = format.map_or(id, |it| it.get("formatCode")).to_owned();
            look.extend(parts.iter().filter_map(|(id, all)| at(all, style.get(id)).cloned()));
            look.extend(style.children.iter().map(|child| child.describe(&[])));
            xxh3_64(look.as_bytes())
        };
        self.styles = list("cellXfs").map(look).collect();
        self.conditional = described("dxfs");
        Ok(())
    }

    pub fn read_texts(&mut self, archive: &Archive, part: &str) -> Result<(), ReadError> {
        let take = |node: &Node| {
            self.texts.extend((node.name == "si").then(|| runs(node)));
            node.name == "si"
        };
        Node::read(archive, part, take).map(drop)
    }

    pub fn default_style(&self) -> u64 {
        self.styles.first().copied().unwrap_or(0)
    }

    pub fn conditional(&self, rule: &Node) -> &str {
        at(&self.conditional, rule.get("dxfId")).map_or("", |look| look)
    }

    /// The looks in a `<row>` that are not the default.
    pub fn of_row(&self, row: &Node, index: u32) -> Vec<(CellRef, u64)> {
        let style =
            |node: &Node| at(&self.styles, node.get("s")).map_or(0, |it| it ^ self.default_style());
        let height = if row.is_on("customHeight") { row.get("ht") } else { "" };
        let level = row.get("outlineLevel").trim_start_matches('0');
        let own = match (height, level, row.is_on("hidden")) {
            ("", "", false) => 0,
            own => xxh3_64(format!("{own:?}").as_bytes()),
        };
        let mut looks = vec![(CellRef::new(index, WHOLE_ROW), own ^ style(row))];
        let mut column = 0;
        for cell in &row.children {
            column = cell.get("r").parse().map_or(column, |at: CellRef| at.column);
            let shared =
                (cell.get("t") == "s").then(|| at(&self.texts, &cell.all_text())).flatten();
            looks.push((
                CellRef::new(index, column),
                style(cell) ^ shared.map_or_else(|| runs(cell), |it| *it),
            ));
            column = column.saturating_add(1);
        }
        looks.retain(|(_, look)| *look != 0);
        looks
    }
}

/// Zero for a text that is all of one look.
fn runs(text: &Node) -> u64 {
    let runs: String = text.find(&["r"]).iter().map(|run| run.describe(&[])).collect();
    if runs.is_empty() { 0 } else { xxh3_64(runs.as_bytes()) }
}

fn at<'a, T>(list: &'a [T], index: &str) -> Option<&'a T> {
    list.get(index.trim().parse::<usize>().ok()?)
}
