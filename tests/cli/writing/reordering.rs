//! A row that moves is the same row.

use std::collections::BTreeMap;
use std::sync::Arc;

use bistro_base::problems::CellRef;
use bistro_workbook::{Entry, Raw};
use proptest::prelude::*;
use rust_xlsxwriter as xlsx;

use super::book::*;
use super::properties::{Step, cases};
use crate::harness::Folder;

const DISHES: u32 = 6;

/// Each dish has a comment, a link, a colour, a height, a rule, a merged cell and a picture of its
/// own. The third is hidden.
pub fn annotated() -> Vec<u8> {
    let mut lines = vec!["id|weight|double|share|so_far|page".to_owned()];
    lines.extend((1..=DISHES).map(|id| {
        let (row, weight, so_far) = (id + 1, id * 10, id * (id + 1) * 5);
        let share = format!("=B{row}+SUM($B$2:$B$7)→{}", weight + 210);
        format!("{id}|{weight}|=B{row}*2→{}|{share}|=SUM(B$2:B{row})→{so_far}", weight * 2)
    }));
    let mut book = xlsx::Workbook::new();
    let menu = book.add_worksheet().set_name("menu").unwrap();
    fill(menu, &lines.iter().map(String::as_str).collect::<Vec<_>>());
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(64, 64).write_to(&mut png, image::ImageFormat::Png).unwrap();
    for id in 1..=DISHES {
        let colour = xlsx::Format::new().set_background_color(0xFF_0000 + id);
        menu.set_cell_format(id, 1, &colour).unwrap();
        menu.set_row_height(id, 15 + 3 * id).unwrap();
        menu.insert_note(id, 0, &xlsx::Note::new(format!("note {id}"))).unwrap();
        menu.write_url_with_text(id, 5, &*format!("https://example.invalid/{id}"), "page").unwrap();
        let rule = xlsx::DataValidation::new().allow_list_strings(&[format!("only {id}")]).unwrap();
        menu.add_data_validation(id, 6, id, 6, &rule).unwrap();
        menu.merge_range(id, 7, id, 8, "", &xlsx::Format::new()).unwrap();
        let picture = xlsx::Image::new_from_buffer(png.get_ref()).unwrap();
        menu.insert_image(id, 9, &picture.set_alt_text(format!("picture {id}"))).unwrap();
    }
    menu.set_row_hidden(3).unwrap().autofilter(0, 0, DISHES, 5).unwrap();
    let positive = xlsx::DataValidationRule::GreaterThan(0);
    let positive = xlsx::DataValidation::new().allow_whole_number(positive);
    menu.add_data_validation(1, 1, DISHES, 1, &positive).unwrap();
    let heavy = xlsx::ConditionalFormatFormula::new().set_rule("=$B2>25");
    let heavy = heavy.set_format(xlsx::Format::new().set_bold());
    menu.add_conditional_format(1, 2, 3, 2, &heavy).unwrap();
    let mut chart = xlsx::Chart::new_column();
    chart.add_series().set_values("menu!$B$2:$B$7");
    menu.insert_chart(1, 12, &chart).unwrap();
    let sums = book.add_worksheet().set_name("sums").unwrap();
    fill(sums, &["=SUM(weights)→210", "=menu!B2→10"]);
    book.define_name("weights", "=menu!$B$2:$B$7").unwrap();
    book.save_to_buffer().unwrap()
}

/// The part whose name starts so; LibreOffice numbers them in its own way.
fn part_like(book: &Book, start: &str) -> String {
    let found = parts(&book.bytes()).into_iter().find(|(name, _)| name.starts_with(start));
    String::from_utf8(found.expect(start).1).unwrap()
}

fn elements<'a>(
    xml: &'a roxmltree::Document,
    name: &'a str,
) -> impl Iterator<Item = roxmltree::Node<'a, 'a>> {
    xml.descendants().filter(move |node| node.tag_name().name() == name)
}

fn words(node: roxmltree::Node) -> String {
    node.descendants().filter(|it| it.is_text()).filter_map(|it| it.text()).collect()
}

fn child<'a>(node: roxmltree::Node<'a, 'a>, name: &str) -> roxmltree::Node<'a, 'a> {
    node.descendants().find(|it| it.tag_name().name() == name).expect(name)
}

/// The rows of `A2 A4:A5`, from 0.
fn rows_of(list: &str) -> Vec<u32> {
    let row = |cell: &str| cell.parse::<CellRef>().unwrap().row;
    let ends = list.split(' ').map(|area| area.split_once(':').unwrap_or((area, area)));
    ends.flat_map(|(first, last)| row(first)..=row(last)).collect()
}

/// For a workbook that was [`annotated`]: new rows have ids above those of its dishes.
pub fn assert_each_row_has_its_own(book: &Book) {
    let id = |raw: &Raw| raw.to_string().parse().ok().filter(|id| *id <= DISHES);
    let rows = book.now.sheets[0].rows.iter();
    let ids: BTreeMap<u32, u32> =
        rows.filter_map(|it| Some((it.index, id(it.value(0))?))).collect();
    let dishes =
        |rows: Vec<u32>| rows.iter().filter_map(|it| ids.get(it).copied()).collect::<Vec<_>>();
    let texts = ["xl/worksheets/sheet1", "xl/comments", "xl/drawings/drawing", "xl/drawings/vml"]
        .map(|start| part_like(book, start));
    let [sheet, comments, drawing, boxes] =
        texts.each_ref().map(|xml| roxmltree::Document::parse(xml).unwrap());
    let links = part_like(book, "xl/worksheets/_rels/sheet1");
    let links = roxmltree::Document::parse(&links).unwrap();
    let on = |name, xml, key, row: u32| {
        let is_on = |it: &roxmltree::Node| rows_of(it.attribute(key).unwrap()).contains(&row);
        elements(xml, name).filter(is_on).collect::<Vec<_>>()
    };

    assert_eq!(elements(&comments, "comment").count(), ids.len());
    let mut boxed: Vec<u32> =
        elements(&boxes, "Row").map(|it| words(it).parse().unwrap()).collect();
    boxed.sort_unstable();
    assert!(boxed.iter().eq(ids.keys()));
    for (&row, &id) in &ids {
        assert!(words(on("comment", &comments, "ref", row)[0]).ends_with(&format!("note {id}")));
        let link = on("hyperlink", &sheet, "ref", row)[0];
        let link = link.attributes().find(|it| it.name() == "id").unwrap().value();
        let link = elements(&links, "Relationship").find(|it| it.attribute("Id") == Some(link));
        assert!(link.unwrap().attribute("Target").unwrap().ends_with(&format!("/{id}")));
        let mut rules: Vec<_> = on("dataValidation", &sheet, "sqref", row);
        rules.sort_by_key(|rule| words(*rule));
        assert_eq!(words(child(rules[0], "formula1")), format!("\"only {id}\""));
        assert_eq!(rules.len(), 2);
        assert_eq!(on("mergeCell", &sheet, "ref", row).len(), 1);

        let number = (row + 1).to_string();
        let own = elements(&sheet, "row").find(|it| it.attribute("r") == Some(&number)).unwrap();
        assert_eq!(matches!(own.attribute("hidden"), Some("1" | "true")), id == 3);
        if id != 3 {
            assert_eq!(own.attribute("ht"), Some(&*(15 + 3 * id).to_string()));
            let name = format!("picture {id}");
            let picture =
                elements(&drawing, "cNvPr").find(|it| it.attribute("descr") == Some(&name));
            let anchor = picture.unwrap().ancestors().nth(3).unwrap();
            assert_eq!(words(child(anchor, "row")), row.to_string());
        }
    }
    let rules = elements(&sheet, "conditionalFormatting");
    let rows: Vec<_> = rules.flat_map(|it| rows_of(it.attribute("sqref").unwrap())).collect();
    if let Some(top) = rows.first() {
        assert_eq!(words(elements(&sheet, "formula").next().unwrap()), format!("$B{}>25", top + 1));
    }
    let mut formatted = dishes(rows);
    formatted.sort_unstable();
    assert!(formatted.into_iter().eq((1..=3).filter(|id| ids.values().any(|own| own == id))));
}

#[derive(Clone, Debug)]
pub enum Change {
    Shuffle(u64),
    Move(usize, usize),
    /// Between two dishes, where every range takes it in.
    Insert(usize),
    Delete(usize),
    Weigh(usize, u32),
}

pub fn changes() -> impl Strategy<Value = Vec<Vec<Change>>> {
    let change = prop_oneof![
        (0..1000u64).prop_map(Change::Shuffle),
        (0..9usize, 1..9usize).prop_map(|(from, to)| Change::Move(from, to)),
        (0..9usize).prop_map(Change::Insert),
        (0..9usize).prop_map(Change::Delete),
        (0..9usize, 1..99u32).prop_map(|(row, weight)| Change::Weigh(row, weight)),
    ];
    prop::collection::vec(prop::collection::vec(change, 1..3), 1..4)
}

/// Each list of changes is one edit, and none is refused.
pub fn changed(mut book: Book, edits: &[Vec<Change>]) -> Book {
    let mut next_id = DISHES;
    for changes in edits {
        // A row that is added and then moved to an end is outside the ranges.
        let (inserts, others): (Vec<_>, Vec<_>) =
            changes.iter().partition(|change| matches!(change, Change::Insert(_)));
        let edit = book.edit(|sheet| {
            for change in others.into_iter().chain(inserts) {
                let count = sheet.rows.len() - 1;
                let dish = |at: usize| sheet.rows[1 + at % count].clone();
                match *change {
                    Change::Shuffle(seed) => Step::Shuffle(1..count + 1, seed).apply(sheet),
                    Change::Move(from, to) => Step::Move(1 + from % count, to).apply(sheet),
                    Change::Weigh(at, weight) => sheet.set(dish(at).handle, 1, number(weight)),
                    // Another sheet reads the first dish.
                    Change::Delete(at) if count > 2 && *dish(at).value(0) != number(1) => {
                        sheet.remove_row(dish(at).handle);
                    }
                    Change::Delete(_) => {}
                    Change::Insert(at) => {
                        let above = dish(at % (count - 1));
                        next_id += 1;
                        let id = [Entry::new(0, number(next_id))];
                        let entries = above.entries.iter().cloned().chain(id).collect();
                        sheet.insert_row(above.index + 1, entries);
                    }
                }
            }
        });
        edit.unwrap();
    }
    book
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn rows_keep_all_that_is_theirs_through_any_moves_inserts_deletes_and_edits(edits in changes()) {
        let book = changed(Book::open(annotated()), &edits);
        assert_each_row_has_its_own(&book);
        let value = |raw: &Raw| raw.to_string().parse::<u32>().unwrap();
        let dishes = &book.now.sheets[0].rows[1..];
        let (total, mut so_far) = (dishes.iter().map(|row| value(row.value(1))).sum::<u32>(), 0);
        for row in dishes {
            let [id, weight, double, share, sum] = [0, 1, 2, 3, 4].map(|at| value(row.value(at)));
            so_far += weight;
            prop_assert_eq!([double, share, sum], [weight * 2, weight + total, so_far]);
            prop_assert!(id != 1 || value(book.now.sheets[1].rows[1].value(0)) == weight);
        }
    }
}

fn import(folder: &Folder, rows: &str) -> crate::harness::Run {
    folder.write("new.csv", rows).run(&["import", "new.csv", "--table", "x"])
}

fn imported(table: Vec<u8>, rows: &str) -> Book {
    let folder = Folder::tiny();
    import(folder.write("tables/x.xlsx", table), rows).succeeds();
    Book::open(folder.bytes("tables/x.xlsx"))
}

#[test]
fn an_import_in_another_order_keeps_ranges_comments_links_and_colours() {
    let book = imported(annotated(), "id,weight\n6,60\n2,20\n7,5\n4,40\n1,11\n3,30\n");
    assert_each_row_has_its_own(&book);
    assert_eq!(book.shown("D2"), "=B2+SUM($B$2:$B$7) → 226");
    assert_eq!(book.shown("E4"), "=SUM(B$2:B4) → 85");
    assert_eq!(book.shown("sums!A1"), "=SUM(weights) → 166");
    assert_eq!(book.shown("sums!A2"), "=menu!B6 → 11");
    let style = |book: &Book, cell: &str| {
        let xml = book.part(SHEET);
        xml.split(&format!("<c r=\"{cell}\"")).nth(1).unwrap().split('>').next().unwrap().to_owned()
    };
    assert_eq!(style(&book, "B2"), style(&Book::open(annotated()), "B7"));
    assert!(book.part(SHEET).contains(r#"<autoFilter ref="A1:F7"/>"#));
    assert!(book.part("xl/charts/chart1.xml").contains("menu!$B$2:$B$7"));
    let drawing = book.part("xl/drawings/drawing1.xml");
    let chart = drawing.split("<xdr:col>12</xdr:col>").nth(1).unwrap();
    assert!(chart.split("</xdr:from>").next().unwrap().contains("<xdr:row>1</xdr:row>"));
}

#[test]
fn a_thread_of_comments_goes_with_its_row() {
    let link = r#"<Relationship Id="thread" Target="../threads.xml" Type="http://schemas.microsoft.com/office/2017/10/relationships/threadedComment"/></Relationships>"#;
    let links = "xl/worksheets/_rels/sheet1.xml.rels";
    let mut files = parts(&reworded(&annotated(), links, "</Relationships>", link));
    let thread = |cell: &str| {
        let reply = format!(r#"<threadedComment ref="{cell}"><text>why?</text></threadedComment>"#);
        format!("<ThreadedComments>{reply}{reply}</ThreadedComments>")
    };
    files.insert("xl/threads.xml".to_owned(), thread("A2").into());
    let mut book = Book::open(zipped(&files));
    assert_eq!(book.reorder(&[3, 4, 2]).unwrap().part("xl/threads.xml"), thread("A4"));
}

#[test]
fn an_order_and_its_opposite_leave_every_byte() {
    let mut book = Book::open(annotated());
    book.reorder(&[3, 4, 5, 6, 7, 2]).unwrap().reorder(&[7, 2, 3, 4, 5, 6]).unwrap();
    assert_eq!(book.bytes(), book.original);
}

#[test]
fn a_reference_to_another_row_follows_that_row() {
    let levels = workbook(&["id|cost", "1|100", "2|=B2*2→200", "3|=B3*2→400"]);
    let book = imported(levels, "id\n3\n1\n2\n");
    assert_eq!(["B2", "B3", "B4"].map(|it| book.shown(it)), ["=B4*2 → 400", "100", "=B3*2 → 200"]);
}

#[test]
fn a_running_total_runs_in_the_new_order_if_it_fills_its_column() {
    let rest = ["id|n|rest", "1|1|=SUM(B2:B$4)→7", "2|2|=SUM(B3:B$4)→6", "3|4|=SUM(B4:B$4)→4"];
    let book = imported(workbook(&rest), "id,n\n3,4\n1,1\n2,2\n4,8\n");
    let shown = ["C2", "C3", "C5"].map(|it| book.shown(it));
    assert_eq!(shown, ["=SUM(B2:B$5) → 15", "=SUM(B3:B$5) → 11", "=SUM(B5:B$5) → 8"]);

    let mixed = ["id|n|sum", "1|1|=B2→1", "2|2|=SUM(B$2:B3)→3", "3|4|=SUM(B$2:B4)→7"];
    assert_eq!(refusal(Book::open(workbook(&mixed)).reorder(&[4, 3, 2])), "range-scattered C4");
}

#[test]
fn a_corner_that_cells_are_counted_from_stays_in_its_place() {
    let mut book = Book::open(workbook(&[
        "n|=SUM(OFFSET($A$2,0,0,3,1))→7",
        "1|=ROW()-ROW($A$2)→0",
        "2|=ROW()-ROW($A$2)→1",
        "4|=ROW()-ROW($A$2)→2",
    ]));
    book.reorder(&[4, 3, 2]).unwrap();
    assert_eq!(book.shown("B1"), "=SUM(OFFSET($A$2,0,0,3,1)) → 7");
    assert_eq!(book.shown("B4"), "=ROW()-ROW($A$2) → 2");
}

#[test]
fn a_range_over_some_rows_goes_with_them_or_refuses_to_be_scattered() {
    let file = workbook(&["id|n|=SUM(B2:B3)→3", "1|1", "2|2", "3|4", "4|8"]);
    let mut book = Book::open(file.clone());
    assert_eq!(book.reorder(&[5, 4, 3, 2]).unwrap().shown("C1"), "=SUM(B4:B5) → 3");
    assert_eq!(refusal(Book::open(file).reorder(&[2, 4, 3, 5])), "range-scattered C1");
}

#[test]
fn a_name_or_a_chart_is_not_scattered_and_a_filter_stays() {
    let with = |more: fn(&mut xlsx::Workbook)| {
        let mut book = xlsx::Workbook::new();
        fill(book.add_worksheet().set_name("menu").unwrap(), &["id", "1", "2", "3"]);
        more(&mut book);
        let folder = Folder::tiny();
        let file = book.save_to_buffer().unwrap();
        let run = import(folder.write("tables/x.xlsx", &file), "id\n1\n3\n2\n");
        (run, folder.bytes("tables/x.xlsx") == file)
    };
    let (run, is_unchanged) = with(|book| _ = book.define_name("cheap", "=menu!$A$2:$A$3"));
    run.exits(1).says("$A$2:$A$3").says("cheap");
    assert!(is_unchanged);
    let (run, _) = with(|book| {
        let mut chart = xlsx::Chart::new_column();
        chart.add_series().set_values("menu!$A$2:$A$3");
        book.worksheet_from_index(0).unwrap().insert_chart(5, 5, &chart).unwrap();
    });
    run.exits(1).says("menu!$A$2:$A$3");
    with(|book| _ = book.worksheet_from_index(0).unwrap().autofilter(0, 0, 2, 0)).0.succeeds();
}

#[test]
fn rows_are_sorted_between_their_headings_and_subtotals() {
    let file = workbook(&[
        "id|n|#sum",
        "1|1",
        "2|2",
        "||=SUM(B2:B3)→3",
        "",
        "3|4",
        "4|8",
        "||=SUM(B6:B7)→12",
    ]);
    let book = imported(file, "id,n\n2,2\n1,1\n4,8\n3,4\n");
    assert_eq!(["A2", "A3", "A6", "A7"].map(|it| book.shown(it)), ["2", "1", "4", "3"]);
    assert_eq!(["C4", "C8"].map(|it| book.shown(it)), ["=SUM(B2:B3) → 3", "=SUM(B6:B7) → 12"]);

    let folder = Folder::tiny();
    import(folder.write("tables/x.csv", "id,n\n1,a\n2,b\n\n3,c\n4,d"), "id\n2\n3\n4\n1\n")
        .succeeds();
    assert_eq!(folder.read("tables/x.csv"), "id,n\n2,b\n\n3,c\n4,d\n1,a");
}

#[test]
fn every_row_of_a_merged_cell_keeps_its_value_unless_a_formula_reads_it() {
    let merged = |heading: &str| {
        let mut book = xlsx::Workbook::new();
        let sheet = book.add_worksheet();
        fill(sheet, &[heading, "1", "2", "3", "4|cold"]);
        sheet.merge_range(1, 1, 3, 1, "hot", &xlsx::Format::new()).unwrap();
        book.save_to_buffer().unwrap()
    };
    let book = imported(merged("id|shelf"), "id\n3\n2\n4\n1\n");
    assert_eq!(["B2", "B3", "B4", "B5"].map(|it| book.shown(it)), ["hot", "", "cold", "hot"]);
    assert!(book.part(SHEET).contains(r#"count="1"><mergeCell ref="B2:B3"/>"#));

    let mut book = Book::open(merged("id|shelf|=B2→hot"));
    assert_eq!(refusal(book.reorder(&[4, 3, 2])), "range-scattered B2");
    assert_eq!(book.reorder(&[5, 2, 4, 3]).unwrap().shown("C1"), "=B3 → hot");
}

#[test]
fn a_row_with_no_key_is_known_by_its_values() {
    let file = workbook(&["word|n|#note", "a|1|first", "b|2|second", "a|3|third"]);
    let book = imported(file, "word,n\na,3\na,1\nb,20\n");
    assert_eq!(["C2", "C3", "C4"].map(|it| book.shown(it)), ["third", "first", "second"]);
}

#[test]
fn a_row_is_not_taken_to_another_sheet_of_its_table() {
    let folder = Folder::tiny();
    folder.append(
        "bistro.toml",
        "[tables.x]\njoin = [{ file = \"tables/x.xlsx\" }, { file = \"tables/y.xlsx\" }]\n",
    );
    folder.write("tables/x.xlsx", workbook(&["id|#note", "1|a", "2|b"]));
    folder.write("tables/y.xlsx", workbook(&["id|#note", "3|c", "4|d"]));
    import(&folder, "id\n2\n3\n4\n1\n").exits(1).says("x.xlsx").says("another sheet");
    import(&folder, "id\n2\n1\n4\n5\n3\n").succeeds();
    let book = Book::open(folder.bytes("tables/y.xlsx"));
    assert_eq!(["B2", "A3", "B4"].map(|it| book.shown(it)), ["d", "5", "c"]);
}

#[test]
fn a_formula_that_is_given_to_a_cell_is_no_copy_of_one_that_reads_alike() {
    let formula = |text: &str, value| Entry {
        formula: Some(Arc::new(text.to_owned())),
        ..Entry::new(1, number(value))
    };
    let mut book = Book::open(workbook(&["1|=A1*2→2", "2|=A2*2→4"]));
    book.edit(|sheet| {
        sheet.insert_row(0, vec![Entry::new(0, number(5)), formula("A2*2", 2)]);
        sheet.replace(sheet.rows[2].handle, formula("A3*7", 0));
    })
    .unwrap();
    assert_eq!(
        ["B1", "B2", "B3"].map(|it| book.shown(it)),
        ["=A2*2 → 2", "=A2*2 → 2", "=A3*7 → 14"]
    );
}
