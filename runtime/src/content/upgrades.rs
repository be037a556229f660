//! Checks upgrades' levels and targets, and gives each upgrade and boost its [`Change`].

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::effects::divided;
use super::{
    Catalogue, Change, Draft, Effect, Fault, Flaw, FurnitureKind, Item, Millis, Upgrade, overflow,
};

#[derive(Debug)]
pub(crate) struct Upgrades {
    /// Each group's rows, lowest level first, in the order that `upgrades` first names them.
    pub(crate) groups: Vec<Vec<usize>>,
    /// For each row of `upgrades`, its index in `groups`.
    pub(crate) group_of: Vec<usize>,
    pub(crate) by_group: HashMap<String, usize>,
    /// For each row of `upgrades`.
    pub(crate) changes: Vec<Change>,
    /// For each row of `boosts`.
    pub(crate) boosts: Vec<Change>,
}

impl Upgrades {
    pub(super) fn new(draft: &Draft, catalogue: &Catalogue, flaws: &mut Vec<Flaw>) -> Self {
        let boosts = draft.boosts.iter().map(|it| Change::new(it.effect, it.value, Vec::new()));
        let mut all = Self {
            groups: Vec::new(),
            group_of: Vec::new(),
            by_group: HashMap::new(),
            changes: Vec::new(),
            boosts: boosts.collect(),
        };
        for (row, upgrade) in draft.upgrades.iter().enumerate() {
            let group = *all.by_group.entry(upgrade.group.clone()).or_insert(all.groups.len());
            if group == all.groups.len() {
                all.groups.push(Vec::new());
            }
            all.groups[group].push(row);
            all.group_of.push(group);
            let refuse = |fault| flaws.push(Flaw::in_row("upgrades", row, "target", fault));
            let targets = targets(upgrade, draft, catalogue, refuse);
            all.changes.push(Change::new(upgrade.effect, upgrade.value, targets));
        }
        for levels in &mut all.groups {
            levels.sort_by_key(|row| draft.upgrades[*row].level);
            flaws.extend(first_wrong_level(draft, levels));
        }
        overflow::check(draft, &all, flaws);
        all
    }

    /// The shortest and longest that any mix of upgrades and boosts can make of a time.
    pub(super) fn times(&self, effect: Effect, seconds: f64) -> RangeInclusive<Millis> {
        let (mut quickest, mut slowest) = (Vec::new(), Vec::new());
        let groups = self
            .groups
            .iter()
            .map(|rows| Vec::from_iter(rows.iter().map(|row| &self.changes[*row])));
        for mut choices in groups.chain(self.boosts.iter().map(|boost| vec![boost])) {
            choices.retain(|change| change.effect == effect);
            choices.sort_by_key(|change| change.thousandths);
            quickest.extend(choices.last().copied().filter(|change| change.thousandths >= 1000));
            slowest.extend(choices.first().copied().filter(|change| change.thousandths < 1000));
        }
        let (shortest, longest) = (divided(seconds, &quickest), divided(seconds, &slowest));
        // Any speed makes a millisecond of no time at all.
        shortest.min(longest)..=shortest.max(longest)
    }
}

fn targets(
    upgrade: &Upgrade,
    draft: &Draft,
    catalogue: &Catalogue,
    mut refuse: impl FnMut(Fault),
) -> Vec<usize> {
    let mut rows = Vec::new();
    for &id in &upgrade.target {
        let Some(shop) = upgrade.effect.shop() else {
            refuse(Fault::TargetNotAllowed);
            break;
        };
        let is_of_other_kind = |row: usize| match upgrade.effect {
            Effect::TableIncome => draft.furniture[row].kind != FurnitureKind::Table,
            Effect::DecorIncome => draft.furniture[row].kind != FurnitureKind::Decor,
            _ => false,
        };
        match catalogue.row(Item::new(shop, id)) {
            None => refuse(Fault::UnknownId { table: shop.table(), id }),
            Some(row) if is_of_other_kind(row) => refuse(Fault::TargetOfOtherKind(id)),
            Some(row) => rows.push(row),
        }
    }
    rows.sort_unstable();
    rows
}

fn first_wrong_level(draft: &Draft, levels: &[usize]) -> Option<Flaw> {
    levels.iter().zip(1..).find_map(|(&row, due)| {
        let Upgrade { group, level, .. } = &draft.upgrades[row];
        Some(Flaw::in_row("upgrades", row, "level", Fault::in_level(group, *level, due)?))
    })
}
