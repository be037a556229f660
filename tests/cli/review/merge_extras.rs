//! All that a workbook holds beside its cells: refused if they changed it, and not if it only moved
//! with the rows or was saved again.

use std::process::Command;

use rust_xlsxwriter::{
    Chart, ChartType, Color, DataValidation, DataValidationRule as Rule, Format, Image, Note,
    Shape, Table, Url, Workbook, Worksheet, XlsxError,
};

use super::{fill, merge, plain_xlsx, xlsx};
use crate::desk::{Desk, Run, fixture};
use crate::writing::book::{Book, SHEET, parts, reworded, text, zipped};
use crate::writing::office::resaved;

const MENU: &str = "id,name,price\n1,Eggs,100\n2,Soup,110\n3,Rice,90\n";
const WORKBOOK: &str = "xl/workbook.xml";

type Done<'a> = Result<&'a mut Worksheet, XlsxError>;

fn with(lines: &str, more: impl Fn(&mut Worksheet) -> Done) -> Vec<u8> {
    xlsx(lines, |it| more(it.worksheet_from_index(0)?).map(drop))
}

/// Ours is the base with its first dish renamed.
fn against(base: &[u8], theirs: &[u8]) -> (Desk, Run) {
    let ours = Book::open(base).set("B2", text("Ham")).unwrap().bytes();
    merge("xlsx", [base, &ours, theirs])
}

fn rule(rule: Rule<i32>) -> DataValidation {
    DataValidation::new().allow_whole_number(rule)
}

fn checked([first, last]: [u32; 2], column: u16, check: Rule<i32>) -> Vec<u8> {
    with(MENU, |it| it.add_data_validation(first, column, last, column, &rule(check.clone())))
}

fn chart(last: u32) -> Chart {
    let mut chart = Chart::new(ChartType::Column);
    chart.add_series().set_values(("menu", 1, 2, last, 2));
    chart
}

fn picture(name: &str) -> Image {
    Image::new(fixture(&format!("cases/tiny/art/{name}.png"))).unwrap()
}

/// A sheet with one of most things, on the dish in `row`.
fn furnished(lines: &str, row: u32) -> Vec<u8> {
    let last = lines.lines().count() as u32 - 1;
    xlsx(lines, |book: &mut Workbook| {
        fill(book.add_worksheet().set_name("my rates")?.protect_with_password("x"), "1.5\n2")?;
        book.define_name("soup", &format!("=menu!$C${}", row + 1))?;
        book.define_name("prices", "=menu!$C$1:$C$100")?;
        let sheet = book.worksheet_from_index(0)?;
        let formula = format!("=IF( C{}>1.50, 'my rates'!$A$1, FALSE)", row + 1);
        sheet.write(0, 3, "rate")?.write(0, 4, "hot")?.write(row, 4, true)?;
        sheet.write(row, 3, rust_xlsxwriter::Formula::new(formula).set_result("1.5"))?;
        sheet.insert_note(row, 2, &Note::new("too\ncheap"))?;
        sheet.write_url_with_text(row, 1, Url::new("https://example.invalid"), "Soup")?;
        sheet.add_data_validation(1, 2, 1_048_575, 2, &rule(Rule::LessThan(500)))?;
        let unique = DataValidation::new().allow_custom("=COUNTIF(A:A,A2)=1".into());
        sheet.add_data_validation(1, 0, last, 0, &unique)?;
        sheet.insert_image(1, 8, &picture("foods/eggs"))?;
        sheet.insert_shape(9, 8, &Shape::textbox().set_text("Mind the prices"))?;
        sheet.insert_chart(1, 12, &chart(99)).map(drop)
    })
}

#[test]
fn a_change_of_theirs_beside_the_cells_is_refused_with_its_place() {
    let plain = || plain_xlsx(MENU);
    let note = |row| with(MENU, |it| it.insert_note(row, 2, &Note::new("x")));
    let link = |url: &str| with(MENU, |it| it.write_url_with_text(2, 1, Url::new(url), "Soup"));
    let drawn = |last| with(MENU, |it| it.insert_chart(0, 5, &chart(last)));
    let shown = |name| with(MENU, |it| it.insert_image(0, 5, &picture(name)));
    let below =
        |xml: &str| reworded(&plain(), SHEET, "</worksheet>", &format!("{xml}</worksheet>"));
    let newer = |last: u32| {
        below(&format!(
            r#"<extLst><ext uri="x"><x14:dataValidations><x14:dataValidation type="list"><x14:formula1>
            <xm:f>menu!$E$1:$E${last}</xm:f></x14:formula1><xm:sqref>B2:B99</xm:sqref>
            </x14:dataValidation></x14:dataValidations></ext></extLst>"#
        ))
    };
    let mut more = parts(&plain());
    more.insert("xl/queries.xml".into(), b"<queries/>".into());
    let two = |names: [&str; 2]| {
        xlsx(MENU, |it| {
            names.iter().try_for_each(|name| fill(it.add_worksheet().set_name(*name)?, "1"))
        })
    };
    let less = || checked([2, 2], 2, Rule::LessThan(100));
    let far = |last| checked([1, last], 2, Rule::LessThan(100));
    let cases = [
        (note(2), note(3), "comments", "C4"),
        (note(2), plain(), "comments", "C3"),
        (plain(), note(30), "comments", "C31"),
        (less(), checked([2, 2], 2, Rule::GreaterThan(100)), "validation", "C3"),
        (less(), checked([2, 2], 0, Rule::LessThan(100)), "validation", "A3"),
        (far(3), far(50), "validation", "C51"),
        (far(3), far(2), "validation", "C4"),
        (plain(), newer(9), "validation", "B2"),
        (newer(9), newer(10), "validation", "B2"),
        (plain(), link("https://example.invalid/a"), "links", "B3"),
        (link("https://example.invalid/a"), link("https://example.invalid/b"), "links", "B3"),
        (drawn(3), drawn(2), "charts", "menu"),
        (shown("foods/eggs"), shown("furniture/vase"), "pictures", "F1"),
        (
            shown("foods/eggs"),
            with(MENU, |it| it.insert_image(2, 5, &picture("foods/eggs"))),
            "pictures",
            "F3",
        ),
        (plain(), with(MENU, |it| Ok(it.protect())), "protection", "menu"),
        (
            plain(),
            with(MENU, |it| it.add_table(9, 5, 10, 5, &Table::new())),
            "Excel tables",
            "menu",
        ),
        (
            plain(),
            below(r#"<mergeCells><mergeCell ref="C1:D1"/></mergeCells>"#),
            "merged cells",
            "C1",
        ),
        (
            plain(),
            reworded(&plain(), WORKBOOK, "<calcPr ", r#"<calcPr fullPrecision="0" "#),
            "settings",
            "fullPrecision",
        ),
        (
            plain(),
            below(r#"<scenarios><scenario name="a"/></scenarios>"#),
            "does not know",
            "<scenarios>",
        ),
        (plain(), zipped(&more), "does not know", "xl/queries.xml"),
        (two(["a", "b"]), two(["b", "a"]), "moved", "(b)"),
    ];
    for (base, theirs, what, place) in cases {
        against(&base, &theirs).1.exits(1).says(what).says(place);
    }
}

#[test]
fn a_change_that_we_made_too_is_not_refused() {
    let noted = |lines: &str| with(lines, |it| it.insert_note(2, 2, &Note::new("x")));
    let versions =
        [plain_xlsx(MENU), noted(&MENU.replace("Eggs", "Ham")), noted(&MENU.replace("90", "95"))];
    merge("xlsx", versions).1.succeeds();
}

#[test]
fn a_comment_on_a_row_that_the_other_side_deleted_is_refused() {
    let noted = with(MENU, |it| it.insert_note(2, 2, &Note::new("keep")));
    let (base, no_soup) = (plain_xlsx(MENU), plain_xlsx(&MENU.replace("2,Soup,110\n", "")));
    merge("xlsx", [&base, &noted, &no_soup]).1.exits(1).says("our changes to comments");
    merge("xlsx", [&base, &no_soup, &noted]).1.exits(1).says("their changes to comments");
    against(&noted, &no_soup).1.succeeds();
}

#[test]
fn what_only_moved_with_their_rows_is_no_change() {
    let inserted = "id,name,price\n1,Eggs,100\n7,Bun,8\n2,Soup,110\n3,Rice,90\n";
    let appended = format!("{MENU}7,Bun,8\n");
    let sorted = "id,name,price\n3,Rice,90\n1,Eggs,100\n2,Soup,110\n";
    let shortened = "id,name,price\n1,Eggs,100\n2,Soup,110\n";
    for (lines, row) in [(inserted, 3), (&appended, 2), (sorted, 3), (shortened, 2)] {
        let (desk, run) = against(&furnished(MENU, 2), &furnished(lines, row));
        run.succeeds();
        let merged = Book::open(desk.bytes("ours.xlsx"));
        assert!(merged.part("xl/comments1.xml").contains(&format!(r#"ref="C{}""#, row + 1)));
        assert_eq!(merged.shown(&format!("B{}", row + 1)), "Soup");
    }
}

#[test]
fn their_formatting_is_noted_even_in_a_colour_that_the_file_had() {
    let red = |rows: &[u32]| {
        with(MENU, |mut it| {
            for row in rows {
                it =
                    it.set_cell_format(*row, 2, &Format::new().set_background_color(Color::Red))?;
            }
            Ok(it)
        })
    };
    let wide = with(MENU, |it| it.set_column_width(1, 40));
    let hidden = with(MENU, |it| it.set_row_hidden(2));
    for (base, theirs) in
        [(red(&[2]), red(&[2, 3])), (red(&[2, 3]), red(&[2])), (red(&[]), wide), (red(&[]), hidden)]
    {
        against(&base, &theirs).1.succeeds().says("formatting-kept");
    }
    let longer = plain_xlsx(&MENU.replace("2,Soup", "7,Bun,8\n2,Soup"));
    assert_eq!(against(&plain_xlsx(MENU), &longer).1.succeeds().stderr, "");
}

#[test]
fn what_excel_and_wps_write_for_themselves_is_no_change() {
    let base = furnished(MENU, 2);
    let records = r#"<mc:AlternateContent><mc:Choice Requires="x15"><x15ac:absPath url="D:\"/></mc:Choice></mc:AlternateContent>
        <xr:revisionPtr documentId="8"/><extLst><ext uri="a"><x15:workbookPr chartTrackingRefBase="1"/></ext>
        <ext uri="b"><xcalcf:calcFeatures><xcalcf:feature name="microsoft.com:RD"/></xcalcf:calcFeatures></ext>
        <ext uri="c" xmlns:etc="http://www.wps.cn/officeDocument/2017/etCustomData"><etc:record id="1"/></ext></extLst></workbook>"#;
    let links = r#"<Relationship Id="a" Type="http://www.wps.cn/officeDocument/2020/cellImage" Target="cellimages.xml"/>
        <Relationship Id="b" Type="x/customXml" Target="../customXml/item1.xml"/>
        <Relationship Id="c" Type="x/calcChain" Target="calcChain.xml"/></Relationships>"#;
    let theirs = reworded(&base, WORKBOOK, "</workbook>", records);
    let mut theirs =
        parts(&reworded(&theirs, "xl/_rels/workbook.xml.rels", "</Relationships>", links));
    for (part, xml) in [
        ("xl/cellimages.xml", "<etc:cellImages/>"),
        ("customXml/item1.xml", r#"<woProps xmlns="https://web.wps.cn/et/2018/main"/>"#),
        ("xl/calcChain.xml", "<calcChain/>"),
        ("docProps/custom.xml", "<Properties/>"),
    ] {
        theirs.insert(part.into(), xml.into());
    }
    against(&base, &zipped(&theirs)).1.succeeds();
}

/// Two merges, in which they changed a price and added a dish. `resave` has saved their file again
/// for the first, and ours for the second.
fn merges_once_saved_again(resave: impl Fn(&[Vec<u8>]) -> Vec<Vec<u8>>) -> [(Desk, Run); 2] {
    let base = furnished(MENU, 2);
    let theirs = furnished(&MENU.replace("2,Soup,110", "7,Bun,8\n2,Soup,140"), 3);
    let ours = furnished(&MENU.replace("Eggs", "Ham"), 2);
    let again = resave(&[theirs.clone(), ours.clone()]);
    [[&base, &ours, &again[0]], [&base, &again[1], &theirs]].map(|versions| merge("xlsx", versions))
}

fn assert_has_both_changes((desk, run): (Desk, Run)) {
    run.succeeds();
    let merged = Book::open(desk.bytes("ours.xlsx"));
    assert_eq!(["B2", "B3", "C4"].map(|cell| merged.shown(cell)), ["Ham", "Bun", "140"]);
}

#[test]
#[ignore = "needs LibreOffice"]
fn a_file_that_libreoffice_saved_again_merges() {
    merges_once_saved_again(resaved).into_iter().for_each(assert_has_both_changes);
}

#[test]
#[ignore = "needs Python with openpyxl"]
fn a_file_that_openpyxl_saved_again_merges_unless_its_uncalculated_formulas_are_needed() {
    let resave = |bytes: &Vec<u8>| {
        let desk = Desk::empty();
        let script = "import openpyxl; openpyxl.load_workbook('a.xlsx').save('a.xlsx')";
        let mut python = Command::new("python3");
        python.args(["-c", script]).current_dir(desk.write("a.xlsx", bytes).root());
        Run::from(python.output().unwrap()).succeeds();
        desk.bytes("a.xlsx")
    };
    let [theirs, (_, ours)] = merges_once_saved_again(|files| files.iter().map(resave).collect());
    assert_has_both_changes(theirs);
    ours.exits(1).says("menu!D3").says("has no saved value");
}
