//! `--ours` and `--theirs`: each conflict goes to that side, and all else of both sides is kept.

use rust_xlsxwriter::{Color, DataValidation, DataValidationRule, Format, Note};
use serde_json::json;

use super::{extras, merge, merge_with, result, xlsx};

const MENU: &str = "id,name,price\n1,Eggs,100\n2,Soup,110\n3,Rice,90\n";

/// The results for ours and for theirs, of what is a conflict with neither.
#[track_caller]
fn settled(extension: &str, versions: [&str; 3]) -> [String; 2] {
    merge(extension, versions).1.exits(1).says("merge-conflict");
    ["--ours", "--theirs"].map(|side| {
        let (folder, run) = merge_with(&[side], extension, versions);
        run.succeeds().says("conflict-settled");
        folder.read(&format!("ours.{extension}"))
    })
}

#[test]
fn a_value_goes_to_the_chosen_side_and_the_rest_of_both_arrives() {
    let ours = MENU.replace("110", "120").replace("Eggs", "Ham");
    let theirs = MENU.replace("110", "140") + "4,Tea,5\n";
    let with = |price| format!("id,name,price\n1,Ham,100\n2,Soup,{price}\n3,Rice,90\n4,Tea,5\n");
    assert_eq!(settled("csv", [MENU, &ours, &theirs]), [with(120), with(140)]);
    merge_with(&["--ours", "--theirs"], "csv", [MENU; 3]).1.exits(2);
}

#[test]
fn a_deleted_row_or_column_comes_back_for_the_side_that_changed_it() {
    let changed = MENU.replace("110", "140").replace("Eggs", "Ham");
    let cases = [
        (MENU.replace("2,Soup,110\n", ""), "id,name,price\n1,Ham,100\n3,Rice,90\n"),
        ("id,name\n1,Eggs\n2,Soup\n3,Rice\n".into(), "id,name\n1,Ham\n2,Soup\n3,Rice\n"),
    ];
    for (deleted, without) in cases {
        assert_eq!(settled("csv", [MENU, &changed, &deleted]), [&changed, without]);
        assert_eq!(settled("csv", [MENU, &deleted, &changed]), [without, &changed]);
    }
}

#[test]
fn two_orders_and_two_sizes_of_a_grid_go_to_the_chosen_side() {
    let (ours, theirs) = ("id,n\n3,0\n1,7\n2,0\n", "id,n\n2,0\n3,0\n1,0\n");
    assert_eq!(
        settled("csv", ["id,n\n1,0\n2,0\n3,0\n", ours, theirs]),
        [ours, "id,n\n2,0\n3,0\n1,7\n"]
    );
    let (ours, theirs) = ("0,1\n1,1\n", "1,1\n1,1\n1,2\n");
    assert_eq!(settled("csv", ["1,1\n1,1\n", ours, theirs]), [ours, theirs]);
}

#[test]
fn formulas_comments_rules_names_and_colours_go_to_the_chosen_side() {
    let version = |n: u32| {
        xlsx(&format!("id,price,income\n1,10,=B2*{n}+tip→{}", 11 * n), |book| {
            let sheet = book.define_name("tip", &format!("={n}"))?.worksheet_from_index(0)?;
            let format = Format::new().set_background_color(Color::RGB(n * 40));
            let format = [format.clone(), format.clone().set_bold(), format.set_italic()];
            let rule = DataValidationRule::LessThan(n as i32);
            sheet.set_cell_format(1, 1, &format[n as usize - 1])?;
            sheet.add_data_validation(
                1,
                1,
                9,
                1,
                &DataValidation::new().allow_whole_number(rule),
            )?;
            sheet.insert_note(1, 0, &Note::new(n.to_string()).add_author_prefix(false)).map(drop)
        })
    };
    let said = merge("xlsx", [1, 2, 3].map(version)).1.exits(1).stderr;
    for what in [
        "`income`",
        "comment on row 1, column `id`",
        "validation of row 1",
        "(`tip`)",
        "format of row 1",
    ] {
        assert_eq!(said.matches(what).count(), 1, "{what} in {said}");
    }
    for (side, n) in [("--ours", 2), ("--theirs", 3)] {
        let merged = result(merge_with(&[side], "xlsx", [1, 2, 3].map(version)));
        assert_eq!(merged.shown("C2"), format!("=B2*{n}+tip → {}", 11 * n));
        let sheet = extras(&merged).sheets.remove(0);
        assert_eq!(sheet.comments.values().next().unwrap().words(), n.to_string());
        assert_eq!(sheet.validations[0].formulas(), [n.to_string()]);
        let style = sheet.style_at("B2".parse().unwrap());
        assert_eq!(
            ["fill", "font.b", "font.i"].map(|it| style.get(it)),
            [&format!("solid #{:06X}", n * 40), "1", "1"]
        );
    }
}

#[test]
fn a_room_and_its_doors_are_settled_by_cell_marker_and_key() {
    let room = |name: &str, grid: [&str; 2], x: u32| {
        json!({ "name": name, "grid": grid, "markers": { "till": [[x, 0]] } }).to_string()
    };
    let versions =
        [room("a", ["...", "..."], 0), room("b", ["#..", "#.."], 1), room("c", ["~..", "..#"], 2)];
    let rooms = settled("json", versions.each_ref().map(|it| &**it));
    for (text, wanted) in
        rooms.iter().zip([room("b", ["#..", "#.#"], 1), room("c", ["~..", "#.#"], 2)])
    {
        let [held, wanted] =
            [text, &wanted].map(|it| serde_json::from_str::<serde_json::Value>(it).unwrap());
        assert_eq!(
            ["name", "grid", "markers"].map(|key| &held[key]),
            ["name", "grid", "markers"].map(|key| &wanted[key])
        );
    }
    let doors = |x: u32, y: u32| {
        json!([{ "a": { "room": "a", "at": [x, 0] }, "b": { "room": "b", "at": [0, y] } }])
            .to_string()
    };
    let lists = settled("json", [&doors(0, 0), &doors(1, 0), &doors(2, 5)]);
    let ends = lists.map(|it| serde_json::from_str::<serde_json::Value>(&it).unwrap());
    assert_eq!(
        ends.each_ref().map(|it| json!([it[0]["a"]["at"], it[0]["b"]["at"]])),
        [json!([[1, 0], [0, 5]]), json!([[2, 0], [0, 5]])]
    );
}
