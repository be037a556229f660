//! The game that the preview is running: how it starts, how time moves, and how edits reach it.

use std::any::Any;

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_engine::recording::{Start, Verdict};
use bistro_engine::view::View;
use bistro_engine::{Millis, Save, Simulation, Timeline};
use bistro_pipeline::balance::{Playable, RecordingFile, Setup, scenario_text};
use bistro_pipeline::definition::Content;
use egui::{Context, Ui, Vec2};

use super::run::{Action, Player, Run};
use super::screen::Screen;
use super::{Inspect, LiveBranch, Pictures, clock, inspector, today};
use crate::jobs::{Job, discard};
use crate::panel::Spec;

/// A [`Preview`] of whichever game the project names. Until it has started, most of it does nothing.
pub(crate) trait AnyPreview {
    /// Has the game move onto this build as soon as it is free to. False if it is another game's.
    fn follow(&mut self, build: &dyn Playable) -> bool;
    fn start(&mut self, ctx: &Context, scenario: Option<&str>, seed: u64);
    fn open(&mut self, ctx: &Context, recording: RecordingFile);
    /// Gives what the designer should be told of a timeline that has just arrived.
    fn tick(&mut self, ctx: &Context) -> Result<Vec<String>, Problem>;
    fn is_busy(&self) -> bool;

    fn game(&self) -> Option<&dyn Any>;
    /// When the timeline began, the moment that is shown, and when it ends.
    fn times(&self) -> Option<[Millis; 3]>;
    fn pass(&mut self, time: Millis);
    fn jump_to(&mut self, time: Millis);
    fn step(&mut self);
    fn step_back(&mut self);

    /// The name of the computer player at the controls.
    fn player(&self) -> Option<&str>;
    /// Lets a computer player take over from this moment, or with `None` takes the game back.
    fn hand_over(&mut self, player: Option<&str>, seed: u64);
    fn live_branches(&self) -> Vec<LiveBranch>;
    fn cheats(&self) -> Vec<Spec>;
    fn cheat(&mut self, index: usize);

    fn scenario_text(&self) -> Option<String>;
    /// Gives the text of a recording of it all when called, which may be on another thread.
    fn recorder(&self) -> Option<Box<dyn FnOnce() -> String + Send>>;

    fn screen_size(&self) -> Vec2;
    fn show(&mut self, ui: &mut Ui, pictures: Pictures, has_keys: bool);
    /// Returns whether a line was clicked, and time has jumped to it.
    fn show_log(&mut self, ui: &mut Ui) -> bool;
}

pub(crate) struct Preview<D: Inspect> {
    setup: Setup<D>,
    /// Whether the game has yet to move onto the setup's content.
    is_behind: bool,
    run: Option<Run<D::Game>>,
    /// The next timeline. Making one may mean searching large rooms, so no frame waits for it, but
    /// the run's actions do.
    coming: Option<Job<Result<Next<D>, Problem>>>,
    /// The computer player at the controls, with its name.
    player: Option<(String, Player<D::Game>)>,
    screen: Screen<D::View>,
}

struct Next<D: Inspect> {
    /// Nothing if the last one has the same content, and stays.
    timeline: Option<Timeline<D::Game>>,
    /// Whether it goes on from the last one.
    continues: bool,
    news: Vec<String>,
}

impl<D: Inspect> Preview<D> {
    pub fn new(setup: Setup<D>) -> Self {
        let screen = Screen::default();
        Self { setup, is_behind: false, run: None, coming: None, player: None, screen }
    }

    fn present(&self) -> Option<&D::Game> {
        Some(self.run.as_ref()?.shown()?.0)
    }

    fn expect(
        &mut self,
        ctx: &Context,
        make: impl FnOnce(Content<D>) -> Result<Next<D>, Problem> + Send + 'static,
    ) {
        let content = self.setup.content.clone();
        self.coming = Some(Job::spawn(ctx, |_| make(content)));
    }

    fn receive(&mut self, ctx: &Context) -> Result<Vec<String>, Problem> {
        let Some(Ok(next)) = Job::finish(&mut self.coming) else { return Ok(Vec::new()) };
        let Next { timeline, continues, news } = next?;
        let Some(timeline) = timeline else { return Ok(news) };
        let old_content = self.present().map(|game| game.content().clone());
        match self.run.as_mut().filter(|_| continues) {
            Some(run) => run.continue_in(timeline),
            None => {
                self.run = Some(Run::new(ctx, timeline, self.player.clone().map(|it| it.1)));
                D::select(&mut self.screen.view, None);
            }
        }
        discard(old_content);
        Ok(news)
    }

    fn enqueue(&mut self, action: Action<D::Game>) {
        if let Some(run) = &mut self.run {
            run.enqueue(action);
        }
        self.go_on();
    }

    fn go_on(&mut self) {
        self.run.iter_mut().filter(|_| self.coming.is_none()).for_each(Run::go_on);
    }
}

impl<D: Inspect> AnyPreview for Preview<D> {
    fn follow(&mut self, build: &dyn Playable) -> bool {
        let Some(setup) = build.setup::<D>() else { return false };
        (self.setup, self.is_behind) = (setup.clone(), true);
        if let Some((name, Player { profile, seed })) = &self.player
            && setup.player(name).ok() != Some(profile)
        {
            self.hand_over(Some(&name.clone()), *seed);
        }
        true
    }

    fn start(&mut self, ctx: &Context, scenario: Option<&str>, seed: u64) {
        let scenario = self.setup.scenario(scenario).unwrap_or_default();
        self.expect(ctx, move |content| {
            let (start, game) = Start::at(content, &scenario, seed);
            let mut timeline = Timeline::new(start, game);
            if let Some(date) = D::Game::date_command(today()) {
                timeline.apply(date);
            }
            Ok(Next { timeline: Some(timeline), continues: false, news: Vec::new() })
        });
    }

    fn open(&mut self, ctx: &Context, recording: RecordingFile) {
        self.hand_over(None, 0);
        self.expect(ctx, move |content| {
            let recording = recording.parse::<D::Game>()?;
            let news = match recording.verify(content.clone()).0 {
                Verdict::Same => None,
                Verdict::Differs(difference) => Some(tr!(
                    "preview-recording-differs",
                    time = clock(difference.time()),
                    fields = difference.fields.join(", ")
                )),
                _ => Some(tr!("preview-recording-unverified")),
            };
            let timeline = Some(Timeline::of(&recording, content));
            Ok(Next { timeline, continues: false, news: Vec::from_iter(news) })
        });
    }

    fn tick(&mut self, ctx: &Context) -> Result<Vec<String>, Problem> {
        let news = self.receive(ctx);
        self.run.iter_mut().for_each(Run::collect);
        self.go_on();
        if !self.is_busy()
            && std::mem::take(&mut self.is_behind)
            && let Some(game) = self.present()
        {
            let game = game.clone();
            self.expect(ctx, move |content| {
                if *game.content() == content {
                    return Ok(Next { timeline: None, continues: true, news: Vec::new() });
                }
                let (game, gone) = D::Game::migrate(&Save::of(&game), content);
                let news = gone.iter().map(|gone| D::gone_problem(gone).message()).collect();
                let timeline = Some(Timeline::new(Start::Save(Save::of(&game)), game));
                Ok(Next { timeline, continues: true, news })
            });
        }
        news
    }

    fn is_busy(&self) -> bool {
        self.coming.is_some() || self.run.as_ref().is_some_and(|run| run.timeline().is_none())
    }

    fn game(&self) -> Option<&dyn Any> {
        Some(self.present()?)
    }

    fn times(&self) -> Option<[Millis; 3]> {
        self.run.as_ref()?.times()
    }

    fn pass(&mut self, time: Millis) {
        if !self.screen.view.is_paused() {
            self.enqueue(Action::Pass(time));
        }
    }

    fn jump_to(&mut self, time: Millis) {
        self.enqueue(Action::JumpTo(time));
    }

    fn step(&mut self) {
        self.enqueue(Action::Step);
    }

    fn step_back(&mut self) {
        self.enqueue(Action::StepBack);
    }

    fn player(&self) -> Option<&str> {
        self.player.as_ref().map(|(name, _)| name.as_str())
    }

    fn hand_over(&mut self, player: Option<&str>, seed: u64) {
        self.player = player.and_then(|name| {
            Some((name.to_owned(), Player { profile: self.setup.player(name).ok()?.clone(), seed }))
        });
        self.enqueue(Action::HandOver(self.player.clone().map(|it| it.1)));
    }

    fn live_branches(&self) -> Vec<LiveBranch> {
        self.present().map(D::live_branches).unwrap_or_default()
    }

    fn cheats(&self) -> Vec<Spec> {
        D::cheats().into_iter().map(|cheat| cheat.spec).collect()
    }

    fn cheat(&mut self, index: usize) {
        if let Some(cheat) = D::cheats().get(index) {
            self.enqueue(Action::Cheat(cheat.command));
        }
    }

    fn scenario_text(&self) -> Option<String> {
        self.present().map(scenario_text::<D>)
    }

    fn recorder(&self) -> Option<Box<dyn FnOnce() -> String + Send>> {
        let record = self.run.as_ref()?.timeline()?.recorder();
        Some(Box::new(|| record().to_json()))
    }

    fn screen_size(&self) -> Vec2 {
        D::View::SIZE.into()
    }

    fn show(&mut self, ui: &mut Ui, pictures: Pictures, has_keys: bool) {
        let Some((game, _)) = self.run.as_ref().and_then(Run::shown) else { return };
        let space = ui.available_rect_before_wrap();
        let commands = self.screen.show(ui, game, pictures, has_keys);
        if let Some(subject) = D::selected(&self.screen.view, game) {
            inspector::card(ui, space, D::card(game, &self.setup.names, subject));
        }
        commands.into_iter().for_each(|command| self.enqueue(Action::Apply(command)));
    }

    fn show_log(&mut self, ui: &mut Ui) -> bool {
        let Some(shown) = self.run.as_ref().and_then(Run::shown) else { return false };
        let selected = D::selected(&self.screen.view, shown.0);
        let Some((time, subject)) = inspector::log::<D>(ui, shown, &self.setup.names, selected)
        else {
            return false;
        };
        self.jump_to(time);
        D::select(&mut self.screen.view, subject);
        true
    }
}
