//! Draws the game into an `egui::Ui`. The view only reads the game: what the player taps comes
//! back as commands, for the host to apply.
//!
//! The host must use the same version of egui as this crate, 0.37.
//!
//! ```
//! use bistro_runtime::content::Millis;
//! use bistro_runtime::game::Game;
//! use bistro_runtime::view::{GameView, Host};
//!
//! fn frame(ui: &mut egui::Ui, view: &mut GameView, game: &mut Game, host: &dyn Host, now: Millis) {
//!     game.advance_to(now, |_, _| {});
//!     for command in view.show(ui, game, host) {
//!         game.apply(command, |_, _| {}).ok();
//!     }
//!     ui.request_repaint();
//! }
//! ```

mod camera;
mod canvas;
mod controls;
mod drawer;
mod effects;
mod host;
mod hud;
mod icons;
mod motion;
mod pager;
mod palette;
mod room;
mod room_frame;
mod scene;

use egui::emath::TSTransform;
use egui::{Pos2, Rect, Sense, Ui, UiBuilder};

pub use bistro_engine::painter::Sprite;
pub use host::{Host, Label};
pub use room_frame::{RoomFrame, SCREEN};

use crate::game::{Command, CustomerId, Game, Refusal};
use camera::Camera;
use canvas::Canvas;
use drawer::{Drawer, Tab};
use effects::Effects;
use hud::Hud;
use icons::Icon;
use motion::Cue;
use room::Rooms;
use scene::{Scene, Wish, Wishes};

/// The game's screen. It remembers only what is being looked at, so it can be shown any game, at
/// any moment of it, from one frame to the next.
#[derive(Debug, Default)]
pub struct GameView {
    camera: Camera,
    rooms: Rooms,
    hud: Hud,
    drawer: Drawer,
    effects: Effects,
    /// The room that the selected customer was last seen in.
    followed: Option<usize>,
}

impl GameView {
    /// Draws the game as large as fits in what is left of `ui`, and returns what the player did.
    ///
    /// It asks for more frames only while it answers a tap. The host asks for them while game time runs.
    pub fn show(&mut self, ui: &mut Ui, game: &Game, host: &dyn Host) -> Vec<Command> {
        let space = ui.available_rect_before_wrap();
        ui.allocate_rect(space, Sense::hover());
        let scale = (space.size() / SCREEN).min_elem();
        if !(0.02..100.0).contains(&scale) {
            return Vec::new();
        }
        let screen = Rect::from_center_size(space.center(), SCREEN * scale);
        let mut ui = ui.new_child(UiBuilder::new().id_salt("game").max_rect(screen));
        ui.shrink_clip_rect(screen);
        let mut list_ui = ui.new_child(UiBuilder::new().id_salt("panels").max_rect(screen));

        let to_ui = TSTransform::new(screen.min.to_vec2(), scale);
        let canvas = Canvas::new(ui.painter().clone(), to_ui, host.bold_font());
        let wishes = Wishes::default();
        let scene = Scene { ui: &ui, id: ui.scope_id(), canvas, game, host, wishes: &wishes };
        self.draw(&scene, &mut list_ui);
        let granted = |(wish, at)| self.grant(&scene, wish, to_ui.inverse() * at);
        wishes.take().into_iter().filter_map(granted).collect()
    }

    /// The customer whom the player tapped last. Their walk is marked, and the view follows them
    /// through doors.
    pub fn selected(&self) -> Option<CustomerId> {
        self.rooms.selected
    }

    /// Selects a customer and turns to their room, or selects nobody.
    pub fn select(&mut self, customer: Option<CustomerId>) {
        (self.rooms.selected, self.followed) = (customer, None);
    }

    fn draw(&mut self, scene: &Scene, list_ui: &mut Ui) {
        let content = scene.content();
        self.rooms.crowd.follow(scene.game);
        let selected = self.rooms.selected.and_then(|id| self.rooms.crowd.figure(id));
        if let Some(room) = selected.map(|figure| figure.room)
            && self.followed.replace(room) != Some(room)
        {
            self.camera.go_to(content, room);
        }
        self.camera.steer(scene);

        let screen = Rect::from_min_size(Pos2::ZERO, SCREEN);
        scene.canvas.fill(screen, 0.0, palette::NIGHT);
        for (room, offset) in self.camera.in_view(content) {
            self.rooms.fittings.watch(scene, &content.world().rooms[room]);
            self.rooms.show(&scene.on(scene.canvas.shifted(offset).clipped(screen)), room);
        }
        let room = self.camera.room(content);
        hud::arrows(scene, room);
        self.drawer.show(scene, list_ui);
        self.hud.show(scene, room, self.drawer.tab());
        room::flights(scene, room);
        self.effects.show(scene);
    }

    fn grant(&mut self, scene: &Scene, wish: Wish, at: Pos2) -> Option<Command> {
        scene.ui.request_repaint();
        let content = scene.content();
        match wish {
            Wish::Do(command) => return self.attempt(scene, command, at),
            Wish::Toggle(tab) if self.drawer.tab() != Some(tab) => self.drawer.open(tab, None),
            Wish::Toggle(_) | Wish::Close => self.drawer.close(),
            Wish::Browse(item) => self.drawer.open(Tab::Shop(item.category()), Some(item)),
            Wish::Turn(way) => self.camera.turn(content, way),
            Wish::NextRoom => {
                let next = (self.camera.room(content) + 1) % content.world().rooms.len();
                self.camera.go_to(content, next);
            }
            Wish::Select(customer) => self.select(customer),
        }
        None
    }

    /// Answers a command with a flourish, or with the reason why the game would refuse it.
    fn attempt(&mut self, scene: &Scene, command: Command, at: Pos2) -> Option<Command> {
        if let Err(refusal) = scene.game.check(command) {
            let icon = match refusal {
                Refusal::ShortOfGold(_) => Icon::Coin,
                Refusal::ShortOfDiamonds(_) => Icon::Diamond,
                Refusal::Full | Refusal::CoolingDown(_) => Icon::Bell,
                _ => Icon::Forbidden,
            };
            self.effects.toast(scene, icon, Label::Refused(refusal));
            return None;
        }
        match command {
            Command::Tap(customer) => self.rooms.tapped = (customer, Cue::now(scene.ui)),
            Command::Claim(_) => self.effects.celebrate(scene, at),
            Command::Buy(item) => {
                self.effects.celebrate(scene, at);
                self.drawer.bought(item);
            }
            _ => {}
        }
        Some(command)
    }
}
