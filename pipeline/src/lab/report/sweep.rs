//! A sweep's reports.

use bistro_base::tr;

use super::{Report, chart, csv_number, csv_of, opening, text_of};
use crate::balance::report::{TextTable, as_text, headline, page, table};
use crate::balance::{Figure, Measure, Rank, Spread};
use crate::lab::{Decimal, Point, Sweep, figures_of};

impl Report for Sweep {
    fn text(&self) -> String {
        text_of(self.table(), &self.headline())
    }

    fn csv(&self) -> String {
        let figures = self.points.first().map(|it| figures_of(&it.summary)).unwrap_or_default();
        let keys = figures.iter().flat_map(|figure| {
            ["p10", "p50", "p90"].map(|name| format!("{}_{name}", figure.measure.key))
        });
        let head = self.axes.iter().map(|axis| as_text(axis.cell.name())).chain(keys).collect();
        let rows = self.points.iter().map(|point| {
            let harmless =
                |it: String| if Decimal::parse(&it).is_some() { it } else { as_text(&it) };
            let own = figures_of(&point.summary);
            let spreads = figures.iter().map(|figure| spread_in(&own, &figure.measure));
            let numbers = spreads.flat_map(|spread| spread.values().map(csv_number));
            self.values_at(point).map(harmless).chain(numbers).collect()
        });
        csv_of([head].into_iter().chain(rows))
    }

    fn html(&self, project: &str) -> String {
        let mut body = opening(&self.headline(), self.unfinished());
        let all: Vec<_> = self.points.iter().map(|point| figures_of(&point.summary)).collect();
        let mut figures: Vec<_> = all.first().into_iter().flatten().collect();
        figures.sort_by_key(|figure| figure.measure.rank != Rank::Main);
        for Figure { measure, spread: first } in figures {
            let spreads = all.iter().map(|own| spread_in(own, measure));
            let points: Vec<_> = self.points.iter().map(|it| &it.at[..]).zip(spreads).collect();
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

    fn values_at(&self, point: &Point) -> impl Iterator<Item = String> {
        self.axes.iter().zip(&point.at).map(|(axis, at)| axis.values[*at].to_string())
    }

    /// The medians of the main figures.
    fn table(&self) -> TextTable {
        let mut main = self.points.first().map(|it| figures_of(&it.summary)).unwrap_or_default();
        main.retain(|figure| figure.measure.rank == Rank::Main);
        let names = self.axes.iter().map(|axis| axis.cell.name().to_owned());
        let rows = self.points.iter().map(|point| {
            let own = figures_of(&point.summary);
            let median = |it: &Figure| it.measure.unit.show(spread_in(&own, &it.measure).p50);
            self.values_at(point).chain(main.iter().map(median)).collect()
        });
        TextTable {
            head: names.chain(main.iter().map(|it| it.measure.label.clone())).collect(),
            rows: rows.collect(),
            footnote: None,
        }
    }
}

/// Which figures there are may depend on the content, and so on the point.
fn spread_in(figures: &[Figure], measure: &Measure) -> Spread {
    figures.iter().find(|it| it.measure.key == measure.key).map(|it| it.spread).unwrap_or_default()
}
