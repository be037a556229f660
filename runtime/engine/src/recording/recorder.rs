//! Records a game as it is played, so that the hashes are those that it really had.

use super::checks::Check;
use super::{Recording, Start};
use crate::simulation::Simulation;
use crate::time::Millis;

/// A game and its recording. [`Recording::new`] plays the commands afresh, and so would lose a
/// difference that does not happen twice.
pub struct Recorder<G: Simulation> {
    game: G,
    recording: Recording<G>,
    /// The first moment since the last check at which anything happens.
    next_change: Millis,
}

impl<G: Simulation> Recorder<G> {
    /// `game` is the game at `start`.
    pub fn new(start: Start<G>, game: G) -> Self {
        let (format, content) = (G::format(game.content()), G::content_hash(game.content()));
        let (rules, end, commands, checks) = (G::RULES, game.now(), Vec::new(), Vec::new());
        let recording = Recording { format, rules, content, start, end, commands, checks };
        Self { game, recording, next_change: end }
    }

    /// The game as it is now.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// As [`Simulation::advance_to`].
    pub fn advance_to(&mut self, time: Millis, observer: impl FnMut(Millis, G::Event)) {
        self.game.advance_to(time, observer);
    }

    /// Gives the game a command, and records it unless it is refused.
    pub fn apply(&mut self, command: G::Command, observer: impl FnMut(Millis, G::Event)) {
        if self.game.apply(command.clone(), observer).is_ok() {
            self.recording.commands.push((self.game.now(), command));
            self.next_change = self.game.now();
        }
    }

    /// Gives the state's hash. Call it at each whole second, after that instant's commands.
    pub fn check(&mut self) -> u64 {
        let now = self.game.now();
        let check = Check::of(&self.game, now.0 / 1000);
        if self.next_change <= now {
            self.recording.checks.push(check);
        }
        (self.recording.end, self.next_change) = (now, self.game.next_event_at());
        check.hash
    }

    /// All up to the last check.
    pub fn recording(&self) -> Recording<G> {
        let mut recording = self.recording.clone();
        recording.commands.retain(|command| command.0 <= self.recording.end);
        recording
    }
}
