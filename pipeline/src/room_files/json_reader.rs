//! Reads typed values out of a room, a stamp or the door list. A value of the wrong shape is
//! reported at its line.

use std::collections::BTreeMap;

use bistro_base::json::{self, Extra, Step};
use bistro_base::problems::{Place, Problem, nearest};
use bistro_engine::world::Cell;
use serde_json::Value;

/// Far beyond any room or screen, and small enough that sums of such numbers cannot overflow.
const MAX_NUMBER: f64 = 1e6;

/// A parsed file that can still say which line a value is on.
pub struct Tree<'a> {
    file: &'a str,
    text: &'a str,
    root: Value,
}

#[derive(Clone)]
pub struct Node<'a> {
    tree: &'a Tree<'a>,
    path: Vec<Step<'a>>,
    value: &'a Value,
}

/// An object, which remembers the keys that it was asked for.
pub struct Fields<'a> {
    node: Node<'a>,
    object: &'a Extra,
    known: Vec<&'static str>,
}

impl<'a> Tree<'a> {
    pub fn parse(file: &'a str, text: &'a str) -> Result<Self, Problem> {
        let text = text.trim_start_matches('\u{feff}');
        Ok(Self { file, text, root: json::parse(file, text)? })
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, path: Vec::new(), value: &self.root }
    }
}

impl<'a> Node<'a> {
    fn child(&self, step: Step<'a>, value: &'a Value) -> Self {
        Self { tree: self.tree, path: [&self.path[..], &[step]].concat(), value }
    }

    pub fn place(&self) -> Place {
        Place::file(self.tree.file).line(json::line_of(self.tree.text, &self.path))
    }

    /// The way here, as in `furniture[2].at`.
    fn name(&self) -> String {
        let steps = self.path.iter().map(|step| match step {
            Step::Key(key) => format!(".{key}"),
            Step::Index(index) => format!("[{index}]"),
        });
        steps.collect::<String>().trim_start_matches('.').to_owned()
    }

    /// `expected` picks a wording in the message `wrong-json-value`.
    pub fn wrong(&self, expected: &'static str) -> Problem {
        let mut found = self.value.to_string();
        if let Some((cut, _)) = found.char_indices().nth(40) {
            found.replace_range(cut.., "…");
        }
        let problem = Problem::error("wrong-json-value").arg("expected", expected);
        let problem = if self.path.is_empty() { problem.form("file") } else { problem };
        problem.arg("key", self.name()).arg("found", found).at(self.place())
    }

    pub fn str(&self) -> Result<&'a str, Problem> {
        self.value.as_str().ok_or_else(|| self.wrong("text"))
    }

    pub fn text(&self) -> Result<String, Problem> {
        self.str().map(str::to_owned)
    }

    /// Text, or a whole number that stands for its digits: a group may well be called 3.
    pub fn id(&self) -> Result<String, Problem> {
        self.value.as_i64().map_or_else(|| self.text(), |number| Ok(number.to_string()))
    }

    pub fn flag(&self) -> Result<bool, Problem> {
        self.value.as_bool().ok_or_else(|| self.wrong("flag"))
    }

    pub fn positive(&self) -> Result<f64, Problem> {
        number(self.value).filter(|number| *number > 0.0).ok_or_else(|| self.wrong("positive"))
    }

    pub fn pair(&self) -> Result<[i32; 2], Problem> {
        self.two(whole).ok_or_else(|| self.wrong("pair"))
    }

    pub fn pixels(&self) -> Result<[f64; 2], Problem> {
        self.two(number).ok_or_else(|| self.wrong("pixels"))
    }

    fn two<T>(&self, read: fn(&Value) -> Option<T>) -> Option<[T; 2]> {
        match self.value.as_array()?.as_slice() {
            [x, y] => Some([read(x)?, read(y)?]),
            _ => None,
        }
    }

    pub fn cell(&self) -> Result<Cell, Problem> {
        self.pair().map(Cell::from)
    }

    pub fn cells(&self) -> Result<Vec<Cell>, Problem> {
        match self.value.as_array() {
            Some(items) if !items.iter().any(Value::is_number) => self.list(Self::cell),
            _ => Err(self.wrong("cells")),
        }
    }

    /// A list of tags, or one on its own.
    pub fn tags(&self) -> Result<Vec<String>, Problem> {
        self.value.as_str().map_or_else(|| self.list(Self::id), |tag| Ok(vec![tag.to_owned()]))
    }

    pub fn list<T>(&self, read: impl Fn(&Self) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
        let items = self.value.as_array().ok_or_else(|| self.wrong("list"))?.iter().enumerate();
        items.map(|(index, item)| read(&self.child(Step::Index(index), item))).collect()
    }

    pub fn named<T>(
        &self,
        read: impl Fn(&Self) -> Result<T, Problem>,
    ) -> Result<BTreeMap<String, T>, Problem> {
        let entries = self.fields()?.object.iter();
        entries
            .map(|(name, value)| Ok((name.clone(), read(&self.child(Step::Key(name), value))?)))
            .collect()
    }

    pub fn fields(&self) -> Result<Fields<'a>, Problem> {
        let object = self.value.as_object().ok_or_else(|| self.wrong("object"))?;
        Ok(Fields { node: self.clone(), object, known: Vec::new() })
    }
}

impl<'a> Fields<'a> {
    /// `null` counts as absent.
    pub fn optional<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&Node<'a>) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.known.push(key);
        let value = self.object.get(key).filter(|value| !value.is_null());
        value.map(|value| read(&self.node.child(Step::Key(key), value))).transpose()
    }

    pub fn or_default<T: Default>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&Node<'a>) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.optional(key, read).map(Option::unwrap_or_default)
    }

    pub fn required<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&Node<'a>) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.optional(key, read)?.ok_or_else(|| {
            let problem = Problem::error("missing-json-key").arg("key", key).at(self.node.place());
            let written = self.object.keys().map(String::as_str).filter(|written| *written != key);
            match nearest(key, written) {
                Some(typo) => problem.form("misspelt").arg("typo", typo),
                None => problem,
            }
        })
    }

    /// The key counts as asked for only if `read` makes something of it.
    pub fn if_it_fits<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&Node<'a>) -> Option<T>,
    ) -> Option<T> {
        let found = read(&self.node.child(Step::Key(key), self.object.get(key)?))?;
        self.known.push(key);
        Some(found)
    }

    /// Everything that was not asked for.
    pub fn rest(self) -> Extra {
        let unknown = self.object.iter().filter(|(key, _)| !self.known.contains(&key.as_str()));
        unknown.map(|(key, value)| (key.clone(), value.clone())).collect()
    }
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().filter(|number| number.abs() <= MAX_NUMBER)
}

/// Scripts and spreadsheets often write 3 as `3.0`.
fn whole(value: &Value) -> Option<i32> {
    number(value).filter(|number| number.fract() == 0.0).map(|number| number as i32)
}
