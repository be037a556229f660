//! The charts of a study's web page.

use unicode_width::UnicodeWidthChar;

use super::label;
use super::svg::{RIGHT, Svg, TOP, tick_step, ticks_past};
use crate::balance::{ByLevel, Curve, Summary, Unit, UnlockList};
use crate::config::spoken;

/// For a curve's parts; told apart with any common kind of colour blindness.
const COLOURS: [&str; 6] = ["#e69f00", "#0072b2", "#cc79a7", "#009e73", "#b9b2a6", "#56b4e9"];

/// A plotting area, and the values that it spans.
#[derive(Clone, Copy)]
struct Plot {
    left: f64,
    height: f64,
    /// The value at the right.
    across: f64,
    /// The value at the top.
    ceiling: f64,
}

impl Plot {
    fn new(left: f64, height: f64, across: f64) -> Self {
        Self { left, height, across: across.max(1.0), ceiling: 1.0 }
    }

    /// With seconds across.
    fn over_time(svg: &mut Svg, left: f64, height: f64, seconds: f64) -> Self {
        let plot = Self::new(left, height, seconds);
        let ticks = ticks_past(plot.across, tick_step(plot.across, 8.0, Unit::Seconds));
        for tick in ticks.into_iter().filter(|tick| *tick <= plot.across) {
            svg.rule_down([plot.x(tick), plot.bottom()], &spoken(tick));
        }
        plot
    }

    /// For values from 0 to `most`, over these seconds.
    fn for_values(svg: &mut Svg, times: &[f64], most: f64) -> Self {
        let plot = Self::over_time(svg, 64.0, 200.0, times.last().copied().unwrap_or(0.0));
        // Most are counts, which have no fractions.
        let ticks = ticks_past(most, tick_step(most, 5.0, Unit::Number).max(1.0));
        let plot = Self { ceiling: ticks[ticks.len() - 1], ..plot };
        plot.value_rules(svg, &ticks, Unit::Number);
        plot
    }

    fn value_rules(self, svg: &mut Svg, values: &[f64], unit: Unit) {
        for &value in values {
            svg.rule_across([self.left, self.y(value)], &unit.show(Some(value)));
        }
    }

    fn x(self, along: f64) -> f64 {
        self.left + (RIGHT - self.left) * along / self.across
    }

    fn y(self, value: f64) -> f64 {
        TOP + self.height * (1.0 - value / self.ceiling)
    }

    fn bottom(self) -> f64 {
        TOP + self.height
    }

    fn figure(self, svg: Svg, caption: &str) -> String {
        svg.figure(caption, self.bottom() + 24.0)
    }
}

pub(super) fn curve(caption: &str, times: &[f64], curve: &Curve) -> String {
    if curve.parts.is_empty() { band(caption, times, curve) } else { stack(caption, times, curve) }
}

/// A bar for each period, with the curve's parts stacked in it.
fn stack(caption: &str, times: &[f64], curve: &Curve) -> String {
    let (mut svg, totals) = (Svg::default(), (0..times.len()).map(|index| curve.middle(index)));
    let plot = Plot::for_values(&mut svg, times, totals.fold(0.0, f64::max));
    let looks = COLOURS.map(|colour| format!(r#"fill="{colour}""#));
    let parts = || curve.parts.iter().zip(looks.iter().cycle());
    let mut since = 0.0;
    for (index, until) in times.iter().enumerate() {
        let (x, mut below) = (plot.x(since), 0.0);
        let width = (plot.x(*until) - x - 1.5).max(0.0);
        for (part, look) in parts().filter(|(part, _)| part.means[index] > 0.0) {
            let value = part.means[index];
            let y = plot.y(below + value);
            let tip = format!("{}: {}", part.label, Unit::Number.show(Some(value)));
            svg.rect([x, y, width, plot.y(below) - y], look, &tip);
            below += value;
        }
        since = *until;
    }
    svg.legend(plot.left, parts().map(|(part, look)| (look.as_str(), part.label.as_str())));
    plot.figure(svg, caption)
}

fn band(caption: &str, times: &[f64], curve: &Curve) -> String {
    let values = |edge: usize| curve.spreads.iter().map(move |it| it.values()[edge].unwrap_or(0.0));
    let mut svg = Svg::default();
    let plot = Plot::for_values(&mut svg, times, values(2).fold(0.0, f64::max));
    svg.band(|edge| times.iter().zip(values(edge)).map(|(time, it)| [plot.x(*time), plot.y(it)]));
    plot.figure(svg, caption)
}

/// Each level's share of the wins, as dots on a line.
pub(super) fn levels(by_level: &ByLevel) -> String {
    let (first, last) = by_level.range();
    let (mut svg, plot) = (Svg::default(), Plot::new(64.0, 200.0, last - first));
    plot.value_rules(&mut svg, &[0.0, 0.25, 0.5, 0.75, 1.0], Unit::Share);
    let points =
        by_level.levels.iter().map(|it| [plot.x(it.level as f64 - first), plot.y(it.wins)]);
    svg.line("median", points.clone());
    for (it, [x, y]) in by_level.levels.iter().zip(points) {
        svg.text([x, plot.bottom() + 18.0], "middle", &it.level.to_string());
        svg.dot([x, y], 3.5, &format!("{}: {}", it.player, Unit::Share.show(Some(it.wins))));
    }
    plot.figure(svg, &by_level.caption())
}

/// A bar from p10 to p90 for each unlock, with a dot at the median. `None` if there are none.
pub(super) fn ranges(summary: &Summary, list: &UnlockList) -> Option<String> {
    const ROW: f64 = 17.0;
    let shown: Vec<_> =
        list.rows.iter().filter_map(|unlock| Some((unlock, unlock.seconds.p10?))).collect();
    let mut svg = Svg::default();
    let plot = Plot::over_time(&mut svg, 250.0, ROW * shown.len() as f64, summary.seconds);
    for (row, (unlock, soonest)) in shown.iter().enumerate() {
        let (x, middle) = (plot.x(*soonest), TOP + ROW * (row as f64 + 0.5));
        let width = plot.x(unlock.seconds.p90.unwrap_or(summary.seconds)) - x;
        svg.text([plot.left - 10.0, middle + 4.0], "end", &shortened(&label(list, unlock)));
        svg.rect([x, middle - 5.0, width, 10.0], r#"class="band" rx="5""#, "");
        if let Some(median) = unlock.seconds.p50 {
            svg.dot([plot.x(median), middle], 3.5, &spoken(median));
        }
    }
    (!shown.is_empty()).then(|| plot.figure(svg, &list.caption))
}

fn shortened(name: &str) -> String {
    let mut width = 0;
    let fits = |letter: &char| {
        width += letter.width().unwrap_or(0);
        width <= 38
    };
    let kept: String = name.chars().take_while(fits).collect();
    if kept.len() < name.len() { kept + "…" } else { kept }
}
