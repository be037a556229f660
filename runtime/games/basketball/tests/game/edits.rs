//! Games that go on under content that has changed.

use bistro_basketball::*;
use bistro_engine::renames::{Id, Kind, Rename};
use bistro_engine::{Save, Simulation};

use crate::setup::*;

fn under_way() -> Save<Game> {
    let mut court = Court::with_ball(content(), 7.0, 0.0);
    court.set(|save| save["score"][0] = 5.into());
    Save::of(&court.apply(Command::Computer { side: Right, level: LevelId(2) }).game)
}

#[test]
fn a_game_keeps_its_score_when_its_court_its_character_and_its_level_are_gone() {
    let content = edited(|it| {
        it.world = world(vec![room("yard", &[[1, 4], [13, 4]], &[[6, 4], [8, 4]])]);
        it.characters.pop();
        it.levels.pop();
    });
    let (game, gone) = Game::migrate(&under_way(), content);
    assert_eq!(
        gone,
        [Gone::Court("gym".into()), Gone::Character(CharacterId(2)), Gone::Level(LevelId(2))]
    );
    assert_eq!((game.score(Left), game.driver(Right)), (5, Some(Driver::Computer(LevelId(1)))));
    assert_eq!(Court { game, events: Vec::new() }.at(Left), [3.0, 0.0]);
}

#[test]
fn a_save_follows_a_renamed_character() {
    let content = edited(|it| {
        it.characters[0].id = CharacterId(9);
        it.characters.reverse();
        let (from, to) = (Id::Number(1), Id::Number(9));
        it.renames = vec![Rename { kind: Kind::Row, table: "characters".into(), from, to }].into();
    });
    let (game, gone) = Game::migrate(&under_way(), content);
    assert_eq!((game.character(Left), gone), (CharacterId(9), Vec::new()));
}
