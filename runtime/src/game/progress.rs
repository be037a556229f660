//! What can be seen of a restaurant's growth: stars, locks, areas, staff and upgraded numbers.

use super::schedule::{Collector, Due};
use super::state::State;
use super::{Game, Stage};
use crate::content::{
    Area, BoostId, Category, Checked, Condition, Item, Millis, Position, Upgrade,
};

/// A condition, and how near it is to holding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Requirement {
    /// What must hold.
    pub condition: Condition,
    /// What has been counted.
    pub progress: u64,
    /// What it takes. For a row that is 1.
    pub goal: u64,
}

/// A member of staff: the highest owned level of a group of upgrades, if that has an icon.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Staff<'a> {
    /// Their level.
    pub upgrade: &'a Upgrade,
    /// The marker named after their group, if there is one.
    pub at: Option<Position>,
    /// When they next lift a pile, if they collect.
    pub next_lift: Option<Millis>,
}

/// The settings that upgrades and boosts change, as they are now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CurrentSettings {
    /// The time between arrivals.
    pub arrival: Millis,
    /// The length of a meal.
    pub eat: Millis,
    /// The time for one step.
    pub step: Millis,
    /// The most customers inside at once.
    pub max_customers: usize,
    /// The share of the income that is paid for time away.
    pub offline_rate: f64,
    /// The longest absence that counts.
    pub offline_limit: Millis,
}

impl State {
    /// Those of the conditions that do not hold.
    pub(crate) fn unmet(
        &self,
        content: &Checked,
        conditions: &[Condition],
    ) -> impl Iterator<Item = Requirement> {
        conditions.iter().filter_map(|&condition| {
            let (progress, goal) = match condition {
                Condition::Served(goal) => (self.counts.served, goal),
                Condition::Earned(goal) => (self.ledger.earned(), goal),
                Condition::Stars(goal) => (self.owned.stars, goal),
                Condition::Owns(item) => {
                    (self.owned.has(item.category(), content.catalogue.row(item)?).into(), 1)
                }
                Condition::Claimed(id) => {
                    let stage = self.achievements[content.catalogue.achievements.row(id.0)?];
                    ((stage == Stage::Claimed).into(), 1)
                }
            };
            (progress < goal).then_some(Requirement { condition, progress, goal })
        })
    }
}

impl Game {
    /// The restaurant's rating: the `stars` of what is owned, by each group's highest level.
    pub fn stars(&self) -> u64 {
        self.state.owned.stars
    }

    /// What an item still waits for, the area that it stands in first. Lower levels are not listed.
    pub fn unmet(&self, item: Item) -> impl Iterator<Item = Requirement> {
        self.state.unmet(self.content.checked(), self.content.conditions(item))
    }

    /// What a boost still waits for.
    pub fn unmet_for_boost(&self, boost: BoostId) -> impl Iterator<Item = Requirement> {
        let content = self.content.checked();
        let row = content.catalogue.boosts.row(boost.0);
        self.state.unmet(content, row.map_or(&[], |row| &content.unlocks.boosts[row]))
    }

    /// The area to buy, while the room at this index of the world is shuttered.
    pub fn shuttered(&self, room: usize) -> Option<&Area> {
        self.content.area_of(room).filter(|area| !self.owns(Item::Area(area.id)))
    }

    /// The highest owned level of a group of upgrades.
    pub fn owned_upgrade(&self, group: &str) -> Option<&Upgrade> {
        let content = self.content.checked();
        let row = self.state.owned.top_upgrade(content, *content.upgrades.by_group.get(group)?)?;
        Some(&content.draft.upgrades[row])
    }

    /// The staff who have been hired, in their table's order.
    pub fn staff(&self) -> impl Iterator<Item = Staff<'_>> {
        let content = self.content.checked();
        (0..content.upgrades.groups.len()).filter_map(|group| {
            let row = self.state.owned.top_upgrade(content, group)?;
            let (upgrade, at) = (&content.draft.upgrades[row], content.unlocks.posts[row]);
            let next_lift = self.state.schedule.time_of(Due::Lift(Collector::Staff(group)));
            (!upgrade.icon.is_empty()).then_some(Staff { upgrade, at, next_lift })
        })
    }

    /// The settings, with the owned upgrades and the running boosts.
    pub fn current_settings(&self) -> CurrentSettings {
        let effects = &self.state.effects;
        CurrentSettings {
            arrival: effects.arrival,
            eat: effects.eat,
            step: effects.step,
            max_customers: effects.max_customers,
            offline_rate: effects.offline_rate as f64 / 1e6,
            offline_limit: effects.offline_limit,
        }
    }

    /// The `income` of a dish or of furniture, or a skin's `tip`, with upgrades and boosts.
    pub fn current_income(&self, item: Item) -> Option<u64> {
        let gold = match item.category() {
            Category::Food => &self.state.effects.food_gold,
            Category::Furniture => &self.state.effects.furniture_gold,
            Category::Skin => &self.state.effects.tips,
            Category::Upgrade | Category::Area => return None,
        };
        Some(gold[self.content.checked().catalogue.row(item)?])
    }
}
