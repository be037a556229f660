//! All the runs of a plan, as percentiles: the plain data that every report and panel shows.

use bistro_base::tr;
use bistro_engine::Millis;
use indexmap::IndexMap;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::{Value as Json, json};

use super::study::MATCH_SECONDS;
use super::{ByLevel, Figure, Names, Spread, Unit, ratio};

pub const DAY: Millis = Millis(86_400_000);

/// How many days a run of this length begins.
pub fn day_count(seconds: f64) -> usize {
    ((seconds / DAY.seconds()).ceil() as usize).max(1)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// Their names, one a side.
    pub player: String,
    pub runs: usize,
    /// A run's greatest length on the player's clock.
    pub seconds: f64,
    /// How much of that the game is open.
    pub played_seconds: f64,
    /// The share of the runs that each side wins.
    pub wins: IndexMap<&'static str, f64>,
    /// What people call each side.
    pub side_names: IndexMap<&'static str, String>,
    pub figures: Vec<Figure>,
    pub sections: Sections,
}

/// The parts of a summary that are a game's own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sections {
    pub finding: Option<Finding>,
    /// How the first run ended, as a part of a sentence.
    pub first_run: Option<String>,
    pub lists: Vec<UnlockList>,
    /// The seconds played at each point of the curves.
    pub times: Vec<f64>,
    /// The first is drawn largest.
    pub curves: Vec<Curve>,
    /// Each has a point for each 24 hours of the player's clock.
    pub days: Vec<Curve>,
    /// If the question asked for it.
    pub by_level: Option<ByLevel>,
}

/// The one thing that a designer should take from the runs.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// Its key in JSON, and which kind of it this is.
    pub key: &'static str,
    pub kind: &'static str,
    pub message: String,
}

/// Rows of tables, with when the runs get to each.
#[derive(Clone, Debug, PartialEq)]
pub struct UnlockList {
    /// Its key in JSON.
    pub key: &'static str,
    pub title: String,
    /// For its chart.
    pub caption: String,
    /// Soonest first.
    pub rows: Vec<Unlock>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Unlock {
    pub table: &'static str,
    pub id: i64,
    pub name: String,
    /// Its name in the reader's language.
    #[serde(skip)]
    pub label: String,
    /// On the player's clock.
    pub seconds: Spread,
    /// The share of runs that do not get there.
    pub never: f64,
    /// The time of play until it has earned its price. This and the next two are there if paybacks
    /// were measured, and a run bought it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payback_seconds: Option<Spread>,
    /// What it adds to an hour's income.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hourly_gain: Option<f64>,
    /// Whether that is a loss, and too large to be chance.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lowers_income: Option<bool>,
    /// Whether it raises the pay for time away, which that hour does not show.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pays_offline: bool,
}

/// One figure over the time played, or over the days.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// Its key in JSON.
    pub key: &'static str,
    pub title: String,
    pub unit: Unit,
    pub spreads: Vec<Spread>,
    /// If it has any, they are drawn stacked in place of its band.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub key: &'static str,
    pub label: String,
    /// Means over the runs, so that the parts add up.
    pub means: Vec<f64>,
}

impl Summary {
    /// Whether its runs end by themselves. Those of a game for one have no winner.
    pub(super) fn is_of_matches(&self) -> bool {
        self.figures.iter().any(|figure| figure.measure.key == MATCH_SECONDS)
    }

    pub fn side_name<'a>(&'a self, side: &'a str) -> &'a str {
        self.side_names.get(side).map_or(side, String::as_str)
    }

    pub fn figure(&self, key: &str) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.measure.key == key)
    }

    pub fn unlocks(&self) -> impl Iterator<Item = &Unlock> {
        self.sections.lists.iter().flat_map(|list| &list.rows)
    }

    /// The curves of the days, unless the runs are too short to be worth showing so.
    pub fn whole_days(&self) -> &[Curve] {
        if self.seconds < DAY.seconds() { &[] } else { &self.sections.days }
    }

    /// Who wins, the purchases that lose money, and the game's finding.
    pub fn conclusions(&self) -> Vec<String> {
        let share = |(side, share): (&&str, &f64)| {
            format!("{} {}", self.side_name(side), Unit::Share.show(Some(*share)))
        };
        // Of many sides, most never win.
        let is_listed = |at: usize, won: f64| at == 0 || won > 0.0 || self.wins.len() == 2;
        let listed = self.wins.iter().enumerate().filter(|(at, (_, won))| is_listed(*at, **won));
        let shares: Vec<_> = listed.map(|(_, win)| share(win)).collect();
        let wins = (!shares.is_empty()).then(|| tr!("balance-wins", shares = shares.join(", ")));
        let losing = self.unlocks().filter(|unlock| unlock.lowers_income == Some(true));
        let losing: Vec<_> =
            losing.map(|it| format!("{} ({} {})", it.label, it.table, it.id)).collect();
        let losing = (!losing.is_empty()).then(|| tr!("balance-losing", names = losing.join(", ")));
        wins.into_iter()
            .chain(losing)
            .chain(self.sections.finding.iter().map(|it| it.message.clone()))
            .collect()
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("player", &self.player)?;
        map.serialize_entry("runs", &self.runs)?;
        map.serialize_entry("seconds", &self.seconds)?;
        map.serialize_entry("played_seconds", &self.played_seconds)?;
        if !self.wins.is_empty() {
            map.serialize_entry("wins", &self.wins)?;
        }
        if let Some(by_level) = &self.sections.by_level {
            map.serialize_entry("by_level", by_level)?;
        }
        if let Some(Finding { key, kind, message }) = &self.sections.finding {
            map.serialize_entry(key, &json!({ "kind": kind, "message": message }))?;
        }
        for figure in &self.figures {
            map.serialize_entry(&figure.measure.key, &figure.spread)?;
        }
        for list in &self.sections.lists {
            map.serialize_entry(list.key, &list.rows)?;
        }
        let Sections { times, curves, days, .. } = &self.sections;
        let moment = |(index, time)| point(json!({ "played_seconds": time }), curves, index);
        map.serialize_entry("timeline", &Vec::from_iter(times.iter().enumerate().map(moment)))?;
        let day = |index| point(json!({ "day": index + 1 }), days, index);
        map.serialize_entry("days", &Vec::from_iter((0..day_count(self.seconds)).map(day)))?;
        map.end()
    }
}

/// Adds each curve's value at one point to an object.
fn point(mut object: Json, curves: &[Curve], index: usize) -> Json {
    for curve in curves {
        object[curve.key] = json!(curve.spreads[index]);
        for part in &curve.parts {
            object[format!("{}_from", curve.key)][part.key] = json!(part.means[index]);
        }
    }
    object
}

impl UnlockList {
    pub fn new(key: &'static str, title: String, caption: String, mut rows: Vec<Unlock>) -> Self {
        let median = |unlock: &Unlock| unlock.seconds.p50.unwrap_or(f64::INFINITY);
        rows.sort_by(|a, b| median(a).total_cmp(&median(b)).then(a.never.total_cmp(&b.never)));
        Self { key, title, caption, rows }
    }
}

impl Unlock {
    /// From the second at which each run gets there.
    pub fn new(
        table: &'static str,
        id: i64,
        name: &str,
        names: &Names,
        times: Vec<Option<f64>>,
    ) -> Self {
        let missing = times.iter().filter(|time| time.is_none()).count();
        let never = ratio(missing as f64, times.len() as f64);
        Self {
            table,
            id,
            name: name.to_owned(),
            label: names.row(table, id, name).to_owned(),
            seconds: Spread::of(times),
            never,
            payback_seconds: None,
            hourly_gain: None,
            lowers_income: None,
            pays_offline: false,
        }
    }

    /// What to show for one that neither adds to an hour's income nor lowers it.
    pub fn why_no_payback(&self) -> String {
        if self.pays_offline { tr!("balance-pays-offline") } else { tr!("balance-no-gain") }
    }
}

/// The moments at which the curves of matches have their points: evenly, up to the longest's end.
pub struct CurveTimes(Vec<Millis>);

impl CurveTimes {
    const POINTS: u64 = 40;

    pub fn up_to(lengths: impl Iterator<Item = Millis>) -> Self {
        let longest = lengths.max().unwrap_or_default();
        Self((1..=Self::POINTS).map(|point| Millis(longest.0 * point / Self::POINTS)).collect())
    }

    /// For [`Sections::times`].
    pub fn seconds(&self) -> Vec<f64> {
        self.0.iter().map(|time| time.seconds()).collect()
    }

    /// From each run's value at each moment.
    pub fn curve<R>(
        &self,
        key: &'static str,
        title: String,
        runs: &[R],
        value: impl Fn(&R, Millis) -> f64,
    ) -> Curve {
        Curve::new(key, title, self.0.len(), runs, |run, point| value(run, self.0[point]))
    }
}

impl Curve {
    /// From each run's value at each of `points` times.
    pub fn new<R>(
        key: &'static str,
        title: String,
        points: usize,
        runs: &[R],
        value: impl Fn(&R, usize) -> f64,
    ) -> Self {
        let spread = |index| Spread::of(runs.iter().map(|run| value(run, index)));
        Self {
            key,
            title,
            unit: Unit::Number,
            spreads: (0..points).map(spread).collect(),
            parts: Vec::new(),
        }
    }

    /// The sum of the parts at one point, or the median if it has none.
    pub fn middle(&self, index: usize) -> f64 {
        match self.parts.is_empty() {
            true => self.spreads[index].p50.unwrap_or(0.0),
            false => self.parts.iter().map(|part| part.means[index]).sum(),
        }
    }
}
