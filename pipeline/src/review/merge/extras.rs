//! What an `.xlsx` holds beside its cells. None of it is merged, so a change to it must be noticed.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::Three;
use crate::problems::{Place, Problem};
use crate::review::keyed_sheet::without_row_numbers;
use crate::tables::{Archive, Event, Fault};

/// A word for each kind of thing, the parts that hold it, and the elements there whose text counts.
/// With no elements, the part counts by being there, or by its bytes if it is not XML.
const KINDS: [(&str, &str, &[&str]); 9] = [
    ("comments", "xl/comments", &["t"]),
    ("comments", "xl/threadedcomments/", &["text"]),
    ("pictures", "xl/media/", &[]),
    ("charts", "xl/charts/chart", &[]),
    ("charts", "xl/pivottables/pivottable", &[]),
    ("shapes", "xl/drawings/drawing", &["t"]),
    ("macros", "xl/vbaproject.bin", &[]),
    ("validation", "xl/worksheets/sheet", &["formula1", "formula2"]),
    ("names", "xl/workbook.xml", &["definedName"]),
];

/// Their changes that would be lost, and a note if their formatting may be.
pub(super) fn compare(
    file: &str,
    files: Three<&[u8]>,
    moved_rows: bool,
) -> (Vec<Problem>, Vec<Problem>) {
    let all = files.map(|bytes| {
        let mut inventory = Archive::open(bytes).map(|it| inventory(&it)).unwrap_or_default();
        for (kind, items) in &mut inventory {
            // References follow their rows, which is no change to them.
            if moved_rows && matches!(*kind, "names" | "validation") {
                let references = items.iter_mut().filter(|item| !item.starts_with('"'));
                references.for_each(|item| *item = without_row_numbers(item));
            }
            items.sort();
        }
        inventory
    });
    let is_lost = |kind: &&str| {
        let held = all.each_ref().map(|inventory| inventory.get(kind));
        held.winner() != Some(held.ours)
    };
    let mut kinds: Vec<_> = KINDS.iter().map(|(kind, ..)| *kind).collect();
    kinds.dedup();
    let refusal = |kind: &str| {
        Problem::error("not-carried-over").form("extra").arg("kind", kind).at(Place::file(file))
    };
    let note = is_lost(&"styles").then(|| Problem::note("formatting-kept").at(Place::file(file)));
    (kinds.into_iter().filter(is_lost).map(refusal).collect(), note.into_iter().collect())
}

/// Each kind's contents, in a form that saving the file again does not change.
fn inventory(archive: &Archive) -> BTreeMap<&'static str, Vec<String>> {
    let (mut zip, mut found) = (archive.zip(), BTreeMap::<_, Vec<String>>::new());
    for (name, position) in archive.parts() {
        let checksum = zip.by_index_raw(position).map_or(0, |part| part.crc32()).to_string();
        let (kind, items) = match KINDS.iter().find(|(_, prefix, _)| name.starts_with(prefix)) {
            None if name == "xl/styles.xml" => ("styles", vec![checksum]),
            None => continue,
            Some((kind, _, [])) => {
                (*kind, vec![if name.ends_with(".xml") { String::new() } else { checksum }])
            }
            // A part that cannot be read counts by its bytes.
            Some((kind, _, elements)) => {
                (*kind, texts(archive, name, elements).unwrap_or(vec![checksum]))
            }
        };
        items.into_iter().for_each(|item| found.entry(kind).or_default().push(item));
    }
    found
}

fn texts(archive: &Archive, part: &str, elements: &[&str]) -> Result<Vec<String>, Fault> {
    let (mut texts, mut is_inside) = (Vec::new(), false);
    archive.scan(part, |event| {
        match event {
            Event::Open(element, attributes) => {
                // Excel makes these itself, for filters and print areas.
                let is_built_in = |name: Cow<str>| name.starts_with("_xlnm");
                is_inside =
                    elements.contains(&element) && !attributes.get("name").is_some_and(is_built_in);
            }
            Event::Text(text) if is_inside => texts.push(text.to_owned()),
            Event::Text(_) => {}
            Event::Close(_) => is_inside = false,
        }
        Ok(())
    })?;
    Ok(texts)
}
