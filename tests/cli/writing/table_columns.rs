//! Changing the columns of a project's tables, with `bistro.toml` following.

use bistro_base::problems::Problem;
use bistro_pipeline::tables::Kind;
use bistro_pipeline::write_back::{self, ColumnEdit};
use serde_json::json;

use super::book::{Book, workbook};
use super::rows::edit;
use crate::harness::Folder;

const UNITS: &str = "tables/units.csv";
const CONFIG: &str = r#"format = 2
languages = ["en", "zh-CN"]

[tables.units]
sums = [{ column = "odds", total = 100, per = "side" }]

[tables.units.columns]
# Kept from players.
odds = { type = "int", server_only = true }
title = "string" # Shown in the shop.

[import.units.columns]
"称号" = "title"

[export.files.units]
rename = { title = "caption" }

[[tune.cells]]
cell = "units.*.odds"

[[tune.cells]]
cell = "[units.csv]!E2"
"#;

fn project() -> Folder {
    let folder = Folder::empty();
    folder
        .write("bistro.toml", CONFIG)
        .write(UNITS, "id,title,title@zh-CN,odds,side\n1,Orc,兽人,100,red\n");
    folder
}

fn change(folder: &Folder, table: &str, change: ColumnEdit) -> Result<(), Problem> {
    edit(folder, table, |draft, snapshot, table| {
        change.apply(draft, snapshot, &table.in_sheet_order())
    })
}

fn rename(old: &str, new: &str) -> ColumnEdit {
    ColumnEdit::Rename { old: old.into(), new: new.into() }
}

fn add(name: &str, kind: Kind, after: &str) -> ColumnEdit {
    ColumnEdit::Add { name: name.into(), kind, after: after.into() }
}

#[test]
fn a_renamed_column_keeps_its_translations_its_settings_and_their_comments() {
    let folder = project();
    for (old, new) in [("title", "label"), ("odds", "chance"), ("side", "team")] {
        change(&folder, "units", rename(old, new)).unwrap();
    }
    assert_eq!(folder.read(UNITS), "id,label,label@zh-CN,chance,team\n1,Orc,兽人,100,red\n");
    let wanted = CONFIG.replace("title", "label").replace("odds", "chance").replace("side", "team");
    assert_eq!(folder.read("bistro.toml"), wanted);
}

#[test]
fn the_key_and_the_tags_keep_their_roles_under_other_names() {
    let folder = project();
    folder.write("tables/gifts.csv", "id,tags,speed#default=3\n1,festival,\n");
    for (old, new) in [("id", "code"), ("tags", "events"), ("speed", "pace")] {
        change(&folder, "gifts", rename(old, new)).unwrap();
    }
    assert!(folder.read("tables/gifts.csv").starts_with("code,events,pace#default=3\n"));
    let config = folder.read("bistro.toml");
    assert!(config.contains("key = \"code\"") && config.contains("tags = \"events\""), "{config}");
}

#[test]
fn a_deleted_column_takes_its_translations_and_settings_along() {
    let folder = project();
    for name in ["title", "odds"] {
        change(&folder, "units", ColumnEdit::Delete(name.into())).unwrap();
    }
    assert_eq!(folder.read(UNITS), "id,side\n1,red\n");
    let config = folder.read("bistro.toml");
    assert!(!config.contains("title") && !config.contains("odds"), "{config}");
    assert!(config.contains("[units.csv]!B2"), "{config}");
    folder.run(&["check"]).succeeds();
}

#[test]
fn a_text_moves_with_its_translation_and_a_new_column_gets_its_type() {
    let folder = project();
    change(&folder, "units", ColumnEdit::Move { name: "title".into(), leftwards: false }).unwrap();
    change(&folder, "units", add("allies", Kind::reference("units").list(), "odds")).unwrap();
    assert_eq!(folder.read(UNITS), "id,odds,allies,title,title@zh-CN,side\n1,100,,Orc,兽人,red\n");
    let config = folder.read("bistro.toml");
    assert!(config.contains("allies = \"ref(units)[]?\"") && config.contains("!F2"), "{config}");
}

#[test]
fn what_cannot_be_done_safely_is_refused_and_changes_nothing() {
    let folder = project();
    folder.append("bistro.toml", "\n[tables.guns.columns]\nshot = { server_only = true }\n");
    folder.write("tables/guns.csv", "id,shot.odds\n1,5\n");
    folder
        .write("tables/sums.xlsx", workbook(&["id|gold|found", "1|5|=MATCH(\"gold\",$1:$1,0)→2"]));
    let before = [folder.read("bistro.toml"), folder.read(UNITS)];
    for (table, edit, reason) in [
        ("units", ColumnEdit::Delete("id".into()), "is the table's key"),
        ("units", ColumnEdit::Delete("side".into()), "would cause an error"),
        ("units", rename("title", "ODDS"), "already has a column"),
        ("units", add("$x", Kind::Int, "id"), "cannot be a column's name"),
        ("units", add("odds@fr", Kind::Int, "id"), "would cause an error"),
        ("guns", rename("shot.odds", "odds"), "change"),
        ("sums", rename("gold", "coins"), "reads this column's heading"),
    ] {
        let said = change(&folder, table, edit).unwrap_err().message();
        assert!(said.contains(reason), "{said}");
    }
    assert_eq!([folder.read("bistro.toml"), folder.read(UNITS)], before);
    let said = change(&Folder::tiny(), "foods", rename("price", "cost")).unwrap_err().message();
    assert!(said.contains("one of the game's columns"), "{said}");
}

#[test]
fn the_samples_prices_keep_their_values_through_changes_of_columns() {
    let folder = Folder::sample("restaurant");
    let prices = || {
        let rows = folder.run(&["convert", "tables/foods.xlsx"]).succeeds().json();
        Vec::from_iter(rows.as_array().unwrap().iter().map(|row| row["price"].clone()))
    };
    let before = prices();
    change(&folder, "foods", add("spice", Kind::Int, "name@zh-CN")).unwrap();
    change(&folder, "foods", ColumnEdit::Move { name: "#step".into(), leftwards: false }).unwrap();
    let book = Book::open(folder.bytes("tables/foods.xlsx"));
    assert_eq!(["D1", "D2", "G1"].map(|cell| book.shown(cell)), ["spice", "int?", "#step"]);
    assert!(book.shown("F4").contains("^G4,-1)"));
    assert_eq!(prices(), before);
    let said = change(&folder, "foods", ColumnEdit::Delete("#step".into())).unwrap_err().message();
    assert!(said.contains("#REF!"), "{said}");
}

#[test]
fn a_new_row_leaves_each_table_of_the_samples_valid() {
    let restaurant = [
        "foods",
        "skins",
        "furniture",
        "upgrades",
        "boosts",
        "achievements",
        "daily_tasks",
        "players",
    ];
    let blank = ["foods", "skins", "furniture", "upgrades", "boosts", "achievements"];
    let samples: [(_, &[_]); 5] = [
        ("restaurant", &restaurant),
        ("blank", &blank),
        ("tanks", &["tanks", "stages", "powerups", "effects", "players"]),
        ("fishing", &["modes", "skins", "spawns", "personalities", "rivals"]),
        ("moba", &["items", "states", "skills", "units", "matches", "players"]),
    ];
    let mut errors = Vec::new();
    for (sample, tables) in samples {
        let folder = Folder::sample(sample);
        let mut sources =
            bistro_pipeline::project::Project::open(folder.root()).unwrap().sources().clone();
        let mut checker = bistro_pipeline::check::Checker::default();
        let mut snapshot = checker.check_game(&sources, &Default::default());
        for name in tables {
            let table = snapshot.tables.get(name).unwrap().in_sheet_order();
            let add = |draft: &mut _| write_back::add_valid_row(draft, &snapshot, &table).map(drop);
            let added = sources.try_edit(add).unwrap().applied_to(&sources);
            let after = checker.check_game(&added, &Default::default());
            assert_eq!(after.tables.get(name).unwrap().len(), table.len() + 1, "{name}");
            errors.extend(after.errors().map(|error| format!("{sample}: {error}")));
            if !after.has_errors() {
                (sources, snapshot) = (added, after);
            }
        }
    }
    assert!(errors.is_empty(), "{errors:#?}");
}

#[test]
fn chinese_headings_are_the_games_columns_in_an_import_and_in_format_2() {
    let (folder, foods) =
        (Folder::tiny(), "编号,名称,图标,价格,收入,备注\n1,炒蛋,foods/eggs,140,20,新\n");
    folder
        .write("菜品.csv", foods)
        .run(&["import", "菜品.csv", "--table", "foods"])
        .succeeds()
        .says("价格 → price");
    assert_eq!(
        folder.read("tables/foods.csv"),
        "id,name,icon,price,income,备注\n1,炒蛋,foods/eggs,140,20,新\n"
    );

    folder.remove("tables/achievements.csv");
    let built = |folder: &Folder| {
        folder.run(&["build", "--fast"]).succeeds();
        folder.json("build/config/foods.json")[0].clone()
    };
    folder
        .write("tables/foods.csv", "id,name,icon,price,income,钻石价格\n1,Eggs,foods/eggs,1,2,3\n");
    assert_eq!(
        [&built(&folder)["钻石价格"], &built(&folder)["price_diamond"]],
        [&json!(3), &json!(0)]
    );
    folder.replace("bistro.toml", "format = 1", "format = 2").write("tables/foods.csv", foods);
    assert_eq!([&built(&folder)["price"], &built(&folder)["备注"]], [&json!(140), &json!("新")]);
}
