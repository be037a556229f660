//! Text that is not Unicode is read as stated, or by a guess that has enough to go on.

use bistro_pipeline::project::Project;
use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};
use serde_json::{Value, json};

use super::{convert, errors, exported, problems, project};
use crate::harness::{Folder, Run};

const MENUS: [(&Encoding, &str); 4] = [
    (GBK, "番茄炒蛋/红烧狮子头/牛肉面/宫保鸡丁/麻婆豆腐/清蒸鲈鱼"),
    (BIG5, "番茄炒蛋/紅燒獅子頭/台灣牛肉麵/宮保雞丁/麻婆豆腐/清蒸鱸魚"),
    (SHIFT_JIS, "ラーメン/天ぷら/お好み焼き/味噌汁/たこ焼き/親子丼"),
    (
        WINDOWS_1252,
        "Crème brûlée/Pâté/Crêpe flambée/Gâteau à l'érable/Bœuf braisé/Île flottante/Purée/\
         Thé glacé/Pêche pochée/Soufflé/Légumes sautés/Chèvre rôti/Café/Mûres gelées/Éclair",
    ),
];

fn csv(encoding: &'static Encoding, names: &str) -> Vec<u8> {
    let rows = (1..).zip(names.split('/')).map(|(id, name)| format!("{id},{name}\r\n"));
    encoding.encode(&format!("id,name\r\n{}", rows.collect::<String>())).0.into_owned()
}

fn table(names: &str) -> Value {
    (1..).zip(names.split('/')).map(|(id, name)| json!({"id": id, "name": name})).collect()
}

#[test]
fn a_table_with_enough_text_is_read_without_being_told() {
    for (encoding, names) in MENUS {
        let run = convert("t.csv", csv(encoding, names)).succeeds().says(encoding.name());
        assert_eq!(run.json(), table(names));
    }
}

#[test]
fn a_word_that_fills_a_column_does_not_outweigh_the_others() {
    let names = format!("{}{}", "木桌/".repeat(500), MENUS[0].1);
    assert!(convert("t.csv", csv(GBK, &names)).succeeds().json() == table(&names));
}

#[test]
fn a_table_with_too_little_is_refused_until_its_encoding_is_given() {
    let repeated = ["红茶"; 40].join("/");
    let short = [(WINDOWS_1252, "Crème"), (GBK, "红茶"), (BIG5, "麵"), (SHIFT_JIS, "寿司")];
    let listed = "奶茶|炒饭/蛋糕|奶茶/煎蛋、蛋糕/火锅、煎蛋/炒饭|火锅/奶茶/蛋糕/煎蛋";
    for (encoding, names) in short.into_iter().chain([(GBK, &*repeated), (GBK, listed)]) {
        let folder = Folder::empty();
        folder.write("t.csv", csv(encoding, names));
        let refusal = folder.run(&["convert", "t.csv"]).exits(1).says("t.csv:2");
        refusal.says("UTF-8").says("[tables.NAME]").says("--encoding");
        let run = folder.run(&["convert", "t.csv", "--encoding", encoding.name()]).succeeds();
        assert_eq!((run.json(), &*run.stderr), (table(names), ""));
    }
}

#[test]
fn unicode_is_unicode_whatever_is_stated() {
    let text = "id,name\n1,面条\n";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for bytes in [
        text.as_bytes().to_vec(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
    ] {
        assert_eq!(convert("t.csv", &bytes).json(), table("面条"));
        let run =
            Folder::empty().write("t.csv", bytes).run(&["convert", "t.csv", "--encoding=gbk"]);
        assert_eq!(run.json(), table("面条"));
    }
}

#[test]
fn a_line_in_another_encoding_is_named() {
    let mixed = [csv(UTF_8, MENUS[0].1), GBK.encode("7,米饭\n").0.into_owned()].concat();
    assert_eq!(convert("t.csv", mixed).exits(1).json()["diagnostics"][0]["line"], 8);
    let folder = Folder::empty();
    folder.write("t.csv", csv(WINDOWS_1252, "Tea/Café"));
    let run = folder.run(&["convert", "t.csv", "--encoding=gbk", "--format=json"]);
    assert_eq!(errors(run.says("not in GBK")), ["unreadable-workbook"]);
}

#[test]
fn one_bad_byte_does_not_make_a_chinese_table_western() {
    for (encoding, names) in &MENUS[..2] {
        for line in ["7,面\r\n".as_bytes(), b"7,\xB5"] {
            let folder = Folder::empty();
            folder.write("t.csv", [&csv(encoding, names), line].concat());
            folder.run(&["convert", "t.csv"]).exits(1).says("fits no encoding");
            folder
                .run(&["convert", "t.csv", "--encoding", encoding.name()])
                .exits(1)
                .says("t.csv:8");
        }
    }
}

#[test]
fn a_project_states_the_encoding_of_each_table() {
    let folder = project("", &[]);
    folder.write("tables/Cakes.csv", csv(WINDOWS_1252, "Crème"));
    folder.write("tables/tw/menu.csv", csv(BIG5, "麵"));
    assert_eq!(problems(&folder), ["unknown-encoding"; 2]);
    let mut open = Project::open(folder.root()).unwrap();

    let cakes = "[tables.cakes]\nencoding = 'latin1'";
    let noodles = "[tables.noodles]\nencoding = 'big5'\njoin = [{ file = 'tw/menu.csv' }]";
    folder.write("bistro.toml", format!("format = 1\n{cakes}\n{noodles}"));
    assert_eq!(problems(&folder), [""; 0]);
    assert_eq!(exported(&folder, "cakes"), table("Crème"));
    assert_eq!(exported(&folder, "noodles"), table("麵"));
    assert_eq!(folder.run(&["convert", "tables/tw/../Cakes.csv"]).json(), table("Crème"));

    // As the editor and `build --watch` do.
    open.reload(&open.changed_on_disk(&[].into()));
    assert_eq!(
        (open.sources().unreadable().count(), open.changed_on_disk(&[].into())),
        (0, vec![])
    );
}

#[test]
fn a_name_that_is_no_encoding_is_refused() {
    let folder = project("[tables.t]\nencoding = 'gkb'", &[("t.csv", "id\n1\n")]);
    folder.run(&["check"]).exits(1).says("bistro.toml:4").says("`gbk`");
    folder.run(&["convert", "tables/t.csv", "--encoding=ansi"]).exits(2).says("windows-1252");
}

#[test]
fn an_import_leaves_a_table_that_the_project_can_read() {
    for config in ["", "[tables.t]\nencoding = 'big5'"] {
        let folder = project(config, &[]);
        folder.write("in.csv", csv(GBK, "红茶")).write("long.csv", csv(GBK, MENUS[0].1));
        folder.run(&["import", "in.csv", "--table=t"]).says("--encoding");
        folder.run(&["import", "in.csv", "--table=u", "--encoding=gbk"]).succeeds();
        folder.run(&["import", "long.csv", "--table=t"]).succeeds();
        assert_eq!(exported(&folder, "u"), table("红茶"));
        assert_eq!(exported(&folder, "t"), table(MENUS[0].1));
    }
}

#[test]
fn an_edit_may_leave_too_little_to_tell_by_only_if_the_encoding_is_stated() {
    let (folder, long) = (project("", &[]), csv(GBK, MENUS[0].1));
    folder.write("tables/t.csv", &long).write("in.csv", csv(UTF_8, "红茶"));
    let run = folder.run(&["import", "in.csv", "--table=t"]).says("no longer be recognised as GBK");
    assert_eq!((run.status == Some(0), folder.bytes("tables/t.csv")), (false, long));
    folder.write("bistro.toml", "format = 1\n[tables.t]\nencoding = 'gbk'");
    folder.run(&["import", "in.csv", "--table=t"]).succeeds();
    assert_eq!(folder.bytes("tables/t.csv"), csv(GBK, "红茶"));
}

#[test]
fn diff_merge_and_room_import_take_an_encoding() {
    let folder = project("", &[]);
    for (file, names) in [("a.csv", "面/汤"), ("b.csv", "饭/汤"), ("c.csv", "面/茶")] {
        folder.write(file, csv(GBK, names));
    }
    folder.run(&["diff", "a.csv", "b.csv"]).says("--encoding");
    folder.run(&["diff", "a.csv", "b.csv", "--encoding=gbk"]).succeeds().says("饭");
    folder.run(&["merge", "a.csv", "b.csv", "c.csv", "--encoding=gbk"]).succeeds();
    assert_eq!(folder.bytes("b.csv"), csv(GBK, "饭/茶"));

    folder.write("hall.csv", GBK.encode("大厅,\n1,1\n0,1\n").0);
    let import = ["import", "hall.csv", "--room=hall", "--range=A2:B3", "--encoding=gbk"];
    folder.run(&import[..4]).says("too little");
    folder.run(&import).succeeds().says("rooms/hall.json");
}

#[test]
#[ignore = "needs git"]
fn git_finds_the_encoding_in_a_project_below_its_root() {
    let folder = Folder::empty();
    let git =
        |args: &str| Run::from(folder.git(&Vec::from_iter(args.split(' ')))).succeeds().stdout;
    let commit = |names: &str| {
        folder.write("game/tables/t.csv", csv(GBK, names));
        git("add .");
        git("commit -m edit");
    };
    git("init -b ours");
    folder.write("game/bistro.toml", "format = 1\n");
    folder.run(&["git-setup", "--project=game"]).succeeds();
    commit("面/汤");
    folder.write("game/bistro.toml", "format = 1\n[tables.t]\nencoding = 'gbk'\n");
    folder.run(&["diff", "HEAD", "--project=game"]).succeeds();
    commit("面/汤");
    git("checkout -b theirs");
    commit("面/茶");
    git("checkout ours");
    commit("饭/汤");
    assert!(git("diff theirs").contains('茶'));
    git("merge --no-edit theirs");
    assert_eq!(folder.bytes("game/tables/t.csv"), csv(GBK, "饭/茶"));
}

#[test]
fn a_few_chinese_characters_that_are_utf_8_too_are_not_taken_for_it() {
    let folder = Folder::empty();
    folder.write("t.csv", csv(GBK, "木/水"));
    folder.run(&["convert", "t.csv"]).exits(1).says("UTF-8 or GBK").says("t.csv:2");
    for (encoding, names) in [("gbk", "木/水"), ("utf-8", "ľ/ˮ")] {
        assert_eq!(folder.run(&["convert", "t.csv", "--encoding", encoding]).json(), table(names));
    }
    for names in ["café/é", "90°/¥5", "Чай/Суп"] {
        assert_eq!(convert("t.csv", csv(UTF_8, names)).succeeds().json(), table(names));
    }
}
