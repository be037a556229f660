//! Balance: simulated players, scenarios, the lab that measures their runs, pacing goals, and the
//! search for prices that meet them.

mod goals;
mod lab;
mod plan;
mod players;
mod replay;
pub mod report;
mod scenario;
mod setup;
mod spread;
mod tune;
mod wording;

pub use goals::{Miss, Verdict, check_goals, judge_goals};
pub use lab::{
    Bottleneck, Figure, Measure, Moment, Run, Source, Study, Summary, Unit, Unlock, study,
};
pub use plan::{MAX_RUNS, Plan};
pub use players::players_schema;
pub use replay::{Replayed, ValuePair, read_recording};
pub use scenario::{ScenarioFile, scenario_text};
pub use setup::{Setup, check};
pub use spread::Spread;
pub use tune::{PriceChange, Proposal, tune};
pub use wording::{format_problem, gone_problem};
