//! Writes a web page's charts, as inline SVG. Their classes are those of `style.css`.

use quick_xml::escape::escape;

use crate::balance::{DAY, Unit};

const WIDTH: f64 = 840.0;
/// The edges that every plotting area has.
pub(crate) const RIGHT: f64 = WIDTH - 28.0;
pub(crate) const TOP: f64 = 28.0;

/// The marks of one chart so far. Places are `[x, y]`, and a `look` is a mark's attributes.
#[derive(Default)]
pub(crate) struct Svg(String);

impl Svg {
    /// A `tip` shows under the pointer.
    fn add(&mut self, tag: &str, attributes: &str, words: &str, tip: &str) {
        let title = match tip {
            "" => String::new(),
            tip => format!("<title>{}</title>", escape(tip)),
        };
        self.0 += &format!("<{tag} {attributes}>{}{title}</{tag}>\n", escape(words));
    }

    /// Faint words, as on an axis.
    pub fn text(&mut self, at: [f64; 2], anchor: &str, words: &str) {
        self.text_with_tip(at, anchor, words, "");
    }

    pub fn text_with_tip(&mut self, [x, y]: [f64; 2], anchor: &str, words: &str, tip: &str) {
        self.add("text", &format!(r#"x="{x:.1}" y="{y:.1}" text-anchor="{anchor}""#), words, tip);
    }

    pub fn strong_text(&mut self, [x, y]: [f64; 2], anchor: &str, words: &str) {
        let attributes = format!(r#"class="value" x="{x:.1}" y="{y:.1}" text-anchor="{anchor}""#);
        self.add("text", &attributes, words, "");
    }

    pub fn rect(&mut self, [x, y, width, height]: [f64; 4], look: &str, tip: &str) {
        let area = format!(r#"x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}""#);
        self.add("rect", &format!("{look} {area}"), "", tip);
    }

    pub fn dot(&mut self, [x, y]: [f64; 2], radius: f64, tip: &str) {
        self.add(
            "circle",
            &format!(r#"class="dot" cx="{x:.1}" cy="{y:.1}" r="{radius}""#),
            "",
            tip,
        );
    }

    pub fn line(&mut self, class: &str, points: impl IntoIterator<Item = [f64; 2]>) {
        self.add("polyline", &format!(r#"class="{class}" points="{}""#, listed(points)), "", "");
    }

    /// The median, in a band from p10 to p90. `edge` gives the points of each, by its index.
    pub fn band<I>(&mut self, edge: impl Fn(usize) -> I)
    where
        I: DoubleEndedIterator<Item = [f64; 2]>,
    {
        let outline = listed(edge(0).chain(edge(2).rev()));
        self.add("polygon", &format!(r#"class="band" points="{outline}""#), "", "");
        self.line("median", edge(1));
    }

    /// A line across the plotting area, with its label at the left.
    pub fn rule_across(&mut self, [left, y]: [f64; 2], label: &str) {
        self.line("rule", [[left, y], [RIGHT, y]]);
        self.text([left - 8.0, y + 4.0], "end", label);
    }

    /// A line down the plotting area, with its label under it.
    pub fn rule_down(&mut self, [x, bottom]: [f64; 2], label: &str) {
        self.line("rule", [[x, TOP], [x, bottom]]);
        self.text([x, bottom + 18.0], "middle", label);
    }

    /// Above the plotting area: a swatch of each look, with its words.
    pub fn legend<'a>(&mut self, left: f64, entries: impl Iterator<Item = (&'a str, &'a str)>) {
        for (index, (look, words)) in entries.enumerate() {
            let x = left + 120.0 * index as f64;
            self.rect([x, 4.0, 11.0, 11.0], look, "");
            self.text([x + 16.0, 14.0], "start", words);
        }
    }

    pub fn figure(self, caption: &str, height: f64) -> String {
        format!(
            "<figure><figcaption>{}</figcaption><svg viewBox=\"0 0 {WIDTH} {height}\" \
             role=\"img\">\n{}</svg></figure>\n",
            escape(caption),
            self.0
        )
    }
}

fn listed(points: impl IntoIterator<Item = [f64; 2]>) -> String {
    points.into_iter().map(|[x, y]| format!("{x:.1},{y:.1} ")).collect()
}

/// The least round step of which `count` reach `most`, and that the unit shows exactly.
pub(crate) fn tick_step(most: f64, count: f64, unit: Unit) -> f64 {
    const SECONDS: [f64; 5] = [1.0, 2.0, 5.0, 15.0, 30.0];
    const MINUTES: [f64; 11] = [1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 180.0, 360.0, 720.0];
    let round = |least: f64| {
        (0..40).flat_map(move |power| [1.0, 2.0, 5.0].map(|it| it * least * 10f64.powi(power)))
    };
    let steps: Vec<_> = match unit {
        Unit::Number => round(0.1).collect(),
        Unit::Share => round(0.01).collect(),
        Unit::Seconds => {
            let minutes = MINUTES.map(|minutes| minutes * 60.0);
            SECONDS.into_iter().chain(minutes).chain(round(DAY.seconds())).collect()
        }
    };
    steps.into_iter().find(|step| step * count >= most).unwrap_or(most)
}

/// The multiples of `step`, from 0 to the first that reaches `most`. There are at least two.
pub(crate) fn ticks_past(most: f64, step: f64) -> Vec<f64> {
    (0..=(most / step).ceil().max(1.0) as u32).map(|index| f64::from(index) * step).collect()
}
