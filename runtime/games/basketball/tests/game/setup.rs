//! A small project, and a game that is driven tick by tick.

use std::sync::Arc;

use bistro_basketball::*;
use bistro_engine::points::{Points, SpritePoints};
use bistro_engine::world::{Cell, Grid, Room, World};
use bistro_engine::{Describe, Millis, Save, Simulation, TickRate};
use serde_json::{Value, json};

pub use bistro_basketball::Side::{Left, Right};

pub const METRE: f64 = 25_600.0;

/// Two spaces put a node under the one above. Ids count from 1.
pub const TREE: &str = "\
selector
  sequence
    has_ball
    selector
      skill
      dunk
      layup
      sequence
        is_guarded 1.3
        drive
      sequence
        near_hoop 6
        not
          rival_near 1.5
        shoot
      run
  sequence
    rival_has_ball
    selector
      block
      steal
      guard
  rebound
  chase";

pub fn tree(text: &str) -> Vec<Node> {
    let mut above = Vec::new();
    let node = |(id, line): (i64, &str)| {
        let mut words = line.split_whitespace();
        above.truncate((line.len() - line.trim_start().len()) / 2);
        let parent = above.last().copied();
        above.push(NodeId(id));
        let behaviour = words.next().unwrap().to_owned().try_into().unwrap();
        let value = words.next().map(|it| it.parse().unwrap());
        Node { id: NodeId(id), parent, behaviour, value, ..Node::default() }
    };
    (1..).zip(text.lines()).map(node).collect()
}

/// With every gate alike.
pub fn level(id: i64, chance: f64, delay: f64) -> Level {
    let mut json = json!({ "id": id, "timing": delay / 3.0 });
    for action in Action::ALL {
        json[Behaviour::Action(action).name()] = json!({ "chance": chance, "delay": delay });
    }
    serde_json::from_value(json).unwrap()
}

pub fn room(id: &str, hoops: &[[i32; 2]], tip_off: &[[i32; 2]]) -> Room {
    let mut room = Room::new(id, Grid::new(80, 8, vec![0; 640], &[0]).unwrap());
    for (marker, cells) in [(HOOP, hoops), (TIP_OFF, tip_off)] {
        room.markers.insert(marker.into(), cells.iter().map(|it| Cell::from(*it)).collect());
    }
    room
}

pub fn world(rooms: Vec<Room>) -> Arc<World> {
    Arc::new(World::new(rooms, Vec::new()))
}

/// The rims are 6.25 metres from the middle, and 3 up. The ball leaves 0.5 ahead, and 1.8 up.
pub fn draft() -> Draft {
    let character = |id| Character {
        id: CharacterId(id),
        name: format!("P{id}"),
        sprite: "player".into(),
        height: 2.0,
        skill: Some(SkillId(1)),
        level: LevelId(id),
        ..Character::default()
    };
    let sprite = |name: &str, point: &str, at| {
        (name.into(), SpritePoints { size: [200, 200], points: [(point.into(), at)].into() })
    };
    Draft {
        format: 2,
        world: world(vec![room("gym", &[[1, 4], [30, 4]], &[[14, 4], [17, 4]])]),
        characters: vec![character(1), character(2)],
        skills: vec![Skill { id: SkillId(1), charge_seconds: 5.0, ..Skill::default() }],
        levels: vec![level(1, 0.3, 0.6), level(2, 0.9, 0.1)],
        tree: tree(TREE),
        settings: Settings {
            hoop_sprite: Some("hoop".into()),
            hoop_height: 4.0,
            ..Settings::default()
        },
        points: Points(
            [sprite("player", RELEASE, [150, 20]), sprite("hoop", RIM, [150, 50])].into(),
        ),
        ..Draft::default()
    }
}

pub fn edited(change: impl FnOnce(&mut Draft)) -> Content {
    let mut draft = draft();
    change(&mut draft);
    Content::new(draft).unwrap()
}

pub fn content() -> Content {
    edited(|_| {})
}

pub struct Court {
    pub game: Game,
    pub events: Vec<Event>,
}

impl Court {
    /// Two people, before the tip-off.
    pub fn new(content: Content) -> Self {
        let mut court =
            Self { game: Game::start(content, &Scenario::default(), 1), events: vec![] };
        court.hold(Left, Buttons::NONE).hold(Right, Buttons::NONE);
        court
    }

    /// The left player has had the ball for a second. They stand so many metres from the middle.
    pub fn with_ball(content: Content, left: f64, right: f64) -> Self {
        let mut court = Self::new(content);
        court.set(|save| {
            (save["phase"], save["ball"]["is"]) = (json!("live"), json!({ "held": "left" }));
            save["ball"]["ticks"] = json!(60);
            for (side, x) in [left, right].into_iter().enumerate() {
                save["athletes"][side]["at"][0] = json!((x * METRE) as i32);
            }
        });
        court
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Value)) {
        let mut json = serde_json::from_str(&Save::of(&self.game).to_json()).unwrap();
        change(&mut json);
        let save = Save::from_json(json.to_string().as_bytes()).unwrap();
        self.game = Game::migrate(&save, self.game.content().clone()).0;
    }

    pub fn apply(&mut self, command: Command) -> &mut Self {
        self.game.apply(command, |_, _| {}).unwrap();
        self
    }

    pub fn hold(&mut self, side: Side, buttons: Buttons) -> &mut Self {
        self.apply(Command::Hold { side, buttons })
    }

    /// Down and up again, before the next tick.
    pub fn tap(&mut self, side: Side, buttons: Buttons) -> &mut Self {
        self.hold(side, buttons).hold(side, Buttons::NONE)
    }

    pub fn ticks(&mut self, count: u64) -> &mut Self {
        let until: Millis = TickRate(60).time_of(TickRate(60).ticks_by(self.game.now()) + count);
        self.game.advance_to(until, |_, event| self.events.push(event));
        self
    }

    /// Plays until the ball leaves a hand, and gives the shot's kind and chance.
    pub fn next_shot(&mut self) -> (Shot, i32) {
        for _ in 0..600 {
            self.events.clear();
            let mut events = self.ticks(1).events.iter();
            if let Some(Event::Shot { kind, chance, .. }) =
                events.find(|it| matches!(it, Event::Shot { .. }))
            {
                return (*kind, *chance);
            }
        }
        panic!("nobody shoots");
    }

    pub fn seen(&self) -> Value {
        json!(self.game.description())
    }

    /// A player's feet, in metres.
    pub fn at(&self, side: Side) -> [f64; 2] {
        serde_json::from_value(self.seen()["players"][side.index()]["at"].take()).unwrap()
    }

    pub fn has_seen(&self, event: Event) -> bool {
        self.events.contains(&event)
    }
}
