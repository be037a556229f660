//! The games that the editor can play. Nothing outside a game's own folder asks which game it is.

mod basketball;
mod fishing;
mod moba;
mod restaurant;
mod tanks;

use std::path::Path;
use std::sync::{LazyLock, PoisonError, RwLock};

use bistro_engine::Simulation;
use bistro_pipeline::balance::Playable;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::games;

use crate::sessions::{
    AnyPreview, AnySavedGame, BehaviourTree, Inspect, Preview, Resumed, SavedGame,
};

/// The list of games.
static ALL: LazyLock<RwLock<Vec<&dyn Sessions>>> = LazyLock::new(|| {
    RwLock::new(vec![
        &games::restaurant::Restaurant,
        &games::tanks::Tanks,
        &games::basketball::Basketball,
        &games::moba::Moba,
        &games::fishing::Fishing,
    ])
});

/// Adds a game that is not in the lists, for a program that is built on the editor.
pub fn add<D: Inspect>(game: &'static D) {
    games::add(game);
    ALL.write().unwrap_or_else(PoisonError::into_inner).push(game);
}

pub(crate) fn preview_of(build: &dyn Playable) -> Option<Box<dyn AnyPreview>> {
    all().into_iter().find_map(|game| game.preview(build))
}

/// Goes on from the save that `home` keeps for `folder`, or starts anew.
pub(crate) fn saved_game_of(
    build: &dyn Playable,
    home: &Path,
    folder: &Path,
) -> Option<Box<dyn AnySavedGame>> {
    all().into_iter().find_map(|game| game.saved_game(build, home, folder))
}

/// That of the game that a project names, whether or not it can be played.
pub(crate) fn tree_of(snapshot: &Snapshot) -> Option<BehaviourTree> {
    let name = snapshot.game?.name();
    all().into_iter().find_map(|game| game.tree(name))
}

fn all() -> Vec<&'static dyn Sessions> {
    ALL.read().unwrap_or_else(PoisonError::into_inner).clone()
}

/// Each gives `None` for a build of another game.
trait Sessions: Sync {
    fn tree(&self, game: &str) -> Option<BehaviourTree>;
    fn preview(&self, build: &dyn Playable) -> Option<Box<dyn AnyPreview>>;

    fn saved_game(
        &self,
        build: &dyn Playable,
        home: &Path,
        folder: &Path,
    ) -> Option<Box<dyn AnySavedGame>>;
}

impl<D: Inspect> Sessions for D {
    fn tree(&self, game: &str) -> Option<BehaviourTree> {
        (game == D::Game::NAME).then(D::behaviour_tree)?
    }

    fn preview(&self, build: &dyn Playable) -> Option<Box<dyn AnyPreview>> {
        Some(Box::new(Preview::<D>::new(build.setup()?.clone())))
    }

    fn saved_game(
        &self,
        build: &dyn Playable,
        home: &Path,
        folder: &Path,
    ) -> Option<Box<dyn AnySavedGame>> {
        let content = build.setup::<D>()?.content.clone();
        Some(Box::new(Resumed::new(SavedGame::<D>::open(content, home, folder))))
    }
}
