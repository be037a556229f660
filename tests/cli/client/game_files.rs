//! When `--typescript` writes the game's rules and the component, and when it does not.

use crate::harness::{Folder, Run};

const GAME: [&str; 2] = ["game.ts", "rules.wasm"];
const COMPONENT: [&str; 3] = ["BistroAtlases.ts", "BistroFiles.ts", "BistroGame.ts"];

fn build(folder: &Folder, more: &[&str]) -> Run {
    folder.run(&[&["build", "--fast", "--typescript", "ts"], more].concat()).succeeds()
}

/// All but the two that every project gets.
fn written(folder: &Folder) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path("ts")).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| name != "content.ts" && name != "updater.ts");
    names.sort();
    names
}

#[test]
fn a_game_gets_its_rules_and_on_request_a_component_that_stays_current() {
    let folder = Folder::tiny();
    assert!(!build(&folder, &[]).stderr.contains("left out"));
    assert_eq!(written(&folder), GAME);
    build(&folder, &["--cocos"]);
    assert_eq!(written(&folder), [&COMPONENT[..], &GAME].concat());

    let component = folder.read("ts/BistroGame.ts");
    build(folder.append("ts/BistroGame.ts", "// from an earlier version\n"), &[]);
    assert_eq!(folder.read("ts/BistroGame.ts"), component);
    folder.run(&["build", "--cocos"]).exits(2).says("--typescript");
}

#[test]
fn a_profile_that_reshapes_the_bundle_is_named_and_leaves_no_stale_rules() {
    let folder = Folder::tiny();
    build(&folder, &["--cocos"]);
    folder.append("bistro.toml", "[export.doors]\nfile = \"door.json\"\nrow = { id = \"{id}\" }\n");
    build(&folder, &[]);
    assert_eq!(written(&folder).len(), 5);

    folder.append("bistro.toml", "[export]\ncase = \"camel\"\n").write("ts/main.ts", "// ours\n");
    build(&folder, &[]).says("game.ts and rules.wasm are left out: [export]");
    assert_eq!(written(&folder), ["main.ts"]);
}

#[test]
fn a_project_with_no_game_gets_no_rules_and_is_told_so_only_if_it_asks_for_the_component() {
    let folder = Folder::tiny();
    build(&folder, &[]);
    folder.replace("bistro.toml", "game = ", "# game = ");
    assert!(!build(&folder, &[]).stderr.contains("left out"));
    build(&folder, &["--cocos"]).says("names no `game`");
    assert_eq!(written(&folder), [""; 0]);
}

#[test]
fn a_studio_s_own_game_ts_is_neither_replaced_nor_removed() {
    let (folder, own) = (Folder::tiny(), "export const ours = 1;\n");
    build(folder.write("ts/game.ts", own), &[]).says("Bistro did not write").says("game.ts");
    build(folder.append("bistro.toml", "[export]\ncase = \"camel\"\n"), &[]);
    assert_eq!((written(&folder), folder.read("ts/game.ts")), (vec!["game.ts".into()], own.into()));
}

#[test]
fn generated_code_never_replaces_a_file_that_the_studio_wrote() {
    for (flag, file) in [("--typescript", "code/updater.ts"), ("--csharp", "code/Content.cs")] {
        let (folder, args) = (Folder::tiny(), ["build", "--fast", flag, "code"]);
        folder.write(file, "// ours").run(&args).exits(2).says("did not write this file");
        assert_eq!(Vec::from_iter(folder.files_in("code").into_values()), [b"// ours"]);
        folder.remove(file).run(&args).succeeds();
        folder.append(file, "// outdated").run(&args).succeeds();
        assert!(!folder.read(file).contains("// outdated"));
    }
}
