//! A ranking's reports.

use bistro_base::tr;

use super::{Report, chart, opening, text_of};
use crate::balance::Unit;
use crate::balance::report::{TextTable, as_text, csv_number, csv_of, headline, page, table};
use crate::config::spoken;
use crate::lab::{Effect, Estimate, Sensitivity};

/// The table and the chart show the top of the ranking.
const MAX_SHOWN: usize = 15;

impl Report for Sensitivity {
    fn text(&self) -> String {
        text_of(self.table(), &self.headline())
    }

    fn csv(&self) -> String {
        let head =
            ["cell", "up", "up_uncertainty", "down", "down_uncertainty", "label"].map(String::from);
        let rows = self.ranking.iter().map(|Effect { cell, label, up, down }| {
            let pair =
                |it: &Option<Estimate>| [it.map(|it| it.change), it.and_then(|it| it.uncertainty)];
            let numbers = [up, down].into_iter().flat_map(pair).map(csv_number);
            let label = as_text(label.as_deref().unwrap_or_default());
            [as_text(cell)].into_iter().chain(numbers).chain([label]).collect()
        });
        csv_of([head.to_vec()].into_iter().chain(rows))
    }

    fn html(&self, project: &str) -> String {
        let top: Vec<_> = self.moving().take(MAX_SHOWN).collect();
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

    fn moving(&self) -> impl Iterator<Item = &Effect> {
        self.ranking.iter().filter(|it| it.size() > 0.0)
    }

    /// Counts the cells that the table leaves out.
    fn left_out(&self) -> Option<String> {
        let (moving, unmoved) = (self.moving().count(), self.unmoved.len());
        let smaller = self.moving().nth(MAX_SHOWN).map(|next| {
            tr!("lab-smaller", count = moving - MAX_SHOWN, size = self.amount(next.size()))
        });
        let idle = self.ranking.len() - moving;
        let idle = (idle > 0).then(|| tr!("lab-no-effect", count = idle));
        let unmoved = (unmoved > 0).then(|| tr!("lab-unmoved", count = unmoved));
        let counts: Vec<_> = [smaller, idle, unmoved].into_iter().flatten().collect();
        (!counts.is_empty()).then(|| tr!("lab-left-out", counts = counts.join(" ")))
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
            self.moving().take(MAX_SHOWN).map(|it| vec![it.title(), shown(it.up), shown(it.down)]);
        TextTable {
            head: vec![tr!("lab-cell"), tr!("lab-more"), tr!("lab-less")],
            rows: rows.collect(),
            footnote: self.left_out(),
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
