//! A study for people: as text, as CSV and as a web page. The first and last show the same tables.

mod chart;
mod csv;
mod html;
pub(crate) mod svg;
mod text;

pub use csv::csv;
pub(crate) use csv::{as_text, csv_number, csv_of};
pub use html::html;
pub(crate) use html::{page, table};
pub use text::{columns, text};

use bistro_base::tr;

use super::{ByLevel, Summary, Unit, Unlock, UnlockList};
use crate::config::spoken;

/// A table of words. The first column names each row; the others hold figures.
pub(crate) struct TextTable {
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// What was left out.
    pub footnote: Option<String>,
}

pub(crate) fn headline(summary: &Summary) -> String {
    let (runs, player, length) = (summary.runs, &summary.player, spoken(summary.seconds));
    match summary.played_seconds < summary.seconds {
        _ if summary.is_of_matches() => {
            tr!("balance-headline-matches", runs = runs, player = player, length = length)
        }
        true => tr!(
            "balance-headline-closed",
            runs = runs,
            player = player,
            length = length,
            open = spoken(summary.played_seconds)
        ),
        false => tr!("balance-headline", runs = runs, player = player, length = length),
    }
}

/// One run has no spread, so it gets one column in place of three.
fn percentiles(
    summary: &Summary,
    three: [String; 3],
    one: impl FnOnce(String) -> String,
) -> Vec<String> {
    match three {
        [_, median, _] if summary.runs == 1 => vec![one(median)],
        three => three.into(),
    }
}

fn head(summary: &Summary, first: String, single: String) -> Vec<String> {
    let names = percentiles(summary, ["p10", "p50", "p90"].map(String::from), |_| single);
    [first].into_iter().chain(names).collect()
}

fn figures(summary: &Summary) -> TextTable {
    let rows = summary.figures.iter().map(|figure| {
        [figure.measure.label.clone()]
            .into_iter()
            .chain(percentiles(summary, figure.shown(), |one| one))
            .collect()
    });
    TextTable {
        head: head(summary, tr!("balance-figures"), String::new()),
        rows: rows.collect(),
        footnote: None,
    }
}

/// A row a day, of medians. A curve with parts is their sum, and they follow it, but for those that
/// are always 0.
fn days(summary: &Summary) -> TextTable {
    let (curves, mut head) = (summary.whole_days(), vec![tr!("balance-day")]);
    let count = curves.first().map_or(0, |curve| curve.spreads.len());
    let mut rows: Vec<_> = (1..=count).map(|day| vec![day.to_string()]).collect();
    for curve in curves {
        let whole = (&curve.title, Vec::from_iter((0..count).map(|day| curve.middle(day))));
        let parts = curve.parts.iter().filter(|part| part.means.iter().any(|it| *it > 0.0));
        let parts = parts.map(|it| (&it.label, it.means.clone()));
        for (title, values) in [whole].into_iter().chain(parts) {
            head.push(title.clone());
            rows.iter_mut().zip(values).for_each(|(row, it)| row.push(curve.unit.show(Some(it))));
        }
    }
    let summed = curves.iter().find(|curve| summary.runs > 1 && !curve.parts.is_empty());
    TextTable { head, rows, footnote: summed.map(|it| tr!("balance-day-means", title = &it.title)) }
}

/// The unlocks that any run gets to, with the median payback where they are purchases.
fn unlocks(summary: &Summary, list: &UnlockList) -> TextTable {
    let (title, unlocks) = (list.title.clone(), &list.rows);
    let has_paybacks = unlocks.iter().any(|unlock| unlock.payback_seconds.is_some());
    let mut head = head(summary, title, tr!("balance-when"));
    head.extend((summary.runs > 1).then(|| tr!("balance-never")));
    head.extend(has_paybacks.then(|| tr!("balance-payback")));
    let rows = unlocks.iter().filter(|unlock| unlock.never < 1.0).map(|unlock| {
        let mut row = vec![label(list, unlock)];
        row.extend(percentiles(
            summary,
            unlock.seconds.values().map(|time| Unit::Seconds.show(time)),
            |one| one,
        ));
        row.extend((summary.runs > 1).then(|| Unit::Share.show(Some(unlock.never))));
        row.extend(unlock.payback_seconds.map(|payback| match payback.p50 {
            Some(seconds) => spoken(seconds),
            None if unlock.lowers_income == Some(true) => tr!("balance-lowers-income"),
            None => unlock.why_no_payback(),
        }));
        row
    });
    let rows: Vec<_> = rows.collect();
    let unreached = unlocks.len() - rows.len();
    TextTable {
        head,
        rows,
        footnote: (unreached > 0).then(|| tr!("balance-unreached", count = unreached)),
    }
}

/// With its table and id, where the list's title does not say which table.
fn label(list: &UnlockList, unlock: &Unlock) -> String {
    match unlock.table {
        table if table == list.key => unlock.label.clone(),
        table => format!("{} ({table} {})", unlock.label, unlock.id),
    }
}

/// A row a level, with a bar as long as its share of the wins.
fn levels(by_level: &ByLevel) -> TextTable {
    const BAR: usize = 20;
    let rows = by_level.levels.iter().map(|it| {
        let filled = (it.wins * BAR as f64).round() as usize;
        let bar = "#".repeat(filled) + &".".repeat(BAR - filled);
        vec![it.player.clone(), Unit::Share.show(Some(it.wins)), bar]
    });
    let head = vec![tr!("balance-level"), tr!("balance-level-wins"), String::new()];
    TextTable { head, rows: rows.collect(), footnote: Some(by_level.caption()) }
}

fn tables(summary: &Summary) -> impl Iterator<Item = TextTable> {
    let lists = summary.sections.lists.iter().map(|list| unlocks(summary, list));
    let all = [figures(summary), days(summary)].into_iter().chain(lists);
    all.filter(|table| !table.rows.is_empty() || table.footnote.is_some())
}
