//! The preview as an instrument: time, cheats, simulated players, the log and recordings.

use bistro_editor::preview::PreviewCommand;
use bistro_runtime::content::{FurnitureId, Item, Millis};
use bistro_runtime::game::{Recording, Verdict};
use egui::{Key, vec2};

use super::{paused, someone_eats};
use crate::harness::{Folder, TestEditor};

#[test]
fn it_opens_on_the_busy_scenario_and_can_start_a_new_game_instead() {
    let folder = Folder::tiny();
    folder
        .write("scenarios/busy.toml", "gold = 9000\nfurniture = \"all\"\nrunning_for = \"10m\"\n");
    let mut editor = folder.open();
    assert_eq!(editor.game().gold(), 9000);
    assert!(editor.game().now() >= Millis(600_000) && editor.game().counts().served > 10);
    editor.click("Start from").click("New game").assert_shows("Gold: 400");
}

#[test]
fn time_passes_at_the_chosen_speed_and_not_while_paused() {
    let mut editor = paused(&Folder::tiny());
    assert_eq!(editor.pass(1.0).game().now(), Millis::ZERO);
    editor.click("Speed").click("1000×").click("Play");
    let before = editor.game().now();
    let passed = editor.pass(0.5).game().now() - before;
    assert!((500_000..600_000).contains(&passed.0), "{passed:?}");
}

#[test]
fn a_paused_preview_asks_for_no_repaint() {
    let mut editor = paused(&Folder::tiny());
    editor.step_until(someone_eats).tap("Foods").click("Buy Noodles");
    editor.harness.remove_cursor();
    editor.pass(10.0).rest();
    assert!(
        !editor.harness.ctx.has_requested_repaint(),
        "{:?}",
        editor.harness.ctx.repaint_causes()
    );
    assert!(editor.key(Key::F5).rest().harness.ctx.has_requested_repaint());
}

#[test]
fn stepping_goes_from_event_to_event_and_back() {
    let mut editor = paused(&Folder::tiny());
    let seated = editor.step_until(someone_eats).game().clone();
    assert_eq!(editor.click("Step forward").game().now(), seated.now() + Millis(5000));
    assert_eq!(editor.click("Step back").game().hash(), seated.hash());
}

#[test]
fn the_seed_decides_the_game() {
    let mut editor = paused(&Folder::tiny());
    let first = editor.game().hash();
    assert_ne!(editor.fill("Seed", "7").key(Key::Enter).game().hash(), first);
    assert_eq!(editor.fill("Seed", "1").key(Key::Enter).game().hash(), first);
}

fn scrub_to_start(editor: &mut TestEditor) -> &mut TestEditor {
    let bar = editor.find("Timeline").rect();
    editor.drag(&[bar.center(), bar.left_center() - vec2(20.0, 0.0)])
}

#[test]
fn scrubbing_back_replays_what_was_done_until_something_else_is() {
    let mut editor = paused(&Folder::tiny());
    let late = |game: &bistro_runtime::game::Game| game.now() >= Millis(900_000);
    editor.step_until(someone_eats).command("Give gold");
    let played = editor.step_until(late).game().hash();

    assert_eq!(scrub_to_start(&mut editor).game().now(), Millis::ZERO);
    assert_eq!(editor.game().gold(), 400);
    assert_eq!(editor.step_until(late).game().hash(), played);

    scrub_to_start(&mut editor).click("Invite").step_until(late);
    assert_eq!((editor.game().gold(), editor.game().counts().invited), (400, 1));
}

#[test]
fn a_clicked_customer_tells_what_they_are_doing_and_is_followed_through_doors() {
    let folder = Folder::tiny();
    let mut editor = paused(folder.write("scenarios/busy.toml", "furniture = [3]\n"));
    editor.click("Scholar #1").assert_shows("Walking to Plain table");
    editor.assert_shows("walk to mid:4,1");
    editor.step_until(someone_eats).assert_shows("Eating 番茄炒蛋 at Plain table");
    editor.step_until(|game| {
        game.customers().next().is_some_and(|first| first.at.room != game.content().entrance().room)
    });
    editor.assert_shows("Looking at Vase");
    editor.assert_shows("Room: Beach");
}

#[test]
fn cheats_give_gold_everything_and_tomorrow() {
    let mut editor = paused(&Folder::tiny());
    let today = editor.game().date().unwrap();
    for cheat in ["Give gold", "Give 100 diamonds", "Own everything", "Next day"] {
        editor.click("Shortcuts for testing").click(cheat);
    }
    assert_eq!((editor.game().gold(), editor.game().diamonds()), (10_400, 100));
    assert!(editor.game().owns(Item::Furniture(FurnitureId(2))));
    assert_eq!(editor.game().date().unwrap().0, today.0 + 1);
}

#[test]
fn a_simulated_player_takes_over_and_hands_back() {
    let mut editor = paused(&Folder::tiny());
    editor
        .click("Who plays")
        .click("active")
        .step_until(|game| game.owns(Item::Furniture(FurnitureId(2))));
    editor.click("Who plays").click("You").step_until(|game| game.flights().is_empty());
    let (gold, served) = (editor.game().gold(), editor.game().counts().served);
    assert_eq!(editor.step_until(|game| game.counts().served > served + 3).game().gold(), gold);
}

#[test]
fn a_line_of_the_log_goes_back_to_its_moment() {
    let mut editor = paused(&Folder::tiny());
    let ordered = editor.step_until(someone_eats).game().now();
    editor.step_until(|game| game.counts().served == 1).tap("Event log").assert_shows("#1 pays 20");
    assert_eq!(editor.click("#1 orders 番茄炒蛋").game().now(), ordered);
    assert!(!editor.shows("#1 pays 20"));
}

#[test]
fn the_log_names_rows_in_the_reader_s_language() {
    let folder = Folder::tiny();
    folder.replace("bistro.toml", "format = 1", "format = 2\nlanguages = ['en', 'zh-CN']");
    folder.replace("tables/skins.csv", "id,name,", "id,name,name@zh-CN,");
    let mut editor = paused(folder.replace("tables/skins.csv", "Scholar,", "Scholar,书生,"));
    editor.preview(PreviewCommand::Log).step_until(someone_eats).assert_shows("Scholar");
    editor.command("Simplified Chinese").assert_shows("#1 到店：书生");
}

#[test]
fn a_moment_saved_as_a_scenario_can_be_started_from_and_undone() {
    let mut editor = paused(&Folder::tiny());
    editor.command("Give gold").preview(PreviewCommand::SaveScenario).rest();
    editor.fill("Scenario name", "../rich").assert_shows("cannot be the name of a file");
    editor.fill("Scenario name", "rich").key(Key::Enter);
    assert_eq!(editor.history(), ["Save scenario rich"]);
    editor.preview(PreviewCommand::Restart).assert_shows("Gold: 400");
    editor.click("Start from").click("rich").assert_shows("Gold: 10,400");
    assert_eq!(editor.ctrl(Key::Z).sources().scenarios().count(), 0);
}

#[test]
fn a_saved_recording_verifies_and_opens_at_its_start() {
    let mut editor = paused(&Folder::tiny());
    editor.click("Who plays").click("active").step_until(|game| game.counts().served == 5);
    let played = editor.game().clone();
    editor.preview(PreviewCommand::SaveRecording).rest().click("Save");
    let recording = Recording::from_json(&editor.folder.bytes("recordings/preview.json")).unwrap();
    let (verdict, replayed) = recording.verify(played.content().clone());
    assert_eq!((verdict, replayed.hash()), (Verdict::Same, played.hash()));

    editor.preview(PreviewCommand::OpenRecording).rest().click("Open");
    assert_eq!(editor.game().counts().served, 0);
    assert_eq!(editor.step_until(|game| game.now() >= played.now()).game().hash(), played.hash());
}

#[test]
fn a_file_that_is_no_recording_is_refused_in_the_dialog() {
    let mut editor = paused(&Folder::tiny());
    editor
        .preview(PreviewCommand::OpenRecording)
        .rest()
        .fill("Recording file", "doors.json")
        .click("Open");
    editor.assert_shows("this file is damaged, or is not the right kind");
}

#[test]
fn coming_back_after_two_hours_pays_and_is_logged() {
    let folder = Folder::tiny();
    folder.replace("bistro.toml", "format = 1", "format = 2");
    let mut editor = paused(folder.append("tables/settings.csv", "offline_rate,0.5\n"));
    editor.click("Shortcuts for testing").click("Come back after 2 hours");
    assert_eq!(editor.game().gold(), 400 + 4800);
    editor.preview(PreviewCommand::Log).rest().assert_shows("Back after 2h: 4,800 gold");
}

#[test]
fn a_click_counts_though_a_slow_frame_comes_between_its_press_and_release() {
    let mut editor = paused(&Folder::tiny());
    let at = editor.find("Start from").rect().center();
    editor.move_to(at).hold(at, true).pass(1.5).hold(at, false).pass(0.1);
    editor.find("New game");
}

#[test]
fn a_jump_in_time_is_made_behind_the_frames_and_what_is_done_meanwhile_follows_it() {
    let mut editor = paused(&Folder::tiny());
    let seated = editor.step_until(someone_eats).game().clone();
    editor.preview(PreviewCommand::Step);
    let later = editor.game().now();
    let meanwhile = editor.with_context(|panels, cx| {
        for command in [PreviewCommand::StepBack, PreviewCommand::Cheat(1)] {
            bistro_editor::panel::Panel::run(&mut panels.preview, command, cx);
        }
        panels.preview.game::<bistro_runtime::game::Game>().unwrap().now()
    });
    assert_eq!(
        (meanwhile, editor.game().now(), editor.game().diamonds()),
        (later, seated.now(), 100)
    );
}

#[test]
fn notices_leave_the_timeline_clear() {
    let mut editor = paused(&Folder::tiny());
    editor.with_context(|_, cx| cx.notify("Hello".into()));
    editor.rest();
    assert!(editor.find("Dismiss").rect().bottom() < editor.find("Timeline").rect().top() - 8.0);
}
