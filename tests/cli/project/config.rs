use serde_json::json;

use crate::harness::Folder;

const CONFIG: &str = "bistro.toml";

#[test]
fn a_newer_format_is_refused_by_name_and_left_alone() {
    let folder = Folder::tiny();
    folder
        .replace(CONFIG, "format = 1", "format = 3")
        .write("rooms/mid.json", "a later kind of room");
    let before = folder.read(CONFIG);
    folder.run(&["build"]).exits(1).says("format 3").says(CONFIG);
    assert_eq!(folder.diagnostics().len(), 1);
    assert_eq!(folder.read(CONFIG), before);
    assert!(!folder.path("build").exists());
}

#[test]
fn an_unknown_key_is_a_warning_with_a_suggestion() {
    let found = Folder::tiny().append(CONFIG, "verison = 3\n").diagnostic("unknown-config-key");
    assert_eq!((&found["severity"], &found["line"]), (&json!("warning"), &json!(4)));
    assert_eq!(found["help"], "did you mean `version`?");
}

#[test]
fn each_wrong_section_is_reported_at_its_line() {
    let folder = Folder::tiny();
    folder.append(CONFIG, "version = \"three\"\n\n[export]\ncase = \"camal\"\n");
    let found: Vec<_> =
        folder.diagnostics().into_iter().filter(|it| it["code"] == "bad-config").collect();
    assert_eq!([&found[0]["line"], &found[1]["line"]], [4, 7]);
    assert_eq!(found[1]["help"], "did you mean `camel`?");
}

#[test]
fn punctuation_from_a_chinese_keyboard_is_named() {
    let found = Folder::tiny().replace(CONFIG, "\"Tiny\"", "“Tiny”").diagnostic("bad-config");
    assert_eq!(found["line"], 2);
    assert!(found["message"].as_str().unwrap().contains("U+201C"), "{found}");
}

#[test]
fn it_reads_as_notepad_saves_it() {
    // The folder's name is in the bundle only if its characters were read as they were typed.
    let text = "format = 1\r\nname = \"小店\"\r\n[export]\r\nfolder = \"小店\"\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let gbk = encoding_rs::GBK.encode(text).0.into_owned();
    let marked = format!("\u{feff}{text}").into_bytes();
    for bytes in [text.into(), marked, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), gbk] {
        let folder = Folder::empty();
        folder.write(CONFIG, bytes).write("tables/a.csv", "id\n1\n").run(&["build"]).succeeds();
        assert_eq!(folder.json("build/小店/a.json"), json!([{"id": 1}]));
    }
}

#[test]
fn a_warning_can_be_raised_or_lowered() {
    let folder = Folder::tiny();
    folder.append(CONFIG, "[checks]\nunordered-dish = \"error\"\n").run(&["build"]).exits(1);
    folder.replace(CONFIG, "\"error\"", "\"allow\"").run(&["check", "--deny-warnings"]).succeeds();
    folder.replace(CONFIG, "unordered-dish", "unorderd-dish");
    assert_eq!(folder.diagnostic("unknown-code")["help"], "did you mean `unordered-dish`?");
}

#[test]
fn an_error_cannot_be_lowered() {
    let folder = Folder::tiny();
    folder.append(CONFIG, "[checks]\nnegative-price = \"allow\"\n").replace(
        "tables/foods.csv",
        "101",
        "-1",
    );
    folder.run(&["check"]).exits(1).says("negative-price");
}

#[test]
fn a_format_that_is_no_whole_number_is_named_at_its_line() {
    for found in ["\"1\"", "1.0", "0", "-1", "true", "[1]"] {
        let folder = Folder::empty();
        folder.write("bistro.toml", format!("name = \"Cafe\"\nformat = {found}\n"));
        let run = folder.run(&["check"]).says("bistro.toml:2");
        run.says(&format!("must be a whole number from 1, not `{found}`"));
    }
}
