//! Route finding, against a plain Dijkstra and against published lengths.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::path::Path;

use bistro_runtime::content::*;
use bistro_runtime::nav::{Field, Walk, route};
use proptest::prelude::*;

use crate::kitchen::{at, door, grid};
use crate::random::{dice, seeded};

fn one_room(rows: &[impl AsRef<str>]) -> World {
    World::new(vec![Room::new("room", grid(rows))], Vec::new())
}

/// Each move that the rules allow from a cell, with its cost and steps.
fn moves(world: &World, from: Position) -> Vec<(Position, u64, u64)> {
    let free =
        |dx, dy| world.rooms[from.room].grid.is_walkable(Cell::new(from.at.x + dx, from.at.y + dy));
    let mut moves = Vec::new();
    for (dx, dy) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))) {
        if (dx, dy) != (0, 0) && free(dx, dy) && free(dx, 0) && free(0, dy) {
            moves.push((
                at(from.room, from.at.x + dx, from.at.y + dy),
                if dx * dy == 0 { 10 } else { 14 },
                1,
            ));
        }
    }
    for door in &world.doors {
        let (Ok(a), Ok(b)) = (world.locate(&door.a), world.locate(&door.b)) else { continue };
        moves.extend((a == from).then_some((b, 0, 0)));
        moves.extend((b == from && !door.one_way).then_some((a, 0, 0)));
    }
    moves
}

fn dijkstra(world: &World, from: Position) -> BTreeMap<Position, (u64, u64)> {
    let mut best = BTreeMap::new();
    let start = world.rooms[from.room].grid.is_walkable(from.at).then_some(Reverse((0, 0, from)));
    let mut open = BinaryHeap::from_iter(start);
    while let Some(Reverse((cost, steps, here))) = open.pop() {
        if *best.entry(here).or_insert((cost, steps)) == (cost, steps) {
            let onward = moves(world, here).into_iter().filter(|next| !best.contains_key(&next.0));
            open.extend(
                onward.map(|(next, more, step)| Reverse((cost + more, steps + step, next))),
            );
            // Equal entries would each spread again.
            while open.peek() == Some(&Reverse((cost, steps, here))) {
                open.pop();
            }
        }
    }
    best
}

fn assert_walkable_as_told(world: &World, walk: &Walk) {
    let cheapest = |from, to| {
        moves(world, from).into_iter().filter(|next| next.0 == to).map(|next| next.1).min()
    };
    let legs = walk.cells.windows(2).map(|pair| cheapest(pair[0], pair[1]).expect("a legal move"));
    assert_eq!(legs.sum::<u64>(), walk.cost);
    let steps =
        (0..).map_while(|index| walk.step(index)).map(|(from, to)| cheapest(from, to).unwrap());
    assert_eq!(
        steps.fold((0, 0), |(cost, count), step| (cost + step, count + 1)),
        (walk.cost, walk.steps)
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn routes_and_fields_agree_with_a_plain_dijkstra(mut dice in dice(), walls in 0..4usize) {
        let world = dice.world(16, walls);
        let from = dice.cell(&world);
        let (best, field) = (dijkstra(&world, from), Field::from_cell(&world, from));
        for _ in 0..12 {
            let to = dice.cell(&world);
            let (walk, expected) = (route(&world, from, to), best.get(&to).copied());
            prop_assert_eq!(walk.as_ref().map(|walk| (walk.cost, walk.steps)), expected);
            let steps = expected.map(|length| length.1 as u32);
            prop_assert_eq!((field.steps(to), Field::to_cell(&world, to).steps(from)), (steps, steps));
            if let Some(walk) = walk {
                prop_assert_eq!((walk.cells[0], walk.cells[walk.cells.len() - 1]), (from, to));
                assert_walkable_as_told(&world, &walk);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn routes_across_wide_open_rooms_are_the_best_too(mut dice in dice()) {
        let values = (0..120 * 120).map(|_| i32::from(dice.below(150) == 0)).collect();
        let world = World::new(vec![Room::new("room", Grid::new(120, 120, values, &[0]).unwrap())], vec![]);
        let from = dice.cell(&world);
        let field = Field::from_cell(&world, from);
        for to in [(); 20].map(|()| dice.cell(&world)) {
            let walk = route(&world, from, to);
            prop_assert_eq!(walk.as_ref().map(|walk| walk.steps as u32), field.steps(to));
            walk.iter().for_each(|walk| assert_walkable_as_told(&world, walk));
        }
    }
}

#[test]
fn a_diagonal_needs_both_cells_beside_it_free() {
    let cost =
        |rows: [&str; 2]| route(&one_room(&rows), at(0, 0, 0), at(0, 1, 1)).map(|walk| walk.cost);
    assert_eq!(
        [cost(["..", ".."]), cost([".#", ".."]), cost([".#", "#."])],
        [Some(14), Some(20), None]
    );
}

#[test]
fn of_two_walks_as_cheap_the_one_with_fewer_steps_is_taken() {
    let rooms =
        vec![Room::new("straight", grid(&["........"])), Room::new("slant", grid(&["......"; 6]))];
    let doors = vec![
        door(("straight", [0, 0]), ("slant", [0, 0]), false),
        door(("slant", [5, 5]), ("straight", [7, 0]), false),
    ];
    let walk = route(&World::new(rooms, doors), at(0, 0, 0), at(0, 7, 0)).unwrap();
    assert_eq!((walk.cost, walk.steps, walk.cells.len()), (70, 5, 8));
}

#[test]
fn the_largest_room_is_crossed() {
    let world = one_room(&vec![".".repeat(1024); 1024]);
    let walk = route(&world, at(0, 0, 0), at(0, 1023, 500)).unwrap();
    assert_eq!((walk.cost, walk.steps), (500 * 14 + 523 * 10, 1023));
}

/// Checks evenly spaced problems of one map, and returns how many.
fn check_published(scenarios: &Path) -> usize {
    let map = std::fs::read_to_string(scenarios.with_extension("")).unwrap();
    let world =
        one_room(&map.lines().skip(4).map(|row| row.trim().replace('G', ".")).collect::<Vec<_>>());
    let text = std::fs::read_to_string(scenarios).unwrap();
    let lines: Vec<_> = text.lines().skip(1).filter(|line| !line.trim().is_empty()).collect();
    let wanted = if world.rooms[0].grid.width() > 256 { 8 } else { 150 };
    let sample = lines.iter().rev().step_by(lines.len().div_ceil(wanted)).inspect(|line| {
        let numbers: Vec<f64> =
            line.split_whitespace().skip(4).map(|word| word.parse().unwrap()).collect();
        let [from, to] =
            [0, 2].map(|first| at(0, numbers[first] as i32, numbers[first + 1] as i32));
        let walk = route(&world, from, to).unwrap();
        // They count a diagonal as √2, so ours is never shorter by their measure, nor dearer by ours.
        let diagonals = (walk.cost - 10 * walk.steps) as f64 / 4.0;
        let length = walk.steps as f64 + diagonals * (2f64.sqrt() - 1.0);
        let published = numbers[4];
        let fits = |count: &u32| (published - f64::from(*count) * 2f64.sqrt() + 0.5).fract() - 0.5;
        let theirs = (0..=(published / 1.414) as u32)
            .min_by(|a, b| fits(a).abs().total_cmp(&fits(b).abs()))
            .unwrap();
        let their_cost = 14 * u64::from(theirs)
            + 10 * (published - f64::from(theirs) * 2f64.sqrt()).round() as u64;
        assert!(
            length > published - 1e-3 && walk.cost <= their_cost,
            "{line}: {length}, {}",
            walk.cost
        );
    });
    sample.count()
}

#[test]
#[ignore = "needs BISTRO_PUBLIC_DATA"]
fn walks_are_as_short_as_the_published_movingai_lengths() {
    let folder = Path::new(&std::env::var_os("BISTRO_PUBLIC_DATA").unwrap()).join("maps/movingai");
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let scenarios =
        files.filter(|path| path.extension().is_some_and(|extension| extension == "scen"));
    assert!(scenarios.map(|path| check_published(&path)).sum::<usize>() > 300);
}
