//! The menu over a round that is waiting: which mode, what there is to eat, and who plays.

use bistro_engine::draw::{Align, Rect, TextStyle, vec2};
use bistro_engine::view::Key;
use bistro_engine::view::dialog::{Choice, button_height, column_height};

use super::figure::{Figure, Pose};
use super::palette::{self, THEME};
use super::scene::Scene;
use super::words::{Words, mode_name};
use crate::content::{Effect, Spawn};
use crate::round::{Command, Look};

/// The most tabs that show at once. One at an end says so if there are more modes beyond it.
const TABS: usize = 5;
const MAX_ICONS: usize = 7;

/// Whether a group of the legend has a row.
type Holds = fn(&Spawn) -> bool;

pub fn show(scene: &Scene, choice: &mut Choice) -> Option<Command> {
    let (frame, words, size) = (scene.frame, Words(scene.frame.language), scene.small_text());
    let (tab_height, lines) = (button_height(frame), size * 4.0);
    let height = 96.0 + tab_height + lines + 104.0 + column_height(frame, 2);
    let card =
        THEME.sized_card(frame, vec2(if frame.input.has_stick { 860.0 } else { 700.0 }, height));
    let inner = card.expand(vec2(-28.0, 0.0));

    let title = card.at(Align::TOP) + vec2(0.0, 48.0);
    let style = TextStyle::outlined(54.0, palette::GOLD, palette::INK);
    frame.canvas.text(title, Align::CENTER, 360.0, words.title(), style);
    let hero = Pose::level(title + vec2(-220.0, (scene.time * 2.0).sin() * 3.0), 28.0);
    Figure::of_swimmer(scene.round, 0, scene.time * 6.0).draw(frame, hero);

    let row = inner.with_top(card.min.y + 96.0).with_bottom(card.min.y + 96.0 + tab_height);
    let other_mode = tabs(scene, row);
    let rules = words.rules_of(scene.round.mode());
    for (line, text) in rules.into_iter().enumerate() {
        let at = row.at(Align::BOTTOM) + vec2(0.0, size * (1.2 + 1.4 * line as f32));
        frame.canvas.text(
            at,
            Align::CENTER,
            inner.width(),
            text,
            TextStyle::plain(size * 1.1, palette::TEXT),
        );
    }
    let below = row.max.y + lines;
    frame.describe("rules", inner.with_top(row.max.y).with_bottom(below), rules.join(" "));
    legend(scene, inner.with_top(below).with_bottom(below + 92.0));

    let personality = scene.round.content.average();
    let commands = [Command::Steer { x: 0, y: 0 }, Command::Computer { swimmer: 0, personality }];
    let chosen = THEME.column(frame, choice, "who", card, &[words.play(), words.watch()]);
    chosen.map(|index| commands[index]).or(other_mode)
}

/// Choosing a mode sets it up at once, so that it shows behind the menu.
fn tabs(scene: &Scene, row: Rect) -> Option<Command> {
    let (frame, modes) = (scene.frame, &scene.round.content.draft().modes);
    let current = modes.iter().position(|mode| mode.id == scene.round.mode().id)?;
    let shown = TABS.min(modes.len());
    let first = current.saturating_sub(TABS / 2).min(modes.len() - shown);
    let width = (row.width() + 8.0) / shown as f32;
    let mut chosen = None;
    for (index, mode) in modes.iter().enumerate().skip(first).take(shown) {
        let corner = row.min + vec2(width * (index - first) as f32, 0.0);
        let rect = Rect::from_min_size(corner, vec2(width - 8.0, row.height()));
        let name = Some(mode_name(frame, mode)).filter(|name| !name.is_empty());
        let more = Words(frame.language).more();
        let name = match name {
            _ if index == first && first > 0 => format!("< {more}"),
            _ if index == first + shown - 1 && index + 1 < modes.len() => format!("{more} >"),
            Some(name) => name.to_owned(),
            None => mode.scenario_name(),
        };
        if THEME.button(frame, ("mode", index), rect, &name, index == current).tapped {
            chosen = Some(index);
        }
    }
    let keys = [([Key::Left, Key::Char('A')], modes.len() - 1), ([Key::Right, Key::Char('D')], 1)];
    let step = keys.into_iter().find(|(keys, _)| frame.input.was_pressed(keys));
    let chosen = chosen.or(step.map(|(_, step)| (current + step) % modes.len()))?;
    Some(Command::Start { mode: modes[chosen].id })
}

fn legend(scene: &Scene, area: Rect) {
    let (frame, content, words) = (scene.frame, &scene.round.content, Words(scene.frame.language));
    let groups: [(_, _, Holds); 3] = [
        (words.eat(), palette::GREEN, |row| row.size >= 0 && row.effect == Effect::Grow),
        (words.take(), palette::FOAM, |row| row.size >= 0 && row.effect != Effect::Grow),
        (words.avoid(), palette::RED, |row| row.size < 0),
    ];
    let groups = groups.map(|(label, color, holds)| {
        let rows = content.draft().spawns.iter().filter(|row| row.chance > 0 && holds(row));
        let looks = rows.flat_map(|row| {
            (0..row.icons.len().max(1)).map(|icon| Look(Some(row.id), icon as u16))
        });
        (label, color, Vec::from_iter(looks.take(MAX_ICONS)))
    });
    let groups = Vec::from_iter(groups.into_iter().filter(|group| !group.2.is_empty()));
    let slots = |looks: &[Look]| looks.len().max(2) as f32 + 0.7;
    let slot = (area.width() + 8.0) / groups.iter().map(|group| slots(&group.2)).sum::<f32>();
    let mut corner = area.min;
    for (label, color, looks) in groups {
        let rect = Rect::from_min_size(corner, vec2(slot * slots(&looks) - 8.0, area.height()));
        frame.canvas.card(rect, 10.0, palette::RIM.faded(0.55), (2.0, color.faded(0.7)));
        let (at, style) =
            (rect.at(Align::TOP) + vec2(0.0, 18.0), TextStyle::bold(scene.small_text(), color));
        frame.canvas.text(at, Align::CENTER, rect.width() - 8.0, label, style);
        for (number, look) in looks.iter().enumerate() {
            let across = (number as f32 - (looks.len() - 1) as f32 / 2.0) * slot;
            let at = at + vec2(across, 42.0 + (scene.time * 3.0 + across).sin() * 2.0);
            Figure::of_fish(content, *look).draw(frame, Pose::level(at, (slot / 3.2).min(16.0)));
        }
        corner.x = rect.max.x + 8.0;
    }
}
