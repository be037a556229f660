//! Content in the form that the game reads at every event: whole milliseconds, and step counts
//! that are measured once and shared by all runs.

use std::ops::RangeInclusive;
use std::sync::Arc;

use bistro_engine::world::nav::{StepCounts, Walk};
use serde_json::json;
use xxhash_rust::xxh3::Xxh3;

use super::numbers::thousandths;
use super::{
    Checked, Condition, Draft, Effect, Effects, Layout, Millis, Position, Upgrades, World,
};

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
    /// With no upgrade and no boost.
    pub(crate) plain: Arc<Effects>,
    /// What upgrades and boosts can make of these three times. A save's times are held to them.
    pub(crate) longest_arrival: Millis,
    pub(crate) longest_meal: Millis,
    pub(crate) step_times: RangeInclusive<Millis>,
    /// For each row of `skins`, in thousandths. Empty if every one is 1.
    pub(crate) weights: Vec<u64>,
    pub(crate) tap: Millis,
    pub(crate) invite_cooldown: Millis,
    pub(crate) refuse: Millis,
    pub(crate) greet: Millis,
    fly: Millis,
    /// For each piece, how long its gold takes to reach the counter.
    pub(crate) flights: Vec<Millis>,
    /// For each row of `furniture`.
    pub(crate) stays: Vec<Millis>,
    /// A page's width and height in cells: those of the widest and the highest room.
    page_size: [i64; 2],
    steps: StepCounts,
}

impl Rules {
    pub(super) fn new(draft: &Draft, layout: &Layout, upgrades: &Upgrades) -> Self {
        let (settings, millis) = (&draft.settings, Millis::from_seconds);
        let fly = millis(settings.fly_seconds);
        let spots = layout.pieces.iter().map(|piece| piece.spot);
        let weights = draft.skins.iter().map(|skin| thousandths(skin.weight));
        let stops: Vec<_> = [layout.entrance].into_iter().chain(spots).collect();
        Self {
            plain: Effects::new(draft, &[]).into(),
            longest_arrival: *upgrades.times(Effect::ArrivalSpeed, settings.arrival_seconds).end(),
            longest_meal: *upgrades.times(Effect::EatSpeed, settings.eat_seconds).end(),
            step_times: upgrades.times(Effect::WalkSpeed, settings.step_seconds),
            weights: if weights.clone().all(|it| it == 1000) {
                Vec::new()
            } else {
                weights.collect()
            },
            tap: millis(settings.tap_seconds),
            invite_cooldown: millis(settings.invite_cooldown_seconds),
            refuse: millis(settings.refuse_seconds),
            greet: millis(settings.greet_seconds),
            fly,
            flights: layout.pieces.iter().map(|piece| flight_time(fly, piece.spot)).collect(),
            stays: draft.furniture.iter().map(|row| millis(row.stay_seconds)).collect(),
            page_size: page_size(&draft.world),
            // The layout's check has shown that a walk joins any two stops.
            steps: StepCounts::new(stops),
        }
    }
}

/// The counter is at the top left of each room's page, and `fly` is the time for one cell.
fn flight_time(fly: Millis, from: Position) -> Millis {
    let cells_squared = (from.at.x.pow(2) + from.at.y.pow(2)).unsigned_abs();
    Millis((fly.0.pow(2) * u64::from(cells_squared)).isqrt())
}

fn page_size(world: &World) -> [i64; 2] {
    world.rooms.iter().fold([0, 0], |[width, height], room| {
        [width.max(room.grid.width().into()), height.max(room.grid.height().into())]
    })
}

impl Checked {
    pub(crate) fn flight_time(&self, from: Position) -> Millis {
        flight_time(self.rules.fly, from)
    }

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

    /// The cell that a walker has last stepped onto, `time` into a walk that takes `whole`.
    pub(crate) fn reached_after(walk: &Walk, time: Millis, whole: Millis) -> Position {
        let step = (whole.0 / walk.steps.max(1)).max(1);
        let end = walk.cells.last().copied().unwrap_or_default();
        walk.step(time.0 / step).map_or(end, |(from, _)| from)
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
        let Effects { arrival, step, eat, .. } = *r.plain;
        add(json!([arrival, step, eat, r.tap, r.invite_cooldown, r.refuse, r.greet, r.fly]));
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
        self.hash_format_2(add);
        hasher.digest()
    }

    /// Adds nothing for what is not used, so a project that only moves to format 2 keeps its hash.
    fn hash_format_2(&self, mut add: impl FnMut(serde_json::Value)) {
        let (draft, plain, millis) = (&self.draft, &self.rules.plain, Millis::from_seconds);
        let texts = |list: &[Condition]| Vec::from_iter(list.iter().map(Condition::to_string));
        if (plain.offline_rate, plain.offline_limit) != (0, Millis(7_200_000)) {
            add(json!(["offline", plain.offline_rate, plain.offline_limit]));
        }
        for (skin, weight) in draft.skins.iter().zip(&self.rules.weights) {
            if *weight != 1000 {
                add(json!(["weight", skin.id, weight]));
            }
        }
        for (shop, row) in draft.shop_rows() {
            let (offer, conditions) = (draft.offer(shop, row), self.unlocks.of(shop, row));
            if offer.stars > 0 || !conditions.is_empty() {
                add(json!(["unlock", offer.item, offer.stars, texts(conditions)]));
            }
        }
        for u in &draft.upgrades {
            add(json!(["upgrade", u.id, u.group, u.level, u.price, u.price_diamond]));
            add(json!([u.effect, thousandths(u.value), u.target]));
        }
        for a in &draft.areas {
            add(json!(["area", a.id, a.room, a.price, a.price_diamond]));
        }
        for (b, conditions) in draft.boosts.iter().zip(&self.unlocks.boosts) {
            add(json!(["boost", b.id, b.effect, thousandths(b.value), millis(b.seconds), b.ad]));
            add(json!([millis(b.cooldown_seconds), b.per_day, b.price_diamond, texts(conditions)]));
        }
    }
}
