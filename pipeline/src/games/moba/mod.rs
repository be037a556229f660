//! The lane battle: all that the pipeline knows about it.

mod balance;
mod figures;
mod flaws;
mod milestone;
mod schemas;
mod warnings;

use bistro_base::problems::Problem;
use bistro_moba::{Battle, Content, Draft, Flaw, Gone, Screen};

use crate::definition::{
    ClientTypes, Definition, Renaming, RowReader, TomlUses, gone_row, stage_uses,
};
use crate::maps::{Maps, MarkerKind, RoomNeeds};
use crate::tables::{Schema, Tables};

bistro_base::catalogue!["moba"];

#[derive(Clone, Copy, PartialEq)]
pub struct Moba;

impl Definition for Moba {
    type Game = Battle;
    type View = Screen;
    type Memo = ();

    const ROOMS: RoomNeeds = RoomNeeds {
        table: Some("matches"),
        markers: &[
            MarkerKind::cell("blue_base"),
            MarkerKind::cell("blue_tower"),
            MarkerKind::cell("red_base"),
            MarkerKind::cell("red_tower"),
            MarkerKind::cell("camp"),
            MarkerKind::cell("lair"),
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
            units: reader.rows("units"),
            skills: reader.rows("skills"),
            states: reader.rows("states"),
            items: reader.rows("items"),
            matches: reader.rows("matches"),
            players: reader.rows("players"),
            settings: reader.settings(),
            renames: tables.renames.clone(),
        };
        problems.extend(warnings::all(&draft, tables));
        let is_echo = |flaw: &Flaw, known: &[Problem]| flaws::is_echo(flaw, &reader, maps, known);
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
            Gone::Match(id) => gone_row("matches", id.0),
            Gone::Unit(id) => gone_row("units", id.0),
            Gone::Skill(id) => gone_row("skills", id.0),
            Gone::State(id) => gone_row("states", id.0),
            Gone::Item(id) => gone_row("items", id.0),
            Gone::Player(name) => Problem::note("gone-from-content").form("hero").arg("name", name),
        }
    }

    fn uses_in_toml(renaming: &Renaming, tables: &Tables, files: &mut TomlUses) {
        stage_uses("matches", "match", renaming, tables, files);
    }
}
