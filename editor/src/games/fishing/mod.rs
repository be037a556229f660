//! The fishing game in the preview: its log, and its shortcuts for testing.

use bistro_base::tr;
use bistro_engine::Simulation;
use bistro_engine::view::dialog::cycled;
use bistro_fishing::{Cause, Command, Content, Effect, Event, Round, SpawnId, Who};
use bistro_pipeline::balance::Names;
use bistro_pipeline::games::fishing::Fishing;

use crate::look::Icon;
use crate::panel::Spec;
use crate::sessions::{Cheat, Inspect};

bistro_base::catalogue!["fishing"];

impl Inspect for Fishing {
    fn sentence(content: &Content, names: &Names, event: Event) -> (Icon, String) {
        let name = |who: Who| match who.rival {
            Some(id) => content
                .rival(id)
                .map_or("?", |row| names.row("rivals", row.id, &row.name))
                .to_owned(),
            None => tr!("fishing-log.player"),
        };
        let fish = |id: SpawnId| {
            content.spawn(id).map_or("?", |row| names.row("spawns", row.id, &row.name)).to_owned()
        };
        match event {
            Event::Joined(who) => (Icon::LogIn, tr!("fishing-log.joined", who = name(who))),
            Event::Began(mode) => {
                let mode =
                    content.mode(mode).map_or("?", |row| names.row("modes", row.id, &row.name));
                (Icon::Flag, tr!("fishing-log.began", mode = mode))
            }
            Event::Spawned(id) => (Icon::Fish, tr!("fishing-log.spawned", fish = fish(id))),
            Event::Ate { by, spawn } => {
                let icon = match spawn.and_then(|id| content.spawn(id)) {
                    Some(row) if row.size < 0 => Icon::ShieldAlert,
                    Some(row) if row.effect != Effect::Grow => Icon::Star,
                    _ => Icon::Fish,
                };
                let fish = spawn.map_or_else(|| tr!("fishing-log.gold"), fish);
                (icon, tr!("fishing-log.ate", who = name(by), fish = fish))
            }
            Event::Scored { who, change } => {
                let change = format!("{change:+}");
                (Icon::Star, tr!("fishing-log.scored", who = name(who), change = change))
            }
            Event::Caught { from, by } => {
                (Icon::Swords, tr!("fishing-log.caught", who = name(from), by = name(by)))
            }
            Event::Died { who, cause, by, cell, .. } => {
                let id = match cause {
                    Cause::Eaten => "fishing-log.eaten",
                    Cause::Tail => "fishing-log.tail",
                    Cause::Harm => "fishing-log.harm",
                };
                let by = by.map(name).unwrap_or_default();
                (Icon::Skull, tr!(id, who = name(who), by = by, at = cell.to_string()))
            }
            Event::Returned(who) => (Icon::LogIn, tr!("fishing-log.returned", who = name(who))),
            Event::Countdown(left) => (Icon::Clock, tr!("fishing-log.countdown", seconds = left)),
            Event::Ended { winner: Some(who) } => {
                (Icon::Trophy, tr!("fishing-log.won", who = name(who)))
            }
            Event::Ended { winner: None } => (Icon::Trophy, tr!("fishing-log.draw")),
        }
    }

    /// Dozens of fish come and go each second, and would bury the rest.
    fn is_logged(event: Event) -> bool {
        match event {
            Event::Spawned(_) | Event::Scored { .. } => false,
            Event::Ate { by, .. } => by.is_player(),
            Event::Caught { from, by } => from.is_player() || by.is_player(),
            _ => true,
        }
    }

    fn cheats() -> Vec<Cheat<Round>> {
        vec![
            Cheat {
                spec: Spec::new(Icon::RotateCcw, tr!("fishing-same-mode")),
                command: |round| Command::Start { mode: round.mode().id },
            },
            Cheat {
                spec: Spec::new(Icon::SkipForward, tr!("fishing-next-mode")),
                command: next_mode,
            },
        ]
    }
}

fn next_mode(round: &Round) -> Command {
    let modes = &round.content().draft().modes;
    Command::Start { mode: cycled(modes, |mode| mode.id == round.mode().id, 1).id }
}
