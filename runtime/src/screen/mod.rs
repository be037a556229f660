//! The game's screen as a draw list, which any painter can show. It only reads the game: what the
//! player taps comes back as commands.

mod boosts;
mod camera;
mod context;
mod controls;
mod feedback;
mod hud;
mod icons;
mod label;
mod names;
mod needs;
mod offers;
mod pager;
mod palette;
mod panels;
mod room;
mod welcome_back;
mod words;

use std::cell::RefCell;

use bistro_engine::draw::{GridFrame, Rect, Vec2, vec2};
use bistro_engine::view::motion::Timer;
use bistro_engine::view::{Frame, RewardedAd, View};

pub use label::{Label, Scope};
pub(crate) use room::{Stance, stances};

use crate::content::{Item, Room};
use crate::game::{Command, CustomerId, Event, Game, Refusal};
use camera::Camera;
use context::{Action, Context, Presses};
use feedback::Feedback;
use hud::Hud;
use icons::Icon;
use panels::{Panels, Tab};
use room::Rooms;
use welcome_back::WelcomeBack;

const SIZE: Vec2 = vec2(720.0, 1280.0);
const WHOLE_SCREEN: Rect = Rect { min: Vec2::ZERO, max: SIZE };

/// Wide enough for any number or greeting.
const ANY_WIDTH: f32 = SIZE.x;

fn grid_frame(room: &Room) -> GridFrame {
    GridFrame::of(SIZE, room)
}

/// The game's screen. It remembers only what is being looked at, so it can be shown any game, at
/// any moment of it, from one frame to the next.
#[derive(Debug, Default)]
pub struct Screen {
    camera: Camera,
    rooms: Rooms,
    hud: Hud,
    panels: Panels,
    welcome_back: WelcomeBack,
    feedback: Feedback,
    ad: RewardedAd<(Command, Vec2)>,
    /// The reward of an advertisement that was watched, until the game takes it.
    reward: Option<(Command, Vec2)>,
    presses: Presses,
    /// The room that the selected customer was last seen in.
    followed: Option<usize>,
}

impl View for Screen {
    type Game = Game;

    const SIZE: Vec2 = SIZE;
    const SOUNDS: &[&str] = &["arrive", "pay", "collect", "buy", "claim", "boost"];

    fn sound(_game: &Game, event: Event) -> Option<&'static str> {
        Some(match event {
            Event::Arrived { .. } => "arrive",
            Event::Served { .. } | Event::Visited { .. } => "pay",
            Event::Lifted { .. } => "collect",
            Event::Bought(_) => "buy",
            Event::Claimed { .. } => "claim",
            Event::Boosted { .. } => "boost",
            _ => return None,
        })
    }

    fn show(&mut self, game: &Game, frame: Frame) -> Vec<Command> {
        self.show_with_words(game, frame, &|label| label.words(frame.language))
    }
}

impl Screen {
    /// The customer whom the player tapped last. Their walk is marked, and the view follows them
    /// through doors.
    pub fn selected(&self) -> Option<CustomerId> {
        self.rooms.selected
    }

    /// Selects a customer and turns to their room, or selects nobody.
    pub fn select(&mut self, customer: Option<CustomerId>) {
        (self.rooms.selected, self.followed) = (customer, None);
    }

    pub(crate) fn show_with_words(
        &mut self,
        game: &Game,
        frame: Frame,
        words: &dyn Fn(Label) -> String,
    ) -> Vec<Command> {
        let Frame { canvas, input, art, language, translations } = frame;
        let (actions, presses) =
            (&RefCell::default(), &RefCell::new(std::mem::take(&mut self.presses)));
        let ctx =
            Context { canvas, input, art, language, translations, game, words, actions, presses };
        self.draw(&ctx);
        self.presses = presses.take();
        // The keyboard can reach a button that an advertisement covers.
        let actions = if self.ad.is_showing() { Vec::new() } else { actions.take() };
        if let Some(reward) = self.ad.show(frame, SIZE) {
            self.reward = Some(reward);
        }
        // The restaurant may have filled meanwhile, and that must not cost the reward.
        let reward = self.reward.take_if(|(command, _)| game.check(*command) != Err(Refusal::Full));
        let mut commands = Vec::from_iter(reward.and_then(|(it, at)| self.attempt(&ctx, it, at)));
        commands.extend(actions.into_iter().filter_map(|(it, at)| self.perform(&ctx, it, at)));
        commands
    }

    fn draw(&mut self, ctx: &Context) {
        let content = ctx.content();
        self.rooms.crowd.follow(ctx.game);
        let selected = self.rooms.selected.and_then(|id| self.rooms.crowd.figure(id));
        if let Some(room) = selected.map(|figure| figure.room)
            && self.followed.replace(room) != Some(room)
        {
            self.camera.go_to(content, room);
        }
        self.camera.follow_drag(ctx);

        ctx.canvas.fill(WHOLE_SCREEN, 0.0, palette::NIGHT);
        for (room, offset) in self.camera.in_view(content) {
            self.rooms.seen_levels.watch(ctx, &content.world().rooms[room]);
            self.rooms.show(&ctx.on(ctx.canvas.at(offset, 1.0).clipped(WHOLE_SCREEN)), room);
        }
        let room = self.camera.room(content);
        hud::arrows(ctx, room);
        self.panels.show(ctx);
        self.hud.show(ctx, room, self.panels.tab());
        room::flights(ctx, room);
        self.welcome_back.show(ctx);
        self.feedback.show(ctx);
    }

    fn perform(&mut self, ctx: &Context, action: Action, at: Vec2) -> Option<Command> {
        ctx.canvas.keep_animating();
        let content = ctx.content();
        match action {
            Action::Do(command @ Command::Boost(id))
                if content.boost(id).is_some_and(|it| it.ad) && ctx.game.check(command).is_ok() =>
            {
                self.ad.start(ctx.frame(), (command, at));
            }
            Action::Do(command) => return self.attempt(ctx, command, at),
            Action::Toggle(tab) if self.panels.tab() != Some(tab) => self.panels.open(tab, None),
            Action::Toggle(_) | Action::Close => self.panels.close(),
            Action::CloseWelcome => self.welcome_back.close(),
            Action::Browse(item) => self.panels.open(Tab::Shop(item.category()), Some(item)),
            Action::Turn(direction) => self.camera.turn(content, direction),
            Action::NextRoom => {
                let next = (self.camera.room(content) + 1) % content.world().rooms.len();
                self.camera.go_to(content, next);
            }
            Action::Select(customer) => self.select(customer),
        }
        None
    }

    /// Answers a command with a flourish, or with the reason why the game would refuse it.
    fn attempt(&mut self, ctx: &Context, command: Command, at: Vec2) -> Option<Command> {
        if let Err(refusal) = ctx.game.check(command) {
            let icon = match refusal {
                Refusal::ShortOfGold(_) => Icon::Coin,
                Refusal::ShortOfDiamonds(_) => Icon::Diamond,
                Refusal::Full | Refusal::CoolingDown(_) => Icon::Bell,
                _ => Icon::Forbidden,
            };
            self.feedback.toast(ctx, icon, Label::Refused(refusal));
            return None;
        }
        match command {
            Command::Tap(customer) => self.rooms.tapped = (customer, Timer::start(ctx.frame())),
            Command::Claim(_) | Command::Boost(_) => self.feedback.celebrate(ctx, at),
            Command::Buy(item) => {
                self.feedback.celebrate(ctx, at);
                self.panels.bought(item);
                if let Item::Area(area) = item {
                    self.rooms.opened = (area, Timer::start(ctx.frame()));
                }
            }
            _ => {}
        }
        Some(command)
    }
}
