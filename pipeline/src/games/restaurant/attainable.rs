//! What a player can ever own and do, and the goals and prices that lie beyond it.
//!
//! Each estimate errs in the player's favour, so whatever is reported is certain.

use std::collections::{HashMap, HashSet};

use bistro_base::problems::Problem;
use bistro_runtime::content::{
    Achievement, AchievementKind, Category, Content, DailyTask, Draft, FurnitureKind, Item,
    TaskKind,
};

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
    let dear = Category::all().flat_map(|shop| content.offers(shop).enumerate().skip(1));
    let dear = dear.filter(|(_, offer)| offer.diamonds > attainable.money.diamonds);
    problems.extend(first_few(dear.map(|(row, offer)| {
        Problem::warning("diamonds-out-of-reach")
            .arg("name", offer.name)
            .arg("price", offer.diamonds)
            .arg("most", attainable.money.diamonds)
            .at(place_in(tables, offer.item.category().table(), row, "price_diamond"))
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

/// Gold and diamonds. `u64::MAX` is "as many as it takes".
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Money {
    gold: u64,
    diamonds: u64,
}

impl Money {
    fn of(gold: i64, diamonds: i64) -> Self {
        Self { gold: gold.unsigned_abs(), diamonds: diamonds.unsigned_abs() }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            gold: self.gold.saturating_add(other.gold),
            diamonds: self.diamonds.saturating_add(other.diamonds),
        }
    }

    fn every_day(self) -> Self {
        Self {
            gold: self.gold.saturating_mul(u64::MAX),
            diamonds: self.diamonds.saturating_mul(u64::MAX),
        }
    }

    fn covers(self, price: Self) -> bool {
        self.gold >= price.gold && self.diamonds >= price.diamonds
    }
}

struct Attainable<'a> {
    draft: &'a Draft,
    /// What owning each item takes, earlier levels included.
    costs: HashMap<Item, Money>,
    /// All that a player can ever be paid.
    money: Money,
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
        let serves = self.meals().any(|(cost, _)| affords(Some(cost)));
        let earns = affords(after_a_refusal)
            || self.meals().any(|(cost, pays)| {
                affords(if pays { Some(cost) } else { after_a_meal.map(|it| it.plus(cost)) })
            });
        (self.serves, self.earns) = (serves, earns);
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
        orders.map(move |(skin, food)| {
            let cost = self.costs[&Item::Skin(skin.id)].plus(self.costs[&Item::Food(food)]);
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
        let inside = settings.max_customers as f64;
        // However near the table is, a visit takes a step.
        let visits = inside * in_a_day(settings.step_seconds);
        let invited = visits.min(in_a_day(settings.invite_cooldown_seconds));
        match kind {
            TaskKind::Invite => invited,
            TaskKind::Serve | TaskKind::ServeSkin if self.serves => {
                visits.min(inside + invited + in_a_day(settings.arrival_seconds))
            }
            // Gold can be left on the floor for any number of days, and collected on one.
            TaskKind::Earn if self.earns => f64::INFINITY,
            _ => 0.0,
        }
    }
}

fn costs(content: &Content) -> HashMap<Item, Money> {
    let offers = Category::all().flat_map(|shop| content.offers(shop).enumerate());
    let price =
        |row, gold, diamonds| if row == 0 { Money::default() } else { Money { gold, diamonds } };
    let mut costs: HashMap<_, _> =
        offers.map(|(row, it)| (it.item, price(row, it.gold, it.diamonds))).collect();
    let mut levels: Vec<_> = content.draft().furniture.iter().collect();
    levels.sort_by_key(|piece| (&piece.group, piece.level));
    for pair in levels.windows(2).filter(|pair| pair[0].group == pair[1].group) {
        let [earlier, later] = [pair[0], pair[1]].map(|piece| Item::Furniture(piece.id));
        costs.insert(later, costs[&later].plus(costs[&earlier]));
    }
    costs
}
