//! The lane battle as the engine and the tools see any game.

use bistro_engine::bundle::BundleError;
use bistro_engine::renames::Renames;
use bistro_engine::seats::Seating;
use bistro_engine::{Millis, Outcome, Save, Simulation, TickRate, hash_of};

use crate::battle::{Battle, Command, Event, FIELDS, Gone, Refusal, Scenario, State};
use crate::computer::ComputerPlayers;
use crate::content::{Content, Fault, GAME};
use crate::ground::TICKS;
use crate::seating::SEATING;
use crate::side::Side;

impl Simulation for Battle {
    const NAME: &str = GAME;
    const RULES: u32 = 1;
    const FIELDS: &[&str] = &FIELDS;
    const TICKS: Option<TickRate> = Some(TICKS);
    const SEATING: Option<Seating<Self>> = Some(SEATING);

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

    fn start(content: Content, scenario: &Scenario, seed: u64) -> Self {
        Self::new(content, scenario, seed)
    }

    fn format(content: &Content) -> u64 {
        content.draft().format.max(1)
    }

    fn renames(content: &Content) -> Renames {
        content.draft().renames.clone()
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
        &["blue", "red"]
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.finish.map(|it| Outcome { at: it.at, winner: it.winner.map(Side::name) })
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
        Self::resume(
            &save.renamed(&content, State::each_name, |name| content.has(name)),
            content.clone(),
        )
    }
}
