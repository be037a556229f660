//! Tables of records in a diff and a merge: long records, joint keys, headers of several levels,
//! sheets that run sideways, and tables of one record.

use super::{merge, merge_with, plain_xlsx, result};
use crate::harness::Folder;

const BOXES: &str = "\
##var,id,name,[*drops,*drops]
##var,,,item,count
,1,small,coin,5
,,,gem,1
,2,large,coin,5
,,,gem,1
,,,key,2
";
const SIDEWAYS: &str = "##var#column,##type,\nslots,int,20\ngold,int,100\nname,string,Li\n";

/// The two are merged both ways round, as CSV files.
#[track_caller]
fn assert_merges([base, one, other]: [&str; 3], wanted: &str) {
    for [ours, theirs] in [[one, other], [other, one]] {
        let (folder, run) = merge("csv", [base, ours, theirs]);
        run.succeeds();
        assert_eq!(lines(&folder.read("ours.csv")), lines(wanted));
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(|line| line.trim_end_matches(',')).collect()
}

fn diff(old: &str, new: &str) -> String {
    let folder = Folder::empty();
    folder.write("old.csv", old).write("t.csv", new).run(&["diff", "old.csv", "t.csv"]).stdout
}

#[test]
fn an_item_is_followed_within_its_record() {
    let (insert, edit) = (
        |it: &str| it.replace("large,coin,5\n", "large,coin,5\n,,,hat,9\n"),
        |it: &str| it.replace("key,2", "key,3"),
    );
    assert_merges([BOXES, &insert(BOXES), &edit(BOXES)], &edit(&insert(BOXES)));
    assert_eq!(
        diff(BOXES, &edit(&insert(BOXES))),
        "t 2: added (drops.item hat, drops.count 9), drops.count 2 → 3\n"
    );
}

#[test]
fn items_that_both_append_stay_in_their_record_and_move_with_it() {
    let [ours, theirs] =
        [",,,hat,1\n,3,huge,coin,9\n", ",,,map,1\n"].map(|rows| format!("{BOXES}{rows}"));
    let (folder, run) = merge("csv", [BOXES, &ours, &theirs]);
    run.succeeds();
    assert_eq!(folder.read("ours.csv"), format!("{BOXES},,,hat,1\n,,,map,1\n,3,huge,coin,9\n"));

    let (small, added) = (",1,small,coin,5\n,,,gem,1\n", ",1,small,coin,5\n,,,gem,1\n,,,hat,1\n");
    let sorted = BOXES.replace(small, "");
    assert_merges(
        [BOXES, &BOXES.replace(small, added), &(sorted.clone() + small)],
        &(sorted + added),
    );
}

#[test]
fn a_record_is_deleted_or_kept_with_all_of_its_rows() {
    let (edited, deleted) =
        (BOXES.replace("key,2", "key,3"), BOXES.split(",2,large").next().unwrap());
    let said =
        merge("csv", [BOXES, &edited, deleted]).1.exits(1).says("row 2, column `drops.count`");
    assert_eq!(said.stderr.matches("merge-conflict").count(), 1);
    for (versions, side) in
        [([BOXES, &edited, deleted], "--ours"), ([BOXES, deleted, &edited], "--theirs")]
    {
        assert_eq!(merge_with(&[side], "csv", versions).0.read("ours.csv"), edited);
    }
    assert_eq!(
        merge_with(&["--theirs"], "csv", [BOXES, &edited, deleted]).0.read("ours.csv"),
        deleted
    );
    assert_eq!(diff(BOXES, deleted), "t 2: removed\n");
}

#[test]
fn an_edit_of_a_first_item_never_lands_on_one_that_was_put_before_it() {
    let pushed_down = BOXES.replace("small,coin,5\n", "small,hat,5\n,,,coin,5\n");
    merge("csv", [BOXES, &BOXES.replace("small,coin,5", "small,coin,6"), &pushed_down]).1.exits(1);
    let renamed = |it: &str| it.replace("small", "tiny");
    assert_merges([BOXES, &renamed(BOXES), &pushed_down], &renamed(&pushed_down));
}

#[test]
fn each_side_may_change_another_cell_of_one_item() {
    let with = |[count, odds]: [u8; 2]| {
        format!(
            "##var,id,[*drops,,*drops]\n##var,,item,count,odds\n,1,coin,1,9\n,,gem,{count},{odds}\n,2,key,1,1\n"
        )
    };
    assert_merges([&with([1, 1]), &with([2, 1]), &with([1, 3])], &with([2, 3]));
    merge("csv", [[1, 1], [2, 1], [3, 1]].map(with)).1.exits(1).says("`drops.count` of item 2");
}

#[test]
fn items_that_one_side_moved_up_and_the_other_changed_are_settled_together() {
    let with = |name: &str, items: &[&str]| {
        let small = BOXES.split(",2,large").next().unwrap();
        format!("{small},2,{name},{}\n", items.join("\n,,,"))
    };
    let no_first = ["gem,1", "key,2"];
    for changed in [&["coin,5", "key,2"][..], &["coin,5", "gem,7", "key,2"]] {
        let (one, other) = (with("huge", &no_first), with("large", changed));
        for (sides, flag) in [([&one, &other], "--theirs"), ([&other, &one], "--ours")] {
            let versions = [BOXES, sides[0], sides[1]];
            merge("csv", versions).1.exits(1).says("the items of row 2");
            assert_eq!(
                merge_with(&[flag], "csv", versions).0.read("ours.csv"),
                with("huge", changed)
            );
        }
        let (folder, _) = merge_with(&["--theirs"], "csv", [BOXES, &other, &one]);
        assert_eq!(folder.read("ours.csv"), one);
    }
    let last_edited = with("large", &["coin,5", "gem,1", "key,3"]);
    assert_merges(
        [BOXES, &with("large", &no_first), &last_edited],
        &with("large", &["gem,1", "key,3"]),
    );
}

#[test]
fn a_key_of_several_columns_names_each_record() {
    let base = "##var,hero,level,hp,speed\n,1,1,10,3\n,1,2,20,3\n,2,1,15,4\n";
    let sorted = "##var,hero,level,hp,speed\n,2,1,15,4\n,1,2,25,3\n,1,1,10,3\n";
    assert_merges([base, sorted, &base.replace("20,3", "20,5")], &sorted.replace("25,3", "25,5"));
    assert_eq!(diff(base, sorted), "t 1+2: hp 20 → 25\n");
    let [ours, theirs] = ["30", "31"].map(|hp| format!("{base},2,2,{hp},4\n"));
    merge("csv", [base, &ours, &theirs]).1.exits(1).says("row 2+2, column `hp`");
}

#[test]
fn a_field_under_a_wider_heading_is_known_by_both_names() {
    let base = "##var,id,[from,from],[to,to]\n##var,,x,y,x,y\n,1,1,2,3,4\n,2,5,6,7,8\n";
    let wider = "##var,id,[from,,from],[to,to]\n##var,,x,z,y,x,y\n,1,1,0,2,3,4\n,2,5,0,6,7,8\n";
    assert_merges([base, wider, &base.replace("7,8", "9,8")], &wider.replace("7,8", "9,8"));
    assert_eq!(
        diff(base, &wider.replace("7,8", "9,8")),
        "t: column from.z added\nt 1: from.z (blank) → 0\nt 2: from.z (blank) → 0, to.x 7 → 9\n"
    );
}

#[test]
fn a_sideways_table_merges_by_field() {
    let (insert, edit) = (
        |it: &str| it.replace("gold", "gems,int,3\ngold"),
        |it: &str| it.replace("20", "30").replace("Li", "Wu"),
    );
    assert_merges([SIDEWAYS, &insert(SIDEWAYS), &edit(SIDEWAYS)], &edit(&insert(SIDEWAYS)));
    assert_eq!(diff(SIDEWAYS, &edit(SIDEWAYS)), "t: slots 20 → 30, name Li → Wu\n");
    let [ours, theirs] = ["1", "2"].map(|it| SIDEWAYS.replace("100", it));
    merge("csv", [SIDEWAYS, &ours, &theirs]).1.exits(1).says("`gold`: ours is `1`");
}

#[test]
fn sideways_records_that_both_add_get_a_column_each() {
    let with = |[id, price]: [&str; 2]| {
        plain_xlsx(&format!("##var#column,##type\nid,int,1,2{id}\nprice,int,10,20{price}"))
    };
    let merged = result(merge("xlsx", [["", ""], [",3", ",30"], [",4", ",40"]].map(with)));
    assert_eq!(["E2", "E3", "F2", "F3"].map(|cell| merged.shown(cell)), ["3", "30", "4", "40"]);
}

#[test]
fn the_first_field_of_a_table_of_one_record_is_no_id() {
    let with = |row: &str| format!("##var,slots,gold\n##type,int,int\n,{row}\n");
    assert_merges([&with("20,100"), &with("30,100"), &with("20,150")], &with("30,150"));
    assert_eq!(diff(&with("20,100"), &with("30,100")), "t: slots 20 → 30\n");
}

#[test]
fn rows_are_matched_by_the_key_that_the_project_declares() {
    let luban = "[luban]\nconfig = 'luban/luban.conf'";
    for (config, file) in [
        ("[tables.t]\nkey = 'code'", "tables/t.csv"),
        ("[tables.t]\nkey = 'number'\nrename = { code = 'number' }", "tables/t.csv"),
        ("[tables.u]\nfile = 'tables/t.csv'\nkey = 'side+code'", "tables/t.csv"),
        (luban, "luban/data/t.csv"),
    ] {
        let sheet = |text: &str| match config == luban {
            true => format!("##var,{}\n", text.replace(' ', "\n,")),
            false => format!("{}\n", text.replace(' ', "\n")),
        };
        let folder = Folder::empty();
        folder.write("bistro.toml", format!("format = 2\n{config}\n"));
        folder.write(
            "luban/luban.conf",
            r#"{"groups": [{"names": ["c"], "default": true}], "dataDir": "data",
            "schemaFiles": [{"fileName": "t.xml", "type": ""}],
            "targets": [{"name": "client", "manager": "T", "groups": ["c"]}]}"#,
        );
        let definitions =
            r#"<module><table name="Tb" value="Row" index="code" input="t.csv"/></module>"#;
        folder.write("luban/t.xml", definitions);
        // We ranked the two anew, and they added a column.
        folder.write("base.csv", sheet("rank,side,code,hp 1,7,101,10 2,7,102,20"));
        folder.write(file, sheet("rank,side,code,hp 1,7,102,21 2,7,101,11"));
        folder.write("theirs.csv", sheet("rank,side,code,hp,mp 1,7,101,10,5 2,7,102,20,99"));
        folder.run(&["merge", "base.csv", file, "theirs.csv"]).succeeds();
        let expected = sheet("rank,side,code,hp,mp 1,7,102,21,99 2,7,101,11,5");
        assert_eq!(folder.read(file), expected, "{config}");
    }
}
