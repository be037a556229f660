//! The relay, through its sockets. It plays no game, so a match may have any seats.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::Message;

use super::Served;
use crate::games::tanks::yard;
use crate::harness::Folder;
use crate::visitor::{Socket, Visitor};

const HASHES: [&str; 2] = ["00000000000000aa", "00000000000000bb"];

/// A command for a seat, as a client sends it.
fn steer(seat: u64, direction: &str) -> String {
    json!({ "steer": { "seat": seat, "direction": direction, "fire": false } }).to_string()
}

/// A new match's page, if there is room for one.
fn make_match(visitor: &Visitor) -> Option<Visitor> {
    let answer = visitor.socket_at("match/").next().unwrap();
    Some(page_of(visitor, answer.get("match")?))
}

fn page_of(visitor: &Visitor, id: &Value) -> Visitor {
    let prefix = format!("{}match/{}/", visitor.prefix, id.as_str().unwrap());
    Visitor { port: visitor.port, prefix }
}

struct Client {
    socket: Socket,
    welcome: Value,
    state: Value,
    acts: Vec<Value>,
    until: u64,
    spoke_at: Instant,
}

impl Client {
    /// Gives why, if it is dropped.
    fn join_with(page: &Visitor, join: Value) -> Result<Self, Value> {
        let mut socket = page.socket();
        socket.say(json!({ "join": join }));
        let mut answer = socket.next().unwrap();
        let welcome = answer.get_mut("welcome").map(Value::take).ok_or(answer["dropped"].take())?;
        let state = socket.next_of("state");
        Ok(Self { socket, welcome, state, acts: Vec::new(), until: 0, spoke_at: Instant::now() })
    }

    fn join(page: &Visitor) -> Self {
        Self::join_with(page, json!({ "from": 0 })).unwrap()
    }

    /// The host of a match that has started, with this many seats and nobody else in them.
    fn start(page: &Visitor, seats: u8) -> Self {
        let mut host = Self::join(page);
        host.say(json!({ "choose": { "scenario": 0, "sides": Vec::from_iter(0..seats) } }));
        host.say(json!("start"));
        host.hear_until(|it| it.until > 0);
        host
    }

    /// It is here, first of all: on a busy machine the relay may have taken it for gone.
    fn say(&mut self, message: Value) {
        self.socket.say(json!({ "here": true }));
        self.socket.say(message);
        self.spoke_at = Instant::now();
    }

    /// Gives the act that it comes to.
    fn steer(&mut self, direction: &str) -> Value {
        let seat = self.state["seat"].as_u64().unwrap();
        self.say(json!({ "input": { "seat": seat, "commands": [steer(seat, direction)] } }));
        json!({ "gives": steer(seat, direction) })
    }

    fn hear_until(&mut self, holds: impl Fn(&Self) -> bool) {
        while !holds(self) {
            let mut message = self.socket.next().expect("the socket stays open");
            if let Some(state) = message.get_mut("state") {
                self.state = state.take();
            } else if let Some(ticks) = message.get("ticks") {
                self.acts.extend(ticks["acts"].as_array().unwrap().iter().cloned());
                self.until = ticks["until"].as_u64().unwrap();
            }
            if self.spoke_at.elapsed() > Duration::from_millis(300) {
                self.say(json!({ "here": true }));
            }
        }
    }

    fn hear_act(&mut self, seat: u8, act: &Value) {
        self.hear_until(|it| {
            it.acts.iter().any(|own| own[0] != 0 && own[1] == seat && own[2] == *act)
        });
    }

    /// Reads to the socket's end, and gives the reason that it was told, if any.
    fn dropped(&mut self) -> Option<Value> {
        let all = std::iter::from_fn(|| self.socket.next());
        all.filter_map(|mut it| it.get_mut("dropped").map(Value::take)).last()
    }
}

#[test]
fn all_get_the_same_ticks_and_one_who_comes_back_gets_those_it_missed() {
    let folder = yard(&[]);
    let served = Served::start(&folder, &[]);
    let page = make_match(&served.visitor).unwrap();
    let mut host = Client::start(&page, 2);
    assert_eq!(host.acts, [json!([0, 0, "returned"]), json!([0, 1, "left"])]);
    let mut guest = Client::join(&page);
    let one = guest.steer("up");
    guest.hear_act(1, &one);
    let Client { socket, welcome, acts: earlier, until, .. } = guest;
    drop(socket);
    host.hear_act(1, &json!("left"));
    host.steer("left");

    let stranger = json!({ "key": "0".repeat(32), "seat": 1, "from": 0 });
    assert_eq!(Client::join_with(&page, stranger).err(), Some(json!("full")));
    let twin = json!({ "other_key": host.welcome["key"], "from": 0 });
    assert_eq!(Client::join_with(&page, twin).err(), Some(json!("full")));

    let mut back =
        Client::join_with(&page, json!({ "key": welcome["key"], "from": until })).unwrap();
    let three = back.steer("down");
    host.hear_act(1, &three);
    back.hear_act(1, &three);
    let mut reloaded =
        Client::join_with(&page, json!({ "key": welcome["key"], "from": 0 })).unwrap();
    reloaded.hear_act(1, &three);
    assert_eq!(back.dropped(), Some(json!("replaced")));
    let to_three = |acts: &[Value]| Vec::from(acts.split(|it| it[2] == three).next().unwrap());
    assert_eq!(to_three(&[earlier, back.acts].concat()), to_three(&host.acts));
    assert_eq!(to_three(&reloaded.acts), to_three(&host.acts));
}

#[test]
fn a_message_that_is_at_fault_drops_its_client_and_no_other() {
    let folder = yard(&[]);
    let served = Served::start(&folder, &[]);
    let page = make_match(&served.visitor).unwrap();
    let mut host = Client::start(&page, 2);
    let join = json!({ "key": Client::join(&page).welcome["key"], "from": 0 });
    let text = |json: Value| Message::text(json.to_string());
    let input = |seat, commands: Vec<String>| {
        text(json!({ "input": { "seat": seat, "commands": commands } }))
    };
    let hash = json!({ "hash": { "second": 9999, "hash": HASHES[0], "is_last": true } });
    let own = || steer(1, "up");
    let unseat_host = json!({ "computer": { "seat": 0, "player": "novice" } });
    let faults = [
        (Message::text("{"), 1, Some("malformed")),
        (Message::binary("\"again\""), 1, Some("malformed")),
        (text(json!({ "join": join })), 1, Some("malformed")),
        (text(hash), 1, Some("malformed")),
        (
            text(json!({ "recording": { "at": 0, "text": "{}", "is_last": true } })),
            1,
            Some("malformed"),
        ),
        (input(1, vec![own() + &" ".repeat(240)]), 1, Some("malformed")),
        (input(1, vec![own(); 9]), 1, Some("malformed")),
        (input(1, vec![own(), "no command".into()]), 1, Some("malformed")),
        (input(0, vec![steer(0, "up")]), 1, Some("other_seat")),
        (input(1, vec![own(), steer(0, "up")]), 1, Some("other_seat")),
        (input(1, vec![unseat_host.to_string()]), 1, Some("other_seat")),
        (text(json!("start")), 1, Some("other_seat")),
        (Message::text(" ".repeat(5000) + "\"again\""), 1, None),
        (text(json!({ "here": true })), 5000, None),
    ];
    for (message, times, reason) in faults {
        let mut guest = Client::join_with(&page, join.clone()).unwrap();
        guest.say(json!({ "here": true }));
        let _ = (0..times).try_for_each(|_| guest.socket.0.send(message.clone()).ok());
        assert_eq!(guest.dropped(), reason.map(Value::from), "{message}");
    }
    let still_here = host.steer("down");
    host.hear_act(0, &still_here);
    assert_eq!(host.acts.iter().filter(|act| act[2].is_object()).count(), 1);
    assert_eq!(host.acts.iter().rfind(|act| act[1] == 1).unwrap()[2], "left");
}

#[test]
fn a_match_keeps_its_content_and_the_next_has_the_edit_and_matches_are_counted() {
    let folder = yard(&[]);
    let Served { visitor, .. } = &Served::start(&folder, &[]);
    let (page, mut live) = (make_match(visitor).unwrap(), visitor.socket());
    live.next_of("site");
    folder.replace("tables/tanks.csv", "Ours", "Renamed");
    while !visitor.file(&live.next_of("site"), "config/tanks.json").contains("Renamed") {}
    let tanks = |page: &Visitor| {
        page.file(&serde_json::from_str(&page.text("player.json")).unwrap(), "config/tanks.json")
    };
    assert!(tanks(&page).contains("Ours"));

    let next = [(); 2].map(|()| {
        let mut client = Client::join(&page);
        client.say(json!("again"));
        client.socket.next_of("match")
    });
    assert_eq!(next[0], next[1]);
    assert!(tanks(&page_of(visitor, &next[0])).contains("Renamed"));
    assert!((0..20).any(|_| make_match(visitor).is_none()));
    assert!(visitor.get_with("match/none/", "").head.contains("Location: /#match-gone\r\n"));
    assert_eq!(visitor.get_with("match/none/player.json", "").status, 404);
}

#[test]
fn a_game_without_seats_has_no_matches() {
    let folder = Folder::tiny();
    let Served { visitor, .. } = &Served::start(&folder, &[]);
    visitor.socket().next_of("site");
    assert!(make_match(visitor).is_none());
}

#[test]
fn on_the_network_the_link_holds_the_token_and_is_needed() {
    let folder = yard(&[]);
    let Served { visitor, .. } = &Served::start(&folder, &["--lan"]);
    let page = make_match(visitor).unwrap();
    let link = Client::join(&page).welcome["invitation"]["link"].take();
    assert_eq!(Visitor::of(link.as_str().unwrap()).prefix, page.prefix);
    let bare = Visitor { port: page.port, prefix: page.prefix.replace(&visitor.prefix, "/") };
    assert_eq!(bare.get_with("", "").status, 403);
}

#[test]
fn after_a_difference_both_recordings_are_kept_and_all_are_told_where() {
    let folder = yard(&[]);
    let served = Served::start(&folder, &[]);
    let page = make_match(&served.visitor).unwrap();
    let mut clients = [Client::start(&page, 3), Client::join(&page), Client::join(&page)];
    for (client, hash) in clients.iter_mut().zip(HASHES) {
        client.say(json!({ "hash": { "second": 0, "hash": hash, "is_last": false } }));
    }
    for (seat, client) in clients[..2].iter_mut().enumerate() {
        client.hear_until(|it| it.state["difference"].is_object());
        let rest = format!("1, \"seat\": {seat}}}");
        for (at, text) in [(0, "cut short"), (0, "{\"format\":"), (10, &rest)] {
            client.say(json!({ "recording": { "at": at, "text": text, "is_last": at > 0 } }));
        }
    }
    let files = |client: &Client| {
        [0, 1].map(|it| client.state["difference"]["recordings"][it]["at"].clone())
    };
    clients[2].hear_until(|it| files(it).iter().all(Value::is_string));
    let kept = files(&clients[2]).map(|file| folder.read(file.as_str().unwrap()));
    assert_eq!(kept, [r#"{"format":1, "seat": 0}"#, r#"{"format":1, "seat": 1}"#]);
}
