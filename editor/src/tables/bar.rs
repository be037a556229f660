//! What is above the grid: the choice of table, the tools, and banners that say what is wrong.

use bistro_base::problems::{Problem, Severity};
use bistro_base::tr;
use bistro_pipeline::write_back::{self, ColumnEdit};
use egui::{Button, ComboBox, Response, RichText, Ui};

use super::change::Change;
use super::listing::Listing;
use super::{TablesCommand, TablesPanel};
use crate::look::{self, Icon};
use crate::panel::{Panel, PanelContext, Request};

/// What the tools need of the bar's width.
const TOOLS_WIDTH: f32 = 620.0;

impl TablesPanel {
    pub(super) fn tool_bar(&mut self, ui: &mut Ui, listing: &Listing, cx: &mut PanelContext) {
        use TablesCommand::*;
        look::tool_bar(ui, |ui| {
            self.chooser(ui, listing);
            let [add, duplicate, delete] = super::TablesCommand::for_records_of(&listing.table);
            for group in [
                &[NewTable][..],
                &[add, duplicate, delete, AddColumn],
                &[FillDown, FillSeries, Scale],
            ] {
                group.iter().for_each(|command| _ = self.button(ui, *command, cx));
                look::divider(ui);
            }
            let field =
                look::search_field(ui, &mut self.query.filter, &tr!("tables-filter"), 120.0);
            if std::mem::take(&mut self.filter_is_wanted) {
                field.request_focus();
            }
            for command in [Replace, OnlyProblems, ShowPlot, ShowForm, OpenOutside] {
                self.button(ui, command, cx);
            }
            self.offer_translations(ui, listing);
        });
    }

    /// A tab for each table, or a list if there is no room for tabs.
    fn chooser(&mut self, ui: &mut Ui, listing: &Listing) {
        let tables = || listing.snapshot.tables.iter();
        let needed: f32 = tables().map(|table| table.name().len() as f32 * 7.0 + 20.0).sum();
        let current = self.query.table.clone();
        // Beside a `#` sheet, the list shows the table of its workbook.
        let file = listing.table.layouts.first().map(|layout| &layout.file);
        let owner = tables().find(|it| {
            listing.table.is_note_sheet() && it.layouts.iter().any(|it| Some(&it.file) == file)
        });
        let owner = owner.map(|table| table.name());
        let mut chosen = None;
        let mut tabs = |ui: &mut Ui| {
            for (table, worst) in tables().zip(&listing.worst) {
                let is_empty = table.layouts.is_empty();
                if tab(ui, table.name(), table.name() == current, is_empty, *worst).clicked() {
                    chosen = Some(table.name());
                }
            }
        };
        if needed + TOOLS_WIDTH < ui.available_width() {
            tabs(ui);
        } else {
            let list = ComboBox::from_id_salt("table")
                .selected_text(look::strong(owner.unwrap_or(&current)))
                .width(120.0);
            list.show_ui(ui, tabs).response.accessible_name(tr!("tables-choose"));
        }
        for (name, label) in &listing.note_sheets {
            if tab(ui, label, *name == current, false, None)
                .on_hover_text(tr!("tables-note-sheet"))
                .clicked()
            {
                chosen = if *name == current { owner } else { Some(name) };
            }
        }
        if let Some(name) = chosen {
            self.open(name);
        }
    }

    fn offer_translations(&mut self, ui: &mut Ui, listing: &Listing) {
        for edit in &listing.missing_translations {
            let ColumnEdit::Add { name, .. } = edit else { continue };
            let button = look::quiet_button(
                ui,
                Icon::Languages,
                &tr!("tables-add-translation", column = name),
            );
            if button.on_hover_text(tr!("tables-add-translation.tip")).clicked() {
                self.editing.commit();
                self.editing.ask(Change::Column(edit.clone()));
            }
        }
    }

    pub(super) fn banners(&mut self, ui: &mut Ui, listing: &Listing, cx: &mut PanelContext) {
        ui.spacing_mut().item_spacing.y = 0.0;
        if let Some(refusal) = &self.editing.refusal {
            let dismiss =
                |ui: &mut Ui| look::icon_button(ui, Icon::X, &tr!("tables-dismiss")).clicked();
            if banner(ui, Severity::Warning, refusal, cx, dismiss) {
                self.editing.forget_refusal();
            }
            return;
        }
        let mut layouts = listing.table.layouts.iter();
        let read_only = layouts.find_map(|layout| {
            bistro_workbook::check_writable(&layout.file, cx.sources.workbook(&layout.file)?).err()
        });
        let unreadable = write_back::unreadable_file(cx.sources, &listing.table);
        if let Some(error) = unreadable.or(listing.other_error()) {
            banner(ui, Severity::Error, error, cx, |_| false);
        } else if let Some(reason) = read_only {
            banner(ui, Severity::Note, &reason, cx, |_| false);
        }
    }
}

fn tab(
    ui: &mut Ui,
    name: &str,
    is_open: bool,
    is_empty: bool,
    worst: Option<Severity>,
) -> Response {
    let palette = look::palette(ui);
    let ink = if is_open {
        palette.accent
    } else if is_empty {
        palette.weak
    } else {
        palette.text
    };
    let mut button = Button::selectable(is_open, RichText::new(name).color(ink));
    if let Some(severity) = worst {
        button = button.right_text(look::severity_icon(ui, severity).size(11.0));
    }
    ui.add(button).accessible_name(tr!("tables-tab", table = name))
}

/// Says what is wrong, and offers to open the file where it can be mended.
fn banner(
    ui: &mut Ui,
    severity: Severity,
    problem: &Problem,
    cx: &mut PanelContext,
    after: impl FnOnce(&mut Ui) -> bool,
) -> bool {
    look::banner(ui, severity, &problem.to_string(), |ui| {
        problem.help().map(|help| ui.weak(format!("— {help}")));
        let file = problem.place().file.as_ref().filter(|file| cx.saved.contains(file));
        if let Some(file) = file
            && look::button(ui, Icon::ExternalLink, &tr!("tables-open-in-excel")).clicked()
        {
            cx.request(Request::OpenOutside(cx.root.join(file)));
        }
        after(ui)
    })
}
