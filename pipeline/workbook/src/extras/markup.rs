//! Gathers the small elements of a workbook's part into a tree as they stream by, and says what
//! they hold in a form that can be compared.

use bistro_base::MAX_NESTING;
use quick_xml::escape::{escape, partial_escape, unescape};

use crate::{Archive, Event, ReadError};

/// An element that belongs to no file. Names have no prefixes, and values no escapes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Markup {
    pub name: String,
    /// The name of one from another namespace starts with a colon.
    attributes: Vec<(String, String)>,
    /// All the text that is directly in it.
    pub text: String,
    pub children: Vec<Markup>,
}

impl Markup {
    pub(crate) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub(crate) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value);
        self
    }

    pub(crate) fn holding(self, children: impl IntoIterator<Item = Self>) -> Self {
        Self { children: children.into_iter().collect(), ..self }
    }

    pub(crate) fn saying(self, text: impl ToString) -> Self {
        Self { text: text.to_string(), ..self }
    }

    /// The root. `take` is offered each element as it ends, and one that it takes is not kept.
    pub fn read(
        archive: &Archive,
        part: &str,
        mut take: impl FnMut(&Self) -> bool,
    ) -> Result<Self, ReadError> {
        let mut open = vec![Self::default()];
        archive.scan(part, |event| {
            match (event, &mut open[..]) {
                (Event::Open(..), nodes) if nodes.len() > MAX_NESTING => {
                    return Err(ReadError::damaged(part));
                }
                (Event::Open(name, attributes), _) => {
                    let owned = attributes.map(|(name, value)| {
                        let mark = if attributes.has_prefixed(name) { ":" } else { "" };
                        ([mark, name].concat(), unescape(value).unwrap_or(value.into()).into())
                    });
                    let attributes = owned.collect();
                    open.push(Self { name: name.to_owned(), attributes, ..Self::default() });
                }
                (Event::Text(text), [.., node]) => node.text += text,
                (Event::Close(_), [.., parent, node]) => {
                    // XML reads each end of a line as `\n`.
                    if node.text.contains('\r') {
                        node.text = node.text.replace("\r\n", "\n");
                    }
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
    pub fn get(&self, name: &str) -> &str {
        self.attributes().find(|(own, _)| *own == name).map_or("", |(_, value)| value)
    }

    pub fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.attributes.iter().map(|(name, value)| (name.trim_start_matches(':'), &**value))
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        match self.attributes.iter_mut().find(|(own, _)| own == name) {
            Some((_, own)) => *own = value.to_string(),
            None => self.attributes.push((name.to_owned(), value.to_string())),
        }
    }

    pub fn unset(&mut self, name: &str) {
        self.attributes.retain(|(own, _)| own.trim_start_matches(':') != name);
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.get(name).trim().parse().ok()
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// Visits it and all within it, in the order that they are written.
    pub fn visit(&mut self, visit: &mut dyn FnMut(&mut Self)) {
        visit(self);
        self.children.iter_mut().for_each(|child| child.visit(visit));
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        Some(self.get(name)).filter(|it| !it.is_empty()).map(|it| matches!(it, "1" | "true"))
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.flag(name) == Some(true)
    }

    /// Whether it declares a namespace that holds one of these.
    pub fn is_of(&self, makers: &[&str]) -> bool {
        self.attributes.iter().any(|(_, value)| makers.iter().any(|maker| value.contains(maker)))
    }

    /// The outermost elements within it that have one of these names.
    pub fn find(&self, names: &[&str]) -> Vec<&Self> {
        let found = self.children.iter().flat_map(|child| match names.contains(&&*child.name) {
            true => vec![child],
            false => child.find(names),
        });
        found.collect()
    }

    pub fn texts(&self, names: &[&str]) -> Vec<String> {
        self.find(names).into_iter().map(Self::all_text).collect()
    }

    pub fn is_an_empty_list(&self) -> bool {
        self.name.ends_with('s')
            && self.children.is_empty()
            && self.text.trim().is_empty()
            && self.attributes.iter().all(|(name, _)| name == "count")
    }

    /// Its text, with that of all within it.
    pub fn all_text(&self) -> String {
        match &self.children[..] {
            [] => self.text.clone(),
            children => children.iter().map(Self::all_text).collect(),
        }
    }

    /// All that it says, however it was laid out, but for the attributes and elements in `skipped`.
    pub fn describe(&self, skipped: &[&str]) -> String {
        let is_told = |(name, value): &(&str, &str)| {
            let is_namespace = value.starts_with("http://schemas.") || value.starts_with("urn:");
            !is_namespace && !matches!(*name, "uid" | "Ignorable") && !skipped.contains(name)
        };
        let attributes = self.attributes().filter(is_told).map(|(name, value)| match value {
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

    /// Its XML, for a part whose elements have `prefix`. Attributes of other namespaces are left
    /// out, since that part may not declare them.
    pub(crate) fn to_xml(&self, prefix: &str) -> String {
        let (name, outer) = (&self.name, prefix);
        let prefix = if name.contains(':') { "" } else { outer };
        let mut xml = format!("<{prefix}{name}");
        for (name, value) in &self.attributes {
            let value = escape(value).replace('\n', "&#10;");
            match &**name {
                ":space" => xml += &format!(r#" xml:space="{value}""#),
                name if name.starts_with(':') || name == "xmlns" => {}
                name => xml += &format!(r#" {name}="{value}""#),
            }
        }
        match (&self.children[..], &*self.text) {
            ([], "") => xml + "/>",
            ([], text) => format!("{xml}>{}</{prefix}{name}>", partial_escape(text)),
            (children, _) => {
                let inner: String = children.iter().map(|child| child.to_xml(outer)).collect();
                format!("{xml}>{inner}</{prefix}{name}>")
            }
        }
    }
}
