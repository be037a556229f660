//! The value of a cell whose heading names a format: `stats#format=json`.

use std::collections::HashSet;
use std::sync::Arc;

use bistro_base::problems::{CellRef, Problem, nearest};
use bistro_workbook::trim;

use super::headings::Format;
use super::literal_syntax::{Node, parse};
use super::reader::{Reader, Reading, softened};
use super::words::{NULL, Word};
use crate::tables::Value;
use crate::tables::cells::about;
use crate::tables::types::{Base, StructField, StructType, TYPE_KEY, Type};

const TYPE_KEYS: [&str; 3] = [TYPE_KEY, "__type__", "_type_"];

#[derive(Clone, Copy)]
struct Literal<'t> {
    format: Format,
    /// All of the cell's text.
    whole: Word<'t>,
}

impl<'a> Reader<'a> {
    pub(super) fn literal(
        &mut self,
        kind: &'a Type,
        format: Format,
        text: &str,
        cell: CellRef,
    ) -> Reading {
        let it = Literal { format, whole: Word::implied(text, cell) };
        let node = match &kind.base {
            _ if kind.is_single() => Node::Word(text.to_owned()),
            _ if !trim(text).is_empty() => self.parsed(kind, it)?,
            Base::Struct(_) => Node::Null,
            _ => Node::List(Vec::new()),
        };
        self.node(kind, &node, it)
    }

    pub(super) fn literal_entry(
        &mut self,
        (key, value): (&'a Type, &'a Type),
        format: Format,
        text: &str,
        cell: CellRef,
    ) -> Result<(Value, Value), Problem> {
        let it = Literal { format, whole: Word::implied(text, cell) };
        self.entry((key, value), &self.parsed(value, it)?, it)
    }

    fn parsed(&self, kind: &Type, it: Literal) -> Result<Node, Problem> {
        let node =
            parse(it.format, &it.whole.text()).map_err(|problem| self.wrong(problem, &it.whole));
        node?.ok_or_else(|| self.unfit(kind, it))
    }

    fn unfit(&self, kind: &Type, it: Literal) -> Problem {
        let format = format!("{:?}", it.format).to_lowercase();
        let problem = Problem::error("wrong-type").form("literal").arg("format", format);
        self.wrong(problem.arg("kind", kind.to_string()), &it.whole)
    }

    fn entry(
        &mut self,
        (key, value): (&'a Type, &'a Type),
        node: &Node,
        it: Literal,
    ) -> Result<(Value, Value), Problem> {
        match node {
            Node::List(two) if two.len() == 2 => {
                Ok((self.node(key, &two[0], it)?, self.node(value, &two[1], it)?))
            }
            _ => Err(self.unfit(value, it)),
        }
    }

    fn node(&mut self, kind: &'a Type, node: &Node, it: Literal) -> Reading {
        let (cell, is_lite) = (it.whole.cell, it.format == Format::Lite);
        let (mut items, mut pairs) = (Vec::new(), Vec::new());
        match (&kind.base, node) {
            (_, Node::Null) if kind.optional => return Ok(Value::Blank),
            (_, Node::Null) => return Err(self.missing(cell)),
            (_, Node::Word(word)) if kind.optional && is_lite && word == NULL => {
                return Ok(Value::Blank);
            }
            (_, Node::Word(word)) if kind.is_single() => {
                let inside = |quote| word.strip_prefix(quote)?.strip_suffix(quote);
                let unquoted = inside('\'').or_else(|| inside('"')).filter(|_| is_lite);
                return self.single(kind, Word::implied(unquoted.unwrap_or(word), cell));
            }
            (Base::Struct(name), _) => {
                return self.node_structure(kind, self.structure(name, cell)?, node, it);
            }
            (Base::Map(key, value), Node::Pairs(entries)) => {
                for (own, node) in entries {
                    pairs.push((
                        self.single(key, Word::implied(own, cell))?,
                        self.node(value, node, it)?,
                        cell,
                    ));
                }
            }
            // In Lua, the keys of a list are its positions.
            (Base::Map(key, value), Node::List(nodes)) if it.format == Format::Lua => {
                for (own, node) in (1u32..).zip(nodes) {
                    let own = self.single(key, Word::implied(&own.to_string(), cell))?;
                    pairs.push((own, self.node(value, node, it)?, cell));
                }
            }
            (Base::Map(key, value), Node::List(entries)) => {
                for node in entries {
                    let (key, value) = self.entry((key, value), node, it)?;
                    pairs.push((key, value, cell));
                }
            }
            (Base::Array(item) | Base::List(item) | Base::Set(item), Node::List(nodes)) => {
                for node in nodes {
                    items.push((self.node(item, node, it)?, cell));
                }
            }
            _ => return Err(self.unfit(kind, it)),
        }
        self.collection(kind, items, pairs, cell)
    }

    /// A misspelt key would leave an optional field with no value.
    fn note_unread_keys(&mut self, own: &StructType, pairs: &[(String, Node)], cell: CellRef) {
        let mut given = HashSet::new();
        for (key, _) in pairs.iter().filter(|(key, _)| !TYPE_KEYS.contains(&key.as_str())) {
            let is_it =
                |field: &&StructField| field.name == *key || field.alias.as_ref() == Some(key);
            let problem = match own.fields.iter().find(is_it) {
                Some(field) if given.insert(&field.name) => continue,
                Some(field) => Problem::error("repeated-json-key").arg("key", &field.name),
                None => {
                    let likely = nearest(key, own.fields.iter().map(|field| field.name.as_str()));
                    let problem = Problem::error("unread-value").form("key").suggest(likely);
                    about(problem, key).arg("name", &own.name)
                }
            };
            self.problems.push(softened(self.placed(problem, cell), self.types));
        }
    }

    fn node_structure(
        &mut self,
        kind: &Type,
        base: &'a Arc<StructType>,
        node: &Node,
        it: Literal,
    ) -> Reading {
        let (mut in_order, pairs) = match node {
            Node::List(nodes) if it.format == Format::Lite || nodes.is_empty() => {
                (nodes.iter(), &[][..])
            }
            Node::Pairs(pairs) => ([].iter(), &pairs[..]),
            _ => return Err(self.unfit(kind, it)),
        };
        let cell = it.whole.cell;
        let named = |name: &str| pairs.iter().find(|(own, _)| own == name).map(|(_, node)| node);
        let own = match base.children.is_empty() {
            true => base,
            false => match in_order.next().or_else(|| TYPE_KEYS.into_iter().find_map(named)) {
                Some(Node::Word(name)) => self.descendant(base, &Word::implied(name, cell))?,
                _ => return Err(self.unfit(kind, it)),
            },
        };
        self.note_unread_keys(own, pairs, cell);
        let value = self.fields((base, own), cell, |reader, field| {
            let by_name = || named(&field.name).or_else(|| named(field.alias.as_ref()?));
            reader.node(&field.kind, in_order.next().or_else(by_name).unwrap_or(&Node::Null), it)
        })?;
        if in_order.next().is_some() { Err(self.unfit(kind, it)) } else { Ok(value) }
    }
}
