//! When each of the panel's commands can run, and what it does.

use bistro_base::problems::Place;
use bistro_pipeline::tables::{Layout, Shape};
use bistro_pipeline::write_back::ColumnEdit;
use bistro_pipeline::write_back::sideways::has_sideways_records;

use super::TablesCommand::{self, *};
use super::TablesPanel;
use super::cell_id::target;
use super::change::Change;
use super::dialogs::{self, ChangeSender};
use super::listing::Listing;
use super::selection::{Block, Selection};
use super::sideways;
use crate::panel::{PanelContext, Request, Status};

impl TablesPanel {
    pub(super) fn status_in(
        &self,
        command: TablesCommand,
        listing: &Listing,
        cx: &PanelContext,
    ) -> Status {
        let (table, has_rows) = (&listing.table, listing.table.schema.shape == Shape::Rows);
        let block = self.block(listing).filter(|_| has_rows);
        let when =
            |holds: &dyn Fn(&Block) -> bool| Status::ready_if(block.as_ref().is_some_and(holds));
        match command {
            NewTable | Filter => Status::Ready,
            DeleteTable => Status::ready_if(!table.is_note_sheet()),
            OpenOutside => {
                Status::ready_if(self.file(listing).is_some_and(|file| cx.saved.contains(file)))
            }
            AddRecord => Status::ready_if(has_sideways_records(table) && has_key(listing)),
            DuplicateRecords | DeleteRecords => {
                let block = self.block(listing).filter(|_| has_sideways_records(table));
                Status::ready_if(block.is_some_and(|block| {
                    !sideways::selected(&listing.snapshot, listing, &block).is_empty()
                }))
            }
            _ if !has_rows => Status::Unavailable,
            AddRow | Duplicate | DeleteRows if table.layouts.iter().any(Layout::is_sideways) => {
                Status::Unavailable
            }
            AddRow | Paste | PasteValues | Replace => Status::Ready,
            // What stands in the way of one column is said when it is tried.
            AddColumn | RenameColumn | MoveColumnLeft | MoveColumnRight | DeleteColumn => {
                Status::ready_if(
                    !table.is_note_sheet() && !table.has_records() && !table.layouts.is_empty(),
                )
            }
            ShowForm | Duplicate if table.is_note_sheet() => Status::Unavailable,
            ShowForm => Status::on_if(self.shows_form()),
            ShowPlot => Status::on_if(self.plot.is_some()),
            OnlyProblems if !self.query.only_problems && !listing.has_cell_problems() => {
                Status::Unavailable
            }
            OnlyProblems => Status::on_if(self.query.only_problems),
            SelectAll => Status::ready_if(listing.len() > 0),
            GoToTarget => when(&|block| referred_to(listing, block).is_some()),
            ShowUses => when(&|_| table.schema.key.is_some()),
            EditList => when(&|block| table.schema.columns[block.column].kind.depth() == 1),
            FillDown => when(&|block| *block.lines.end() > 0),
            FillSeries => when(&|block| block.lines.start() < block.lines.end()),
            Duplicate | DeleteRows | EditText | Clear | Cut | Copy | SelectColumn | Scale => {
                when(&|_| true)
            }
        }
    }

    pub(super) fn run_in(
        &mut self,
        command: TablesCommand,
        listing: &Listing,
        cx: &mut PanelContext,
    ) {
        let name = || self.column(listing).map(|at| listing.table.schema.columns[at].name.clone());
        let name = name().unwrap_or_default();
        match command {
            DeleteTable => cx.open(dialogs::DeleteTable::new(self.sender())),
            AddRow => self.editing.ask(Change::Add),
            AddRecord => self.editing.ask(Change::AddRecord),
            AddColumn => cx.open(dialogs::AddColumn::new(self.sender(), name)),
            RenameColumn => cx.open(dialogs::RenameColumn::new(self.sender(), name)),
            MoveColumnLeft | MoveColumnRight => {
                let leftwards = command == MoveColumnLeft;
                self.editing.ask(Change::Column(ColumnEdit::Move { name, leftwards }));
            }
            DeleteColumn => self.editing.ask(Change::Column(ColumnEdit::Delete(name))),
            Paste | PasteValues => {
                self.pastes_values |= command == PasteValues;
                self.paste(listing, cx);
            }
            SelectAll => self.select_columns(listing, 0, usize::MAX),
            Filter => self.filter_is_wanted = true,
            Replace => self.open_replace_bar(listing),
            OnlyProblems => self.query.only_problems ^= true,
            ShowForm => self.wants_form = Some(!self.shows_form()),
            ShowPlot => self.plot = self.plot.is_none().then(Default::default),
            ShowUses => (self.wants_form, self.uses_are_wanted) = (Some(true), true),
            OpenOutside => {
                if let Some(file) = self.file(listing) {
                    cx.request(Request::OpenOutside(cx.root.join(file)));
                }
            }
            _ => {
                if let Some(block) = self.block(listing) {
                    self.run_on(command, block, listing, cx);
                }
            }
        }
    }

    fn run_on(
        &mut self,
        command: TablesCommand,
        block: Block,
        listing: &Listing,
        cx: &mut PanelContext,
    ) {
        if matches!(command, Copy | Cut) {
            self.copy(&block, command == Cut, cx);
        }
        match command {
            Duplicate => self.editing.ask(Change::Duplicate(block)),
            DuplicateRecords => self.editing.ask(Change::DuplicateRecords(block)),
            DeleteRecords => self.editing.ask(Change::DeleteRecords(block)),
            Clear | Cut => self.editing.ask(Change::Clear(block)),
            DeleteRows => {
                let below = Some(block.lines.end() + 1).filter(|line| *line < listing.len());
                let next = below.or(block.lines.start().checked_sub(1));
                self.selection =
                    next.and_then(|line| listing.cell_id(line, block.column)).map(Selection::at);
                self.editing.ask(Change::Delete(block));
            }
            SelectColumn => {
                self.select_columns(listing, *block.columns.start(), *block.columns.end())
            }
            FillDown => {
                // One row is filled from the row above it.
                let top = (*block.lines.start()).min(block.lines.end().saturating_sub(1));
                self.editing
                    .ask(Change::FillDown(Block { lines: top..=*block.lines.end(), ..block }));
            }
            FillSeries => cx.open(dialogs::FillSeries::new(self.sender(), listing, block)),
            Scale => cx.open(dialogs::ScaleNumbers::new(self.sender(), block)),
            EditText | EditList => {
                let cell = listing.row(block.line).map(|row| (row, block.column));
                match cell.filter(|cell| self.editing.may_edit(cx, *cell)) {
                    Some(cell) if command == EditList => self.editing.pick(cx, listing, cell, None),
                    Some(cell) => self.editing.type_into(cx, listing, cell, None),
                    None => {}
                }
                self.follows_cursor = true;
            }
            GoToTarget => referred_to(listing, &block)
                .into_iter()
                .for_each(|place| cx.request(Request::Reveal(place))),
            _ => {}
        }
    }

    pub(super) fn sender(&self) -> ChangeSender {
        ChangeSender { queue: self.editing.queue.sender(), seen: self.editing.seen.clone() }
    }

    /// The cursor's column. With no rows there is no cursor, and it is the heading last clicked.
    fn column(&self, listing: &Listing) -> Option<usize> {
        let last = listing.width().checked_sub(1)?;
        Some(
            self.block(listing)
                .map(|block| block.column)
                .or(self.heading)
                .unwrap_or(last)
                .min(last),
        )
    }

    /// The file of the cursor's row, or else the table's first.
    fn file<'a>(&self, listing: &'a Listing) -> Option<&'a str> {
        let own = self.block(listing).and_then(|block| Some(listing.row(block.line)?.source()?.0));
        Some(&own.or(listing.table.layouts.first())?.file)
    }
}

fn has_key(listing: &Listing) -> bool {
    listing.snapshot.tables.get(listing.table.name()).is_some_and(|it| it.schema.key.is_some())
}

/// The first row that the cursor's cell refers to.
fn referred_to(listing: &Listing, block: &Block) -> Option<Place> {
    let kind = &listing.table.schema.columns[block.column].kind;
    let mut keys = listing.row(block.line)?.value(block.column).leaves();
    Some(keys.find_map(|key| target(&listing.snapshot.tables, kind, key))?.own_place())
}
