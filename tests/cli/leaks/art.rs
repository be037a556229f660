//! Art and assets that only switched-off or server-only content names.

use super::{assert_left_out, project, shipped};
use crate::atlas::pictures::{png, solid};
use crate::harness::Folder;

const OFF: &str = "[tags]\nfestival = false";

fn draw<'a>(folder: &'a Folder, sprites: &[&str]) -> &'a Folder {
    for sprite in sprites {
        let seed = sprite.bytes().fold(0, u8::wrapping_add);
        folder.write(&format!("art/{sprite}.png"), png(&solid([8, 8], seed)));
    }
    folder
}

fn frames(folder: &Folder, atlas: &str) -> Vec<String> {
    let page = folder.json(&format!("out/bundle/atlas/{atlas}-0.json"));
    page["frames"].as_object().unwrap().keys().map(|key| key.replace(".png", "")).collect()
}

#[test]
fn what_only_hidden_cells_name_is_left_out() {
    let server = "[tables.t.columns]\nicon.server_only = true\nbgm.server_only = true";
    for (config, csv) in [
        (OFF, "id,icon,bgm,tags\nint,sprite,asset,string[]\n2,f/SECRET,m/SECRET.mp3,festival\n"),
        (
            OFF,
            "id,icon,bgm,tags\nint,sprite[],asset[],string\n2,f/SECRET||,M\\secret.mp3,festival\n",
        ),
        (OFF, "id,icon,bgm,tags\n2,f/SECRET.png,m/SECRET,festival\n"),
        (
            OFF,
            "id,all,tags\nint,json,string\n2,\"{\"\"a\"\":[\"\"f/SECRET\"\",\"\"assets/m/SECRET.mp3\"\"]}\",festival\n",
        ),
        (
            OFF,
            "id,a,b,tags\nint,sprite#default=f/SECRET,asset#default=m/SECRET.mp3,string\n2,,,festival\n",
        ),
        (
            &format!("{OFF}\n[tables.t]\nkey_value = true"),
            "key,value,tags\na,f/SECRET,festival\nb,m/SECRET.mp3,festival\n",
        ),
        (server, "id,icon,icon@low,bgm\nint,sprite,sprite,asset\n2,,f/SECRET,m/SECRET.mp3\n"),
        (
            "[tables.t]\nserver_only = true",
            "id,icon,bgm\nint,sprite,asset\n2,f/SECRET,m/SECRET.mp3\n",
        ),
    ] {
        let folder = project(config, csv);
        draw(&folder, &["f/SECRET", "f/PUBLIC"]).write("assets/m/SECRET.mp3", "x");
        assert_left_out(folder.write("assets/m/unnamed.mp3", "y"));
        assert!(folder.path("out/bundle/assets/m/unnamed.mp3").exists());
    }
}

#[test]
fn the_bundle_is_that_of_a_project_without_the_art_and_the_tag_brings_it_back() {
    let folder = project(OFF, "id,icon,tags\nint,sprite,string\n1,f/a,\n2,f/SECRET,festival\n");
    draw(&folder, &["f/a", "f/SECRET", "g/b"]);
    assert!(shipped(&folder, &["--with", "festival"]).contains("f/SECRET.png"));
    let without = shipped(&folder, &[]).len();
    let manifest = folder.read("out/bundle/manifest.json");
    assert_eq!(shipped(folder.remove("art/f/SECRET.png"), &[]).len(), without);
    assert_eq!(folder.read("out/bundle/manifest.json"), manifest);
}

#[test]
fn what_shipped_content_names_too_still_ships() {
    let csv = "id,icon,bgm,text,tags\nint,sprite,asset,string,string\n\
        1,f/a,a.mp3,<img src='f/b'/>,\n2,f/a,a.mp3,coin,festival\n3,f/b,,,festival\n";
    let folder = project(OFF, csv);
    shipped(draw(&folder, &["f/a", "f/b", "coin"]).write("assets/a.mp3", "x"), &[]);
    assert_eq!([frames(&folder, "f"), frames(&folder, "art")].concat(), ["f/a", "f/b", "coin"]);
    assert!(folder.path("out/bundle/assets/a.mp3").exists());
}

#[test]
fn an_animation_goes_whole_unless_a_frame_of_it_ships() {
    let csv = "id,icon,clip,tags\nint,sprite,string,string\n\
        1,f/dish1,f/run,\n2,f/dish2,f/fly,festival\n3,f/walk1,f/run2,festival\n";
    let folder = project(OFF, csv);
    let numbered = ["dish", "fly", "run", "walk"].map(|it| [1, 2, 3].map(|n| format!("f/{it}{n}")));
    shipped(draw(&folder, &numbered.iter().flatten().map(String::as_str).collect::<Vec<_>>()), &[]);
    assert_eq!(frames(&folder, "f"), ["f/dish1", "f/dish3", "f/run1", "f/run2", "f/run3"]);
}

#[test]
fn layers_and_composed_sprites_go_with_their_rows() {
    let rule =
        "[[art.compose]]\ntable = 't'\nname = 'p/{id}'\nlayers = ['parts/body', 'parts/{hat}']";
    let folder =
        project(&format!("{OFF}\n{rule}"), "id,hat,tags\nPUBLIC,cap,\nb,SECRET,festival\n");
    assert_left_out(draw(&folder, &["parts/body", "parts/cap", "parts/SECRET"]));
    assert_eq!(frames(&folder, "parts"), ["parts/body", "parts/cap"]);

    let folder = project(
        &format!("[tables.t]\nserver_only = true\n{rule}"),
        "id,hat\nSECRET,cap\nPUBLIC,cap\n",
    );
    folder.write("tables/u.csv", "id,icon\nint,sprite\n1,p/PUBLIC\n");
    assert_left_out(draw(&folder, &["parts/body", "parts/cap"]));
    assert_eq!(frames(&folder, "p"), ["p/PUBLIC"]);
}

#[test]
fn a_room_takes_its_background_its_own_terrains_and_its_music_with_it() {
    let terrain = |symbol, value, name| {
        format!("[[terrains]]\nsymbol = '{symbol}'\nvalue = {value}\nsprite = 'ground/{name}'\n")
    };
    let terrains = terrain('L', 2, "SECRET") + &terrain('W', 3, "PUBLIC") + &terrain('I', 4, "ice");
    let packages = "[packages.sub.fair]\nfiles = ['atlas/SECRET-*', 'assets/*.mp3']";
    let folder = project(&format!("{OFF}\n{terrains}{packages}"), "id\n1\n");
    let fair = r#"{"grid": [".LW"], "tags": ["festival"], "background": "SECRET/bg", "music": "SECRET.mp3"}"#;
    folder.write("rooms/fair.json", fair).write("rooms/hall.json", r#"{"grid": [".W"]}"#);
    draw(&folder, &["SECRET/bg", "ground/SECRET", "ground/PUBLIC", "ground/ice"]);
    assert_left_out(folder.write("assets/SECRET.mp3", "x"));
    assert_eq!(frames(&folder, "ground"), ["ground/PUBLIC", "ground/ice"]);
    folder.run(&["check", "--deny-warnings"]).succeeds();
}

#[test]
fn an_animation_goes_whole_when_it_is_declared_or_lies_on_several_pages() {
    for options in ["trim = 'each'\nmax_size = 8", "animations.go = ['f/SECRET1', 'f/SECRET2']"] {
        let config = format!("{OFF}\n[art.atlases.f]\n{options}");
        let folder = project(&config, "id,icon,tags\n1,f/SECRET1,festival\n");
        assert_left_out(draw(&folder, &["f/PUBLIC", "f/SECRET1", "f/SECRET2"]));
    }
}

#[test]
fn shipped_content_keeps_a_file_whatever_it_leaves_out_of_the_name() {
    for (live, name) in [
        ("click", "click"),
        ("CLICK", "ui/click"),
        ("click.ogg", "ui/click"),
        ("ui/click", "hd/ui/click"),
        ("res/ui/click.mp3", "ui/click"),
    ] {
        let folder =
            project(OFF, &format!("id,a,b,tags\n1,{live},,\n2,{name}.mp3,{name}.png,festival\n"));
        let all = shipped(draw(&folder, &[name]).write(&format!("assets/{name}.mp3"), "x"), &[]);
        assert!(all.contains(&format!("assets/{name}.mp3")), "{live}");
        assert!(all.contains(&format!("\"{name}.png\"")), "{live}");
    }
}

#[test]
fn a_whole_path_keeps_no_namesake_and_the_build_counts_what_it_left_out() {
    let csv = "id,a,b,tags\nPUBLIC,ui/bg,m/bg.mp3,\nb,SECRET/ui/bg,SECRET/m/bg.mp3,festival\nc,SECRET/bg,,festival\n";
    let folder = project(OFF, csv);
    draw(&folder, &["ui/bg", "SECRET/ui/bg", "SECRET/bg"]);
    assert_left_out(folder.write("assets/m/bg.mp3", "x").write("assets/SECRET/m/bg.mp3", "y"));
    folder.run(&["build", "--fast"]).succeeds().says("server-only: 2 sprites and 1 asset");
    assert!(!folder.run(&["build", "--fast", "--with", "festival"]).stdout.contains("Left out"));
}

#[cfg(unix)]
#[test]
fn a_file_is_left_out_under_every_name_that_links_give_it() {
    use std::os::unix::fs::symlink;
    for dir in ["ev", "now"] {
        let csv = format!("id,a,b,tags\n1,,,\n2,{dir}/SECRET.mp3,{dir}/SECRET.png,festival\n");
        let folder = project(OFF, &csv);
        draw(&folder, &["ev/SECRET", "ev/PUBLIC"]).write("assets/ev/SECRET.mp3", "x");
        for (target, link) in
            [("ev", "art/now"), ("ev", "assets/now"), ("ev/SECRET.mp3", "assets/SECRET2.mp3")]
        {
            symlink(target, folder.path(link)).unwrap();
        }
        assert_left_out(folder.write("assets/copy.mp3", "x"));
        assert!(folder.path("out/bundle/assets/copy.mp3").exists());
        folder.append("tables/t.csv", "3,SECRET2.mp3,,\n");
        assert!(shipped(&folder, &[]).contains("assets/SECRET2.mp3"));
    }
}
