//! The walk between the probe's two cells. It stays on the map and follows edits, so that a wall
//! can be painted while watching the way change.

use std::sync::Arc;

use bistro_base::tr;
use bistro_engine::world::nav::{self, Walk};
use bistro_engine::world::{Location, World};

use super::draw::Easel;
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
            Some((_, Walk { steps, cost, .. })) => {
                tr!("map-walk", steps = *steps, seconds = scene.seconds(*steps), cost = *cost)
            }
            None => tr!("map-no-walk"),
        })
    }

    pub fn draw(&self, easel: &Easel, ends: &[Location; 2]) {
        if let Some(Some((world, walk))) = self.0.answer() {
            easel.walk(world, walk);
        }
        ends.iter().filter_map(|end| easel.centre(end)).for_each(|end| easel.walk_end(end));
        if let Some((end, verdict)) = easel.centre(&ends[1]).zip(self.verdict(easel.scene)) {
            easel.callout(end, &verdict);
        }
    }
}
