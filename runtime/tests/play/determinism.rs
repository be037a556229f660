//! Properties of every game, over random content and commands.

use bistro_runtime::content::{Content, Millis};
use bistro_runtime::game::*;
use proptest::prelude::*;

use crate::kitchen::assert_sound;
use crate::random::{Dice, dice, seeded};

/// Plays the commands, letting `meddle` at the game before each. Gives the last hash and all events.
fn play(
    content: &Content,
    commands: &[(Millis, Command)],
    mut meddle: impl FnMut(&mut Game, Millis, &mut Vec<(Millis, Event)>),
) -> (u64, Vec<(Millis, Event)>) {
    let (mut game, mut log) = (Game::new(content.clone(), 7), Vec::new());
    for &(time, command) in commands {
        meddle(&mut game, time, &mut log);
        game.advance_to(time, |at, event| log.push((at, event)));
        let _ = game.apply(command, |at, event| log.push((at, event)));
    }
    game.advance_to(game.now() + Millis(30_000), |at, event| log.push((at, event)));
    (game.hash(), log)
}

fn script(dice: &mut Dice) -> (Content, Vec<(Millis, Command)>) {
    let content = dice.content();
    let commands = dice.commands(&content, 7);
    (content, commands)
}

fn reloaded(game: &Game, content: &Content) -> (Game, Vec<Gone>) {
    migrate(&Save::from_json(game.save().to_json().as_bytes()).unwrap(), content.clone())
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn slicing_time_differently_changes_nothing(mut dice in dice()) {
        let (content, commands) = script(&mut dice);
        let sliced = play(&content, &commands, |game, until, log| {
            while game.now() < until {
                let frame = Millis(dice.pick(&[0, 1, 16, 250, 1000]));
                game.advance_to(until.min(game.now() + frame), |at, event| log.push((at, event)));
            }
        });
        prop_assert_eq!(sliced, play(&content, &commands, |_, _, _| {}));
    }

    #[test]
    fn saving_and_loading_in_the_middle_changes_nothing(mut dice in dice()) {
        let (content, commands) = script(&mut dice);
        let interrupted = play(&content, &commands, |game, _, _| {
            if dice.below(3) == 0 {
                let (loaded, gone) = reloaded(game, &content);
                assert_eq!((loaded.save(), gone), (game.save(), vec![]));
                *game = loaded;
            }
        });
        prop_assert_eq!(interrupted, play(&content, &commands, |_, _, _| {}));
    }

    #[test]
    fn a_clone_goes_on_alike_whatever_becomes_of_the_original(mut dice in dice()) {
        let (content, commands) = script(&mut dice);
        let cloned = play(&content, &commands, |game, _, _| {
            let mut original = std::mem::replace(game, game.clone());
            original.apply(Command::OwnEverything, |_, _| {}).unwrap();
        });
        prop_assert_eq!(cloned, play(&content, &commands, |_, _, _| {}));
    }

    #[test]
    fn gold_is_conserved_no_table_seats_two_and_nobody_stands_on_a_wall(mut dice in dice()) {
        let (content, commands) = script(&mut dice);
        play(&content, &commands, |game, _, _| {
            assert_sound(game);
            assert!(game.customers().len() as i64 <= content.settings().max_customers);
        });
    }

    #[test]
    fn a_game_carried_to_any_other_content_keeps_its_gold_and_stays_sound(mut dice in dice()) {
        let mut game = Game::new(dice.content(), 7);
        for _ in 0..6 {
            for _ in 0..25 {
                game.advance_to(game.now() + Millis(dice.pick(&[0, 300, 2000])), |_, _| {});
                let _ = game.apply(dice.command(&game), |_, _| {});
                assert_sound(&game);
            }
            let (moved, _) = reloaded(&game, &dice.content());
            prop_assert_eq!((moved.ledger(), moved.counts()), (game.ledger(), game.counts()));
            prop_assert_eq!(reloaded(&moved, moved.content()).0.save(), moved.save());
            game = moved;
        }
    }

    #[test]
    fn any_recording_verifies_after_a_trip_through_its_file(mut dice in dice()) {
        let (content, mut commands) = script(&mut dice);
        commands.truncate(30);
        let recording = Recording::new(&content, Start::Seed(7), commands.clone(), commands[29].0 + Millis(30_000));
        let read = Recording::from_json(recording.to_json().as_bytes()).unwrap();
        let (verdict, game) = read.verify(content.clone());
        prop_assert_eq!((read, verdict), (recording, Verdict::Same));
        prop_assert_eq!(game.hash(), play(&content, &commands, |_, _, _| {}).0);
    }
}
