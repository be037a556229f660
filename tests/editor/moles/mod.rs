//! The example game, `editor/examples/moles`, and the page that goes through it.

// Its `main` is not called.
#[allow(dead_code)]
#[path = "../../../editor/examples/moles/main.rs"]
mod example;
mod page;

use std::path::PathBuf;
use std::sync::{Arc, Once};

use bistro_base::progress::Progress;
use bistro_editor::panel::Panel;
use bistro_editor::preview::PreviewCommand;
use bistro_editor::shell::Tab;
use bistro_engine::conformance::Case;
use bistro_engine::{Millis, Simulation};
use bistro_pipeline::balance::{Question, goals, report};
use bistro_pipeline::bundle;
use bistro_pipeline::check::{Checker, Snapshot};
use bistro_pipeline::project::{Project, Variant};
use egui::Key;

use crate::harness::{Folder, TestEditor, fixture};
use crate::preview::paused;
use example::content::Garden;
use example::definition::Moles;
use example::simulation::Game;
use example::view::Screen;

const MOLES: &str = "tables/moles.csv";
const ROOM: &str = "rooms/garden.json";

fn example_folder() -> PathBuf {
    fixture("../editor/examples/moles")
}

fn project() -> Folder {
    static ADDED: Once = Once::new();
    ADDED.call_once(|| bistro_editor::games::add(&Moles));
    Folder::copy_of(&example_folder().join("project"))
}

fn check(folder: &Folder) -> Snapshot {
    let project = Project::open(folder.root()).unwrap();
    Checker::default().check(project.sources(), &Variant::default(), &Progress::default())
}

fn garden(folder: &Folder) -> Arc<Garden> {
    check(folder).content::<Moles>().unwrap().clone()
}

fn problems(folder: &Folder) -> Vec<String> {
    check(folder).problems.iter().map(|it| format!("{} at {}", it.code(), it.place())).collect()
}

fn game(editor: &TestEditor) -> &Game {
    editor.panels().preview.game().expect("a game is running")
}

fn step_until(editor: &mut TestEditor, done: impl Fn(&Game) -> bool) {
    let came = editor.with_context(|panels, cx| {
        (0..500).any(|_| {
            panels.preview.run(PreviewCommand::Step, cx);
            panels.preview.game().is_some_and(&done)
        })
    });
    assert!(came, "it never came to that");
}

#[test]
fn it_passes_the_conformance_suite() {
    let content = garden(&project());
    let edits = vec![
        garden(project().replace(MOLES, "1,Mole", "9,Mole")),
        garden(project().replace(ROOM, "[1, 1], [2, 1], [3, 1], [1, 2], ", "")),
    ];
    for seed in 0..8 {
        let (content, edits, players) = (content.clone(), edits.clone(), vec![Millis(500)]);
        let length = Millis(70_000);
        Case::<Game> { content, scenario: (), players, edits, length, seed }.check::<Screen>();
    }
}

#[test]
fn each_flaw_is_reported_once_at_its_cell() {
    assert_eq!(problems(&project()), [""; 0]);
    let folder = project();
    folder.replace(MOLES, "0.7", "0").replace(ROOM, "#...#", "#.#.#");
    let flaws = [
        "moles-hole-blocked at rooms/garden.json garden:2,1",
        "number-out-of-range at tables/moles.csv E3",
    ];
    assert_eq!(problems(&folder), flaws);
    assert_eq!(problems(project().replace(MOLES, "0.7", "soon")).len(), 1);
}

#[test]
fn its_goals_are_met_until_moles_are_too_quick() {
    let missed = |folder: &Folder| {
        let build = check(folder);
        let missed = goals::check(&*build.playable.unwrap(), &build.config, &Progress::default());
        Vec::from_iter(missed.iter().map(|problem| problem.message()))
    };
    assert_eq!(missed(&project()), [""; 0]);
    let missed = missed(project().replace(MOLES, "1.2", "0.5"));
    assert!(matches!(&missed[..], [one] if one.contains("average players score")), "{missed:?}");
}

#[test]
fn a_report_on_a_game_for_one_speaks_of_a_match_and_of_no_winner() {
    let (game, question) = (check(&project()).playable.unwrap(), Question::new(Millis(60_000), 1));
    let text = report::text(&game.study(&question, &Progress::default()).unwrap().unwrap());
    assert!(text.contains("match of at most 1m") && text.contains("it lasted 30s"), "{text}");
}

#[test]
fn a_round_is_played_in_the_preview_and_takes_an_edit() {
    let mut editor = paused(&project());
    step_until(&mut editor, |game| game.moles().any(|(mole, _)| mole.kind == 1));
    editor.retype(MOLES, "brown,1,", "brown,7,");
    let (mole, _) = game(&editor).moles().find(|(mole, _)| mole.kind == 1).unwrap();
    let number = 1 + game(&editor).content().holes.iter().position(|it| *it == mole.hole).unwrap();
    editor.click(&format!("Mole {number}")).assert_shows("Score 7");

    step_until(&mut editor, |game| game.outcome().is_some());
    assert_eq!((game(&editor).now(), game(&editor).state().score), (Millis(30_000), 7));
    editor.click("Play again").assert_shows("Score 0");
    assert_eq!(game(&editor).outcome(), None);
}

#[test]
fn the_heat_map_shows_that_more_escape_from_a_corner_than_from_the_middle() {
    let mut editor = paused(&project());
    editor.show(Tab::Balance).click("Where moles escape");
    let counts = &editor.panels().map.heat().unwrap().counts["garden"];
    assert!(counts[&[1, 1]] > counts[&[2, 2]], "{counts:?}");
}

#[test]
fn its_bundle_holds_the_same_game() {
    let folder = project();
    folder.open().ctrl(Key::E);
    let shipped = bundle::load_game(&folder.path("build")).unwrap();
    assert_eq!(shipped.setup::<Moles>().unwrap().content, garden(&folder));
}
