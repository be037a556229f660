//! A sweep's reports.

use bistro_base::tr;

use super::{Report, chart, opening, text_of};
use crate::balance::report::{TextTable, as_text, csv_number, csv_of, headline, page, table};
use crate::balance::{Figure, Rank};
use crate::lab::{Decimal, Point, Sweep, figures_of};

impl Report for Sweep {
    fn text(&self) -> String {
        text_of(self.table(), &self.headline())
    }

    fn csv(&self) -> String {
        let figures = self.figures();
        let keys = figures.iter().flat_map(|figure| {
            ["p10", "p50", "p90"].map(|name| format!("{}_{name}", figure.measure.key))
        });
        let head: Vec<_> =
            self.axes.iter().map(|axis| as_text(axis.cell.name())).chain(keys).collect();
        let rows = self.points.iter().map(|point| {
            let harmless =
                |it: String| if Decimal::parse(&it).is_some() { it } else { as_text(&it) };
            let spreads = figures.iter().map(|figure| point.spread(&figure.measure));
            let numbers = spreads.flat_map(|spread| spread.values().map(csv_number));
            self.values_at(point).map(harmless).chain(numbers).collect()
        });
        csv_of([head].into_iter().chain(rows))
    }

    fn html(&self, project: &str) -> String {
        let mut body = opening(&self.headline(), self.unfinished());
        let mut figures = self.figures();
        figures.sort_by_key(|figure| figure.measure.rank != Rank::Main);
        for Figure { measure, spread: first } in &figures {
            let points =
                Vec::from_iter(self.points.iter().map(|it| (&it.at[..], it.spread(measure))));
            let is_shown = measure.rank == Rank::Main || points.iter().any(|it| it.1 != *first);
            body += &match &self.axes[..] {
                [axis] if is_shown => chart::line(measure, axis, &points),
                [down, across] if is_shown => chart::heat_map(measure, [down, across], &points),
                _ => String::new(),
            };
        }
        page(&tr!("lab-sweep-title", project = project), &(body + &table(&self.table())))
    }

    fn unfinished(&self) -> Option<String> {
        let (done, all) = (self.points.len(), self.size());
        (done < all).then(|| tr!("lab-stopped-points", done = done, all = all))
    }
}

impl Sweep {
    fn headline(&self) -> String {
        let runs = self.points.first().map(|point| headline(&point.summary));
        runs.map(|runs| tr!("lab-sweep-headline", runs = runs)).unwrap_or_default()
    }

    fn figures(&self) -> Vec<Figure> {
        self.points.first().map(|it| figures_of(&it.summary)).unwrap_or_default()
    }

    fn values_at(&self, point: &Point) -> impl Iterator<Item = String> {
        self.axes.iter().zip(&point.at).map(|(axis, at)| axis.values[*at].to_string())
    }

    /// The medians of the main figures.
    fn table(&self) -> TextTable {
        let mut main = self.figures();
        main.retain(|figure| figure.measure.rank == Rank::Main);
        let names = self.axes.iter().map(|axis| axis.cell.name().to_owned());
        let rows = self.points.iter().map(|point| {
            let median = |it: &Figure| it.measure.unit.show(point.spread(&it.measure).p50);
            self.values_at(point).chain(main.iter().map(median)).collect()
        });
        TextTable {
            head: names.chain(main.iter().map(|it| it.measure.label.clone())).collect(),
            rows: rows.collect(),
            footnote: None,
        }
    }
}
