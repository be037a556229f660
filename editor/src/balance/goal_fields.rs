//! A goal as the texts of its form, and back.

use bistro_base::tr;
use bistro_pipeline::balance::goals::ReachChoice;
use bistro_pipeline::config::{Goal, Players, Span};
use serde_json::{Value as Json, json};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct GoalFields {
    pub name: String,
    pub players: Vec<String>,
    pub scenario: Option<String>,
    pub reach: String,
    pub reach_value: String,
    pub not_before: String,
    pub within: String,
    pub percent: String,
    pub max_percent: String,
    pub runs: String,
}

fn text(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

impl GoalFields {
    /// A match ends by itself, so its goals need no time.
    pub fn new(choices: &[ReachChoice], is_match: bool) -> Self {
        Self {
            reach: text(choices.first().map(|choice| &choice.key)),
            reach_value: "1".into(),
            within: text((!is_match).then_some("10m")),
            runs: Goal::DEFAULT_RUNS.to_string(),
            ..Self::default()
        }
    }

    pub fn of(goal: &Goal) -> Self {
        let pair = goal.reach.as_object().and_then(|object| object.iter().next());
        let value = |value: &Json| value.as_str().map_or_else(|| value.to_string(), Into::into);
        Self {
            name: text(goal.shown_name()),
            players: goal.player.names(),
            scenario: goal.scenario.clone(),
            reach: text(goal.reach.as_str().or(pair.map(|pair| pair.0.as_str()))),
            reach_value: pair.map_or_else(|| "1".into(), |pair| value(pair.1)),
            not_before: text(goal.not_before),
            within: text(goal.within),
            percent: text(goal.percent),
            max_percent: text(goal.max_percent),
            runs: goal.runs.to_string(),
        }
    }

    /// It keeps the `old` goal's names in other languages. The error is a sentence on the first
    /// field that cannot be read.
    pub fn goal(&self, old: Option<&Goal>, choices: &[ReachChoice]) -> Result<Goal, String> {
        let span = |field, text: &str| {
            let read = filled(text).map(str::parse::<Span>).transpose();
            read.map_err(|cause| wrong(field, cause.to_string()))
        };
        let percent = |field, text: &str| {
            let read = |it: &str| it.trim_end_matches('%').trim().parse().ok();
            let number = filled(text).map(|it| read(it).filter(|it: &f64| it.is_finite()));
            number.map(|it| it.ok_or_else(|| wrong(field, tr!("balance-not-a-number")))).transpose()
        };
        let runs = filled(&self.runs).map_or(Ok(Goal::DEFAULT_RUNS), str::parse);
        let mut goal = Goal {
            name: old.and_then(|it| it.name.clone()),
            english_name: old.and_then(|it| it.english_name.clone()),
            chinese_name: old.and_then(|it| it.chinese_name.clone()),
            player: match &self.players[..] {
                [only] => Players::One(only.clone()),
                all => Players::EachSide(all.to_vec()),
            },
            scenario: self.scenario.clone(),
            reach: self.reach(choices),
            not_before: span("not-before", &self.not_before)?,
            within: span("within", &self.within)?,
            percent: percent("percent", &self.percent)?,
            max_percent: percent("max-percent", &self.max_percent)?,
            runs: runs.map_err(|_| wrong("runs", tr!("balance-not-whole")))?,
        };
        goal.rename(filled(&self.name).map(Into::into));
        Ok(goal)
    }

    pub fn has_value(&self, choices: &[ReachChoice]) -> bool {
        choices.iter().any(|choice| choice.key == self.reach && choice.has_value)
    }

    fn reach(&self, choices: &[ReachChoice]) -> Json {
        let typed = self.reach_value.trim();
        let value = serde_json::from_str(typed).unwrap_or_else(|_| json!(typed));
        if self.has_value(choices) { json!({ &self.reach: value }) } else { json!(self.reach) }
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

pub(super) fn label(field: &str) -> String {
    tr!(&format!("balance-goal-form.{field}"))
}

pub(super) fn wrong(field: &str, cause: String) -> String {
    tr!("balance-wrong-field", field = label(field), cause = cause)
}
