//! The fishing game: all that the pipeline knows about it.

mod balance;
mod figures;
mod flaws;
mod milestone;
mod schemas;

use bistro_base::problems::Problem;
use bistro_fishing::{Content, Draft, Flaw, Gone, PLAYER_START, RIVAL_START, Round, Screen};

use crate::definition::{ClientTypes, Definition, Renaming, RowReader, TomlUses, gone_row};
use crate::maps::{Maps, MarkerKind, RoomNeeds};
use crate::tables::{Schema, Tables};

bistro_base::catalogue!["fishing"];

#[derive(Clone, Copy, PartialEq)]
pub struct Fishing;

impl Definition for Fishing {
    type Game = Round;
    type View = Screen;
    type Memo = ();

    const ROOMS: RoomNeeds = RoomNeeds {
        markers: &[MarkerKind::cell(PLAYER_START), MarkerKind::cell(RIVAL_START)],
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
            modes: reader.rows("modes"),
            spawns: reader.rows("spawns"),
            rivals: reader.rows("rivals"),
            personalities: reader.rows("personalities"),
            skins: reader.rows("skins"),
            settings: reader.settings(),
            renames: tables.renames.clone(),
        };
        let is_echo = |flaw: &Flaw, _: &[Problem]| flaws::is_echo(flaw, &reader, maps);
        reader.finish::<Self>(Content::new(draft), is_echo, problems)
    }

    fn client_types() -> Option<ClientTypes> {
        Some(ClientTypes::of::<Round>())
    }

    fn flaw_problem(flaw: &Flaw) -> Problem {
        flaws::problem_of(flaw)
    }

    fn gone_problem(gone: &Gone) -> Problem {
        match gone {
            Gone::Mode(id) => gone_row("modes", id.0),
            Gone::Spawn(id) => gone_row("spawns", id.0),
            Gone::Personality(id) => gone_row("personalities", id.0),
        }
    }

    fn uses_in_toml(renaming: &Renaming, _: &Tables, files: &mut TomlUses) {
        if renaming.table() != Some("modes") {
            return;
        }
        files.in_scenarios(&["mode"], &|id| renaming.of_json(id));
        // A mode with no `scenario` goes by its id.
        files.in_config(&["goals", "*", "scenario"], &|name| {
            let id = renaming.of_text(name.as_str()?.strip_prefix("mode-")?)?;
            Some(format!("mode-{id}").into())
        });
    }
}
