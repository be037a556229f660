//! The designers' pages in Chinese.

use super::assert_none;
use super::commands::commands_in;
use super::page::{PAGES, Page, find};

const ENGLISH: &str = "docs/designers/";
pub const CHINESE: &str = "docs/zh-CN/";

fn chinese_file(english: &str) -> Option<String> {
    let name = english.strip_prefix(ENGLISH).or((english == "README.md").then_some(english))?;
    Some(format!("{CHINESE}{name}"))
}

/// What a translation keeps, as lines that can be compared.
fn outline(page: &Page, pictures: &str) -> Vec<String> {
    let headings = page.headings.iter().map(|(level, _)| format!("the heading {level}"));
    let shown = page.links.iter().filter(|link| link.is_picture);
    let shown = shown.map(|link| match link.file.strip_prefix(pictures) {
        Some(name) => format!("the picture {name}"),
        None => format!("{}, which is not under {pictures}", link.file),
    });
    let scripts = page.scripts.iter().map(|script| {
        let (sample, is_run) = (&script.sample, !script.is_skipped);
        format!("{:?} (sample: {sample:?}, run: {is_run})", commands_in(&script.text))
    });
    headings.chain(shown).chain(scripts).chain(["nothing more".to_owned()]).collect()
}

#[test]
fn each_page_has_a_chinese_one_with_its_headings_pictures_and_commands() {
    assert_none(PAGES.iter().filter_map(|english| {
        let file = chinese_file(&english.file)?;
        let Some(chinese) = find(&file) else { return Some(format!("there is no {file}")) };
        let wanted = outline(english, "docs/images/en/");
        let found = outline(chinese, "docs/images/zh-CN/");
        let (wanted, found) = wanted.iter().zip(&found).find(|(wanted, found)| wanted != found)?;
        Some(format!("{file} has {found} where {} has {wanted}", english.file))
    }));
}

#[test]
fn each_chinese_page_has_an_english_one() {
    let translated = Vec::from_iter(PAGES.iter().filter_map(|page| chinese_file(&page.file)));
    let pages = PAGES.iter().filter(|page| page.file.starts_with(CHINESE));
    let alone = pages.filter(|page| !translated.contains(&page.file));
    assert_none(alone.map(|page| format!("{} has no English page", page.file)));
}

#[test]
fn a_chinese_page_leads_to_chinese_ones() {
    assert_none(PAGES.iter().filter(|page| page.file.starts_with(CHINESE)).flat_map(|page| {
        let english = page.links.iter().filter(|link| link.file.starts_with(ENGLISH));
        english.map(|link| format!("{} links to {}", page.file, link.file))
    }));
}
