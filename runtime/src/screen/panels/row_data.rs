//! What each row of a panel says.

use std::collections::BTreeSet;

use super::Tab;
use super::rows::Row;
use crate::content::{
    AchievementKind, BoostId, FoodId, FurnitureKind, Item, Millis, Offer, TaskKind, Upgrade,
    thousandths,
};
use crate::game::{BoostState, Command, Quest, Stage, Standing};
use crate::screen::context::Context;
use crate::screen::icons::{Icon, Picture};
use crate::screen::needs::{self, Need};
use crate::screen::{Label, Scope, boosts, offers};

/// The lines that a row has for what it needs.
const MAX_NEEDS: usize = 2;

pub(super) struct RowData<'a> {
    pub picture: Picture<'a>,
    pub name: &'a str,
    pub detail: String,
    pub extra: Extra<'a>,
    pub command: Command,
    /// The gold and diamonds that `command` costs or pays.
    pub money: [u64; 2],
    pub status: Status,
    pub stars: u64,
    /// An upgrade's level in words, if its group has several.
    pub level: Option<String>,
}

/// What a row has in the place of its button.
pub(super) enum Status {
    Button,
    Done,
    Locked(Vec<Need>),
    /// Why a boost cannot be used now, and for how long, if that is known.
    Waiting(Label<'static>, Option<Millis>),
}

/// The third line of a row.
pub(super) enum Extra<'a> {
    /// Small pictures of related items, and whether each is owned.
    Related(Vec<(&'a str, bool)>),
    Levels {
        owned: usize,
        of: usize,
        room: &'a str,
    },
    Progress(Standing),
    Note(String),
    /// The share of a running boost's time that is left.
    TimeLeft(f32),
}

pub(super) fn row_data<'a>(ctx: &Context<'a>, row: Row) -> Option<RowData<'a>> {
    match row {
        Row::Item(item) => item_row(ctx, item),
        Row::Quest(standing) => quest_row(ctx, standing),
        Row::Boost(id) => boost_row(ctx, id),
    }
}

fn item_row<'a>(ctx: &Context<'a>, item: Item) -> Option<RowData<'a>> {
    let offer = ctx.content().offer(item)?;
    let (detail, extra) = benefits(ctx, item)?;
    let status = match needs::list(ctx, ctx.game.unmet(item), MAX_NEEDS) {
        _ if ctx.game.owns(item) => Status::Done,
        needs if needs.is_empty() => Status::Button,
        needs => Status::Locked(needs),
    };
    Some(RowData {
        picture: picture_of(offer),
        name: ctx.item_name(item),
        detail: ctx.words(detail),
        extra,
        command: Command::Buy(item),
        money: [offer.gold, offer.diamonds],
        status,
        stars: offers::stars_of(ctx.game, item),
        level: level(ctx, item),
    })
}

fn picture_of(offer: Offer<'_>) -> Picture<'_> {
    match offer.item {
        Item::Upgrade(_) | Item::Area(_) => {
            Picture::art_or(offer.icon, Tab::Shop(offer.item.category()).icon())
        }
        _ => Picture::Art(offer.icon),
    }
}

fn level(ctx: &Context, item: Item) -> Option<String> {
    let Item::Upgrade(id) = item else { return None };
    let group = &ctx.content().upgrade(id)?.group;
    let owned = ctx.game.owned_upgrade(group).map_or(0, |owned| owned.level.unsigned_abs());
    let highest = offers::upgrade_levels(ctx.content(), group).count() as u64;
    (highest > 1).then(|| ctx.words(Label::Level(owned, highest)))
}

/// Why an item is worth buying.
fn benefits<'a>(ctx: &Context<'a>, item: Item) -> Option<(Label<'a>, Extra<'a>)> {
    let (game, content, income) = (ctx.game, ctx.content(), ctx.game.current_income(item));
    Some(match item {
        Item::Area(_) => return None,
        Item::Upgrade(id) => {
            let upgrade = content.upgrade(id)?;
            let extra = match game.owned_upgrade(&upgrade.group).filter(|owned| owned.id != id) {
                Some(owned) => Extra::Note(ctx.words(Label::Now(&ctx.words(effect(ctx, owned))))),
                None => {
                    let offers = targets(upgrade).filter_map(|item| content.offer(item));
                    Extra::Related(offers.map(|it| (it.icon, game.owns(it.item))).collect())
                }
            };
            (effect(ctx, upgrade), extra)
        }
        Item::Food(id) => {
            let fans = content.draft().skins.iter().filter(|skin| skin.food_list.contains(&id));
            let mut fans: Vec<_> =
                fans.map(|skin| (&*skin.icon, game.owns(Item::Skin(skin.id)))).collect();
            fans.sort_by_key(|(_, owned)| !owned);
            (Label::PerMeal(income?), Extra::Related(fans))
        }
        Item::Skin(id) => {
            let skin = content.skin(id)?;
            let dish = |id: &FoodId| Some((&*content.food(*id)?.icon, game.owns(Item::Food(*id))));
            let dishes = BTreeSet::from_iter(&skin.food_list).into_iter().filter_map(dish);
            (Label::Tip(income?), Extra::Related(dishes.collect()))
        }
        Item::Furniture(id) => {
            let level = content.furniture(id)?;
            let income = match level.kind {
                FurnitureKind::Table => Label::Tip(income?),
                FurnitureKind::Decor => Label::PerVisit(income?),
            };
            let all = || offers::furniture_levels(content, &level.group);
            let owned = all().filter(|level| game.owns(Item::Furniture(level.id))).count();
            let mut rooms = content.world().rooms.iter();
            let room =
                rooms.position(|room| room.furniture.iter().any(|it| it.group == level.group));
            (income, Extra::Levels { owned, of: all().count(), room: ctx.room_name(room?) })
        }
    })
}

fn targets(upgrade: &Upgrade) -> impl Iterator<Item = Item> {
    upgrade.target.iter().filter_map(|id| Some(Item::new(upgrade.effect.shop()?, *id)))
}

fn effect<'a>(ctx: &Context<'a>, upgrade: &Upgrade) -> Label<'a> {
    let scope = match Vec::from_iter(targets(upgrade))[..] {
        [] => Scope::All,
        [item] => Scope::One(ctx.item_name(item)),
        ref items => Scope::Several(items.len() as u64),
    };
    Label::Effect(upgrade.effect, thousandths(upgrade.value), scope)
}

fn boost_row<'a>(ctx: &Context<'a>, id: BoostId) -> Option<RowData<'a>> {
    let standing = ctx.game.boosts().find(|standing| standing.boost.id == id)?;
    let (boost, now) = (standing.boost, ctx.game.now());
    let lasts =
        (!boost.effect.is_instant()).then_some(Label::Lasts(Millis::from_seconds(boost.seconds)));
    let terms = lasts.into_iter().chain(standing.left_today.map(Label::LeftToday));
    let extra = match standing.state {
        BoostState::Running(until) => Extra::TimeLeft(boosts::share_left(boost, until - now)),
        _ => Extra::Note(Vec::from_iter(terms.map(|term| ctx.words(term))).join(" · ")),
    };
    let status = match standing.state {
        BoostState::Ready | BoostState::Full | BoostState::ShortOfDiamonds(_) => Status::Button,
        BoostState::Running(until) => Status::Waiting(Label::TimeLeft, Some(until - now)),
        BoostState::CoolingDown(until) => Status::Waiting(Label::ReadyIn, Some(until - now)),
        BoostState::UsedUp => Status::Waiting(Label::UsedUp, None),
        BoostState::NothingToMultiply => Status::Waiting(Label::AfterTimeAway, None),
        BoostState::Locked(_) => {
            Status::Locked(needs::list(ctx, ctx.game.unmet_for_boost(id), MAX_NEEDS))
        }
    };
    Some(RowData {
        picture: boosts::picture(boost),
        name: ctx.boost_name(boost),
        detail: ctx.words(Label::Effect(boost.effect, thousandths(boost.value), Scope::All)),
        extra,
        command: Command::Boost(id),
        money: [0, boost.price_diamond.unsigned_abs()],
        status,
        stars: 0,
        level: None,
    })
}

fn quest_row<'a>(ctx: &Context<'a>, standing: Standing) -> Option<RowData<'a>> {
    let (content, goal) = (ctx.content(), standing.goal);
    let (picture, asks, award) = match standing.quest {
        Quest::Achievement(id) => {
            let row = content.achievement(id)?;
            let target = row.category.zip(row.target).map(|(shop, id)| Item::new(shop, id));
            let picture = match (row.kind, target.and_then(|it| content.offer(it)), row.category) {
                (AchievementKind::UnlockItem, Some(target), _) => picture_of(target),
                (AchievementKind::UnlockCount, _, Some(shop)) => {
                    Picture::Icon(Tab::Shop(shop).icon())
                }
                (AchievementKind::Earn, ..) => Picture::Icon(Icon::Coin),
                (AchievementKind::Invite, ..) => Picture::Icon(Icon::Bell),
                _ => Picture::Icon(Icon::Trophy),
            };
            let asks = match row.kind {
                AchievementKind::UnlockItem => {
                    Label::OwnItem(target.map_or("", |target| ctx.item_name(target)))
                }
                AchievementKind::UnlockCount => Label::OwnCount(row.category, goal),
                AchievementKind::Serve => Label::Serve(goal),
                AchievementKind::Earn => Label::Earn(goal),
                AchievementKind::Invite => Label::InviteCount(goal),
            };
            (picture, asks, [row.award_gold, row.award_diamond])
        }
        Quest::Task(id) => {
            let row = content.daily_task(id)?;
            let (picture, asks) = match row.kind {
                TaskKind::Serve => (Picture::Icon(Icon::Bowl), Label::Serve(goal)),
                TaskKind::Earn => (Picture::Icon(Icon::Coin), Label::Earn(goal)),
                TaskKind::Invite => (Picture::Icon(Icon::Bell), Label::InviteCount(goal)),
                TaskKind::ServeSkin => {
                    let guest = content.skin(ctx.game.guest_of_the_day()?)?;
                    let name = ctx.item_name(Item::Skin(guest.id));
                    (Picture::Art(&guest.icon), Label::ServeGuest(name, goal))
                }
            };
            (picture, asks, [row.award_gold, row.award_diamond])
        }
    };
    Some(RowData {
        picture,
        name: ctx.quest_name(standing.quest),
        detail: ctx.words(asks),
        extra: Extra::Progress(standing),
        command: Command::Claim(standing.quest),
        money: award.map(i64::unsigned_abs),
        status: if standing.stage == Stage::Claimed { Status::Done } else { Status::Button },
        stars: 0,
        level: None,
    })
}
