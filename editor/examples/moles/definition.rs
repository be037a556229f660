//! The game's tables and markers, and how the checked ones become a garden.

use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_engine::Flaw;
use bistro_pipeline::definition::columns::{described, settings, table, text};
use bistro_pipeline::definition::{Definition, RowReader, gone_row, out_of_range, report_flaws};
use bistro_pipeline::maps::{Maps, MarkerKind, RoomNeeds};
use bistro_pipeline::tables::{self, Column, Schema, Tables};

use super::content::{Fault, Garden, Kind, Settings};
use super::simulation::Game;
use super::view::Screen;

#[derive(Clone, Copy, PartialEq)]
pub struct Moles;

impl Definition for Moles {
    type Game = Game;
    type View = Screen;
    type Memo = ();

    const ROOMS: RoomNeeds =
        RoomNeeds { markers: &[MarkerKind { name: "hole", size: [1, 1] }], ..RoomNeeds::NONE };

    fn schemas(_format: u32) -> Vec<Schema> {
        let look = Column::new("look", tables::Kind::one_of(["brown", "gold", "bomb"]));
        let moles = table("moles", &Kind::default(), &[text("name"), look]);
        [moles, settings(&Settings::default(), &[])].map(|it| described("moles-about", it)).into()
    }

    fn content(
        (): &mut (),
        tables: &Tables,
        maps: &Maps,
        problems: &mut Vec<Problem>,
    ) -> Option<Arc<Garden>> {
        let mut reader = RowReader::new(tables);
        let (kinds, settings) = (reader.rows("moles"), reader.rows("settings").pop());
        // A bad cell or a broken room has been reported already, and any flaw might only echo it.
        if !reader.damaged.is_empty() || !maps.complete {
            return None;
        }
        Garden::new(&maps.world, kinds, settings.unwrap_or_default())
            .map_err(|flaws| report_flaws::<Self>(flaws.iter(), tables, problems))
            .ok()
    }

    fn flaw_problem(flaw: &Flaw<Fault>) -> Problem {
        match flaw.fault {
            Fault::NoMoles => Problem::error("moles-none"),
            Fault::NoHoles => Problem::error("moles-no-holes"),
            Fault::HoleBlocked => Problem::error("moles-hole-blocked"),
            Fault::OutOfRange { value, min, max } => out_of_range(&flaw.site, value, min, max),
        }
    }

    fn gone_problem(id: &i64) -> Problem {
        gone_row("moles", *id)
    }
}
