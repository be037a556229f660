//! Adds a terrain to `bistro.toml`, or changes one.

use bistro_base::tr;
use bistro_pipeline::config::{Color, Terrain, Terrains};
use bistro_pipeline::maps::operations;

use crate::look;
use crate::map::side::Form;
use crate::panel::{Dialog, PanelContext, Request};

pub struct TerrainDialog {
    terrain: Terrain,
    /// As typed. The symbol of a terrain that rooms may already use is fixed.
    new_symbol: Option<String>,
    others: Vec<Terrain>,
    has_started: bool,
}

impl TerrainDialog {
    pub fn for_new(terrains: &Terrains) -> Self {
        let symbol = terrains.spare_symbol().unwrap_or('?');
        let value = (2..).find(|value| terrains.by_value(*value).is_none()).unwrap_or_default();
        let terrain = Terrain::new(symbol, value, false);
        Self { new_symbol: Some(symbol.to_string()), ..Self::for_existing(&terrain, terrains) }
    }

    pub fn for_existing(terrain: &Terrain, terrains: &Terrains) -> Self {
        let others =
            terrains.iter().filter(|other| other.symbol != terrain.symbol).cloned().collect();
        let terrain = Terrain { color: Some(Color(terrain.rgb())), ..terrain.clone() };
        Self { terrain, new_symbol: None, others, has_started: false }
    }

    fn fields(&mut self, form: &mut Form) {
        let terrain = &mut self.terrain;
        let first = form.live_text(&tr!("map-name"), terrain.name_mut());
        look::focus_at_first(&first, terrain.name_mut(), &mut self.has_started);
        match &mut self.new_symbol {
            Some(typed) => {
                form.live_text(&tr!("map-symbol"), typed);
                terrain.symbol = typed.trim().chars().next_back().unwrap_or(terrain.symbol);
                if !typed.is_empty() {
                    *typed = terrain.symbol.to_string();
                }
            }
            None => form.fact(&tr!("map-symbol"), &terrain.symbol.to_string()),
        }
        form.numbers(
            &tr!("map-value"),
            std::slice::from_mut(&mut terrain.value),
            &[i32::MIN..=i32::MAX],
        );
        if let Some(Color(rgb)) = &mut terrain.color {
            let label = tr!("map-colour");
            form.row(&label, |ui| ui.color_edit_button_srgb(rgb).accessible_name(&label));
        }
        form.switch(&tr!("map-is-walkable"), &mut terrain.walkable);
    }
}

impl Dialog for TerrainDialog {
    fn show(&mut self, ctx: &egui::Context, cx: &mut PanelContext) -> bool {
        let (title, verb) = match self.new_symbol {
            Some(_) => (tr!("map-new-terrain"), tr!("map-add")),
            None => (tr!("map-change-terrain"), tr!("map-apply")),
        };
        look::modal(ctx, &title, super::WIDTH, |ui| {
            self.fields(&mut Form::new(ui, "terrain"));
            ui.weak(tr!("map-terrain-note"));
            super::footer(ui, &verb, self.terrain.clash_with(&self.others), || {
                let name = tr!("map-step-terrain", terrain = self.terrain.label());
                let is_set =
                    cx.try_edit(name, |draft| operations::set_terrain(draft, &self.terrain));
                if is_set && self.new_symbol.is_some() {
                    cx.request(Request::ChooseTerrain(self.terrain.symbol));
                }
                is_set
            })
        })
    }
}
