//! Links, anchors and pictures.

use super::assert_none;
use super::page::{PAGES, files_under, find, path_of};

#[test]
fn every_link_anchor_and_picture_is_there() {
    let links = PAGES.iter().flat_map(|page| page.links.iter().map(move |link| (page, link)));
    assert_none(links.filter_map(|(page, link)| {
        if link.file.starts_with("..") || !path_of(&link.file).exists() {
            return Some(format!("{}: there is no {}", page.file, link.file));
        }
        let anchor = link.anchor.as_ref()?;
        let is_there = find(&link.file).is_some_and(|target| target.has_anchor(anchor));
        (!is_there).then(|| format!("{}: {} has no #{anchor}", page.file, link.file))
    }));
}

#[test]
fn every_picture_is_shown_on_a_page() {
    let pictures = files_under("docs/images").into_iter();
    let unused = pictures.filter(|picture| !PAGES.iter().any(|page| page.links_to(picture)));
    assert_none(unused.map(|picture| format!("no page shows {picture}")));
}

#[test]
fn the_contents_list_every_page() {
    for (contents, folder) in [
        ("README.md", "docs/designers/"),
        ("README.md", "docs/programmers/"),
        ("docs/zh-CN/README.md", "docs/zh-CN/"),
    ] {
        let pages = PAGES.iter().filter(|it| it.file.starts_with(folder) && it.file != contents);
        let unlisted = pages.filter(|page| !find(contents).unwrap().links_to(&page.file));
        assert_none(unlisted.map(|page| format!("{contents} does not list {}", page.file)));
    }
}
