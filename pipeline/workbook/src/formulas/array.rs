//! What a part of a formula stands for: a value, a range of cells, or an array of values.

use std::cell::{Cell, OnceCell};
use std::collections::HashMap;
use std::rc::Rc;

use bistro_base::problems::CellRef;

use super::refusal::{Outcome, Reason, Stop, UNSUPPORTED, require};
use super::value::Value;

/// The most values that one array, or all those that are kept for another use, may hold.
pub(super) const MAX_VALUES: usize = 4 << 20;

#[derive(Clone, Debug)]
pub(super) enum Operand {
    Value(Value),
    Range(Range),
    Array(Rc<Array>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Range {
    pub sheet: usize,
    pub rows: [u32; 2],
    pub columns: [u32; 2],
}

/// The last stored row stands for all the rest, so the blank million rows of `A:A` cost nothing.
#[derive(Debug, Default)]
pub(super) struct Array {
    pub height: usize,
    pub width: usize,
    /// Row by row.
    pub values: Vec<Value>,
    was_searched: Cell<bool>,
    positions: OnceCell<HashMap<Value, Vec<usize>>>,
    sorted: OnceCell<SortedNumbers>,
}

#[derive(Debug)]
pub(super) struct SortedNumbers {
    /// Each with its position. Equal ones keep their order.
    pub numbers: Vec<(f64, usize)>,
    /// They rise in the array itself, with no text after the first and no truth anywhere.
    pub is_rising: bool,
    /// The position of the first error or truth.
    pub first_odd_value: Option<usize>,
}

impl<T: Into<Value>> From<T> for Operand {
    fn from(value: T) -> Self {
        Self::Value(value.into())
    }
}

impl Operand {
    /// Its height and width.
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::Value(_) => (1, 1),
            Self::Range(range) => range.size(),
            Self::Array(array) => (array.height, array.width),
        }
    }
}

impl Range {
    pub fn size(self) -> (usize, usize) {
        let length = |[first, last]: [u32; 2]| (last - first) as usize + 1;
        (length(self.rows), length(self.columns))
    }

    pub fn first(self) -> CellRef {
        CellRef::new(self.rows[0], self.columns[0])
    }

    /// One of its rows, one of its columns, or the cell in both; counted from 0.
    pub fn part(self, row: Option<usize>, column: Option<usize>) -> Self {
        let pick =
            |ends: [u32; 2], at: Option<usize>| at.map_or(ends, |at| [ends[0] + at as u32; 2]);
        Self { rows: pick(self.rows, row), columns: pick(self.columns, column), ..self }
    }
}

impl Array {
    pub fn new((height, width): (usize, usize), values: Vec<Value>) -> Self {
        Self { height, width, values, ..Self::default() }
    }

    /// The array whose values `each` makes from those of `parts` at the same place. A part of one
    /// row or one column is repeated to fit.
    pub fn combine(
        parts: &[Rc<Self>],
        mut each: impl FnMut(&mut dyn Iterator<Item = &Value>) -> Outcome<Value>,
    ) -> Outcome<Self> {
        let most =
            |length: fn(&Self) -> usize| parts.iter().map(|it| length(it)).max().unwrap_or(1);
        let (height, width, stored) =
            (most(|it| it.height), most(|it| it.width), most(Self::stored));
        let fits =
            |it: &Rc<Self>| [1, height].contains(&it.height) && [1, width].contains(&it.width);
        require(parts.iter().all(fits), UNSUPPORTED)?;
        require(stored * width <= MAX_VALUES, Stop::Refused(Reason::TooMuchWork))?;
        let value =
            |at: usize| match each(&mut parts.iter().map(|it| it.get(at / width, at % width))) {
                Err(Stop::Error(error)) => Ok(Value::Error(error)),
                other => other,
            };
        Ok(Self::new((height, width), (0..stored * width).map(value).collect::<Outcome<_>>()?))
    }

    pub fn stored(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn get(&self, row: usize, column: usize) -> &Value {
        &self.values[row.min(self.stored() - 1) * self.width + column.min(self.width - 1)]
    }

    /// The value at a position, counting row by row.
    pub fn at(&self, position: usize) -> &Value {
        self.get(position / self.width, position % self.width)
    }

    /// Each stored value, and how many it stands for.
    pub fn counted(&self) -> impl Iterator<Item = (&Value, usize)> {
        let (last_row, rest) = (self.values.len() - self.width, self.height - self.stored());
        let count = move |at| if at < last_row { 1 } else { 1 + rest };
        self.values.iter().enumerate().map(move |(at, value)| (value, count(at)))
    }

    /// Like [`Range::part`].
    pub fn part(&self, row: Option<usize>, column: Option<usize>) -> Self {
        let pick = |length: usize, at: Option<usize>| at.map_or(0..length, |at| at..at + 1);
        let columns = pick(self.width, column);
        let values = pick(self.stored(), row)
            .flat_map(|row| columns.clone().map(move |column| self.get(row, column).clone()));
        Self::new((pick(self.height, row).len(), columns.len()), values.collect())
    }

    /// The positions that may hold `wanted`, in order. An array that is searched twice is indexed.
    pub fn candidates(&self, wanted: &Value) -> Box<dyn Iterator<Item = usize> + '_> {
        if !self.was_searched.replace(true) {
            return Box::new(0..self.values.len());
        }
        let positions = self.positions.get_or_init(|| {
            let mut positions = HashMap::<_, Vec<_>>::new();
            for (at, value) in self.values.iter().enumerate() {
                positions.entry(value.search_key()).or_default().push(at);
            }
            positions
        });
        Box::new(positions.get(&wanted.search_key()).into_iter().flatten().copied())
    }

    pub fn sorted(&self) -> &SortedNumbers {
        self.sorted.get_or_init(|| {
            let (mut numbers, mut is_mixed, mut first_odd_value) = (Vec::new(), false, None);
            for (at, value) in self.values.iter().enumerate() {
                match value {
                    Value::Number(number) => numbers.push((*number, at)),
                    Value::Text(text) => is_mixed |= !numbers.is_empty() && !text.is_empty(),
                    Value::Bool(_) | Value::Error(_) => _ = first_odd_value.get_or_insert(at),
                    Value::Blank => {}
                }
                is_mixed |= matches!(value, Value::Bool(_));
            }
            let is_rising = !is_mixed && numbers.is_sorted_by_key(|(number, _)| *number);
            numbers.sort_by(|one, other| one.0.total_cmp(&other.0));
            SortedNumbers { numbers, is_rising, first_odd_value }
        })
    }
}
