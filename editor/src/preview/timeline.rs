//! A game with a past that can be visited. Going back is a clone and a replay, and acting in the
//! past discards what came after.

use std::collections::VecDeque;

use bistro_runtime::content::{Content, Millis};
use bistro_runtime::game::{Command, Event, Game, Recording, Start};
use bistro_runtime::player::Player;

/// Past this, every other keyframe goes, so that memory does not grow with the length of a game.
const MOST_KEYFRAMES: usize = 256;
const MOST_EVENTS: usize = 2000;
/// How much is replayed before the target of a jump, to fill the log.
const LEAD_IN: Millis = Millis(300_000);

pub(super) struct Timeline {
    start: Start,
    present: Moment,
    /// The latest time that has been played.
    end: Millis,
    commands: Vec<(Millis, Command)>,
    /// In order of time. The first is the start.
    keyframes: Vec<Moment>,
    keyframe_gap: Millis,
    log: Log,
}

#[derive(Clone)]
struct Moment {
    game: Game,
    /// How many of the commands it has been given.
    given: usize,
}

/// The latest events, oldest first.
#[derive(Default)]
struct Log(VecDeque<(Millis, Event)>);

impl Log {
    fn observer(&mut self) -> impl FnMut(Millis, Event) {
        |at, event| {
            if self.0.len() == MOST_EVENTS {
                self.0.pop_front();
            }
            self.0.push_back((at, event));
        }
    }
}

impl Timeline {
    /// `game` is the game at `start`.
    pub fn new(start: Start, game: Game) -> Self {
        let present = Moment { game, given: 0 };
        Self {
            start,
            end: present.game.now(),
            commands: Vec::new(),
            keyframes: vec![present.clone()],
            keyframe_gap: Millis(30_000),
            log: Log::default(),
            present,
        }
    }

    /// At the recording's start, with all of it still to come.
    pub fn of(recording: &Recording, content: Content) -> Self {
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
    pub fn recorder(&self) -> impl FnOnce() -> Recording + Send + use<> {
        let (content, start) = (self.game().content().clone(), self.start.clone());
        let (commands, end) = (self.commands.clone(), self.end);
        move || Recording::new(&content, start, commands, end)
    }

    pub fn game(&self) -> &Game {
        &self.present.game
    }

    pub fn began(&self) -> Millis {
        self.keyframes[0].game.now()
    }

    pub fn end(&self) -> Millis {
        self.end
    }

    pub fn events(&self) -> &VecDeque<(Millis, Event)> {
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

    /// When something last happened before now.
    pub fn last_happening(&self) -> Millis {
        let mut times = self.events().iter().rev().map(|event| event.0);
        times.find(|at| *at < self.game().now()).unwrap_or_default().max(self.began())
    }

    /// Plays on, giving again whatever commands were given in that time before.
    pub fn play_to(&mut self, time: Millis) {
        self.in_slices(time, |this, until| {
            let Moment { game, given } = &mut this.present;
            while let Some(&(at, command)) =
                this.commands.get(*given).filter(|next| next.0 <= until)
            {
                game.advance_to(at, this.log.observer());
                // A recording made on other content may hold commands that this game refuses.
                game.apply(command, this.log.observer()).ok();
                *given += 1;
            }
            game.advance_to(until, this.log.observer());
        });
    }

    /// Like [`play_to`](Self::play_to), with a simulated player for the time not yet played.
    pub fn let_play(&mut self, player: &mut Player, time: Millis) {
        self.play_to(time.min(self.end));
        if time <= self.end {
            return;
        }
        self.in_slices(time, |this, until| {
            let record = |at, command| this.commands.push((at, command));
            player.play(&mut this.present.game, until, record, this.log.observer());
            this.present.given = this.commands.len();
        });
    }

    pub fn jump_to(&mut self, time: Millis) {
        let time = time.clamp(self.began(), self.end);
        let early_enough =
            self.keyframes.partition_point(|frame| frame.game.now() <= time - LEAD_IN);
        self.present = self.keyframes[early_enough.saturating_sub(1)].clone();
        self.log.0.clear();
        self.play_to(time);
    }

    /// Returns whether the game accepted the command. One that it refuses leaves the future alone.
    pub fn apply(&mut self, command: Command) -> bool {
        let accepted = self.present.game.apply(command, self.log.observer()).is_ok();
        if accepted {
            self.forget_the_future();
            self.commands.push((self.game().now(), command));
            self.present.given += 1;
        }
        accepted
    }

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
            if self.keyframes.len() > MOST_KEYFRAMES {
                self.keyframes = self.keyframes.drain(..).step_by(2).collect();
                self.keyframe_gap = self.keyframe_gap + self.keyframe_gap;
            }
        }
    }
}
