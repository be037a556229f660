//! Menus, keys, the palette and the shortcuts page.

use bistro_editor::shell::{Entry, Tab};
use egui::{Event, Key, Modifiers};

use super::{build_wall, has_wall};
use crate::harness::TestEditor;

#[test]
fn every_control_of_every_panel_has_a_name() {
    let mut editor = TestEditor::tiny();
    for tab in Tab::ALL {
        let mut unnamed = editor.show(tab).harness.unnamed_widgets();
        // The dock draws its own splitters.
        unnamed.retain(|widget| !widget.starts_with("Splitter"));
        assert!(unnamed.is_empty(), "{tab:?}: {unnamed:#?}");
    }
}

#[test]
fn no_two_commands_answer_to_the_same_keys() {
    let all = TestEditor::tiny().harness.state_mut().entries();
    assert!(all.iter().any(|entry| entry.spec.label == "Onion skin"), "the panels' are among them");
    for (index, Entry { menu, spec, .. }) in all.iter().enumerate() {
        for other in &all[..index] {
            let meet = *menu == other.menu || spec.global || other.spec.global;
            let shared = spec.shortcuts.iter().any(|keys| other.spec.shortcuts.contains(keys));
            assert!(!(meet && shared), "{} clashes with {}", spec.label, other.spec.label);
        }
    }
}

#[test]
fn the_palette_moves_with_the_arrows_and_leaves_out_what_cannot_run() {
    let mut editor = TestEditor::tiny();
    editor.ctrl(Key::K).type_text("redo").assert_shows("Nothing matches.");
    editor.key(Key::Escape).ctrl(Key::K).type_text("view show").key(Key::ArrowDown).key(Key::Enter);
    assert_eq!(editor.harness.state().focused(), Tab::Tables);
    assert_eq!(editor.command("go to left1").harness.state().focused(), Tab::Map);
}

#[test]
fn the_edit_menu_names_the_step_that_it_undoes() {
    let mut editor = TestEditor::tiny();
    assert!(!has_wall(editor.edit(build_wall).click("Edit").click("Undo: Test edit")));
    assert!(has_wall(editor.keys(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)));
}

#[test]
fn keys_do_not_reach_the_project_from_a_text_field_or_a_dialog() {
    let mut editor = TestEditor::tiny();
    editor.edit(build_wall).show(Tab::Art).click("Find a sprite").ctrl(Key::Z);
    editor.key(Key::F1).ctrl(Key::Z);
    assert!(has_wall(&editor));
    assert!(!has_wall(editor.key(Key::Escape).ctrl(Key::Z)));
}

#[test]
fn the_shortcuts_page_has_the_keys_of_the_shell_and_of_the_panels() {
    let mut editor = TestEditor::tiny();
    editor.key(Key::F1);
    ["Ctrl+S", "Onion skin", "Shift+F8"].into_iter().for_each(|words| editor.assert_shows(words));
}

#[test]
fn with_the_game_paused_an_idle_editor_does_not_repaint() {
    let mut editor = TestEditor::tiny();
    editor.command("Pause").send([Event::PointerGone]);
    for tab in Tab::ALL {
        editor.show(tab).send([Event::PointerGone]).pass(20.0).pass(20.0).harness.run_steps(3);
        let output = &editor.harness.output().viewport_output[&egui::ViewportId::ROOT];
        assert_eq!(
            output.repaint_delay,
            std::time::Duration::MAX,
            "{tab:?}: {:?}",
            editor.harness.ctx.repaint_causes()
        );
    }
}

#[test]
fn a_key_in_the_same_frame_as_a_click_goes_to_the_panel_that_was_clicked() {
    let mut editor = TestEditor::tiny();
    let pos = editor.show(Tab::History).find("No edits yet").rect().center();
    let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
    editor.show(Tab::Map).move_to(pos).send([
        Event::PointerButton { pos, button, pressed: true, modifiers },
        Event::PointerButton { pos, button, pressed: false, modifiers },
        Event::Key { key: Key::N, physical_key: None, pressed: true, repeat: false, modifiers },
    ]);
    assert!(!editor.wait_idle().shows("New room"));
    editor.show(Tab::Map).key(Key::N).assert_shows("New room");
}
