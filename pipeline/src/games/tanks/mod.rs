//! The tank battle: all that the pipeline knows about it.

mod balance;
mod figures;
mod flaws;
mod milestone;
mod schemas;

use bistro_base::problems::Problem;
use bistro_tanks::{Battle, CELLS, Content, Draft, Flaw, Gone, Screen};

use crate::definition::{
    ClientTypes, Definition, Renaming, RowReader, TomlUses, gone_row, stage_uses,
};
use crate::maps::{Maps, MarkerKind, RoomNeeds};
use crate::tables::{Schema, Tables};

bistro_base::catalogue!["tanks"];

#[derive(Clone, Copy, PartialEq)]
pub struct Tanks;

const fn block(name: &'static str) -> MarkerKind {
    MarkerKind { name, size: [2, 2] }
}

impl Definition for Tanks {
    type Game = Battle;
    type View = Screen;
    type Memo = ();

    const ROOMS: RoomNeeds = RoomNeeds {
        size: Some([CELLS; 2]),
        table: Some("stages"),
        markers: &[
            block("base"),
            block("player_spawn"),
            block("enemy_spawn"),
            block("red_base"),
            block("red_spawn"),
            block("blue_base"),
            block("blue_spawn"),
        ],
        ..RoomNeeds::NONE
    };

    fn schemas(_format: u32) -> Vec<Schema> {
        schemas::all()
    }

    fn content(
        (): &mut (),
        tables: &Tables,
        maps: &Maps,
        problems: &mut Vec<Problem>,
    ) -> Option<Content> {
        let mut reader = RowReader::new(tables);
        let draft = Draft {
            format: tables.format.into(),
            world: maps.world.clone(),
            tanks: reader.rows("tanks"),
            powerups: reader.rows("powerups"),
            effects: reader.rows("effects"),
            stages: reader.rows("stages"),
            players: reader.rows("players"),
            settings: reader.settings(),
            renames: tables.renames.clone(),
        };
        problems.extend(flaws::rooms_of_no_stage(tables, maps));
        let is_echo = |flaw: &Flaw, _: &[Problem]| flaws::is_echo(flaw, &reader, maps);
        reader.finish::<Self>(Content::new(draft), is_echo, problems)
    }

    fn client_types() -> Option<ClientTypes> {
        Some(ClientTypes::of::<Battle>())
    }

    fn flaw_problem(flaw: &Flaw) -> Problem {
        flaws::problem_of(flaw)
    }

    fn gone_problem(gone: &Gone) -> Problem {
        match gone {
            Gone::Stage(id) => gone_row("stages", id.0),
            Gone::Tank(id) => gone_row("tanks", id.0),
            Gone::Powerup(id) => gone_row("powerups", id.0),
            Gone::Player(name) => {
                Problem::note("gone-from-content").form("driver").arg("name", name)
            }
        }
    }

    fn uses_in_toml(renaming: &Renaming, tables: &Tables, files: &mut TomlUses) {
        stage_uses("stages", "stage", renaming, tables, files);
    }
}
