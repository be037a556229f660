//! Editing a project's tables by row and column, as the editor, `tune` and `import` do.

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_pipeline::check::{Checker, Snapshot};
use bistro_pipeline::project::{Overwrite, Project, Sources, Variant};
use bistro_pipeline::tables::{Record, Table, Value};
use bistro_pipeline::write_back;

use super::book::{Book, workbook};
use crate::harness::Folder;

/// Makes one edit to a table, and saves it.
pub fn edit(
    folder: &Folder,
    table: &str,
    change: impl FnOnce(&mut Sources, &Snapshot, &Table) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut project = Project::open(folder.root()).unwrap();
    let snapshot =
        Checker::default().check(project.sources(), &Variant::default(), &Progress::default());
    let edit = snapshot
        .sources
        .try_edit(|draft| change(draft, &snapshot, snapshot.tables.get(table).unwrap()))?;
    project.save(&edit.applied_to(&snapshot.sources), Overwrite::Refuse).unwrap();
    Ok(())
}

fn type_into(draft: &mut Sources, row: Record, column: &str, text: &str) -> Result<(), Problem> {
    let column = row.table.schema.position(column).unwrap();
    write_back::set_value(draft, row, column, &write_back::typed_value(row.table, column, text))
}

fn set(folder: &Folder, table: &str, row: usize, column: &str, text: &str) {
    edit(folder, table, |draft, _, table| type_into(draft, table.row(row).unwrap(), column, text))
        .unwrap();
}

#[test]
fn a_column_that_the_sheet_lacks_is_added_once_under_every_header_row() {
    let folder = Folder::tiny();
    folder.write("tables/foods.csv", "##var,id,name,icon,price,income\n##type,int,string,sprite,int,int\n,1,A,foods/eggs,1,2\n,2,B,foods/noodles,1,2\n");
    edit(&folder, "foods", |draft, _, foods| {
        foods.rows().try_for_each(|row| type_into(draft, row, "price_diamond", "3"))
    })
    .unwrap();
    assert_eq!(
        folder.read("tables/foods.csv"),
        "##var,id,name,icon,price,income,price_diamond\n##type,int,string,sprite,int,int,int?\n,1,A,foods/eggs,1,2,3\n,2,B,foods/noodles,1,2,3\n"
    );
}

#[test]
fn a_setting_is_changed_added_or_given_a_file() {
    let folder = Folder::tiny();
    set(&folder, "settings", 0, "start_gold", "1,200");
    set(&folder, "settings", 0, "daily_task_count", "0");
    assert_eq!(
        folder.read("tables/settings.csv"),
        "key,value\ndaily_task_count,0\nstart_gold,1200\n"
    );
    folder.remove("tables/settings.csv").remove("tables/daily_tasks.csv");
    set(&folder, "settings", 0, "start_gold", "7");
    folder.run(&["build"]).succeeds();
    assert_eq!(folder.json("build/config/settings.json")["start_gold"], 7);
}

#[test]
fn a_value_is_spelt_as_its_column_spells_things() {
    let folder = Folder::tiny();
    folder.write(
        "tables/extra.csv",
        "id,on,kind,parts\nint,bool,enum(table=桌子|decor),int[]\n1,是,桌子,1；2\n2,否,decor,3\n",
    );
    for (column, text) in [("on", "true"), ("kind", "table"), ("parts", "4|5")] {
        set(&folder, "extra", 1, column, text);
    }
    assert!(folder.read("tables/extra.csv").ends_with("\n2,是,桌子,4；5\n"));
}

#[test]
fn a_list_is_spread_over_its_columns_and_more_if_need_be() {
    let folder = Folder::tiny();
    folder.write("tables/extra.csv", "id,tag[],tag[],note\n1,a,b,x\n2,c,d,y\n");
    set(&folder, "extra", 0, "tag", "p|q|r");
    set(&folder, "extra", 1, "tag", "s");
    assert_eq!(folder.read("tables/extra.csv"), "id,tag[],tag[],note,tag[]\n1,p,q,x,r\n2,s,,y\n");
}

#[test]
fn a_new_row_has_a_free_id_and_the_formulas_of_the_row_above() {
    let folder = Folder::tiny();
    folder.write(
        "tables/extra.xlsx",
        workbook(&["id|price|income", "int|int|int", "7|100|=B3/4+1→26"]),
    );
    edit(&folder, "extra", |draft, snapshot, table| {
        write_back::add_valid_row(draft, snapshot, table).map(drop)
    })
    .unwrap();
    let book = Book::open(folder.bytes("tables/extra.xlsx"));
    assert_eq!(["A4", "B4", "C4"].map(|cell| book.shown(cell)), ["8", "", "=B4/4+1 → 1"]);
}

#[test]
fn copies_of_rows_with_words_for_keys_are_numbered() {
    let folder = Folder::tiny();
    folder.write("tables/extra.csv", "id,power\nfire,1\nfire_2,2\nice,3\n");
    edit(&folder, "extra", |draft, _, table| {
        write_back::duplicate_rows(draft, &table.all_rows()[..2]).map(drop)
    })
    .unwrap();
    assert_eq!(
        folder.read("tables/extra.csv"),
        "id,power\nfire,1\nfire_2,2\nfire_3,1\nfire_4,2\nice,3\n"
    );
}

#[test]
fn a_changed_id_is_followed_and_a_taken_one_refused() {
    let folder = Folder::tiny();
    folder
        .replace("tables/skins.csv", "0,1\n", "0,2;1\n")
        .append("tables/achievements.csv", "4,Eggs,unlock_item,food,1,,5,\n");
    let change = |key: Value| {
        edit(&folder, "foods", |draft, snapshot, foods| {
            write_back::change_keys(draft, snapshot, &[(foods.row(0).unwrap(), &key)]).map(drop)
        })
    };
    assert_eq!(change(2.into()).unwrap_err().code(), "key-taken");
    assert_eq!(change("x".into()).unwrap_err().code(), "key-taken");
    change(40.into()).unwrap();
    assert!(folder.read("tables/skins.csv").ends_with(",2;40\n"));
    assert!(folder.read("tables/achievements.csv").ends_with("food,40,,5,\n"));
    folder.run(&["check"]).succeeds();
}

#[test]
fn a_changed_id_is_followed_into_goals_and_price_rules() {
    let pacing = |id: u32| {
        format!(
            "tune.prices = [{{ table = \"foods\", ids = [1, {id}] }}, {{ table = \"skins\", ids = [2] }}]\n\
             tune.cells = [{{ cell = \"foods.{id}.income\" }}, {{ cell = \"skins.2.tip\" }}]\n\
             [[goals]]\nreach = {{ food_id = {id} }} # noodles\nwithin = \"1h\"\n\
             [[goals]]\nreach.furniture_id = 2\nwithin = \"1h\"\n\
             [[goals]]\nwithin = \"1h\"\n[goals.reach]\nfood_id = {id}\n"
        )
    };
    let folder = Folder::tiny();
    let head = folder.read("bistro.toml");
    edit(folder.append("bistro.toml", &pacing(2)), "foods", |draft, snapshot, foods| {
        write_back::change_keys(draft, snapshot, &[(foods.row(1).unwrap(), &40.into())]).map(drop)
    })
    .unwrap();
    let record = "\n[[renames]]\nkind = \"row\"\ntable = \"foods\"\nfrom = 2\nto = 40\n";
    assert_eq!(folder.read("bistro.toml"), head + &pacing(40) + record);
}
