//! What each panel lists, and what each of its rows says.

use std::collections::BTreeSet;

use super::Tab;
use crate::content::{AchievementKind, Category, FoodId, FurnitureKind, Item, TaskKind};
use crate::game::{Command, Game, Quest, Stage, Standing};
use crate::screen::Label;
use crate::screen::camera::room_name;
use crate::screen::context::Context;
use crate::screen::icons::Icon;
use crate::screen::room::{levels, on_offer};

/// What a row is about. Listing these is cheap; a [`RowData`] is made only for a row that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Item(Item),
    Quest(Standing),
}

pub(super) struct RowData<'a> {
    pub picture: Picture<'a>,
    pub name: &'a str,
    pub detail: String,
    pub extra: Extra<'a>,
    pub command: Command,
    /// The gold and diamonds that `command` costs or pays.
    pub money: [u64; 2],
    pub done: bool,
}

pub(super) enum Picture<'a> {
    Art(&'a str),
    Icon(Icon),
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
}

impl Row {
    pub fn is_done(self, game: &Game) -> bool {
        match self {
            Self::Item(item) => game.owns(item),
            Self::Quest(standing) => standing.stage == Stage::Claimed,
        }
    }
}

pub(super) fn rows_of(game: &Game, tab: Tab) -> Vec<Row> {
    match tab {
        Tab::Shop(Category::Furniture) => {
            let mut seen = BTreeSet::new();
            let pieces =
                game.content().draft().furniture.iter().filter(|row| seen.insert(&row.group));
            let offers = pieces.filter_map(|row| on_offer(game, &row.group));
            offers.map(|level| Row::Item(Item::Furniture(level.id))).collect()
        }
        Tab::Shop(shop) => game.content().offers(shop).map(|offer| Row::Item(offer.item)).collect(),
        Tab::Achievements => quests(game.achievements()),
        Tab::DailyTasks => quests(game.tasks()),
    }
}

/// Awards that wait come first, and those taken last. One further down a chain is not listed yet.
fn quests(standings: impl Iterator<Item = Standing>) -> Vec<Row> {
    let order = [Stage::Reached, Stage::Open, Stage::Claimed];
    let rank = |standing: Standing| {
        Some((order.iter().position(|stage| *stage == standing.stage)?, standing))
    };
    let mut ranked: Vec<_> = standings.filter_map(rank).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, standing)| Row::Quest(standing)).collect()
}

/// The row to open a panel at.
pub(super) fn first_row_to_show(game: &Game, rows: &[Row], target: Option<Item>) -> usize {
    let is_wanted = |row: &Row| match target {
        Some(item) => *row == Row::Item(item),
        None => !row.is_done(game),
    };
    rows.iter().position(is_wanted).unwrap_or(0)
}

pub(super) fn row_data<'a>(ctx: &Context<'a>, row: Row) -> Option<RowData<'a>> {
    let done = row.is_done(ctx.game);
    match row {
        Row::Item(item) => {
            let offer = ctx.content().offer(item)?;
            let (detail, extra) = benefits(ctx.game, item)?;
            Some(RowData {
                picture: Picture::Art(offer.icon),
                name: offer.name,
                detail: ctx.words(detail),
                extra,
                command: Command::Buy(item),
                money: [offer.gold, offer.diamonds],
                done,
            })
        }
        Row::Quest(standing) => {
            let QuestDetails { picture, name, asks, award } = quest_details(ctx.game, standing)?;
            Some(RowData {
                picture,
                name,
                detail: ctx.words(asks),
                extra: Extra::Progress(standing),
                command: Command::Claim(standing.quest),
                money: award.map(i64::unsigned_abs),
                done,
            })
        }
    }
}

/// Why an item is worth buying.
fn benefits(game: &Game, item: Item) -> Option<(Label<'static>, Extra<'_>)> {
    let content = game.content();
    Some(match item {
        Item::Upgrade(_) | Item::Area(_) => return None,
        Item::Food(id) => {
            let fans = content.draft().skins.iter().filter(|skin| skin.food_list.contains(&id));
            let mut fans: Vec<_> =
                fans.map(|skin| (&*skin.icon, game.owns(Item::Skin(skin.id)))).collect();
            fans.sort_by_key(|(_, owned)| !owned);
            (Label::PerMeal(content.food(id)?.income.unsigned_abs()), Extra::Related(fans))
        }
        Item::Skin(id) => {
            let skin = content.skin(id)?;
            let dish = |id: &FoodId| Some((&*content.food(*id)?.icon, game.owns(Item::Food(*id))));
            let dishes = BTreeSet::from_iter(&skin.food_list).into_iter().filter_map(dish);
            (Label::Tip(skin.tip.unsigned_abs()), Extra::Related(dishes.collect()))
        }
        Item::Furniture(id) => {
            let level = content.furniture(id)?;
            let income = match level.kind {
                FurnitureKind::Table => Label::Tip(level.income.unsigned_abs()),
                FurnitureKind::Decor => Label::PerVisit(level.income.unsigned_abs()),
            };
            let all = || levels(content, &level.group);
            let owned = all().filter(|level| game.owns(Item::Furniture(level.id))).count();
            let mut rooms = content.world().rooms.iter();
            let room =
                rooms.find(|room| room.furniture.iter().any(|placed| placed.group == level.group));
            (income, Extra::Levels { owned, of: all().count(), room: room_name(room?) })
        }
    })
}

struct QuestDetails<'a> {
    picture: Picture<'a>,
    name: &'a str,
    asks: Label<'a>,
    award: [i64; 2],
}

fn quest_details(game: &Game, standing: Standing) -> Option<QuestDetails<'_>> {
    let content = game.content();
    Some(match standing.quest {
        Quest::Achievement(id) => {
            let row = content.achievement(id)?;
            let target = row
                .category
                .zip(row.target)
                .and_then(|(shop, id)| content.offer(Item::new(shop, id)));
            let picture = match (row.kind, target, row.category) {
                (AchievementKind::UnlockItem, Some(target), _) => Picture::Art(target.icon),
                (AchievementKind::UnlockCount, _, Some(shop)) => {
                    Picture::Icon(Tab::Shop(shop).icon())
                }
                (AchievementKind::Earn, ..) => Picture::Icon(Icon::Coin),
                (AchievementKind::Invite, ..) => Picture::Icon(Icon::Bell),
                _ => Picture::Icon(Icon::Trophy),
            };
            let asks = match row.kind {
                AchievementKind::UnlockItem => {
                    Label::OwnItem(target.map_or("", |target| target.name))
                }
                AchievementKind::UnlockCount => Label::OwnCount(row.category, standing.goal),
                AchievementKind::Serve => Label::Serve(standing.goal),
                AchievementKind::Earn => Label::Earn(standing.goal),
                AchievementKind::Invite => Label::InviteCount(standing.goal),
            };
            QuestDetails {
                picture,
                name: &row.name,
                asks,
                award: [row.award_gold, row.award_diamond],
            }
        }
        Quest::Task(id) => {
            let row = content.daily_task(id)?;
            let (picture, asks) = match row.kind {
                TaskKind::Serve => (Picture::Icon(Icon::Bowl), Label::Serve(standing.goal)),
                TaskKind::Earn => (Picture::Icon(Icon::Coin), Label::Earn(standing.goal)),
                TaskKind::Invite => (Picture::Icon(Icon::Bell), Label::InviteCount(standing.goal)),
                TaskKind::ServeSkin => {
                    let guest = content.skin(game.guest_of_the_day()?)?;
                    (Picture::Art(&guest.icon), Label::ServeGuest(&guest.name, standing.goal))
                }
            };
            QuestDetails {
                picture,
                name: &row.name,
                asks,
                award: [row.award_gold, row.award_diamond],
            }
        }
    })
}
