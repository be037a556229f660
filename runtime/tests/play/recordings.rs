//! Recordings, and where they part.

use bistro_runtime::content::*;
use bistro_runtime::game::*;

use crate::kitchen::*;

fn record(seed: u64, bought_at: f64, end: f64) -> Recording {
    Recording::new(
        &content(|_| {}),
        Start::Seed(seed),
        vec![(seconds(bought_at), Command::Buy(NOODLES))],
        seconds(end),
    )
}

fn parts(difference: Option<Difference>) -> Option<(u64, Vec<&'static str>)> {
    difference.map(|difference| (difference.second, difference.fields))
}

fn replayed_on(change: impl FnOnce(&mut Draft)) -> Option<(u64, Vec<&'static str>)> {
    match record(1, 20.5, 60.0).verify(content(change)).0 {
        Verdict::Differs(difference) => parts(Some(difference)),
        _ => None,
    }
}

#[test]
fn changed_content_is_found_at_the_first_second_it_matters_with_its_fields() {
    assert_eq!(replayed_on(|draft| draft.foods[1].price = 90), Some((21, vec!["gold"])));
    assert_eq!(replayed_on(|draft| draft.foods[0].income = 21), Some((8, vec!["gold", "piles"])));
    assert_eq!(replayed_on(|draft| draft.settings.eat_seconds = 6.0), Some((3, vec!["customers"])));
    assert_eq!(replayed_on(|draft| draft.furniture[3].price = 1), None);
}

#[test]
fn two_recordings_part_at_the_first_second_that_differs() {
    let compared = |other: Recording| parts(record(1, 20.5, 60.0).compare(&other));
    assert_eq!(compared(record(1, 20.5, 60.0)), None);
    assert_eq!(compared(record(2, 20.5, 60.0)), Some((0, vec!["chance"])));
    assert_eq!(compared(record(1, 12.0, 60.0)), Some((12, vec!["gold", "owned"])));
    assert_eq!(compared(record(1, 20.5, 30.5)), Some((30, vec!["end"])));
}

#[test]
fn a_recording_may_start_from_a_saved_game() {
    let mut play = Play::new(|_| {});
    let start = Start::Save(play.buys(VASE).until(33.3).game.save());
    let recording = Recording::new(
        play.game.content(),
        start,
        vec![(seconds(40.0), Command::Invite)],
        seconds(70.2),
    );
    let (verdict, game) =
        Recording::from_json(recording.to_json().as_bytes()).unwrap().verify(content(|_| {}));
    assert_eq!(
        (verdict, game.hash()),
        (Verdict::Same, play.until(40.0).does(Command::Invite).until(70.2).game.hash())
    );
}

#[test]
fn under_other_rules_a_recording_still_plays_unverified() {
    let text = record(1, 20.5, 60.0).to_json().replace("\"rules\": 1", "\"rules\": 2");
    let (verdict, game) = Recording::from_json(text.as_bytes()).unwrap().verify(content(|_| {}));
    assert_eq!(
        (verdict, game.now(), game.owns(NOODLES)),
        (Verdict::OtherRules(2), seconds(60.0), true)
    );
}
