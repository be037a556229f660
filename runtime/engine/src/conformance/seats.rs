//! The tests of a game's [`Seating`]: a match in which people tap at random, leave and return.

use std::collections::BTreeSet;

use super::random_input::{RandomInput, SomeArt};
use super::{Case, Commands};
use crate::chance::Chance;
use crate::protocol::MAX_COMMAND_BYTES;
use crate::recording::{Recording, Start, Verdict};
use crate::seats::{Act, MAX_SEATS, Seating};
use crate::simulation::Simulation;
use crate::time::Millis;
use crate::view::{Frame, Input, Language, View};

const MAX_LENGTH: Millis = Millis(12_000);

impl<G: Simulation> Case<G> {
    /// On one of the scenarios that seat several people, which the seed chooses.
    pub(super) fn people_play_together<V: View<Game = G>>(&self, seating: &Seating<G>) {
        let mut chance = Chance(self.seed ^ 6);
        let scenarios = (seating.scenarios)(&self.content);
        let Some(scenario) = scenarios.get(chance.below(scenarios.len())) else { return };
        let (start, mut game) = Start::<G>::at(self.content.clone(), scenario, self.seed);
        self.expect(game.now(), Millis::ZERO, "a match begins at time 0");
        let count = self.seats_have_sides_and_names::<V>(seating, &game);

        let mut commands = Commands::<G>::new();
        let mut people = Vec::from_iter((0..count).map(|seat| {
            (chance.below(3) > 0, RandomInput::<V>::new(self.seed + u64::from(seat)).in_seat(seat))
        }));
        for (seat, (is_there, _)) in (0..).zip(&people) {
            self.come_or_go(seating, &mut game, seat, *is_there, &mut commands);
        }
        self.expect(game.next_event_at() < Millis::END, true, "a seated match is under way");

        for until in self.cuts(6, game.now(), game.now() + self.length.min(MAX_LENGTH)) {
            game.advance_to(until, |_, _| {});
            let seat = chance.below(people.len()) as u8;
            let (is_there, person) = &mut people[usize::from(seat)];
            if chance.below(4) == 0 {
                *is_there = !*is_there;
                self.come_or_go(seating, &mut game, seat, *is_there, &mut commands);
            }
            let meant = person.meant(&game);
            self.expect(person.view().is_paused(), false, "nobody pauses a match");
            for command in &meant {
                let rule = format!("a view gives only its own seat's commands: {command:?}");
                self.expect((seating.seat_of)(command), Some(seat), &rule);
                let length = serde_json::json!(command).to_string().len();
                self.expect(length <= MAX_COMMAND_BYTES, true, "the relay takes each command");
            }
            for given in meant.into_iter().chain(person.garbled(&commands)).filter(|_| *is_there) {
                let command = seating.command(&game, seat, Act::Gives(given));
                let accepted = command.filter(|it| game.apply(it.clone(), |_, _| {}).is_ok());
                commands.extend(accepted.map(|it| (until, it)));
            }
        }
        let recording = Recording::new(&self.content, start, commands, game.now());
        let (verdict, again) = recording.verify(self.content.clone());
        let found = (verdict, again.state_hash());
        self.expect(found, (Verdict::Same, game.state_hash()), "a match replays");
    }

    /// Gives how many there are.
    fn seats_have_sides_and_names<V: View<Game = G>>(&self, seating: &Seating<G>, game: &G) -> u8 {
        let sides = (seating.seats)(game);
        self.expect((2..=MAX_SEATS).contains(&sides.len()), true, "a match has 2 to 10 seats");
        let are_known = sides.iter().all(|side| game.sides().contains(side));
        self.expect(are_known, true, "each seat is on one of the sides");
        for language in [Language::English, Language::Chinese] {
            let name = |frame: Frame| V::match_name(game, frame);
            let name = Frame::run(V::SIZE, &Input::default(), &SomeArt, language, name).1;
            self.expect(name.is_empty(), false, "a match has a name");
            let names = (0..sides.len() as u8).map(|seat| V::seat_label(game, seat, language).0);
            let names = BTreeSet::from_iter(names.filter(|name| !name.is_empty()));
            self.expect(names.len(), sides.len(), "each seat has a name of its own");
        }
        sides.len() as u8
    }

    fn come_or_go(
        &self,
        seating: &Seating<G>,
        game: &mut G,
        seat: u8,
        is_there: bool,
        commands: &mut Commands<G>,
    ) {
        let command = if is_there { seating.returned } else { seating.left }(game, seat);
        let is_private = (seating.seat_of)(&command).is_none_or(|giver| giver == seat);
        self.expect(is_private, true, "nobody comes or goes for another");
        match game.apply(command.clone(), |_, _| {}) {
            Ok(()) => commands.push((game.now(), command)),
            Err(_) => self.expect(game.outcome().is_some(), true, "people come and go to the end"),
        }
    }
}
