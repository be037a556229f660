//! A ranking's reports.

use bistro_base::tr;

use super::{Report, chart, csv_number, csv_of, opening, text_of};
use crate::balance::Unit;
use crate::balance::report::{TextTable, as_text, headline, page, table};
use crate::config::spoken;
use crate::lab::{Effect, Estimate, Sensitivity};

/// The chart shows the top of the ranking.
const MAX_BARS: usize = 20;

impl Report for Sensitivity {
    fn text(&self) -> String {
        text_of(self.table(), &self.headline())
    }

    fn csv(&self) -> String {
        let head = ["cell", "up", "up_uncertainty", "down", "down_uncertainty"].map(String::from);
        let rows = self.ranking.iter().map(|Effect { cell, up, down }| {
            let pair =
                |it: &Option<Estimate>| [it.map(|it| it.change), it.and_then(|it| it.uncertainty)];
            let numbers = [up, down].into_iter().flat_map(pair).map(csv_number);
            [as_text(cell)].into_iter().chain(numbers).collect()
        });
        csv_of([head.to_vec()].into_iter().chain(rows))
    }

    fn html(&self, project: &str) -> String {
        let top: Vec<_> = self.ranking.iter().filter(|it| it.size() > 0.0).take(MAX_BARS).collect();
        let body = opening(&self.headline(), self.unfinished())
            + &chart::bars(&self.figure, &top, |change| self.signed(change))
            + &table(&self.table());
        page(&tr!("lab-sensitivity-title", project = project), &body)
    }

    fn unfinished(&self) -> Option<String> {
        let done = self.ranking.len() + self.unmoved.len();
        (self.untried > 0)
            .then(|| tr!("lab-stopped-inputs", done = done, all = done + self.untried))
    }
}

impl Sensitivity {
    fn headline(&self) -> String {
        let (runs, mean) = (headline(&self.summary), self.figure.unit.show(Some(self.mean)));
        tr!("lab-sensitivity-headline", runs = runs, figure = &self.figure.label, mean = mean)
    }

    fn table(&self) -> TextTable {
        let shown = |estimate: Option<Estimate>| match estimate {
            None => "–".into(),
            Some(Estimate { change, uncertainty: None }) => self.signed(change),
            Some(it @ Estimate { change, uncertainty: Some(by) }) => {
                let mark = if it.is_clear() || change == 0.0 { "" } else { "? " };
                format!("{mark}{} ± {}", self.signed(change), self.amount(by))
            }
        };
        let rows =
            self.ranking.iter().map(|it| vec![it.cell.clone(), shown(it.up), shown(it.down)]);
        let unmoved = || tr!("lab-unmoved", cells = self.unmoved.join(", "));
        TextTable {
            head: vec![tr!("lab-cell"), tr!("lab-more"), tr!("lab-less")],
            rows: rows.collect(),
            footnote: (!self.unmoved.is_empty()).then(unmoved),
        }
    }

    fn signed(&self, change: f64) -> String {
        let sign = if change < 0.0 { "-" } else { "+" };
        format!("{}{}", if change == 0.0 { "" } else { sign }, self.amount(change.abs()))
    }

    /// Changes are smaller than figures, and need more decimals.
    fn amount(&self, size: f64) -> String {
        let number = |it: f64| match it {
            0.0 | 100.0.. => format!("{it:.0}"),
            10.0.. => format!("{it:.1}"),
            _ => format!("{it:.2}"),
        };
        match self.figure.unit {
            Unit::Number => number(size),
            Unit::Share => format!("{:.1}%", size * 100.0),
            Unit::Seconds if size < 60.0 => tr!("balance-seconds", count = number(size)),
            Unit::Seconds => spoken(size),
        }
    }
}
