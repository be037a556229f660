//! Players keep what they own, whatever has been renamed since they saved.

use std::fs;

use bistro_base::progress::Progress;
use bistro_engine::recording::{Recording, Start, Verdict};
use bistro_engine::{Computer, Millis, Save, Simulation};
use bistro_pipeline::balance::Balance;
use bistro_pipeline::check::{Checker, Snapshot};
use bistro_pipeline::definition::Subject;
use bistro_pipeline::games::{self, Visitor};
use bistro_pipeline::project::{Overwrite, Project, Sources, Variant};
use bistro_pipeline::tables::Value;
use bistro_pipeline::write_back::rename::{Thing, change_keys, rename};
use bistro_runtime::content::{Category, Content};
use bistro_runtime::game::{Game, Scenario, Stock, migrate};

use crate::harness::Folder;

/// Four dishes, named after their first ids.
fn kitchen() -> Folder {
    let folder = Folder::tiny();
    folder.replace("tables/foods.csv", "Noodles", "two");
    folder.append("tables/foods.csv", "3,three,foods/eggs,102,26\n4,four,foods/eggs,103,27\n");
    folder
}

fn shipped(folder: &Folder) -> Content {
    folder.run(&["build", "--fast"]).succeeds();
    Content::from_bundle(|path| fs::read(folder.path("build").join(path)).ok()).unwrap()
}

fn save_owning(content: &Content, foods: &[i64]) -> String {
    let mut scenario = Scenario::default();
    scenario.foods = Stock::Ids(foods.to_vec());
    Game::from_scenario(content.clone(), &scenario, 1).save().to_json()
}

/// The names of the dishes that were bought, and the save as it is written again.
#[track_caller]
fn loaded(save: &str, content: &Content) -> (Vec<String>, String) {
    let (game, gone) = migrate(&Save::from_json(save.as_bytes()).unwrap(), content.clone());
    assert_eq!(gone, []);
    let owned = content.offers(Category::Food).skip(1).filter(|offer| game.owns(offer.item));
    (owned.map(|offer| offer.name.to_owned()).collect(), game.save().to_json())
}

fn checked(sources: &Sources) -> Snapshot {
    Checker::default().check_game(sources, &Variant::default())
}

/// Gives the rows of a table new ids at one stroke.
fn renumbered(sources: &Sources, table: &str, new: impl Fn(i64) -> i64) -> Sources {
    let snapshot = checked(sources);
    let rows = snapshot.tables.get(table).unwrap().all_rows().into_iter();
    let rows: Vec<_> =
        rows.filter_map(|row| Some((row, Value::Int(new(row.key().as_i64()?))))).collect();
    let changes: Vec<_> = rows.iter().map(|(row, key)| (*row, key)).collect();
    let edit = sources.try_edit(|draft| change_keys(draft, &snapshot, &changes).map(drop));
    edit.unwrap().applied_to(sources)
}

#[test]
fn a_project_without_renames_ships_and_saves_no_word_of_them() {
    let folder = kitchen();
    assert!(!save_owning(&shipped(&folder), &[2]).contains("renames"));
    assert!(!folder.read("build/manifest.json").contains("renamed"));
}

#[test]
fn a_save_of_any_age_follows_a_chain_of_renames_and_an_id_that_is_used_again() {
    let folder = kitchen();
    let first = save_owning(&shipped(&folder), &[2]);
    let second = loaded(&first, &shipped(folder.renamed("row foods.2 40"))).1;
    let reused = shipped(folder.renamed("row foods.40 50").renamed("row foods.3 2"));
    let (third, other) = (loaded(&second, &reused).1, save_owning(&reused, &[2]));
    folder.append("tables/foods.csv", "40,new,foods/eggs,104,28\n");
    let last = shipped(folder.renamed("row foods.4 3"));
    for save in [first, second, third] {
        let (owned, again) = loaded(&save, &last);
        assert_eq!(
            (owned, loaded(&again, &last).0),
            (vec!["two".to_owned()], vec!["two".to_owned()])
        );
    }
    assert_eq!(loaded(&other, &last).0, ["three"]);
}

#[test]
fn ids_that_change_places_at_one_stroke_are_followed_there_and_back() {
    let folder = kitchen();
    let (before, mut project) = (shipped(&folder), Project::open(folder.root()).unwrap());
    let turned = renumbered(project.sources(), "foods", |id| [0, 1, 3, 4, 2][id as usize]);
    project.save(&turned, Overwrite::Refuse).unwrap();
    let after = shipped(&folder);
    for (id, name) in [(2, "two"), (3, "three"), (4, "four")] {
        let (owned, save) = loaded(&save_owning(&before, &[id]), &after);
        assert_eq!([owned, loaded(&save, &before).0], [[name]; 2]);
    }
}

#[test]
fn a_save_survives_a_merge_that_puts_another_rename_first() {
    let (released, merged) = (kitchen(), kitchen());
    let save = save_owning(&shipped(released.renamed("row foods.2 40")), &[3, 40]);
    merged.renamed("row foods.3 30").renamed("row foods.2 40").renamed("row foods.4 2");
    assert_eq!(loaded(&save, &shipped(&merged)).0, ["two", "three"]);
}

#[test]
fn a_save_survives_the_record_being_deleted_or_a_runtime_that_ignored_it() {
    let folder = kitchen();
    let config = folder.read("bistro.toml");
    let content = shipped(folder.renamed("row foods.2 40"));
    let save = save_owning(&content, &[40]);
    let mut unaware: serde_json::Value = serde_json::from_str(&save).unwrap();
    unaware.as_object_mut().unwrap().remove("renames").unwrap();
    assert_eq!(loaded(&unaware.to_string(), &content).0, ["two"]);
    assert_eq!(loaded(&save, &shipped(folder.write("bistro.toml", config))).0, ["two"]);
}

#[test]
fn a_recording_that_starts_from_a_save_made_after_a_rename_verifies() {
    let content = shipped(kitchen().renamed("row foods.2 40").renamed("row foods.3 2"));
    let save = Save::from_json(save_owning(&content, &[2]).as_bytes()).unwrap();
    let json =
        Recording::<Game>::new(&content, Start::Save(save), Vec::new(), Millis(30_000)).to_json();
    assert_eq!(
        Recording::<Game>::from_json(json.as_bytes()).unwrap().verify(content).0,
        Verdict::Same
    );
}

#[test]
fn the_client_learns_no_name_of_what_is_switched_off_or_server_only() {
    let folder = Folder::tiny();
    folder
        .write("tables/loot.csv", "id,tags\nsword,\negg,easter\n")
        .write("tables/odds.csv", "id,n\nrare,1\n")
        .append("bistro.toml", "tags.easter = false\ntables.odds.server_only = true\n");
    folder
        .renamed("row loot.egg dragon")
        .renamed("row odds.rare epic")
        .renamed("row loot.sword blade");
    folder.run(&["build", "--fast"]).succeeds();
    let only =
        serde_json::json!([{ "kind": "row", "table": "loot", "from": "sword", "to": "blade" }]);
    assert_eq!(folder.json("build/config/renamed-ids.json"), only);
    folder.run(&["build", "--server", "--with", "easter"]).succeeds();
    assert_eq!(folder.json("build-server/config/renamed-ids.json").as_array().unwrap().len(), 3);
}

#[test]
fn every_game_goes_on_exactly_with_all_its_rows_rooms_and_groups_renamed() {
    games::each(&mut Everything);
}

struct Everything;

impl Visitor for Everything {
    fn visit<D: Balance>(&mut self, _: &'static D) {
        let folder = Folder::sample(D::Game::NAME);
        let mut sources = Project::open(folder.root()).unwrap().sources().clone();
        let before = checked(&sources);
        for table in before.tables.iter() {
            sources = renumbered(&sources, table.name(), |id| id + 1);
        }
        let rooms = Thing::names(&before, &Subject::Room).into_iter().map(|it| (Subject::Room, it));
        let groups = Thing::names(&before, &Subject::Group).into_iter().step_by(3);
        for (subject, name) in rooms.chain(groups.map(|it| (Subject::Group, it))) {
            let (thing, new) = (Thing::new(subject, &name), format!("{name}_x"));
            let renamed = rename(&sources, &thing, &new, &Progress::default()).unwrap();
            sources = renamed.edit.applied_to(&sources);
        }
        let after = checked(&sources).content::<D>().unwrap().clone();
        let setup = before.playable.as_deref().unwrap().setup::<D>().unwrap();
        let mut game = D::Game::start(setup.content.clone(), &setup.scenarios[0].1, 1);
        D::Game::date_command(20_000).map(|date| game.apply(date, |_, _| {}));
        let player = [setup.players.last().unwrap().1.clone()];
        let mut computer = <D::Game as Simulation>::Computer::take_over(&player, &game, 1);
        for _ in 0..12 {
            let until = game.now() + Millis(7_000);
            computer.play(&mut game, until, |_, _| {}, |_, _| {});
            let save = Save::from_json(Save::of(&game).to_json().as_bytes()).unwrap();
            let (renamed, gone) = D::Game::migrate(&save, after.clone());
            assert_ne!(renamed.state_hash(), game.state_hash());
            // As undo does to the preview.
            let (undone, also_gone) = D::Game::migrate(&Save::of(&renamed), setup.content.clone());
            assert_eq!((gone.len(), also_gone.len()), (0, 0));
            assert_eq!(undone.saved(), game.saved());
        }
    }
}
