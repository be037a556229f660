//! What the window shows while it has no project.

use std::path::PathBuf;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_base::tr;
use egui::{Align, Button, Frame, Layout, Ui};

use super::commands::{Action, ShellCommand};
use crate::look::{self, Icon};

const WIDTH: f32 = 460.0;

pub(super) fn show_opening(ui: &mut Ui, progress: &Progress) {
    page(ui, |ui| {
        ui.weak(tr!("shell-opening"));
        look::progress_bar(ui, progress, 220.0);
    });
}

pub(super) fn show(ui: &mut Ui, failure: Option<&Problem>, recent: &[PathBuf]) -> Option<Action> {
    let mut chosen = None;
    page(ui, |ui| {
        let card = Frame::new().fill(look::palette(ui).panel).corner_radius(12).inner_margin(20);
        card.show(ui, |ui| {
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                if let Some(problem) = failure {
                    look::problem_line(ui, problem);
                    ui.separator();
                }
                for command in
                    [ShellCommand::NewProject, ShellCommand::OpenProject, ShellCommand::OpenSample]
                {
                    let spec = command.spec();
                    if look::quiet_button(ui, spec.icon, &spec.label).clicked() {
                        chosen = Some(Action::Shell(command));
                    }
                }
                if !recent.is_empty() {
                    look::section(ui, &tr!("shell-recent"));
                }
                for folder in recent.iter().take(5) {
                    let line = Button::new(folder.display().to_string()).frame_when_inactive(false);
                    if ui.add(line.truncate()).clicked() {
                        chosen = Some(Action::Open(folder.clone()));
                    }
                }
            });
        });
    });
    chosen
}

fn page(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.add_space(ui.available_height() * 0.2);
    ui.vertical_centered(|ui| {
        ui.set_max_width(WIDTH);
        ui.label(look::icon(Icon::ChefHat).size(52.0).color(look::palette(ui).accent));
        ui.label(look::strong("Bistro").size(26.0));
        ui.add_space(12.0);
        contents(ui);
    });
}
