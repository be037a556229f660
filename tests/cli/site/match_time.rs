//! What the passing of time does to a match, on a clock that the test moves.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use bistro_engine::protocol::{FromRelay, Invitation, Reason, State};
use bistro_engine::seats::Act;
use bistro_pipeline::serve::relay::Match;
use serde_json::{Value, json};
use tungstenite::Message;

struct Client {
    number: u64,
    outbox: Receiver<Message>,
    state: Option<State>,
    until: u32,
    acts: Vec<(u32, u8, Act<String>)>,
    dropped: Option<Reason>,
}

struct Scene {
    game: Match,
    now: Duration,
    clients: Vec<Client>,
}

impl Scene {
    /// Two sides of two seats, with two people in them.
    fn new() -> Self {
        let mut scene =
            Self { game: Match::new(1, |_, _| Ok(())), now: Duration::ZERO, clients: Vec::new() };
        scene.join();
        scene.say(0, json!({ "choose": { "scenario": 0, "sides": [0, 0, 1, 1] } }));
        scene.join();
        scene.pass(1, &[0, 1]);
        scene
    }

    fn join(&mut self) {
        let (number, outbox) = self.game.connect(self.now);
        let (state, until, acts, dropped) = Default::default();
        self.clients.push(Client { number, outbox, state, until, acts, dropped });
        self.say(self.clients.len() - 1, json!({ "join": { "from": 0 } }));
    }

    fn say(&mut self, client: usize, message: Value) {
        let message = Message::text(message.to_string());
        self.game.hear(self.clients[client].number, &message, &Invitation::default(), self.now);
    }

    /// `present` are the clients that go on saying that they are here.
    fn pass(&mut self, seconds: u32, present: &[usize]) {
        for _ in 0..seconds * 10 {
            self.now += Duration::from_millis(100);
            present.iter().for_each(|client| self.say(*client, json!({ "here": true })));
            self.game.pass(self.now);
            self.clients.iter_mut().for_each(Client::read);
        }
    }

    fn seats(&self, client: usize) -> Vec<u8> {
        self.clients[client].state.iter().flat_map(|it| &it.people).map(|it| it.seat).collect()
    }
}

impl Client {
    fn read(&mut self) {
        for message in self.outbox.try_iter() {
            match serde_json::from_str(message.to_text().unwrap()).unwrap() {
                FromRelay::State(state) => self.state = Some(state),
                FromRelay::Ticks(ticks) => {
                    self.until = ticks.until;
                    self.acts.extend(ticks.acts);
                }
                FromRelay::Dropped(reason) => self.dropped = Some(reason),
                _ => {}
            }
        }
    }
}

#[test]
fn a_silent_client_leaves_its_seat_and_with_nobody_there_the_match_waits() {
    let mut scene = Scene::new();
    scene.say(0, json!("start"));
    scene.pass(4, &[0, 1]);
    assert_eq!(scene.clients[0].until, 61, "a second of ticks after the countdown");
    scene.pass(3, &[0]);
    scene.say(1, json!({ "input": { "seat": 2, "commands": ["too late"] } }));
    scene.pass(60, &[]);
    assert_eq!(scene.clients[0].until, 361);
    scene.pass(1, &[1]);
    let later = [(181, 2, Act::Left), (361, 0, Act::Left), (361, 2, Act::Returned)];
    assert_eq!((scene.clients[0].until, &scene.clients[0].acts[4..]), (421, &later[..]));
}

#[test]
fn before_the_start_people_change_seats_and_one_who_has_gone_keeps_theirs_for_a_while() {
    let mut scene = Scene::new();
    assert_eq!(scene.seats(1), [0, 2], "a newcomer joins the side with fewer");
    scene.say(1, json!({ "sit": 3 }));
    scene.say(1, json!({ "sit": 0 }));
    scene.game.disconnect(scene.clients[0].number);
    scene.pass(100, &[1]);
    assert_eq!(scene.seats(1), [0, 3]);
    scene.pass(30, &[1]);
    scene.say(1, json!({ "choose": { "scenario": 1, "sides": [0, 1] } }));
    scene.pass(1, &[1]);
    assert_eq!(scene.seats(1), [0], "the guest is the host now, and has one of the seats left");
}

#[test]
fn a_seat_that_has_used_up_its_share_is_dropped_and_a_latecomer_gets_all_that_it_sent() {
    let mut scene = Scene::new();
    scene.say(0, json!("start"));
    let input = json!({ "input": { "seat": 2, "commands": vec!["a".repeat(240); 8] } });
    while scene.clients[1].dropped.is_none() {
        (0..200).for_each(|_| scene.say(1, input.clone()));
        scene.pass(1, &[0, 1]);
    }
    scene.join();
    scene.pass(3, &[0]);
    let [host, guest, late] = &scene.clients[..] else { unreachable!() };
    assert_eq!((host.dropped, guest.dropped), (None, Some(Reason::TooMuch)));
    assert!(late.acts == host.acts && (29_000..30_000).contains(&late.acts.len()));
}
