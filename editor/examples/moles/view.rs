//! The screen, drawn with shapes. It remembers nothing, so it can show any moment of any game.

use bistro_engine::draw::{Align, Canvas, Color, GridFrame, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::motion::{ease_out, hump, pop};
use bistro_engine::view::{Frame, Key, View};
use bistro_engine::world::Cell;
use bistro_engine::{Millis, Simulation};

use super::content::{Kind, Look};
use super::simulation::{Command, DAZE, Game, Mole};

const GRASS: Color = Color::rgb(150, 205, 105);
const HEDGE: Color = Color::rgb(72, 145, 84);
const SOIL: Color = Color::rgb(176, 128, 84);
const INK: Color = Color::rgb(58, 40, 34);
const CREAM: Color = Color::rgb(255, 246, 224);
const GOLD: Color = Color::rgb(255, 200, 60);
const RED: Color = Color::rgb(240, 110, 105);

#[derive(Default)]
pub struct Screen;

impl View for Screen {
    type Game = Game;

    const SIZE: Vec2 = vec2(720.0, 820.0);

    fn show(&mut self, game: &Game, frame: Frame) -> Vec<Command> {
        frame.canvas.fill(Rect::from_min_size(Vec2::ZERO, Self::SIZE), 0.0, GRASS);
        let mut commands = garden(game, frame.on(frame.canvas.at(vec2(0.0, 100.0), 1.0)));
        score_bar(game, frame);
        if game.outcome().is_some() && end_card(game, frame) {
            commands.push(Command::PlayAgain);
        }
        commands
    }
}

fn garden(game: &Game, frame: Frame) -> Vec<Command> {
    let (room, holes) = (&game.content().room, &game.content().holes);
    let grid = GridFrame::of(Vec2::splat(720.0), room);
    // Each cell is drawn as if it were 100 pixels wide, about its middle.
    let canvas_of = |cell| {
        let rect = grid.cell_rect(cell);
        frame.canvas.at(rect.center(), rect.width() / 100.0)
    };
    let [width, height] = [room.grid.width(), room.grid.height()].map(|side| side as i32);
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y)));
    for canvas in cells.filter(|cell| !room.grid.is_walkable(*cell)).map(canvas_of) {
        for (x, y, light) in [(-20.0, 12.0, 0.0), (20.0, 12.0, 0.15), (0.0, -12.0, 0.3)] {
            canvas.disc(vec2(x, y), 28.0, HEDGE.mix(GRASS, light), Stroke::NONE);
        }
        canvas.disc(vec2(9.0, -16.0), 4.0, CREAM, Stroke::NONE);
    }

    let mut commands = Vec::new();
    for (number, &hole) in (1..).zip(holes) {
        let canvas = canvas_of(hole);
        canvas.oval(vec2(0.0, 24.0), vec2(45.0, 21.0), SOIL, Stroke::NONE);
        canvas.oval(vec2(0.0, 21.0), vec2(35.0, 13.0), INK, Stroke::NONE);
        let mole = game.moles().find(|(mole, _)| mole.hole == hole);
        mole.inspect(|(mole, kind)| draw_mole(canvas, mole, kind, game.now()));
        canvas.text(
            vec2(0.0, 39.5),
            Align::CENTER,
            40.0,
            &number.to_string(),
            TextStyle::bold(9.0, CREAM),
        );

        let name = mole.map(|(_, kind)| frame.text_of("moles", kind.id, "name", &kind.name));
        let name = name.unwrap_or(frame.language.pick("Hole", "地洞"));
        let touch = frame.button(hole, grid.cell_rect(hole), format!("{name} {number}"));
        let key = char::from_digit(number, 10).map(Key::Char);
        if touch.held
            || touch.tapped
            || key.is_some_and(|it| frame.input.keys_pressed.contains(&it))
        {
            commands.push(Command::Whack(hole));
        }
    }
    commands
}

fn draw_mole(canvas: Canvas, mole: &Mole, kind: &Kind, now: Millis) {
    let [age, left] = [now - mole.up, mole.down - now].map(|time| time.seconds() as f32);
    let height = pop(age / 0.2).min(ease_out(left / 0.15));
    let above_ground = canvas.clipped(Rect::new(-50.0, -70.0, 50.0, 27.0));
    let body = above_ground.at(vec2(0.0, 66.0 * (1.0 - height)), 1.0);
    if kind.look == Look::Bomb {
        body.line([vec2(0.0, -22.0), vec2(3.0, -33.0), vec2(11.0, -37.0)], 3.0, CREAM);
        body.disc(vec2(12.0, -38.0), 4.0 + (age * 30.0).sin(), GOLD, (2.0, RED));
        body.disc(Vec2::ZERO, 25.0, Color::rgb(70, 76, 98), (2.0, INK));
        body.disc(vec2(-9.0, -10.0), 5.0, CREAM.faded(0.5), Stroke::NONE);
    } else {
        let fur = if kind.look == Look::Gold { GOLD } else { Color::rgb(150, 104, 78) };
        body.card(Rect::new(-26.0, -36.0, 26.0, 70.0), 26.0, fur, (2.0, INK));
        let eye = if mole.is_hit { vec2(5.0, 1.2) } else { vec2(3.0, 4.0) };
        for x in [-11.0, 11.0] {
            body.oval(vec2(x, -15.0), eye, INK, Stroke::NONE);
        }
        body.fill(Rect::new(-4.0, 4.0, 4.0, 14.0), 2.0, Color::WHITE);
        body.oval(Vec2::ZERO, vec2(14.0, 9.0), fur.mix(CREAM, 0.6), Stroke::NONE);
        body.oval(vec2(0.0, -4.0), vec2(6.0, 4.5), RED, Stroke::NONE);
    }
    if mole.is_hit {
        let t = 1.0 - left / DAZE.seconds() as f32;
        let color = if kind.points < 0 { RED } else { GOLD };
        for way in (0..8).map(|spark| Vec2::angled(spark as f32 * std::f32::consts::FRAC_PI_4)) {
            canvas.disc(way * (25.0 + 30.0 * ease_out(t)), 5.0 * hump(t), color, Stroke::NONE);
        }
        let (at, points) = (vec2(0.0, -40.0 - 20.0 * t), format!("{:+}", kind.points));
        canvas.text(at, Align::CENTER, 100.0, &points, TextStyle::outlined(26.0, color, INK));
    }
}

fn score_bar(game: &Game, frame: Frame) {
    let (canvas, state, bar) = (frame.canvas, game.state(), Rect::new(0.0, 0.0, 720.0, 100.0));
    let score = format!("{} {}", frame.language.pick("Score", "得分"), state.score);
    canvas.fill(bar, 0.0, INK);
    canvas.text(vec2(30.0, 50.0), Align::LEFT, 260.0, &score, TextStyle::bold(44.0, CREAM));
    frame.describe("score", bar, score);
    let left = ((state.ends - state.now).seconds() / game.content().settings.round_seconds) as f32;
    canvas.fill(Rect::new(310.0, 36.0, 690.0, 64.0), 14.0, CREAM.faded(0.2));
    let time = Rect::new(310.0, 36.0, 310.0 + 380.0 * left.min(1.0), 64.0);
    canvas.fill(time, 14.0, if left < 0.2 { RED } else { GOLD });
}

/// Says whether the player wants another round.
fn end_card(game: &Game, frame: Frame) -> bool {
    let Frame { canvas, language, .. } = frame;
    let line = |y, size, text: &str| {
        canvas.text(vec2(360.0, y), Align::CENTER, 380.0, text, TextStyle::bold(size, INK));
    };
    canvas.card(Rect::new(130.0, 230.0, 590.0, 690.0), 32.0, CREAM, (5.0, INK));
    line(310.0, 48.0, language.pick("Time's up!", "时间到！"));
    line(440.0, 140.0, &game.state().score.to_string());
    let (button, label) =
        (Rect::new(210.0, 560.0, 510.0, 640.0), language.pick("Play again", "再来一局"));
    let touch = frame.button("again", button, label.into());
    canvas.card(button, 40.0, GOLD.mix(CREAM, if touch.hovered { 0.3 } else { 0.0 }), (4.0, INK));
    line(600.0, 36.0, label);
    touch.tapped || frame.input.keys_pressed.contains(&Key::Enter)
}
