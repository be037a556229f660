//! What an `.xlsx` holds beside its cells. None of it is merged, so a change to it must be noticed.

use std::collections::BTreeMap;
use std::io::{BufReader, Cursor};

use quick_xml::events::Event;

use super::Three;
use crate::problems::{Place, Problem};
use crate::review::keyed_sheet::without_row_numbers;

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
        let mut inventory = inventory(bytes).unwrap_or_default();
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
fn inventory(bytes: &[u8]) -> zip::result::ZipResult<BTreeMap<&'static str, Vec<String>>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let mut found = BTreeMap::<_, Vec<String>>::new();
    for index in 0..archive.len() {
        let part = archive.by_index(index)?;
        let (name, checksum) = (part.name()?.to_lowercase(), part.crc32().to_string());
        let (kind, items) = match KINDS.iter().find(|(_, prefix, _)| name.starts_with(prefix)) {
            None if name == "xl/styles.xml" => ("styles", vec![checksum]),
            None => continue,
            Some((kind, _, [])) => {
                (*kind, vec![if name.ends_with(".xml") { String::new() } else { checksum }])
            }
            Some((kind, _, elements)) => (*kind, texts(BufReader::new(part), elements)),
        };
        items.into_iter().for_each(|item| found.entry(kind).or_default().push(item));
    }
    Ok(found)
}

fn texts(part: impl std::io::BufRead, elements: &[&str]) -> Vec<String> {
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(part), Vec::new());
    let (mut texts, mut is_inside) = (Vec::new(), false);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(start)) => {
                let name = start.try_get_attribute("name").ok().flatten();
                // Excel makes these itself, for filters and print areas.
                let is_built_in = name.is_some_and(|name| name.value.starts_with("_xlnm"));
                is_inside = elements.contains(&start.local_name().as_ref()) && !is_built_in;
            }
            Ok(Event::Text(text)) if is_inside => texts.push(text.to_string()),
            Ok(Event::End(_)) => is_inside = false,
            Ok(Event::Eof) | Err(_) => return texts,
            Ok(_) => {}
        }
    }
}
