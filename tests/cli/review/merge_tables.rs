use std::io::{Cursor, Read};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rust_xlsxwriter::{Format, Note};
use serde_json::json;

use super::{fill, merge, plain_xlsx, result, xlsx};
use crate::harness::Folder;

const MENU: &str = "id,name,price\n1,Eggs,100\n2,Soup,110\n3,Rice,90\n";
const DOUBLED: &str = "id,price,twice\n1,100,=B2*2→200\n2,110,=B3*2→220\n";

fn merged(ours: &str, theirs: &str) -> String {
    let (folder, run) = merge("csv", [MENU, ours, theirs]);
    run.succeeds();
    folder.read("ours.csv")
}

fn refused(ours: &str, theirs: &str) -> String {
    merge("csv", [MENU, ours, theirs]).1.exits(1).stderr
}

fn part(workbook: &[u8], name: &str) -> String {
    let mut text = String::new();
    zip::ZipArchive::new(Cursor::new(workbook))
        .unwrap()
        .by_name(name)
        .unwrap()
        .read_to_string(&mut text)
        .unwrap();
    text
}

#[test]
fn edits_join_by_id_and_column_however_we_sorted_ours() {
    let ours = "price,id,name\n90,3,Rice\n110,2,Stew\n100,1,Eggs\n5,9,Tea\n";
    let theirs = "id,name,price\n2,Soup,140\n7,Bun,8\n3,Rice,90\n";
    assert_eq!(merged(ours, theirs), "price,id,name\n90,3,Rice\n140,2,Stew\n8,7,Bun\n5,9,Tea\n");
}

#[test]
fn an_edit_follows_its_row_when_the_other_side_fills_the_ids_down_again() {
    let renumbered = "id,name,price\n1,Eggs,100\n2,Tea,5\n3,Soup,110\n4,Rice,90\n";
    let (edited, wanted) = (MENU.replace("110", "140"), renumbered.replace("110", "140"));
    assert_eq!([merged(renumbered, &edited), merged(&edited, renumbered)], [&*wanted; 2]);
    let shortened = "id,name,price\n1,Soup,110\n2,Rice,90\n";
    assert_eq!(merged(&edited, shortened), shortened.replace("110", "140"));
    let also = "id,name,price\n1,Bun,8\n2,Eggs,100\n3,Soup,110\n4,Rice,90\n";
    assert!(refused(renumbered, also).contains("two rows would have the id 2"));
    assert!(refused(renumbered, &format!("{MENU}4,Bun,8\n")).contains("give ours another id"));
}

#[test]
fn lines_that_both_add_to_a_log_on_one_day_are_kept() {
    let log = "date,who,what\n2026/1/4,Li,prices\n2026/1/5,Wu,a dish\n";
    let (ours, theirs) = ("2026/1/6,Li,stars\n", "2026/1/6,Wu,soup\n");
    let (folder, run) = merge("csv", ["", ours, theirs].map(|line| format!("{log}{line}")));
    run.succeeds();
    assert_eq!(folder.read("ours.csv"), format!("{log}{ours}{theirs}"));
}

#[test]
fn rows_that_both_append_are_kept_ours_first() {
    assert_eq!(
        merged(&format!("{MENU}4,A,1\n"), &format!("{MENU}5,B,2\n")),
        format!("{MENU}4,A,1\n5,B,2\n")
    );
}

#[test]
fn their_new_column_and_their_new_first_row_arrive() {
    let theirs = "id,spicy,name,price\n3,yes,Rice,90\n1,,Eggs,100\n2,,Soup,110\n";
    let rows: Vec<_> = merged(&MENU.replace("90", "95"), theirs)
        .lines()
        .map(|it| it.trim_end_matches(',').to_owned())
        .collect();
    assert_eq!(rows, ["id,spicy,name,price", "3,yes,Rice,95", "1,,Eggs,100", "2,,Soup,110"]);
}

#[test]
fn their_deleted_column_is_taken_out() {
    let (ours, theirs) = (MENU.replace("90", "95"), "id,price\n1,100\n2,110\n3,90\n");
    assert_eq!(merged(&ours, theirs), "id,price\n1,100\n2,110\n3,95\n");
    let merged = result(merge("xlsx", [MENU, &ours, theirs].map(plain_xlsx)));
    assert_eq!(["B1", "B4", "C1"].map(|cell| merged.shown(cell)), ["price", "95", ""]);
}

#[test]
fn a_renamed_column_keeps_its_place_the_other_sides_edits_and_its_formulas() {
    let (edited, renamed) = (MENU.replace("Soup", "Stew"), MENU.replace("id,name", "code,title"));
    let both = renamed.replace("Soup", "Stew");
    assert_eq!([merged(&edited, &renamed), merged(&renamed, &edited)], [both.clone(), both]);
    assert!(refused(&MENU.replace("name", "label"), &renamed).contains("theirs is `title`"));

    let versions = [
        DOUBLED,
        &DOUBLED.replace("100,=B2*2→200", "7,=B2*2→14"),
        &DOUBLED.replace("price", "cost"),
    ];
    let (folder, run) = merge("xlsx", versions.map(plain_xlsx));
    run.succeeds();
    let rows = json!([{ "id": 1, "cost": 7, "twice": 14 }, { "id": 2, "cost": 110, "twice": 220 }]);
    assert_eq!(folder.run(&["convert", "ours.xlsx"]).json(), rows);
}

#[test]
fn a_row_whose_id_alone_changed_is_the_same_row() {
    let (renumbered, dearer) = (MENU.replace("2,Soup", "20,Soup"), MENU.replace("110", "140"));
    let both = renumbered.replace("110", "140");
    assert_eq!([merged(&renumbered, &dearer), merged(&dearer, &renumbered)], [both.clone(), both]);
    assert!(refused(&renumbered, &MENU.replace("2,Soup", "21,Soup")).contains("theirs is `21`"));
    assert!(refused(&dearer, &MENU.replace("2,Soup", "20,Stew")).contains("row deleted"));
}

#[test]
fn another_column_in_a_deleted_ones_place_is_not_taken_for_it() {
    let theirs = "id,name,weight\n1,Eggs,1\n2,Soup,110\n3,Rice,3\n";
    assert!(refused(&MENU.replace("110", "120"), theirs).contains("column deleted"));
}

#[test]
fn a_column_that_our_new_formula_reads_is_not_deleted() {
    let versions = ["id,price\n1,100\n2,110\n", DOUBLED, "id\n1\n2\n"];
    merge("xlsx", versions.map(plain_xlsx)).1.exits(1).says("`=B2*2` refers to this column");
}

#[test]
fn rows_are_not_matched_by_one_column_here_and_another_there() {
    let ours = "price,name\n5,Eggs\n6,Soup\n";
    let (folder, run) =
        merge("csv", ["name,price\nEggs,5\nSoup,6\n", ours, "name,price\nEggs,5\n"]);
    run.succeeds();
    assert_eq!(folder.read("ours.csv"), "price,name\n5,Eggs\n");
}

#[test]
fn our_unchanged_file_is_not_replaced_by_another_sort_of_file() {
    let ours = plain_xlsx(MENU);
    merge("xlsx", [&ours[..], &ours, b""]).1.exits(1);
    let merged = result(merge("xlsx", [&ours[..], &ours, MENU.replace("90", "95").as_bytes()]));
    assert_eq!(merged.shown("menu!C4"), "95");
}

#[test]
fn our_file_is_not_written_while_it_is_open_in_excel() {
    let folder = Folder::empty();
    folder.write("base.csv", MENU).write("ours.csv", MENU).write("~$ours.csv", "");
    folder.write("theirs.csv", MENU.replace("90", "95"));
    folder.run(&["merge", "base.csv", "ours.csv", "theirs.csv"]).exits(2).says("open in Excel");
    assert_eq!(folder.read("ours.csv"), MENU);
}

#[test]
fn a_conflict_names_the_row_the_column_and_both_values() {
    let said =
        refused(&MENU.replace("110", "120"), &MENU.replace("110", "140").replace("Eggs", "Ham"));
    assert!(
        said.contains("row 2, column `price`: ours is `120`, theirs is `140`")
            && said.contains("ours.csv C3"),
        "{said}"
    );
}

#[test]
fn deleting_what_the_other_side_changed_is_a_conflict_either_way() {
    let (dearer, no_soup) = (MENU.replace("110", "140"), MENU.replace("2,Soup,110\n", ""));
    let no_prices = "id,name\n1,Eggs\n2,Soup\n3,Rice\n";
    let added = format!("{MENU}4,Tea,5\n");
    for (one, other, said) in [
        (&*dearer, &*no_soup, "row deleted"),
        (&dearer, no_prices, "column deleted"),
        (&added, no_prices, "column deleted"),
    ] {
        assert!(refused(one, other).contains(said) && refused(other, one).contains(said));
    }
}

#[test]
fn two_new_rows_with_one_id_are_a_conflict_even_where_one_is_blank() {
    assert!(refused(&format!("{MENU}4,Tea,\n"), &format!("{MENU}4,,5\n")).contains("row 4"));
}

#[test]
fn an_edit_follows_its_row_where_no_id_is_unique_whatever_the_header() {
    for header in ["id,item,weight\n", "group,item,weight\n", "类别,名称,值\n", ""] {
        let with = |ours| {
            let versions = ["1,sword,10\n1,shield,10\n", ours, "1,sword,99\n1,shield,10\n"];
            merge("csv", versions.map(|rows| format!("{header}{rows}")))
        };
        let (folder, run) = with("1,shield,10\n1,sword,10\n");
        run.succeeds();
        assert_eq!(folder.read("ours.csv"), format!("{header}1,shield,10\n1,sword,99\n"));
        with("1,shield,10\n").1.exits(1).says("row deleted");
        with("1,shield,10\n1,sword,7\n").1.exits(1).says("ours is `7`, theirs is `99`");
    }
}

#[test]
fn two_rewritings_of_one_line_of_notes_conflict_though_lines_were_added() {
    let notes = |line: &str, more: &str| format!("To do\n{line}\nAsk Li\n{more}");
    let versions = [notes("Draw eggs", ""), notes("Paint", "Test it\n"), notes("Buy art", "")];
    merge("csv", versions).1.exits(1).says("ours is `Paint`, theirs is `Buy art`");
}

#[test]
fn a_change_of_only_digits_in_a_comment_a_name_or_a_formula_is_not_lost() {
    let noted = |lines: &str, note: &str, name: &str| {
        xlsx(lines, |it| {
            let sheet = it.define_name("Rate", name)?.worksheet_from_index(0)?;
            sheet.insert_note(1, 0, &Note::new(note)).map(drop)
        })
    };
    let base = noted(DOUBLED, "LV10", "=menu!$B$2");
    let ours = noted(&DOUBLED.replace("1,100,=B2*2→200", "1,7,=B2*2→14"), "LV10", "=menu!$B$2");
    let merged = result(merge("xlsx", [base, ours, noted(DOUBLED, "LV20", "=menu!$B$3")]));
    assert!(merged.part("xl/comments1.xml").contains("LV20"));
    assert!(merged.part("xl/workbook.xml").contains(">menu!$B$3<"));
    let versions = [
        DOUBLED,
        &DOUBLED.replace("=B3*2→220", "=B2*2→200"),
        &DOUBLED.replace("2,110,=B3*2→220\n", ""),
    ];
    merge("xlsx", versions.map(plain_xlsx)).1.exits(1).says("row deleted");
}

#[test]
fn a_grid_merges_by_cell_unless_its_rows_may_have_moved() {
    let (folder, run) = merge("csv", ["1,1\n1,1\n", "0,1\n1,1\n", "1,1\n1,2\n"]);
    run.succeeds();
    assert_eq!(folder.read("ours.csv"), "0,1\n1,2\n");
    merge("csv", ["1,1\n1,1\n", "0,1\n1,1\n", "1,1\n1,1\n1,1\n"]).1.exits(1).says("no ids");
}

#[test]
fn our_formatting_and_other_sheets_stay_and_formulas_follow() {
    let with_notes = |lines: &str, bold: bool| {
        xlsx(lines, |workbook| {
            if bold {
                workbook
                    .worksheet_from_index(0)?
                    .set_column_format(1, &Format::new().set_bold())?;
            }
            fill(workbook.add_worksheet().set_name("notes")?, if bold { "ours" } else { "base" })
        })
    };
    let ours = with_notes(&DOUBLED.replace("100,=B2*2→200", "7,=B2*2→14"), true);
    let theirs =
        with_notes("id,price,twice\n1,100,=B2*2→200\n5,4,=B3*2→8\n2,111,=B4*2→222\n", false);
    let (folder, run) = merge("xlsx", [&with_notes(DOUBLED, false), &ours, &theirs]);
    run.succeeds();
    let rows = [[1, 7, 14], [5, 4, 8], [2, 111, 222]]
        .map(|[id, price, twice]| json!({ "id": id, "price": price, "twice": twice }));
    assert_eq!(folder.run(&["convert", "ours.xlsx"]).json(), json!(rows));
    assert!(part(&folder.bytes("ours.xlsx"), "xl/worksheets/sheet1.xml").contains("B3*2"));
    for kept in ["xl/styles.xml", "xl/worksheets/sheet2.xml"] {
        assert_eq!(part(&folder.bytes("ours.xlsx"), kept), part(&ours, kept));
    }
}

#[test]
fn a_number_that_they_retyped_as_text_arrives_as_text() {
    const LONG: &str = "1234567890123450000";
    let table = |name: &str| format!("id,name,code\nint,string,string\n1,{name},{LONG}");
    let theirs = xlsx(&table("Eggs"), |it| it.worksheet_from_index(0)?.write(2, 2, LONG).map(drop));
    let (folder, run) =
        merge("xlsx", [plain_xlsx(&table("Eggs")), plain_xlsx(&table("Ham")), theirs]);
    run.succeeds();
    assert_eq!(
        folder.run(&["convert", "ours.xlsx"]).json(),
        json!([{ "id": 1, "name": "Ham", "code": LONG }])
    );
}

#[test]
fn a_list_that_excel_turned_into_a_number_is_still_an_error() {
    let table = |name: &str| format!("id,name,drops\nint,string,int[]\n1,{name},1|2\n2,Soup,3|4\n");
    let grouped = Format::new().set_num_format("#,##0");
    for (more, row) in [("", 3), ("3,Rice,\n", 4)] {
        let theirs = xlsx(&(table("Eggs") + more), |it| {
            it.worksheet_from_index(0)?.write_with_format(row, 2, 100_200, &grouped).map(drop)
        });
        let (folder, run) =
            merge("xlsx", [plain_xlsx(&table("Eggs")), plain_xlsx(&table("Ham")), theirs]);
        run.succeeds();
        folder.run(&["convert", "ours.xlsx"]).exits(1).says(&format!("C{}", row + 1));
    }
}

#[test]
fn a_row_with_no_id_stays_under_the_row_that_it_belongs_to() {
    let (part, added) = (format!("{MENU},Egg,5\n"), format!("{MENU}4,Tea,5\n"));
    let both = format!("{part}4,Tea,5\n");
    assert_eq!([merged(&part, &added), merged(&added, &part)], [both.clone(), both]);
    let no_rice = MENU.replace("3,Rice,90\n", "");
    assert!(refused(&part, &no_rice).contains("row deleted"));
    assert!(refused(&no_rice, &part).contains("row deleted"));
}

#[test]
fn a_note_at_the_foot_is_not_doubled_when_both_add_rows_above_it() {
    let table = |more: &str| format!("{MENU}{more},prices in fen,\n");
    let (folder, run) = merge("csv", ["", "4,A,1\n", "5,B,2\n"].map(table));
    run.succeeds();
    assert_eq!(folder.read("ours.csv"), table("4,A,1\n5,B,2\n"));
}

#[test]
fn their_new_note_keeps_its_distance_from_the_table() {
    let noted = format!("{MENU}\n\n,prices in fen\n");
    let versions = [MENU, &format!("{MENU}4,Tea,5\n"), &noted].map(plain_xlsx);
    let merged = result(merge("xlsx", versions));
    assert_eq!(["B5", "B8"].map(|cell| merged.shown(cell)), ["Tea", "prices in fen"]);
}

#[test]
fn their_inserted_column_takes_its_place_though_their_formulas_moved_with_it() {
    let file = |name| {
        std::fs::read(crate::harness::fixture(&format!("cases/merge-inserted-column/{name}.xlsx")))
    };
    let merged = result(merge("xlsx", ["base", "ours", "theirs"].map(|it| file(it).unwrap())));
    assert_eq!(["C3", "E3", "F3"].map(|cell| merged.shown(cell)), ["1", "1", "=E3*2 → 2"]);
}

#[test]
fn a_format_whose_comments_cannot_be_seen_is_not_merged() {
    let theirs = std::fs::read(crate::harness::fixture("cases/formats/menu.xls")).unwrap();
    let versions = [plain_xlsx(MENU), plain_xlsx(&MENU.replace("90", "95")), theirs];
    merge("xlsx", versions).1.exits(1).says("save all three versions as .xlsx");
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    /// Each row is left alone, or is changed, deleted or given a new neighbour by one side.
    #[test]
    fn edits_to_different_rows_all_arrive(fates in prop::collection::vec((any::<bool>(), 0..4), 2..10)) {
        let table = |makes: &dyn Fn(bool) -> bool| {
            let rows = (1..).zip(&fates).map(|(id, &(is_ours, fate))| match fate {
                1 if makes(is_ours) => format!("{id},9\n"),
                2 if makes(is_ours) => String::new(),
                3 if makes(is_ours) => format!("{id},1\n{},5\n", id + 100),
                _ => format!("{id},1\n"),
            });
            format!("id,price\n0,1\n{}", rows.collect::<String>())
        };
        let (folder, run) = merge("csv", [table(&|_| false), table(&|is_ours| is_ours), table(&|is_ours| !is_ours)]);
        run.succeeds();
        prop_assert_eq!(folder.read("ours.csv"), table(&|_| true));
    }
}

#[test]
fn a_decimal_comma_is_not_carried_into_a_file_that_would_misread_it() {
    let folder = Folder::empty();
    folder.write("base.csv", "id,a,b\n1,0.5,1\n").write("ours.csv", "id,a,b\n1,0.5,2\n");
    for number in ["0,75", "1.200"] {
        folder.write("theirs.csv", format!("id;a;b\n1;{number};1\n"));
        folder.run(&["merge", "base.csv", "ours.csv", "theirs.csv"]).exits(1).says("theirs.csv B2");
    }
    folder.write("theirs.csv", "id;a;b\n1;0.75;1\n");
    folder.run(&["merge", "base.csv", "ours.csv", "theirs.csv"]).succeeds();
    assert_eq!(folder.read("ours.csv"), "id,a,b\n1,0.75,2\n");
}
