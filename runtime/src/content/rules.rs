//! Content in the form that the game reads at every event: whole milliseconds, and step counts
//! that are measured once and shared by all runs.

use serde_json::json;
use xxhash_rust::xxh3::Xxh3;

use super::{Checked, Draft, Layout, Millis, Position, World};
use bistro_engine::world::nav::{StepCounts, Walk};

/// A place where walks begin and end: the entrance, or the spot of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stop(usize);

impl Stop {
    pub(crate) const ENTRANCE: Self = Self(0);

    #[inline]
    pub(crate) fn at_piece(piece: usize) -> Self {
        Self(piece + 1)
    }
}

#[derive(Debug)]
pub(crate) struct Rules {
    pub(crate) arrival: Millis,
    pub(crate) step: Millis,
    pub(crate) eat: Millis,
    pub(crate) tap: Millis,
    pub(crate) invite_cooldown: Millis,
    pub(crate) refuse: Millis,
    pub(crate) greet: Millis,
    pub(crate) fly: Millis,
    /// For each row of `furniture`.
    pub(crate) stays: Vec<Millis>,
    /// A page's width and height in cells: those of the widest and the highest room.
    page_size: [i64; 2],
    steps: StepCounts,
}

impl Rules {
    pub(super) fn new(draft: &Draft, layout: &Layout) -> Self {
        let (settings, millis) = (&draft.settings, Millis::from_seconds);
        let spots = layout.pieces.iter().map(|piece| piece.spot);
        let stops: Vec<_> = [layout.entrance].into_iter().chain(spots).collect();
        Self {
            arrival: millis(settings.arrival_seconds),
            step: millis(settings.step_seconds),
            eat: millis(settings.eat_seconds),
            tap: millis(settings.tap_seconds),
            invite_cooldown: millis(settings.invite_cooldown_seconds),
            refuse: millis(settings.refuse_seconds),
            greet: millis(settings.greet_seconds),
            fly: millis(settings.fly_seconds),
            stays: draft.furniture.iter().map(|row| millis(row.stay_seconds)).collect(),
            page_size: page_size(&draft.world),
            // The layout's check has shown that a walk joins any two stops.
            steps: StepCounts::new(stops),
        }
    }
}

fn page_size(world: &World) -> [i64; 2] {
    world.rooms.iter().fold([0, 0], |[width, height], room| {
        [width.max(room.grid.width().into()), height.max(room.grid.height().into())]
    })
}

impl Checked {
    #[inline]
    pub(crate) fn position(&self, stop: Stop) -> Position {
        self.rules.steps.stops[stop.0]
    }

    #[inline]
    pub(crate) fn steps(&self, from: Stop, to: Stop) -> u64 {
        self.rules.steps.get(&self.draft.world, &self.layout.network, from.0, to.0).into()
    }

    pub(crate) fn walk(&self, from: Position, to: Position) -> Option<Walk> {
        self.layout.network.route(&self.draft.world, from, to)
    }

    /// The cell that a walker has last stepped onto, this long after setting off.
    pub(crate) fn reached_after(&self, walk: &Walk, time: Millis) -> Position {
        let end = walk.cells.last().copied().unwrap_or_default();
        walk.step(time.0 / self.rules.step.0).map_or(end, |(from, _)| from)
    }

    /// The square of the distance in cells, with the rooms laid out at their pages.
    pub(crate) fn distance_squared(&self, a: Position, b: Position) -> i128 {
        let laid_out = |position: Position| {
            let [x, y] = self.draft.world.rooms[position.room].page.unwrap_or_default();
            let [width, height] = self.rules.page_size;
            [
                i128::from(i64::from(x) * width + i64::from(position.at.x)),
                i128::from(i64::from(y) * height + i64::from(position.at.y)),
            ]
        };
        let ([ax, ay], [bx, by]) = (laid_out(a), laid_out(b));
        (ax - bx).pow(2) + (ay - by).pow(2)
    }

    /// XXH3-64 of one compact JSON array for each row, room and door, in their order.
    pub(super) fn gameplay_hash(&self) -> u64 {
        let mut hasher = Xxh3::new();
        let mut add = |value: serde_json::Value| hasher.update(value.to_string().as_bytes());
        let (Draft { world, settings: s, .. }, r) = (&self.draft, &self.rules);
        add(json!([r.arrival, r.step, r.eat, r.tap, r.invite_cooldown, r.refuse, r.greet, r.fly]));
        add(json!([s.start_gold, s.max_customers, s.tour_stops, s.max_coins, s.daily_task_count]));
        add(json!([s.refused_customers_tour, world.location(self.layout.entrance), world.doors]));
        for f in &self.draft.foods {
            add(json!(["food", f.id, f.price, f.price_diamond, f.income]));
        }
        for s in &self.draft.skins {
            add(json!(["skin", s.id, s.price, s.price_diamond, s.food_list, s.tip]));
        }
        for (row, f) in self.draft.furniture.iter().enumerate() {
            let spot = world.location(self.layout.pieces[self.layout.piece_of[row]].spot);
            add(json!(["furniture", f.id, f.kind, f.group, f.level, spot, r.stays[row]]));
            add(json!([f.price, f.price_diamond, f.income, f.award_diamond]));
        }
        for a in &self.draft.achievements {
            add(json!(["achievement", a.id, a.kind, a.category, a.target, a.count, a.next]));
            add(json!([a.award_gold, a.award_diamond]));
        }
        for t in &self.draft.daily_tasks {
            add(json!(["task", t.id, t.kind, t.count, t.award_gold, t.award_diamond]));
        }
        for room in &world.rooms {
            let cells = room.grid.free().iter().map(|free| if *free { '.' } else { '#' });
            add(json!(["room", room.id, room.page, room.grid.width(), cells.collect::<String>()]));
        }
        hasher.digest()
    }
}
