//! Holds a value to what its type says of it, as soon as it is read and its cell is known.

use std::collections::HashMap;

use bistro_base::problems::{Cause, CellRef, Problem};
use bistro_workbook::trim;

use super::Mention;
use super::reader::{Reader, Reading, softened};
use super::words::Word;
use crate::tables::Value;
use crate::tables::cells::about;
use crate::tables::types::{Base, Constraint, Type};

impl Value {
    /// Whether it is what a blank cell gives.
    pub fn is_zero(&self) -> bool {
        match self {
            Self::Bool(truth) => !truth,
            Self::Text(text) => text.is_empty(),
            Self::List(items) => items.is_empty(),
            Self::Map(pairs) => pairs.is_empty(),
            other => other.as_f64() == Some(0.0),
        }
    }
}

impl Reader<'_> {
    pub(super) fn checked(&mut self, kind: &Type, value: Value, word: Word) -> Value {
        for constraint in &kind.constraints {
            if let Constraint::Reference(targets) = constraint {
                let text = word.text();
                let start = word.offset.map(|start| start + text.len() - text.trim_start().len());
                let spelt = if value.as_str() == Some(&text) { &text } else { trim(&text) };
                let start = if spelt.len() == text.len() { word.offset } else { start };
                let piece = start.filter(|_| spelt == value.to_string());
                self.mentions.push(Mention {
                    row: 0,
                    column: 0,
                    field: self.path.join("."),
                    cell: word.cell,
                    piece: piece.map(|start| start..start + spelt.len()),
                    value: value.clone(),
                    targets: targets.clone(),
                    is_checked: true,
                });
            } else if let (Constraint::Path { rule, allows_empty }, Some(name)) =
                (constraint, value.as_str())
            {
                if !(*allows_empty && name.is_empty()) {
                    self.note_file(rule, name, word.cell);
                }
            } else if let Some(problem) = self.breach(constraint, kind, &value) {
                let problem = self.placed(about(problem, &value), word.cell);
                self.problems.push(softened(problem, self.types));
            }
        }
        value
    }

    fn breach(&self, constraint: &Constraint, kind: &Type, value: &Value) -> Option<Problem> {
        let outside = |number: f64, min: &Option<f64>, max: &Option<f64>| {
            let low = min.filter(|min| number < *min).map(|min| (true, min));
            low.or(max.filter(|max| number > *max).map(|max| (false, max)))
        };
        match constraint {
            Constraint::Range(min, max) => Some(match outside(value.as_f64()?, min, max)? {
                (true, limit) => Problem::error("out-of-range").form("low").arg("limit", limit),
                (false, limit) => Problem::error("out-of-range").arg("limit", limit),
            }),
            Constraint::Size(min, max) => {
                let count =
                    if let Value::Map(pairs) = value { pairs.len() } else { value.items().len() };
                let problem = match outside(count as f64, min, max)? {
                    (true, limit) => Problem::error("out-of-range").form("few").arg("limit", limit),
                    (false, limit) => {
                        Problem::error("out-of-range").form("many").arg("limit", limit)
                    }
                };
                Some(problem.arg("count", count))
            }
            Constraint::OneOf(words) => {
                let is_it = |word: &String| match &kind.base {
                    Base::Enum(own) => {
                        self.choice(own, kind, &Word::implied(word, CellRef::new(0, 0))).ok()
                            == value.as_i64()
                    }
                    _ => trim(word) == value.to_string(),
                };
                let problem = Problem::error("unknown-choice").form("named");
                (!words.iter().any(is_it)).then(|| problem.arg("choices", words.join(", ")))
            }
            Constraint::NotDefault => {
                value.is_zero().then(|| Problem::error("missing-value").form("zero"))
            }
            Constraint::Matches(pattern) => (!pattern.is_in(value.as_str()?))
                .then(|| Problem::error("pattern-mismatch").arg("pattern", &pattern.spelt)),
            Constraint::Reference(_)
            | Constraint::UniqueBy(_)
            | Constraint::UnknownPattern(_)
            | Constraint::Path { .. } => None,
        }
    }

    /// A list or a set of the items, or a map of the pairs. Each comes with its first cell.
    pub(super) fn collection(
        &mut self,
        kind: &Type,
        items: Vec<(Value, CellRef)>,
        pairs: Vec<(Value, Value, CellRef)>,
        cell: CellRef,
    ) -> Reading {
        let is_set = matches!(kind.base, Base::Set(_));
        let members = items.iter().filter(|_| is_set).map(|(item, at)| (item, *at));
        self.refuse_repeats(members.chain(pairs.iter().map(|(key, _, at)| (key, *at))))?;
        for constraint in &kind.constraints {
            let Constraint::UniqueBy(name) = constraint else { continue };
            let fields = items.iter().filter_map(|(item, at)| Some((item.field(name)?, *at)));
            if let Err(problem) = self.refuse_repeats(fields) {
                self.problems.push(softened(problem, self.types));
            }
        }
        let value = match kind.base {
            Base::Map(..) => {
                Value::Map(pairs.into_iter().map(|(key, value, _)| (key, value)).collect())
            }
            _ => Value::List(items.into_iter().map(|(item, _)| item).collect()),
        };
        Ok(self.checked(kind, value, Word::implied("", cell)))
    }

    fn refuse_repeats<'v>(
        &self,
        values: impl Iterator<Item = (&'v Value, CellRef)>,
    ) -> Result<(), Problem> {
        let mut firsts = HashMap::new();
        for (value, cell) in values {
            if let Some(first) = firsts.insert(value, cell) {
                let problem = Problem::error("repeated-key").because(Cause::RepeatedKey);
                return Err(
                    self.placed(about(problem, value).arg("first", String::from(first)), cell)
                );
            }
        }
        Ok(())
    }
}
