//! The flags that say which runs to play.

use crate::balance::{MAX_RUNS, Question};
use crate::config::Span;

#[derive(clap::Args)]
pub(super) struct QuestionArgs {
    /// How long each run lasts at most, the hours when the game is closed included: 90s, 15m, 2h, 7d
    #[arg(long = "for", value_name = "DURATION", default_value = "1h")]
    length: Span,
    /// The first run's seed; each further run takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many runs to play [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_RUNS)))]
    runs: Option<u32>,
    /// Who plays: a built-in player, or a row of the players table. Give it once for each side
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// Start with everything bought
    #[arg(long, value_enum, value_name = "WHAT")]
    own: Option<Own>,
    /// Start from scenarios/NAME.toml, or from one of the game's own stages
    #[arg(long, value_name = "NAME")]
    scenario: Option<String>,
    /// Measure what each purchase adds to the income, and when it pays back. This takes time
    #[arg(long)]
    payback: bool,
    /// Measure how often each level of computer player beats the last one that is named
    #[arg(long)]
    pub by_level: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Own {
    All,
}

impl QuestionArgs {
    pub fn question(&self, default_runs: u32) -> Question {
        Question {
            players: self.player.clone(),
            scenario: self.scenario.clone(),
            owns_all: self.own.is_some(),
            length: self.length.0,
            seed: self.seed,
            paybacks: self.payback,
            by_level: self.by_level,
            runs: self.runs.unwrap_or(default_runs),
        }
    }
}
