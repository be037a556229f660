//! The furniture that there is to place: the groups of the furniture table.

use std::collections::BTreeMap;
use std::sync::Arc;

use bistro_base::problems::Place;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::maps::Footprints;
use bistro_pipeline::tables::Table;

#[derive(Default)]
pub(super) struct FurniturePalette {
    pub table: Option<Arc<Table>>,
    /// In the table's order.
    pub groups: Vec<Group>,
    indexes: BTreeMap<String, usize>,
}

pub(super) struct Group {
    pub id: String,
    /// The name and the sprite of its first row.
    pub name: String,
    pub sprite: String,
    pub size: [i32; 2],
    pub is_on: bool,
    pub first_row: Place,
}

impl FurniturePalette {
    /// The same palette, unless the table has changed.
    pub fn follow(earlier: &Arc<Self>, snapshot: Option<&Arc<Snapshot>>) -> Arc<Self> {
        let Some(snapshot) = snapshot else { return earlier.clone() };
        let table = snapshot.tables.get(Footprints::TABLE);
        if table.map(Arc::as_ptr) == earlier.table.as_ref().map(Arc::as_ptr) {
            return earlier.clone();
        }
        let mut furniture_palette = Self { table: table.cloned(), ..Self::default() };
        for row in table.iter().flat_map(|table| table.all_rows()) {
            let [id, sprite] = ["group", "icon"].map(|it| row.get(it).to_string());
            let name = row.name().unwrap_or_default().to_owned();
            if id.is_empty() || furniture_palette.indexes.contains_key(&id) {
                continue;
            }
            let footprints = &snapshot.maps.footprints;
            let (size, is_on) = (footprints.size(&id), footprints.is_on(&id));
            furniture_palette.indexes.insert(id.clone(), furniture_palette.groups.len());
            furniture_palette.groups.push(Group {
                name: if name.is_empty() { id.clone() } else { name },
                id,
                sprite,
                size,
                is_on,
                first_row: row.own_place(),
            });
        }
        Arc::new(furniture_palette)
    }

    pub fn group(&self, id: &str) -> Option<&Group> {
        self.indexes.get(id).map(|index| &self.groups[*index])
    }
}
