//! A small restaurant to test on, and shorthand for playing it.

use std::sync::Arc;

use bistro_runtime::content::*;
use bistro_runtime::game::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub const TABLE: Item = Item::Furniture(FurnitureId(1));
pub const OAK_TABLE: Item = Item::Furniture(FurnitureId(2));
pub const SECOND_TABLE: Item = Item::Furniture(FurnitureId(3));
pub const VASE: Item = Item::Furniture(FurnitureId(4));
pub const CLOCK: Item = Item::Furniture(FurnitureId(5));
pub const NOODLES: Item = Item::Food(FoodId(2));
pub const PANDA: Item = Item::Skin(SkinId(2));

pub fn grid(rows: &[impl AsRef<str>]) -> Grid {
    let values =
        rows.iter().flat_map(|row| row.as_ref().bytes()).map(|cell| i32::from(cell != b'.'));
    Grid::new(rows[0].as_ref().len() as u32, rows.len() as u32, values.collect(), &[0]).unwrap()
}

pub fn rows<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).unwrap()
}

pub fn at(room: usize, x: i32, y: i32) -> Position {
    Position::new(room, Cell::new(x, y))
}

pub fn door(a: (&str, [i32; 2]), b: (&str, [i32; 2]), one_way: bool) -> Door {
    Door::new(Location::new(a.0, a.1.into()), Location::new(b.0, b.1.into()), one_way)
}

/// A hall whose entrance, at 0,1, is three steps from the first table and five from the second,
/// with a garden through a door at its far end.
pub fn draft() -> Draft {
    let mut hall: Room = rows(json!({
        "id": "hall", "page": [0, 0], "routes": { "queue": [[0, 1], [0, 3]] },
        "furniture": [
            { "group": "table1", "at": [3, 0], "spot": [3, 1] },
            { "group": "table2", "at": [5, 0], "spot": [5, 1] },
        ],
    }));
    hall.grid = grid(&["#######", ".......", ".......", "......."]);
    let mut garden: Room = rows(json!({
        "id": "garden", "page": [1, 0],
        "furniture": [
            { "group": "vase", "at": [2, 0], "spot": [2, 1] },
            { "group": "clock", "at": [4, 0], "spot": [4, 1] },
        ],
    }));
    garden.grid = grid(&["#####", ".....", "....."]);
    let mut draft = Draft::default();
    draft.world = Arc::new(World::new(
        vec![hall, garden],
        vec![door(("hall", [6, 1]), ("garden", [0, 1]), false)],
    ));
    draft.foods = rows(json!([
        { "id": 1, "name": "Eggs", "icon": "", "price": 100, "income": 20 },
        { "id": 2, "name": "Noodles", "icon": "", "price": 101, "income": 25 },
    ]));
    draft.skins = rows(json!([
        { "id": 1, "name": "Scholar", "icon": "", "icon2": "", "price": 0, "food_list": [1] },
        { "id": 2, "name": "Panda", "icon": "", "icon2": "", "price": 50, "price_diamond": 2, "food_list": [2], "tip": 3 },
    ]));
    draft.furniture = rows(json!([
        { "id": 1, "name": "Table", "kind": "table", "group": "table1", "icon": "", "price": 0 },
        { "id": 2, "name": "Oak table", "kind": "table", "group": "table1", "level": 2, "icon": "", "price": 500, "income": 4 },
        { "id": 3, "name": "Second table", "kind": "table", "group": "table2", "icon": "", "price": 200, "award_diamond": 2 },
        { "id": 4, "name": "Vase", "kind": "decor", "group": "vase", "icon": "", "price": 30, "income": 7, "stay_seconds": 3 },
        { "id": 5, "name": "Clock", "kind": "decor", "group": "clock", "icon": "", "price": 40, "income": 9, "stay_seconds": 1 },
    ]));
    draft
}

pub fn content(change: impl FnOnce(&mut Draft)) -> Content {
    let mut draft = draft();
    change(&mut draft);
    Content::new(draft).unwrap()
}

pub fn world(draft: &mut Draft) -> &mut World {
    Arc::make_mut(&mut draft.world)
}

pub fn seconds(seconds: f64) -> Millis {
    Millis::from_seconds(seconds)
}

/// A game, and all that it has told.
pub struct Play {
    pub game: Game,
    pub log: Vec<(Millis, Event)>,
}

impl Play {
    pub fn new(change: impl FnOnce(&mut Draft)) -> Self {
        Self { game: Game::new(content(change), 1), log: Vec::new() }
    }

    /// A game with no regular arrival after the first.
    pub fn quiet(change: impl FnOnce(&mut Draft)) -> Self {
        Self::new(|draft| {
            draft.settings.arrival_seconds = 86_400.0;
            change(draft);
        })
    }

    pub fn until(&mut self, time: f64) -> &mut Self {
        self.game.advance_to(seconds(time), |at, event| self.log.push((at, event)));
        self
    }

    #[track_caller]
    pub fn does(&mut self, command: Command) -> &mut Self {
        self.game.apply(command, |at, event| self.log.push((at, event))).unwrap();
        self
    }

    #[track_caller]
    pub fn buys(&mut self, item: Item) -> &mut Self {
        self.does(Command::Buy(item))
    }

    /// Asserts too that the refusal changed nothing.
    #[track_caller]
    pub fn refusal(&mut self, command: Command) -> Refusal {
        self.game.advance_to(self.game.now(), |at, event| self.log.push((at, event)));
        let (before, foreseen) = (self.game.hash(), self.game.check(command));
        let refusal = self.game.apply(command, |_, event| panic!("{event:?}")).unwrap_err();
        assert_eq!((self.game.hash(), foreseen), (before, Err(refusal)));
        refusal
    }

    pub fn collects_all(&mut self) -> &mut Self {
        for pile in self.game.piles().to_vec() {
            self.does(Command::Collect(pile.id));
        }
        self
    }

    /// The seconds at which such events happened.
    pub fn times(&self, wanted: impl Fn(Event) -> bool) -> Vec<f64> {
        self.log.iter().filter(|entry| wanted(entry.1)).map(|entry| entry.0.seconds()).collect()
    }

    pub fn activity(&self, customer: u64) -> Activity {
        self.game.customer(CustomerId(customer)).unwrap().activity
    }

    /// Carries the game over to changed content.
    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) -> Vec<Gone> {
        let mut draft = self.game.content().draft().clone();
        change(&mut draft);
        let (game, gone) = migrate(&self.game.save(), Content::new(draft).unwrap());
        self.game = game;
        gone
    }
}

/// What must hold at every moment of every game.
#[track_caller]
pub fn assert_sound(game: &Game) {
    let Ledger { start, dropped, awarded, spent, wallet, uncollected, .. } = game.ledger();
    assert_eq!(start + dropped + awarded, spent + wallet + uncollected, "gold is conserved");
    let lying = game.piles().iter().map(|pile| pile.gold);
    assert_eq!(
        lying.chain(game.flights().iter().map(|flight| flight.gold)).sum::<u64>(),
        uncollected
    );
    let coins: u32 = game.piles().iter().map(|pile| pile.coins).sum();
    assert!(i64::from(coins) <= game.content().settings().max_coins);
    assert!(game.piles().iter().all(|pile| pile.coins > 0));

    let mut seats = std::collections::BTreeSet::new();
    for customer in game.customers() {
        let cell = game.position_of(&customer);
        assert!(
            game.content().world().rooms[cell.room].grid.is_walkable(cell.at),
            "{customer:?} is on a wall"
        );
        if let Activity::Eating { table, .. }
        | Activity::Refusing { table, .. }
        | Activity::Walking { errand: Errand::Table(table), .. } = customer.activity
        {
            assert!(
                game.owns(Item::Furniture(table)) && seats.insert(table),
                "table {table} seats two"
            );
        }
    }
    let furniture = game.content().draft().furniture.iter();
    let tables = furniture.filter(|row| row.kind == FurnitureKind::Table && row.level == 1);
    let tables = tables.filter(|row| game.owns(Item::Furniture(row.id))).count();
    let is_queue = game.customers().any(|one| matches!(one.activity, Activity::Queueing { .. }));
    assert!(!is_queue || seats.len() == tables, "somebody queues beside a free table");
}
