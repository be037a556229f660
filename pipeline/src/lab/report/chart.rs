//! The charts of the lab's web pages.

use bistro_base::tr;
use unicode_width::UnicodeWidthStr;

use crate::balance::report::svg::{RIGHT, Svg, TOP, tick_step, ticks_past};
use crate::balance::{Measure, Spread};
use crate::lab::{Axis, Effect};

/// The plotting area's edge.
const LEFT: f64 = 72.0;
/// How wide a letter is, at most.
const LETTER: f64 = 7.5;

/// Which value of each axis a point has, and the figure there.
type Points<'a> = [(&'a [usize], Spread)];

/// Labels below the plot, in order of `x`, leaving out those that would overlap.
fn labels_across(svg: &mut Svg, y: f64, labels: impl Iterator<Item = (f64, String)>, title: &str) {
    let mut free_from = 0.0;
    for (x, label) in labels {
        let half = label.width() as f64 * LETTER / 2.0;
        if x - half >= free_from {
            svg.text([x, y + 18.0], "middle", &label);
            free_from = x + half + 10.0;
        }
    }
    svg.strong_text([(LEFT + RIGHT) / 2.0, y + 38.0], "middle", title);
}

/// The median over one axis, in a band from p10 to p90. The line breaks where it is "never".
pub(super) fn line(measure: &Measure, axis: &Axis, points: &Points) -> String {
    const BOTTOM: f64 = TOP + 200.0;
    let (mut svg, places) = (Svg::default(), axis.places());
    let range = ends(places.iter().copied());
    let x = |at: usize| LEFT + 12.0 + (RIGHT - LEFT - 24.0) * share(places[at], range);
    let mut points: Vec<_> = points.iter().map(|(at, it)| (x(at[0]), at[0], *it)).collect();
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    let most = points.iter().flat_map(|it| it.2.values()).flatten().fold(0.0, f64::max);
    let ticks = ticks_past(most, tick_step(most, 5.0, measure.unit));
    let y = |value: f64| BOTTOM - (BOTTOM - TOP) * value / ticks[ticks.len() - 1];
    for &tick in &ticks {
        svg.rule_across([LEFT, y(tick)], &measure.unit.show(Some(tick)));
    }
    for stretch in points.split(|it| it.2.p50.is_none()).filter(|it| !it.is_empty()) {
        svg.band(|edge| stretch.iter().map(move |it| [it.0, it.2.values()[edge].map_or(TOP, y)]));
    }
    let radius = if points.len() > 80 { 1.5 } else { 3.5 };
    for &(x, at, spread) in &points {
        let tip = format!("{}: {}", axis.values[at], measure.unit.show(spread.p50));
        match spread.p50 {
            Some(median) => svg.dot([x, y(median)], radius, &tip),
            None => svg.text_with_tip([x, 18.0], "middle", "∞", &tip),
        }
    }
    let labels = points.iter().map(|(x, at, _)| (*x, axis.values[*at].to_string()));
    labels_across(&mut svg, BOTTOM, labels, axis.cell.name());
    svg.figure(&measure.label, BOTTOM + 46.0)
}

fn ends(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values.fold([f64::INFINITY, f64::NEG_INFINITY], |[low, high], it| [low.min(it), high.max(it)])
}

fn share(value: f64, [least, most]: [f64; 2]) -> f64 {
    if most > least { (value - least) / (most - least) } else { 0.5 }
}

/// The median over two axes: the first down, and the second across.
pub(super) fn heat_map(measure: &Measure, [down, across]: [&Axis; 2], points: &Points) -> String {
    let mut svg = Svg::default();
    let width = (RIGHT - LEFT) / across.values.len() as f64;
    let height = (480.0 / down.values.len() as f64).min(34.0);
    let (bottom, gap) =
        (TOP + height * down.values.len() as f64, (width.min(height) / 12.0).min(2.0));
    let range = ends(points.iter().filter_map(|it| it.1.p50));
    let shade = |share: f64| format!(r#"class="dot" opacity="{:.2}""#, 0.07 + 0.68 * share);
    for (at, spread) in points {
        let (x, y) = (LEFT + width * at[1] as f64, TOP + height * at[0] as f64);
        let shown = measure.unit.show(spread.p50);
        let look =
            spread.p50.map_or(r#"class="rule" fill="none""#.into(), |it| shade(share(it, range)));
        let tip = format!("{}, {}: {shown}", down.values[at[0]], across.values[at[1]]);
        svg.rect([x, y, width - gap, height - gap], &look, &tip);
        if height >= 15.0 && shown.width() as f64 * LETTER < width {
            svg.strong_text([x + width / 2.0, y + height / 2.0 + 3.0], "middle", &shown);
        }
    }
    for (row, value) in down.values.iter().enumerate().step_by((15.0 / height).ceil() as usize) {
        let y = TOP + height * (row as f64 + 0.5) + 3.0;
        svg.text([LEFT - 10.0, y], "end", &value.to_string());
    }
    svg.strong_text([0.0, 14.0], "start", down.cell.name());
    if range[0] < range[1] {
        let [least, most] = range.map(|it| measure.unit.show(Some(it)));
        let start = RIGHT - 108.0 - most.width() as f64 * LETTER;
        for step in (0..10).map(f64::from) {
            svg.rect([start + 10.0 * step, 4.0, 10.0, 11.0], &shade(step / 9.0), "");
        }
        svg.text([start - 6.0, 14.0], "end", &least);
        svg.text([start + 106.0, 14.0], "start", &most);
    }
    let labels = across.values.iter().enumerate();
    let labels = labels.map(|(at, value)| (LEFT + width * (at as f64 + 0.5), value.to_string()));
    labels_across(&mut svg, bottom, labels, across.cell.name());
    svg.figure(&measure.label, bottom + 46.0)
}

/// Two bars for each cell, for 10% more and 10% less, each with its uncertainty.
pub(super) fn bars(measure: &Measure, effects: &[&Effect], show: impl Fn(f64) -> String) -> String {
    const ROW: f64 = 28.0;
    const NAMES: f64 = 330.0;
    const LOOKS: [&str; 2] = [r#"class="dot""#, r#"class="lower""#];
    let estimates = effects.iter().flat_map(|it| [it.up, it.down]).flatten();
    let reach = estimates.map(|it| it.change.abs() + it.uncertainty.unwrap_or(0.0));
    let Some(reach) = reach.reduce(f64::max) else { return String::new() };
    let x = |change: f64| NAMES + (RIGHT - NAMES) * share(change, [-reach, reach]);
    let (mut svg, bottom) = (Svg::default(), TOP + ROW * effects.len() as f64);
    for tick in [-1.0, -0.5, 0.0, 0.5, 1.0].map(|it| it * reach) {
        svg.rule_down([x(tick), bottom], &show(tick));
    }
    let sides = [tr!("lab-more"), tr!("lab-less")];
    svg.legend(NAMES, LOOKS.into_iter().zip(sides.iter().map(String::as_str)));
    for (row, effect) in effects.iter().enumerate() {
        let top = TOP + ROW * row as f64;
        svg.strong_text([NAMES - 12.0, top + 18.0], "end", &effect.title());
        for (side, estimate) in [effect.up, effect.down].into_iter().enumerate() {
            let Some(estimate) = estimate else { continue };
            let (y, change) = (top + 4.0 + 10.0 * side as f64, estimate.change);
            let area = [x(change.min(0.0)), y, (x(change) - x(0.0)).abs(), 9.0];
            svg.rect(area, LOOKS[side], &show(change));
            let doubt = estimate.uncertainty.unwrap_or(0.0);
            svg.line("whisker", [-doubt, doubt].map(|by| [x(change + by), y + 4.5]));
        }
    }
    svg.figure(&measure.label, bottom + 26.0)
}
