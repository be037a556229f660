//! What stands in a room that is switched off goes off with it.

use serde_json::{Value, json};

use super::shipped;
use crate::harness::Folder;

const FESTIVAL: &str = "{\n  \"tags\": [\"festival\"],";

fn tag(folder: &Folder, room: &str) {
    let file = format!("rooms/{room}.json");
    folder.write(&file, folder.read(&file).replacen('{', FESTIVAL, 1));
}

/// These columns of each row of a table, as it ships.
fn rows(folder: &Folder, table: &str, columns: &[&str]) -> Value {
    let all = folder.json(&format!("out/bundle/config/{table}.json"));
    let own = |row: &Value| columns.iter().map(|name| row[name].clone()).collect::<Value>();
    all.as_array().unwrap().iter().map(own).collect()
}

#[test]
fn each_furnished_room_of_the_restaurant_is_switched_off_by_its_tag_alone_and_nothing_of_it_ships()
{
    for (room, secrets) in [
        ("left1", ["Driftwood", "浮木桌", "driftwood_table", "beach1", "area:1", "furniture:21"]),
        ("right1", ["Velvet", "丝绒桌", "gramophone", "theatre1", "area:2", "furniture:24"]),
        ("down1", ["Stone table", "喷泉", "stone_table", "garden1", "ountain", "furniture:33"]),
    ] {
        let folder = Folder::sample("restaurant");
        tag(&folder, room);
        let all = shipped(&folder, &["--without", "festival"]);
        let leaked: Vec<_> =
            secrets.into_iter().chain([room]).filter(|it| all.contains(it)).collect();
        assert!(leaked.is_empty() && all.contains("Pine table"), "{room}: {leaked:?}");
        folder.run(&["verify", "out/bundle"]).succeeds();
    }
}

#[test]
fn rows_that_name_what_is_off_lose_that_name_or_go_too() {
    let folder = Folder::idle();
    tag(&folder, "left1");
    folder.append("tables/furniture.csv", "4,Urn,decor,urn,1,furniture/table,300,7,3\n")
        .replace("rooms/mid.json", "\"furniture\": [", r#""furniture": [{"group": "urn", "at": [1, 5], "spot": [1, 4]},"#)
        .write(
            "tables/upgrades.csv",
            "id,name,group,level,price,effect,value,target,requires\n\
             1,Wax,wax,1,600,decor_income,2,3|4,area:1|served:5\n\
             2,Lamp,lamp,1,600,decor_income,2,3,\n3,Lamps,lamp,2,900,decor_income,3,,\n\
             4,Skates,skates,1,1000,walk_speed,2,,upgrade:3|achievement:2\n",
        )
        .write(
            "tables/achievements.csv",
            "id,name,kind,category,target,count,next\n1,Ten,serve,,,10,2\n2,Vase,unlock_item,furniture,3,,3\n3,Fifty,serve,,,50,\n",
        );
    shipped(&folder, &["--without", "festival"]);
    assert_eq!(
        rows(&folder, "upgrades", &["id", "target", "requires"]),
        json!([[1, [4], ["served:5"]], [4, null, null]])
    );
    assert_eq!(rows(&folder, "achievements", &["id", "next"]), json!([[1, 3], [3, null]]));
    assert_eq!(rows(&folder, "furniture", &["id"]), json!([[1], [2], [4]]));
    shipped(&folder, &[]);
    assert_eq!(rows(&folder, "upgrades", &["target"]), json!([[[3, 4]], [[3]], [null], [null]]));
}

#[test]
fn a_piece_that_is_switched_off_takes_its_rows_along() {
    let folder = Folder::tiny();
    folder.replace("rooms/left1.json", "\"group\"", "\"tags\": [\"festival\"], \"group\"");
    assert!(!shipped(&folder, &["--without", "festival"]).to_lowercase().contains("vase"));
}

#[test]
fn a_stage_goes_off_with_its_room() {
    let folder = Folder::sample("tanks");
    tag(&folder, "stage3");
    assert!(!shipped(&folder, &["--without", "festival"]).contains("stage3"));
}

#[test]
fn a_table_of_the_projects_own_that_names_furniture_that_is_off_is_refused() {
    let folder = Folder::tiny();
    tag(&folder, "left1");
    folder.write("tables/gifts.csv", "id,piece\nint,ref(furniture)\n1,3\n");
    folder.run(&["build", "--fast", "--without", "festival"]).exits(1).says("gifts.csv B3");
}
