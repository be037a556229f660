//! The walk between the probe's two cells. It stays on the map and follows edits, so that a wall
//! can be painted while watching the way change.

use std::sync::Arc;

use bistro_base::tr;
use bistro_engine::world::nav::{self, Walk};
use bistro_engine::world::{Location, World};

use super::draw::MapPainter;
use super::scene::Scene;
use crate::jobs::Latest;

type Question = (Arc<World>, [Location; 2]);

#[derive(Default)]
pub(super) struct ProbedWalk(Latest<Question, Option<(Arc<World>, Walk)>>);

impl ProbedWalk {
    pub fn follow(&mut self, ctx: &egui::Context, scene: &Scene, ends: Option<[Location; 2]>) {
        self.0.follow(ctx, scene.world().cloned().zip(ends), |(world, [from, to])| {
            let walk = nav::route(&world, world.locate(&from).ok()?, world.locate(&to).ok()?)?;
            Some((world, walk))
        });
    }

    pub fn collect(&mut self) {
        self.0.collect();
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    /// Its length, or that there is none.
    pub fn verdict(&self, scene: &Scene) -> Option<String> {
        Some(match self.0.answer()? {
            Some((_, Walk { steps, cost, .. })) => match scene.seconds(*steps) {
                Some(seconds) => tr!("map-walk", steps = *steps, seconds = seconds, cost = *cost),
                None => tr!("map-walk.untimed", steps = *steps, cost = *cost),
            },
            None => tr!("map-no-walk"),
        })
    }

    pub fn draw(&self, map_painter: &MapPainter, ends: &[Location; 2]) {
        if let Some(Some((world, walk))) = self.0.answer() {
            map_painter.walk(world, walk);
        }
        ends.iter()
            .filter_map(|end| map_painter.centre(end))
            .for_each(|end| map_painter.walk_end(end));
        if let Some((end, verdict)) =
            map_painter.centre(&ends[1]).zip(self.verdict(map_painter.scene))
        {
            map_painter.callout(end, &verdict);
        }
    }
}
