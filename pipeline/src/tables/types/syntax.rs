//! The types of fields as they are spelt: `item.Quality?`, `(map#sep=:|),int,int#ref=items`.

use bistro_base::MAX_NESTING;
use bistro_base::problems::{Problem, is_typo, nearest};
use bistro_workbook::trim;

use super::text_rules::{PathRule, Pattern};
use super::{Base, Constraint, Target, Type, Types};
use crate::tables::cells::about;
use crate::tables::type_syntax::{bound, range};

const WORDS: [(&[&str], Base); 10] = [
    (&["bool"], Base::Bool),
    (&["byte", "uint8"], Base::Byte),
    (&["short", "int16"], Base::Short),
    (&["int", "int32"], Base::Int),
    (&["long", "int64", "bigint"], Base::Long),
    (&["float", "float32"], Base::Float),
    (&["double", "float64"], Base::Double),
    (&["string"], Base::String),
    (&["text"], Base::Text),
    (&["datetime", "time"], Base::DateTime),
];

impl Types {
    /// Names are looked for in `module` first. The problem has no place.
    pub(in crate::tables) fn parse(&self, text: &str, module: &str) -> Result<Type, Problem> {
        self.parse_at(text, module, 0)
    }

    /// The full name of the structure that `name` means in this module.
    pub(in crate::tables) fn structure_name(&self, name: &str, module: &str) -> Option<String> {
        let mut names = [format!("{module}.{name}"), name.to_owned()].into_iter();
        names.find(|name| self.structures.contains_key(name))
    }

    fn parse_at(&self, text: &str, module: &str, depth: usize) -> Result<Type, Problem> {
        let text = unwrapped(text);
        if depth > MAX_NESTING {
            return Err(bad_type(text));
        }
        let part = |text| match self.parse_at(text, module, depth + 1)? {
            kind if kind.optional => Err(about(Problem::error("bad-type").form("item"), &text)),
            kind => Ok(Box::new(kind)),
        };
        let is_collection = |(head, _): &(&str, &str)| {
            ["array", "list", "set", "map"].contains(&word_and_attributes(head).0)
        };
        let collection = split_outside_brackets(text, &[',', ';']).filter(is_collection);
        let (word, attributes) = word_and_attributes(collection.map_or(text, |(head, _)| head));
        let name = word.trim_end_matches(['?', '!']);
        let mut kind = Type::new(match (name, collection) {
            ("map", Some((_, rest))) => {
                let pair = split_outside_brackets(rest, &[',', ';']);
                let (key, value) = pair.ok_or_else(|| bad_type(text))?;
                let key = Some(part(key)?).filter(|key| key.is_single());
                Base::Map(key.ok_or_else(|| bad_type(text))?, part(value)?)
            }
            ("array", Some((_, item))) => Base::Array(part(item)?),
            ("set", Some((_, item))) => Base::Set(part(item)?),
            (_, Some((_, item))) => Base::List(part(item)?),
            (name, None) => match name.strip_suffix("[]") {
                Some(item) => Base::List(part(item)?),
                None => self.named(name, module)?,
            },
        });
        kind.optional = word[name.len()..].contains('?');
        kind.sep = name.ends_with("[]").then(|| "|".to_owned());
        kind.constraints.extend(word[name.len()..].contains('!').then_some(Constraint::NotDefault));
        if let (Base::Text, Some(texts)) = (&kind.base, &self.settings.texts) {
            kind.constraints.extend(self.reference(&format!("{}?", texts.trim_end_matches('?'))));
        }
        for attribute in split_attributes(attributes) {
            self.apply(&mut kind, unwrapped(&attribute)).ok_or_else(|| {
                about(Problem::error("bad-type").form("attribute"), &attribute)
                    .arg("kind", kind.to_string())
            })?;
        }
        Ok(kind)
    }

    fn named(&self, name: &str, module: &str) -> Result<Base, Problem> {
        let declared = [format!("{module}.{name}"), name.to_owned()].into_iter().find_map(|name| {
            let own = self.enums.get(&name).cloned().map(Base::Enum);
            let is_known = self.structures.contains_key(&name) || self.broken.contains(&name);
            own.or(is_known.then_some(Base::Struct(name)))
        });
        let built_in = WORDS.into_iter().find(|(words, _)| words.contains(&name));
        built_in.map(|(_, base)| base).or(declared).ok_or_else(|| {
            let names = self.enums.keys().chain(self.structures.keys()).map(String::as_str);
            let words = WORDS.iter().map(|(words, _)| words[0]).collect::<Vec<_>>();
            bad_type(name).suggest(nearest(name, names.chain(words)))
        })
    }

    fn apply(&self, kind: &mut Type, attribute: &str) -> Option<()> {
        let (name, value) = attribute.split_once(['=', ':']).unwrap_or((attribute, "1"));
        let (name, value) = (trim(name), trim(value));
        let is_whole = !matches!(kind.base, Base::Float | Base::Double);
        let is_number =
            !is_whole || matches!(kind.base, Base::Byte | Base::Short | Base::Int | Base::Long);
        let is_text = matches!(kind.base, Base::String | Base::Text);
        let ends =
            || bound(value).map(|it| (Some(it), Some(it))).or_else(|| range(value, is_whole));
        let constraint = match name {
            "sep" => {
                kind.sep = Some(value.to_owned()).filter(|sep| !sep.is_empty());
                None
            }
            "escape" => {
                kind.escapes = matches!(&*value.to_lowercase(), "1" | "true");
                None
            }
            "ref" if kind.is_single() => self.reference(value),
            "range" if is_number => Some(ends().map(|(min, max)| Constraint::Range(min, max))?),
            "size" => Some(ends().map(|(min, max)| Constraint::Size(min, max))?),
            "set" if kind.is_single() => {
                Some(Constraint::OneOf(unwrapped(value).split(',').map(str::to_owned).collect()))
            }
            "index" if kind.item().is_some() => Some(Constraint::UniqueBy(value.to_owned())),
            "not-default" => Some(Constraint::NotDefault),
            // Ignored, it would let a field ship that was meant to stay out.
            _ if is_typo(name, "group") => return None,
            "path" if is_text => {
                let (rule, allows_empty) = PathRule::parse(unwrapped(value))?;
                Some(Constraint::Path { rule, allows_empty })
            }
            "regex" if is_text => {
                let unknown = || Constraint::UnknownPattern(value.to_owned());
                Some(Pattern::new(value).map_or_else(unknown, Constraint::Matches))
            }
            _ if self.settings.lenient => None,
            "min" if is_number => Some(Constraint::Range(Some(bound(value)?), None)),
            "max" if is_number => Some(Constraint::Range(None, Some(bound(value)?))),
            _ => return None,
        };
        kind.constraints.extend(constraint);
        Some(())
    }

    /// Nothing if a value may be in a table that is outside the project.
    fn reference(&self, spelt: &str) -> Option<Constraint> {
        let mut targets = Vec::new();
        for one in unwrapped(spelt).split(',').map(trim) {
            let group = self.settings.ref_groups.get(one.trim_end_matches('?'));
            for own in group.map_or(vec![one], |group| group.iter().map(|it| trim(it)).collect()) {
                let name = own.trim_end_matches('?');
                let (column, table) =
                    name.split_once('@').map_or((None, name), |(at, table)| (Some(at), table));
                if self.settings.outside_tables.contains(table) {
                    return None;
                }
                targets.push(Target {
                    table: self.table_name(table).to_owned(),
                    column: column.map(str::to_owned),
                    allows_default: one.ends_with('?') || own.ends_with('?'),
                });
            }
        }
        Some(Constraint::Reference(targets.into()))
    }
}

fn bad_type(text: &str) -> Problem {
    about(Problem::error("bad-type"), &text)
}

fn word_and_attributes(text: &str) -> (&str, &str) {
    let text = unwrapped(text);
    let (word, attributes) = split_outside_brackets(text, &['#']).unwrap_or((text, ""));
    (unwrapped(word), attributes)
}

/// How many brackets are open after this character.
fn depth_after(depth: i32, c: char) -> i32 {
    depth + i32::from("([{".contains(c)) - i32::from(")]}".contains(c))
}

fn split_outside_brackets<'a>(text: &'a str, marks: &[char]) -> Option<(&'a str, &'a str)> {
    let mut depth = 0;
    let (at, _) = text.char_indices().find(|(_, c)| {
        depth = depth_after(depth, *c);
        depth == 0 && marks.contains(c)
    })?;
    Some((&text[..at], &text[at + 1..]))
}

/// Without round brackets that enclose all of it.
fn unwrapped(text: &str) -> &str {
    let mut text = trim(text);
    while let Some(inside) = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        let mut depths = inside.chars().scan(0, |depth, c| {
            *depth = depth_after(*depth, c);
            Some(*depth)
        });
        if depths.any(|depth| depth < 0) {
            break;
        }
        text = trim(inside);
    }
    text
}

/// At each `#` that is outside brackets and has no `\` before it.
fn split_attributes(text: &str) -> Vec<String> {
    let (mut pieces, mut piece, mut depth) = (Vec::new(), String::new(), 0);
    let mut characters = text.chars();
    while let Some(c) = characters.next() {
        depth = depth_after(depth, c);
        match c {
            '\\' => piece.extend(characters.next()),
            '#' if depth == 0 => pieces.push(std::mem::take(&mut piece)),
            _ => piece.push(c),
        }
    }
    pieces.push(piece);
    pieces.retain(|piece| !trim(piece).is_empty());
    pieces
}

/// At each `mark` that has no `\` before it. Other escapes stay as they are.
pub fn split_escaped(text: &str, mark: char) -> Vec<String> {
    let (mut pieces, mut piece, mut characters) = (Vec::new(), String::new(), text.chars());
    while let Some(c) = characters.next() {
        match c {
            '\\' => match characters.next() {
                Some(next) if next == mark => piece.push(next),
                next => piece.extend(next.map(|next| ['\\', next]).into_iter().flatten()),
            },
            _ if c == mark => pieces.push(std::mem::take(&mut piece)),
            _ => piece.push(c),
        }
    }
    pieces.extend((!piece.is_empty()).then_some(piece));
    pieces
}
