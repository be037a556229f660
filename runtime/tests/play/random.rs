//! Random worlds, content and commands, each made from one seed.

use std::sync::Arc;

use bistro_runtime::content::*;
use bistro_runtime::game::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::kitchen::rows;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A linear congruential generator. The parts of a game refer to each other too much to be made by
/// separate strategies.
#[derive(Clone, Debug)]
pub struct Dice(u64);

pub fn dice() -> impl Strategy<Value = Dice> {
    any::<u64>().no_shrink().prop_map(Dice)
}

impl Dice {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn id(&mut self, count: usize) -> i64 {
        1 + self.below(count) as i64
    }

    /// Rooms with scattered walls and a walkable terrain, joined at random by doors of both kinds.
    pub fn world(&mut self, side: usize, walls_in_ten: usize) -> World {
        let rooms = (0..1 + self.below(3)).map(|index| {
            let (width, height) = (1 + self.below(side), 1 + self.below(side));
            let cells = (0..width * height)
                .map(|_| if self.below(10) < walls_in_ten { 1 } else { self.pick(&[0, 7]) });
            let grid = Grid::new(width as u32, height as u32, cells.collect(), &[0, 7]).unwrap();
            let mut room = Room::new(format!("room{index}"), grid);
            room.page = Some([index as i32, 0]);
            room
        });
        let mut world = World::new(rooms.collect(), Vec::new());
        for _ in 0..self.below(7) {
            let [a, b] = [(); 2]
                .map(|()| self.cell(&world))
                .map(|end| Location::new(&world.rooms[end.room].id, end.at));
            world.doors.push(Door::new(a, b, self.below(4) == 0));
        }
        world
    }

    pub fn cell(&mut self, world: &World) -> Position {
        let room = self.below(world.rooms.len());
        let grid = &world.rooms[room].grid;
        Position::new(
            room,
            Cell::new(
                self.below(grid.width() as usize) as i32,
                self.below(grid.height() as usize) as i32,
            ),
        )
    }

    /// Playable content. Ids and groups come from small ranges, so any two overlap.
    pub fn content(&mut self) -> Content {
        let mut draft = Draft::default();
        self.fill_shops(&mut draft);
        self.fill_quests(&mut draft);
        draft.settings = rows(json!({
            "start_gold": self.below(500), "arrival_seconds": self.pick(&[0.5, 2.0, 7.0]),
            "max_customers": self.id(8), "step_seconds": self.pick(&[0.25, 1.0]),
            "eat_seconds": self.below(5), "refuse_seconds": self.below(3), "tour_stops": self.below(4),
            "invite_cooldown_seconds": self.below(2), "max_coins": self.id(6), "fly_seconds": self.pick(&[0.0, 0.5]),
            "daily_task_count": self.below(draft.daily_tasks.len() + 1), "refused_customers_tour": self.below(2) == 0,
        }));
        loop {
            draft.world = Arc::new(self.furnished_world(&draft));
            if let Ok(content) = Content::new(draft.clone()) {
                return content;
            }
        }
    }

    fn fill_shops(&mut self, draft: &mut Draft) {
        let priced = |dice: &mut Self, id: usize, mut row: Value| {
            let shared = json!({ "id": id, "name": "", "icon": "", "price": dice.below(150), "price_diamond": dice.below(4) / 3 });
            row.as_object_mut().unwrap().extend(shared.as_object().unwrap().clone());
            row
        };
        let foods = 1 + self.below(3);
        for id in 1..=foods {
            let row = json!({ "income": self.below(30) });
            draft.foods.push(rows(priced(self, id, row)));
        }
        for id in 1..=1 + self.below(3) {
            let row = json!({ "icon2": "", "food_list": [self.id(foods), self.id(foods)], "tip": self.below(5) });
            draft.skins.push(rows(priced(self, id, row)));
        }
        for group in 0..1 + self.below(6) {
            let kind = if group == 0 { "table" } else { self.pick(&["table", "decor", "decor"]) };
            for level in 1..=self.id(2) {
                let row = json!({
                    "kind": kind, "group": format!("g{group}"), "level": level, "income": self.below(9),
                    "stay_seconds": self.below(4), "award_diamond": self.below(2),
                });
                draft.furniture.push(rows(priced(self, draft.furniture.len() + 1, row)));
            }
        }
    }

    fn fill_quests(&mut self, draft: &mut Draft) {
        let count = self.below(6);
        for id in 1..=count {
            draft.achievements.push(rows(json!({
                "id": id, "name": "", "kind": self.pick(&["unlock_item", "unlock_count", "serve", "earn", "invite"]),
                "category": "furniture", "target": self.id(draft.furniture.len()), "count": self.id(6),
                "award_gold": self.below(200), "next": Some(id + 1 + self.below(2)).filter(|next| *next <= count),
            })));
        }
        for id in 1..=self.below(5) {
            let kind = self.pick(&["serve", "serve_skin", "earn", "invite"]);
            let task = json!({ "id": id, "name": "", "kind": kind, "count": self.id(3), "award_gold": 40, "award_diamond": 1 });
            draft.daily_tasks.push(rows(task));
        }
    }

    fn furnished_world(&mut self, draft: &Draft) -> World {
        let mut world = self.world(7, 1);
        let standing = world
            .doors
            .iter()
            .filter(|door| world.locate(&door.a).and(world.locate(&door.b)).is_ok());
        world.doors = standing.cloned().collect();
        let entrance = self.cell(&world);
        world.rooms[entrance.room].routes.insert("queue".into(), vec![entrance.at]);
        for row in draft.furniture.iter().filter(|row| row.level == 1) {
            let spot = self.cell(&world);
            world.rooms[spot.room].furniture.push(Placement::new(&row.group, spot.at, spot.at));
        }
        world
    }

    /// Commands over a few minutes, many of them refused, and many at the instant of some event.
    pub fn commands(&mut self, content: &Content, seed: u64) -> Vec<(Millis, Command)> {
        let mut game = Game::new(content.clone(), seed);
        let commands = (0..80).map(|_| {
            let at = self.pick(&[
                game.now(),
                game.next_event_at(),
                game.now() + Millis(700),
                game.now() + Millis(4000),
            ]);
            game.advance_to(at, |_, _| {});
            let command = self.command(&game);
            let _ = game.apply(command, |_, _| {});
            (at, command)
        });
        commands.collect()
    }

    pub fn command(&mut self, game: &Game) -> Command {
        let customers: Vec<_> = game.customers().map(|one| one.id).chain([CustomerId(0)]).collect();
        let piles: Vec<_> = game.piles().iter().map(|pile| pile.id).chain([PileId(0)]).collect();
        let quests: Vec<_> = game.claimable().chain([Quest::Task(TaskId(1))]).collect();
        match self.below(60) {
            0 => Command::OwnEverything,
            1..=2 => Command::Give { gold: 300, diamonds: 1 },
            3..=6 => Command::NewDate(Date(self.below(9) as i32)),
            7..=14 => Command::Invite,
            15..=26 => Command::Tap(self.pick(&customers)),
            27..=36 => Command::Collect(self.pick(&piles)),
            37..=42 => Command::Claim(self.pick(&quests)),
            43..=48 => {
                Command::Buy(Item::new(self.pick(&Vec::from_iter(Category::all())), self.id(3)))
            }
            _ => Command::Buy(Item::new(Category::Furniture, self.id(9))),
        }
    }
}
