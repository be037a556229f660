//! The form for goals, and missed goals under Problems.

use bistro_base::tr;
use bistro_base::words::Language;
use bistro_editor::shell::Tab;
use egui::Key;

use super::{SLOWER_OAK, balance};
use crate::harness::{Folder, TestEditor};
use crate::preview::paused;

const COMMENTED: &str = r#"
# Pacing.
[[goals]]
name = "Oak comes" # the second table
reach = { furniture_id = 2 }
within = "1800s"   # half an hour
runs = 5

# What may change.
[[tune.prices]]
table = "furniture"
"#;

impl TestEditor {
    fn config(&self) -> &str {
        self.sources().config_text().unwrap()
    }

    fn is_missed(&self) -> bool {
        self.workspace().problems().any(|problem| problem.code() == "goal-missed")
    }

    /// Lets the edits settle, and waits for the verdicts.
    fn rest_until_judged(&mut self) -> &mut Self {
        self.pass(3.0).wait_until(|editor| !editor.panels().balance.is_judging()).wait_idle()
    }
}

#[test]
fn a_goal_is_added_in_a_form_as_one_step() {
    let mut editor = balance(Folder::tiny().append("bistro.toml", COMMENTED));
    let before = editor.config().to_owned();
    editor.click("Add a goal…").click("What they reach").click("Serve this many meals");
    editor.fill("Number or id", "3").fill("Within", "20 min").fill("Runs that decide it", "4");
    editor.assert_shows("90% of active players serve 3 meals within 20m");
    editor.click("Add the goal").assert_shows("2 of 2 met");
    let added = "[[goals]]\nreach = { served = 3 }\nwithin = \"20m\"\nruns = 4\n\n# What may";
    assert_eq!(editor.config(), before.replace("# What may", added));
    assert_eq!(editor.history(), ["Add a goal"]);
    assert_eq!(editor.ctrl(Key::Z).config(), before);
}

#[test]
fn goals_follow_the_language_and_the_form_changes_only_the_name_that_it_shows() {
    let goals = COMMENTED.replace("\nreach", "\n\"name@zh-CN\" = \"橡木桌\"\nreach")
        + "\n[[goals]]\nreach = { served = 3 }\nwithin = \"20m\"\nruns = 2\n";
    let mut editor = balance(Folder::tiny().append("bistro.toml", &goals));
    editor.assert_shows("serve 3 meals");
    editor.command("Simplified Chinese").wait_idle();
    assert!(!editor.shows("serve 3 meals") && !editor.shows("Oak comes"));
    let before = editor.config().to_owned();
    editor
        .click("橡木桌")
        .fill(&tr!("balance-goal-form.name"), "第二张桌")
        .click(&tr!("shell-apply"));
    assert_eq!(editor.config(), before.replace("橡木桌", "第二张桌"));
}

#[test]
fn a_row_that_a_goal_asks_for_is_picked_by_its_name() {
    let mut editor = balance(&Folder::tiny());
    editor.click("Add a goal…").click("What they reach").click("Own the dish with this id");
    editor.click("Number or id").click("Noodles (2)").fill("Runs that decide it", "2");
    assert_eq!(editor.click("Add the goal").snapshot().config.goals[0].reach["food_id"], 2);
}

#[test]
fn changing_or_deleting_a_goal_keeps_comments_and_the_other_keys_as_typed() {
    let mut editor = balance(Folder::tiny().append("bistro.toml", COMMENTED));
    let before = editor.config().to_owned();
    editor
        .click("Oak comes")
        .fill("Name of the goal", "Oak \"soon\"")
        .fill("At least (% of runs)", "80%");
    let changed = before.replace("\"Oak comes\"", "'Oak \"soon\"'");
    assert_eq!(editor.click("Apply").config(), changed.replace("= 5\n", "= 5\npercent = 80\n"));

    editor.click("Oak \"soon\"").click("Delete the goal").assert_shows("None yet");
    assert!(
        editor.config().contains("# Pacing.\n\n# What may change.\n[[tune"),
        "{}",
        editor.config()
    );
    assert_eq!(editor.history(), ["Change a goal", "Delete a goal"]);
}

#[test]
fn goals_written_on_one_line_are_edited_there() {
    let inline = "goals = [{ name = 'Two', reach = { served = 2 }, within = '5m', runs = 2 }]\n";
    let mut editor = balance(Folder::tiny().append("bistro.toml", inline));
    editor.click("Two").fill("Number or id", "4").click("Apply");
    editor.click("Add a goal…").fill("Runs that decide it", "2").click("Add the goal");
    assert_eq!(editor.snapshot().config.goals[0].reach["served"], 4);
    editor.click("Two").click("Delete the goal");
    assert_eq!(editor.snapshot().config.goals.len(), 1);
}

#[test]
fn a_mistake_is_shown_in_the_form_and_cannot_be_added() {
    let mut editor = balance(&Folder::tiny());
    editor.click("Add a goal…");
    for (field, wrong, right, words) in [
        ("Within", "soon", "10m", "Within: "),
        ("Not before", "1h", "1m", "`not_before` is later than `within`"),
        ("Number or id", "-2", "1", "“-2” is not a value"),
        ("Number or id", "99", "1", "the game has only 1"),
        ("At least (% of runs)", "150", "50", "at most 100"),
        ("Runs that decide it", "0", "2", "`runs` must be from 1"),
    ] {
        editor.fill(field, wrong).click("Add the goal").assert_shows(words);
        assert!(editor.history().is_empty());
        assert!(!editor.fill(field, right).shows(words));
    }
    assert_eq!(editor.click("Add the goal").history(), ["Add a goal"]);
}

#[test]
fn the_form_does_not_write_over_a_goal_that_changed_meanwhile() {
    let mut editor = balance(Folder::tiny().append("bistro.toml", COMMENTED));
    editor.click("Oak comes").fill("Within", "1h").retype("bistro.toml", "Oak comes", "Theirs");
    editor.click("Apply").assert_shows("has been changed in bistro.toml");
    assert!(editor.config().contains("1800s"));
}

#[test]
fn a_match_s_goal_needs_no_time_and_names_each_side() {
    let mut editor = crate::tanks::yard().open();
    editor.command("Add a goal…").click("Player for the side “enemies”").click("expert");
    editor.fill("Runs that decide it", "2").click("Add the goal");
    let added = "[[goals]]\nplayer = [\"average\", \"expert\"]\nreach = \"win\"\nruns = 2\n";
    assert!(editor.config().ends_with(added), "{}", editor.config());
}

#[test]
fn all_that_a_goal_may_ask_for_has_words_in_both_languages() {
    for folder in [Folder::tiny(), crate::tanks::yard()] {
        let game = folder.open().snapshot().playable.clone().unwrap();
        let [chinese, english] = [Language::Chinese, Language::English].map(|language| {
            language.make_current();
            game.reach_choices()
        });
        assert!(english.len() >= 3);
        assert!(chinese.iter().all(|choice| !choice.label.is_ascii()), "{chinese:?}");
    }
}

#[test]
fn a_missed_goal_is_a_problem_while_the_panel_is_hidden_and_a_click_opens_it() {
    let mut editor = paused(Folder::tiny().append("bistro.toml", SLOWER_OAK));
    assert!(!editor.is_missed() && editor.rest_until_judged().is_missed());
    let problem = editor.workspace().problems().last().unwrap().message();
    editor.click(&problem).fill("Not before", "1s").click("Apply");
    assert!(!editor.rest_until_judged().is_missed());
    assert!(editor.ctrl(Key::Z).rest_until_judged().is_missed());
    assert!(editor.panels().balance.study().is_none(), "only the goals were played");
}

#[test]
fn nothing_waits_for_the_goals_and_an_edit_stops_them() {
    let endless = "[[goals]]\nreach = { served = 999999999 }\nwithin = '900d'\nruns = 9000\n";
    let mut editor = paused(Folder::tiny().append("bistro.toml", endless));
    editor.pass(3.0).assert_shows("Judging the goals…");
    editor.ctrl(Key::E);
    assert!(
        editor.folder.path("build/manifest.json").exists() && editor.panels().balance.is_judging()
    );
    assert!(!editor.retype("tables/foods.csv", "101", "102").panels().balance.is_judging());
    assert!(editor.pass(3.0).ctrl(Key::S).folder.read("tables/foods.csv").contains("102"));
    assert!(editor.show(Tab::Problems).panels().balance.is_judging());
}
