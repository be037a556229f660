//! Gathers the small elements of a workbook's part into a tree as they stream by, and says what
//! they hold in a form that can be compared.

use bistro_base::MAX_NESTING;
use bistro_workbook::{Archive, Event, ReadError};

use crate::xml::Node;

impl Node {
    /// The root. `take` is offered each element as it ends, and one that it takes is not kept.
    pub(super) fn read(
        archive: &Archive,
        part: &str,
        mut take: impl FnMut(&Node) -> bool,
    ) -> Result<Self, ReadError> {
        let mut open = vec![Self::default()];
        archive.scan(part, |event| {
            match (event, &mut open[..]) {
                (Event::Open(..), nodes) if nodes.len() > MAX_NESTING => {
                    return Err(ReadError::CutShort);
                }
                (Event::Open(name, attributes), _) => {
                    let attributes = attributes.map(|(name, value)| {
                        let value = quick_xml::escape::unescape(value).unwrap_or(value.into());
                        (name.to_owned(), value.into_owned())
                    });
                    let attributes = attributes.collect();
                    open.push(Self { name: name.to_owned(), attributes, ..Self::default() });
                }
                (Event::Text(text), [.., node]) => node.text += text,
                (Event::Close(_), [.., parent, node]) => {
                    if !take(node) {
                        parent.children.push(std::mem::take(node));
                    }
                    open.pop();
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(open.swap_remove(0).children.pop().unwrap_or_default())
    }

    /// Empty if it is not given.
    pub(super) fn get(&self, name: &str) -> &str {
        self.attribute(name).unwrap_or_default()
    }

    pub(super) fn flag(&self, name: &str) -> Option<bool> {
        Some(self.get(name)).filter(|it| !it.is_empty()).map(|it| matches!(it, "1" | "true"))
    }

    pub(super) fn is_on(&self, name: &str) -> bool {
        self.flag(name) == Some(true)
    }

    /// Whether it declares a namespace that holds one of these.
    pub(super) fn is_of(&self, makers: &[&str]) -> bool {
        self.attributes.iter().any(|(_, value)| makers.iter().any(|maker| value.contains(maker)))
    }

    /// The outermost elements within it that have one of these names.
    pub(super) fn find(&self, names: &[&str]) -> Vec<&Self> {
        let found = self.children.iter().flat_map(|child| match names.contains(&&*child.name) {
            true => vec![child],
            false => child.find(names),
        });
        found.collect()
    }

    pub(super) fn texts(&self, names: &[&str]) -> Vec<String> {
        self.find(names).into_iter().map(Self::all_text).collect()
    }

    pub(super) fn is_an_empty_list(&self) -> bool {
        self.name.ends_with('s')
            && self.children.is_empty()
            && self.text.trim().is_empty()
            && self.attributes.iter().all(|(name, _)| name == "count")
    }

    /// Its text, with that of all within it.
    pub(super) fn all_text(&self) -> String {
        match &self.children[..] {
            [] => self.text.clone(),
            children => children.iter().map(Self::all_text).collect(),
        }
    }

    /// All that it says, however it was laid out, but for the attributes and elements in `skipped`.
    pub(super) fn describe(&self, skipped: &[&str]) -> String {
        let is_told = |(name, value): &&(String, String)| {
            let is_namespace = value.starts_with("http://schemas.") || value.starts_with("urn:");
            !is_namespace && !matches!(&**name, "uid" | "Ignorable") && !skipped.contains(&&**name)
        };
        let attributes =
            self.attributes.iter().filter(is_told).map(|(name, value)| match &**value {
                "true" => (name, "1"),
                "false" => (name, "0"),
                value => (name, value),
            });
        let mut attributes: Vec<_> = attributes.collect();
        attributes.sort();
        let children = self.children.iter().filter(|child| !skipped.contains(&&*child.name));
        let children: String = children.map(|child| child.describe(skipped)).collect();
        format!("<{} {attributes:?} {:?} {children}>", self.name, self.text.trim())
    }
}
