//! Basketball's behaviours, as the editor words them, and where its computer players are among them.

use bistro_base::tr;
use bistro_basketball::{Behaviour, Branch, Driver, Game, Question, Side};

use super::name_of;
use crate::look::Icon;
use crate::sessions::{self, BehaviourTree, LiveBranch, Role};

pub(super) fn described() -> BehaviourTree {
    BehaviourTree { table: "tree", behaviours: Behaviour::all().map(describe).collect() }
}

fn describe(behaviour: Behaviour) -> sessions::Behaviour {
    let (role, icon) = match behaviour {
        Behaviour::Branch(Branch::Selector) => (Role::Branch, None),
        Behaviour::Branch(Branch::Sequence) => (Role::Branch, Some(Icon::ListOrdered)),
        Behaviour::Branch(Branch::Not) => (Role::Branch, Some(Icon::Ban)),
        Behaviour::Question(_) => (Role::Question, None),
        Behaviour::Action(_) => (Role::Action, None),
    };
    let unit = match behaviour {
        Behaviour::Question(Question::ClockBelow) => "basketball-unit.seconds",
        Behaviour::Question(Question::BehindBy) => "basketball-unit.points",
        _ => "basketball-unit.metres",
    };
    let name = behaviour.name();
    sessions::Behaviour {
        name,
        role,
        icon,
        label: tr!(&format!("basketball-behaviour.{name}")),
        about: tr!(&format!("basketball-behaviour-about.{name}")),
        value: behaviour.usual_value().map(|usual| (usual, tr!(unit))),
    }
}

pub(super) fn live_branches(game: &Game) -> Vec<LiveBranch> {
    let branch = |side: Side| {
        let (Driver::Computer(level), it) = game.driver(side).zip(game.thinking(side))? else {
            return None;
        };
        let who = tr!("basketball-computer", side = name_of(side), level = level.0);
        let [acting, waiting] = [it.acting, it.waiting].map(|node| node.map(|id| id.0));
        Some(LiveBranch { seat: side.index(), who, acting, waiting })
    };
    Side::BOTH.into_iter().filter_map(branch).collect()
}
