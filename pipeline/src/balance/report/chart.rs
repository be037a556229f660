//! The web page's charts, as inline SVG.

use quick_xml::escape::escape;
use unicode_width::UnicodeWidthChar;

use super::label;
use crate::balance::{ByLevel, Curve, Summary, Unit, UnlockList};
use crate::config::spoken;

const WIDTH: f64 = 840.0;
const TOP: f64 = 28.0;
/// For a curve's parts; told apart with any common kind of colour blindness.
const COLOURS: [&str; 6] = ["#e69f00", "#0072b2", "#cc79a7", "#009e73", "#b9b2a6", "#56b4e9"];

/// A plotting area, and the marks drawn in it so far.
struct Canvas {
    left: f64,
    height: f64,
    /// The value at the right.
    across: f64,
    /// The value at the top.
    ceiling: f64,
    marks: Vec<String>,
}

impl Canvas {
    fn blank(left: f64, height: f64, across: f64) -> Self {
        Self { left, height, across: across.max(1.0), ceiling: 1.0, marks: Vec::new() }
    }

    /// With seconds across.
    fn new(left: f64, height: f64, seconds: f64) -> Self {
        let mut canvas = Self::blank(left, height, seconds);
        let step = time_step(canvas.across);
        for tick in (0..=(canvas.across / step) as u32).map(|index| f64::from(index) * step) {
            let (x, bottom) = (canvas.x(tick), TOP + height);
            canvas.marks.push(format!(r#"<path class="rule" d="M{x:.1} {TOP}V{bottom}"/>"#));
            canvas.text(x, bottom + 18.0, "middle", &spoken(tick));
        }
        canvas
    }

    /// A canvas for values from 0 to `most`, over these seconds.
    fn for_values(times: &[f64], most: f64) -> Self {
        let mut canvas = Self::new(64.0, 200.0, times.last().copied().unwrap_or(0.0));
        let power = 10f64.powf((most.max(4.0) / 4.0).log10().floor());
        let step =
            [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|step| step * 5.0 >= most);
        let step = step.unwrap_or(power * 10.0);
        let ticks = (most / step).ceil().max(1.0);
        canvas.ceiling = ticks * step;
        for tick in (0..=ticks as u32).map(|index| f64::from(index) * step) {
            canvas.value_rule(tick, Unit::Number);
        }
        canvas
    }

    fn value_rule(&mut self, value: f64, unit: Unit) {
        let (left, right, y) = (self.left, self.x(self.across), self.y(value));
        self.marks.push(format!(r#"<path class="rule" d="M{left} {y:.1}H{right}"/>"#));
        self.text(left - 8.0, y + 4.0, "end", &unit.show(Some(value)));
    }

    fn x(&self, along: f64) -> f64 {
        self.left + (WIDTH - self.left - 28.0) * along / self.across
    }

    fn y(&self, value: f64) -> f64 {
        TOP + self.height * (1.0 - value / self.ceiling)
    }

    fn text(&mut self, x: f64, y: f64, anchor: &str, words: &str) {
        let words = escape(words);
        self.marks
            .push(format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{words}</text>"#));
    }

    fn points(&self, points: impl Iterator<Item = (f64, f64)>) -> String {
        points
            .map(|(seconds, value)| format!("{:.1},{:.1} ", self.x(seconds), self.y(value)))
            .collect()
    }

    fn finish(self) -> String {
        let (height, marks) = (TOP + self.height + 24.0, self.marks.join("\n"));
        format!("<svg viewBox=\"0 0 {WIDTH} {height}\" role=\"img\">\n{marks}\n</svg>")
    }
}

/// A round time that gives at most eight ticks.
fn time_step(seconds: f64) -> f64 {
    let minutes = [0.25, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 180.0, 360.0, 720.0];
    let step = minutes.map(|minutes| minutes * 60.0).into_iter().find(|step| step * 8.0 >= seconds);
    step.unwrap_or((seconds / 8.0 / 86_400.0).ceil() * 86_400.0)
}

pub(super) fn curve(times: &[f64], curve: &Curve) -> String {
    if curve.parts.is_empty() { band(times, curve) } else { stack(times, curve) }
}

/// A bar for each period, with the curve's parts stacked in it.
fn stack(times: &[f64], curve: &Curve) -> String {
    let totals = (0..times.len()).map(|index| curve.middle(index));
    let mut canvas = Canvas::for_values(times, totals.fold(0.0, f64::max));
    let parts = || curve.parts.iter().zip(COLOURS.into_iter().cycle());
    let mut since = 0.0;
    for (index, until) in times.iter().enumerate() {
        let (x, mut below) = (canvas.x(since), 0.0);
        let width = (canvas.x(*until) - x - 1.5).max(0.0);
        for (part, colour) in parts().filter(|(part, _)| part.means[index] > 0.0) {
            let value = part.means[index];
            let y = canvas.y(below + value);
            let height = canvas.y(below) - y;
            let tip = escape(format!("{}: {}", part.label, Unit::Number.show(Some(value))));
            canvas.marks.push(format!(
                r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{colour}"><title>{tip}</title></rect>"#
            ));
            below += value;
        }
        since = *until;
    }
    for (index, (part, colour)) in parts().enumerate() {
        let x = canvas.left + 120.0 * index as f64;
        canvas.marks.push(format!(
            r#"<rect x="{x}" y="4" width="11" height="11" rx="2" fill="{colour}"/>"#
        ));
        canvas.text(x + 16.0, 14.0, "start", &part.label);
    }
    canvas.finish()
}

/// The median, in a band from p10 to p90.
fn band(times: &[f64], curve: &Curve) -> String {
    let line = |index: usize| {
        let values = curve.spreads.iter().map(move |spread| spread.values()[index].unwrap_or(0.0));
        times.iter().copied().zip(values)
    };
    let mut canvas = Canvas::for_values(times, line(2).map(|point| point.1).fold(0.0, f64::max));
    let (outline, median) = (canvas.points(line(0).chain(line(2).rev())), canvas.points(line(1)));
    canvas.marks.push(format!(r#"<polygon class="band" points="{outline}"/>"#));
    canvas.marks.push(format!(r#"<polyline class="median" points="{median}"/>"#));
    canvas.finish()
}

/// Each level's share of the wins, as dots on a line.
pub(super) fn levels(by_level: &ByLevel) -> String {
    let (first, last) = by_level.range();
    let mut canvas = Canvas::blank(64.0, 200.0, last - first);
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        canvas.value_rule(share, Unit::Share);
    }
    let points = by_level.levels.iter().map(|it| (it.level as f64 - first, it.wins));
    canvas.marks.push(format!(r#"<polyline class="median" points="{}"/>"#, canvas.points(points)));
    for it in &by_level.levels {
        let (x, y) = (canvas.x(it.level as f64 - first), canvas.y(it.wins));
        let tip = escape(format!("{}: {}", it.player, Unit::Share.show(Some(it.wins))));
        canvas.text(x, TOP + canvas.height + 18.0, "middle", &it.level.to_string());
        canvas.marks.push(format!(
            r#"<circle class="dot" cx="{x:.1}" cy="{y:.1}" r="3.5"><title>{tip}</title></circle>"#
        ));
    }
    canvas.finish()
}

/// A bar from p10 to p90 for each unlock, with a dot at the median. `None` if there are none.
pub(super) fn ranges(summary: &Summary, list: &UnlockList) -> Option<String> {
    const ROW: f64 = 17.0;
    let shown: Vec<_> =
        list.rows.iter().filter_map(|unlock| Some((unlock, unlock.seconds.p10?))).collect();
    let mut canvas = Canvas::new(250.0, ROW * shown.len() as f64, summary.seconds);
    for (row, (unlock, soonest)) in shown.iter().enumerate() {
        let middle = TOP + ROW * (row as f64 + 0.5);
        let (x, y) = (canvas.x(*soonest), middle - 5.0);
        let width = canvas.x(unlock.seconds.p90.unwrap_or(summary.seconds)) - x;
        canvas.text(canvas.left - 10.0, middle + 4.0, "end", &shortened(&label(list, unlock)));
        canvas.marks.push(format!(
            r#"<rect class="band" x="{x:.1}" y="{y}" width="{width:.1}" height="10" rx="5"/>"#
        ));
        if let Some(median) = unlock.seconds.p50 {
            let (x, tip) = (canvas.x(median), spoken(median));
            canvas.marks.push(format!(r#"<circle class="dot" cx="{x:.1}" cy="{middle}" r="3.5"><title>{tip}</title></circle>"#));
        }
    }
    (!shown.is_empty()).then(|| canvas.finish())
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
