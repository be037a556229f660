//! What a game is made of: rooms, tables and settings. A [`Draft`] may be wrong; [`Content`] has
//! been checked, and no game played on it can fail.

mod bundle;
mod catalogue;
mod flaw;
mod ids;
mod layout;
mod rows;
mod rules;
mod settings;

use std::sync::{Arc, OnceLock};

pub use bistro_engine::world::{Cell, Door, Grid, Location, Placement, Position, Room};
pub use bistro_engine::{Millis, Site};
pub use bundle::BundleError;
pub use flaw::{Fault, Flaw};
pub use ids::{AchievementId, FoodId, FurnitureId, SkinId, TaskId};
pub use rows::{
    Achievement, AchievementKind, Category, DailyTask, Food, Furniture, FurnitureKind, Item, Skin,
    TaskKind,
};
pub use settings::Settings;

use crate::nav::Walk;
use catalogue::Catalogue;
use layout::Layout;
pub(crate) use rules::{Rules, Stop};

/// Every room and door: a bundle's `world.json` and `position.json` together. Each cell of the
/// marker `waiter` is a waiter, and the first cell of the route `queue` is the entrance.
pub type World = bistro_engine::world::WorldOf<Fault>;

/// The game's name.
pub(crate) const GAME: &str = "restaurant";

/// The largest price, income, award or count. JavaScript clients still read it exactly.
pub const MAX_AMOUNT: i64 = 1_000_000_000_000_000;

/// The longest duration in a table: a day.
const MAX_SECONDS: f64 = 86_400.0;

/// Content that has not been checked. Start from `Draft::default()` and fill it in.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Draft {
    /// The rooms and doors.
    pub world: Arc<World>,
    /// The dishes. A game starts with the first.
    pub foods: Vec<Food>,
    /// The kinds of customer. A game starts with the first.
    pub skins: Vec<Skin>,
    /// Every level of every piece. A game starts with the first.
    pub furniture: Vec<Furniture>,
    /// The achievements.
    pub achievements: Vec<Achievement>,
    /// The tasks that each day's are drawn from.
    pub daily_tasks: Vec<DailyTask>,
    /// The settings.
    pub settings: Settings,
}

impl Draft {
    pub(crate) fn rows_in(&self, shop: Category) -> usize {
        match shop {
            Category::Food => self.foods.len(),
            Category::Furniture => self.furniture.len(),
            Category::Skin => self.skins.len(),
        }
    }
}

/// Checked content. Clones are cheap, and share the walks that any of them has measured.
#[derive(Clone, Debug)]
pub struct Content(Arc<Checked>);

#[derive(Debug)]
pub(crate) struct Checked {
    pub(crate) draft: Draft,
    pub(crate) catalogue: Catalogue,
    pub(crate) layout: Layout,
    pub(crate) rules: Rules,
    hash: OnceLock<u64>,
}

/// What a shop shows of an [`Item`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer<'a> {
    /// The item.
    pub item: Item,
    /// What players call it.
    pub name: &'a str,
    /// Its sprite.
    pub icon: &'a str,
    /// Its price in gold.
    pub gold: u64,
    /// Its price in diamonds.
    pub diamonds: u64,
}

impl Content {
    /// Checks a draft, and gives every flaw if it cannot be played.
    pub fn new(draft: Draft) -> Result<Self, Vec<Flaw>> {
        let mut flaws = Vec::new();
        let catalogue = Catalogue::new(&draft, &mut flaws);
        let layout = Layout::new(&draft, &mut flaws);
        if !flaws.is_empty() {
            return Err(flaws);
        }
        let rules = Rules::new(&draft, &layout);
        Ok(Self(Arc::new(Checked { draft, catalogue, layout, rules, hash: OnceLock::new() })))
    }

    /// The tables and settings. Clone them to try a change.
    pub fn draft(&self) -> &Draft {
        &self.0.draft
    }

    /// The rooms and doors.
    pub fn world(&self) -> &World {
        &self.0.draft.world
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.0.draft.settings
    }

    /// The dish with this id.
    pub fn food(&self, id: FoodId) -> Option<&Food> {
        self.0.catalogue.row(Item::Food(id)).map(|row| &self.0.draft.foods[row])
    }

    /// The kind of customer with this id.
    pub fn skin(&self, id: SkinId) -> Option<&Skin> {
        self.0.catalogue.row(Item::Skin(id)).map(|row| &self.0.draft.skins[row])
    }

    /// The level of furniture with this id.
    pub fn furniture(&self, id: FurnitureId) -> Option<&Furniture> {
        self.0.catalogue.row(Item::Furniture(id)).map(|row| &self.0.draft.furniture[row])
    }

    /// The achievement with this id.
    pub fn achievement(&self, id: AchievementId) -> Option<&Achievement> {
        self.0.catalogue.achievements.row(id.0).map(|row| &self.0.draft.achievements[row])
    }

    /// The daily task with this id.
    pub fn daily_task(&self, id: TaskId) -> Option<&DailyTask> {
        self.0.catalogue.tasks.row(id.0).map(|row| &self.0.draft.daily_tasks[row])
    }

    /// An item's name, sprite and price.
    pub fn offer(&self, item: Item) -> Option<Offer<'_>> {
        self.0.catalogue.row(item).map(|row| self.0.offer(item.category(), row))
    }

    /// All that one shop sells, in its table's order.
    pub fn offers(&self, shop: Category) -> impl ExactSizeIterator<Item = Offer<'_>> {
        (0..self.0.draft.rows_in(shop)).map(move |row| self.0.offer(shop, row))
    }

    /// Where customers come in and go out: the first cell of the `queue` route.
    pub fn entrance(&self) -> Position {
        self.0.layout.entrance
    }

    /// The walk that customers take between two cells: [`nav::route`](crate::nav::route), with the
    /// doors looked up already.
    pub fn route(&self, from: Position, to: Position) -> Option<Walk> {
        self.0.walk(from, to)
    }

    /// A hash of all that can change how a game goes, and of no name or art.
    pub fn gameplay_hash(&self) -> u64 {
        *self.0.hash.get_or_init(|| self.0.gameplay_hash())
    }

    #[inline]
    pub(crate) fn checked(&self) -> &Checked {
        &self.0
    }
}

impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.draft == other.0.draft
    }
}

impl Checked {
    pub(crate) fn offer(&self, shop: Category, row: usize) -> Offer<'_> {
        let (item, name, icon, gold, diamonds) = match shop {
            Category::Food => {
                let Food { id, name, icon, price, price_diamond, .. } = &self.draft.foods[row];
                (Item::Food(*id), name, icon, price, price_diamond)
            }
            Category::Furniture => {
                let Furniture { id, name, icon, price, price_diamond, .. } =
                    &self.draft.furniture[row];
                (Item::Furniture(*id), name, icon, price, price_diamond)
            }
            Category::Skin => {
                let Skin { id, name, icon, price, price_diamond, .. } = &self.draft.skins[row];
                (Item::Skin(*id), name, icon, price, price_diamond)
            }
        };
        Offer { item, name, icon, gold: gold.unsigned_abs(), diamonds: diamonds.unsigned_abs() }
    }
}
