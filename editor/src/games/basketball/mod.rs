//! Basketball in the editor: the preview's log, its behaviour tree and its shortcut for testing.

mod tree;

use bistro_base::tr;
use bistro_basketball::{Command, Content, Event, Game, Shot, Side};
use bistro_pipeline::balance::Names;
use bistro_pipeline::games::basketball::Basketball;

use crate::look::Icon;
use crate::panel::Spec;
use crate::sessions::{BehaviourTree, Cheat, Inspect, LiveBranch};

bistro_base::catalogue!["basketball"];

impl Inspect for Basketball {
    fn sentence(_: &Content, _: &Names, event: Event) -> (Icon, String) {
        let of = |key: &str, side| tr!(&format!("basketball-log.{key}"), who = name_of(side));
        match event {
            Event::Seated { side, is_computer: true } => (Icon::Bot, of("computer", side)),
            Event::Seated { side, .. } => (Icon::LogIn, of("person", side)),
            Event::TipOff => (Icon::Flag, tr!("basketball-log.tip-off")),
            Event::Bounced => (Icon::Circle, tr!("basketball-log.bounced")),
            Event::Drove(side) => (Icon::Zap, of("drove", side)),
            Event::Stopped(side) => (Icon::Shield, of("stopped", side)),
            Event::Shot { by, kind, chance, .. } => {
                let id = match kind {
                    Shot::Jump => "basketball-log.jump",
                    Shot::Layup => "basketball-log.layup",
                    Shot::Dunk => "basketball-log.dunk",
                };
                (Icon::Target, tr!(id, who = name_of(by), chance = chance / 10))
            }
            Event::Scored { by, points, .. } => {
                let points = u32::from(points);
                (Icon::Star, tr!("basketball-log.scored", who = name_of(by), points = points))
            }
            Event::Missed(side) => (Icon::X, of("missed", side)),
            Event::Blocked(side) => (Icon::ShieldAlert, of("blocked", side)),
            Event::Stole(side) => (Icon::Hand, of("stole", side)),
            Event::Rebounded(side) => (Icon::Hand, of("rebounded", side)),
            Event::Skill(side) => (Icon::Flame, of("skill", side)),
            Event::ShotClock(side) => (Icon::Clock, of("shot-clock", side)),
            Event::Ended { winner: Some(side) } => (Icon::Trophy, of("won", side)),
            Event::Ended { winner: None } => (Icon::Trophy, tr!("basketball-log.draw")),
        }
    }

    /// The ball bounces twice a second, and would bury the rest.
    fn is_logged(event: Event) -> bool {
        event != Event::Bounced
    }

    fn behaviour_tree() -> Option<BehaviourTree> {
        Some(tree::described())
    }

    fn live_branches(game: &Game) -> Vec<LiveBranch> {
        tree::live_branches(game)
    }

    fn cheats() -> Vec<Cheat<Game>> {
        let spec = Spec::new(Icon::RotateCcw, tr!("basketball-new-game"));
        vec![Cheat { spec, command: |game| Command::Start { court: game.court().into() } }]
    }
}

fn name_of(side: Side) -> String {
    tr!(&format!("basketball-side.{}", side.name()))
}
