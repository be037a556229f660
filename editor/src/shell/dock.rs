//! Arranges the panels in tabs and splits, and knows which of them has the keyboard.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Color32, FontId, Id, Response, Ui, Vec2, WidgetText};
use egui_dock::{DockArea, DockState, TabViewer};

use super::layout::Layout;
use super::{Tab, Workspace};
use crate::look;

pub(super) struct Dock {
    state: DockState<Tab>,
    /// The arrangement to go back to, while one panel fills the window.
    before_maximising: Option<Layout>,
    /// Whether the game's screen is wider than it is tall, once that is known.
    is_wide: Option<bool>,
    /// Whether the game has a behaviour tree, once the tabs have been made to suit that.
    has_tree: Option<bool>,
}

impl Dock {
    pub fn new(layout: &Layout) -> Self {
        let mut dock = Self {
            state: layout.to_dock(),
            before_maximising: None,
            is_wide: None,
            has_tree: None,
        };
        let map = dock.state.find_tab(&Tab::Map);
        map.inspect(|map| dock.state.set_focused_node_and_surface(map.node_path()));
        dock
    }

    pub fn reset(&mut self) {
        let is_wide = self.is_wide;
        *self = Self { is_wide, ..Self::new(&Layout::usual(is_wide == Some(true))) };
    }

    /// Takes the usual layout for a game's screen, unless the user has arranged the panels.
    fn suit(&mut self, screen: Vec2) {
        let is_wide = screen.x > screen.y;
        if self.is_wide.replace(is_wide) != Some(is_wide)
            && !self.is_maximised()
            && self.layout().is_arranged_as(&Layout::usual(!is_wide))
        {
            let focused = self.focused();
            self.reset();
            self.focus(focused);
        }
    }

    /// Adds the behaviour panel beside the map, or takes it away.
    fn set_behaviour_tab(&mut self, is_wanted: bool) {
        match (self.state.find_tab(&Tab::Behaviour), self.state.find_tab(&Tab::Map)) {
            (Some(path), _) if !is_wanted => _ = self.state.remove_tab(path),
            (None, Some(map)) if is_wanted => {
                if let Ok(leaf) = self.state.leaf_mut(map.node_path()) {
                    leaf.tabs.push(Tab::Behaviour);
                }
            }
            _ => {}
        }
    }

    pub fn layout(&self) -> Layout {
        self.before_maximising.clone().unwrap_or_else(|| Layout::of(&self.state))
    }

    pub fn focused(&self) -> Tab {
        let leaf = self.state.focused_leaf().and_then(|path| self.state.leaf(path).ok());
        leaf.and_then(|leaf| leaf.tabs.get(leaf.active.0)).copied().unwrap_or(Tab::Map)
    }

    /// Brings a panel to the front and gives it the keyboard.
    pub fn focus(&mut self, tab: Tab) {
        if tab == Tab::Behaviour {
            self.set_behaviour_tab(true);
        }
        if let Some(path) = self.state.find_tab(&tab)
            && self.state.set_active_tab(path).is_ok()
        {
            self.state.set_focused_node_and_surface(path.node_path());
        }
    }

    pub fn is_maximised(&self) -> bool {
        self.before_maximising.is_some()
    }

    pub fn toggle_maximised(&mut self) {
        let focused = self.focused();
        match self.before_maximising.take() {
            Some(layout) => self.state = layout.to_dock(),
            None => {
                self.before_maximising = Some(self.layout());
                self.state = DockState::new(Tab::ALL.to_vec());
            }
        }
        self.has_tree = None;
        self.focus(focused);
    }

    /// `keyboard` is false while a dialog has it.
    pub fn show(&mut self, ui: &mut Ui, workspace: &mut Workspace, keyboard: bool) {
        workspace.panels.preview.screen_size().into_iter().for_each(|screen| self.suit(screen));
        let has_tree = workspace.has_use_for(Tab::Behaviour);
        if workspace.snapshot().is_some() && self.has_tree.replace(has_tree) != Some(has_tree) {
            self.set_behaviour_tab(has_tree);
        }
        let focused = keyboard.then(|| self.focused());
        let mut viewer = Viewer { workspace, focused, double_clicked: false };
        let draggable = !self.is_maximised();
        DockArea::new(&mut self.state)
            .style(look::dock_style(ui))
            .draggable_tabs(draggable)
            .tab_context_menus(false)
            .show_close_buttons(false)
            .show_leaf_close_all_buttons(false)
            .show_leaf_collapse_buttons(false)
            .show_inside(ui, &mut viewer);
        if viewer.double_clicked {
            self.toggle_maximised();
        }
    }

    /// The dock itself moves focus only on a click, and a brush stroke is not one.
    pub fn follow_press(&mut self, ui: &Ui) {
        let press =
            ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_pressed()));
        let Some(press) = press.filter(|press| ui.layer_id_at(*press) == Some(ui.layer_id()))
        else {
            return;
        };
        let pressed = self.state.iter_leaves().find(|(_, leaf)| leaf.viewport.contains(press));
        if let Some(path) = pressed.map(|(path, _)| path) {
            self.state.set_focused_node_and_surface(path);
        }
    }
}

struct Viewer<'a> {
    workspace: &'a mut Workspace,
    focused: Option<Tab>,
    double_clicked: bool,
}

impl TabViewer for Viewer<'_> {
    type Tab = Tab;

    fn id(&mut self, tab: &mut Tab) -> Id {
        Id::unique(*tab)
    }

    fn title(&mut self, tab: &mut Tab) -> WidgetText {
        let format = |font| TextFormat {
            valign: Align::Center,
            ..TextFormat::simple(font, Color32::PLACEHOLDER)
        };
        let mut title = LayoutJob::default();
        title.append(&tab.icon().unicode().to_string(), 2.0, format(look::icon_font(14.0)));
        title.append(&tab.title(), 6.0, format(FontId::proportional(13.0)));
        let problems = if *tab == Tab::Problems { self.workspace.problems().count() } else { 0 };
        if problems > 0 {
            title.append(&problems.to_string(), 6.0, format(look::strong_font(12.0)));
        }
        title.into()
    }

    fn on_tab_button(&mut self, tab: &mut Tab, response: &Response) {
        self.double_clicked |= response.clone().accessible_name(tab.title()).double_clicked();
    }

    fn ui(&mut self, ui: &mut Ui, tab: &mut Tab) {
        let focused = self.focused == Some(*tab);
        self.workspace.with_context(|panels, cx| {
            cx.focused = focused;
            panels.get(*tab).show(ui, cx);
        });
    }

    fn is_closeable(&self, _: &Tab) -> bool {
        false
    }

    fn allowed_in_windows(&self, _: &mut Tab) -> bool {
        false
    }

    fn scroll_bars(&self, _: &Tab) -> [bool; 2] {
        [false, false]
    }
}
