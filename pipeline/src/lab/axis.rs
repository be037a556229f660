//! The values that a sweep gives one cell: `5,10,15`, `5..30:5` or `*0.8..1.2:0.1`.

use bistro_base::problems::Problem;

use super::{Cell, Change, Decimal, Lab, NewValue, change};

/// The most combinations in one sweep.
const MAX_POINTS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Axis {
    pub cell: Cell,
    pub values: Vec<NewValue>,
}

/// An axis as it was written. Its cell is not looked up yet, and its ranges are not expanded.
pub struct Variation {
    name: String,
    items: Vec<Item>,
}

enum Item {
    One(NewValue),
    /// In units of the last decimal place that any of the three has.
    Range {
        first: i128,
        last: i128,
        step: i128,
        places: u32,
        is_factor: bool,
    },
}

impl Axis {
    pub fn change(&self, index: usize) -> Change {
        Change { cell: self.cell.clone(), value: self.values[index].clone() }
    }

    /// Where each value lies along a chart: numbers to scale, and other values side by side.
    pub fn places(&self) -> Vec<f64> {
        let are_factors = self.values.iter().all(|value| matches!(value, NewValue::Times(_)));
        let number = |value: &NewValue| match value {
            NewValue::Times(factor) => are_factors.then(|| factor.to_f64()),
            NewValue::Typed(text) => Decimal::parse(text).map(Decimal::to_f64),
        };
        let numbers = self.values.iter().map(number).collect::<Option<_>>();
        numbers.unwrap_or_else(|| (0..self.values.len()).map(|at| at as f64).collect())
    }
}

impl Variation {
    /// Reads each `CELL=VALUES`, and refuses them if they make too many points.
    pub fn read_all(texts: &[String]) -> Result<Vec<Self>, Problem> {
        let all: Vec<_> = texts.iter().map(|text| Self::read(text)).collect::<Result<_, _>>()?;
        let size = |it: &Self| it.items.iter().map(Item::count).fold(0, u128::saturating_add);
        count_points(all.iter().map(size)).map(|_| all)
    }

    fn read(text: &str) -> Result<Self, Problem> {
        let (name, values) = change::split(text)?;
        let items = values.split([',', '，']).map(|item| Item::read(item.trim(), text));
        Ok(Self { name: name.into(), items: items.collect::<Result<_, _>>()? })
    }

    pub fn axes(variations: &[Self], lab: &Lab) -> Result<Vec<Axis>, Problem> {
        let mut axes: Vec<Axis> = Vec::new();
        for Self { name, items } in variations {
            let cell = lab.cell(name)?;
            if axes.iter().any(|axis| axis.cell.is_same_as(&cell)) {
                return Err(Problem::error("bad-sweep").form("twice").arg("name", name));
            }
            axes.push(Axis { cell, values: items.iter().flat_map(Item::values).collect() });
        }
        Ok(axes)
    }
}

/// How many combinations axes of these sizes make, unless that is too many.
pub(super) fn count_points(sizes: impl Iterator<Item = u128>) -> Result<usize, Problem> {
    let count = sizes.fold(1, u128::saturating_mul);
    usize::try_from(count)
        .ok()
        .filter(|count| *count <= MAX_POINTS)
        .ok_or_else(|| Problem::error("bad-sweep").form("points").arg("count", count.to_string()))
}

impl Item {
    /// `whole` is all that was written for the cell.
    fn read(text: &str, whole: &str) -> Result<Self, Problem> {
        let number = |text: &str| Decimal::parse(text.trim().trim_start_matches('*'));
        match text.split_once("..").and_then(|(first, rest)| Some((number(first)?, rest))) {
            None if text.is_empty() => Err(Problem::error("bad-sweep").arg("text", whole)),
            None => text.parse().map(Self::One),
            Some((first, rest)) => {
                let (last, step) = rest.split_once(':').unwrap_or((rest, "1"));
                let range = number(last).zip(number(step));
                range
                    .and_then(|(last, step)| {
                        Self::range([first, last, step], text.starts_with('*'))
                    })
                    .ok_or_else(|| Problem::error("bad-sweep").form("range").arg("text", text))
            }
        }
    }

    fn range(numbers: [Decimal; 3], is_factor: bool) -> Option<Self> {
        let places = numbers.iter().map(|it| it.places).max()?;
        let [first, last, step] =
            numbers.map(|it| it.digits.checked_mul(10i128.pow(places - it.places)));
        let (first, last, step) = (first?, last?, step?);
        (first <= last && step > 0).then_some(Self::Range { first, last, step, places, is_factor })
    }

    fn count(&self) -> u128 {
        match *self {
            Self::One(_) => 1,
            Self::Range { first, last, step, .. } => {
                last.abs_diff(first).div_ceil(step.unsigned_abs()).saturating_add(1)
            }
        }
    }

    /// A range has its end even where the steps do not lead to it.
    fn values(&self) -> Vec<NewValue> {
        match *self {
            Self::One(ref value) => vec![value.clone()],
            Self::Range { first, last, step, places, is_factor } => {
                let next = |at: &i128| (*at < last).then(|| at.saturating_add(step).min(last));
                let value = |digits| match (Decimal { digits, places }, is_factor) {
                    (factor, true) => NewValue::Times(factor),
                    (number, false) => NewValue::Typed(number.to_string()),
                };
                std::iter::successors(Some(first), next).map(value).collect()
            }
        }
    }
}
