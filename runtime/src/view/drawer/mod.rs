//! The five panels. One at a time slides up from the bar, and lists only the rows that show.

mod entries;
mod row;

use egui::emath::easing;
use egui::scroll_area::{ScrollBarVisibility, ScrollSource};
use egui::{Align2, Pos2, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, pos2, vec2};

use super::canvas::{Canvas, Lettering};
use super::hud::BAR_TOP;
use super::icons::{self, Icon};
use super::palette::{
    AMBER, BISCUIT, CORAL, CREAM, INK, LEAF, NIGHT, PAPER, SKY, SOFT_INK, TEAL, Tone,
};
use super::scene::{Scene, Wish};
use super::{Label, SCREEN, controls};
use crate::content::{Category, Item};
use crate::game::Quest;
use entries::Subject;

const SHEET: Rect = Rect::from_min_max(pos2(16.0, 300.0), pos2(704.0, 1240.0));
const LIST: Rect = Rect::from_min_max(pos2(34.0, 362.0), pos2(686.0, BAR_TOP));
const ROW_HEIGHT: f32 = 140.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tab {
    Shop(Category),
    Achievements,
    DailyTasks,
}

impl Tab {
    pub const ALL: [Self; 5] = [
        Self::Shop(Category::Food),
        Self::Shop(Category::Furniture),
        Self::Shop(Category::Skin),
        Self::Achievements,
        Self::DailyTasks,
    ];

    pub fn of(quest: Quest) -> Self {
        match quest {
            Quest::Achievement(_) => Self::Achievements,
            Quest::Task(_) => Self::DailyTasks,
        }
    }

    pub fn title(self) -> Label<'static> {
        match self {
            Self::Shop(category) => Label::Shop(category),
            Self::Achievements => Label::Achievements,
            Self::DailyTasks => Label::DailyTasks,
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Shop(Category::Food) => Icon::Bowl,
            Self::Shop(Category::Furniture) => Icon::Chair,
            Self::Shop(Category::Skin) => Icon::Guest,
            Self::Achievements => Icon::Trophy,
            Self::DailyTasks => Icon::Calendar,
        }
    }

    fn tone(self) -> Tone {
        match self {
            Self::Shop(Category::Food) => CORAL,
            Self::Shop(Category::Furniture) => TEAL,
            Self::Shop(Category::Skin) => SKY,
            Self::Achievements => AMBER,
            Self::DailyTasks => LEAF,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Drawer {
    open: Option<Tab>,
    /// What was open last, which still shows while it slides away.
    shown: Option<Tab>,
    /// What the player tapped in the room to get here.
    sought: Option<Item>,
    needs_scrolling: bool,
}

impl Drawer {
    pub fn tab(&self) -> Option<Tab> {
        self.open
    }

    pub fn open(&mut self, tab: Tab, sought: Option<Item>) {
        *self = Self { open: Some(tab), shown: Some(tab), sought, needs_scrolling: true };
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    /// A player who came for one thing is sent back to the room to see it.
    pub fn bought(&mut self, item: Item) {
        if self.sought == Some(item) {
            self.close();
        }
    }

    /// `list_ui` is a child of the scene's own, for the scroll area to grow in.
    pub fn show(&mut self, scene: &Scene, list_ui: &mut Ui) {
        let risen =
            scene.ui.animate_bool_with_time(scene.id.with("drawer"), self.open.is_some(), 0.22);
        let Some(tab) = self.shown.filter(|_| risen > 0.0) else { return };
        let screen = Rect::from_min_size(Pos2::ZERO, SCREEN);
        scene.canvas.fill(screen, 0.0, NIGHT.gamma_multiply(0.45 * risen));
        if self.open.is_some() && scene.sense(screen, "veil", Sense::CLICK | Sense::DRAG).clicked()
        {
            scene.wish(Wish::Close, Pos2::ZERO);
        }

        let sunk = (1.0 - easing::cubic_out(risen)) * (SCREEN.y - SHEET.top());
        let scene = &scene.on(scene.canvas.shifted(vec2(0.0, sunk)));
        scene.sense(SHEET, "sheet", Sense::CLICK | Sense::DRAG);
        scene.canvas.shadow(SHEET, 40.0);
        scene.canvas.card(SHEET, 40.0, CREAM, (4.0, INK));
        let subjects = entries::subjects(scene.game, tab);
        self.list(scene, list_ui, tab, &subjects);
        heading(scene, tab, &subjects);
    }

    fn list(&mut self, scene: &Scene, ui: &mut Ui, tab: Tab, subjects: &[Subject]) {
        if subjects.is_empty() {
            tab.icon().paint(&scene.canvas.faded(0.5), LIST.center() - vec2(0.0, 110.0), 130.0);
            let lettering = Lettering::bold(28.0, SOFT_INK).within(LIST.width());
            scene.canvas.text(
                LIST.center(),
                Align2::CENTER_CENTER,
                &scene.say(Label::Empty),
                lettering,
            );
            return;
        }
        let to_ui = scene.canvas.to_ui();
        let mut area = ScrollArea::vertical()
            .id_salt(tab)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .scroll_source(ScrollSource::ALL)
            .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
        let height = subjects.len() as f32 * ROW_HEIGHT + 8.0;
        let hidden = (height - LIST.height()).max(0.0);
        if std::mem::take(&mut self.needs_scrolling) {
            let first = entries::first_of_interest(scene.game, subjects, self.sought);
            let offset = ((first as f32 - 1.0) * ROW_HEIGHT).clamp(0.0, hidden);
            area = area.vertical_scroll_offset(offset * to_ui.scaling);
        }
        let mut ui = ui.new_child(UiBuilder::new().id_salt("list").max_rect(to_ui * LIST));
        ui.spacing_mut().scroll.fade.strength = 0.0;
        area.show_viewport(&mut ui, |ui, viewport| {
            ui.set_height(height * to_ui.scaling);
            let scrolled = viewport.top() / to_ui.scaling;
            let rows = Scene { ui, canvas: scene.canvas.clipped(LIST), ..scene.clone() };
            let first = (scrolled / ROW_HEIGHT) as usize;
            let count = (LIST.height() / ROW_HEIGHT) as usize + 2;
            for (index, subject) in subjects.iter().enumerate().skip(first).take(count) {
                let corner = LIST.min + vec2(0.0, index as f32 * ROW_HEIGHT - scrolled);
                let Some(entry) = entries::entry(&rows, *subject) else { continue };
                let lit = self.sought.is_some_and(|item| *subject == Subject::Item(item));
                row::show(&rows.on(rows.canvas.at(corner, 1.0)), &entry, tab.tone(), lit);
            }
            scroll_thumb(&scene.canvas, scrolled, hidden);
        });
    }
}

fn scroll_thumb(canvas: &Canvas, scrolled: f32, hidden: f32) {
    if hidden > 0.0 {
        let track = LIST.height() - 16.0;
        let length = (track * LIST.height() / (LIST.height() + hidden)).max(50.0);
        let top = LIST.top() + (track - length) * (scrolled / hidden).clamp(0.0, 1.0);
        canvas.fill(
            Rect::from_min_size(pos2(LIST.right() + 4.0, top), vec2(6.0, length)),
            3.0,
            BISCUIT,
        );
    }
}

fn heading(scene: &Scene, tab: Tab, subjects: &[Subject]) {
    let (canvas, tone) = (&scene.canvas, tab.tone());
    let ribbon = Rect::from_center_size(SHEET.center_top(), vec2(400.0, 80.0));
    canvas.shadow(ribbon, 40.0);
    canvas.card(ribbon, 40.0, tone.face, (4.0, INK));
    let medal = ribbon.left_center() + vec2(36.0, 0.0);
    canvas.disc(medal, 46.0, PAPER, (4.0, INK));
    tab.icon().paint(canvas, medal, 62.0);
    let lettering = Lettering::outlined(38.0, PAPER, tone.edge).within(280.0);
    let title = scene.say(tab.title());
    canvas.text(ribbon.center() + vec2(34.0, -1.0), Align2::CENTER_CENTER, &title, lettering);

    let done = subjects.iter().filter(|subject| subject.is_done(scene.game)).count();
    let tally = format!("{done}/{}", subjects.len());
    let lettering = Lettering::bold(22.0, SOFT_INK).within(90.0);
    canvas.text(SHEET.left_top() + vec2(32.0, 36.0), Align2::LEFT_CENTER, &tally, lettering);

    let rect = Rect::from_center_size(SHEET.right_top() + vec2(-44.0, 6.0), Vec2::splat(66.0));
    let response = scene.tap(rect, "close", Label::Close, Wish::Close);
    icons::cross(&controls::button(canvas, &response, CORAL, rect), Pos2::ZERO, PAPER);
}
