//! How many cells each group of the furniture table takes up.

use std::collections::BTreeMap;

use crate::room_files::MAX_SIDE;
use crate::tables::{Record, Tables};

/// A group's size is the largest width and height among its levels, so a purchase never changes a
/// route. A group whose every row is switched off has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Footprints(BTreeMap<String, Option<[i32; 2]>>);

impl Footprints {
    pub const TABLE: &str = "furniture";

    pub fn of(tables: &Tables) -> Self {
        let mut sizes = BTreeMap::<_, Option<[i32; 2]>>::new();
        for row in tables.get(Self::TABLE).iter().flat_map(|table| table.all_rows()) {
            let size = sizes.entry(row.get("group").to_string()).or_default();
            if row.is_on() {
                let [width, height] = size.unwrap_or([1, 1]);
                *size = Some([width.max(side(row, "width")), height.max(side(row, "height"))]);
            }
        }
        Self(sizes)
    }

    /// One cell for a group that the table lacks, and `None` for one that is switched off.
    pub fn size(&self, group: &str) -> Option<[i32; 2]> {
        self.0.get(group).copied().unwrap_or(Some([1, 1]))
    }
}

fn side(row: Record, column: &str) -> i32 {
    row.get(column).as_i64().unwrap_or(1).clamp(1, i64::from(MAX_SIDE) + 1) as i32
}
