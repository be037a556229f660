//! Rules within one table: required cells, variants, keys, unique columns and sums. Rows that are
//! switched off are held to none of them.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use bistro_base::problems::{Cause, Place, Problem};
use bistro_workbook::as_shown;
use indexmap::IndexMap;

use super::capped_problems::CappedProblems;
use super::cells::about;
use super::{Record, Table, Value};
use crate::config::SumRule;

/// Also indexes the table by its key.
pub(super) fn check(table: &mut Table, problems: &mut CappedProblems) {
    let key = table.schema.key_position();
    let columns = table.schema.columns.iter().enumerate();
    let constrained: Vec<_> =
        columns.filter(|(_, c)| !c.optional || !c.variants.is_empty()).collect();
    for row in table.rows() {
        constrained.iter().for_each(|(column, _)| check_presence(row, *column, problems));
    }
    for (index, column) in table.schema.columns.iter().enumerate() {
        if column.unique && key != Some(index) {
            first_rows(table, index, problems);
        }
    }
    table.schema.sums.iter().for_each(|sum| check_sum(table, sum, problems));
    check_joint_key(table, problems);
    if table.schema.single && table.len() != 1 && !table.is_partial {
        let place = table.row(1).map_or_else(|| table.own_place(), Record::own_place);
        let problem = Problem::error("not-single").arg("table", table.name());
        problems.push(problem.arg("count", table.len()).at(place));
    }
    if let Some(key) = key {
        table.keys = first_rows(table, key, problems);
        let lacks_a_key = table.rows().any(|row| !row.value(key).is_present());
        table.is_partial |= lacks_a_key;
    }
}

fn check_presence(row: Record, index: usize, problems: &mut CappedProblems) {
    let column = &row.table.schema.columns[index];
    let is_blank = matches!(row.value(index), Value::Blank);
    let variant = if column.variants.is_empty() { None } else { row.variant() };
    let placed = |problem: Problem| {
        let problem = problem.in_column(&column.name).arg("variant", variant.unwrap_or_default());
        problem.at(row.place(index))
    };
    match (row.has(index), variant) {
        (true, Some(_)) if is_blank && !column.optional => {
            problems.add("missing-value", index, || {
                placed(Problem::error("missing-value").because(Cause::MissingValue).form("variant"))
            });
        }
        // A sheet that lacks the column has been reported once for all of its rows.
        (true, None) if is_blank && !column.optional && row.origin(index).is_some() => {
            problems.add("missing-value", index, || {
                placed(Problem::error("missing-value").because(Cause::MissingValue))
            });
        }
        (false, Some(_)) if !is_blank => problems.add("not-in-variant", index, || {
            placed(Problem::error("not-in-variant").arg("variants", column.variants.join(", ")))
        }),
        _ => {}
    }
}

/// The first row with each value of a column in which none may repeat.
fn first_rows(
    table: &Table,
    column: usize,
    problems: &mut CappedProblems,
) -> HashMap<Value, usize> {
    let name = &table.schema.columns[column].name;
    let mut firsts = HashMap::with_capacity(table.len());
    for row in table.rows().filter(|row| row.exported(column).is_present()) {
        match firsts.entry(row.exported(column).clone()) {
            Entry::Vacant(entry) => drop(entry.insert(row.index)),
            Entry::Occupied(first) => problems.add("repeated-key", column, || {
                let problem =
                    about(Problem::error("repeated-key").because(Cause::RepeatedKey), first.key())
                        .in_column(name);
                repeated(problem, row.place(column), &table.place(*first.get(), name))
            }),
        }
    }
    firsts
}

fn check_joint_key(table: &Table, problems: &mut CappedProblems) {
    let names = &table.schema.joint_key;
    let columns: Vec<_> = names.iter().filter_map(|name| table.schema.position(name)).collect();
    let mut firsts = HashMap::new();
    for row in table.rows().take_while(|_| !columns.is_empty()) {
        let key: Vec<_> = columns.iter().map(|column| row.exported(*column)).collect();
        let first = *firsts.entry(key.clone()).or_insert(row);
        if first.index != row.index && key.iter().all(|value| value.is_present()) {
            problems.add("repeated-key", columns[0], || {
                let spelt: Vec<_> = key.iter().map(|value| value.to_string()).collect();
                let problem = Problem::error("repeated-key").because(Cause::RepeatedKey);
                let problem = about(problem, &spelt.join("+")).in_column(names.join("+"));
                repeated(problem, row.place(columns[0]), &first.place(columns[0]))
            });
        }
    }
}

/// Places a problem at the later of two cells, and names the earlier.
pub(super) fn repeated(problem: Problem, later: Place, earlier: &Place) -> Problem {
    let is_same_sheet = (&later.file, &later.sheet) == (&earlier.file, &earlier.sheet);
    let cell = earlier.cell.filter(|_| is_same_sheet);
    let first = cell.map_or_else(|| earlier.to_string(), String::from);
    problem.arg("first", first).at(later).also_at(earlier.clone())
}

fn check_sum(table: &Table, rule: &SumRule, problems: &mut CappedProblems) {
    let Some(column) = table.schema.position(&rule.column) else { return };
    let per = rule.per.as_deref().and_then(|per| table.schema.position(per));
    let is_faulty = |row: Record, column: usize| match row.exported(column) {
        Value::Blank => !table.schema.columns[column].optional && row.has(column),
        value => *value == Value::Invalid,
    };
    // A cell with an error of its own would make the sum a second report of it.
    if table.is_partial
        || table.rows().any(|r| per.iter().chain([&column]).any(|c| is_faulty(r, *c)))
    {
        return;
    }
    let mut groups = IndexMap::<&Value, (Option<Record>, f64)>::new();
    if per.is_none() && !table.layouts.is_empty() {
        groups.insert(&Value::Blank, (None, 0.0));
    }
    for row in table.rows() {
        let group = per.map_or(&Value::Blank, |per| row.exported(per));
        let numbers = row.exported(column).leaves().filter_map(Value::as_f64);
        groups.entry(group).or_insert((Some(row), 0.0)).1 += numbers.sum::<f64>();
    }
    let tolerance = 1e-9 * rule.total.abs().max(1.0);
    for (group, (first, sum)) in groups {
        if (sum - rule.total).abs() > tolerance {
            let problem = match &rule.per {
                Some(per) => about(Problem::error("wrong-sum").form("per").arg("per", per), group),
                None => Problem::error("wrong-sum"),
            };
            let problem = problem.in_column(&rule.column).arg("total", rule.total);
            // No one row is at fault, so it is shown at the column's name, or a group's first row.
            let place = first.map_or_else(|| table.name_place(column), |row| row.place(column));
            problems.push_in(column, problem.arg("sum", as_shown(sum)).at(place));
        }
    }
}
