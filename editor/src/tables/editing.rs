//! The value that is being typed or picked, and what became of the changes that were asked for.

use std::sync::Arc;

use bistro_base::problems::{CellRef, Problem};
use bistro_pipeline::tables::{Kind, Record, Value};
use bistro_pipeline::write_back::{self, Content};
use egui::{Context, Id, Key};

use super::cell_id::CellId;
use super::change::{Change, ChangeResult};
use super::choices::is_picked;
use super::clipboard::Copied;
use super::edit_queue::{EditQueue, QueuedChange};
use super::listing::Listing;
use super::picker::Picker;
use crate::jobs::discard;
use crate::look;
use crate::panel::PanelContext;

/// A refusal may arrive while the next cell is being typed, so later edits leave it this long.
const READING_SECONDS: f64 = 5.0;

#[derive(Default)]
pub(super) struct Editing {
    pub draft: Option<Draft>,
    pub picker: Option<Picker>,
    /// Why the last edit could not be made.
    pub refusal: Option<Problem>,
    refused_at: f64,
    /// The cell of that edit and, if it was a formula, its text, to be mended and not typed again.
    refused_cell: Option<(CellId, Option<String>)>,
    /// The listing that is on the screen.
    pub seen: Option<Arc<Listing>>,
    pub queue: EditQueue,
    pub copied: Option<Arc<Copied>>,
}

/// Text in a field that has the keyboard. It is committed when the field loses it.
pub(super) struct Draft {
    pub cell_id: CellId,
    pub field: Id,
    pub text: String,
    /// What the field held at first.
    pub was: String,
    /// Whether the field is the formula bar, and not over its cell.
    pub is_in_bar: bool,
    pointing: Option<Pointing>,
}

/// A reference that a click has put at the end of a formula.
struct Pointing {
    /// Where it starts in the text, and the whole text with it.
    start: usize,
    text: String,
    anchor: CellRef,
    /// The click would take the keyboard from the field.
    is_clicking: bool,
}

/// The one field that the grid opens, over a cell or in the formula bar.
pub(super) fn cell_field() -> Id {
    Id::unique("tables cell field")
}

fn is_formula(text: &str) -> bool {
    text.starts_with(['=', '＝'])
}

impl Draft {
    pub fn new(cell_id: CellId, field: Id, text: String, was: String) -> Self {
        Self { cell_id, field, text, was, is_in_bar: false, pointing: None }
    }

    pub fn is_formula(&self) -> bool {
        self.field == cell_field() && is_formula(&self.text)
    }

    /// Writes a clicked cell into a formula that is waiting for one, and says whether it did.
    pub fn point_at(&mut self, ctx: &Context, cell: CellRef, extends: bool) -> bool {
        let waits = self.text.trim_end().ends_with(|c| "=+-*/^&(,:<>＝（，".contains(c));
        let (start, anchor) = match self.pointing.as_ref().filter(|it| it.text == self.text) {
            Some(last) => (last.start, if extends { last.anchor } else { cell }),
            None if waits && self.is_formula() => (self.text.len(), cell),
            None => return false,
        };
        self.text.truncate(start);
        self.text += &if anchor == cell { cell.to_string() } else { format!("{anchor}:{cell}") };
        look::select_text(ctx, self.field, &self.text, false);
        self.pointing =
            Some(Pointing { start, text: self.text.clone(), anchor, is_clicking: true });
        true
    }

    pub fn is_pointing(&self) -> bool {
        self.pointing.as_ref().is_some_and(|pointing| pointing.is_clicking)
    }
}

impl Editing {
    pub fn ask(&mut self, change: Change) {
        self.queue.push(QueuedChange { change, seen: self.seen.clone() });
    }

    pub fn is_open(&self) -> bool {
        self.draft.is_some() || self.picker.is_some()
    }

    /// Closes the field or the list, and says whether anything had been typed.
    pub fn abandon(&mut self) -> bool {
        (self.picker, self.refused_cell) = (None, None);
        self.draft.take().is_some_and(|draft| draft.text != draft.was)
    }

    pub fn forget_refusal(&mut self) {
        (self.refusal, self.refused_cell) = (None, None);
    }

    /// Says why not, if the cell's file cannot be edited.
    pub fn may_edit(&mut self, cx: &PanelContext, (row, column): (Record, usize)) -> bool {
        let reason = write_back::read_only_file(cx.sources, row, column);
        reason.map(|reason| self.refusal = Some(reason)).is_none()
    }

    /// Opens the editor that suits a cell. `typed` replaces its text, or starts the search.
    pub fn begin(
        &mut self,
        cx: &PanelContext,
        listing: &Listing,
        cell @ (row, column): (Record, usize),
        typed: Option<String>,
    ) {
        let (kind, live) =
            (&row.table.schema.columns[column].kind, self.live(cx, listing, row, column));
        let wants_formula = typed.as_deref().map_or(live.formula.is_some(), is_formula);
        match kind {
            _ if !self.may_edit(cx, cell) => {}
            Kind::Bool if typed.is_none() && !wants_formula => {
                let is_on =
                    live.value.as_bool().or(row.exported(column).as_bool()).unwrap_or(false);
                self.ask(Change::Set(CellId::of(row, column), Content::Value(Value::Bool(!is_on))));
            }
            _ if is_picked(kind) && !wants_formula => self.pick(cx, listing, cell, typed),
            _ => self.type_into(cx, listing, cell, typed),
        }
    }

    pub fn pick(
        &mut self,
        cx: &PanelContext,
        listing: &Listing,
        (row, column): (Record, usize),
        typed: Option<String>,
    ) {
        let (value, search) =
            (self.live(cx, listing, row, column).value, typed.unwrap_or_default());
        self.picker = Some(Picker::new(&listing.snapshot, row, column, &value, search));
    }

    pub fn type_into(
        &mut self,
        cx: &PanelContext,
        listing: &Listing,
        (row, column): (Record, usize),
        typed: Option<String>,
    ) {
        let was = self.live(cx, listing, row, column).text_to_edit(row, column);
        let (cell_id, field) = (CellId::of(row, column), cell_field());
        let refused = self.refused_cell.clone().filter(|(own, _)| *own == cell_id);
        let selects_all = typed.is_none();
        let text = typed.or(refused.and_then(|(_, text)| text)).unwrap_or_else(|| was.clone());
        look::select_text(cx.ctx, field, &text, selects_all && !is_formula(&text));
        cx.ctx.memory_mut(|memory| memory.request_focus(field));
        self.draft = Some(Draft::new(cell_id, field, text, was));
    }

    /// Commits the draft if its field has lost the keyboard, unless it lost it to Escape. Saving,
    /// exporting and closing take the keyboard, so that they miss nothing that was typed.
    pub fn close_abandoned(&mut self, ctx: &Context) {
        let Some(draft) = &mut self.draft else { return };
        if let Some(pointing) = draft.pointing.as_mut().filter(|it| it.is_clicking) {
            pointing.is_clicking =
                ctx.input(|it| it.pointer.any_down() || it.pointer.any_released());
            ctx.memory_mut(|memory| memory.request_focus(draft.field));
            ctx.request_repaint();
        }
        if ctx.input(|input| input.key_pressed(Key::Escape)) {
            (self.draft, self.refused_cell) = (None, None);
        } else if !ctx.memory(|memory| memory.has_focus(draft.field)) {
            self.commit();
        }
    }

    pub fn commit(&mut self) {
        let Some((draft, seen)) = self.draft.take().zip(self.seen.as_ref()) else { return };
        let Draft { cell_id, text, was, .. } = draft;
        if text != was && cell_id.column < seen.width() {
            self.ask(Change::Set(cell_id, Content::typed(&seen.table, cell_id.column, &text)));
        }
    }

    /// Takes in a change that has been made or refused. `is_in_view` says whether a banner would
    /// be seen.
    pub fn collect(&mut self, cx: &mut PanelContext, is_in_view: bool) -> Option<ChangeResult> {
        let (asked, result) = self.queue.finish_one(cx)?;
        let name = |seen: &Option<Arc<Listing>>| Some(seen.as_ref()?.query.table.clone());
        let is_here = name(&asked.seen) == name(&self.seen)
            || matches!(asked.change, Change::NewTable { .. });
        let cell = match &asked.change {
            Change::Set(cell_id, Content::Formula(text)) => {
                Some((*cell_id, Some(format!("={text}"))))
            }
            Change::Set(cell_id, _) => Some((*cell_id, None)),
            _ => None,
        };
        if asked.change.moves_the_cursor() || matches!(asked.change, Change::Delete(_)) {
            // The formulas that were copied would read other cells now.
            discard(self.copied.take());
        }
        discard(asked);
        let is_mended =
            cell.as_ref().zip(self.refused_cell.as_ref()).is_some_and(|(a, b)| a.0 == b.0);
        if is_mended || cx.ctx.time() - self.refused_at > READING_SECONDS {
            self.forget_refusal();
        }
        match result {
            Ok(result) if is_here => return Some(result),
            Ok(result) => return Some(ChangeResult { selection: None, column: None, ..result }),
            Err(problem) if is_in_view && is_here && self.seen.is_some() => {
                self.refusal.replace(problem).into_iter().for_each(|unread| cx.report(unread));
                (self.refused_at, self.refused_cell) = (cx.ctx.time(), cell);
            }
            Err(problem) => cx.report(problem),
        }
        None
    }
}
