//! The panel's commands: what each is called, when it can run, and what it does.

use TablesCommand::*;
use bistro_base::problems::Place;
use bistro_base::tr;
use bistro_pipeline::tables::Shape;
use bistro_pipeline::write_back;
use bistro_workbook::clipboard;
use egui::{Key, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablesCommand {
    AddRow,
    Duplicate,
    DeleteRows,
    EditText,
    Clear,
    Cut,
    Copy,
    Paste,
    SelectAll,
    Filter,
    OnlyProblems,
    ShowUses,
    GoToTarget,
    ShowForm,
    OpenOutside,
}

use super::TablesPanel;
use super::cell::{live_value, text_of};
use super::cell_id::{RowId, target};
use super::change::Change;
use super::listing::Listing;
use super::selection::{Block, Selection};
use crate::look::Icon;
use crate::panel::{Command, PanelContext, Request, Spec, Status};

impl Command for TablesCommand {
    const ALL: &[Self] = &[
        AddRow,
        Duplicate,
        DeleteRows,
        EditText,
        Clear,
        Cut,
        Copy,
        Paste,
        SelectAll,
        Filter,
        OnlyProblems,
        ShowUses,
        GoToTarget,
        ShowForm,
        OpenOutside,
    ];

    fn spec(self) -> Spec {
        let control = Modifiers::COMMAND;
        match self {
            AddRow => Spec::new(Icon::Plus, tr!("tables-add-row"))
                .keys(control, Key::Enter)
                .key(Key::Insert),
            Duplicate => Spec::new(Icon::CopyPlus, tr!("tables-duplicate"))
                .tip(tr!("tables-duplicate-tip"))
                .keys(control, Key::D),
            DeleteRows => Spec::new(Icon::Trash2, tr!("tables-delete-rows"))
                .keys(control, Key::Delete)
                .keys(control, Key::Backspace),
            EditText => {
                Spec::new(Icon::Pencil, tr!("tables-edit-text")).key(Key::F2).starts_group()
            }
            Clear => {
                Spec::new(Icon::Eraser, tr!("tables-clear")).key(Key::Delete).key(Key::Backspace)
            }
            Cut => Spec::new(Icon::Scissors, tr!("tables-cut")).keys(control, Key::X),
            Copy => Spec::new(Icon::Copy, tr!("tables-copy")).keys(control, Key::C),
            Paste => Spec::new(Icon::ClipboardPaste, tr!("tables-paste"))
                .tip(tr!("tables-paste-tip"))
                .keys(control, Key::V),
            SelectAll => {
                Spec::new(Icon::SquareDashed, tr!("tables-select-all")).keys(control, Key::A)
            }
            Filter => {
                Spec::new(Icon::Search, tr!("tables-find")).keys(control, Key::F).starts_group()
            }
            OnlyProblems => Spec::new(Icon::TriangleAlert, tr!("tables-only-problems")),
            ShowUses => {
                Spec::new(Icon::Waypoints, tr!("tables-show-uses")).keys(Modifiers::SHIFT, Key::F12)
            }
            GoToTarget => {
                Spec::new(Icon::CornerDownRight, tr!("tables-go-to-target")).key(Key::F12)
            }
            ShowForm => Spec::new(Icon::PanelRight, tr!("tables-show-form")).starts_group(),
            OpenOutside => Spec::new(Icon::ExternalLink, tr!("tables-open-outside"))
                .tip(tr!("tables-open-outside-tip")),
        }
    }
}

impl TablesPanel {
    pub(super) fn status_in(
        &self,
        command: TablesCommand,
        listing: &Listing,
        cx: &PanelContext,
    ) -> Status {
        let has_rows = listing.table.schema.shape == Shape::Rows;
        let block = self.block(listing).filter(|_| has_rows);
        match command {
            Filter => Status::Ready,
            OpenOutside => {
                Status::ready_if(self.file(listing).is_some_and(|file| cx.saved.contains(file)))
            }
            _ if !has_rows => Status::Unavailable,
            AddRow | Paste => Status::Ready,
            ShowForm => Status::on_if(self.shows_form()),
            OnlyProblems if !self.query.only_problems && !listing.has_cell_problems() => {
                Status::Unavailable
            }
            OnlyProblems => Status::on_if(self.query.only_problems),
            SelectAll => Status::ready_if(listing.len() > 0),
            GoToTarget => {
                Status::ready_if(block.is_some_and(|block| referred_to(listing, &block).is_some()))
            }
            ShowUses => Status::ready_if(block.is_some() && listing.table.schema.key.is_some()),
            Duplicate | DeleteRows | EditText | Clear | Cut | Copy => {
                Status::ready_if(block.is_some())
            }
        }
    }

    pub(super) fn run_in(
        &mut self,
        command: TablesCommand,
        listing: &Listing,
        cx: &mut PanelContext,
    ) {
        self.editing.commit(listing);
        match command {
            AddRow => self.editing.ask(listing, Change::Add),
            Paste => self.paste(listing, cx),
            SelectAll => {
                let corners = listing.cell_id(usize::MAX, usize::MAX).zip(listing.cell_id(0, 0));
                self.selection = corners.map(|(last, first)| Selection::between(last, first));
            }
            Filter => self.filter_is_wanted = true,
            OnlyProblems => self.query.only_problems ^= true,
            ShowForm => self.wants_form = Some(!self.shows_form()),
            ShowUses => (self.wants_form, self.uses_are_wanted) = (Some(true), true),
            OpenOutside => {
                if let Some(file) = self.file(listing) {
                    cx.request(Request::OpenOutside(cx.root.join(file)));
                }
            }
            _ => {
                if let Some(block) = self.block(listing) {
                    self.run_on(command, &block, listing, cx);
                }
            }
        }
    }

    fn run_on(
        &mut self,
        command: TablesCommand,
        block: &Block,
        listing: &Listing,
        cx: &mut PanelContext,
    ) {
        if matches!(command, Copy | Cut) {
            let line = |row| block.columns.clone().map(|column| text_of(row, column)).collect();
            cx.ctx.copy_text(clipboard::write(block.rows(listing).map(line)));
        }
        let rows = block.row_ids(listing);
        match command {
            Duplicate => self.editing.ask(listing, Change::Duplicate(rows)),
            Clear | Cut => self
                .editing
                .ask(listing, Change::Clear { rows, columns: block.columns.clone().collect() }),
            DeleteRows => {
                self.editing.ask(listing, Change::Delete(rows));
                let below = Some(block.lines.end() + 1).filter(|line| *line < listing.len());
                let heir = below.or(block.lines.start().checked_sub(1));
                self.selection =
                    heir.and_then(|line| listing.cell_id(line, block.column)).map(Selection::at);
            }
            EditText => {
                let Some(row) = listing.row(block.line) else { return };
                self.editing.refusal = write_back::lock_of(cx.sources, row, block.column);
                if self.editing.refusal.is_none() {
                    let value = live_value(cx, row, block.column);
                    self.editing.type_into(cx.ctx, (row, block.column), &value, None);
                    self.follows_cursor = true;
                }
            }
            GoToTarget => referred_to(listing, block)
                .into_iter()
                .for_each(|place| cx.request(Request::Reveal(place))),
            _ => {}
        }
    }

    fn paste(&mut self, listing: &Listing, cx: &mut PanelContext) {
        let Some(text) = cx.pasted else {
            // From a menu there is no text yet. It will come to the panel that has the keyboard.
            cx.request(Request::Reveal(listing.table.own_place()));
            return cx.ctx.send_viewport_cmd(egui::ViewportCommand::RequestPaste);
        };
        let mut lines = clipboard::read(text);
        let block = self.block(listing);
        if let (Some(block), [line]) = (&block, &lines[..]) {
            // One value fills the selection, and one row each selected row.
            let width = if line.len() == 1 { block.columns.clone().count() } else { line.len() };
            lines = vec![
                line.iter().cycle().take(width).cloned().collect();
                block.lines.clone().count()
            ];
        }
        let (first, column) = block
            .map_or((listing.len(), 0), |block| (*block.lines.start(), *block.columns.start()));
        let rows = (first..first + lines.len())
            .filter_map(|line| listing.row(line))
            .map(RowId::of)
            .collect();
        self.editing.ask(listing, Change::Paste { rows, column, lines });
    }

    /// The file of the cursor's row, or else the table's first.
    fn file<'a>(&self, listing: &'a Listing) -> Option<&'a str> {
        let own = self.block(listing).and_then(|block| Some(listing.row(block.line)?.source()?.0));
        Some(&own.or(listing.table.layouts.first())?.file)
    }
}

/// The first row that the cursor's cell refers to.
fn referred_to(listing: &Listing, block: &Block) -> Option<Place> {
    let kind = &listing.table.schema.columns[block.column].kind;
    let mut keys = listing.row(block.line)?.value(block.column).leaves();
    Some(keys.find_map(|key| target(&listing.snapshot.tables, kind, key))?.own_place())
}
