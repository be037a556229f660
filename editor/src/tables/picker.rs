//! A searchable list of the values that a cell may take: rows by name, sprites, assets or choices.
//! For a cell that is itself a list, its items stand beside that in their order.

use bistro_base::tr;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::tables::{Column, Kind, Record, Value, parse_cell};
use bistro_workbook::Raw;
use egui::{
    Align, Event, Id, Key, Modifiers, Popup, PopupCloseBehavior, Rect, Role, ScrollArea, Sense, Ui,
    WidgetInfo, vec2,
};

use super::cell::CellPainter;
use super::cell_id::CellId;
use super::choices::{Choice, is_picked, options};
use super::list_order;
use crate::look;
use crate::panel::PanelContext;

const WIDTH: f32 = 300.0;
const MIN_LINES_OF_A_LIST: usize = 6;
const MAX_LINES: usize = 9;

pub(super) struct Picker {
    pub cell_id: CellId,
    /// What it hangs from.
    pub anchor: Rect,
    column: Column,
    /// Of an item.
    kind: Kind,
    takes_several: bool,
    options: Vec<Choice>,
    chosen: Vec<Value>,
    search: String,
    /// The options that match the search, and the line of those that Enter would take.
    matches: Vec<Choice>,
    lit: usize,
    is_new: bool,
}

/// What came of one frame.
#[derive(Default)]
pub(super) struct Picked {
    pub value: Option<Value>,
    pub is_done: bool,
    /// How far the cursor is to move to the right, if Enter or Tab closed the list.
    pub columns_on: Option<isize>,
}

impl Picker {
    pub fn new(
        snapshot: &Snapshot,
        row: Record,
        column: usize,
        value: &Value,
        search: String,
    ) -> Self {
        let picker = Self::of_column(snapshot, &row.table.schema.columns[column], value, search);
        Self { cell_id: CellId::of(row, column), ..picker }
    }

    /// For a value that is in no table.
    pub fn of_column(snapshot: &Snapshot, schema: &Column, value: &Value, search: String) -> Self {
        let takes_several = matches!(schema.kind, Kind::List(_));
        let mut options = options(snapshot, schema.kind.item());
        // Values that name nothing are listed too, so that they can be taken out.
        let strays: Vec<_> = value
            .items()
            .iter()
            .filter(|item| is_picked(&schema.kind) && options.iter().all(|it| it.value != **item))
            .collect();
        options.splice(
            0..0,
            strays
                .into_iter()
                .map(|stray| Choice { value: stray.clone(), label: stray.to_string() }),
        );
        if takes_several {
            options.sort_by_key(|option| !value.items().contains(&option.value));
        } else if schema.optional {
            options.insert(0, Choice { value: Value::Blank, label: tr!("tables-pick-none") });
        }
        let mut picker = Self {
            cell_id: CellId::default(),
            anchor: Rect::NOTHING,
            column: schema.clone(),
            kind: schema.kind.item().clone(),
            takes_several,
            options,
            chosen: value.items().to_vec(),
            search,
            matches: Vec::new(),
            lit: 0,
            is_new: true,
        };
        picker.refilter();
        picker
    }

    pub fn show(&mut self, ui: &Ui, cx: &PanelContext) -> Picked {
        // The click that opened it is outside it.
        let closing = if self.is_new {
            PopupCloseBehavior::IgnoreClicks
        } else {
            PopupCloseBehavior::CloseOnClickOutside
        };
        let mut is_open = true;
        let popup =
            Popup::new(Id::unique("tables picker"), ui.ctx().clone(), self.anchor, ui.layer_id())
                .open_bool(&mut is_open)
                .close_behavior(closing)
                .accessible_name(tr!("tables-pick"))
                .gap(2.0)
                .width(if self.takes_several && is_picked(&self.kind) {
                    2.0 * WIDTH
                } else {
                    WIDTH
                });
        let pressed = |keys, key| ui.input_mut(|input| input.consume_key(keys, key));
        let tabbed = [(Modifiers::SHIFT, -1), (Modifiers::NONE, 1)]
            .into_iter()
            .find_map(|(keys, right)| pressed(keys, Key::Tab).then_some(right));
        let entered = pressed(Modifiers::NONE, Key::Enter);
        let shown = popup.show(|ui| self.halves(ui, cx));
        let (clicked, is_reordered) = shown.map(|shown| shown.inner).unwrap_or_default();
        let takes_lit = entered || tabbed.is_some() && !self.takes_several;
        let line = clicked.or(takes_lit.then_some(self.lit));
        let taken = line.and_then(|line| self.matches.get(line)).map(|it| it.value.clone());
        let is_full = taken.is_some() && !self.takes_several;
        Picked {
            value: taken
                .map(|taken| self.take(taken))
                .or_else(|| is_reordered.then(|| self.list())),
            is_done: !is_open || is_full || tabbed.is_some(),
            columns_on: tabbed.or((entered && is_full).then_some(0)),
        }
    }

    fn take(&mut self, value: Value) -> Value {
        if !self.takes_several {
            return value;
        }
        match self.chosen.contains(&value) {
            _ if !is_picked(&self.kind) => {
                self.chosen.extend_from_slice(value.items());
                self.search.clear();
                self.refilter();
            }
            true => self.chosen.retain(|item| *item != value),
            false => self.chosen.push(value),
        }
        self.list()
    }

    fn list(&self) -> Value {
        if self.chosen.is_empty() {
            Value::Blank
        } else {
            Value::List(self.chosen.as_slice().into())
        }
    }

    /// Returns the line that was clicked, and whether the items were changed by their buttons.
    fn halves(&mut self, ui: &mut Ui, cx: &PanelContext) -> (Option<usize>, bool) {
        if !self.takes_several {
            return (self.contents(ui, cx), false);
        }
        let down = egui::Layout::top_down(Align::Min);
        let layout =
            if is_picked(&self.kind) { egui::Layout::left_to_right(Align::Min) } else { down };
        let halves = |ui: &mut Ui| {
            let clicked = ui.with_layout(down, |ui| self.contents(ui, cx)).inner;
            let height = self.height().max(170.0);
            let order = |ui: &mut Ui| {
                ui.set_width(WIDTH);
                ui.weak(tr!("tables-pick-count", count = self.chosen.len()));
                list_order::show(ui, cx, &self.kind, &mut self.chosen, height)
            };
            (clicked, ui.with_layout(down, order).inner)
        };
        ui.with_layout(layout, halves).inner
    }

    fn line_height(&self) -> f32 {
        if self.kind == Kind::Sprite { 40.0 } else { 28.0 }
    }

    /// The list keeps its size while the search narrows it, so that the field does not jump.
    fn height(&self) -> f32 {
        let least =
            if self.takes_several && is_picked(&self.kind) { MIN_LINES_OF_A_LIST } else { 1 };
        self.options.len().clamp(least, MAX_LINES) as f32 * self.line_height()
    }

    /// Returns the line that was clicked.
    fn contents(&mut self, ui: &mut Ui, cx: &PanelContext) -> Option<usize> {
        ui.set_width(WIDTH);
        if self.is_new {
            self.catch_up(ui);
        }
        let pressed = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let (down, up) = (pressed(Key::ArrowDown), pressed(Key::ArrowUp));
        self.lit = (self.lit + down).saturating_sub(up).min(self.matches.len().saturating_sub(1));
        let hint =
            if is_picked(&self.kind) { tr!("tables-pick-search") } else { tr!("tables-item.new") };
        let field = look::search_field(ui, &mut self.search, &hint, WIDTH);
        let had_focus = field.has_focus();
        field.request_focus();
        if self.is_new {
            look::select_text(ui.ctx(), field.id, &self.search, false);
        }
        if field.changed() {
            self.refilter();
        }
        let follows = down + up > 0 || field.changed() || self.is_new;
        self.is_new = ui.is_sizing_pass() || !had_focus;
        is_picked(&self.kind).then(|| self.lines(ui, cx, follows))?
    }

    /// Takes what is typed before the search field has the keyboard.
    fn catch_up(&mut self, ui: &Ui) {
        let typed = ui.input_mut(|input| {
            input.events.extract_if(.., |event| matches!(event, Event::Text(_))).collect::<Vec<_>>()
        });
        for event in typed {
            if let Event::Text(text) = event {
                self.search.push_str(&text);
                self.refilter();
            }
        }
    }

    fn lines(&self, ui: &mut Ui, cx: &PanelContext, follows_lit: bool) -> Option<usize> {
        let (height, tall) = (self.line_height(), self.height());
        let mut area =
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(tall).max_height(tall);
        if follows_lit {
            area = area
                .vertical_scroll_offset(((self.lit as f32 + 0.5) * height - tall / 2.0).max(0.0));
        }
        let mut clicked = None;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.show_rows(ui, height, self.matches.len(), |ui, lines| {
                if self.matches.is_empty() {
                    ui.weak(tr!("tables-pick-nothing"));
                }
                clicked = lines.filter(|&line| self.line(ui, cx, line, height)).last();
            });
        });
        clicked
    }

    fn line(&self, ui: &mut Ui, cx: &PanelContext, line: usize, height: f32) -> bool {
        let (Choice { value, label }, palette) = (&self.matches[line], look::palette(ui));
        let is_chosen = self.chosen.contains(value);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
        response.widget_info(|| WidgetInfo {
            selected: Some(is_chosen),
            ..WidgetInfo::labeled(Role::ListBoxOption, true, label)
        });
        if line == self.lit || response.hovered() {
            ui.painter().rect_filled(
                rect,
                5,
                if line == self.lit { palette.accent_soft } else { palette.hover },
            );
        }
        let mut painter = CellPainter::new(ui, cx, rect);
        match (self.takes_several, is_chosen) {
            (true, _) => painter.tick(is_chosen),
            (false, true) => painter.icon(look::Icon::Check, 14.0, palette.accent, Align::Max),
            (false, false) => {}
        }
        match value {
            Value::Blank => painter.words(label, palette.weak),
            _ => painter.item(&self.kind, value, palette.text),
        }
        response.clicked()
    }

    fn refilter(&mut self) {
        let search = self.search.trim();
        if !is_picked(&self.kind) {
            let typed = parse_cell(&self.column, &Raw::Text(search.into()))
                .ok()
                .filter(|_| !search.is_empty());
            self.matches =
                Vec::from_iter(typed.map(|value| Choice { value, label: search.to_owned() }));
            return;
        }
        let words: Vec<_> = search.split_whitespace().map(str::to_lowercase).collect();
        let fits = |option: &&Choice| {
            let label = option.label.to_lowercase();
            words.iter().all(|word| label.contains(word))
        };
        self.matches = self.options.iter().filter(fits).cloned().collect();
        let is_exact = |option: &Choice| match search {
            "" => self.chosen.contains(&option.value),
            _ => option.value.to_string() == search,
        };
        let exact = self.matches.iter().position(is_exact);
        self.lit = exact.unwrap_or(0);
        // Numbers come before art, so a picture can be named before it is drawn.
        if exact.is_none() && !search.is_empty() && matches!(self.kind, Kind::Sprite | Kind::Asset)
        {
            self.matches.push(Choice { value: search.into(), label: search.to_owned() });
        }
    }
}
