//! The panel's tool bar: its commands, and the selected node's fields.

use bistro_base::tr;
use bistro_pipeline::tables::{Record, Table, Value};
use bistro_pipeline::write_back::typed_value;
use egui::{Align2, Button, Key, Popup, Response, SetOpenCommand, TextEdit, Ui};

use super::change::Change;
use super::diagram::icon_of;
use super::{BehaviourCommand, BehaviourPanel, Shown};
use crate::look::{self, Icon};
use crate::panel::{Command, Direction, Panel, PanelContext, Status};
use crate::sessions::{BehaviourTree, Role};

#[derive(Default)]
pub(super) struct Bar {
    /// Whether a key has asked for the menu of behaviours to add.
    pub opens_menu: bool,
    typing: Option<Typing>,
}

/// Text that is not yet in its cell.
struct Typing {
    node: i64,
    column: String,
    text: String,
}

impl Bar {
    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }
}

impl BehaviourPanel {
    pub(super) fn tool_bar(&mut self, ui: &mut Ui, cx: &mut PanelContext, shown: &Shown) {
        look::tool_bar(ui, |ui| {
            let add = BehaviourCommand::Add.spec().icon_button(ui, Status::Ready);
            let opens = std::mem::take(&mut self.bar.opens_menu);
            self.waiting.extend(pick(&add, opens, &shown.game, |_| true).map(Change::Add));
            self.button(ui, BehaviourCommand::Delete, cx);
            look::divider(ui);
            for way in Direction::ALL {
                self.button(ui, BehaviourCommand::Move(way), cx);
            }
            look::divider(ui);
            match self.selected.and_then(|id| shown.tree.index_of(id)) {
                Some(index) => {
                    self.fields(ui, shown, index);
                    self.button(ui, BehaviourCommand::ShowRow, cx);
                }
                None => _ = ui.weak(tr!("behaviour-hint")),
            }
        });
    }

    fn fields(&mut self, ui: &mut Ui, shown: &Shown, index: usize) {
        let (node, has_children) =
            (shown.tree.nodes[index], shown.tree.children(Some(index)).next().is_some());
        let behaviour = shown.game.behaviour_of(node.row);
        ui.weak(format!("id {}", node.id));
        let label = behaviour.map_or("?", |it| &it.label);
        let button =
            look::button(ui, Icon::ChevronDown, label).accessible_name(tr!("behaviour-field"));
        let picked =
            pick(&button, false, &shown.game, |role| role == Role::Branch || !has_children);
        self.waiting.extend(picked.map(|name| Change::Behaviour(node.id, name)));

        if let Some((usual, unit)) = behaviour.and_then(|it| it.value.as_ref()) {
            let field = self.field(ui, (node.id, node.row), "value", &usual.to_string(), 48.0);
            field.accessible_name(tr!("behaviour-field.value"));
            ui.label(unit);
        }
        let (column, name) = (node.row.table.name_column(), tr!("behaviour-field.name"));
        self.field(ui, (node.id, node.row), &column, &name, 150.0).accessible_name(name);
    }

    /// What is typed goes into the cell when the field is left, unless by Escape.
    fn field(
        &mut self,
        ui: &mut Ui,
        (node, row): (i64, Record),
        column: &str,
        hint: &str,
        width: f32,
    ) -> Response {
        let typed = self.bar.typing.as_ref().filter(|it| (it.node, &*it.column) == (node, column));
        let in_cell = || Some(row.get(column)).filter(|it| it.is_present()).map(Value::to_string);
        let mut text = typed.map(|it| it.text.clone()).or_else(in_cell).unwrap_or_default();
        let field = TextEdit::singleline(&mut text).id_salt(column).hint_text(hint);
        let field = ui.add(field.desired_width(width).align(Align2::LEFT_CENTER));
        if field.changed() {
            self.bar.typing = Some(Typing { node, column: column.into(), text });
        }
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            self.bar.typing = None;
        } else if field.lost_focus() {
            self.finish_typing(row.table);
        }
        field
    }

    pub(super) fn finish_typing(&mut self, table: &Table) {
        let Some(Typing { node, column, text }) = self.bar.typing.take() else { return };
        let value = table.schema.position(&column).map(|at| typed_value(table, at, &text));
        self.waiting.extend(value.map(|value| Change::Cell(node, column, value)));
    }
}

/// A menu of the behaviours, with a column for each role.
fn pick(
    button: &Response,
    opens: bool,
    game: &BehaviourTree,
    is_allowed: impl Fn(Role) -> bool,
) -> Option<&'static str> {
    let mut picked = None;
    let mut column = |ui: &mut Ui, role, title| {
        ui.set_width(150.0);
        look::section(ui, &tr!(title));
        for it in game.behaviours.iter().filter(|it| it.role == role) {
            let item = Button::new((icon_of(ui, it), it.label.as_str()));
            let item = ui.add_enabled(is_allowed(role), item).accessible_name(&it.label);
            let tip = format!("{}\n{}", it.name, it.about);
            if item
                .on_hover_text(tip)
                .on_disabled_hover_text(tr!("behaviour-has-children"))
                .clicked()
            {
                picked = Some(it.name);
            }
        }
    };
    let roles = [
        (Role::Branch, "behaviour-role.branch"),
        (Role::Question, "behaviour-role.question"),
        (Role::Action, "behaviour-role.action"),
    ];
    let menu = Popup::menu(button);
    let menu = if opens { menu.open_memory(SetOpenCommand::Bool(true)) } else { menu };
    menu.show(|ui| {
        ui.horizontal_top(|ui| {
            for (role, title) in roles {
                ui.vertical(|ui| column(ui, role, title));
            }
        });
    });
    picked
}
