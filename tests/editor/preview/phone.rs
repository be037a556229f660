//! Play on a phone.

use bistro_base::disk::Blob;
use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};
use serde_json::json;

use crate::harness::{Folder, TestEditor};
use crate::visitor::Visitor;

fn address(editor: &TestEditor) -> String {
    editor.harness.get_by_label_contains("http://").accesskit_node().value().unwrap()
}

fn replace_in_foods(editor: &mut TestEditor, old: &str, new: &str) {
    let text = editor.folder.read("tables/foods.csv").replace(old, new);
    editor.edit(|sources| sources.put_bytes("tables/foods.csv", Blob::new(text)));
}

#[test]
fn a_phone_follows_unsaved_edits_until_serving_is_stopped() {
    let mut editor = TestEditor::tiny();
    editor.click("Play on a phone").assert_shows("No page is connected");
    editor.assert_shows("QR code");
    let first_address = address(&editor);
    let visitor = Visitor::of(&first_address);
    assert!(visitor.prefix.len() > 32);
    let mut socket = visitor.socket();
    assert!(visitor.file(&socket.next_of("site"), "config/foods.json").contains("Noodles"));
    editor.wait_until(|editor| editor.shows("1 page is connected")).click("Close");

    replace_in_foods(&mut editor, "Noodles", "Ramen");
    assert!(visitor.file(&socket.next_of("site"), "config/foods.json").contains("Ramen"));
    assert!(editor.workspace().is_unsaved());

    replace_in_foods(&mut editor, "101", "cheap");
    assert!(socket.next_of("problems").to_string().contains("cheap"));
    editor.command("Play on a phone").assert_shows("phones keep the last good version");
    assert_eq!(address(&editor), first_address);
    editor.key(Key::Escape).ctrl(Key::Z);
    assert!(visitor.file(&socket.next_of("site"), "config/foods.json").contains("Ramen"));

    editor.click("Play on a phone").click("Stop");
    assert_eq!(socket.next(), None);
    editor.click("Play on a phone");
    assert_ne!(Visitor::of(&address(&editor)).prefix, visitor.prefix);
}

#[test]
fn phones_play_a_match_and_the_dialog_says_where_a_difference_is_kept() {
    let mut editor = Folder::sample("tanks").open();
    let visitor = Visitor::of(&address(editor.click("Play on a phone")));
    let id = visitor.socket_at("match/").next_of("match");
    let folder = format!("match/{}", id.as_str().unwrap());
    let mut phones = [(); 2].map(|()| visitor.socket_at(&format!("{folder}/live")));
    for (seat, phone) in phones.iter_mut().enumerate() {
        phone.say(json!({ "join": { "from": 0 } }));
        phone.next_of("welcome");
        if seat == 0 {
            phone.say(json!("start"));
        }
        while phone.next_of("state")["starts_in"].is_null() {}
        phone.say(json!({ "hash": { "second": 0, "hash": seat.to_string(), "is_last": false } }));
    }
    for phone in &mut phones {
        while phone.next_of("state")["difference"].is_null() {}
        phone.say(json!({ "recording": { "at": 0, "text": "{\"format\":1}", "is_last": true } }));
    }
    editor.wait_until(|editor| editor.shows("bistro replay .bistro/matches/"));
    editor.assert_shows("2 pages are connected");
}

#[test]
fn two_editors_serve_at_once_and_closing_one_ends_its_serving() {
    let mut editors = [TestEditor::tiny(), TestEditor::tiny()];
    let [one, other] =
        editors.each_mut().map(|it| Visitor::of(&address(it.click("Play on a phone"))));
    assert_ne!(one.port, other.port);
    let mut socket = one.socket();
    socket.next_of("site");
    drop(editors);
    assert_eq!(socket.next(), None);
}
