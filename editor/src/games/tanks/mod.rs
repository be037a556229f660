//! The tank battle in the preview: its log, and its shortcuts for testing.

use bistro_base::tr;
use bistro_engine::Simulation;
use bistro_engine::view::dialog::cycled;
use bistro_pipeline::balance::Names;
use bistro_pipeline::games::tanks::Tanks;
use bistro_tanks::{Battle, Command, Content, Ending, Event, Fighter, PowerupId};

use crate::look::Icon;
use crate::panel::Spec;
use crate::sessions::{Cheat, Inspect};

bistro_base::catalogue!["tanks"];

impl Inspect for Tanks {
    fn sentence(content: &Content, names: &Names, event: Event) -> (Icon, String) {
        let who = |fighter| name_of(content, names, fighter);
        let powerup = |id: PowerupId| {
            content.powerup(id).map_or("?", |row| names.row("powerups", row.id, &row.name))
        };
        match event {
            Event::Began(stage) => {
                let stage = content.room_of(stage).map_or("?", |room| names.room(room));
                (Icon::Flag, tr!("tanks-log.began", stage = stage))
            }
            Event::Seated { seat, is_computer: true } => {
                (Icon::Bot, tr!("tanks-log.computer", seat = u32::from(seat) + 1))
            }
            Event::Seated { seat, .. } => {
                (Icon::LogIn, tr!("tanks-log.person", seat = u32::from(seat) + 1))
            }
            Event::Left(seat) => (Icon::LogOut, tr!("tanks-log.left", seat = u32::from(seat) + 1)),
            Event::Wave(number) => (Icon::Swords, tr!("tanks-log.wave", number = number)),
            Event::Fired(by) => (Icon::Swords, tr!("tanks-log.fired", by = who(by))),
            Event::Bricks { by, .. } => (Icon::BrickWall, tr!("tanks-log.bricks", by = who(by))),
            Event::Damaged { tank, by } => {
                (Icon::Shield, tr!("tanks-log.damaged", tank = who(tank), by = who(by)))
            }
            Event::Destroyed { tank, by, cell, .. } => {
                let (tank, at) = (who(tank), cell.to_string());
                (Icon::Flame, tr!("tanks-log.destroyed", tank = tank, by = who(by), at = at))
            }
            Event::Dropped { powerup: id, cell } => {
                (Icon::Gift, tr!("tanks-log.dropped", name = powerup(id), at = cell.to_string()))
            }
            Event::Collected { powerup: id, by } => {
                (Icon::Star, tr!("tanks-log.collected", name = powerup(id), by = who(by)))
            }
            Event::BaseDamaged { side, by } => {
                (Icon::ShieldAlert, tr!("tanks-log.base-hit", side = side.name(), by = who(by)))
            }
            Event::BaseFell { side, by } => {
                (Icon::Bomb, tr!("tanks-log.base-fell", side = side.name(), by = who(by)))
            }
            Event::Ended { winner, ending } => {
                let winner = winner.map_or("nobody", |side| side.name());
                let how = match ending {
                    Ending::Cleared => "cleared",
                    Ending::Base => "base",
                    Ending::Lives => "lives",
                    Ending::Time => "time",
                };
                (Icon::Trophy, tr!("tanks-log.ended", winner = winner, how = how))
            }
        }
    }

    /// Shells fly and bricks break several times a second, and would bury the rest.
    fn is_logged(event: Event) -> bool {
        !matches!(event, Event::Fired(_) | Event::Bricks { .. })
    }

    fn cheats() -> Vec<Cheat<Battle>> {
        vec![
            Cheat {
                spec: Spec::new(Icon::RotateCcw, tr!("tanks-same-stage")),
                command: |battle| Command::Start { stage: battle.stage(), carry_on: false },
            },
            Cheat {
                spec: Spec::new(Icon::SkipForward, tr!("tanks-next-stage")),
                command: next_stage,
            },
        ]
    }
}

fn name_of(content: &Content, names: &Names, fighter: Fighter) -> String {
    let kind = content.tank(fighter.tank).map_or("?", |row| names.row("tanks", row.id, &row.name));
    match fighter.seat {
        Some(seat) => tr!("tanks-log.seat", seat = u32::from(seat) + 1, kind = kind),
        None => kind.to_owned(),
    }
}

fn next_stage(battle: &Battle) -> Command {
    let stages = &battle.content().draft().stages;
    Command::Start { stage: cycled(stages, |it| it.id == battle.stage(), 1).id, carry_on: false }
}
