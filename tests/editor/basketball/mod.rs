//! Basketball in the editor: its behaviour tree, and its plot of wins by level.

use bistro_basketball::{Game, Side};
use bistro_editor::shell::Tab;
use bistro_engine::Simulation;
use bistro_pipeline::write_back::Tree;
use egui::{Key, Modifiers, vec2};

use crate::folder::fixture;
use crate::harness::{Folder, TestEditor};

const TREE: &str = include_str!("../../cases/gym/tables/tree.csv");
const AT_FIRST: &str = "selector(sequence(has_ball run) chase guard)";

fn gym(tree: &str) -> Folder {
    let folder = Folder::copy_of(&fixture("cases/gym"));
    folder.write("tables/tree.csv", tree);
    folder
}

fn opened(tree: &str) -> TestEditor {
    let mut editor = gym(tree).open();
    editor.show(Tab::Behaviour);
    editor
}

impl TestEditor {
    /// The behaviours, with those under a node in brackets after it.
    fn outline(&self) -> String {
        fn under(tree: &Tree, parent: Option<usize>) -> String {
            let words =
                tree.children(parent).map(|node| match under(tree, tree.index_of(node.id)) {
                    none if none.is_empty() => node.row.get("behaviour").to_string(),
                    children => format!("{}({children})", node.row.get("behaviour")),
                });
            Vec::from_iter(words).join(" ")
        }
        under(&Tree::of(self.snapshot().tables.get("tree").unwrap()), None)
    }

    /// Drops a node so many points below the middle of another.
    fn drop_node(&mut self, node: &str, on: &str, below: f32) -> &mut Self {
        let [from, to] = [node, on].map(|label| self.find(label).rect().center());
        self.drag(&[from, from + vec2(30.0, 0.0), to + vec2(0.0, below), to + vec2(1.0, below)])
    }
}

#[test]
fn adding_moving_reordering_changing_and_deleting_a_node_are_one_step_each() {
    let mut editor = opened(TREE);
    assert_eq!(editor.outline(), AT_FIRST);
    editor.click("Node 3: Has the ball").click("Add a node").click("Dunk");
    assert_eq!(editor.outline(), "selector(sequence(has_ball dunk run) chase guard)");
    editor.keys(Modifiers::ALT, Key::ArrowDown);
    assert_eq!(editor.outline(), "selector(sequence(has_ball run dunk) chase guard)");
    editor.click("Move the node out of its branch");
    assert_eq!(editor.outline(), "selector(sequence(has_ball run) dunk chase guard)");
    editor.click("What the node does").click("Block within");
    editor
        .fill("Value of the node", "2.5")
        .key(Key::Enter)
        .assert_shows("Node 7: Block within 2.5 m");
    editor.click("Node 2: Attack").key(Key::Delete);
    assert_eq!(editor.outline(), "selector(block chase guard)");
    let steps =
        ["Add", "Move", "Move", "Change", "Change", "Delete"].map(|it| format!("{it} a node"));
    assert_eq!(editor.history(), steps);
    steps.iter().for_each(|_| _ = editor.ctrl(Key::Z));
    assert_eq!(editor.outline(), AT_FIRST);
    assert!(!editor.workspace().is_unsaved());
}

#[test]
fn a_node_is_dragged_into_a_branch_or_beside_a_node_but_never_under_itself() {
    let mut editor = opened(TREE);
    editor.drop_node("Node 2: Attack", "Node 4: Run in to 2 m", 8.0);
    assert!(editor.history().is_empty());
    editor.drop_node("Node 6: Guard at 0.9 m", "Node 2: Attack", 0.0);
    assert_eq!(editor.outline(), "selector(sequence(has_ball run guard) chase)");
    editor.drop_node("Node 5: Chase the ball", "Node 3: Has the ball", -8.0);
    assert_eq!(editor.outline(), "selector(sequence(chase has_ball run guard))");
    assert_eq!(editor.history().len(), 2);
}

#[test]
fn a_loop_is_shown_and_is_mended_by_dragging_a_node_out_of_it() {
    let mut editor = opened(&TREE.replace("2,1,1,sequence", "2,2,1,sequence"));
    assert!(editor.problem_codes().contains(&"tree-loop"));
    editor.drop_node("Node 2: Attack", "Node 5: Chase the ball", -8.0);
    assert_eq!(editor.outline(), AT_FIRST);
    assert!(!editor.problem_codes().contains(&"tree-loop"));
}

#[test]
fn the_live_branch_is_lit_and_follows_an_edit_in_the_same_game() {
    let mut editor = opened(TREE);
    editor.show(Tab::Preview).click("Watch").pass(0.1);
    let has_ball = |editor: &TestEditor| editor.shows("Attack › Run in to 2 m");
    (0..40).find(|_| has_ball(editor.pass(0.2))).expect("somebody gets the ball");
    editor.command("Pause");
    let game: &Game = editor.panels().preview.game().unwrap();
    let is_running = |side: &Side| game.thinking(*side).unwrap().acting.unwrap().0 == 4;
    let (side, now) = (Side::BOTH.into_iter().find(is_running).unwrap(), game.now());
    let who = format!("{side:?}, level 50");
    editor.assert_shows(&format!("Node 2: Attack ({who})"));
    assert!(!editor.shows("Node 3: Has the ball ("));
    editor
        .click(&format!("Node 4: Run in to 2 m ({who})"))
        .click("What the node does")
        .click("Drive");
    editor.show(Tab::Preview).key(Key::Period).assert_shows(&format!("{who}   Attack › Drive"));
    assert!(editor.panels().preview.game::<Game>().unwrap().now() > now);
}

#[test]
fn only_a_game_with_a_tree_has_the_panel_s_tab() {
    assert!(gym(TREE).open().shows("Behaviour"));
    assert!(!TestEditor::tiny().shows("Behaviour"));
}

#[test]
fn the_balance_panel_plots_wins_by_level() {
    let mut editor = gym(&TREE.replace("4,2,2,run,2", "4,2,2,shoot,")).open();
    editor.show(Tab::Balance).click("By level").assert_shows("How often each level beats level:50");
    let by_level =
        editor.panels().balance.study().unwrap().summary.sections.by_level.as_ref().unwrap();
    let wins = Vec::from_iter(by_level.levels.iter().map(|it| (it.level, it.wins > 0.1)));
    assert_eq!(wins, [(1, false), (50, true)]);
}
