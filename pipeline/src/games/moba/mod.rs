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
    ClientTypes, Definition, Renaming, RowReader, TomlUses, gone_row, report_flaws, stage_uses,
};
use crate::maps::{Maps, MarkerKind, RoomNeeds};
use crate::tables::{Schema, Tables};

bistro_base::catalogue!["moba"];

#[derive(Clone, Copy, PartialEq)]
pub struct Moba;

const fn marker(name: &'static str) -> MarkerKind {
    MarkerKind { name, size: [1, 1] }
}

impl Definition for Moba {
    type Game = Battle;
    type View = Screen;
    type Memo = ();

    const ROOMS: RoomNeeds = RoomNeeds {
        table: Some("matches"),
        markers: &[
            marker("blue_base"),
            marker("blue_tower"),
            marker("red_base"),
            marker("red_tower"),
            marker("camp"),
            marker("lair"),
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
            settings: reader.rows("settings").pop().unwrap_or_default(),
            renames: tables.renames.clone(),
        };
        problems.extend(warnings::all(&draft, tables));
        let content = Content::new(draft).map_err(|found| {
            let is_own = |flaw: &&Flaw| !flaws::is_echo(flaw, &reader.damaged, maps, problems);
            let own = Vec::from_iter(found.iter().filter(is_own));
            report_flaws::<Self>(own.into_iter(), tables, problems);
        });
        content.ok().filter(|_| reader.damaged.is_empty())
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
