//! What a computer player sees when it looks round its hero.

use bistro_engine::fixed::Point;

use crate::battle::Fighter;
use crate::battle::tick::{Play, SECOND};
use crate::ground::CELL;

/// How far it looks.
const SIGHT: i32 = 7 * CELL;
/// How far outside a tower's range it keeps.
const MARGIN: i32 = CELL;

/// Those of one side who would take part in a fight.
#[derive(Clone, Copy, Default)]
pub(super) struct Force {
    health: i64,
    damage: i64,
}

impl Force {
    pub fn of<'a>(fighters: impl IntoIterator<Item = &'a Fighter>) -> Self {
        let mut force = Self::default();
        fighters.into_iter().for_each(|fighter| force.add(fighter));
        force
    }

    /// A hero counts double, for its skills. Minions are seldom struck while there is a hero to strike.
    fn add(&mut self, fighter: &Fighter) {
        let (stats, is_hero) = (&fighter.stats, fighter.is_hero());
        let health = i64::from(fighter.health) * i64::from(100 + stats.armour.max(0)) / 100;
        let damage = i64::from(stats.attack) * i64::from(SECOND) / i64::from(stats.swing);
        self.health += if is_hero || fighter.is_monster() { health } else { health / 4 };
        self.damage += if is_hero { 2 * damage } else { damage };
    }

    /// Whether it is the stronger, once it has been multiplied by so many thousandths.
    pub fn beats(self, other: Self, factor: i32) -> bool {
        let strength = |force: Self| i128::from(force.health) * i128::from(force.damage);
        strength(self) * i128::from(factor) >= strength(other) * 1000
    }
}

#[derive(Default)]
pub(super) struct Survey {
    pub ours: Force,
    pub theirs: Force,
    /// The enemy hero that is best to attack: near and weak.
    pub prey: Option<usize>,
    /// The nearest other enemy that can be attacked without walking into a tower's fire.
    pub quarry: Option<usize>,
    /// The middle and the range of the nearest enemy building that shoots.
    tower: Option<(Point, i32)>,
    /// Whether that is busy with minions, and has more to go on to.
    is_tower_busy: bool,
    /// Whether a building is shooting at the hero.
    pub is_under_fire: bool,
}

impl Survey {
    pub fn is_guarded(&self, at: Point) -> bool {
        self.tower.is_some_and(|(tower, range)| tower.is_within(at, range))
    }

    pub fn is_exposed(&self, at: Point) -> bool {
        !self.is_tower_busy && self.is_guarded(at)
    }
}

impl Play<'_> {
    pub(super) fn survey(&self, seat: usize) -> Survey {
        let (hero, mut survey) = (&self.state.fighters[seat], Survey::default());
        let side = hero.who.side;
        if let Some(tower) = self.nearest_tower(hero) {
            let range = tower.reach_for(hero);
            let escorts = self.around(tower.at, range).filter(|(_, it)| {
                it.who.side == side && !it.is_hero() && !it.is_building() && tower.reaches(it)
            });
            // It is also safe to finish off a tower that is all but down.
            let is_falling = !tower.is_shielded && tower.health < 3 * hero.stats.attack;
            survey.is_tower_busy = is_falling || escorts.take(2).count() == 2;
            survey.is_under_fire = tower.target == Some(seat) && !is_falling;
            survey.tower = Some((tower.at, range + MARGIN / 2));
        }
        let (mut prey, mut quarry) = (None, None);
        let in_sight = self.around(hero.at, SIGHT).filter(|it| it.1.at.is_within(hero.at, SIGHT));
        for (index, other) in in_sight.filter(|it| !it.1.is_monster()) {
            if other.who.side == side {
                if !other.is_building() || other.reaches(hero) {
                    survey.ours.add(other);
                }
                continue;
            }
            if !other.is_building() {
                survey.theirs.add(other);
            }
            let distance = i64::from(hero.at.distance(other.at));
            let stance = other.at.towards(hero.at, hero.reach_for(other));
            if other.is_hero() {
                let rank = ((distance + i64::from(4 * CELL)) * i64::from(other.health), index);
                prey = Some(prey.map_or(rank, |best: (i64, usize)| best.min(rank)));
            } else if !other.is_shielded && !survey.is_exposed(stance) {
                let rank = (distance - i64::from(other.stats.radius) * 3, index);
                quarry = Some(quarry.map_or(rank, |best: (i64, usize)| best.min(rank)));
            }
        }
        Survey { prey: prey.map(|it| it.1), quarry: quarry.map(|it| it.1), ..survey }
    }

    fn nearest_tower(&self, hero: &Fighter) -> Option<&Fighter> {
        let buildings = &self.state.fighters[self.state.seats.len()..][..self.layout.plots.len()];
        let towers = buildings.iter().filter(|it| {
            it.who.side != hero.who.side
                && it.is_alive()
                && it.stats.attack > 0
                && it.at.is_within(hero.at, it.reach_for(hero) + SIGHT)
        });
        towers.min_by_key(|it| it.at.distance_squared(hero.at))
    }
}
