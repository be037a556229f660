//! What the shops have for the player now.

use crate::content::{Category, Content, Furniture, Item, Upgrade};
use crate::game::{Command, Game};

/// The levels of a group of furniture, lowest first.
pub(super) fn furniture_levels<'a>(
    content: &'a Content,
    group: &str,
) -> impl Iterator<Item = &'a Furniture> + use<'a> {
    let checked = content.checked();
    let piece = checked.layout.by_group.get(group).map(|piece| &checked.layout.pieces[*piece]);
    piece.into_iter().flat_map(|piece| &piece.levels).map(|row| &checked.draft.furniture[*row])
}

/// The level of a group that is for sale, or its highest once all are owned.
pub(super) fn furniture_on_offer<'a>(game: &'a Game, group: &str) -> Option<&'a Furniture> {
    let unowned =
        furniture_levels(game.content(), group).find(|level| !game.owns(Item::Furniture(level.id)));
    unowned.or_else(|| game.owned_level(group))
}

/// The levels of a group of upgrades, lowest first.
pub(super) fn upgrade_levels<'a>(
    content: &'a Content,
    group: &str,
) -> impl Iterator<Item = &'a Upgrade> + use<'a> {
    let upgrades = &content.checked().upgrades;
    let rows = upgrades.by_group.get(group).map(|group| &upgrades.groups[*group]);
    rows.into_iter().flatten().map(|row| &content.draft().upgrades[*row])
}

/// The level of a group that is for sale, or its highest once all are owned.
pub(super) fn upgrade_on_offer<'a>(game: &'a Game, group: &str) -> Option<&'a Upgrade> {
    let unowned =
        upgrade_levels(game.content(), group).find(|level| !game.owns(Item::Upgrade(level.id)));
    unowned.or_else(|| game.owned_upgrade(group))
}

pub(super) fn can_buy(game: &Game, item: Item) -> bool {
    game.check(Command::Buy(item)).is_ok()
}

pub(super) fn can_buy_in(game: &Game, shop: Category) -> bool {
    game.content().offers(shop).any(|offer| can_buy(game, offer.item))
}

/// Whether shops put what matters next first, and mark what can be bought. Format 1 does neither.
pub(super) fn are_guided(content: &Content) -> bool {
    content.format() > 1
}

/// Whether anything gives stars.
pub(super) fn give_stars(content: &Content) -> bool {
    content.format() > 1
        && Category::all().flat_map(|shop| content.offers(shop)).any(|offer| offer.stars > 0)
}

/// What buying an item would add to the rating, or what an owned one gives.
pub(super) fn stars_of(game: &Game, item: Item) -> u64 {
    let content = game.content();
    let replaced = match item {
        _ if game.owns(item) => None,
        Item::Furniture(id) => {
            content.furniture(id).and_then(|it| Some(game.owned_level(&it.group)?.stars))
        }
        Item::Upgrade(id) => {
            content.upgrade(id).and_then(|it| Some(game.owned_upgrade(&it.group)?.stars))
        }
        _ => None,
    };
    let stars = content.offer(item).map_or(0, |offer| offer.stars);
    stars.saturating_sub(replaced.map_or(0, i64::unsigned_abs))
}
