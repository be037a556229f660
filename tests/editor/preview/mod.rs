//! The preview panel, and the game's screens inside it.

mod instrument;
mod live_edits;
mod phone;
mod screens;

use bistro_editor::panel::Panel;
use bistro_editor::preview::PreviewCommand;
use bistro_runtime::game::{Activity, Game};
use egui_kittest::kittest::Queryable;

use crate::harness::{Folder, TestEditor};

/// An editor whose preview is paused at its very start.
pub fn paused(folder: &Folder) -> TestEditor {
    let mut editor = folder.open();
    editor.preview(PreviewCommand::PlayOrPause).preview(PreviewCommand::Restart);
    editor
}

fn someone_eats(game: &Game) -> bool {
    game.customers().any(|customer| matches!(customer.activity, Activity::Eating { .. }))
}

impl TestEditor {
    pub fn game(&self) -> &Game {
        self.panels().preview.game().expect("a game is running")
    }

    fn preview(&mut self, command: PreviewCommand) -> &mut Self {
        self.with_context(|panels, cx| panels.preview.run(command, cx));
        self
    }

    /// Steps from event to event, drawing only the last.
    #[track_caller]
    fn step_until(&mut self, done: impl Fn(&Game) -> bool) -> &mut Self {
        let came = self.with_context(|panels, cx| {
            (0..2000).any(|_| {
                panels.preview.run(PreviewCommand::Step, cx);
                panels.preview.game().is_some_and(&done)
            })
        });
        assert!(came, "it never came to that");
        self
    }

    /// Clicks, and lets whatever slides or fades come to rest. The map has a Furniture button too,
    /// so of several with this name it takes the one furthest right.
    #[track_caller]
    fn tap(&mut self, label: &str) -> &mut Self {
        let places = self.harness.get_all_by_label(label).map(|node| node.rect().center());
        let at = places.max_by(|a, b| a.x.total_cmp(&b.x)).unwrap();
        self.click_at(at).rest()
    }

    fn rest(&mut self) -> &mut Self {
        self.pass(0.6)
    }
}
