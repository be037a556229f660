//! What a panel is, and what it has to work with. A panel reads the project through its [`PanelContext`] and
//! asks for edits there; it never reaches another panel or the shell.

mod camera;
mod command;
mod context;
mod direction;
mod request;

use bistro_base::problems::Place;
use egui::{Response, Ui};

pub(crate) use camera::Camera;
pub use command::{Command, Spec, Status};
pub use context::PanelContext;
pub use direction::Direction;
pub(crate) use request::Outbox;
pub use request::{Dialog, Request};

/// One tab of the dock. Each project that is opened gets new panels.
pub trait Panel {
    type Command: Command;

    /// Draws the panel. `ui` has no margin and does not scroll.
    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext);

    fn run(&mut self, command: Self::Command, cx: &mut PanelContext);

    /// In the order of its menu. Some may depend on the project.
    fn commands(&self) -> Vec<Self::Command> {
        Self::Command::ALL.to_vec()
    }

    fn spec(&self, command: Self::Command) -> Spec {
        command.spec()
    }

    /// Whether a command can run now, and whether what it switches is on.
    fn status(&self, _command: Self::Command, _cx: &PanelContext) -> Status {
        Status::Ready
    }

    /// Brings a place into view and selects it.
    fn reveal(&mut self, _place: &Place, _cx: &PanelContext) {}

    /// Called once a frame before any panel is drawn, even while this one is hidden.
    fn tick(&mut self, _cx: &mut PanelContext) {}

    /// Whether background work is under way. Screenshots and tests wait for it.
    fn is_busy(&self) -> bool {
        false
    }

    /// Draws a command's tool-bar button, and runs the command if it is clicked.
    fn button(&mut self, ui: &mut Ui, command: Self::Command, cx: &mut PanelContext) -> Response {
        let response = self.spec(command).icon_button(ui, self.status(command, cx));
        if response.clicked() {
            self.run(command, cx);
        }
        response
    }

    /// Like [`button`](Self::button), as a line of a menu.
    fn menu_item(
        &mut self,
        ui: &mut Ui,
        command: Self::Command,
        cx: &mut PanelContext,
    ) -> Response {
        let response = self.spec(command).menu_item(ui, self.status(command, cx));
        if response.clicked() {
            self.run(command, cx);
        }
        response
    }
}
