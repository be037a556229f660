//! A game with a past that can be visited. Going back is a clone and a replay, and acting in the
//! past discards what came after.

use std::collections::VecDeque;

use crate::recording::{Recording, Start};
use crate::simulation::{Computer, Simulation};
use crate::time::Millis;

/// Past this, every other keyframe goes, so that memory does not grow with the length of a game.
const MAX_KEYFRAMES: usize = 256;
const MAX_EVENTS: usize = 2000;

/// A game, with all that has been played of it and a log of its latest events.
pub struct Timeline<G: Simulation> {
    start: Start<G>,
    present: Moment<G>,
    /// The latest time that has been played.
    end: Millis,
    commands: Vec<(Millis, G::Command)>,
    /// In order of time. The first is the start.
    keyframes: Vec<Moment<G>>,
    keyframe_gap: Millis,
    log: Log<G::Event>,
}

#[derive(Clone)]
struct Moment<G> {
    game: G,
    /// How many of the commands it has been given.
    given: usize,
}

/// The latest events, oldest first.
struct Log<E>(VecDeque<(Millis, E)>);

impl<E> Log<E> {
    fn observer(&mut self) -> impl FnMut(Millis, E) {
        |at, event| {
            if self.0.len() == MAX_EVENTS {
                self.0.pop_front();
            }
            self.0.push_back((at, event));
        }
    }
}

impl<G: Simulation> Timeline<G> {
    /// The first gap between keyframes. A game that moves in ticks takes far longer to replay.
    const KEYFRAME_GAP: Millis = Millis(if G::TICKS.is_some() { 2000 } else { 30_000 });
    /// How much is replayed before the target of a jump, to fill the log.
    const LEAD_IN: Millis = Millis(10 * Self::KEYFRAME_GAP.0);

    /// `game` is the game at `start`.
    pub fn new(start: Start<G>, game: G) -> Self {
        let present = Moment { game, given: 0 };
        Self {
            start,
            end: present.game.now(),
            commands: Vec::new(),
            keyframes: vec![present.clone()],
            keyframe_gap: Self::KEYFRAME_GAP,
            log: Log(VecDeque::new()),
            present,
        }
    }

    /// At the recording's start, with all of it still to come.
    pub fn of(recording: &Recording<G>, content: G::Content) -> Self {
        let start = recording.start();
        let mut timeline = Self::new(start.clone(), start.game(content));
        (timeline.commands, timeline.end) = (recording.commands().to_vec(), recording.end());
        let began = timeline.began();
        // Played through once, so that every later jump is a short one.
        timeline.play_to(timeline.end);
        timeline.jump_to(began);
        timeline
    }

    /// Records it all when called, which may be on another thread.
    pub fn recorder(&self) -> impl FnOnce() -> Recording<G> + Send + use<G> {
        let (content, start) = (self.game().content().clone(), self.start.clone());
        let (commands, end) = (self.commands.clone(), self.end);
        move || Recording::new(&content, start, commands, end)
    }

    /// The game at the moment that is being visited.
    pub fn game(&self) -> &G {
        &self.present.game
    }

    /// The earliest time that can be visited.
    pub fn began(&self) -> Millis {
        self.keyframes[0].game.now()
    }

    /// The latest time that has been played.
    pub fn end(&self) -> Millis {
        self.end
    }

    /// The latest events, oldest first.
    pub fn events(&self) -> &VecDeque<(Millis, G::Event)> {
        &self.log.0
    }

    /// Keeps the log going across an edit.
    pub fn take_events_of(&mut self, earlier: Self) {
        self.log = earlier.log;
    }

    /// When something next happens, by itself or as it was played before.
    pub fn next_happening(&self) -> Millis {
        let command = self.commands.get(self.present.given).map(|command| command.0);
        command.into_iter().fold(self.game().next_event_at(), Millis::min)
    }

    /// The last event or tick before now.
    pub fn last_happening(&self) -> Millis {
        let now = self.game().now();
        let tick = G::TICKS.map(|rate| rate.time_of(rate.ticks_by(now - Millis(1))));
        let event = self.events().iter().rev().map(|event| event.0).find(|at| *at < now);
        tick.max(event).unwrap_or_default().max(self.began())
    }

    /// Plays on, giving again whatever commands were given in that time before.
    pub fn play_to(&mut self, time: Millis) {
        self.in_slices(time, |this, until| {
            let Moment { game, given } = &mut this.present;
            while let Some((at, command)) = this.commands.get(*given).filter(|next| next.0 <= until)
            {
                game.advance_to(*at, this.log.observer());
                // A recording made on other content may hold commands that this game refuses.
                game.apply(command.clone(), this.log.observer()).ok();
                *given += 1;
            }
            game.advance_to(until, this.log.observer());
        });
    }

    /// Like [`play_to`](Self::play_to), with computer players for the time not yet played.
    pub fn let_play(&mut self, computer: &mut G::Computer, time: Millis) {
        self.play_to(time.min(self.end));
        if time <= self.end {
            return;
        }
        self.in_slices(time, |this, until| {
            let record = |at, command| this.commands.push((at, command));
            computer.play(&mut this.present.game, until, record, this.log.observer());
            this.present.given = this.commands.len();
        });
    }

    /// Visits any moment that has been played.
    pub fn jump_to(&mut self, time: Millis) {
        let time = time.clamp(self.began(), self.end);
        let early_enough =
            self.keyframes.partition_point(|frame| frame.game.now() <= time - Self::LEAD_IN);
        self.present = self.keyframes[early_enough.saturating_sub(1)].clone();
        self.log.0.clear();
        self.play_to(time);
    }

    /// Returns whether the game accepted the command. One that it refuses leaves the future alone.
    pub fn apply(&mut self, command: G::Command) -> bool {
        let accepted = self.present.game.apply(command.clone(), self.log.observer()).is_ok();
        if accepted {
            self.forget_the_future();
            self.commands.push((self.game().now(), command));
            self.present.given += 1;
        }
        accepted
    }

    /// Makes the moment that is being visited the latest.
    pub fn forget_the_future(&mut self) {
        let Moment { game, given } = &self.present;
        self.end = game.now();
        self.commands.truncate(*given);
        self.keyframes.retain(|frame| frame.game.now() <= game.now() && frame.given <= *given);
    }

    /// Calls `play` with rising times up to `time`, and keeps keyframes on the way.
    fn in_slices(&mut self, time: Millis, mut play: impl FnMut(&mut Self, Millis)) {
        loop {
            let last = self.keyframes.last().map_or(Millis::ZERO, |frame| frame.game.now());
            let due = (last + self.keyframe_gap).max(self.game().now());
            play(self, time.min(due));
            self.end = self.end.max(self.game().now());
            if self.game().now() < due {
                return;
            }
            self.keyframes.push(self.present.clone());
            if self.keyframes.len() > MAX_KEYFRAMES {
                self.keyframes = self.keyframes.drain(..).step_by(2).collect();
                self.keyframe_gap = self.keyframe_gap + self.keyframe_gap;
            }
        }
    }
}
