//! Plays an exported bundle for an hour, with no window.
//!
//!     cargo run -p bistro-runtime --example headless -- my-game/build

use std::error::Error;
use std::path::PathBuf;

use bistro_runtime::content::{Content, Millis};
use bistro_runtime::game::{Command, Event, Game};

fn main() -> Result<(), Box<dyn Error>> {
    let bundle = PathBuf::from(std::env::args_os().nth(1).ok_or("name a bundle's folder")?);
    let content = Content::from_bundle(|path| std::fs::read(bundle.join(path)).ok())?;
    let mut game = Game::new(content, 1);

    let mut best_meal = 0;
    for minute in 1..=60 {
        game.advance_to(Millis(minute * 60_000), |_, event| {
            if let Event::Served { food_gold, .. } = event {
                best_meal = best_meal.max(food_gold);
            }
        });
        for pile in game.piles().to_vec() {
            game.apply(Command::Collect(pile.id), |_, _| {})?;
        }
    }

    println!("served {}, the best dish for {best_meal} gold", game.counts().served);
    println!("{} gold in hand; hash {:016x}", game.gold(), game.hash());
    Ok(())
}
