//! What a player can ever own and do, and the goals and prices that lie beyond it.
//!
//! Each estimate errs in the player's favour, so whatever is reported is certain.

use std::collections::{BTreeMap, HashMap, HashSet};

use bistro_base::problems::Problem;
use bistro_runtime::content::{
    Achievement, AchievementKind, Category, Content, DailyTask, Draft, Effect, FurnitureKind, Item,
    TaskKind,
};

use super::costs::{Money, costs};
use super::levels::{all_offers, starts_with_first};
use crate::definition::{first_few, place_in};
use crate::tables::Tables;

/// The day on which the clocks go back.
const LONGEST_DAY_SECONDS: f64 = 25.0 * 3600.0;

pub(super) fn check(content: &Content, tables: &Tables, problems: &mut Vec<Problem>) {
    let attainable = Attainable::of(content);
    let draft = content.draft();
    if !attainable.earns {
        // Every other goal fails with this one, and would only repeat it.
        let problem = Problem::error("no-income").arg("gold", attainable.money.gold);
        let problem = problem.at(place_in(tables, "skins", 0, "food_list"));
        return problems.push(problem.also_at(place_in(tables, "foods", 0, "income")));
    }
    let items = Category::all().flat_map(|shop| {
        let offers = content.offers(shop).enumerate().skip(starts_with_first(shop).into());
        offers.map(move |(row, offer)| (shop.table(), row, offer.name, offer.diamonds))
    });
    let boosts = draft.boosts.iter().enumerate();
    let boosts =
        boosts.map(|(row, it)| ("boosts", row, &*it.name, it.price_diamond.unsigned_abs()));
    let dear = items.chain(boosts).filter(|(.., price)| *price > attainable.money.diamonds);
    problems.extend(first_few(dear.map(|(table, row, name, price)| {
        Problem::warning("diamonds-out-of-reach")
            .arg("name", name)
            .arg("price", price)
            .arg("most", attainable.money.diamonds)
            .at(place_in(tables, table, row, "price_diamond"))
    })));
    for (row, achievement) in draft.achievements.iter().enumerate() {
        let place = |column| place_in(tables, "achievements", row, column);
        let problem = Problem::error("never-met");
        let problem = match achievement.kind {
            _ if attainable.meets(achievement) => continue,
            AchievementKind::UnlockItem => problem.form("item").at(place("target")),
            AchievementKind::UnlockCount => {
                let most = attainable.ownable_in(achievement.category);
                problem
                    .form("count")
                    .arg("count", achievement.count)
                    .arg("most", most)
                    .at(place("count"))
            }
            _ => problem.at(place("kind")),
        };
        problems.push(problem.arg("name", &achievement.name));
    }
    for (row, task) in
        draft.daily_tasks.iter().enumerate().filter(|(_, task)| !attainable.finishes(task))
    {
        let most = attainable.most_in_a_day(task.kind) as i64;
        let problem = Problem::error("never-met").form("day").arg("name", &task.name);
        problems.push(problem.arg("count", task.count).arg("most", most).at(place_in(
            tables,
            "daily_tasks",
            row,
            "count",
        )));
    }
}

struct Attainable<'a> {
    draft: &'a Draft,
    /// What owning each item takes, with what comes before it.
    costs: HashMap<Item, Money>,
    /// All that a player can ever be paid.
    money: Money,
    has_conditions: bool,
    serves: bool,
    /// Whether customers can be made to drop any gold.
    earns: bool,
    /// How many items of each shop are within reach.
    ownable: HashMap<Category, usize>,
}

impl<'a> Attainable<'a> {
    /// Grows the money by whatever it brings within reach, until it grows no more.
    fn of(content: &'a Content) -> Self {
        let draft = content.draft();
        let money = Money::of(draft.settings.start_gold, 0);
        let mut it = Self {
            draft,
            costs: costs(content),
            money,
            has_conditions: all_offers(content).any(|it| !content.conditions(it.item).is_empty()),
            serves: false,
            earns: false,
            ownable: HashMap::new(),
        };
        loop {
            it.review();
            let money = it.all_income();
            if money == it.money {
                return it;
            }
            it.money = money;
        }
    }

    fn review(&mut self) {
        self.ownable.clear();
        for (item, _) in self.costs.iter().filter(|(_, cost)| self.money.covers(**cost)) {
            *self.ownable.entry(item.category()).or_default() += 1;
        }
        let Draft { furniture, settings, .. } = self.draft;
        let cheapest_paying = |wanted: &dyn Fn(FurnitureKind) -> bool| {
            let paying = furniture.iter().filter(|piece| piece.income > 0 && wanted(piece.kind));
            let costs = paying.map(|piece| self.costs[&Item::Furniture(piece.id)]);
            costs.reduce(|a, b| Money {
                gold: a.gold.min(b.gold),
                diamonds: a.diamonds.min(b.diamonds),
            })
        };
        let toured = |kind| kind == FurnitureKind::Decor && settings.tour_stops > 0;
        let after_a_meal = cheapest_paying(&|kind| kind == FurnitureKind::Table || toured(kind));
        let after_a_refusal = cheapest_paying(&toured).filter(|_| settings.refused_customers_tour);
        let affords = |cost: Option<Money>| cost.is_some_and(|cost| self.money.covers(cost));
        let both = self.both();
        let serves = self.meals().any(|(cost, _)| affords(Some(cost)));
        let earns = affords(after_a_refusal)
            || self.meals().any(|(cost, pays)| {
                affords(if pays { Some(cost) } else { after_a_meal.map(|it| both(it, cost)) })
            });
        (self.serves, self.earns) = (serves, earns);
    }

    /// What two costs come to at least. With conditions, one may be a part of the other.
    fn both(&self) -> fn(Money, Money) -> Money {
        if self.has_conditions { Money::max } else { Money::plus }
    }

    /// Each customer with each dish that they order: what owning both takes, and whether it pays.
    fn meals(&self) -> impl Iterator<Item = (Money, bool)> {
        let paying: HashSet<_> =
            self.draft.foods.iter().filter(|food| food.income > 0).map(|food| food.id).collect();
        let orders = self
            .draft
            .skins
            .iter()
            .flat_map(|skin| skin.food_list.iter().map(move |food| (skin, *food)));
        let both = self.both();
        orders.map(move |(skin, food)| {
            let cost = both(self.costs[&Item::Skin(skin.id)], self.costs[&Item::Food(food)]);
            (cost, skin.tip > 0 || paying.contains(&food))
        })
    }

    fn all_income(&self) -> Money {
        let Draft { achievements, daily_tasks, furniture, settings, .. } = self.draft;
        let start = Money {
            gold: if self.earns { u64::MAX } else { settings.start_gold.unsigned_abs() },
            diamonds: 0,
        };
        let awards = achievements
            .iter()
            .filter(|it| self.meets(it))
            .map(|it| Money::of(it.award_gold, it.award_diamond));
        let drawn =
            daily_tasks.iter().filter(|task| settings.daily_task_count > 0 && self.finishes(task));
        let daily = drawn.map(|task| Money::of(task.award_gold, task.award_diamond).every_day());
        let bought =
            furniture.iter().skip(1).filter(|piece| self.can_own(Item::Furniture(piece.id)));
        awards
            .chain(daily)
            .chain(bought.map(|piece| Money::of(0, piece.award_diamond)))
            .fold(start, Money::plus)
    }

    fn can_own(&self, item: Item) -> bool {
        self.costs.get(&item).is_some_and(|cost| self.money.covers(*cost))
    }

    fn ownable_in(&self, shop: Option<Category>) -> usize {
        let counted = self.ownable.iter().filter(|(own, _)| shop.is_none_or(|shop| shop == **own));
        counted.map(|(_, count)| count).sum()
    }

    fn meets(&self, achievement: &Achievement) -> bool {
        match achievement.kind {
            AchievementKind::UnlockItem => achievement
                .category
                .zip(achievement.target)
                .is_some_and(|(shop, id)| self.can_own(Item::new(shop, id))),
            AchievementKind::UnlockCount => {
                self.ownable_in(achievement.category) as i64 >= achievement.count
            }
            AchievementKind::Serve => self.serves,
            AchievementKind::Earn => self.earns,
            _ => true,
        }
    }

    fn finishes(&self, task: &DailyTask) -> bool {
        task.count as f64 <= self.most_in_a_day(task.kind)
    }

    fn most_in_a_day(&self, kind: TaskKind) -> f64 {
        let settings = &self.draft.settings;
        let in_a_day = |seconds: f64| (LONGEST_DAY_SECONDS / seconds).floor() + 1.0;
        let inside = settings.max_customers as f64
            + strongest(self.draft, Effect::MaxCustomers).iter().sum::<f64>();
        // However near the table is, a visit takes a step.
        let visits =
            inside * in_a_day(shortest(self.draft, settings.step_seconds, Effect::WalkSpeed));
        let invited = match strongest(self.draft, Effect::Customers)[..] {
            [] => visits.min(in_a_day(settings.invite_cooldown_seconds)),
            _ => visits,
        };
        let arrival = shortest(self.draft, settings.arrival_seconds, Effect::ArrivalSpeed);
        match kind {
            TaskKind::Invite => invited,
            TaskKind::Serve | TaskKind::ServeSkin if self.serves => {
                visits.min(inside + invited + in_a_day(arrival))
            }
            // Gold can be left on the floor for any number of days, and collected on one.
            TaskKind::Earn if self.earns => f64::INFINITY,
            _ => 0.0,
        }
    }
}

/// The greatest `value` of each group of upgrades with this effect, and that of each such boost.
fn strongest(draft: &Draft, effect: Effect) -> Vec<f64> {
    let mut by_group = BTreeMap::new();
    for upgrade in draft.upgrades.iter().filter(|it| it.effect == effect) {
        let best = by_group.entry(&upgrade.group).or_insert(0.0);
        *best = upgrade.value.max(*best);
    }
    let boosts = draft.boosts.iter().filter(|it| it.effect == effect).map(|it| it.value);
    by_group.into_values().chain(boosts).collect()
}

fn shortest(draft: &Draft, seconds: f64, effect: Effect) -> f64 {
    let speed: f64 = strongest(draft, effect).into_iter().map(|it| it.max(1.0)).product();
    // The game rounds down to a millisecond.
    if speed > 1.0 { (seconds * 1e3 / speed).floor().max(1.0) / 1e3 } else { seconds }
}
