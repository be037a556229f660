//! An XML document as a tree. A workbook's large parts are streamed instead, by its own scanner.

use bistro_base::MAX_NESTING;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

/// An element. Names have no prefixes, and values no escapes.
#[derive(Debug, Default)]
pub(crate) struct Node {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    /// All the text that is directly in it.
    pub text: String,
    pub children: Vec<Node>,
    /// Where it starts, from 1.
    pub line: usize,
}

#[derive(Debug)]
pub(crate) enum Error {
    /// Whatever walks a tree recurses, so its depth is limited.
    TooDeep,
    Malformed {
        cause: String,
        offset: usize,
    },
    OutsideRoot {
        offset: usize,
    },
    /// It ends before its root does.
    CutShort,
}

impl Node {
    /// The root of a document. Entities that a DTD declares are not known.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let mut open = Vec::<Self>::new();
        let (mut root, mut line, mut counted) = (None, 1, 0);
        loop {
            let offset = reader.buffer_position() as usize;
            let malformed =
                |error: quick_xml::Error| Error::Malformed { cause: error.to_string(), offset };
            let text = match reader.read_event().map_err(malformed)? {
                Event::Start(_) if open.len() > MAX_NESTING => return Err(Error::TooDeep),
                Event::Start(_) if root.is_some() => return Err(Error::OutsideRoot { offset }),
                Event::Start(tag) => {
                    line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..offset]).count();
                    counted = offset;
                    open.push(Self { line, ..Self::opened_by(&tag).map_err(malformed)? });
                    continue;
                }
                Event::End(_) => {
                    match (open.pop(), open.last_mut()) {
                        (node, Some(parent)) => parent.children.extend(node),
                        (node, None) => root = node,
                    }
                    continue;
                }
                Event::Text(text) => text.into_inner(),
                Event::CData(text) => text.into_inner(),
                Event::GeneralRef(name) => {
                    let reference = format!("&{};", name.into_inner());
                    unescape(&reference)
                        .map_err(|error| malformed(error.into()))?
                        .into_owned()
                        .into()
                }
                Event::Eof => return root.ok_or(Error::CutShort),
                _ => continue,
            };
            match open.last_mut() {
                Some(node) => node.text += &text,
                None if text.trim().is_empty() => {}
                None => {
                    return Err(Error::OutsideRoot {
                        offset: offset + text.len() - text.trim_start().len(),
                    });
                }
            }
        }
    }

    fn opened_by(tag: &BytesStart) -> Result<Self, quick_xml::Error> {
        let mut node = Self { name: tag.local_name().into_inner().to_owned(), ..Self::default() };
        for attribute in tag.attributes() {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::default())?.into_owned();
            node.attributes.push((attribute.key.local_name().into_inner().to_owned(), value));
        }
        // A map may have a million `<tile gid="1"/>`.
        node.attributes.shrink_to_fit();
        Ok(node)
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub fn children_named(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }
}
