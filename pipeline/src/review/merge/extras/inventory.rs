//! All that one version of a workbook holds beside its cells' contents.

use std::collections::HashMap;

use bistro_base::problems::CellRef;
use bistro_workbook::formulas::area::Area;
use bistro_workbook::formulas::tokens::copied;
use indexmap::IndexMap;

use super::extra::{Extra, Identity, Kind, RULE_ROW};
use crate::review::formula::Formula;

#[derive(Default)]
pub(super) struct Inventory {
    pub extras: IndexMap<Identity, Vec<Extra>>,
    /// By sheet and cell.
    pub looks: HashMap<(usize, CellRef), u64>,
    pub is_from_openpyxl: bool,
}

impl Inventory {
    pub fn add(&mut self, kind: Kind, sheet: Option<usize>, words: String) -> &mut Extra {
        self.extras.entry(Identity { kind, sheet, words }).or_default().push_mut(Extra::default())
    }

    /// Things that are alike are kept as one, on all of their cells.
    pub fn add_on(
        &mut self,
        kind: Kind,
        sheet: Option<usize>,
        words: String,
        cells: &str,
        formulas: &[String],
    ) -> Option<&mut Extra> {
        let areas: Vec<_> = cells.split_whitespace().filter_map(Area::parse).collect();
        let top = areas.iter().map(|area| area.rows[0]).min()?;
        let left = areas.iter().map(|area| area.columns[0]).min()?;
        let (from, to) = (
            CellRef::new(top, left),
            CellRef::new(if kind.is_a_rule() { RULE_ROW } else { top }, left),
        );
        let formulas: Vec<_> =
            formulas.iter().map(|it| Formula::parse(&copied(it, from, to))).collect();
        let left = if formulas.iter().all(|it| it.references.is_empty()) { 0 } else { left };
        let alike = self.extras.entry(Identity { kind, sheet, words }).or_default();
        let at = alike
            .iter()
            .position(|it| it.formulas == formulas && it.left == left)
            .unwrap_or_else(|| {
                alike.push(Extra { formulas, left, ..Extra::default() });
                alike.len() - 1
            });
        areas.into_iter().for_each(|area| alike[at].cells.add(area));
        Some(&mut alike[at])
    }

    pub fn add_at(&mut self, kind: Kind, sheet: Option<usize>, words: String, cell: CellRef) {
        self.add_on(kind, sheet, words, &cell.to_string(), &[]);
    }

    pub fn all(&self, identity: &Identity) -> &[Extra] {
        self.extras.get(identity).map_or(&[], |extras| extras)
    }

    /// How many there are of it, such as copies of one chart.
    pub fn copies_of(&self, identity: &Identity, extra: &Extra) -> usize {
        self.all(identity).iter().filter(|it| it.formulas == extra.formulas).count()
    }
}
