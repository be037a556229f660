//! What a lobby lists: the scenarios that seat several people, with their seats.

use bistro_engine::Simulation;
use bistro_engine::seats::Seating;
use bistro_engine::view::{Frame, View};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Choice {
    name: String,
    seats: Vec<Seat>,
}

#[derive(Serialize)]
struct Seat {
    name: String,
    /// Red, green, blue and alpha.
    color: [u8; 4],
    /// The number of its side.
    side: usize,
}

/// In the frame's language.
pub(crate) fn choices<V: View>(
    seating: &Seating<V::Game>,
    content: &<V::Game as Simulation>::Content,
    frame: Frame,
) -> Vec<Choice> {
    let choice = |scenario| {
        let game = V::Game::start(content.clone(), scenario, 0);
        let seats = (0..).zip((seating.seats)(&game)).map(|(seat, side)| {
            let (name, color) = V::seat_label(&game, seat, frame.language);
            let side = game.sides().iter().position(|it| *it == side).unwrap_or(0);
            Seat { name, color: color.0, side }
        });
        Choice { name: V::match_name(&game, frame), seats: seats.collect() }
    };
    (seating.scenarios)(content).iter().map(choice).collect()
}
