//! Recordings: a start, the commands, and a hash for each second in which something happened.

mod checks;
mod file;
mod recorder;

use crate::simulation::{Save, Simulation};
use crate::time::Millis;
pub use checks::Difference;
use checks::{Check, Playback};
pub use recorder::Recorder;

/// Where a recording begins.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Start<G: Simulation> {
    /// A new game with this seed.
    Seed(u64),
    /// This saved game.
    Save(Save<G>),
}

impl<G: Simulation> PartialEq for Start<G> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Seed(ours), Self::Seed(theirs)) => ours == theirs,
            (Self::Save(ours), Self::Save(theirs)) => ours == theirs,
            _ => false,
        }
    }
}

impl<G: Simulation> Start<G> {
    /// A game at a scenario's starting point, and the shortest way to write that start down.
    pub fn at(content: G::Content, scenario: &G::Scenario, seed: u64) -> (Self, G) {
        let game = G::start(content, scenario, seed);
        let is_new = *scenario == G::Scenario::default();
        (if is_new { Self::Seed(seed) } else { Self::Save(Save::of(&game)) }, game)
    }

    /// The game at this start.
    pub fn game(&self, content: G::Content) -> G {
        match self {
            Self::Seed(seed) => G::start(content, &G::Scenario::default(), *seed),
            Self::Save(save) => G::migrate(save, content).0,
        }
    }

    fn time(&self) -> Millis {
        match self {
            Self::Seed(_) => Millis::ZERO,
            Self::Save(save) => save.now(),
        }
    }
}

/// What playing a recording again shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every hash is as recorded.
    Same,
    /// The game went another way.
    Differs(Difference),
    /// It was recorded under this other version of the rules, so its hashes say nothing.
    OtherRules(u32),
}

/// A stretch of play that can be played again and checked.
#[derive(Clone, Debug)]
pub struct Recording<G: Simulation> {
    format: u64,
    rules: u32,
    content: u64,
    start: Start<G>,
    end: Millis,
    commands: Vec<(Millis, G::Command)>,
    checks: Vec<Check>,
}

impl<G: Simulation> PartialEq for Recording<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.rules, self.content, self.end) == (other.rules, other.content, other.end)
            && (&self.start, &self.commands) == (&other.start, &other.commands)
            && self.checks == other.checks
    }
}

impl<G: Simulation> Recording<G> {
    /// The longest that a recording can be, 31 days of play.
    pub const MAX_LENGTH: Millis = Millis(31 * 86_400_000);

    /// Plays timed commands from `start` to `end`, or for [`MAX_LENGTH`](Self::MAX_LENGTH) if that
    /// is sooner, and records it. Commands outside that time are left out.
    pub fn new(
        content: &G::Content,
        start: Start<G>,
        mut commands: Vec<(Millis, G::Command)>,
        end: Millis,
    ) -> Self {
        let end = end.clamp(start.time(), start.time() + Self::MAX_LENGTH);
        commands.retain(|command| (start.time()..=end).contains(&command.0));
        commands.sort_by_key(|command| command.0);
        let checks = Playback::new(start.game(content.clone()), &commands, end).collect();
        let (format, content) = (G::format(content), G::content_hash(content));
        Self { format, rules: G::RULES, content, start, end, commands, checks }
    }

    /// The version of the [`RULES`](Simulation::RULES) that it was recorded under.
    pub fn rules(&self) -> u32 {
        self.rules
    }

    /// Where it begins.
    pub fn start(&self) -> &Start<G> {
        &self.start
    }

    /// When it ends.
    pub fn end(&self) -> Millis {
        self.end
    }

    /// What the player did, in order.
    pub fn commands(&self) -> &[(Millis, G::Command)] {
        &self.commands
    }

    /// The [`content_hash`](Simulation::content_hash) of what it was recorded on.
    pub fn content_hash(&self) -> u64 {
        self.content
    }

    /// The game as it is at `time`, played at full speed with no hash checked.
    pub fn game_at(&self, content: G::Content, time: Millis) -> G {
        let mut playback = Playback::new(self.start.game(content), &self.commands, self.end);
        playback.play_to(time);
        playback.game
    }

    /// Plays it again, checking each hash. Returns the game too, as it is at the end, or at the
    /// first difference.
    pub fn verify(&self, content: G::Content) -> (Verdict, G) {
        if self.rules != G::RULES {
            return (Verdict::OtherRules(self.rules), self.game_at(content, self.end));
        }
        let mut playback = Playback::new(self.start.game(content), &self.commands, self.end);
        let difference =
            checks::first_difference(G::FIELDS, self.checks.iter().copied(), &mut playback);
        playback.play_to(difference.as_ref().map_or(self.end, Difference::time));
        (difference.map_or(Verdict::Same, Verdict::Differs), playback.game)
    }

    /// Where two recordings first part, by their hashes alone. If one is just the beginning of the
    /// other, the field that differs is `end`.
    pub fn compare(&self, other: &Self) -> Option<Difference> {
        let same_end = self.end == other.end;
        let whole_seconds = self.end.min(other.end).0 / 1000;
        let shared = |check: &Check| same_end || check.second <= whole_seconds;
        let [ours, theirs] = [self, other].map(|one| one.checks.iter().copied().take_while(shared));
        let shorter = || Difference { second: whole_seconds, fields: vec!["end"] };
        checks::first_difference(G::FIELDS, ours, theirs).or_else(|| (!same_end).then(shorter))
    }
}
