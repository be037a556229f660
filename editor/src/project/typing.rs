//! Text that is being typed into a field. It becomes a change when the field is left, in whatever
//! way: by Enter, by a click elsewhere, by a save, or by the panel going out of sight.

use egui::{Id, Key, Response, TextEdit, Ui};

use super::change::Change;
use crate::look;
use crate::panel::PanelContext;

#[derive(Default)]
pub(super) struct Typing(Option<Typed>);

struct Typed {
    field: Id,
    text: String,
    /// Or why it means nothing.
    meaning: Result<Option<Change>, String>,
}

pub(super) struct TextField<'a> {
    pub id: Id,
    pub name: &'a str,
    pub text: String,
    pub hint: String,
    pub width: f32,
}

impl Typing {
    pub fn field(
        &mut self,
        ui: &mut Ui,
        cx: &mut PanelContext,
        TextField { id, name, text, hint, width }: TextField,
        read: impl FnOnce(&str) -> Result<Option<Change>, String>,
    ) -> Response {
        let own = self.0.as_ref().filter(|typed| typed.field == id);
        let is_wrong = own.is_some_and(|typed| typed.meaning.is_err());
        let mut shown = own.map_or(text.clone(), |typed| typed.text.clone());
        let field = TextEdit::singleline(&mut shown).id(id).hint_text(hint);
        let field = field.text_color_opt(is_wrong.then_some(look::palette(ui).error));
        let size = [width, ui.spacing().interact_size.y];
        let response =
            ui.add_sized(size, field.align(egui::Align2::LEFT_CENTER)).accessible_name(name);
        if response.changed() {
            if self.0.as_ref().is_some_and(|typed| typed.field != id) {
                self.finish(cx);
            }
            let meaning = if shown == text { Ok(None) } else { read(shown.trim()) };
            self.0 = Some(Typed { field: id, text: shown, meaning });
        }
        response
    }

    /// What is wrong with the text in one of these fields.
    pub fn mistake_in(&self, is_field: impl Fn(Id) -> bool) -> Option<&str> {
        let typed = self.0.as_ref().filter(|typed| is_field(typed.field))?;
        typed.meaning.as_ref().err().map(String::as_str)
    }

    pub fn finish_if_left(&mut self, cx: &mut PanelContext) {
        let ctx = cx.ctx;
        // Unlike a response's `has_focus`, this holds while another window is in front.
        if self.0.as_ref().is_some_and(|typed| !ctx.memory(|memory| memory.has_focus(typed.field)))
        {
            self.0.take_if(|_| ctx.input(|input| input.key_pressed(Key::Escape)));
            self.finish(cx);
        }
    }

    pub fn finish(&mut self, cx: &mut PanelContext) {
        match self.0.take().map(|typed| typed.meaning) {
            Some(Ok(change)) => change.iter().for_each(|change| change.apply(cx)),
            Some(Err(mistake)) => cx.warn(mistake),
            None => {}
        }
    }
}
