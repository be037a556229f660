//! XML edited in place: whatever is not changed is copied byte for byte.
//!
//! An element's children are read only when asked for, so a huge sheet is never held as a tree.

use std::borrow::Cow;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::{escape, partial_escape, unescape};
use quick_xml::events::Event;
use quick_xml::events::attributes::Attributes;

use super::Damaged;
use super::child_order::children_in_order;
use crate::extras::Markup;
use crate::formulas::area::Area;

const MAX_DEPTH: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Element<'a> {
    /// With its prefix. Empty for a whole document.
    name: Cow<'a, str>,
    attributes: Cow<'a, str>,
    inner: Cow<'a, str>,
    /// Its text in the file, until it is changed.
    untouched: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Keep,
    Drop,
    /// Keep it, and visit its children.
    Enter,
}

type Visit<'a> = dyn FnMut(&mut Element) -> Result<Action, Damaged> + 'a;

impl<'a> Element<'a> {
    pub fn document(xml: &'a str) -> Self {
        Self { name: "".into(), attributes: "".into(), inner: xml.into(), untouched: Some(xml) }
    }

    /// A new element in the same namespace as this one.
    pub fn sibling(&self, local_name: &str) -> Element<'static> {
        let name = format!("{}{local_name}", self.prefix()).into();
        Element { name, attributes: "".into(), inner: "".into(), untouched: None }
    }

    /// The XML of elements that are to go inside this one.
    pub fn xml_of<'m>(&self, markup: impl IntoIterator<Item = &'m Markup>) -> String {
        markup.into_iter().map(|it| it.to_xml(self.prefix())).collect()
    }

    fn prefix(&self) -> &str {
        &self.name[..self.name.len() - self.name().len()]
    }

    /// Without its prefix.
    pub fn name(&self) -> &str {
        local(&self.name)
    }

    pub fn is_changed(&self) -> bool {
        self.untouched.is_none()
    }

    pub fn inner(&self) -> &str {
        &self.inner
    }

    pub fn set_inner(&mut self, xml: String) {
        if xml != self.inner {
            (self.inner, self.untouched) = (xml.into(), None);
        }
    }

    pub fn text(&self) -> Cow<'_, str> {
        match self.inner.strip_prefix("<![CDATA[").and_then(|rest| rest.strip_suffix("]]>")) {
            Some(literal) => literal.into(),
            None => unescape(&self.inner).unwrap_or(Cow::Borrowed(&self.inner)),
        }
    }

    pub fn set_text(&mut self, text: &str) {
        if text != self.text() {
            self.set_inner(partial_escape(text).into_owned());
        }
    }

    /// The attribute with this name, whatever its prefix.
    pub fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        let found = self.pairs().find(|(key, _)| local(key) == name)?.1;
        Some(match found.contains('&') {
            true => unescape(&found).map_or_else(|_| found.to_string(), Cow::into_owned).into(),
            false => found,
        })
    }

    pub fn has(&self, name: &str, value: &str) -> bool {
        self.get(name).is_some_and(|own| own == value)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.has(name, "1") || self.has(name, "true")
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.get(name)?.trim().parse().ok()
    }

    pub fn area(&self, name: &str) -> Option<Area> {
        Area::parse(&self.get(name)?)
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        let value = value.to_string();
        if !self.has(name, &value) {
            self.replace(name, Some(&escape(&value)));
        }
    }

    pub fn unset(&mut self, name: &str) {
        if self.get(name).is_some() {
            self.replace(name, None);
        }
    }

    pub fn children(&self) -> Result<Vec<Element<'_>>, Damaged> {
        Ok(elements(&self.inner)?.into_iter().map(|(_, child)| child).collect())
    }

    pub fn child(&self, name: &str) -> Result<Option<Element<'_>>, Damaged> {
        Ok(self.children()?.into_iter().find(|child| child.name() == name))
    }

    /// Puts `xml` for all children of this name, where the format has them. Empty, it removes them.
    pub fn put(&mut self, name: &str, xml: &str) -> Result<(), Damaged> {
        let order = children_in_order(self.name());
        let rank = |name: &str| order.iter().position(|own| *own == name);
        let (mut kept, mut at) = (String::new(), 0);
        for child in self.children()?.iter().filter(|child| child.name() != name) {
            child.write(&mut kept);
            if name == "extLst" || rank(child.name()).is_some_and(|own| Some(own) < rank(name)) {
                at = kept.len();
            }
        }
        kept.insert_str(at, xml);
        self.set_inner(kept);
        Ok(())
    }

    /// Changes the first child of this name, which is made if there is none. Left with nothing in
    /// it, it goes.
    pub fn within(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut Element) -> Result<(), Damaged>,
    ) -> Result<(), Damaged> {
        let mut child = self.child(name)?.unwrap_or_else(|| self.sibling(name));
        change(&mut child)?;
        let is_empty = child.inner.trim().is_empty() && child.pairs().all(|it| it.0 == "count");
        let xml = if is_empty { String::new() } else { child.to_xml() };
        self.put(name, &xml)
    }

    /// Keeps the children that `keep` accepts, and adds `xml` after them.
    pub fn retain_and_add(
        &mut self,
        mut keep: impl FnMut(&Element) -> bool,
        xml: &str,
    ) -> Result<(), Damaged> {
        let kept = self.children()?.into_iter().filter(|child| keep(child));
        self.set_inner(kept.map(|child| child.to_xml()).collect::<String>() + xml);
        if self.get("count").is_some() {
            self.set("count", self.children()?.len());
        }
        Ok(())
    }

    /// Adds a child at the end of a list, and gives its position.
    pub fn push(&mut self, markup: &Markup) -> Result<usize, Damaged> {
        self.retain_and_add(|_| true, &self.xml_of([markup]))?;
        Ok(self.children()?.len() - 1)
    }

    /// Calls `visit` with every element of this name, at any depth.
    pub fn each(
        &self,
        name: &str,
        mut visit: impl FnMut(&Element) -> Result<(), Damaged>,
    ) -> Result<(), Damaged> {
        self.clone().edit(&mut |element| match element.name() == name {
            true => visit(element).map(|()| Action::Keep),
            false => Ok(Action::Enter),
        })
    }

    /// Lets `visit` change or drop each child. A list that loses all of its items goes too, and a
    /// `count` is kept true, since Excel takes either mistake for damage.
    pub fn edit(&mut self, visit: &mut Visit) -> Result<(), Damaged> {
        self.edit_within(MAX_DEPTH, visit).map(drop)
    }

    fn edit_within(&mut self, depth: usize, visit: &mut Visit) -> Result<Action, Damaged> {
        let deeper = depth.checked_sub(1).ok_or(Damaged)?;
        let (mut edited, mut copied, mut kept, mut dropped) = (String::new(), 0, 0, 0);
        for (at, mut child) in elements(&self.inner)? {
            let action = match visit(&mut child)? {
                // A part cannot do without its root.
                Action::Enter if self.name.is_empty() => {
                    child.edit_within(deeper, visit).and(Ok(Action::Keep))?
                }
                Action::Enter => child.edit_within(deeper, visit)?,
                action => action,
            };
            *(if action == Action::Drop { &mut dropped } else { &mut kept }) += 1;
            if action == Action::Drop || child.is_changed() {
                edited.push_str(&self.inner[copied..at.start]);
                copied = at.end;
                if action != Action::Drop {
                    child.write(&mut edited);
                }
            }
        }
        if copied > 0 {
            edited.push_str(&self.inner[copied..]);
            self.set_inner(edited);
        }
        if dropped > 0 && self.get("count").is_some() {
            self.set("count", kept);
        }
        let is_emptied = dropped > 0 && kept == 0 && self.name() != "commentList";
        Ok(if is_emptied { Action::Drop } else { Action::Keep })
    }

    pub fn write(&self, out: &mut String) {
        match self.untouched {
            Some(text) => out.push_str(text),
            None if self.name.is_empty() => out.push_str(&self.inner),
            None if self.inner.is_empty() => out.extend(["<", &self.name, &self.attributes, "/>"]),
            None => out.extend([
                "<",
                &self.name,
                &self.attributes,
                ">",
                &self.inner,
                "</",
                &self.name,
                ">",
            ]),
        }
    }

    pub fn to_xml(&self) -> String {
        let mut xml = String::new();
        self.write(&mut xml);
        xml
    }

    fn pairs(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let mut attributes = Attributes::new(&self.attributes, 0);
        attributes.with_checks(false);
        attributes.map_while(Result::ok).map(|attribute| (attribute.key.0, attribute.value))
    }

    fn replace(&mut self, name: &str, mut escaped: Option<&str>) {
        let mut attributes = String::new();
        for (key, old) in self.pairs() {
            let old = old.replace('"', "&quot;");
            if let Some(value) = if local(key) == name { escaped.take() } else { Some(&*old) } {
                attributes.extend([" ", key, "=\"", value, "\""]);
            }
        }
        if let Some(value) = escaped {
            attributes.extend([" ", name, "=\"", value, "\""]);
        }
        (self.attributes, self.untouched) = (attributes.into(), None);
    }
}

fn local(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

/// The outermost elements in `xml`, and where each lies.
fn elements(xml: &str) -> Result<Vec<(Range<usize>, Element<'_>)>, Damaged> {
    let mark = xml.len() - xml.trim_start_matches('\u{feff}').len();
    let mut reader = Reader::from_str(&xml[mark..]);
    // The drawings that hold comments are HTML in places, with `<br>` left open.
    reader.config_mut().check_end_names = false;
    let offset = |position: u64| mark + position as usize;
    let mut found = Vec::new();
    loop {
        let start = offset(reader.buffer_position());
        let (tag, inner) = match reader.read_event().map_err(|_| Damaged)? {
            Event::Eof => return Ok(found),
            Event::Empty(tag) => (tag, 0..0),
            Event::Start(tag) => {
                let inner = reader.read_to_end(tag.name()).map_err(|_| Damaged)?;
                (tag, offset(inner.start)..offset(inner.end))
            }
            _ => continue,
        };
        let at = start..offset(reader.buffer_position());
        let name_end = start + 1 + tag.name().0.len();
        let slice = |range: Range<usize>| xml.get(range).ok_or(Damaged);
        let element = Element {
            name: slice(start + 1..name_end)?.into(),
            attributes: slice(name_end..name_end + tag.attributes_raw().len())?.into(),
            inner: slice(inner)?.into(),
            untouched: Some(slice(at.clone())?),
        };
        found.push((at, element));
    }
}
