//! The engine's conformance suite, on the bundle of each game's sample and on random edits of it.

use std::fs;

use bistro_base::progress::Progress;
use bistro_engine::conformance::Case;
use bistro_engine::{Chance, Millis, Simulation};
use bistro_pipeline::balance::Balance;
use bistro_pipeline::check::Checker;
use bistro_pipeline::definition::Content;
use bistro_pipeline::games::{self, Visitor};
use bistro_pipeline::project::{Project, Variant};
use serde_json::{Value, json};

use crate::harness::Folder;

#[test]
fn every_game_conforms() {
    let mut suite = Suite(Vec::new());
    games::each(&mut suite);
    assert_eq!(suite.0, Vec::from_iter(games::all().map(|game| game.name())));
}

struct Suite(Vec<&'static str>);

impl Visitor for Suite {
    fn visit<D: Balance>(&mut self, _: &'static D) {
        let folder = Folder::sample(D::Game::NAME);
        folder.run(&["build", "--fast"]).succeeds();
        let project = Project::open(folder.root()).unwrap();
        let snapshot =
            Checker::default().check(project.sources(), &Variant::default(), &Progress::default());
        let setup = snapshot.playable.as_deref().unwrap().setup::<D>().unwrap();
        let shipped = D::Game::load(|path| fs::read(folder.path("build").join(path)).ok());
        assert!(shipped.ok().as_ref() == Some(&setup.content), "what is previewed is what ships");

        let named = setup.scenarios.iter().map(|(_, scenario)| scenario.clone());
        let scenarios = [Default::default()].into_iter().chain(named);
        for (seed, (scenario, player)) in (1..).zip(scenarios.zip(setup.players.iter().cycle())) {
            let edits = Vec::from_iter(
                (0..40).filter_map(|n| edited::<D>(&folder, seed * 100 + n)).take(4),
            );
            assert_eq!(edits.len(), 4, "too few random edits can be played");
            let (content, players) = (setup.content.clone(), vec![player.1.clone()]);
            let case = Case { content, scenario, players, edits, length: Millis(40_000), seed };
            case.check::<D::View>();
        }
        self.0.push(D::Game::NAME);
    }
}

/// The bundle with a value or two changed, if the game accepts it. Refusing it must not panic.
fn edited<D: Balance>(folder: &Folder, seed: u64) -> Option<Content<D>> {
    let mut chance = Chance(seed);
    let read = |path: &str| {
        let bytes = fs::read(folder.path("build").join(path)).ok()?;
        if !path.starts_with("config/") || chance.below(4) > 0 {
            return Some(bytes);
        }
        let mut json = serde_json::from_slice(&bytes).unwrap();
        change(&mut json, &mut chance);
        Some(json.to_string().into_bytes())
    };
    D::Game::load(read).ok()
}

fn change(value: &mut Value, chance: &mut Chance) {
    match value {
        Value::Array(items) if !items.is_empty() => {
            let at = chance.below(items.len());
            match chance.below(5) {
                0 => drop(items.remove(at)),
                _ => change(&mut items[at], chance),
            }
        }
        Value::Object(keys) if !keys.is_empty() => {
            let at = chance.below(keys.len());
            change(keys.values_mut().nth(at).unwrap(), chance);
        }
        Value::Number(_) => *value = json!(chance.pick(&[0, 1, 2, 3, 7, 30, 100, 1_000_000])),
        _ => {}
    }
}
