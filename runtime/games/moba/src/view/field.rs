//! Draws the map and all that is on it, from the back to the front.

use bistro_engine::draw::{Color, GridFrame, Rect, Stroke, Vec2};
use bistro_engine::fixed::pixels;
use bistro_engine::view::scenery::Scenery;
use bistro_engine::world::Cell;

use super::palette::{self, SCREEN};
use super::scene::{Scene, cell};
use super::{effects, figures};
use crate::battle::Order;
use crate::side::Side;

/// `window` is the part of the map that shows, and `reach` that of a skill that the player is
/// asking about.
pub fn draw(scene: Scene, window: Rect, reach: Option<f32>) {
    let Some(room) = scene.content.room_of(scene.battle.match_id()) else { return };
    let canvas = scene.frame.canvas.at(-window.min, 1.0);
    let cells = [room.grid.width(), room.grid.height()];
    let grid = GridFrame::new(SCREEN.size(), cells, Some(cell().into()), Some([0.0; 2]));
    let scenery = Scenery { frame: scene.frame.on(canvas), room, grid, window };
    scene.frame.canvas.fill(SCREEN, 0.0, palette::FOREST);
    canvas.fill(grid.area(Cell::default(), cells), 0.0, palette::GRASS);
    let [columns, rows] = grid.cells_in(window, cells);
    for at in rows.flat_map(|y| columns.clone().map(move |x| Cell::new(x, y))) {
        if !room.grid.is_walkable(at) && scenery.tile_at(at).is_none() && !room.is_under_object(at)
        {
            canvas.fill(grid.cell_rect(at), 0.0, palette::FOREST);
        }
    }
    scenery.terrain();
    scenery.layers_below();

    let scene = Scene { frame: scene.frame.on(canvas), ..scene };
    let near = window.expand(Vec2::splat(3.0 * cell()));
    let mut shown =
        Vec::from_iter(scene.battle.fighters().iter().filter(|it| near.contains(it.at.pixels())));
    shown.sort_by_key(|fighter| fighter.at.y);
    mark_ground(scene, reach);
    effects::draw_below(scene);
    shown.iter().for_each(|fighter| figures::draw_ring(scene, fighter));
    let mut props = scenery.objects().into_iter().peekable();
    for fighter in &shown {
        while let Some(prop) = props.next_if(|prop| prop.depth() < fighter.at.pixels().y) {
            prop.draw();
        }
        figures::draw(scene, fighter);
    }
    props.for_each(|prop| prop.draw());
    effects::draw_missiles(scene, near);
    scenery.layers_above();
    shown.sort_by_key(|fighter| (fighter.is_hero(), fighter.number == scene.hero().number));
    shown.iter().for_each(|fighter| figures::draw_gauges(scene, fighter));
    effects::draw_above(scene);
}

/// Where the bases heal, how far the enemy's towers shoot, and where the player is going.
fn mark_ground(scene: Scene, reach: Option<f32>) {
    let (canvas, hero, battle) = (scene.frame.canvas, scene.hero(), scene.battle);
    for side in Side::BOTH {
        let (at, color) = (battle.layout().base(side).pixels(), palette::of(Some(side)));
        let radius = pixels(scene.content.rules().base_range);
        canvas.disc(at, radius, color.faded(0.16), (3.0, color.mix(Color::WHITE, 0.4).faded(0.7)));
    }
    if scene.own.is_none() || !hero.is_alive() || !battle.state.is_running() {
        return;
    }
    let enemies = battle.fighters().iter().filter(|it| it.who.side != hero.who.side);
    for tower in enemies.filter(|it| it.is_building() && it.is_alive() && it.stats.attack > 0) {
        let (at, range) = (tower.at.pixels(), pixels(tower.reach_for(hero)));
        let nearness = 1.0 - ((scene.feet(hero) - at).length() - range) / (2.5 * cell());
        let color = match tower.target {
            Some(target) if target != scene.shown => palette::GOLD,
            _ => palette::RED,
        };
        canvas.faded(nearness).disc(at, range, color.faded(0.1), (3.0, color.faded(0.8)));
    }
    if let Some(reach) = reach {
        canvas.disc(scene.feet(hero), reach, Color::WHITE.faded(0.12), (2.5, Color::WHITE));
    }
    if let Order::Go(goal) = battle.seats()[scene.shown].order {
        let radius = Vec2 { x: 13.0, y: 8.0 } * (1.0 + 0.15 * (scene.ticks / 3.0).sin());
        canvas.oval(goal.pixels(), radius, Color::CLEAR, (3.0, Color::WHITE));
        canvas.oval(goal.pixels(), radius / 3.0, Color::WHITE, Stroke::NONE);
    }
}
