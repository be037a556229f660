//! Finds the conditions that can never hold, by getting all that can be got with endless gold.

use super::{
    AchievementKind, Catalogue, Category, Condition, Draft, Fault, Flaw, Item, Layout, Unlocks,
    Upgrades,
};

/// An item, an achievement or a boost.
#[derive(Default)]
struct Node {
    table: &'static str,
    row: usize,
    /// The level below, or the achievements before it. One of them must be got first.
    after: Vec<usize>,
    needs: Vec<Need>,
    stars: u64,
    /// The lowest level of its group, or itself.
    group: usize,
    is_got: bool,
}

#[derive(Clone, Copy)]
enum Need {
    /// One that has been reported is dropped, to see what else is wrong.
    Condition(Condition),
    /// What an achievement counts.
    Item(usize),
    Count(Option<Category>, u64),
}

struct Search<'a> {
    draft: &'a Draft,
    catalogue: &'a Catalogue,
    /// The shops' rows in order, then the achievements, then the boosts.
    nodes: Vec<Node>,
    /// Where each shop's rows begin, and then the achievements'.
    starts: [usize; 6],
    counts: [u64; 5],
    /// The most stars of any level that is got, by [`Node::group`].
    best_stars: Vec<u64>,
    stars: u64,
    can_serve: bool,
}

pub(super) fn check(
    draft: &Draft,
    catalogue: &Catalogue,
    layout: &Layout,
    upgrades: &Upgrades,
    unlocks: &Unlocks,
    flaws: &mut Vec<Flaw>,
) {
    let is_free = |(shop, row)| unlocks.of(shop, row).is_empty();
    if (draft.shop_rows().all(is_free) && unlocks.boosts.iter().all(Vec::is_empty))
        || Category::STARTING.iter().any(|shop| draft.rows_in(*shop) == 0)
    {
        return;
    }
    let mut search = Search::new(draft, catalogue, unlocks);
    search.link_levels(Category::Furniture, layout.pieces.iter().map(|piece| &piece.levels));
    search.link_levels(Category::Upgrade, upgrades.groups.iter());
    for shop in Category::STARTING {
        search.get(search.starts[shop as usize]);
    }
    loop {
        search.get_all();
        let causes = search.causes();
        if causes.is_empty() {
            return;
        }
        for (node, condition, fault) in causes {
            let Node { table, row, needs, .. } = &mut search.nodes[node];
            needs.retain(|need| !matches!(need, Need::Condition(it) if *it == condition));
            // The need for an area that a row stands in is in no cell.
            if is_typed(draft, table, *row, condition) {
                flaws.push(Flaw::in_row(table, *row, "requires", fault));
            }
        }
    }
}

fn is_typed(draft: &Draft, table: &str, row: usize, condition: Condition) -> bool {
    Category::all().find(|shop| shop.table() == table).is_none_or(|shop| {
        let mut texts = draft.shop_row(shop, row).requires.iter();
        texts.any(|text| Condition::parse(text) == Some(condition))
    })
}

impl<'a> Search<'a> {
    fn new(draft: &'a Draft, catalogue: &'a Catalogue, unlocks: &Unlocks) -> Self {
        let needs = |list: &[Condition]| list.iter().copied().map(Need::Condition).collect();
        let mut starts = [0; 6];
        for (index, shop) in Category::all().enumerate() {
            starts[index + 1] = starts[index] + draft.rows_in(shop);
        }
        let items = draft.shop_rows().enumerate().map(|(group, (shop, row))| {
            let (needs, stars) = (needs(unlocks.of(shop, row)), draft.offer(shop, row).stars);
            Node { table: shop.table(), row, needs, stars, group, ..Node::default() }
        });
        let achievements = draft.achievements.iter().map(|it| {
            let need = match it.kind {
                AchievementKind::UnlockItem => it.category.zip(it.target).and_then(|(shop, id)| {
                    Some(Need::Item(starts[shop as usize] + catalogue.row(Item::new(shop, id))?))
                }),
                AchievementKind::UnlockCount => {
                    Some(Need::Count(it.category, it.count.unsigned_abs()))
                }
                _ => None,
            };
            Node { needs: Vec::from_iter(need), ..Node::default() }
        });
        let boosts = unlocks.boosts.iter().enumerate().map(|(row, conditions)| Node {
            table: "boosts",
            row,
            needs: needs(conditions),
            ..Node::default()
        });
        let mut nodes: Vec<_> = items.chain(achievements).chain(boosts).collect();
        for (row, next) in catalogue.next.iter().enumerate() {
            if let Some(next) = next {
                nodes[starts[5] + next].after.push(starts[5] + row);
            }
        }
        let best_stars = vec![0; nodes.len()];
        Self {
            draft,
            catalogue,
            nodes,
            starts,
            counts: [0; 5],
            best_stars,
            stars: 0,
            can_serve: false,
        }
    }

    fn link_levels<'b>(&mut self, shop: Category, groups: impl Iterator<Item = &'b Vec<usize>>) {
        let start = self.starts[shop as usize];
        for levels in groups {
            for pair in levels.windows(2) {
                let node = &mut self.nodes[start + pair[1]];
                (node.after, node.group) = (vec![start + pair[0]], start + levels[0]);
            }
        }
    }

    fn get(&mut self, index: usize) {
        let node = &mut self.nodes[index];
        node.is_got = true;
        let best = &mut self.best_stars[node.group];
        self.stars = self.stars.saturating_add(node.stars.saturating_sub(*best));
        *best = node.stars.max(*best);
        if let Some(shop) = self.starts[1..].iter().position(|end| index < *end) {
            self.counts[shop] += 1;
        }
    }

    fn get_all(&mut self) {
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            let is_got = |shop, row: usize| self.nodes[self.starts[shop as usize] + row].is_got;
            self.can_serve = self.catalogue.menus.iter().enumerate().any(|(skin, menu)| {
                let has_dish = menu.is_empty() || menu.iter().any(|it| is_got(Category::Food, *it));
                has_dish && is_got(Category::Skin, skin)
            });
            for index in 0..self.nodes.len() {
                let node = &self.nodes[index];
                if !node.is_got && self.is_next(node) && node.needs.iter().all(|it| self.holds(*it))
                {
                    self.get(index);
                    has_grown = true;
                }
            }
        }
    }

    fn is_next(&self, node: &Node) -> bool {
        node.after.is_empty() || node.after.iter().any(|before| self.nodes[*before].is_got)
    }

    fn holds(&self, need: Need) -> bool {
        match need {
            Need::Count(Some(shop), count) => self.counts[shop as usize] >= count,
            Need::Count(None, count) => self.counts.iter().sum::<u64>() >= count,
            Need::Condition(Condition::Stars(stars)) => self.stars >= stars,
            Need::Condition(Condition::Served(1..)) => self.can_serve,
            Need::Condition(Condition::Earned(1..)) => {
                self.can_serve || self.draft.settings.refused_customers_tour
            }
            _ => self.awaited(need).is_none_or(|node| self.nodes[node].is_got),
        }
    }

    /// The node that a need names.
    fn awaited(&self, need: Need) -> Option<usize> {
        match need {
            Need::Item(node) => Some(node),
            Need::Condition(Condition::Owns(item)) => {
                Some(self.starts[item.category() as usize] + self.catalogue.row(item)?)
            }
            Need::Condition(Condition::Claimed(id)) => {
                Some(self.starts[5] + self.catalogue.achievements.row(id.0)?)
            }
            _ => None,
        }
    }

    /// Whether `from` is `to`, or waits for it at some remove.
    fn waits_for(&self, from: usize, to: usize) -> bool {
        let (mut seen, mut pending) = (vec![false; self.nodes.len()], vec![from]);
        while let Some(index) = pending.pop() {
            let node = &self.nodes[index];
            if index == to {
                return true;
            }
            if !node.is_got && !std::mem::replace(&mut seen[index], true) {
                pending.extend(node.after.iter().filter(|_| !self.is_next(node)));
                pending.extend(node.needs.iter().filter_map(|need| self.awaited(*need)));
            }
        }
        false
    }

    /// The failing conditions that are nearest to the cause. The rest may only follow from them.
    fn causes(&self) -> Vec<(usize, Condition, Fault)> {
        let mut failing = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            let waits = |need: &Need| self.awaited(*need).is_some() && !self.holds(*need);
            let is_held_back = !self.is_next(node) || node.needs.iter().any(waits);
            for &need in node.needs.iter().filter(|need| !self.holds(**need)) {
                let Need::Condition(condition) = need else { continue };
                let (distance, fault) = match (condition, self.awaited(need)) {
                    (_, Some(awaited)) if self.waits_for(awaited, index) => {
                        (0, Fault::ConditionLoops(condition))
                    }
                    (Condition::Stars(needed), _) => {
                        let distance = if is_held_back { 3 } else { 1 };
                        (distance, Fault::TooFewStars { needed, possible: self.stars })
                    }
                    (_, None) => (if is_held_back { 3 } else { 1 }, Fault::NeverHolds(condition)),
                    (Condition::Claimed(_), _) => (2, Fault::NeverHolds(condition)),
                    _ => (4, Fault::NeverHolds(condition)),
                };
                failing.push((distance, (index, condition, fault)));
            }
        }
        let nearest = failing.iter().map(|entry| entry.0).min();
        failing.into_iter().filter(|entry| Some(entry.0) == nearest).map(|entry| entry.1).collect()
    }
}
