//! The game that the preview is running: how it starts, how time moves, and how edits reach it.

use bistro_base::tr;
use bistro_pipeline::balance;
use bistro_runtime::content::{Content, Millis};
use bistro_runtime::game::{Command, Game, Recording, Scenario, Start, Verdict, migrate};
use bistro_runtime::player::{Habits, Player};
use egui::Context;

use super::timeline::Timeline;
use crate::panel::Job;
use crate::play::today;

#[derive(Default)]
pub(super) struct Session {
    timeline: Option<Timeline>,
    /// The next timeline. Making one may mean searching large rooms, so no frame waits for it.
    coming: Option<Job<Arrival>>,
    /// What was tapped, and the time that passed, while the next timeline was being made.
    held: (Vec<Command>, Millis),
    /// Content that the game has yet to move onto.
    edited: Option<Content>,
    pilot: Option<Pilot>,
}

struct Arrival {
    timeline: Timeline,
    /// Whether it goes on from the last one.
    continues: bool,
    news: Vec<String>,
}

/// A simulated player at the controls.
struct Pilot {
    habits: Habits,
    seed: u64,
    /// Made anew whenever the game that it was planning for is gone.
    player: Option<Player>,
}

impl Session {
    pub fn timeline(&self) -> Option<&Timeline> {
        self.timeline.as_ref()
    }

    pub fn game(&self) -> Option<&Game> {
        self.timeline().map(Timeline::game)
    }

    pub fn is_busy(&self) -> bool {
        self.coming.is_some()
    }

    pub fn pilot(&self) -> Option<&Habits> {
        self.pilot.as_ref().map(|pilot| &pilot.habits)
    }

    pub fn start(
        &mut self,
        ctx: &Context,
        content: Content,
        scenario: Option<Scenario>,
        seed: u64,
    ) {
        self.expect(ctx, move || {
            let (start, game) = match scenario {
                None => (Start::Seed(seed), Game::new(content, seed)),
                Some(scenario) => {
                    let game = Game::from_scenario(content, &scenario, seed);
                    (Start::Save(game.save()), game)
                }
            };
            let mut timeline = Timeline::new(start, game);
            timeline.apply(Command::NewDate(today()));
            Arrival { timeline, continues: false, news: Vec::new() }
        });
    }

    pub fn open(&mut self, ctx: &Context, content: Content, recording: Recording) {
        self.pilot = None;
        self.expect(ctx, move || {
            let news = match recording.verify(content.clone()).0 {
                Verdict::Same => None,
                Verdict::Differs(difference) => Some(tr!(
                    "preview-recording-differs",
                    time = super::clock(difference.time()),
                    fields = difference.fields.join(", ")
                )),
                _ => Some(tr!("preview-recording-unverified")),
            };
            Arrival {
                timeline: Timeline::of(&recording, content),
                continues: false,
                news: Vec::from_iter(news),
            }
        });
    }

    /// Has the game move onto this content, as soon as it is free to.
    pub fn follow(&mut self, content: Option<Content>) {
        self.edited = content;
    }

    /// Gives what the designer should be told of a timeline that has just arrived.
    pub fn tick(&mut self, ctx: &Context) -> Vec<String> {
        let news = self.receive();
        if !self.is_busy()
            && let Some(content) = self.edited.take()
            && let Some(game) = self.game().filter(|game| *game.content() != content)
        {
            self.migrate(ctx, game.clone(), content);
        }
        news
    }

    fn migrate(&mut self, ctx: &Context, game: Game, content: Content) {
        self.expect(ctx, move || {
            let (game, gone) = migrate(&game.save(), content);
            let news = gone.iter().map(|gone| balance::gone_problem(gone).message()).collect();
            Arrival {
                timeline: Timeline::new(Start::Save(game.save()), game),
                continues: true,
                news,
            }
        });
    }

    fn expect(&mut self, ctx: &Context, make: impl FnOnce() -> Arrival + Send + 'static) {
        self.coming = Some(Job::spawn(ctx, |_| make()));
    }

    fn receive(&mut self) -> Vec<String> {
        let Some(arrival) = Job::finish(&mut self.coming) else { return Vec::new() };
        let (commands, time) = std::mem::take(&mut self.held);
        let Ok(Arrival { mut timeline, continues, news }) = arrival else { return Vec::new() };
        if let Some(earlier) = self.timeline.take().filter(|_| continues) {
            timeline.take_events_of(earlier);
        }
        self.timeline = Some(timeline);
        if continues {
            commands.into_iter().for_each(|command| self.apply(command));
            self.pass(time);
        } else {
            self.reseat_pilot();
        }
        news
    }

    pub fn pass(&mut self, time: Millis) {
        if self.is_busy() {
            self.held.1 = self.held.1 + time;
            return;
        }
        let Some(timeline) = &mut self.timeline else { return };
        let until = timeline.game().now() + time;
        match &mut self.pilot {
            Some(Pilot { habits, seed, player }) => {
                let player = player
                    .get_or_insert_with(|| Player::new(habits.clone(), timeline.game(), *seed));
                timeline.let_play(player, until);
            }
            None => timeline.play_to(until),
        }
    }

    pub fn jump_to(&mut self, time: Millis) {
        if let Some(timeline) = &mut self.timeline {
            timeline.jump_to(time);
        }
    }

    pub fn apply(&mut self, command: Command) {
        if self.is_busy() {
            return self.held.0.push(command);
        }
        let Some(timeline) = &mut self.timeline else { return };
        let in_the_past = timeline.game().now() < timeline.end();
        if timeline.apply(command) && in_the_past {
            self.reseat_pilot();
        }
    }

    /// Lets a simulated player take over from this moment, or with `None` takes the game back.
    pub fn hand_over(&mut self, habits: Option<Habits>, seed: u64) {
        self.pilot = habits.map(|habits| Pilot { habits, seed, player: None });
        if let (Some(timeline), Some(_)) = (&mut self.timeline, &self.pilot) {
            timeline.forget_the_future();
        }
    }

    fn reseat_pilot(&mut self) {
        if let Some(pilot) = &mut self.pilot {
            pilot.player = None;
        }
    }
}
