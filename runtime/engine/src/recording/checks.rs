//! Playing commands a second at a time, and finding where two runs of hashes part.

use crate::simulation::{Simulation, whole_hash};
use crate::time::Millis;

pub(super) const MAX_FIELDS: usize = 16;

/// The state at the end of one second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Check {
    pub(super) second: u64,
    pub(super) hash: u64,
    /// The low bits of each field's hash. They only say where a difference lies.
    pub(super) fields: [u16; MAX_FIELDS],
}

impl Check {
    pub(super) fn of<G: Simulation>(game: &G, second: u64) -> Self {
        const { assert!(G::FIELDS.len() <= MAX_FIELDS) };
        let hashes = game.field_hashes();
        let fields = std::array::from_fn(|index| hashes.get(index).map_or(0, |hash| *hash as u16));
        Self { second, hash: whole_hash(game.now(), &hashes), fields }
    }
}

/// The first moment at which two games are not the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The first whole second by which they differ.
    pub second: u64,
    /// The keys of a save that differ then, such as `gold` or `customers`.
    pub fields: Vec<&'static str>,
}

impl Difference {
    /// [`second`](Self::second) as a time.
    pub fn time(&self) -> Millis {
        Millis(1000).times(self.second)
    }
}

/// Yields a check for the first second, and for each later one with an event or a command in it.
pub(super) struct Playback<'a, G: Simulation> {
    pub(super) game: G,
    commands: &'a [(Millis, G::Command)],
    end: Millis,
    has_begun: bool,
}

impl<'a, G: Simulation> Playback<'a, G> {
    pub(super) fn new(game: G, commands: &'a [(Millis, G::Command)], end: Millis) -> Self {
        Self { game, commands, end: end.min(Millis::END), has_begun: false }
    }

    pub(super) fn play_to(&mut self, time: Millis) {
        let time = time.min(self.end);
        while let [(at, command), rest @ ..] = self.commands
            && *at <= time
        {
            self.game.advance_to(*at, |_, _| {});
            // A command that is refused now was, or should have been, refused then.
            let _ = self.game.apply(command.clone(), |_, _| {});
            self.commands = rest;
        }
        self.game.advance_to(time, |_, _| {});
    }
}

impl<G: Simulation> Iterator for Playback<'_, G> {
    type Item = Check;

    fn next(&mut self) -> Option<Check> {
        let next_command = self.commands.first().map_or(Millis(u64::MAX), |command| command.0);
        let next = match std::mem::replace(&mut self.has_begun, true) {
            true => self.game.next_event_at().min(next_command),
            false => self.game.now(),
        };
        let second = (next <= self.end).then(|| next.0.div_ceil(1000))?;
        self.play_to(Millis(second * 1000));
        Some(Check::of(&self.game, second))
    }
}

pub(super) fn first_difference(
    names: &[&'static str],
    mut ours: impl Iterator<Item = Check>,
    mut theirs: impl Iterator<Item = Check>,
) -> Option<Difference> {
    let mut agreed = None;
    loop {
        let pair = [ours.next(), theirs.next()];
        let second = pair.iter().flatten().map(|check| check.second).min()?;
        if pair[0] == pair[1] {
            agreed = pair[0];
            continue;
        }
        // A side with no check for this second is still as it was at the last one.
        let [a, b] = pair.map(|check| check.filter(|check| check.second == second).or(agreed));
        let differs = |index: &usize| a.map(|a| a.fields[*index]) != b.map(|b| b.fields[*index]);
        let fields: Vec<_> = (0..names.len()).filter(differs).map(|index| names[index]).collect();
        // A field's own check is short, and may miss what the whole hash does not.
        let fields = if fields.is_empty() { vec!["hash"] } else { fields };
        return Some(Difference { second, fields });
    }
}
