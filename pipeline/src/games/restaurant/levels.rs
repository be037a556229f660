//! What the levels of furniture and of upgrades have in common.

use std::collections::BTreeMap;

use bistro_runtime::content::{Category, Content, Item, Offer};

/// Whether a new game owns this shop's first row.
pub(super) fn starts_with_first(shop: Category) -> bool {
    !matches!(shop, Category::Upgrade | Category::Area)
}

pub(super) fn all_offers(content: &Content) -> impl Iterator<Item = Offer<'_>> {
    Category::all().flat_map(|shop| content.offers(shop))
}

/// An item's group and level, if it has levels.
fn level_of(content: &Content, item: Item) -> Option<((Category, &str), i64)> {
    let (group, level) = match item {
        Item::Furniture(id) => content.furniture(id).map(|row| (&row.group, row.level))?,
        Item::Upgrade(id) => content.upgrade(id).map(|row| (&row.group, row.level))?,
        _ => return None,
    };
    Some(((item.category(), group), level))
}

/// For each level above the first, the one that is bought before it.
pub(super) fn levels_below(content: &Content) -> BTreeMap<Item, Item> {
    let levels = all_offers(content).filter_map(|it| Some((level_of(content, it.item)?, it.item)));
    let levels: BTreeMap<_, _> = levels.collect();
    let pairs =
        levels.iter().map(|((group, level), item)| (*item, levels.get(&(*group, level - 1))));
    pairs.filter_map(|(item, below)| Some((item, *below?))).collect()
}

/// How far an item lifts the rating above the best that its lower levels gave.
pub(super) fn stars_gained(content: &Content, item: Item) -> u64 {
    let stars = content.offer(item).map_or(0, |offer| offer.stars);
    let Some((group, level)) = level_of(content, item).filter(|_| stars > 0) else { return stars };
    let is_lower = |offer: &Offer| {
        level_of(content, offer.item).is_some_and(|own| own.0 == group && own.1 < level)
    };
    let lower = content.offers(item.category()).filter(is_lower).map(|offer| offer.stars);
    stars.saturating_sub(lower.max().unwrap_or(0))
}
