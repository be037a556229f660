//! Any messages from a match's guests. Its host must stay, keep its seat, and get ticks in order.
//!
//! Each line is a guest's digit and its message, in which `KEY` is the last key that a guest was given.
//! `s` has the host start, and any other line lets time pass.

#![no_main]

use std::collections::BTreeMap;
use std::time::Duration;

use bistro_engine::protocol::{FromRelay, Invitation, Kept};
use bistro_engine::seats::Act;
use bistro_pipeline::serve::relay::{HostTask, Match};

fn say(game: &mut Match, client: u64, text: &str, now: Duration) {
    if let Some(HostTask::Keep(seat, _)) =
        game.hear(client, &text.into(), &Invitation::default(), now)
    {
        game.mark_kept(seat, Kept::Failed);
    }
}

libfuzzer_sys::fuzz_target!(|script: &str| {
    let (mut game, mut now, mut key, mut next_tick) =
        (Match::new(1, |_, _| Ok(())), Duration::ZERO, String::new(), 0);
    let ((host, to_host), mut guests) = (game.connect(now), BTreeMap::new());
    say(&mut game, host, r#"{"join":{"from":0}}"#, now);
    say(&mut game, host, r#"{"choose":{"scenario":0,"sides":[0,0,1,1]}}"#, now);
    for line in script.lines() {
        say(&mut game, host, r#"{"here":true}"#, now);
        match line.chars().next() {
            Some(digit @ '0'..='9') => {
                let (guest, _) = guests.entry(digit).or_insert_with(|| game.connect(now));
                say(&mut game, *guest, &line[1..].replace("KEY", &key), now);
            }
            Some('s') => {
                say(&mut game, host, r#""start""#, now);
                say(&mut game, host, r#"{"hash":{"second":0,"hash":"aa","is_last":false}}"#, now);
            }
            _ => now += Duration::from_millis(1900),
        }
        game.pass(now);
        for message in guests.values().flat_map(|(_, outbox)| outbox.try_iter()) {
            if let FromRelay::Welcome { key: given, .. } =
                serde_json::from_slice(&message.into_data()).unwrap()
            {
                key = given;
            }
        }
        for message in to_host.try_iter() {
            match serde_json::from_slice(&message.into_data()).unwrap() {
                FromRelay::Dropped(reason) => panic!("the host was dropped: {reason:?}"),
                FromRelay::State(state) => {
                    assert_eq!(state.people.iter().filter(|it| it.seat == 0).count(), 1);
                    assert_eq!((state.seat, state.setup.sides.len()), (0, 4));
                }
                FromRelay::Ticks(ticks) => {
                    for (tick, seat, act) in ticks.acts {
                        assert!((next_tick..ticks.until).contains(&tick) && seat < 4);
                        assert!(seat != 0 || (tick, act) == (0, Act::Returned));
                    }
                    next_tick = ticks.until;
                }
                _ => {}
            }
        }
    }
});
