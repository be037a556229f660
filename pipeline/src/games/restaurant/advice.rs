//! Warnings about rows that play, but probably not as their designer meant.

use std::collections::{BTreeSet, HashMap, HashSet};

use bistro_base::problems::Problem;
use bistro_runtime::content::{Draft, Effect, Upgrade};

use crate::definition::{first_few, place_in};
use crate::tables::{Shape, Table, Tables};

/// With a number after them, these are what people type until they think of a name.
const GENERIC_NAMES: [&str; 27] = [
    "achievement",
    "customer",
    "dish",
    "food",
    "furniture",
    "item",
    "name",
    "new",
    "skin",
    "task",
    "test",
    "任务",
    "名字",
    "名称",
    "客人",
    "家具",
    "成就",
    "测试",
    "物品",
    "皮肤",
    "菜",
    "菜品",
    "角色",
    "道具",
    "顾客",
    "食物",
    "美食",
];
const BLANK_NAMES: [&str; 10] =
    ["?", "placeholder", "tbd", "test", "todo", "untitled", "xxx", "占位", "待定", "未命名"];

pub(super) fn check(draft: &Draft, tables: &Tables, damaged: &BTreeSet<&str>) -> Vec<Problem> {
    let mut problems = Vec::new();
    if !damaged.contains("foods") && !damaged.contains("skins") {
        problems.extend(first_few(unordered_dishes(draft, tables)));
    }
    if !damaged.contains("furniture") {
        problems.extend(first_few(idle_upgrades(draft, tables)));
    }
    if !damaged.contains("upgrades") {
        problems.extend(first_few(weaker_levels(draft, tables)));
        problems.extend(first_few(changed_effects(draft, tables)));
    }
    if damaged.is_empty() {
        problems.extend(first_few(lost_stars(draft, tables)));
        problems.extend(unpaid_offline_effects(draft, tables));
        problems.extend(first_few(high_offline_rates(draft, tables)));
    }
    for table in tables.iter().filter(|it| it.game_columns > 0 && !it.schema.never_ships) {
        problems.extend(first_few(placeholder_names(table)));
    }
    problems
}

fn unordered_dishes(draft: &Draft, tables: &Tables) -> impl Iterator<Item = Problem> {
    let ordered: HashSet<_> = draft.skins.iter().flat_map(|skin| &skin.food_list).collect();
    let unordered =
        draft.foods.iter().enumerate().filter(move |(_, food)| !ordered.contains(&food.id));
    unordered.map(|(row, food)| {
        let problem =
            Problem::warning("unordered-dish").arg("name", &food.name).arg("id", food.id.0);
        problem.at(place_in(tables, "foods", row, "id"))
    })
}

fn idle_upgrades(draft: &Draft, tables: &Tables) -> impl Iterator<Item = Problem> {
    let rows = draft.furniture.iter().enumerate();
    let by_level: HashMap<_, _> =
        rows.clone().map(|(row, it)| ((&it.group, it.level), (row, it))).collect();
    rows.filter_map(move |(row, upgrade)| {
        let (earlier_row, earlier) =
            by_level.get(&(&upgrade.group, upgrade.level.checked_sub(1)?))?;
        let is_idle = upgrade.income == earlier.income && upgrade.stars <= earlier.stars;
        (upgrade.income < earlier.income || is_idle).then(|| {
            Problem::warning("upgrade-earns-no-more")
                .arg("name", &upgrade.name)
                .arg("income", upgrade.income)
                .arg("earlier", earlier.income)
                .at(place_in(tables, "furniture", row, "income"))
                .also_at(place_in(tables, "furniture", *earlier_row, "income"))
        })
    })
}

/// Each upgrade above level 1, with its row and the level before it.
fn later_levels(draft: &Draft) -> impl Iterator<Item = (usize, &Upgrade, &Upgrade)> {
    let by_level: HashMap<_, _> =
        draft.upgrades.iter().map(|it| ((&it.group, it.level), it)).collect();
    draft.upgrades.iter().enumerate().filter_map(move |(row, upgrade)| {
        Some((row, upgrade, *by_level.get(&(&upgrade.group, upgrade.level.checked_sub(1)?))?))
    })
}

fn weaker_levels(draft: &Draft, tables: &Tables) -> impl Iterator<Item = Problem> {
    later_levels(draft).filter_map(move |(row, upgrade, earlier)| {
        let is_weaker = match upgrade.effect {
            Effect::Collect => upgrade.value > earlier.value,
            _ => upgrade.value < earlier.value,
        };
        let is_idle = upgrade.value == earlier.value && upgrade.stars <= earlier.stars;
        let (old, new) = (&earlier.target, &upgrade.target);
        let reaches_more =
            !old.is_empty() && (new.is_empty() || new.iter().any(|id| !old.contains(id)));
        (upgrade.effect == earlier.effect && !reaches_more && (is_weaker || is_idle)).then(|| {
            Problem::warning("upgrade-earns-no-more")
                .form("value")
                .arg("name", &upgrade.name)
                .arg("value", upgrade.value)
                .arg("earlier", earlier.value)
                .at(place_in(tables, "upgrades", row, "value"))
        })
    })
}

fn changed_effects(draft: &Draft, tables: &Tables) -> impl Iterator<Item = Problem> {
    let changed = later_levels(draft).filter(|(_, it, earlier)| it.effect != earlier.effect);
    changed.map(|(row, upgrade, earlier)| {
        Problem::warning("upgrade-changes-effect")
            .arg("name", &upgrade.name)
            .arg("earlier", &earlier.name)
            .at(place_in(tables, "upgrades", row, "effect"))
    })
}

fn lost_stars(draft: &Draft, tables: &Tables) -> impl Iterator<Item = Problem> {
    let furniture = draft.furniture.iter().enumerate();
    let furniture =
        furniture.map(|(row, it)| (("furniture", &it.group, it.level), row, &it.name, it.stars));
    let upgrades = draft.upgrades.iter().enumerate();
    let upgrades =
        upgrades.map(|(row, it)| (("upgrades", &it.group, it.level), row, &it.name, it.stars));
    let rows = furniture.chain(upgrades);
    let by_level: HashMap<_, _> = rows.clone().map(|(level, .., stars)| (level, stars)).collect();
    rows.filter_map(move |((table, group, level), row, name, stars)| {
        let earlier = *by_level.get(&(table, group, level.checked_sub(1)?))?;
        (stars < earlier).then(|| {
            let problem = Problem::warning("level-loses-stars").arg("name", name);
            let problem = problem.arg("stars", stars).arg("earlier", earlier);
            problem.at(place_in(tables, table, row, "stars"))
        })
    })
}

/// Those above 1, which are probably percentages.
fn high_offline_rates(draft: &Draft, tables: &Tables) -> impl Iterator<Item = Problem> {
    let upgrades = draft.upgrades.iter().enumerate();
    let upgrades = upgrades.map(|(row, it)| (("upgrades", row, "value"), it.effect, it.value));
    let boosts = draft.boosts.iter().enumerate();
    let boosts = boosts.map(|(row, it)| (("boosts", row, "value"), it.effect, it.value));
    let setting =
        (("settings", 0, "offline_rate"), Effect::OfflineRate, draft.settings.offline_rate);
    let rates = [setting].into_iter().chain(upgrades).chain(boosts);
    let high = rates.filter(|(_, effect, rate)| *effect == Effect::OfflineRate && *rate > 1.0);
    high.map(|((table, row, column), _, rate)| {
        let problem = Problem::warning("high-offline-rate").arg("value", rate);
        let share = bistro_workbook::as_shown(rate / 100.0);
        problem.arg("share", share.to_string()).at(place_in(tables, table, row, column))
    })
}

/// The first effect on offline earnings, in a game that has none.
fn unpaid_offline_effects(draft: &Draft, tables: &Tables) -> Option<Problem> {
    let upgrades = draft.upgrades.iter().enumerate().map(|(row, it)| ("upgrades", row, it.effect));
    let boosts = draft.boosts.iter().enumerate().map(|(row, it)| ("boosts", row, it.effect));
    let mut effects = upgrades.chain(boosts);
    if draft.settings.offline_rate > 0.0 || effects.clone().any(|it| it.2 == Effect::OfflineRate) {
        return None;
    }
    let (table, row, _) =
        effects.find(|it| matches!(it.2, Effect::OfflineHours | Effect::Offline))?;
    Some(Problem::warning("no-offline-earnings").at(place_in(tables, table, row, "effect")))
}

fn placeholder_names(table: &Table) -> impl Iterator<Item = Problem> {
    table.rows().filter(|_| table.schema.shape == Shape::Rows).filter_map(|row| {
        let name = row.get("name").as_str().filter(|name| is_placeholder(name))?;
        Some(
            Problem::warning("placeholder-name")
                .arg("name", name)
                .at(row.table.place(row.index, "name")),
        )
    })
}

fn is_placeholder(name: &str) -> bool {
    let name = name.trim().to_lowercase().replace('？', "?");
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || ('０'..='９').contains(&c));
    let numbered = stem.len() < name.len();
    let stem = stem.trim_end_matches([' ', '_', '-', '#']);
    let stem =
        if stem.starts_with('?') && stem.bytes().all(|byte| byte == b'?') { "?" } else { stem };
    BLANK_NAMES.contains(&stem) || (numbered && GENERIC_NAMES.contains(&stem))
}
