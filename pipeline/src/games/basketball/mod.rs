//! Basketball: all that the pipeline knows about it.

mod balance;
mod figures;
mod flaws;
mod milestone;
mod schemas;

use std::collections::BTreeSet;

use bistro_base::problems::Problem;
use bistro_basketball::{Content, Draft, Flaw, Game, Gone, HOOP, Screen, TIP_OFF};

use crate::definition::{
    ClientTypes, Definition, Renaming, RowReader, Subject, TomlUses, gone_row,
};
use crate::maps::{Maps, MarkerKind, RoomNeeds};
use crate::tables::{Schema, Tables};

bistro_base::catalogue!["basketball"];

/// What the name of a computer player has before its level.
const LEVEL: &str = "level:";

#[derive(Clone, Copy, PartialEq)]
pub struct Basketball;

impl Definition for Basketball {
    type Game = Game;
    type View = Screen;
    type Memo = ();

    const ROOMS: RoomNeeds = RoomNeeds {
        markers: &[MarkerKind::cell(HOOP), MarkerKind::cell(TIP_OFF)],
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
            characters: reader.rows("characters"),
            skills: reader.rows("skills"),
            levels: reader.rows("levels"),
            tree: reader.rows("tree"),
            settings: reader.settings(),
            points: tables.points.clone(),
            renames: tables.renames.clone(),
        };
        let report = |found: Vec<_>| flaws::report(&found, &reader, tables, maps, problems);
        let content = Content::new(draft).map_err(report).ok();
        let content = content.filter(|_| reader.damaged.is_empty())?;
        problems.extend(flaws::useless_nodes(&content, tables));
        Some(content)
    }

    fn measured_sprites(tables: &Tables) -> BTreeSet<String> {
        let cells = [("characters", "sprite"), ("settings", "hoop_sprite")].into_iter();
        let cells = cells.filter_map(|(table, column)| {
            let table = tables.get(table)?;
            let column = table.schema.position(column)?;
            Some(table.rows().map(move |row| row.exported(column)))
        });
        cells.flatten().filter_map(|cell| cell.as_str().map(str::to_owned)).collect()
    }

    fn client_types() -> Option<ClientTypes> {
        Some(ClientTypes::of::<Game>())
    }

    fn flaw_problem(flaw: &Flaw) -> Problem {
        flaws::problem_of(flaw)
    }

    fn gone_problem(gone: &Gone) -> Problem {
        match gone {
            Gone::Court(room) => Problem::note("gone-from-content").form("court").arg("room", room),
            Gone::Character(id) => gone_row("characters", id.0),
            Gone::Level(id) => gone_row("levels", id.0),
        }
    }

    fn uses_in_toml(renaming: &Renaming, _: &Tables, files: &mut TomlUses) {
        match renaming.table() {
            Some("characters") => {
                files.in_scenarios(&["left"], &|id| renaming.of_json(id));
                files.in_scenarios(&["right"], &|id| renaming.of_json(id));
            }
            Some("levels") => files.in_config(&["goals", "*", "player"], &|name| {
                let level = renaming.of(name.as_str()?.strip_prefix(LEVEL)?)?;
                Some(format!("{LEVEL}{level}").into())
            }),
            _ if renaming.subject == Subject::Room => {
                files.in_scenarios(&["court"], &|room| renaming.of_json(room));
                // A court is also a scenario, unless a file has its name.
                let courts = renaming.pairs.iter().map(|(old, _)| old.to_string());
                let courts = Vec::from_iter(courts.filter(|old| !files.has_scenario(old)));
                files.in_config(&["goals", "*", "scenario"], &|name| {
                    renaming.of_json(name).filter(|_| courts.iter().any(|old| name == old))
                });
            }
            _ => {}
        }
    }
}
