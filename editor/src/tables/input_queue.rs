//! Lets input into a frame one kind at a time. A slow frame may gather a click, letters and an
//! Enter, and each must meet the cursor and the field that the one before it left.

use egui::{Context, Event, Key, Plugin, RawInput};

#[derive(Default)]
pub(super) struct InputQueue {
    waiting: Vec<Event>,
    /// How many turns the next frame may have. With `None` it has them all.
    allowed: Option<usize>,
}

/// Events of one kind that follow each other share a frame, so a held key builds up no queue.
#[derive(Clone, Copy, PartialEq)]
enum InputKind {
    /// A click takes two, because the dock gives the keyboard to where the pointer was a frame ago.
    Button {
        pressed: bool,
    },
    Text,
    Key(Key),
    Clipboard,
}

impl InputQueue {
    /// Gives the next frame one turn, or none if the panel is not ready for it.
    pub fn guard_next_frame(ctx: &Context, is_ready: bool) {
        ctx.plugin_or_default::<Self>().lock().allowed = Some(is_ready.into());
    }

    pub fn has_a_queue(ctx: &Context) -> bool {
        ctx.with_plugin(|input_queue: &mut Self| !input_queue.waiting.is_empty()) == Some(true)
    }

    /// Where the turn of this number, from 0, starts.
    fn start_of(&self, turn: usize) -> Option<usize> {
        let mut last = None;
        let starts_a_turn = |at: &usize| {
            InputKind::of(&self.waiting[*at..]).is_some_and(|turn| last.replace(turn) != Some(turn))
        };
        (0..self.waiting.len()).filter(starts_a_turn).nth(turn)
    }
}

impl InputKind {
    fn of(events: &[Event]) -> Option<Self> {
        match events {
            [Event::PointerButton { pressed, .. }, ..] => Some(Self::Button { pressed: *pressed }),
            [Event::Text(_) | Event::Ime(_), ..]
            | [Event::Key { pressed: true, .. }, Event::Text(_), ..] => Some(Self::Text),
            [Event::Key { key, pressed: true, .. }, ..] => Some(Self::Key(*key)),
            [Event::Cut | Event::Copy | Event::Paste(_), ..] => Some(Self::Clipboard),
            _ => None,
        }
    }
}

impl Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "input queue"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.waiting.append(&mut input.events);
        let end = self.allowed.take().and_then(|turns| self.start_of(turns));
        input.events.extend(self.waiting.drain(..end.unwrap_or(self.waiting.len())));
    }
}
