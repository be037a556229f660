//! The games that Bistro knows. Nothing outside a game's own folder asks which game it is.

mod any_game;
pub mod basketball;
pub mod fishing;
pub mod moba;
pub mod restaurant;
pub mod tanks;

use std::sync::{LazyLock, PoisonError, RwLock};

use bistro_base::problems::{Problem, nearest};
use bistro_engine::format::UNNAMED_GAME;

pub use any_game::{AnyGame, Memo};

use crate::balance::Balance;

/// The list of games.
pub fn each(visitor: &mut impl Visitor) {
    visitor.visit(&restaurant::Restaurant);
    visitor.visit(&tanks::Tanks);
    visitor.visit(&basketball::Basketball);
    visitor.visit(&moba::Moba);
    visitor.visit(&fishing::Fishing);
}

/// Something that is done for each game, with its types known.
pub trait Visitor {
    fn visit<D: Balance>(&mut self, game: &'static D);
}

static ALL: LazyLock<RwLock<Vec<&dyn AnyGame>>> = LazyLock::new(|| {
    let mut all = Vec::new();
    each(&mut all);
    all.into()
});

impl Visitor for Vec<&dyn AnyGame> {
    fn visit<D: Balance>(&mut self, game: &'static D) {
        self.push(game);
    }
}

/// Adds a game that is not in the list, for a program that is built on the pipeline.
pub fn add(game: &'static dyn AnyGame) {
    ALL.write().unwrap_or_else(PoisonError::into_inner).push(game);
}

pub fn all() -> impl Iterator<Item = &'static dyn AnyGame> {
    ALL.read().unwrap_or_else(PoisonError::into_inner).clone().into_iter()
}

/// The caller gives the error a place.
pub fn named(name: &str) -> Result<&'static dyn AnyGame, Problem> {
    all().find(|game| game.name() == name).ok_or_else(|| {
        let known: Vec<_> = all().map(AnyGame::name).collect();
        let problem = Problem::error("unknown-game").arg("name", name);
        problem.arg("known", known.join(", ")).suggest(nearest(name, known))
    })
}

/// The game that is taken where none is named: outside a project, and for a project that is adopted.
pub fn unnamed() -> &'static dyn AnyGame {
    all().find(|game| game.name() == UNNAMED_GAME).expect("it is in the list")
}
