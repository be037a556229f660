//! A command describes itself once. Its buttons, menu line, palette entry, keys and line on the
//! shortcuts page all come from that.

use egui::{Atom, AtomExt, Button, Context, Key, KeyboardShortcut, Modifiers, Response, Ui};

use crate::look::{self, Icon};

/// An enum of the things that one panel can be told to do.
pub trait Command: Copy + 'static {
    /// In the order of the panel's menu.
    const ALL: &'static [Self];

    fn spec(self) -> Spec;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ready,
    Unavailable,
    /// A tool that is in hand, or a switch that is on.
    On,
    Off,
}

impl Status {
    pub fn ready_if(ready: bool) -> Self {
        if ready { Self::Ready } else { Self::Unavailable }
    }

    pub fn on_if(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }

    fn switch(self) -> Option<bool> {
        matches!(self, Self::On | Self::Off).then_some(self == Self::On)
    }
}

#[derive(Clone, Debug)]
pub struct Spec {
    pub icon: Icon,
    pub label: String,
    pub tip: Option<String>,
    /// The first is the one that menus show.
    pub shortcuts: Vec<KeyboardShortcut>,
    pub global: bool,
    pub starts_group: bool,
}

impl Spec {
    pub fn new(icon: Icon, label: String) -> Self {
        Self { icon, label, tip: None, shortcuts: Vec::new(), global: false, starts_group: false }
    }

    /// A sentence on how to use the command.
    pub fn tip(self, tip: String) -> Self {
        Self { tip: Some(tip), ..self }
    }

    pub fn key(self, key: Key) -> Self {
        self.keys(Modifiers::NONE, key)
    }

    pub fn keys(mut self, modifiers: Modifiers, key: Key) -> Self {
        self.shortcuts.push(KeyboardShortcut::new(modifiers, key));
        self
    }

    /// Its keys work whichever panel was clicked last.
    pub fn global(self) -> Self {
        Self { global: true, ..self }
    }

    /// Its menu draws a line above it.
    pub fn starts_group(self) -> Self {
        Self { starts_group: true, ..self }
    }

    pub fn shortcut_text(&self, ctx: &Context) -> String {
        let Some(keys) = self.shortcuts.first() else { return String::new() };
        let (text, key) = (ctx.format_shortcut(keys), keys.logical_key);
        // `[` says more than `OpenBracket`, and in any language.
        match key.symbol_or_name() {
            sign if sign.len() == 1 || key == Key::Minus => text.replace(key.name(), sign),
            _ => text,
        }
    }

    pub fn icon_button(&self, ui: &mut Ui, status: Status) -> Response {
        let button = |ui: &mut Ui| look::bare_icon(ui, self.icon, &self.label, status.switch());
        ui.add_enabled(status != Status::Unavailable, button)
            .on_hover_ui(|ui| self.tooltip(ui))
            .on_disabled_hover_ui(|ui| self.tooltip(ui))
    }

    pub fn menu_item(&self, ui: &mut Ui, status: Status) -> Response {
        let palette = look::palette(ui);
        let icon = match status {
            Status::On => look::icon(Icon::Check).color(palette.accent),
            _ => look::icon(self.icon).color(palette.weak),
        };
        let keys = egui::RichText::new(self.shortcut_text(ui)).color(palette.weak);
        let gap = Atom::default().atom_size(egui::vec2(16.0, 0.0)).atom_grow(true);
        let item = Button::new((icon, self.label.as_str(), gap, keys));
        let response = ui.add_enabled(status != Status::Unavailable, item);
        match &self.tip {
            Some(tip) => response.on_hover_text(tip),
            None => response,
        }
        .accessible_name(&self.label)
    }

    fn tooltip(&self, ui: &mut Ui) {
        ui.set_max_width(ui.spacing().tooltip_width);
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal(|ui| {
            ui.label(look::strong(&self.label));
            ui.weak(self.shortcut_text(ui));
        });
        if let Some(tip) = &self.tip {
            ui.label(tip);
        }
    }
}
