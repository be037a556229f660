//! `bistro-editor --play`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bistro_base::words::Language;
use bistro_editor::play::Player;
use bistro_runtime::content::{FoodId, Item};
use bistro_runtime::game::Game;
use eframe::App;
use egui::Key;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::harness::{Folder, window};

struct Window(Harness<'static, Player>);

impl Window {
    fn open(folder: &Folder, dir: &Path) -> Self {
        let mut harness = window(|ctx| Player::new(ctx, dir, &folder.home()));
        while harness.state().is_busy() {
            std::thread::sleep(Duration::from_millis(10));
            harness.step();
        }
        harness.run_steps(3);
        Self(harness)
    }

    fn on(folder: &Folder) -> Self {
        Self::open(folder, folder.root())
    }

    fn game(&self) -> &Game {
        self.0.state().game().expect("a game is running")
    }

    fn tap(mut self, label: &str) -> Self {
        self.0.get_by_label(label).click();
        self.0.run_steps(16);
        self
    }

    fn buy_noodles(self) -> Self {
        self.tap("Foods").tap("Buy Noodles")
    }

    fn shows(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    fn close(mut self) -> Game {
        self.0.state_mut().on_exit();
        self.game().clone()
    }
}

fn saves(folder: &Folder) -> Vec<PathBuf> {
    let files = fs::read_dir(folder.home().join("saves")).unwrap();
    let mut saves: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    saves.sort();
    saves
}

#[test]
fn the_game_goes_on_from_where_it_was_closed() {
    let folder = Folder::tiny();
    let closed = Window::on(&folder).buy_noodles().close();
    let reopened = Window::on(&folder);
    assert!(reopened.shows("Gold: 299") && reopened.game().owns(Item::Food(FoodId(2))));
    assert!((0..10_000).contains(&(reopened.game().now().0 - closed.now().0)));
    assert_eq!(reopened.game().tasks().count(), 1);
}

#[test]
fn a_second_window_says_that_it_is_not_saved_and_leaves_the_save_to_the_first() {
    let folder = Folder::tiny();
    let (first, second) = (Window::on(&folder), Window::on(&folder));
    assert!(second.shows("open in another window") && !first.shows("another window"));
    let second = second.tap("Play");
    first.buy_noodles().close();
    second.close();
    let third = Window::on(&folder);
    assert!(third.game().gold() == 299 && !third.shows("another window"));
}

#[test]
fn a_save_that_was_put_there_meanwhile_is_not_written_over() {
    let folder = Folder::tiny();
    Window::on(&folder).close();
    let (window, save) = (Window::on(&folder), saves(&folder).remove(0));
    fs::write(&save, "from another computer").unwrap();
    window.close();
    assert_eq!(fs::read_to_string(save).unwrap(), "from another computer");
}

#[test]
fn a_purchase_survives_a_crash() {
    let folder = Folder::tiny();
    Window::on(&folder).buy_noodles().0.run_steps(30);
    assert_eq!(Window::on(&folder).game().gold(), 299);
}

#[test]
fn an_exported_bundle_plays_without_its_project() {
    let folder = Folder::tiny();
    let content = folder.open().ctrl(Key::E).game().content().clone();
    let bundle = folder.outside("shipped");
    fs::rename(folder.path("build"), &bundle).unwrap();
    assert_eq!(*Window::open(&folder, &bundle).buy_noodles().close().content(), content);
    assert_eq!(Window::open(&folder, &bundle).game().gold(), 299);

    fs::write(bundle.join("config/foods.json"), "[{").unwrap();
    let broken = Window::open(&folder, &bundle);
    assert!(broken.shows("cannot be played") && broken.shows("foods.json"));
}

#[test]
fn a_bundle_with_flaws_names_each_in_the_players_language() {
    let folder = Folder::tiny();
    folder.open().ctrl(Key::E);
    folder.replace("build/config/skins.json", "\"food_list\":[1]", "\"food_list\":[]");
    folder.replace("build/config/foods.json", "\"id\":2", "\"id\":1");
    let mut window = Window::open(&folder, &folder.path("build"));
    assert!(window.shows("this customer orders nothing") && window.shows("skins[0].food_list"));
    Language::Chinese.make_current();
    window.0.step();
    assert!(window.shows("已经使用了这个 id") && window.shows("foods[1].id"));
}

#[test]
fn a_reshaped_bundle_is_not_called_damaged() {
    for profile in ["case = \"camel\"", "folder = \"data\"", "y = \"up\"", "sprites = \"short\""] {
        let folder = Folder::tiny();
        folder.append("bistro.toml", &format!("\n[export]\n{profile}\n")).open().ctrl(Key::E);
        let window = Window::open(&folder, &folder.path("build"));
        assert!(window.shows("an export profile has reshaped it"), "{profile}");
    }
}

#[test]
fn a_damaged_save_is_kept_and_the_player_is_told() {
    let folder = Folder::tiny();
    Window::on(&folder).close();
    let save = saves(&folder).remove(0);
    for damage in ["{\"format\": 1, \"now\": ", ""] {
        fs::write(&save, damage).unwrap();
        let window = Window::on(&folder);
        assert!(window.shows("Your save is damaged"));
        window.tap("Play").buy_noodles().close();
    }
    let kept: Vec<_> =
        saves(&folder).iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    assert_eq!(kept[..2], ["{\"format\": 1, \"now\": ", ""]);
    assert_eq!(Window::on(&folder).game().gold(), 299);
}

#[test]
fn a_save_from_a_later_version_is_left_alone() {
    let folder = Folder::tiny();
    Window::on(&folder).close();
    let save = saves(&folder).remove(0);
    fs::write(&save, "{\"format\": 3}").unwrap();
    let window = Window::on(&folder);
    assert!(window.shows("format 3") && window.shows("will not be saved"));
    window.tap("Play").buy_noodles().close();
    assert_eq!(fs::read_to_string(&save).unwrap(), "{\"format\": 3}");
    assert_eq!(saves(&folder).len(), 1);
}

#[test]
fn a_save_outlives_a_dish_and_says_that_it_is_gone() {
    let folder = Folder::tiny();
    Window::on(&folder).buy_noodles().close();
    let window = Window::on(folder.replace("tables/foods.csv", "2,Noodles", "3,Noodles"));
    assert!(window.shows("foods 2 no longer exists"));
    assert_eq!(window.game().gold(), 299);
}

#[test]
fn a_folder_with_no_game_says_why() {
    let broken = Window::on(Folder::tiny().replace("tables/foods.csv", "101", "dear"));
    assert!(broken.shows("cannot be played") && broken.shows("dear"));
    let content_only =
        Window::on(Folder::tiny().replace("bistro.toml", "game = \"restaurant\"", ""));
    assert!(content_only.shows("This project is content only"));
    assert!(Window::on(&Folder::empty()).shows("bistro.toml"));
}

#[test]
fn a_saved_tank_battle_waits_for_its_player_and_is_refused_by_a_restaurant() {
    let folder = crate::tanks::yard();
    let tick = |window: &Window| window.0.state().game::<bistro_tanks::Battle>().unwrap().tick();
    let mut first = Window::on(&folder).tap("One player");
    first.0.state_mut().on_exit();
    let played = tick(&first);
    drop(first);
    let mut resumed = Window::on(&folder);
    let waiting = tick(&resumed);
    resumed.0.run_steps(10);
    assert!(
        played > 5 && waiting >= played && tick(&resumed) == waiting && resumed.shows("Paused")
    );
    resumed.0.key_press(Key::Space);
    resumed.0.run_steps(10);
    assert!(tick(&resumed) > waiting && !resumed.shows("Paused"));
    drop(resumed);

    fs::remove_dir_all(folder.root()).unwrap();
    crate::folder::copy_folder(Folder::tiny().root(), folder.root());
    assert!(Window::on(&folder).shows("belongs to the game `tanks`"));
}

#[test]
fn the_time_since_the_last_save_is_paid_once_unless_the_clock_went_back_or_is_not_known() {
    const HOUR: i64 = 3_600_000;
    let folder = Folder::tiny();
    folder.replace("bistro.toml", "format = 1", "format = 2");
    folder.append("tables/settings.csv", "offline_rate,0.5\n");
    Window::on(&folder).close();
    let file = saves(&folder).remove(0);
    let save: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    let open_with = |saved_at: Option<i64>| {
        let mut keys = save.as_object().unwrap().clone();
        keys.remove("saved_at");
        keys.extend(saved_at.map(|time| ("saved_at".to_owned(), time.into())));
        fs::write(&file, serde_json::to_vec(&keys).unwrap()).unwrap();
        Window::on(&folder)
    };
    let saved_at = save["saved_at"].as_i64().unwrap();
    for unpaid in [None, Some(saved_at + HOUR)] {
        let window = open_with(unpaid);
        assert!(window.game().gold() == 400 && !window.shows("Welcome back!"), "{unpaid:?}");
    }

    let glance = open_with(Some(saved_at - 9_000));
    assert!(glance.game().now().0 >= 9_000 && !glance.shows("Welcome back!"));
    drop(glance);

    let window = open_with(Some(saved_at - HOUR));
    assert!(window.shows("You were away for 1 h"));
    let paid = window.close().gold() - 400;
    let paid_again = Window::on(&folder).game().gold() - 400 - paid;
    assert!(paid > 1000 && paid_again < paid / 10, "{paid}, then {paid_again}");
}

#[test]
fn a_window_that_was_minimised_pays_for_that_time() {
    let folder = Folder::tiny();
    folder.replace("bistro.toml", "format = 1", "format = 2");
    folder.append("tables/settings.csv", "offline_rate,0.5\n");
    let mut window = Window::on(&folder);
    window.0.input_mut().time = Some(window.0.ctx.time() + 3600.5);
    window.0.run_steps(3);
    assert!(window.shows("You were away for 1 h") && window.game().gold() > 1400);
}

#[test]
fn a_project_and_its_bundle_play_in_the_players_language() {
    let folder = Folder::sample("tanks");
    folder.open().ctrl(Key::E);
    for dir in [folder.root(), &folder.path("build")] {
        Language::English.make_current();
        let mut window = Window::open(&folder, dir);
        assert!(window.shows("Brick Town"));
        Language::Chinese.make_current();
        window.0.run_steps(2);
        assert!(window.shows("砖瓦镇") && !window.shows("Brick Town"));
    }
}
