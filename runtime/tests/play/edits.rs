//! A running game carried over to changed content.

use bistro_runtime::content::*;
use bistro_runtime::game::*;
use serde_json::json;

use crate::kitchen::*;

fn paint(draft: &mut Draft, rows: [&str; 3]) {
    world(draft).rooms[0].grid = grid(&["#######", rows[0], rows[1], rows[2]]);
}

fn remove_garden(draft: &mut Draft) {
    draft.furniture.truncate(3);
    world(draft).rooms.pop();
    world(draft).doors.clear();
}

#[test]
fn a_new_price_or_name_leaves_the_state_as_it_is() {
    let mut play = Play::new(|_| {});
    let hash = play.buys(VASE).until(40.0).game.hash();
    assert_eq!(
        play.edit(|draft| (draft.foods[1].price, draft.foods[0].name) = (7, "蛋".into())),
        []
    );
    assert_eq!(play.game.hash(), hash);
    assert_eq!(play.buys(NOODLES).game.gold(), 400 - 30 - 7);
}

#[test]
fn a_walker_finds_a_new_way_round_a_new_wall() {
    let mut play = Play::quiet(|_| {});
    play.until(1.0).edit(|draft| paint(draft, ["..#....", "..#....", "......."]));
    let walker = play.game.customer(CustomerId(1)).unwrap();
    assert_eq!((walker.at, walker.until), (at(0, 1, 1), Some(seconds(1.0 + 6.0))));
    assert_eq!(play.until(12.0).game.counts().served, 1);
}

#[test]
fn a_walker_under_a_new_wall_is_gone_and_the_queue_gets_the_table() {
    let mut play = Play::quiet(|_| {});
    play.does(Command::Invite)
        .until(1.0)
        .edit(|draft| paint(draft, [".#.....", ".......", "......."]));
    assert_eq!(play.game.customer(CustomerId(1)), None);
    assert!(matches!(play.activity(2), Activity::Walking { errand: Errand::Table(_), .. }));
}

#[test]
fn a_walker_whose_decor_is_removed_goes_home() {
    let mut play = Play::quiet(|_| {});
    let gone = play.buys(VASE).until(9.0).edit(remove_garden);
    assert_eq!(gone, [Gone::Item(VASE)]);
    assert_eq!(play.activity(1), Activity::Walking { to: at(0, 0, 1), errand: Errand::Exit });
}

#[test]
fn gold_in_a_removed_room_moves_to_the_entrance() {
    let mut play = Play::quiet(|_| {});
    let ledger = play.buys(VASE).until(60.0).game.ledger();
    assert_eq!(play.edit(remove_garden), [Gone::Item(VASE), Gone::Room("garden".into())]);
    assert_eq!(
        (play.game.piles()[1].at, play.game.piles()[1].gold, play.game.ledger()),
        (at(0, 0, 1), 7, ledger)
    );
}

#[test]
fn purchases_follow_their_ids_when_rows_are_reordered() {
    let mut play = Play::quiet(|_| {});
    play.buys(CLOCK).edit(|draft| draft.furniture[1..].reverse());
    assert_eq!([CLOCK, VASE, OAK_TABLE].map(|item| play.game.owns(item)), [true, false, false]);
}

#[test]
fn progress_is_kept_and_new_achievements_are_checked_at_once() {
    let serve = |id, count| json!({ "id": id, "name": "", "kind": "serve", "count": count });
    let mut play = Play::new(|draft| draft.achievements = rows(json!([serve(1, 1), serve(2, 2)])));
    play.until(60.0).does(Command::Claim(Quest::Achievement(AchievementId(1))));
    let gone = play
        .edit(|draft| draft.achievements = rows(json!([serve(1, 50), serve(3, 4), serve(4, 5)])));
    assert_eq!(gone, [Gone::Achievement(AchievementId(2))]);
    let stages: Vec<_> = play.game.achievements().map(|standing| standing.stage).collect();
    assert_eq!(stages, [Stage::Claimed, Stage::Reached, Stage::Open]);
}

#[test]
fn a_shorter_arrival_time_takes_effect_at_once() {
    let mut play = Play::quiet(|_| {});
    play.until(20.0).edit(|draft| draft.settings.arrival_seconds = 5.0);
    assert_eq!(play.until(25.0).game.counts().arrived, 2);
}
