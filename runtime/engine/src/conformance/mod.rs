//! The tests that every game must pass. Each panics, with the seed, where a game breaks a rule of
//! [`Simulation`] or [`View`].

mod random_input;
mod seats;

use crate::chance::Chance;
use crate::format::FormatError;
use crate::recording::{Recording, Start, Verdict};
use crate::simulation::{Computer, Profile, Save, Simulation};
use crate::time::Millis;
use crate::timeline::Timeline;
use crate::view::View;
use random_input::RandomInput;

type Commands<G> = Vec<(Millis, <G as Simulation>::Command)>;

/// A stretch of play to test a game on.
pub struct Case<G: Simulation> {
    /// What it is played on.
    pub content: G::Content,
    /// Where it starts.
    pub scenario: G::Scenario,
    /// The computer players who take part.
    pub players: Vec<Profile<G>>,
    /// Other versions of the content, for the game to be moved onto.
    pub edits: Vec<G::Content>,
    /// How long it lasts.
    pub length: Millis,
    /// For the game, and for all that is random in the tests.
    pub seed: u64,
}

impl<G: Simulation> Case<G> {
    /// Runs every test, with random taps and keys in the view `V` as well as the computer's commands.
    pub fn check<V: View<Game = G>>(&self) {
        self.computers_ignore_how_time_is_sliced();
        let (commands, end) = self.play::<V>(self.start().1, self.length);
        self.time_can_be_sliced_anyhow(&commands, &end);
        self.saves_and_clones_go_on_exactly(&commands, &end);
        self.a_timeline_goes_back(&commands, &end);
        self.a_recording_replays(commands, &end);
        self.edits_never_panic::<V>(&end);
        if let Some(seating) = &G::SEATING {
            self.people_play_together::<V>(seating);
        }
    }

    fn start(&self) -> (Start<G>, G) {
        Start::at(self.content.clone(), &self.scenario, self.seed)
    }

    /// Rising times after `from`, some close together and some far apart. The last is `to`.
    fn cuts(&self, salt: u64, from: Millis, to: Millis) -> Vec<Millis> {
        let mut chance = Chance(self.seed ^ salt);
        let widest = ((to - from).0 / 8) as usize;
        let next = |last: &Millis| {
            let span = chance.pick(&[2, 40, widest]);
            (*last < to).then(|| to.min(*last + Millis(1 + chance.below(span) as u64)))
        };
        std::iter::successors(Some(from), next).skip(1).collect()
    }

    /// The computer and a person who taps at random take turns. Gives the commands that were accepted.
    fn play<V: View<Game = G>>(&self, mut game: G, length: Millis) -> (Commands<G>, G) {
        let (mut commands, mut person) = (Vec::new(), RandomInput::<V>::new(self.seed));
        let mut computer = G::Computer::take_over(&self.players, &game, self.seed);
        for until in self.cuts(1, game.now(), game.now() + length) {
            computer.play(&mut game, until, |at, it| commands.push((at, it)), |_, _| {});
            for command in person.meant(&game).into_iter().chain(person.garbled(&commands)) {
                let before = game.state_hash();
                match game.apply(command.clone(), |_, _| {}) {
                    Ok(()) => commands.push((game.now(), command)),
                    Err(_) => self.expect(game.state_hash(), before, "a refusal changes nothing"),
                }
            }
        }
        (commands, game)
    }

    #[track_caller]
    fn expect<T: PartialEq + std::fmt::Debug>(&self, found: T, wanted: T, rule: &str) {
        assert_eq!(found, wanted, "{}, seed {}: {rule}", G::NAME, self.seed);
    }

    fn computers_ignore_how_time_is_sliced(&self) {
        let play = |salt: Option<u64>| {
            let (mut game, mut commands) = (self.start().1, Vec::new());
            let mut computer = G::Computer::take_over(&self.players, &game, self.seed);
            let end = game.now() + self.length;
            for until in salt.map_or(vec![end], |salt| self.cuts(salt, game.now(), end)) {
                computer.play(&mut game, until, |at, it| commands.push((at, it)), |_, _| {});
            }
            (game.state_hash(), commands)
        };
        self.expect(play(Some(2)), play(None), "slicing time changes no computer's play");
    }

    fn time_can_be_sliced_anyhow(&self, commands: &Commands<G>, end: &G) {
        let play = |cuts: Vec<Millis>| {
            let (mut game, mut rest, mut events) = (self.start().1, &commands[..], Vec::new());
            for until in cuts {
                replay(&mut game, &mut rest, until, |at, event| events.push((at, event)));
            }
            self.expect(game.state_hash(), end.state_hash(), "slicing time changes no hash");
            events
        };
        let whole = play(vec![end.now()]);
        let sliced = play(self.cuts(3, end.now() - self.length, end.now()));
        self.expect(whole.is_sorted_by_key(|event| event.0), true, "events come in order");
        self.expect(sliced, whole, "slicing time changes no event");
        self.expect(end.field_hashes().len(), G::FIELDS.len(), "each field has a hash");
    }

    /// At each cut, a clone and a loaded save play the next stretch beside the game itself.
    fn saves_and_clones_go_on_exactly(&self, commands: &Commands<G>, end: &G) {
        let (mut game, mut rest) = (self.start().1, &commands[..]);
        for until in self.cuts(4, game.now(), end.now()) {
            let (clone, (loaded, gone)) = (game.clone(), self.reloaded(&game, &self.content));
            self.expect((loaded.state_hash(), gone), (game.state_hash(), 0), "a save is whole");
            let pending = rest;
            replay(&mut game, &mut rest, until, |_, _| {});
            for (mut copy, rule) in [(clone, "a clone goes on alike"), (loaded, "a save goes on")] {
                replay(&mut copy, &mut { pending }, until, |_, _| {});
                self.expect(copy.state_hash(), game.state_hash(), rule);
            }
        }
    }

    /// Through a file's text. Gives the number of things that are gone too.
    fn reloaded(&self, game: &G, content: &G::Content) -> (G, usize) {
        let (save, text) = (Save::of(game), Save::of(game).to_json());
        self.expect(Save::from_json(text.as_bytes()).as_ref(), Ok(&save), "a save reads back");
        let (game, gone) = G::migrate(&save, content.clone());
        (game, gone.len())
    }

    fn a_timeline_goes_back(&self, commands: &Commands<G>, end: &G) {
        let (start, game) = self.start();
        let (mut timeline, mut rest, mut seen) =
            (Timeline::new(start, game), &commands[..], vec![]);
        for until in self.cuts(5, timeline.began(), end.now()) {
            for (at, command) in take_due(&mut rest, until) {
                timeline.play_to(*at);
                timeline.apply(command.clone());
            }
            timeline.play_to(until);
            seen.push((until, timeline.game().state_hash()));
        }
        for (time, hash) in seen.into_iter().rev().step_by(5) {
            timeline.jump_to(time);
            self.expect(timeline.game().state_hash(), hash, "the past is as it was played");
        }
    }

    fn a_recording_replays(&self, commands: Commands<G>, end: &G) {
        let recording = Recording::new(&self.content, self.start().0, commands, end.now());
        let text = recording.to_json();
        let read = Recording::from_json(text.as_bytes());
        self.expect(read.as_ref(), Ok(&recording), "a recording reads back");
        let (verdict, game) = recording.verify(self.content.clone());
        self.expect((verdict, game.state_hash()), (Verdict::Same, end.state_hash()), "it replays");

        let (found, expected) = ("another".to_owned(), G::NAME);
        let foreign = br#"{"format": 1, "game": "another"}"#;
        let refusals =
            [Recording::<G>::from_json(foreign).err(), Save::<G>::from_json(foreign).err()];
        for refusal in refusals {
            let wanted = FormatError::OtherGame { found: found.clone(), expected };
            self.expect(refusal, Some(wanted), "another game's file is refused by name");
        }
    }

    fn edits_never_panic<V: View<Game = G>>(&self, end: &G) {
        let mut game = end.clone();
        for edited in self.edits.iter().chain([&self.content]) {
            let moved = self.reloaded(&game, edited).0;
            self.expect(moved.now(), game.now(), "an edit takes no time");
            game = self.play::<V>(moved, Millis(self.length.0 / 10)).1;
        }
    }
}

fn take_due<'a, C>(commands: &mut &'a [(Millis, C)], until: Millis) -> &'a [(Millis, C)] {
    let due;
    (due, *commands) = commands.split_at(commands.partition_point(|it| it.0 <= until));
    due
}

fn replay<G: Simulation>(
    game: &mut G,
    commands: &mut &[(Millis, G::Command)],
    until: Millis,
    mut observer: impl FnMut(Millis, G::Event),
) {
    for (at, command) in take_due(commands, until) {
        game.advance_to(*at, &mut observer);
        let accepted = game.apply(command.clone(), &mut observer);
        assert!(accepted.is_ok(), "{}: {command:?} was accepted the first time", G::NAME);
    }
    game.advance_to(until, observer);
}
