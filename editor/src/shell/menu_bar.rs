//! The bar across the top: the menus, and the few commands that are always in reach.

use bistro_base::tr;
use egui::containers::menu::{MenuBar, MenuConfig, menu_style};
use egui::{Align, Button, Frame, Layout, Margin, Panel, ScrollArea, Style, Ui, vec2};

use super::commands::{Action, Menu, ShellCommand};
use super::{Editor, variants};
use crate::look::{self, Icon};
use crate::panel::Status;

impl Editor {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui) -> Option<Action> {
        let frame =
            Frame::new().fill(look::palette(ui).window).inner_margin(Margin::symmetric(8, 6));
        let mut chosen = None;
        Panel::top("menu bar").frame(frame).show_separator_line(false).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 26.0;
            MenuBar::new().style(roomy).config(MenuConfig::new().style(roomy)).ui(ui, |ui| {
                ui.add_space(4.0);
                ui.label(look::icon(Icon::ChefHat).size(18.0).color(look::palette(ui).accent));
                ui.add_space(6.0);
                for menu in Menu::all() {
                    if self.offers(menu) {
                        ui.menu_button(menu.title(), |ui| self.menu(ui, menu, &mut chosen));
                    }
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.quick_buttons(ui, &mut chosen)
                });
            });
        });
        chosen
    }

    fn offers(&mut self, menu: Menu) -> bool {
        let Menu::Panel(tab) = menu else { return true };
        self.workspace
            .as_mut()
            .is_some_and(|it| it.has_use_for(tab) && it.panels.get(tab).has_commands())
    }

    fn menu(&mut self, ui: &mut Ui, menu: Menu, chosen: &mut Option<Action>) {
        let height = ui.content_rect().height() - 70.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (index, entry) in self.entries_of(menu).into_iter().enumerate() {
                if entry.spec.starts_group && index > 0 {
                    ui.separator();
                }
                if entry.spec.menu_item(ui, entry.status).clicked() {
                    *chosen = Some(entry.action.clone());
                }
                if entry.action == Action::Shell(ShellCommand::OpenProject) {
                    self.recent_menu(ui, chosen);
                }
            }
        });
    }

    fn recent_menu(&self, ui: &mut Ui, chosen: &mut Option<Action>) {
        let title = tr!("shell-recent");
        let clock = look::icon(Icon::Clock).color(look::palette(ui).weak);
        let menu = ui.menu_button((clock, title.as_str()), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for folder in &self.preferences.recent {
                if ui.button(folder.display().to_string()).clicked() {
                    *chosen = Some(Action::Open(folder.clone()));
                }
            }
            if self.preferences.recent.is_empty() {
                ui.weak(tr!("shell-recent-none"));
            }
        });
        menu.response.accessible_name(title);
    }

    /// The right-hand end of the bar, from the right.
    fn quick_buttons(&mut self, ui: &mut Ui, chosen: &mut Option<Action>) {
        let mut choose = |command, clicked: bool| {
            if clicked {
                *chosen = Some(Action::Shell(command));
            }
        };
        ui.spacing_mut().item_spacing.x = 4.0;
        let export = self.entry(Menu::File, ShellCommand::Export);
        let button = ui.add_enabled_ui(export.status == Status::Ready, |ui| {
            look::primary_button(ui, &tr!("shell-export-button"))
                .on_hover_text(tr!("shell-export.tip"))
        });
        choose(ShellCommand::Export, button.inner.clicked());
        if let Some(workspace) = &mut self.workspace {
            variants::chooser(ui, &mut workspace.checks);
        }
        look::divider(ui);
        for command in [ShellCommand::Save, ShellCommand::Redo, ShellCommand::Undo] {
            let entry = self.entry(Menu::Edit, command);
            choose(command, entry.spec.icon_button(ui, entry.status).clicked());
        }
        if ui.available_width() > 240.0 {
            look::divider(ui);
            choose(ShellCommand::Palette, palette_button(ui));
        }
    }
}

fn palette_button(ui: &mut Ui) -> bool {
    let (spec, palette) = (ShellCommand::Palette.spec(), look::palette(ui));
    let weak = |text: String| egui::RichText::new(text).color(palette.weak);
    let glass = look::icon(spec.icon).size(13.0).color(palette.weak);
    let face = (
        glass,
        weak(spec.label.clone()),
        egui::Atom::grow(),
        weak(spec.shortcut_text(ui)).size(11.5),
    );
    let button = Button::new(face).fill(palette.panel).min_size(vec2(220.0, 0.0));
    ui.add(button).accessible_name(spec.label).clicked()
}

fn roomy(style: &mut Style) {
    menu_style(style);
    style.spacing.button_padding = vec2(8.0, 3.0);
    style.spacing.item_spacing = vec2(1.0, 1.0);
    style.spacing.icon_spacing = 8.0;
}
