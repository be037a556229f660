//! The lane battle in the preview: its log, and its shortcuts for testing.

use bistro_base::tr;
use bistro_engine::Simulation;
use bistro_engine::view::dialog::cycled;
use bistro_moba::{Battle, Command, Content, Event, ItemId, Who};
use bistro_pipeline::balance::Names;
use bistro_pipeline::games::moba::Moba;

use crate::look::Icon;
use crate::panel::Spec;
use crate::sessions::{Cheat, Inspect};

bistro_base::catalogue!["moba"];

impl Inspect for Moba {
    fn sentence(content: &Content, names: &Names, event: Event) -> (Icon, String) {
        let who = |who: Who| {
            let name =
                content.unit(who.unit).map_or("?", |row| names.row("units", row.id, &row.name));
            tr!("moba-log.who", side = who.side.map_or("none", |side| side.name()), name = name)
        };
        let deal = |what: &str, hero, item: ItemId| {
            let item = content.item(item).map_or("?", |row| names.row("items", row.id, &row.name));
            tr!(&format!("moba-log.{what}"), hero = who(hero), item = item)
        };
        match event {
            Event::Began(id) => {
                let map = content.room_of(id).map_or("?", |room| names.room(room));
                (Icon::Flag, tr!("moba-log.began", map = map))
            }
            Event::Seated { hero, is_computer: true } => {
                (Icon::Bot, tr!("moba-log.computer", hero = who(hero)))
            }
            Event::Seated { hero, .. } => (Icon::LogIn, tr!("moba-log.person", hero = who(hero))),
            Event::Wave(number) => (Icon::Swords, tr!("moba-log.wave", number = number)),
            Event::Struck(hero) => (Icon::Swords, tr!("moba-log.struck", hero = who(hero))),
            Event::Cast { hero, skill } => {
                let skill =
                    content.skill(skill).map_or("?", |row| names.row("skills", row.id, &row.name));
                (Icon::Flame, tr!("moba-log.cast", hero = who(hero), skill = skill))
            }
            Event::Slain { victim, by } => {
                (Icon::Swords, tr!("moba-log.slain", victim = who(victim), by = who(by)))
            }
            Event::HeroFell { hero, by, cell, .. } => (
                Icon::Flame,
                tr!("moba-log.fell", hero = who(hero), by = who(by), at = cell.to_string()),
            ),
            Event::TowerFell { by, cell, .. } => {
                (Icon::Bomb, tr!("moba-log.tower", by = who(by), at = cell.to_string()))
            }
            Event::Returned(hero) => (Icon::RotateCcw, tr!("moba-log.returned", hero = who(hero))),
            Event::Levelled { hero, level } => {
                (Icon::Star, tr!("moba-log.levelled", hero = who(hero), level = level))
            }
            Event::Bought { hero, item } => (Icon::Shield, deal("bought", hero, item)),
            Event::Sold { hero, item } => (Icon::Shield, deal("sold", hero, item)),
            Event::Found { hero, item } => (Icon::Gift, deal("found", hero, item)),
            Event::Ended { winner, .. } => (
                Icon::Trophy,
                tr!("moba-log.ended", winner = winner.map_or("nobody", |side| side.name())),
            ),
        }
    }

    /// Blows, skills and the deaths of minions come several a second, and would bury the rest.
    fn is_logged(event: Event) -> bool {
        !matches!(event, Event::Struck(_) | Event::Cast { .. } | Event::Slain { .. })
    }

    fn cheats() -> Vec<Cheat<Battle>> {
        vec![
            Cheat {
                spec: Spec::new(Icon::RotateCcw, tr!("moba-same-match")),
                command: |battle| Command::Start(battle.match_id()),
            },
            Cheat {
                spec: Spec::new(Icon::SkipForward, tr!("moba-next-match")),
                command: next_match,
            },
        ]
    }
}

fn next_match(battle: &Battle) -> Command {
    let matches = &battle.content().draft().matches;
    Command::Start(cycled(matches, |it| it.id == battle.match_id(), 1).id)
}
