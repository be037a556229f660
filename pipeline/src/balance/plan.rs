//! What to play: who, from where, for how long, and on which seeds.

use bistro_base::progress::Progress;
use bistro_engine::recording::{Recording, Start};
use bistro_engine::{Computer, Millis, Simulation};
use rayon::prelude::*;

use super::{Balance, Names};
use crate::definition::{Content, Event, Profile, Scenario};

/// The most runs in one plan or one goal.
pub const MAX_RUNS: u32 = 10_000;
/// How long a match that never [ends](Balance::ends) is played, where nobody gives a length.
pub const ENDLESS_MATCH: Millis = Millis(600_000);

/// Runs to play, with players and scenarios named so that it can be put to any build of any game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// One a side. With none, the game's default player.
    pub players: Vec<String>,
    /// Without one, a new game.
    pub scenario: Option<String>,
    /// Whether to start with everything bought.
    pub owns_all: bool,
    /// On the player's clock, so the hours when the game is closed count.
    pub length: Millis,
    /// Run `i` uses `seed + i`.
    pub seed: u64,
    pub runs: u32,
    /// Whether to measure what each purchase adds to the income, which takes time.
    pub paybacks: bool,
    /// Whether to measure how often each level wins, in a game whose players have levels.
    pub by_level: bool,
}

impl Question {
    /// The default player's runs of a new game, from seed 1.
    pub fn new(length: Millis, runs: u32) -> Self {
        Self {
            players: Vec::new(),
            scenario: None,
            owns_all: false,
            length,
            seed: 1,
            runs,
            paybacks: false,
            by_level: false,
        }
    }
}

/// A question, with its names looked up.
pub struct Plan<D: Balance> {
    pub question: Question,
    pub content: Content<D>,
    /// There is at least one.
    pub players: Vec<Profile<D>>,
    pub scenario: Scenario<D>,
    pub names: Names,
}

impl<D: Balance> Plan<D> {
    /// How long the game is open in each run, at most.
    pub fn play_time(&self) -> Millis {
        D::play_time(&self.players[0], self.question.length)
    }

    /// Whether its runs end by themselves.
    pub fn ends(&self) -> bool {
        D::ends(&self.content, &self.scenario)
    }

    /// The seconds on the player's clock after this much play.
    pub fn clock_seconds(&self, played: Millis) -> f64 {
        D::clock_time(&self.players[0], played).seconds()
    }

    /// One run as a recording, for the preview or `bistro replay`.
    pub fn record(&self, run: u32) -> Recording<D::Game> {
        let (progress, seed) = (Progress::default(), self.seed_of(run));
        let (start, game) = Start::at(self.content.clone(), &self.scenario, seed);
        let mut run = Playthrough::new(self, game, seed, &progress);
        run.end = run.end.min(run.start + Recording::<D::Game>::MAX_LENGTH);
        let mut commands = Vec::new();
        while run.play_a_while(|at, command| commands.push((at, command)), |_, _| {}) {}
        Recording::new(&self.content, start, commands, run.game.now())
    }

    /// Plays every run on all cores, and gives the results in order. `None` if it was cancelled.
    pub(super) fn each_run<T: Send>(
        &self,
        progress: &Progress,
        play: impl Fn(&mut Playthrough<D>) -> T + Sync,
    ) -> Option<Vec<T>> {
        Some(self.finished_runs(progress, play))
            .filter(|it| it.len() == self.question.runs as usize)
    }

    /// Like [`each_run`](Self::each_run), with the runs that were finished if it was cancelled.
    pub(super) fn finished_runs<T: Send>(
        &self,
        progress: &Progress,
        play: impl Fn(&mut Playthrough<D>) -> T + Sync,
    ) -> Vec<T> {
        progress.expect(self.question.runs as usize);
        let results = (0..self.question.runs).into_par_iter().with_max_len(1).filter_map(|run| {
            let seed = Some(self.seed_of(run)).filter(|_| !progress.is_cancelled())?;
            let game = D::Game::start(self.content.clone(), &self.scenario, seed);
            let result = progress.part(1, |it| play(&mut Playthrough::new(self, game, seed, it)));
            (!progress.is_cancelled()).then_some(result)
        });
        results.collect()
    }

    fn seed_of(&self, run: u32) -> u64 {
        self.question.seed.wrapping_add(run.into())
    }
}

/// One run under way.
pub struct Playthrough<'a, D: Balance> {
    pub plan: &'a Plan<D>,
    pub seed: u64,
    pub game: D::Game,
    computer: <D::Game as Simulation>::Computer,
    /// In game time, which a scenario may have moved on from 0.
    start: Millis,
    end: Millis,
    progress: &'a Progress,
}

impl<'a, D: Balance> Playthrough<'a, D> {
    /// How much is played at a time. A match's run stops within a second of its end.
    const SLICE: Millis = Millis(if D::IS_MATCH { 1000 } else { 600_000 });

    fn new(plan: &'a Plan<D>, game: D::Game, seed: u64, progress: &'a Progress) -> Self {
        let computer = Computer::take_over(&plan.players, &game, seed);
        let (start, end) = (game.now(), game.now() + plan.play_time());
        progress.expect(plan.play_time().0.div_ceil(Self::SLICE.0) as usize);
        Self { plan, seed, game, computer, start, end, progress }
    }

    /// Plays to the end of the run. `observer` is told each event with the time played so far.
    pub fn play(&mut self, mut observer: impl FnMut(Millis, Event<D>)) {
        while self.play_a_while(|_, _| {}, &mut observer) {}
    }

    /// The time played so far, up to the end of the match.
    pub fn played(&self) -> Millis {
        self.game.outcome().map_or(self.game.now(), |outcome| outcome.at) - self.start
    }

    /// Says whether there is more to play.
    pub(super) fn play_a_while(
        &mut self,
        commands: impl FnMut(Millis, <D::Game as Simulation>::Command),
        mut observer: impl FnMut(Millis, Event<D>),
    ) -> bool {
        let (start, until) = (self.start, self.end.min(self.game.now() + Self::SLICE));
        self.computer.play(&mut self.game, until, commands, |at, it| observer(at - start, it));
        self.progress.step();
        until < self.end && self.game.outcome().is_none() && !self.progress.is_cancelled()
    }
}
