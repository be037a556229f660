//! The tank battle's checks, figures and goals.

use serde_json::{Value, json};

use crate::harness::Folder;

const ROOM: &str = "rooms/yard.json";

/// One open stage with one enemy. `cells` paints the ground.
pub fn yard(cells: &[(usize, usize, char)]) -> Folder {
    let mut grid = vec![vec!['.'; 26]; 26];
    cells.iter().for_each(|&(x, y, symbol)| grid[y][x] = symbol);
    let grid = Vec::from_iter(grid.into_iter().map(String::from_iter));
    let markers = json!({"base": [[12, 24]], "player_spawn": [[8, 24]], "enemy_spawn": [[0, 0]]});
    let terrain = |symbol, value, name| {
        format!(
            "[[terrains]]\nsymbol = '{symbol}'\nvalue = {value}\nname = '{name}'\nwalkable = false\n"
        )
    };
    let terrains = [terrain('B', 2, "Brick"), terrain('S', 3, "Steel"), terrain('W', 4, "Water")];
    let folder = Folder::empty();
    folder
        .write(
            "bistro.toml",
            format!("format = 1\nname = 'Yard'\ngame = 'tanks'\n{}", terrains.concat()),
        )
        .write(ROOM, json!({"name": "Yard", "grid": grid, "markers": markers}).to_string())
        .write("tables/tanks.csv", "id,name,side,speed\n1,Ours,player,7.5\n2,Theirs,enemy,3.75\n")
        .write("tables/stages.csv", "id,room,enemies\n1,yard,2|2\n");
    folder
}

fn round_the_base(symbol: char) -> Vec<(usize, usize, char)> {
    let cells = [(11, 23), (12, 23), (13, 23), (14, 23), (11, 24), (14, 24), (11, 25), (14, 25)];
    cells.map(|(x, y)| (x, y, symbol)).into()
}

/// Each error's code, with its cell of a room or of a sheet.
pub fn errors(folder: &Folder) -> Value {
    let place = |it: &Value| if it["at"].is_null() { it["cell"].clone() } else { it["at"].clone() };
    folder.diagnostics().iter().map(|it| json!([it["code"], place(it)])).collect()
}

pub fn simulate(folder: &Folder, flags: &str) -> Value {
    let line = format!("simulate {flags} --format json");
    folder.run(&Vec::from_iter(line.split_whitespace())).succeeds().json()
}

#[test]
fn a_stage_with_two_bases_and_no_spawn_does_not_export() {
    let folder = yard(&[]);
    assert_eq!(errors(&folder), json!([]));
    folder.replace(ROOM, "[[12,24]]", "[[12,24],[20,24]]").replace(ROOM, "[[8,24]]", "[]");
    assert_eq!(errors(&folder), json!([["no-spawn", [0, 0]], ["extra-base", [20, 24]]]));
    folder.run(&["build"]).exits(1).says("player_spawn");
    assert!(!folder.path("build").exists());
}

#[test]
fn a_spawn_needs_four_open_cells_on_the_field() {
    assert_eq!(errors(&yard(&[(1, 1, 'B')])), json!([["spawn-blocked", [0, 0]]]));
    let folder = yard(&[]);
    folder.replace(ROOM, "[[8,24]]", "[[8,25]]");
    assert_eq!(errors(&folder), json!([["spawn-blocked", [8, 25]]]));
}

#[test]
fn a_base_may_stand_behind_brick_or_water_but_not_behind_steel() {
    assert_eq!(errors(&yard(&round_the_base('B'))), json!([]));
    assert_eq!(errors(&yard(&round_the_base('W'))), json!([]));
    assert_eq!(errors(&yard(&round_the_base('S'))), json!([["base-unreachable", [12, 24]]]));
}

#[test]
fn a_mistake_in_a_table_is_one_error_at_its_cell() {
    for (file, old, new, code, cell) in [
        ("tables/tanks.csv", "3.75", "99", "number-out-of-range", "D3"),
        ("tables/tanks.csv", "player", "playr", "unknown-choice", "C2"),
        ("tables/stages.csv", "2|2", "2|1", "wrong-tank-side", "C2"),
        ("tables/stages.csv", "2|2", "2|9", "unknown-reference", "C2"),
        ("tables/stages.csv", "2|2", "", "no-enemies", "C2"),
    ] {
        assert_eq!(errors(yard(&[]).replace(file, old, new)), json!([[code, cell]]), "{new}");
    }
}

#[test]
fn a_room_with_markers_that_no_stage_names_gets_a_warning() {
    let folder = yard(&[]);
    let warning =
        folder.write("rooms/spare.json", folder.bytes(ROOM)).diagnostic("room-of-no-stage");
    assert_eq!([&warning["severity"], &warning["room"]], ["warning", "spare"]);
    assert_eq!(errors(folder.append("tables/stages.csv", "2,spare,2\n")), json!([]));
}

#[test]
fn a_run_ends_with_its_match_or_at_its_length() {
    let folder = yard(&round_the_base('B'));
    let won = &simulate(&folder, "--player expert")["runs"][0];
    assert_eq!(json!([won["winner"], won["figures"]["kills"]]), json!(["players", 2.0]));
    assert!((3.0..120.0).contains(&won["seconds"].as_f64().unwrap()), "{won}");
    assert!(won["figures"]["lives_lost"].is_number() && won["figures"]["bricks"].is_number());

    let cut = &simulate(&folder, "--for 2s")["runs"][0];
    assert_eq!(json!([cut["winner"], cut["seconds"]]), json!([null, 2.0]));
}

#[test]
fn each_side_of_the_arena_takes_its_own_player() {
    let folder = Folder::sample("tanks");
    let red_wins = |red: &str, blue: &str| {
        let flags = format!("--scenario arena --runs 6 --player {red} --player {blue}");
        simulate(&folder, &flags)["summary"]["wins"]["red"].as_f64().unwrap()
    };
    assert!(red_wins("expert", "novice") > 0.8 && red_wins("novice", "expert") < 0.2);
    folder.run(&["simulate", "--scenario", "stage9"]).exits(2).says("did you mean `stage1`");
}

#[test]
fn a_recorded_battle_replays_to_the_same_hash() {
    let folder = yard(&[]);
    let hash = simulate(&folder, "--seed 5 --record battle.json")["runs"][0]["hash"].clone();
    folder.run(&["replay", "battle.json"]).succeeds().says(hash.as_str().unwrap());
}

#[test]
fn a_goal_holds_a_stage_between_too_easy_and_too_hard() {
    let folder = yard(&round_the_base('B'));
    let goal = "[[goals]]\nreach = 'win'\nplayer = 'expert'\nruns = 10\npercent = 10\n";
    folder.append("bistro.toml", goal).run(&["check"]).succeeds();
    let run = folder.append("bistro.toml", "max_percent = 50\n").run(&["check"]);
    run.exits(1).says("10 to 50% of expert players win “Yard”");
}

#[test]
fn a_scenario_file_picks_a_stage_that_exists() {
    let folder = yard(&[]);
    folder.append("tables/stages.csv", "7,yard,2\n").write("scenarios/short.toml", "stage = 7\n");
    for name in ["short", "yard-7"] {
        let run = &simulate(&folder, &format!("--scenario {name} --player expert"))["runs"][0];
        assert_eq!(run["figures"]["kills"], 1.0);
    }
    folder.write("scenarios/short.toml", "stage = 8\n").run(&["check"]).exits(1).says("no id 8");
}
