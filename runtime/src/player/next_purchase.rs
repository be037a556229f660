//! Choosing what to buy, with a rough model of what each purchase would add to the income.

use std::collections::BTreeSet;

use bistro_engine::Chance;

use super::{Habits, Strategy};
use crate::content::{Category, Checked, FurnitureKind, Item, Stop};
use crate::game::Game;

/// The item to save up for, if anything is left that the player has the diamonds for.
pub(super) fn choose(game: &Game, habits: &Habits, chance: &mut Chance) -> Option<Item> {
    let content = game.content().checked();
    let rows = |shop| (0..content.draft.rows_in(shop)).map(move |row| (shop, row));
    let on_sale: Vec<_> =
        Category::all().flat_map(rows).filter(|&(shop, row)| is_on_sale(game, shop, row)).collect();
    let price = |(shop, row)| content.draft.offer(shop, row).gold;
    let (shop, row) = match habits.strategy {
        _ if on_sale.is_empty() => return None,
        Strategy::Cheapest => on_sale.into_iter().min_by_key(|item| price(*item))?,
        Strategy::Random => chance.pick(&on_sale),
        Strategy::Payback => {
            let model = Model::new(game, habits);
            let scored = on_sale.into_iter().map(|item| (model.seconds_to_profit(item), item));
            scored.min_by(|a, b| a.0.total_cmp(&b.0).then(price(a.1).cmp(&price(b.1))))?.1
        }
    };
    Some(content.draft.offer(shop, row).item)
}

/// Whether gold is all that it takes.
fn is_on_sale(game: &Game, shop: Category, row: usize) -> bool {
    let (content, owned) = (game.content().checked(), &game.state.owned);
    owned.next_in_group(content, shop, row) == Some(row)
        && game.state.unmet(content, content.unlocks.of(shop, row)).next().is_none()
        && content.draft.offer(shop, row).diamonds <= game.diamonds()
}

/// Sums over things of one kind: how many there are, their gold, and their seconds or shares.
#[derive(Clone, Copy, Default)]
struct Sums {
    count: f64,
    gold: f64,
    /// For skins, the share of orders that can be served. For furniture, seconds spent on it.
    extent: f64,
}

impl Sums {
    fn add(&mut self, other: Self, times: f64) {
        self.count += other.count * times;
        self.gold += other.gold * times;
        self.extent += other.extent * times;
    }

    fn means(self) -> (f64, f64) {
        (self.gold / self.count.max(1.0), self.extent / self.count.max(1.0))
    }
}

#[derive(Clone, Copy, Default)]
struct Restaurant {
    skins: Sums,
    tables: Sums,
    decor: Sums,
}

struct Model<'a> {
    game: &'a Game,
    content: &'a Checked,
    /// Customers a second who would come if there were room.
    demand: f64,
    now: Restaurant,
    /// What owning each dish would add to the skins' sums.
    dishes: Vec<Sums>,
}

impl<'a> Model<'a> {
    fn new(game: &'a Game, habits: &Habits) -> Self {
        let (content, owned) = (game.content().checked(), &game.state.owned);
        let owned_effects = &game.state.unboosted;
        let demand =
            1.0 / owned_effects.arrival.seconds() + habits.invite_chance / habits.look_seconds;
        let dishes = vec![Sums::default(); content.draft.foods.len()];
        let mut model = Self { game, content, demand, now: Restaurant::default(), dishes };
        for &skin in &owned.skins {
            model.now.skins.add(model.skin(skin), 1.0);
            for &food in &content.catalogue.menus[skin] {
                let order = model.order(skin, food);
                model.dishes[food].add(order, 1.0);
            }
        }
        for &piece in owned.tables.iter().chain(&owned.decor) {
            model.now = model.with_level(model.now, owned.top_row(piece), 1.0);
        }
        model
    }

    /// The time to save up for an item and then earn its price back.
    fn seconds_to_profit(&self, (shop, row): (Category, usize)) -> f64 {
        let (mut then, owned) = (self.now, &self.game.state.owned);
        match shop {
            Category::Food => then.skins.add(self.dishes[row], 1.0),
            Category::Skin => then.skins.add(self.skin(row), 1.0),
            Category::Upgrade | Category::Area => {}
            Category::Furniture => {
                let piece = self.content.layout.piece_of[row];
                if owned.has_piece(piece) {
                    then = self.with_level(then, owned.top_row(piece), -1.0);
                }
                then = self.with_level(then, row, 1.0);
            }
        }
        let price = self.content.draft.offer(shop, row).gold;
        let alone = self.seconds_to_repay(then, price);
        match shop {
            Category::Skin => alone.min(self.seconds_with_dishes(row, then, price)),
            _ => alone,
        }
    }

    /// A skin earns little without its dishes, and they nothing without it, so they count as one.
    fn seconds_with_dishes(&self, skin: usize, mut then: Restaurant, mut price: u64) -> f64 {
        let mut added = BTreeSet::new();
        for &food in &self.content.catalogue.menus[skin] {
            if is_on_sale(self.game, Category::Food, food) {
                then.skins.add(self.order(skin, food), 1.0);
                if added.insert(food) {
                    then.skins.add(self.dishes[food], 1.0);
                    price =
                        price.saturating_add(self.content.draft.offer(Category::Food, food).gold);
                }
            }
        }
        self.seconds_to_repay(then, price)
    }

    fn seconds_to_repay(&self, then: Restaurant, price: u64) -> f64 {
        let income = self.income(self.now);
        let gain = self.income(then) - income;
        let saving = price.saturating_sub(self.game.gold()) as f64 / income.max(1e-9);
        if gain > 1e-9 { saving + price as f64 / gain } else { f64::INFINITY }
    }

    /// Gold a second, with the flow of customers held back by demand, tables or the cap.
    fn income(&self, restaurant: Restaurant) -> f64 {
        let (settings, rules) = (&self.content.draft.settings, &self.content.rules);
        let (meal_gold, served) = restaurant.skins.means();
        let (table_gold, table_walk) = restaurant.tables.means();
        let (stop_gold, stop_time) = restaurant.decor.means();
        let touring = if settings.refused_customers_tour { 1.0 } else { served };
        let stops = touring * restaurant.decor.count.min(settings.tour_stops as f64);
        let at_table = table_walk
            + served * rules.plain.eat.seconds()
            + (1.0 - served) * rules.refuse.seconds();
        let inside = at_table + table_walk + stops * stop_time;
        let limits = [restaurant.tables.count / at_table, settings.max_customers as f64 / inside];
        limits.into_iter().fold(self.demand, f64::min)
            * (meal_gold + served * table_gold + stops * stop_gold)
    }

    fn skin(&self, skin: usize) -> Sums {
        let mut sums = Sums { count: 1.0, ..Sums::default() };
        let menu = self.content.catalogue.menus[skin].iter();
        for food in menu.filter(|food| self.game.state.owned.has(Category::Food, **food)) {
            sums.add(self.order(skin, *food), 1.0);
        }
        sums
    }

    /// What one entry of a skin's food list is worth, if it can be served.
    fn order(&self, skin: usize, food: usize) -> Sums {
        let (draft, share) =
            (&self.content.draft, 1.0 / self.content.catalogue.menus[skin].len() as f64);
        let gold = (draft.foods[food].income + draft.skins[skin].tip) as f64;
        Sums { count: 0.0, gold: gold * share, extent: share }
    }

    /// Adds a level of furniture, or takes it away. Its walk from the entrance stands in for any.
    fn with_level(&self, mut restaurant: Restaurant, row: usize, times: f64) -> Restaurant {
        let (level, rules) = (&self.content.draft.furniture[row], &self.content.rules);
        let spot = Stop::at_piece(self.content.layout.piece_of[row]);
        let walk = rules.plain.step.times(self.content.steps(Stop::ENTRANCE, spot));
        let (sums, time) = match level.kind {
            FurnitureKind::Table => (&mut restaurant.tables, walk),
            FurnitureKind::Decor => (&mut restaurant.decor, walk + rules.stays[row]),
        };
        sums.add(Sums { count: 1.0, gold: level.income as f64, extent: time.seconds() }, times);
        restaurant
    }
}
