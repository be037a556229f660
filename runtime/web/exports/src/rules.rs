//! Games that a studio's client plays by the rules alone, and draws its own way.

use std::collections::BTreeMap;

use bistro_engine::format::Hex;
use bistro_engine::session::{Clock, Step};
use bistro_engine::{Describe, Millis, Save, Simulation};
use serde::{Deserialize, Serialize};

use crate::failure::{Failure, Reply, ok};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Start {
    Seed(u64),
    /// A save's text.
    Save(String),
}

/// A game at its start.
pub(crate) struct Begun<G: Simulation> {
    pub game: G,
    pub save: Option<Save<G>>,
    /// How many things the save names that the content no longer has.
    pub gone: usize,
}

impl Start {
    pub fn begin<G: Simulation>(self, content: G::Content) -> Result<Begun<G>, Failure> {
        Ok(match self {
            Self::Seed(seed) => {
                Begun { game: G::start(content, &Default::default(), seed), save: None, gone: 0 }
            }
            Self::Save(text) => {
                let save = Save::from_json(text.as_bytes())?;
                let (game, gone) = G::migrate(&save, content);
                Begun { game, save: Some(save), gone: gone.len() }
            }
        })
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request<C> {
    /// Gives `[{"at": milliseconds, "event": …}]`.
    AdvanceTo(Millis),
    /// Takes a command as a recording has it. Gives `{"events": […]}` or `{"refused": …}`.
    Apply(C),
    /// Gives why a command would be refused, or `null`.
    Check(C),
    /// Keeps the game's time as the player does, and gives the events.
    FollowClock {
        clock: Clock,
        is_watching_ad: bool,
    },
    Now,
    /// All that there is to draw.
    State,
    /// A save's text, stamped with the moment that the game has followed the clock to.
    Save,
    /// As `simulate` prints it.
    Hash,
    /// Goes on with the content that was loaded last. Gives how many things that no longer has.
    Migrate,
    /// Forgets the game.
    Free,
}

#[derive(Serialize)]
struct Timed<E> {
    at: Millis,
    event: E,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Applied<E, R> {
    Events(Vec<Timed<E>>),
    Refused(R),
}

struct Running<G> {
    game: G,
    /// The last one that it followed.
    clock: Option<Clock>,
    /// Until then, the wall clock's time in the save that it came from.
    saved_at: Option<Millis>,
}

impl<G: Simulation> Running<G> {
    fn follow(&mut self, clock: Clock, is_watching_ad: bool, observer: Observer<G>) {
        let after = |away| Step::after_absence(&self.game, away, is_watching_ad);
        let step = match (self.clock.replace(clock), self.saved_at.take()) {
            (Some(before), _) => {
                clock.absence_since(before).map_or(Step::Play(clock.since(before)), after)
            }
            (None, Some(saved_at)) => after(Millis(clock.wall as u64) - saved_at),
            (None, None) => Step::Play(Millis::ZERO),
        };
        let command = match step {
            Step::Apply(command) => Some(command),
            Step::Play(time) => {
                self.game.advance_to(self.game.now() + time, &mut *observer);
                None
            }
        };
        for command in command.into_iter().chain(G::date_command(clock.date)) {
            // The game refuses any date but a later one.
            let _ = self.game.apply(command, &mut *observer);
        }
    }

    fn save(&self) -> Save<G> {
        match self.clock.map(|clock| Millis(clock.wall as u64)).or(self.saved_at) {
            Some(wall) => Save::stamped(&self.game, wall),
            None => Save::of(&self.game),
        }
    }
}

/// One type of observer here and in the player, so that the rules are compiled once.
pub(crate) type Observer<'a, G> = &'a mut dyn FnMut(Millis, <G as Simulation>::Event);

pub(crate) struct Games<G> {
    by_number: BTreeMap<u32, Running<G>>,
    last_number: u32,
}

impl<G> Default for Games<G> {
    fn default() -> Self {
        Self { by_number: BTreeMap::new(), last_number: 0 }
    }
}

impl<G: Describe> Games<G> {
    pub fn start(&mut self, start: Start, content: G::Content) -> Reply {
        let Begun { game, save, .. } = start.begin(content)?;
        let saved_at = save.and_then(|save| save.saved_at());
        self.last_number += 1;
        self.by_number.insert(self.last_number, Running { game, clock: None, saved_at });
        ok(&self.last_number)
    }

    pub fn answer(
        &mut self,
        number: u32,
        request: Request<G::Command>,
        content: G::Content,
    ) -> Reply {
        let unknown = || Failure::misuse(format!("there is no game {number}"));
        let running = self.by_number.get_mut(&number).ok_or_else(unknown)?;
        let game = &mut running.game;
        let mut events = Vec::new();
        let observer: Observer<G> = &mut |at, event| events.push(Timed { at, event });
        match request {
            Request::AdvanceTo(time) => {
                game.advance_to(time, observer);
                ok(&events)
            }
            Request::Apply(command) => match game.apply(command, observer) {
                Ok(()) => ok(&Applied::<_, G::Refusal>::Events(events)),
                Err(refusal) => ok(&Applied::<G::Event, _>::Refused(refusal)),
            },
            Request::Check(command) => ok(&game.clone().apply(command, observer).err()),
            Request::FollowClock { clock, is_watching_ad } => {
                running.follow(clock, is_watching_ad, observer);
                ok(&events)
            }
            Request::Now => ok(&game.now()),
            Request::State => ok(&game.description()),
            Request::Save => ok(&running.save().to_json()),
            Request::Hash => ok(&Hex(game.state_hash())),
            Request::Migrate => {
                let gone;
                (*game, gone) = G::migrate(&Save::of(game), content);
                ok(&gone.len())
            }
            Request::Free => {
                self.by_number.remove(&number);
                ok(&())
            }
        }
    }
}
