//! The numbers that `[[tune.prices]]` and `[[tune.cells]]` allow to change.

use bistro_base::problems::{Place, Problem};
use indexmap::IndexMap;

use super::number::{Limits, Number};
use crate::check::Snapshot;
use crate::config::{CellRule, PriceRule};
use crate::lab::{Cell, Change, Lab};

const PRICE: &str = "price";
/// Groups are split into about this many at most, since each costs runs to learn about.
const MAX_GROUPS: usize = 32;

/// The indexes of numbers that move together.
pub(super) type Group = Vec<usize>;

pub(super) struct Numbers {
    pub all: Vec<Number>,
    /// One for each rule.
    pub groups: Vec<Group>,
}

impl Numbers {
    /// Where two rules name one cell, the later counts. Cells that cannot be written are left out,
    /// with a note.
    pub fn new(lab: &Lab, notes: &mut Vec<Problem>) -> Result<Self, Problem> {
        let (snapshot, config) = (lab.base(), &lab.base().config);
        let place = |kind, index: usize| config.place(&["tune", kind, &index.to_string()]);
        let prices = config.tune.prices.iter().enumerate();
        let prices = prices.map(|(at, it)| (prices_of(it, snapshot), place("prices", at)));
        let cells = config.tune.cells.iter().enumerate();
        let cells = cells.map(|(at, it)| (cells_of(it, lab), place("cells", at)));
        let mut by_cell = IndexMap::new();
        for (rule, (found, place)) in prices.chain(cells).enumerate() {
            let (cells, limits) = found.map_err(|problem| problem.at(place.clone()))?;
            for cell in cells {
                let bad = || Problem::error("bad-tune-rule").at(place.clone());
                let old = cell.number(snapshot);
                let old = old.ok_or_else(|| bad().form("number").arg("name", cell.name()))?;
                let number = Number::new(cell.clone(), old, limits, snapshot).ok_or_else(bad)?;
                by_cell.shift_remove(&cell);
                by_cell.insert(cell, (rule, number));
            }
        }
        let (mut all, mut groups) = (Vec::new(), IndexMap::<_, Group>::new());
        let mut locked = IndexMap::<_, Vec<_>>::new();
        for (cell, (rule, number)) in by_cell {
            if cell.is_locked(snapshot) {
                locked.entry(rule).or_default().push(cell.place(snapshot));
                continue;
            }
            groups.entry(rule).or_default().push(all.len());
            all.push(number);
        }
        // A formula that cannot follow them is refused now, and not after a search that cannot move.
        let nudged = all.iter().map(|it| Change::to_number(&it.cell, it.old + 1.0));
        lab.sources_with(&Vec::from_iter(nudged))?;
        let note = |places: &Vec<Place>| {
            Problem::note("price-not-tuned").at(places[0].clone()).and_more(places.len() - 1)
        };
        notes.extend(locked.values().map(note));
        Ok(Self { all, groups: groups.into_values().collect() })
    }

    /// The rules' groups cut into single numbers or, where those are too many, into runs of like size.
    pub fn finer_groups(&self) -> Vec<Group> {
        let count = |most: &usize| self.groups.iter().map(|it| it.len().min(*most)).sum::<usize>();
        let parts = (2..=MAX_GROUPS).rev().find(|most| count(most) <= MAX_GROUPS).unwrap_or(2);
        let split = |group: &Group| {
            let mut sorted = group.clone();
            sorted.sort_by(|a, b| self.all[*a].old.total_cmp(&self.all[*b].old));
            Vec::from_iter(sorted.chunks(group.len().div_ceil(parts)).map(<[_]>::to_vec))
        };
        self.groups.iter().flat_map(split).collect()
    }

    /// The numbers that these shifts change, with their new values.
    pub fn changed(&self, shifts: &[f64]) -> Vec<(&Number, f64)> {
        let all = self.all.iter().zip(shifts).map(|(number, shift)| (number, number.after(*shift)));
        all.filter(|(number, new)| *new != number.old).collect()
    }

    pub fn changes(&self, shifts: &[f64]) -> Vec<Change> {
        self.changed(shifts).iter().map(|(it, new)| Change::to_number(&it.cell, *new)).collect()
    }
}

fn prices_of(rule: &PriceRule, snapshot: &Snapshot) -> Result<(Vec<Cell>, Limits), Problem> {
    let [min, max, round_to] = [rule.min.or(Some(1)), rule.max, rule.round_to.map(|it| it.max(1))]
        .map(|whole| whole.map(|whole| whole as f64));
    let limits = Limits { min, max, round_to };
    let table = snapshot.tables.get(&rule.table);
    let Some((table, column)) = table.and_then(|it| Some((it, it.schema.position(PRICE)?))) else {
        return Ok((Vec::new(), limits));
    };
    let bad = || Problem::error("bad-tune-rule").arg("table", &rule.table);
    let is_owned = snapshot.playable.as_ref().is_some_and(|it| it.starts_with_first(&rule.table));
    for id in rule.ids.iter().flatten() {
        match table.find(&(*id).into()) {
            None => return Err(bad().form("id").arg("id", *id)),
            Some(row) if is_owned && row.index == 0 => return Err(bad().form("first")),
            Some(_) => {}
        }
    }
    // What a game starts with is never bought, and what is free stays so unless the rule names it.
    let chosen = table.rows().skip(is_owned.into()).filter(|row| match &rule.ids {
        Some(ids) => row.key().as_i64().is_some_and(|id| ids.contains(&id)),
        None => row.exported(column).as_i64().is_some_and(|price| price > 0),
    });
    Ok((chosen.map(|row| Cell::of(row, column)).collect(), limits))
}

/// In a column, the cells that are blank or 0 stay so.
fn cells_of(rule: &CellRule, lab: &Lab) -> Result<(Vec<Cell>, Limits), Problem> {
    let (named, snapshot) = (lab.cell(&rule.cell)?, lab.base());
    let mut cells = named.singles(snapshot);
    if cells.len() > 1 {
        cells.retain(|cell| cell.number(snapshot).is_some_and(|number| number != 0.0));
    }
    if cells.is_empty() {
        return Err(Problem::error("bad-tune-rule").form("number").arg("name", &rule.cell));
    }
    Ok((cells, Limits { min: rule.min, max: rule.max, round_to: rule.round_to }))
}
