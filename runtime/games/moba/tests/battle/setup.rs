//! A small mirrored map with one hero a side, and short ways to change and play it.

use std::sync::Arc;

use bistro_engine::fixed::Point;
use bistro_engine::world::{Cell, Grid, Room, World};
use bistro_engine::{Millis, Simulation};
use bistro_moba::*;

pub const HERO: UnitId = UnitId(1);
pub const MINION: UnitId = UnitId(2);
pub const WOLF: UnitId = UnitId(5);
pub const WIDTH: i32 = 41;
const HEIGHT: i32 = 15;

fn unit(id: i64, name: &str, kind: UnitKind, [health, attack]: [i64; 2], speed: f64) -> Unit {
    let range = if kind == UnitKind::Building { 3.0 } else { 0.5 };
    let stats = BaseStats { health, attack, speed, range, mana: 100, ..BaseStats::default() };
    Unit { id: UnitId(id), name: name.into(), kind, stats, gold: 20, ..Unit::default() }
}

pub fn item(id: i64, price: i64, recipe: &[i64], attack: i64) -> Item {
    let (recipe, bonus) =
        (recipe.iter().copied().map(ItemId).collect(), Bonus { attack, ..Bonus::default() });
    Item { id: ItemId(id), name: format!("Item {id}"), price, recipe, bonus, icon: None }
}

pub fn cells(cells: &[[i32; 2]]) -> Vec<Cell> {
    cells.iter().copied().map(Cell::from).collect()
}

/// An open field with a straight lane along row 7, two towers a side and a camp at the top. No
/// blow has any luck, and nothing comes back by itself.
pub fn draft() -> Draft {
    let grid = Grid::new(WIDTH as u32, HEIGHT as u32, vec![0; (WIDTH * HEIGHT) as usize], &[0]);
    let mut room = Room::new("field", grid.unwrap());
    let markers: [(_, &[_]); 5] = [
        ("blue_base", &[[2, 7]]),
        ("blue_tower", &[[7, 6], [12, 6]]),
        ("red_base", &[[38, 7]]),
        ("red_tower", &[[33, 6], [28, 6]]),
        ("camp", &[[20, 1]]),
    ];
    room.markers = markers.map(|(name, at)| (name.into(), cells(at))).into();
    room.routes.insert("lane".into(), cells(&[[2, 7], [38, 7]]));
    let game = Match {
        id: MatchId(1),
        room: "field".into(),
        blue: vec![HERO],
        red: vec![HERO],
        base: UnitId(4),
        tower: UnitId(3),
        wave: vec![MINION; 3],
        wave_seconds: 20.0,
        camp: vec![WOLF],
        gold: 1000,
        ..Match::default()
    };
    let bolt = Skill {
        id: SkillId(1),
        name: "Bolt".into(),
        amount: 100,
        range: 5.0,
        mana: 40,
        ..Skill::default()
    };
    let hero = unit(1, "Knight", UnitKind::Hero, [1000, 50], 3.0);
    Draft {
        world: Arc::new(World::new(vec![room], Vec::new())),
        units: vec![
            Unit { skills: vec![bolt.id], build: vec![ItemId(3)], growth: 0.1, ..hero },
            Unit {
                growth: 0.3,
                experience: 30,
                ..unit(2, "Soldier", UnitKind::Minion, [100, 10], 2.0)
            },
            unit(3, "Tower", UnitKind::Building, [600, 40], 0.0),
            unit(4, "Base", UnitKind::Building, [600, 0], 0.0),
            unit(5, "Wolf", UnitKind::Minion, [200, 5], 2.0),
        ],
        skills: vec![bolt],
        states: vec![UnitState {
            id: StateId(1),
            name: "Chilled".into(),
            speed: 0.8,
            ..UnitState::default()
        }],
        items: vec![item(1, 100, &[], 5), item(2, 300, &[1, 1], 15), item(3, 700, &[2, 1], 40)],
        matches: vec![game],
        settings: Settings {
            luck: 0.0,
            gold_per_second: 0,
            health_regain: 0.0,
            mana_regain: 0.0,
            ..Settings::default()
        },
        ..Draft::default()
    }
}

pub trait Change: Sized {
    fn with(self, change: impl FnOnce(&mut Draft)) -> Self;

    fn with_room(self, change: impl FnOnce(&mut Room)) -> Self {
        self.with(|draft| change(&mut Arc::make_mut(&mut draft.world).rooms[0]))
    }

    fn with_walls(self, walls: impl IntoIterator<Item = [i32; 2]>) -> Self {
        self.with_room(|room| {
            let mut values = room.grid.values().to_vec();
            walls.into_iter().for_each(|[x, y]| values[(y * WIDTH + x) as usize] = 1);
            room.grid = Grid::new(WIDTH as u32, HEIGHT as u32, values, &[0]).unwrap();
        })
    }

    /// With no waves, and heroes whose plain blows do nothing.
    fn quiet(self) -> Self {
        self.with(|it| (it.settings.first_wave_seconds, it.units[0].stats.attack) = (3600.0, 0))
    }

    fn content(self) -> Content;

    /// People have all the seats, and do nothing.
    fn battle(self) -> Battle {
        let mut battle = Battle::start(self.content(), &Scenario::default(), 1);
        for seat in 0..battle.seats().len() as u8 {
            battle.give(Command::Steer { seat, way: [0, 0] });
        }
        battle
    }
}

impl Change for Draft {
    fn with(mut self, change: impl FnOnce(&mut Draft)) -> Self {
        change(&mut self);
        self
    }

    fn content(self) -> Content {
        Content::new(self).unwrap()
    }
}

pub trait Play {
    fn pass(&mut self, seconds: f64) -> Vec<Event>;
    fn attempt(&mut self, command: Command) -> Result<(), Refusal>;
    fn living(&self, unit: UnitId) -> Vec<&Fighter>;

    #[track_caller]
    fn give(&mut self, command: Command) -> &mut Self {
        self.attempt(command).unwrap();
        self
    }

    /// Walks each seat's hero to a cell.
    fn place(&mut self, cells: &[[i32; 2]]) -> &mut Self {
        for (seat, cell) in (0..).zip(cells) {
            self.give(Command::Go { seat, to: middle_of((*cell).into()) });
        }
        self.pass(15.0);
        self
    }
}

impl Play for Battle {
    fn pass(&mut self, seconds: f64) -> Vec<Event> {
        let mut events = Vec::new();
        self.advance_to(self.now() + Millis::from_seconds(seconds), |_, event| events.push(event));
        events
    }

    fn attempt(&mut self, command: Command) -> Result<(), Refusal> {
        self.apply(command, |_, _| {})
    }

    fn living(&self, unit: UnitId) -> Vec<&Fighter> {
        self.fighters().iter().filter(|it| it.unit() == unit && it.is_alive()).collect()
    }
}

pub fn cell_of(at: Point) -> [i32; 2] {
    [at.x / CELL, at.y / CELL]
}
