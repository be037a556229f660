//! The controls that say which runs to play: who, from where, for how long, and how many.

use bistro_base::tr;
use bistro_engine::Millis;
use bistro_pipeline::balance::{ENDLESS_MATCH, Playable, Question};
use bistro_pipeline::config::{NotASpan, Span, spoken};
use egui::{Popup, TextEdit, Ui};

use crate::look::{self, Icon};
use crate::preview::{choice, starts};

const LENGTHS_IN_MINUTES: [u64; 9] = [10, 30, 60, 120, 240, 480, 1440, 10_080, 43_200];
const LENGTH: Millis = Millis(2 * 3_600_000);
const RUN_COUNTS: [u32; 5] = [5, 20, 50, 200, 1000];

pub(super) struct QuestionBar {
    /// Always from seed 1, so that two builds are compared on the same seeds.
    pub question: Question,
    typed_length: String,
    /// Why the typed length was not taken.
    pub mistake: Option<String>,
    sides: Vec<String>,
    /// Whether the scenario is that of a match which never ends.
    is_endless: bool,
}

impl Default for QuestionBar {
    fn default() -> Self {
        let (question, typed_length) = (Question::new(LENGTH, 20), Span(LENGTH).to_string());
        Self { question, typed_length, mistake: None, sides: Vec::new(), is_endless: false }
    }
}

impl QuestionBar {
    /// Lets go of any player or scenario that this build lacks.
    pub fn follow(&mut self, game: &dyn Playable) {
        let Question { scenario, players, .. } = &mut self.question;
        scenario.take_if(|name| !game.scenarios().contains(&name.as_str()));
        self.sides = game.sides(scenario.as_deref());
        let known = players.iter().take_while(|name| game.players().contains(&name.as_str()));
        players.truncate(known.count().min(self.sides.len().max(1)));
        let is_endless = game.is_match() && !game.ends(scenario.as_deref());
        if std::mem::replace(&mut self.is_endless, is_endless) != is_endless {
            self.set_length(if is_endless { ENDLESS_MATCH } else { LENGTH });
        }
    }

    pub fn show(&mut self, ui: &mut Ui, game: &dyn Playable) {
        players(ui, game, &self.sides, &mut self.question.players);
        let scenario = &mut self.question.scenario;
        if choice(ui, Icon::Bookmark, tr!("balance-scenario"), scenario, starts(game)) {
            self.follow(game);
        }
        if !game.ends(self.question.scenario.as_deref()) {
            self.length(ui);
        }
        let counts = RUN_COUNTS.map(|count| (count, tr!("balance-run-count", count = count)));
        choice(ui, Icon::Dices, tr!("balance-how-many"), &mut self.question.runs, counts);
    }

    fn length(&mut self, ui: &mut Ui) {
        let presets = look::icon_button(ui, Icon::Clock, &tr!("balance-length"));
        Popup::menu(&presets).show(|ui| {
            ui.weak(tr!("balance-length"));
            for length in LENGTHS_IN_MINUTES.map(|minutes| Millis(minutes * 60_000)) {
                let is_chosen = self.question.length == length;
                if ui.selectable_label(is_chosen, spoken(length.seconds())).clicked() {
                    self.set_length(length);
                }
            }
        });
        let field = TextEdit::singleline(&mut self.typed_length).desired_width(52.0);
        let field = ui.add(field.align(egui::Align2::LEFT_CENTER));
        let field = field.accessible_name(tr!("balance-length.typed"));
        if field.on_hover_text(tr!("balance-length.tip")).lost_focus() {
            match self.typed_length.parse() {
                Ok(Span(length)) if length >= Millis(1000) => self.set_length(length),
                Ok(_) => self.mistake = Some(tr!("balance-length.too-short")),
                Err(NotASpan) => self.mistake = Some(NotASpan.to_string()),
            }
        }
    }

    fn set_length(&mut self, length: Millis) {
        self.question.length = length;
        (self.typed_length, self.mistake) = (Span(length).to_string(), None);
    }
}

/// One menu, or for a match one for each side. A side that is not named is left to the game.
pub(super) fn players(ui: &mut Ui, game: &dyn Playable, sides: &[String], names: &mut Vec<String>) {
    // Of many sides, each gets its menu once the one before it is named.
    for side in 0..sides.len().clamp(1, names.len().max(1) + 1) {
        let usual = (side == 0).then(|| game.default_player().to_owned());
        let mut chosen = names.get(side).cloned().or(usual);
        let named = game.players().into_iter().map(|name| (Some(name.to_owned()), name.to_owned()));
        let unnamed = (side > 0).then(|| (None, tr!("balance-player.unnamed")));
        let (icon, title) = match sides.get(side).filter(|_| sides.len() > 1) {
            Some(name) => (Icon::Swords, tr!("balance-player.side", side = name)),
            None => (Icon::Bot, tr!("balance-player")),
        };
        let icon = if side == 0 { Icon::Bot } else { icon };
        if choice(ui, icon, title, &mut chosen, unnamed.into_iter().chain(named)) {
            names.resize(names.len().max(side + 1), game.default_player().to_owned());
            match chosen {
                Some(name) => names[side] = name,
                None => names.truncate(side),
            }
        }
    }
}
