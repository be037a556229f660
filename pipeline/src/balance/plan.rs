//! What to play: who, from where, for how long, and on which seeds.

use std::collections::BTreeMap;

use bistro_base::progress::Progress;
use bistro_runtime::content::{Content, Millis, Position};
use bistro_runtime::game::{Command, Event, Game, Recording, Scenario, Start};
use bistro_runtime::player::{Habits, Player};
use rayon::prelude::*;

/// The most runs in one plan or one goal.
pub const MAX_RUNS: u32 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub player: Habits,
    /// The default scenario is a new game.
    pub scenario: Scenario,
    /// On the player's clock, so the hours when the game is closed count.
    pub length: Millis,
    /// Run `i` uses `seed + i`.
    pub seed: u64,
    pub runs: u32,
}

impl Plan {
    /// Runs of a new game, from seed 1.
    pub fn new(player: Habits, length: Millis, runs: u32) -> Self {
        Self { player, scenario: Scenario::default(), length, seed: 1, runs }
    }

    /// How long the game is open in each run.
    pub fn play_time(&self) -> Millis {
        self.player.play_time(self.length)
    }

    /// One run as a recording, for the preview or `bistro replay`.
    pub fn record(&self, content: &Content, run: u32) -> Recording {
        let mut sitting = self.sit_down(content, run);
        let start = match self.scenario == Scenario::default() {
            true => Start::Seed(sitting.seed),
            false => Start::Save(sitting.game.save()),
        };
        let mut commands: Vec<(Millis, Command)> = Vec::new();
        let end = sitting.end.min(sitting.start + Recording::MAX_LENGTH);
        sitting.player.play(
            &mut sitting.game,
            end,
            |at, command| commands.push((at, command)),
            |_, _| {},
        );
        Recording::new(content, start, commands, end)
    }

    /// How many walks cross each cell, over all runs. `None` if it was cancelled.
    pub fn traffic(
        &self,
        content: &Content,
        progress: &Progress,
    ) -> Option<BTreeMap<Position, u64>> {
        let runs = self.each_run(content, progress, |mut sitting| {
            let mut walks = BTreeMap::<_, u64>::new();
            while sitting.play_on(progress, |_, event| {
                if let Event::SetOff { from, to, .. } = event {
                    *walks.entry((from, to)).or_default() += 1;
                }
            }) {}
            walks
        })?;
        let (mut walks, mut cells) = (BTreeMap::<_, u64>::new(), BTreeMap::new());
        for (ends, count) in runs.into_iter().flatten() {
            *walks.entry(ends).or_default() += count;
        }
        for ((from, to), count) in walks {
            for cell in content.route(from, to).into_iter().flat_map(|walk| walk.cells) {
                *cells.entry(cell).or_default() += count;
            }
        }
        Some(cells)
    }

    /// Plays every run on all cores, and gives the results in order. `None` if it was cancelled.
    pub(super) fn each_run<T: Send>(
        &self,
        content: &Content,
        progress: &Progress,
        play: impl Fn(Sitting) -> T + Sync,
    ) -> Option<Vec<T>> {
        progress.expect(self.runs as usize);
        let results = (0..self.runs).into_par_iter().with_max_len(1).map(|run| {
            let result = play(self.sit_down(content, run));
            progress.step();
            (!progress.is_cancelled()).then_some(result)
        });
        results.collect()
    }

    fn sit_down(&self, content: &Content, run: u32) -> Sitting {
        let seed = self.seed.wrapping_add(run.into());
        let game = Game::from_scenario(content.clone(), &self.scenario, seed);
        let player = Player::new(self.player.clone(), &game, seed);
        Sitting { seed, start: game.now(), end: game.now() + self.play_time(), game, player }
    }
}

/// One run under way.
pub(super) struct Sitting {
    pub seed: u64,
    pub game: Game,
    player: Player,
    /// In game time, which a scenario may have moved on from 0.
    pub start: Millis,
    pub end: Millis,
}

impl Sitting {
    /// Plays a short while, and says whether there is more to play. `observer` is told each event
    /// with the time played so far.
    pub fn play_on(
        &mut self,
        progress: &Progress,
        mut observer: impl FnMut(Millis, Event),
    ) -> bool {
        const SLICE: Millis = Millis(600_000);
        let (start, until) = (self.start, self.end.min(self.game.now() + SLICE));
        self.player.play(&mut self.game, until, |_, _| {}, |at, event| observer(at - start, event));
        until < self.end && !progress.is_cancelled()
    }
}
