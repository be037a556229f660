//! All that a workbook holds beside its cells: carried over or refused if they changed it, and no
//! change if it only moved with the rows or was saved again.

use std::process::Command;

use rust_xlsxwriter::{
    Chart, ChartType, Color, ConditionalFormatDataBar, DataValidation, DataValidationRule as Rule,
    Format, FormatBorder, Image, Note, Shape, Table, Url, Workbook, Worksheet, XlsxError,
};

use super::{extras, fill, merge, plain_xlsx, result, xlsx};
use crate::harness::{Folder, Run, fixture};
use crate::writing::book::{Book, SHEET, parts, reworded, text, zipped};
use crate::writing::office::resaved;

const MENU: &str = "id,name,price\n1,Eggs,100\n2,Soup,110\n3,Rice,90\n";
const WORKBOOK: &str = "xl/workbook.xml";

type Done<'a> = Result<&'a mut Worksheet, XlsxError>;

fn with(lines: &str, more: impl Fn(&mut Worksheet) -> Done) -> Vec<u8> {
    xlsx(lines, |it| more(it.worksheet_from_index(0)?).map(drop))
}

/// Ours is the base with its first dish renamed.
fn against(base: &[u8], theirs: &[u8]) -> (Folder, Run) {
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

fn plain() -> Vec<u8> {
    plain_xlsx(MENU)
}

/// With more XML at the end of its sheet.
fn below(xml: &str) -> Vec<u8> {
    reworded(&plain(), SHEET, "</worksheet>", &format!("{xml}</worksheet>"))
}

/// With a list to choose from, as Excel saves one that reads another sheet.
fn newer(last: u32) -> Vec<u8> {
    below(&format!(
        r#"<extLst><ext uri="x"><x14:dataValidations><x14:dataValidation type="list"><x14:formula1><xm:f>menu!$E$1:$E${last}</xm:f></x14:formula1><xm:sqref>B2:B99</xm:sqref></x14:dataValidation></x14:dataValidations></ext></extLst>"#
    ))
}

/// A cell's comment, with the thread that Excel 365 keeps beside it.
fn threaded() -> Vec<u8> {
    const KINDS: &str = "http://schemas.microsoft.com/office/2017/10/relationships";
    let link = |file: &[u8], list, kind, target| {
        let link = format!(
            r#"<Relationship Id="t" Type="{KINDS}/{kind}" Target="{target}"/></Relationships>"#
        );
        reworded(file, list, "</Relationships>", &link)
    };
    let noted = with(MENU, |it| it.insert_note(2, 2, &Note::new("Why?")));
    let noted =
        link(&noted, "xl/worksheets/_rels/sheet1.xml.rels", "threadedComment", "../posts.xml");
    let mut all = parts(&link(&noted, "xl/_rels/workbook.xml.rels", "person", "people.xml"));
    let post =
        r#"<threadedComment ref="C3" personId="{1}" id="{2}"><text>Why?</text></threadedComment>"#;
    all.insert(
        "xl/posts.xml".into(),
        format!("<ThreadedComments>{post}</ThreadedComments>").into(),
    );
    all.insert(
        "xl/people.xml".into(),
        br#"<personList><person displayName="Li" id="{1}"/></personList>"#.into(),
    );
    zipped(&all)
}

#[test]
fn what_they_add_change_move_or_remove_beside_the_cells_is_as_they_have_it() {
    let note = |row| with(MENU, |it| it.insert_note(row, 2, &Note::new("x <&>")));
    let link = |url: &str| with(MENU, |it| it.write_url_with_text(2, 1, Url::new(url), "Soup"));
    let less = || checked([2, 2], 2, Rule::LessThan(100));
    let far = |last| checked([1, last], 2, Rule::LessThan(100));
    let styled = |format: Format| with(MENU, |it| it.set_cell_format(2, 2, &format));
    let tinted =
        Format::new().set_background_color(Color::Theme(4, 2)).set_border(FormatBorder::Thin);
    let (plain_part, bold) = (Format::new(), Format::new().set_bold());
    let cases = [
        (note(2), note(3)),
        (note(2), plain()),
        (plain(), note(30)),
        (plain(), threaded()),
        (less(), checked([2, 2], 2, Rule::GreaterThan(100))),
        (less(), checked([2, 2], 0, Rule::LessThan(100))),
        (less(), plain()),
        (far(3), far(50)),
        (far(3), far(2)),
        (plain(), newer(9)),
        (newer(9), newer(10)),
        (plain(), link("https://example.invalid/a?b=1&c=2")),
        (link("https://example.invalid/a"), link("https://example.invalid/b")),
        (link("https://example.invalid/a"), plain()),
        (plain(), styled(tinted.clone().set_num_format("0.0\" 元\"").set_text_wrap())),
        (styled(tinted), plain()),
        (
            plain(),
            with(MENU, |it| it.write_rich_string(2, 1, &[(&plain_part, "So"), (&bold, "up")])),
        ),
        (
            plain(),
            with(MENU, |it| {
                it.set_row_height(2, 30)?.set_row_hidden(3)?.set_column_format(1, &bold)
            }),
        ),
        (plain(), with(MENU, |it| Ok(it.protect().set_tab_color(Color::Red).set_landscape()))),
        (plain(), with(MENU, |it| it.merge_range(6, 0, 6, 2, "Prices in fen", &bold))),
    ];
    for (at, (base, theirs)) in cases.into_iter().enumerate() {
        let [held, wanted] = [result(against(&base, &theirs)), Book::open(theirs)].map(|book| {
            let sheet = extras(&book).sheets.remove(0);
            let comments =
                Vec::from_iter(sheet.comments.iter().map(|(cell, it)| (*cell, it.words())));
            let rules = sheet.validations.iter().map(|it| {
                let cells = Vec::from_iter(it.areas.iter().map(|it| (it.rows, it.columns)));
                (cells, it.wording(), it.formulas())
            });
            let rules: Vec<_> = rules.collect();
            let settings =
                Vec::from_iter(sheet.settings.values().map(|it| it.describe(&["dyDescent"])));
            let looks = (sheet.styles, sheet.runs, sheet.rows, sheet.columns);
            (comments, rules, sheet.links, looks, settings, book.saved.sheets[0].merges.clone())
        });
        assert_eq!(held, wanted, "case {at}");
    }
    let merged = result(against(&plain(), &threaded()));
    assert!(merged.part("xl/threadedComments/threadedComment1.xml").contains(r#"ref="C3""#));
    assert!(merged.part("xl/persons/person1.xml").contains("Li"));
}

#[test]
fn a_change_of_theirs_that_cannot_be_carried_over_is_refused_with_its_place() {
    let drawn = |last| with(MENU, |it| it.insert_chart(0, 5, &chart(last)));
    let shown = |name| with(MENU, |it| it.insert_image(0, 5, &picture(name)));
    let mut more = parts(&plain());
    more.insert("xl/queries.xml".into(), b"<queries/>".into());
    let cases = [
        (drawn(3), drawn(2), "charts", "menu"),
        (shown("foods/eggs"), shown("furniture/vase"), "pictures", "F1"),
        (
            shown("foods/eggs"),
            with(MENU, |it| it.insert_image(2, 5, &picture("foods/eggs"))),
            "pictures",
            "F3",
        ),
        (
            plain(),
            with(MENU, |it| it.add_table(9, 5, 10, 5, &Table::new())),
            "Excel tables",
            "menu",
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
fn a_comment_on_a_row_that_the_other_side_deleted_is_a_conflict() {
    let noted = with(MENU, |it| it.insert_note(2, 2, &Note::new("keep")));
    let (base, no_soup) = (plain_xlsx(MENU), plain_xlsx(&MENU.replace("2,Soup,110\n", "")));
    merge("xlsx", [&base, &noted, &no_soup]).1.exits(1).says("the comment on C3: ours is");
    merge("xlsx", [&base, &no_soup, &noted]).1.exits(1).says("ours is `(row deleted)`");
    against(&noted, &no_soup).1.succeeds();
}

#[test]
fn what_only_moved_with_their_rows_is_no_change() {
    let inserted = "id,name,price\n1,Eggs,100\n7,Bun,8\n2,Soup,110\n3,Rice,90\n";
    let appended = format!("{MENU}7,Bun,8\n");
    let sorted = "id,name,price\n3,Rice,90\n1,Eggs,100\n2,Soup,110\n";
    let shortened = "id,name,price\n1,Eggs,100\n2,Soup,110\n";
    for (lines, row) in [(inserted, 3), (&appended, 2), (sorted, 3), (shortened, 2)] {
        let (folder, run) = against(&furnished(MENU, 2), &furnished(lines, row));
        run.succeeds();
        let merged = Book::open(folder.bytes("ours.xlsx"));
        assert!(merged.part("xl/comments1.xml").contains(&format!(r#"ref="C{}""#, row + 1)));
        assert_eq!(merged.shown(&format!("B{}", row + 1)), "Soup");
    }
}

#[test]
fn where_both_changed_a_width_ours_stays_and_is_noted() {
    let wide = |width: u32| with(MENU, |it| it.set_column_width(1, width));
    let (folder, run) = merge("xlsx", [plain(), wide(30), wide(40)]);
    run.succeeds().says("both sides changed a width");
    assert_eq!(folder.bytes("ours.xlsx"), wide(30));
    let longer = plain_xlsx(&MENU.replace("2,Soup", "7,Bun,8\n2,Soup"));
    assert_eq!(against(&plain(), &longer).1.succeeds().stderr, "");
}

#[test]
fn a_list_to_choose_from_takes_in_the_new_rows_of_both_sides() {
    let listed = |rows: &str| {
        let list = format!("=$B$2:$B${}", 4 + rows.lines().count());
        let rule = DataValidation::new().allow_list_formula(list.as_str().into());
        with(&format!("{MENU}{rows}"), |it| it.add_data_validation(0, 5, 0, 5, &rule))
    };
    let merged = result(merge("xlsx", ["", "4,Tea,5\n", "5,Bun,8\n"].map(listed)));
    assert_eq!(extras(&merged).sheets[0].validations[0].formulas(), ["$B$2:$B$6"]);
}

#[test]
fn a_data_bars_finer_options_arrive_and_outlast_a_program_that_drops_them() {
    let bars = |bar: ConditionalFormatDataBar| {
        with(MENU, |it| it.add_conditional_format(1, 2, 3, 2, &bar))
    };
    let [base, solid, bare] = [
        ConditionalFormatDataBar::new(),
        ConditionalFormatDataBar::new().set_solid_fill(true),
        ConditionalFormatDataBar::new().set_bar_only(true),
    ]
    .map(bars);
    let scripted = {
        let sheet = Book::open(&*base).part(SHEET);
        let extensions = &sheet[sheet.rfind("<extLst>").unwrap()..];
        reworded(&base, SHEET, extensions, "</worksheet>")
    };
    let look = |book: Book| {
        let rules = extras(&book).sheets.remove(0).conditional_formats;
        Vec::from_iter(rules.iter().map(|it| (it.wording(), it.bar_options())))
    };
    for theirs in [&solid, &bare] {
        assert_ne!(look(Book::open(&**theirs)), look(Book::open(&*base)));
        assert_eq!(look(result(against(&base, theirs))), look(Book::open(&**theirs)));
    }
    for sides in [[&base, &solid, &scripted], [&base, &scripted, &solid]] {
        assert_eq!(look(result(merge("xlsx", sides))), look(Book::open(&*solid)));
    }
}

#[test]
fn what_openpyxl_drops_stays_in_our_file() {
    let scripted = reworded(
        &plain_xlsx(&MENU.replace("90", "95")),
        "docProps/app.xml",
        "Microsoft Excel",
        "Openpyxl",
    );
    let (plain, bold) = (Format::new(), Format::new().set_bold());
    let partly_bold = with(MENU, |it| it.write_rich_string(2, 1, &[(&plain, "So"), (&bold, "up")]));
    let [ruled, rich] = [newer(9), partly_bold]
        .map(|base| extras(&result(against(&base, &scripted))).sheets.remove(0));
    assert_eq!((ruled.validations.len(), rich.runs.len()), (1, 1));
}

#[test]
fn a_comment_that_a_text_file_cannot_hold_is_refused() {
    let noted = with(MENU, |it| it.insert_note(2, 2, &Note::new("x")));
    let ours = MENU.replace("90", "95").into_bytes();
    merge("xlsx", [plain(), ours, noted]).1.exits(1).says("comments").says("C3");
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
fn merges_once_saved_again(resave: impl Fn(&[Vec<u8>]) -> Vec<Vec<u8>>) -> [(Folder, Run); 2] {
    let base = furnished(MENU, 2);
    let theirs = furnished(&MENU.replace("2,Soup,110", "7,Bun,8\n2,Soup,140"), 3);
    let ours = furnished(&MENU.replace("Eggs", "Ham"), 2);
    let again = resave(&[theirs.clone(), ours.clone()]);
    [[&base, &ours, &again[0]], [&base, &again[1], &theirs]].map(|versions| merge("xlsx", versions))
}

fn assert_has_both_changes((folder, run): (Folder, Run)) {
    run.succeeds();
    let merged = Book::open(folder.bytes("ours.xlsx"));
    assert_eq!(["B2", "B3", "C4"].map(|cell| merged.shown(cell)), ["Ham", "Bun", "140"]);
}

#[test]
#[ignore = "needs LibreOffice"]
fn a_file_that_libreoffice_saved_again_merges() {
    merges_once_saved_again(resaved).into_iter().for_each(assert_has_both_changes);
}

#[test]
#[ignore = "needs Python with openpyxl"]
fn a_file_that_openpyxl_saved_again_merges_and_its_formulas_get_values() {
    let resave = |bytes: &Vec<u8>| {
        let folder = Folder::empty();
        let script = "import openpyxl; openpyxl.load_workbook('a.xlsx').save('a.xlsx')";
        let mut python = Command::new("python3");
        python.args(["-c", script]).current_dir(folder.write("a.xlsx", bytes).root());
        Run::from(python.output().unwrap()).succeeds();
        folder.bytes("a.xlsx")
    };
    for (folder, run) in merges_once_saved_again(|files| files.iter().map(resave).collect()) {
        assert!(Book::open(folder.bytes("ours.xlsx")).shown("D4").ends_with("→ 1.5"));
        assert_has_both_changes((folder, run));
    }
}
