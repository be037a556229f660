//! When the runs get to each row of a list, as a bar from p10 to p90 beside what it was before.

use bistro_base::tr;
use bistro_pipeline::balance::{Spread, Summary, Unit, Unlock};
use bistro_pipeline::config::spoken;
use egui::{Align, Align2, Color32, FontId, Layout, Rangef, Rect, RichText, Sense, Ui, pos2};
use egui_extras::{Column, TableBuilder};

use super::plot::time_step;
use crate::look::{self, Icon};
use crate::panel::{PanelContext, Request};

pub(super) const ROW_HEIGHT: f32 = 22.0;
/// The column of the bars.
const WHEN: usize = 1;
/// The least distance between two of its ticks.
const TICK_GAP: f32 = 60.0;

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PanelContext,
    summary: &Summary,
    before: Option<&Summary>,
    list: usize,
) {
    let [unlocks, unlocks_before] = [Some(summary), before]
        .map(|it| it.and_then(|it| it.sections.lists.get(list)).map_or(&[][..], |it| &it.rows));
    if unlocks.is_empty() {
        return look::empty_state(ui, Icon::CircleCheck, &tr!("balance-none-left"), "");
    }
    let pays_back = unlocks.iter().any(|unlock| unlock.payback_seconds.is_some());
    let mut columns = vec![
        (tr!("balance-column-name"), Column::exact((ui.available_width() * 0.24).min(190.0))),
        (
            tr!("balance-column-when", length = spoken(summary.seconds)),
            Column::remainder().at_least(40.0),
        ),
        (tr!("balance-column-median"), Column::exact(66.0)),
    ];
    columns.extend(before.map(|_| (tr!("balance-column-change"), Column::exact(100.0))));
    columns.push((tr!("balance-column-never"), Column::exact(46.0)));
    columns.extend(pays_back.then(|| (tr!("balance-column-payback"), Column::exact(116.0))));

    let label_ticks = |ui: &mut Ui, column| {
        if column == WHEN {
            tick_labels(ui, summary.seconds);
        }
    };
    table(ui, &columns, label_ticks).body(|body| {
        body.rows(ROW_HEIGHT, unlocks.len(), |mut row| {
            let unlock = &unlocks[row.index()];
            let same = |was: &&Unlock| (was.table, was.id) == (unlock.table, unlock.id);
            let was = unlocks_before.iter().find(same).map(|was| was.seconds);
            row.col(|ui| name(ui, cx, unlock));
            row.col(|ui| bars(ui, unlock.seconds, was, summary.seconds));
            row.col(|ui| drop(ui.label(reached(unlock.seconds.p50))));
            if before.is_some() {
                let words = was
                    .map_or_else(|| tr!("balance-new"), |was| shift(was.p50, unlock.seconds.p50));
                row.col(|ui| drop(ui.label(RichText::new(words).color(look::palette(ui).accent))));
            }
            let never = Some(unlock.never).filter(|share| *share > 0.0);
            row.col(|ui| {
                drop(ui.weak(never.map_or_else(String::new, |share| Unit::Share.show(Some(share)))))
            });
            if pays_back {
                row.col(|ui| payback(ui, unlock));
            }
        });
    });
}

/// A striped table with these headings. `beside` may add to the heading of each column.
pub(super) fn table<'a>(
    ui: &'a mut Ui,
    columns: &[(String, Column)],
    beside: impl Fn(&mut Ui, usize),
) -> egui_extras::Table<'a> {
    let titles: Vec<_> = columns.iter().map(|(title, _)| title).collect();
    let table = TableBuilder::new(ui).id_salt(&titles).striped(true).min_scrolled_height(0.0);
    let table = columns.iter().fold(table, |table, (_, column)| table.column(column.clip(true)));
    table.cell_layout(Layout::left_to_right(Align::Center)).header(ROW_HEIGHT, |mut header| {
        for (column, title) in titles.into_iter().enumerate() {
            header.col(|ui| {
                ui.label(look::strong(title).size(11.5).color(look::palette(ui).weak));
                beside(ui, column);
            });
        }
    })
}

/// A link to the row in its table.
fn name(ui: &mut Ui, cx: &mut PanelContext, unlock: &Unlock) {
    let link = ui.link(RichText::new(&unlock.label).color(look::palette(ui).text));
    if link.on_hover_text(format!("{} {}", unlock.table, unlock.id)).clicked()
        && let Some(table) = cx.last_good.and_then(|build| build.tables.get(unlock.table))
        && let Some(row) = table.find(&unlock.id.into())
    {
        let price = table.schema.position("price").map(|column| row.place(column));
        cx.request(Request::Reveal(price.unwrap_or_else(|| row.own_place())));
    }
}

fn payback(ui: &mut Ui, unlock: &Unlock) {
    let Some((seconds, gain)) = unlock.payback_seconds.zip(unlock.hourly_gain) else { return };
    let words = match seconds.p50 {
        _ if unlock.lowers_income == Some(true) => {
            RichText::new(tr!("balance-lowers-income")).color(look::palette(ui).error)
        }
        Some(median) => RichText::new(spoken(median)),
        None => RichText::new(unlock.why_no_payback()).weak(),
    };
    ui.label(words).on_hover_text(tr!("balance-hourly-gain", gain = format!("{gain:+.0}")));
}

fn reached(seconds: Option<f64>) -> String {
    seconds.map_or_else(|| "–".to_owned(), spoken)
}

/// How the median has moved since before.
fn shift(was: Option<f64>, now: Option<f64>) -> String {
    match (was, now) {
        (Some(was), Some(now)) if now - was >= 0.5 => tr!("balance-later", by = spoken(now - was)),
        (Some(was), Some(now)) if was - now >= 0.5 => tr!("balance-sooner", by = spoken(was - now)),
        (Some(was), None) => tr!("balance-was", time = spoken(was)),
        (None, Some(_)) => tr!("balance-was", time = Unit::Seconds.show(None)),
        _ => String::new(),
    }
}

/// A run's time, laid along a cell of the column of bars.
struct Track {
    across: Rangef,
    seconds: f64,
}

impl Track {
    fn new(cell: Rect, seconds: f64) -> Self {
        Self { across: cell.x_range().shrink(5.0), seconds }
    }

    fn x(&self, seconds: f64) -> f32 {
        self.across.min + self.across.span() * (seconds / self.seconds) as f32
    }

    /// Round times after the start.
    fn ticks(&self) -> impl Iterator<Item = f64> {
        let step = time_step(self.seconds * f64::from(TICK_GAP / self.across.span().max(1.0)));
        (1..=(self.seconds / step) as u32).map(move |count| f64::from(count) * step)
    }
}

/// Each ends at its tick. Those that would cover the heading are left out.
fn tick_labels(ui: &mut Ui, seconds: f64) {
    let (cell, free_from) = (ui.max_rect(), ui.cursor().left());
    let (track, colour) = (Track::new(cell, seconds), look::palette(ui).weak);
    for tick in track.ticks() {
        let words = ui.painter().layout_no_wrap(spoken(tick), FontId::proportional(11.0), colour);
        let end = pos2(track.x(tick), cell.center().y);
        let rect = Align2::RIGHT_CENTER.anchor_size(end, words.size());
        if rect.left() >= free_from {
            ui.painter().galley(rect.min, words, colour);
        }
    }
}

fn bars(ui: &mut Ui, now: Spread, before: Option<Spread>, length: f64) {
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    let (palette, track) = (look::palette(ui), Track::new(rect, length));
    let x = |seconds: Option<f64>| track.x(seconds.unwrap_or(length));
    let bar = |spread: Spread, y: f32, colour: Color32| {
        if spread.p10.is_some() {
            let bar = Rect::from_x_y_ranges(x(spread.p10)..=x(spread.p90), y - 2.5..=y + 2.5);
            ui.painter().rect_filled(bar, 3, colour.gamma_multiply(0.45));
        }
        if spread.p50.is_some() {
            ui.painter().circle_filled(pos2(x(spread.p50), y), 3.5, colour);
        }
    };
    ui.painter().hline(track.across, rect.center().y, (1.0, palette.line));
    for tick in track.ticks() {
        ui.painter().vline(track.x(tick), rect.y_range(), (1.0, palette.line));
    }
    match before.filter(|before| *before != now) {
        Some(before) => {
            bar(before, rect.center().y + 4.5, palette.weak);
            bar(now, rect.center().y - 3.5, palette.accent);
        }
        None => bar(now, rect.center().y, palette.accent),
    }
    response.on_hover_ui(|ui| {
        let [first, _, last] = now.values().map(|seconds| Unit::Seconds.show(seconds));
        ui.label(tr!("balance-spread", first = first, last = last));
    });
}
