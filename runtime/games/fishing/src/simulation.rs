//! The game as the engine and the tools see any game.

use std::sync::LazyLock;

use bistro_engine::bundle::BundleError;
use bistro_engine::renames::Renames;
use bistro_engine::{Millis, Outcome, Save, Simulation, TickRate, hash_of};

use crate::computer::ComputerPlayers;
use crate::content::{Content, Fault, GAME, MAX_RIVALS};
use crate::round::{Command, Event, FIELDS, Gone, Phase, Refusal, Round, Scenario, State};
use crate::units::TICKS;

/// `player`, `rival1`, `rival2` and so on.
static SIDES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let rivals = (1..=MAX_RIVALS).map(|number| &*format!("rival{number}").leak());
    ["player"].into_iter().chain(rivals).collect()
});

impl Simulation for Round {
    const NAME: &str = GAME;
    const RULES: u32 = 1;
    const FIELDS: &[&str] = &FIELDS;
    const TICKS: Option<TickRate> = Some(TICKS);

    type Content = Content;
    type Fault = Fault;
    type Scenario = Scenario;
    type Command = Command;
    type Refusal = Refusal;
    type Event = Event;
    type Saved = State;
    type Gone = Gone;
    type Computer = ComputerPlayers;

    fn load(read: impl FnMut(&str) -> Option<Vec<u8>>) -> Result<Content, BundleError<Fault>> {
        Content::from_bundle(read)
    }

    fn content_hash(content: &Content) -> u64 {
        hash_of(content.rules())
    }

    fn format(content: &Content) -> u64 {
        content.draft().format.max(1)
    }

    fn renames(content: &Content) -> Renames {
        content.draft().renames.clone()
    }

    fn start(content: Content, scenario: &Scenario, seed: u64) -> Self {
        Self::new(content, scenario, seed)
    }

    fn content(&self) -> &Content {
        &self.content
    }

    fn now(&self) -> Millis {
        self.state.now
    }

    fn next_event_at(&self) -> Millis {
        match self.state.is_running() {
            true => TICKS.time_of(TICKS.ticks_by(self.state.now) + 1).min(Millis::END),
            false => Millis::END,
        }
    }

    fn advance_to(&mut self, time: Millis, mut observer: impl FnMut(Millis, Event)) {
        self.play_to(time, &mut observer);
    }

    fn apply(
        &mut self,
        command: Command,
        mut observer: impl FnMut(Millis, Event),
    ) -> Result<(), Refusal> {
        self.carry_out(command, &mut observer)
    }

    fn sides(&self) -> &'static [&'static str] {
        &SIDES[..self.state.swimmers.len()]
    }

    fn outcome(&self) -> Option<Outcome> {
        let Phase::Over { at, winner } = self.state.phase else { return None };
        Some(Outcome { at, winner: winner.map(|index| SIDES[usize::from(index)]) })
    }

    fn field_hashes(&self) -> Vec<u64> {
        self.state.hashes().into()
    }

    fn saved(&self) -> State {
        self.state.clone()
    }

    fn check_saved(saved: &State) -> Result<Millis, &'static str> {
        saved.impossible_key().map_or(Ok(saved.now), Err)
    }

    fn migrate(save: &Save<Self>, content: Content) -> (Self, Vec<Gone>) {
        let saved = save.renamed(&content, State::each_name, |name| content.has(name));
        Self::resume(&saved, content.clone())
    }
}
