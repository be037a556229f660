//! What a goal may ask of the restaurant, how far a game is from it, and which events bring it nearer.

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_runtime::content::{AchievementId, Category, Content, FurnitureKind, Item};
use bistro_runtime::game::{Event, Game, Quest, Scenario, Stage};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Restaurant;
use super::levels::{all_offers, max_stars, stars_replaced};
use crate::balance::{self, Names};

/// Something that a player gets to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Milestone {
    /// Owning this many tables.
    Tables(u64),
    /// Owning this many pieces of decor.
    Decor(u64),
    /// Owning this many dishes.
    Foods(u64),
    /// Owning this many kinds of customer.
    Skins(u64),
    /// Owning this many upgrades, each level counting as one.
    Upgrades(u64),
    /// Owning this many areas.
    Areas(u64),
    /// Having a rating of this many stars.
    Stars(u64),
    /// Having served this many meals.
    Served(u64),
    /// Having collected this much gold.
    Earned(u64),
    /// Owning the dish with this id.
    FoodId(i64),
    /// Owning the furniture with this id.
    FurnitureId(i64),
    /// Owning the kind of customer with this id.
    SkinId(i64),
    /// Owning the upgrade with this id.
    UpgradeId(i64),
    /// Owning the area with this id.
    AreaId(i64),
    /// Reaching the achievement with this id.
    AchievementId(i64),
    /// Owning all that the shops sell.
    Everything,
}

impl Milestone {
    /// The key of the milestone that names a row of this table.
    pub(super) fn key_for_id_in(table: &str) -> Option<&'static str> {
        match table {
            "foods" => Some("food_id"),
            "furniture" => Some("furniture_id"),
            "skins" => Some("skin_id"),
            "upgrades" => Some("upgrade_id"),
            "areas" => Some("area_id"),
            "achievements" => Some("achievement_id"),
            _ => None,
        }
    }

    fn item(self) -> Option<Item> {
        match self {
            Self::FoodId(id) => Some(Item::new(Category::Food, id)),
            Self::FurnitureId(id) => Some(Item::new(Category::Furniture, id)),
            Self::SkinId(id) => Some(Item::new(Category::Skin, id)),
            Self::UpgradeId(id) => Some(Item::new(Category::Upgrade, id)),
            Self::AreaId(id) => Some(Item::new(Category::Area, id)),
            _ => None,
        }
    }

    /// Whether owning this item is a step towards it.
    fn counts(self, content: &Content, item: Item) -> bool {
        let is_new =
            |id, kind| content.furniture(id).is_some_and(|row| row.kind == kind && row.level == 1);
        match (self, item) {
            (Self::Tables(_), Item::Furniture(id)) => is_new(id, FurnitureKind::Table),
            (Self::Decor(_), Item::Furniture(id)) => is_new(id, FurnitureKind::Decor),
            (Self::Foods(_), Item::Food(_))
            | (Self::Skins(_), Item::Skin(_))
            | (Self::Upgrades(_), Item::Upgrade(_))
            | (Self::Areas(_), Item::Area(_))
            | (Self::Everything, _) => true,
            _ => self.item() == Some(item),
        }
    }

    /// How many of its items must be owned, if it is about owning.
    fn needed(self, content: &Content) -> Option<u64> {
        match self {
            Self::Tables(count)
            | Self::Decor(count)
            | Self::Foods(count)
            | Self::Skins(count)
            | Self::Upgrades(count)
            | Self::Areas(count) => Some(count),
            _ => Some(self.items(content).count() as u64).filter(|all| *all > 0),
        }
    }

    fn items(self, content: &Content) -> impl Iterator<Item = Item> {
        all_offers(content).map(|offer| offer.item).filter(move |item| self.counts(content, *item))
    }
}

impl balance::Milestone<Restaurant> for Milestone {
    fn rows(key: &str, content: &Content, names: &Names) -> Vec<(i64, String)> {
        let is_named = |table| Self::key_for_id_in(table) == Some(key);
        let offers = all_offers(content).filter(|offer| is_named(offer.item.category().table()));
        let achievements = content.draft().achievements.iter().filter(|_| is_named("achievements"));
        let offers = offers.map(|it| (it.item.category().table(), it.item.id(), it.name));
        let rows = offers.chain(achievements.map(|row| ("achievements", row.id.0, &*row.name)));
        rows.map(|(table, id, plain)| (id, names.row(table, id, plain).to_owned())).collect()
    }

    fn remaining(&self, game: &Game) -> u64 {
        let items = || self.items(game.content());
        match *self {
            Self::Tables(count)
            | Self::Decor(count)
            | Self::Foods(count)
            | Self::Skins(count)
            | Self::Upgrades(count)
            | Self::Areas(count) => {
                count.saturating_sub(items().filter(|item| game.owns(*item)).count() as u64)
            }
            Self::Stars(count) => count.saturating_sub(game.stars()),
            Self::Served(count) => count.saturating_sub(game.counts().served),
            Self::Earned(gold) => gold.saturating_sub(game.ledger().earned()),
            Self::AchievementId(id) => {
                let quest = Quest::Achievement(AchievementId(id));
                u64::from(
                    game.achievements().any(|one| one.quest == quest && one.stage < Stage::Reached),
                )
            }
            _ => items().filter(|item| !game.owns(*item)).count() as u64,
        }
    }

    #[inline]
    fn steps(&self, content: &Content, event: Event) -> u64 {
        match (*self, event) {
            (Self::Served(_), Event::Served { .. }) => 1,
            (Self::Earned(_), Event::Collected(gold)) => gold,
            (Self::AchievementId(id), Event::Reached(Quest::Achievement(reached))) => {
                (reached.0 == id).into()
            }
            (Self::Stars(_), Event::Bought(item)) => content.offer(item).map_or(0, |it| it.stars),
            (_, Event::Bought(item)) => self.counts(content, item).into(),
            _ => 0,
        }
    }

    #[inline]
    fn steps_back(&self, content: &Content, event: Event) -> u64 {
        match (self, event) {
            (Self::Stars(_), Event::Bought(item)) => stars_replaced(content, item),
            _ => 0,
        }
    }

    fn check(&self, content: &Content, _: &Scenario) -> Result<(), Problem> {
        let unknown = |table: &str, id: i64| {
            Problem::error("bad-goal").form("id").arg("table", table).arg("id", id)
        };
        let most = match self {
            Self::Stars(_) => max_stars(content),
            _ => self.items(content).count() as u64,
        };
        match (*self, self.item()) {
            (_, Some(item)) if most == 0 => Err(unknown(item.category().table(), item.id())),
            (Self::AchievementId(id), _) if content.achievement(AchievementId(id)).is_none() => {
                Err(unknown("achievements", id))
            }
            (
                Self::Tables(count)
                | Self::Decor(count)
                | Self::Foods(count)
                | Self::Skins(count)
                | Self::Upgrades(count)
                | Self::Areas(count)
                | Self::Stars(count),
                _,
            ) if count > most => {
                Err(Problem::error("bad-goal").form("count").arg("count", count).arg("most", most))
            }
            _ => Ok(()),
        }
    }

    fn implies(&self, other: &Self, content: &Content) -> bool {
        match (*self, *other) {
            (Self::Served(more), Self::Served(less))
            | (Self::Earned(more), Self::Earned(less))
            | (Self::Stars(more), Self::Stars(less)) => more >= less,
            _ => self.needed(content).zip(other.needed(content)).is_some_and(|(ours, theirs)| {
                let of_no_use = self.items(content).filter(|item| !other.counts(content, *item));
                ours.saturating_sub(of_no_use.count() as u64) >= theirs
            }),
        }
    }

    fn words(&self, content: &Content, _: &Scenario, names: &Names) -> String {
        match *self {
            Self::Tables(count) => tr!("restaurant-reach-tables", count = count),
            Self::Decor(count) => tr!("restaurant-reach-decor", count = count),
            Self::Foods(count) => tr!("restaurant-reach-foods", count = count),
            Self::Skins(count) => tr!("restaurant-reach-skins", count = count),
            Self::Upgrades(count) => tr!("restaurant-reach-upgrades", count = count),
            Self::Areas(count) => tr!("restaurant-reach-areas", count = count),
            Self::Stars(count) => tr!("restaurant-reach-stars", count = count),
            Self::Served(count) => tr!("restaurant-reach-served", count = count),
            Self::Earned(count) => tr!("restaurant-reach-earned", count = count),
            Self::Everything => tr!("restaurant-reach-everything"),
            Self::AchievementId(id) => {
                let plain = content.achievement(AchievementId(id)).map_or("", |row| &row.name);
                tr!("restaurant-reach-achievement", name = names.row("achievements", id, plain))
            }
            Self::FoodId(id)
            | Self::FurnitureId(id)
            | Self::SkinId(id)
            | Self::UpgradeId(id)
            | Self::AreaId(id) => {
                let offer = self.item().and_then(|item| content.offer(item));
                let name = offer.map(|it| names.row(it.item.category().table(), id, it.name));
                tr!("restaurant-reach-item", name = name.unwrap_or_default())
            }
        }
    }
}
