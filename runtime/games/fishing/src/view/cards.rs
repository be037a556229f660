//! The cards that ask what comes next: in a pause, after the player's death, and at the end.

use bistro_engine::draw::{Align, Color, Rect, TextStyle, vec2};
use bistro_engine::view::dialog::{Choice, column_height};
use bistro_engine::view::grouped;

use super::palette::{self, THEME};
use super::panels::standing;
use super::scene::Scene;
use super::words::{Words, swimmer_name};

const LISTED: usize = 5;
const LINE: f32 = 33.0;

/// What the player may choose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Resume,
    Revive,
    WatchOn,
    Again,
    Menu,
}

impl Answer {
    fn label(self, words: Words) -> &'static str {
        match self {
            Self::Resume => words.resume(),
            Self::Revive => words.revive(),
            Self::WatchOn => words.watch_on(),
            Self::Again => words.again(),
            Self::Menu => words.menu(),
        }
    }
}

pub fn pause(scene: &Scene, choice: &mut Choice) -> Option<Answer> {
    let (words, answers) =
        (Words(scene.frame.language), [Answer::Resume, Answer::Again, Answer::Menu]);
    let labels = answers.map(|answer| answer.label(words));
    THEME.ask(scene.frame, choice, "paused", words.paused(), &labels).map(|index| answers[index])
}

/// How the player died, if it is dead.
pub fn death_words(scene: &Scene) -> Option<String> {
    let death = scene.round.swimmers()[0].death?;
    let by = death.by.map_or("", |by| swimmer_name(scene.frame, scene.round, by.into()));
    Some(Words(scene.frame.language).death(death.cause, by))
}

pub fn death(scene: &Scene, choice: &mut Choice) -> Option<Answer> {
    let answers = match scene.round.can_revive() {
        true => [Answer::Revive, Answer::Again, Answer::Menu],
        false => [Answer::Again, Answer::WatchOn, Answer::Menu],
    };
    let card = THEME.card(scene.frame, 136.0 + column_height(scene.frame, answers.len()));
    heading(scene, card, &death_words(scene)?, palette::RED);
    ask(scene, choice, card, &answers)
}

pub fn result(scene: &Scene, choice: &mut Choice, winner: Option<u8>) -> Option<Answer> {
    let (words, answers) = (Words(scene.frame.language), [Answer::Again, Answer::Menu]);
    let (title, color) = match winner {
        Some(0) => (words.won().into(), palette::GOLD),
        Some(other) => {
            (words.wins(swimmer_name(scene.frame, scene.round, other.into())), palette::TEXT)
        }
        None => (words.draw().to_owned(), palette::TEXT),
    };
    let best = Vec::from_iter(scene.round.ranking().into_iter().take(LISTED));
    let height = 146.0 + LINE * best.len() as f32 + column_height(scene.frame, answers.len());
    let card = THEME.card(scene.frame, height);
    heading(scene, card, &title, color);
    for (place, index) in best.into_iter().enumerate() {
        let corner = card.min + vec2(40.0, 128.0 + LINE * place as f32);
        standing(scene, Rect::from_min_size(corner, vec2(card.width() - 80.0, LINE)), place, index);
    }
    ask(scene, choice, card, &answers)
}

/// A title, over the player's score and rank.
fn heading(scene: &Scene, card: Rect, title: &str, color: Color) {
    let (frame, round, words) = (scene.frame, scene.round, Words(scene.frame.language));
    let mut line = format!("{} {}", words.score(), grouped(round.swimmers()[0].score as u64));
    if !round.can_revive() {
        line = format!("{line} · {}", words.rank(round.rank(), round.swimmers().len()));
    }
    let (top, width) = (card.at(Align::TOP), card.width() - 40.0);
    frame.canvas.text(
        top + vec2(0.0, 48.0),
        Align::CENTER,
        width,
        title,
        TextStyle::bold(40.0, color),
    );
    let style = TextStyle::plain(scene.small_text() * 1.2, palette::DIM);
    frame.canvas.text(top + vec2(0.0, 97.0), Align::CENTER, width, &line, style);
    frame.describe("result", card.with_bottom(top.y + 120.0), format!("{title} {line}"));
}

fn ask(scene: &Scene, choice: &mut Choice, card: Rect, answers: &[Answer]) -> Option<Answer> {
    let labels = Vec::from_iter(answers.iter().map(|it| it.label(Words(scene.frame.language))));
    THEME.column(scene.frame, choice, "next", card, &labels).map(|index| answers[index])
}
