//! Simulated players.

use bistro_runtime::content::*;
use bistro_runtime::game::*;
use bistro_runtime::player::*;

use crate::kitchen::*;

fn habits(name: &str) -> Habits {
    Habits::built_in().into_iter().find(|habits| habits.name == name).unwrap()
}

/// Plays for `time` in frames of `frame` seconds, and gives the commands.
pub fn played(
    name: &str,
    change: impl FnOnce(&mut Habits),
    game: &mut Game,
    time: u64,
    frame: u64,
) -> Vec<(Millis, Command)> {
    let mut habits = habits(name);
    change(&mut habits);
    let (mut player, mut commands) = (Player::new(habits, game, 1), Vec::new());
    for step in 1..=time / frame {
        player.play(
            game,
            Millis(step * frame * 1000),
            |at, command| commands.push((at, command)),
            |_, _| {},
        );
    }
    commands
}

fn purchases(strategy: Strategy, change: impl FnOnce(&mut Draft)) -> Vec<Item> {
    let commands = played(
        "active",
        |habits| habits.strategy = strategy,
        &mut Game::new(content(change), 1),
        1200,
        1200,
    );
    let bought = commands.into_iter().filter_map(|(_, command)| match command {
        Command::Buy(item) => Some(item),
        _ => None,
    });
    bought.collect()
}

#[test]
fn the_idle_player_never_acts() {
    let mut game = Game::new(content(|_| {}), 1);
    assert_eq!(played("idle", |_| {}, &mut game, 600, 600), []);
    assert_eq!(game.now(), seconds(600.0));
}

#[test]
fn a_player_acts_alike_however_time_is_sliced() {
    let run = |frame| played("active", |_| {}, &mut Game::new(content(|_| {}), 1), 300, frame);
    assert!(run(300).len() > 30);
    assert_eq!(run(1), run(300));
}

#[test]
fn the_cheapest_strategy_buys_in_order_of_price_once_it_has_the_diamonds() {
    assert_eq!(
        purchases(Strategy::Cheapest, |_| {}),
        [VASE, CLOCK, NOODLES, SECOND_TABLE, PANDA, OAK_TABLE]
    );
}

#[test]
fn the_payback_strategy_puts_what_earns_before_what_is_cheap() {
    let bought = purchases(Strategy::Payback, |draft| {
        (draft.furniture[3].income, draft.furniture[4].income) = (0, 0);
        (draft.furniture[1].price, draft.furniture[1].income) = (390, 100);
    });
    assert_eq!((bought[0], bought.len()), (OAK_TABLE, 6));
}

#[test]
fn the_payback_strategy_weighs_a_skin_together_with_its_dishes() {
    let bought = purchases(Strategy::Payback, |draft| {
        (draft.skins[1].price_diamond, draft.skins[1].tip) = (0, 500);
    });
    assert_eq!(bought[..2], [PANDA, NOODLES]);
}

#[test]
fn the_payback_strategy_buys_last_a_skin_who_would_take_the_seats_of_better_ones() {
    let bought = purchases(Strategy::Payback, |draft| {
        (draft.skins[1].price_diamond, draft.skins[1].food_list) = (0, vec![FoodId(1)]);
        draft.skins[0].tip = 50;
    });
    assert_eq!(bought[4..], [PANDA, NOODLES]);
}

#[test]
fn the_random_strategy_buys_everything_in_an_order_of_its_own() {
    let bought = purchases(Strategy::Random, |_| {});
    assert_eq!(bought.len(), 6);
    assert_ne!(bought, purchases(Strategy::Cheapest, |_| {}));
}

#[test]
fn closed_hours_pass_on_the_players_clock_and_bring_new_dates() {
    let (casual, hours) = (habits("casual"), |hours: f64| seconds(hours * 3600.0));
    assert_eq!(
        [0.1, 1.0, 4.1, 24.0].map(|clock| casual.play_time(hours(clock))),
        [0.1, 0.25, 0.35, 1.5].map(hours)
    );
    assert_eq!(
        [0.0, 0.25, 0.35].map(|play| casual.clock_time(hours(play))),
        [0.0, 0.25, 4.1].map(hours)
    );
    let mut game = Game::new(content(|_| {}), 1);
    played("casual", |_| {}, &mut game, 2 * 5400 + 60, 60);
    assert_eq!(game.date(), Some(Date(2)));
}
