//! Achievements and daily tasks.

use std::collections::BTreeSet;

use bistro_runtime::content::*;
use bistro_runtime::game::*;
use serde_json::{Value, json};

use crate::kitchen::*;

fn with_achievements(list: Value) -> Play {
    Play::new(|draft| draft.achievements = rows(list))
}

fn with_tasks(count: i64, list: Value) -> Play {
    Play::new(|draft| (draft.settings.daily_task_count, draft.daily_tasks) = (count, rows(list)))
}

fn stages(play: &Play) -> Vec<Stage> {
    play.game.achievements().map(|standing| standing.stage).collect()
}

fn reached(play: &Play) -> Vec<f64> {
    play.times(|event| matches!(event, Event::Reached(_)))
}

fn claim(id: i64) -> Command {
    Command::Claim(Quest::Achievement(AchievementId(id)))
}

fn date(day: i32) -> Command {
    Command::NewDate(Date(day))
}

#[test]
fn a_serve_achievement_is_reached_and_pays_only_on_the_claim() {
    let mut play = with_achievements(
        json!([{ "id": 1, "name": "", "kind": "serve", "count": 2, "award_gold": 50, "award_diamond": 1 }]),
    );
    assert_eq!(play.until(10.0).refusal(claim(1)), Refusal::NotReached);
    assert_eq!(play.game.achievements().map(|one| (one.progress, one.goal)).next(), Some((1, 2)));
    assert_eq!(
        (reached(play.until(60.0)), play.game.gold(), play.game.claimable().count()),
        (vec![23.0], 400, 1)
    );
    assert_eq!(
        (play.does(claim(1)).game.gold(), play.game.diamonds(), play.game.claimable().count()),
        (450, 1, 0)
    );
    assert_eq!(play.refusal(claim(1)), Refusal::Claimed);
}

#[test]
fn an_earn_achievement_counts_only_gold_collected_from_piles() {
    let mut play = with_achievements(json!([{ "id": 1, "name": "", "kind": "earn", "count": 40 }]));
    play.does(Command::Give { gold: 999, diamonds: 0 }).until(30.0).collects_all();
    assert_eq!(stages(&play), [Stage::Open]);
    assert_eq!(reached(play.until(31.0)), [30.126]);
}

#[test]
fn an_invite_achievement_counts_invitations_and_not_arrivals() {
    let mut play =
        with_achievements(json!([{ "id": 1, "name": "", "kind": "invite", "count": 2 }]));
    assert_eq!(reached(play.does(Command::Invite).until(50.0).does(Command::Invite)), [50.0]);
}

#[test]
fn an_unlock_item_achievement_waits_for_that_item_in_that_shop() {
    let mut play = with_achievements(
        json!([{ "id": 1, "name": "", "kind": "unlock_item", "category": "skin", "target": 2 }]),
    );
    assert_eq!(reached(play.buys(NOODLES).buys(SECOND_TABLE).until(5.0).buys(PANDA)), [5.0]);
}

#[test]
fn an_unlock_count_achievement_counts_one_shop_or_all_with_what_the_game_starts_with() {
    let mut play = with_achievements(json!([
        { "id": 1, "name": "", "kind": "unlock_count", "category": "food", "count": 2 },
        { "id": 2, "name": "", "kind": "unlock_count", "count": 4 },
        { "id": 3, "name": "", "kind": "unlock_count", "category": "skin" },
    ]));
    assert_eq!(stages(&play), [Stage::Open, Stage::Open, Stage::Reached]);
    assert_eq!(stages(play.buys(VASE)), [Stage::Open, Stage::Reached, Stage::Reached]);
    assert_eq!(stages(play.buys(NOODLES)), [Stage::Reached; 3]);
}

#[test]
fn the_next_in_a_chain_opens_on_the_claim_and_is_checked_at_once() {
    let mut play = with_achievements(json!([
        { "id": 1, "name": "", "kind": "serve", "count": 1, "next": 2 },
        { "id": 2, "name": "", "kind": "serve", "count": 2, "next": 3 },
        { "id": 3, "name": "", "kind": "serve", "count": 99 },
    ]));
    assert_eq!(stages(play.until(60.0)), [Stage::Reached, Stage::Locked, Stage::Locked]);
    assert_eq!(play.refusal(claim(2)), Refusal::NotReached);
    assert_eq!(stages(play.does(claim(1))), [Stage::Claimed, Stage::Reached, Stage::Locked]);
    assert_eq!(stages(play.does(claim(2))), [Stage::Claimed, Stage::Claimed, Stage::Open]);
}

#[test]
fn tasks_are_drawn_without_repeats_and_only_on_a_later_date() {
    let list = (1..=5).map(|id| json!({ "id": id, "name": "", "kind": "serve", "count": 9 }));
    let mut play = with_tasks(3, list.collect());
    assert_eq!(play.game.tasks().count(), 0);
    let mut draws = BTreeSet::new();
    for day in 10..30 {
        let drawn: BTreeSet<_> = play.does(date(day)).game.tasks().map(|task| task.quest).collect();
        assert_eq!(drawn.len(), 3);
        draws.insert(drawn);
    }
    assert!(draws.len() > 4);
    assert_eq!([play.refusal(date(29)), play.refusal(date(3))], [Refusal::NotLater; 2]);
}

#[test]
fn daily_counters_start_afresh_and_unclaimed_awards_expire() {
    let mut play = with_tasks(
        1,
        json!([{ "id": 1, "name": "", "kind": "serve", "count": 2, "award_gold": 100 }]),
    );
    let claim = Command::Claim(Quest::Task(TaskId(1)));
    assert_eq!(play.until(30.0).refusal(claim), Refusal::Unknown);
    assert_eq!(reached(play.does(date(1)).until(60.0)), [53.0]);
    assert_eq!(play.does(date(2)).refusal(claim), Refusal::NotReached);
    assert_eq!(play.until(90.0).does(claim).game.gold(), 500);
    assert_eq!(play.refusal(claim), Refusal::Claimed);
}

#[test]
fn earn_and_invite_tasks_count_todays_gold_and_invitations() {
    let mut play = with_tasks(
        2,
        json!([
            { "id": 1, "name": "", "kind": "earn", "count": 30 },
            { "id": 2, "name": "", "kind": "invite", "count": 1 },
        ]),
    );
    play.until(10.0).collects_all().until(11.0).does(date(1)).until(25.0).collects_all();
    assert_eq!(
        reached(play.until(40.0).collects_all().until(41.0).does(Command::Invite)),
        [40.126, 41.0]
    );
}

#[test]
fn only_the_guest_of_the_day_counts_for_serve_skin() {
    let mut play =
        with_tasks(1, json!([{ "id": 1, "name": "", "kind": "serve_skin", "count": 999 }]));
    assert_eq!(play.does(date(1)).game.guest_of_the_day(), Some(SkinId(1)));
    let guest =
        play.does(Command::OwnEverything).does(date(2)).until(600.0).game.guest_of_the_day();
    let meals = play
        .times(|event| matches!(event, Event::Served { skin, .. } if Some(skin) == guest))
        .len() as u64;
    assert_eq!(play.game.tasks().next().unwrap().progress, meals);
    assert!(0 < meals && meals < play.game.counts().served);
}
