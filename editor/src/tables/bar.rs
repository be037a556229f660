//! What is above the grid: the choice of table, the tools, and banners that say what is wrong.

use bistro_base::problems::{Problem, Severity};
use bistro_base::tr;
use bistro_pipeline::tables::Shape;
use bistro_pipeline::write_back;
use egui::{Button, ComboBox, Response, RichText, Ui};

use super::listing::Listing;
use super::{TablesCommand, TablesPanel};
use crate::look::{self, Icon};
use crate::panel::{Panel, PanelContext, Request};

/// What the tools need of the bar's width.
const TOOLS_WIDTH: f32 = 430.0;

impl TablesPanel {
    pub(super) fn tool_bar(&mut self, ui: &mut Ui, listing: &Listing, cx: &mut PanelContext) {
        use TablesCommand::*;
        look::tool_bar(ui, |ui| {
            self.chooser(ui, listing);
            look::divider(ui);
            for command in [AddRow, Duplicate, DeleteRows] {
                self.button(ui, command, cx);
            }
            look::divider(ui);
            let field =
                look::search_field(ui, &mut self.query.filter, &tr!("tables-filter"), 140.0);
            if std::mem::take(&mut self.filter_is_wanted) {
                field.request_focus();
            }
            for command in [OnlyProblems, ShowForm, OpenOutside] {
                self.button(ui, command, cx);
            }
            if listing.table.schema.shape == Shape::Rows {
                let count = match listing.len() == listing.total {
                    true => tr!("tables-count", count = listing.total),
                    false => {
                        tr!("tables-count-filtered", shown = listing.len(), count = listing.total)
                    }
                };
                ui.add(egui::Label::new(RichText::new(count).small().weak()).extend());
            }
        });
    }

    /// A tab for each table, or a list if there is no room for tabs.
    fn chooser(&mut self, ui: &mut Ui, listing: &Listing) {
        let tables = || listing.snapshot.tables.iter();
        let needed: f32 = tables().map(|table| table.name().len() as f32 * 7.0 + 20.0).sum();
        let current = self.query.table.clone();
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
            let list =
                ComboBox::from_id_salt("table").selected_text(look::strong(&current)).width(120.0);
            list.show_ui(ui, tabs).response.accessible_name(tr!("tables-choose"));
        }
        if let Some(name) = chosen {
            self.open(name);
        }
    }

    pub(super) fn banners(&mut self, ui: &mut Ui, listing: &Listing, cx: &mut PanelContext) {
        ui.spacing_mut().item_spacing.y = 0.0;
        if let Some(refusal) = &self.editing.refusal {
            let dismiss =
                |ui: &mut Ui| look::icon_button(ui, Icon::X, &tr!("tables-dismiss")).clicked();
            if banner(ui, Severity::Warning, refusal, cx, dismiss) {
                self.editing.refusal = None;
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
