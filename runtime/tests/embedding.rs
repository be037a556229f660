//! A program that embeds the game in egui, through all of the `view` API as it was first released.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;

use bistro_runtime::content::{Category, Cell, Content, Millis};
use bistro_runtime::game::{Command, Game, Refusal};
use bistro_runtime::view::{GameView, Host, Label, RoomFrame, SCREEN, Sprite};
use egui::{
    Color32, Context, Event, FontFamily, PointerButton, Pos2, RawInput, Rect, Shape, TextureId,
    Vec2, pos2, vec2,
};

const PAGE: TextureId = TextureId::User(7);
const UV: Rect = Rect::from_min_max(Pos2::ZERO, pos2(0.5, 0.25));

fn game() -> Game {
    let bundle = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/frozen/bundle");
    let content = Content::from_bundle(|path| std::fs::read(bundle.join(path)).ok());
    let mut game = Game::new(content.unwrap(), 1);
    game.advance_to(Millis(100), |_, _| {});
    game
}

#[derive(Default)]
struct FrenchHost {
    asked_for: RefCell<BTreeSet<String>>,
}

impl Host for FrenchHost {
    fn sprite(&self, name: &str) -> Option<Sprite> {
        self.asked_for.borrow_mut().insert(name.to_owned());
        name.starts_with("furniture/").then(|| Sprite::new(PAGE, UV, vec2(80.0, 60.0)))
    }

    fn words(&self, label: Label<'_>) -> String {
        let text = |text: &str| text.to_owned();
        let number = |number: u64| format!("n°{number}");
        let shop = |shop: Category| text(shop.table());
        match label {
            Label::Invite => text("Inviter"),
            Label::Refused(Refusal::Full) => text("Complet"),
            Label::Shop(it) => shop(it),
            Label::OwnCount(it, count) => it.map_or(number(count), shop),
            Label::Customer(name, n) | Label::ServeGuest(name, n) => text(name) + &number(n),
            Label::Amount(n) | Label::Gold(n) | Label::Diamonds(n) | Label::Collect(n) => number(n),
            Label::PerMeal(n) | Label::Tip(n) | Label::PerVisit(n) => number(n),
            Label::Serve(n) | Label::Earn(n) | Label::InviteCount(n) => number(n),
            Label::Waiting(name) | Label::GoTo(name) | Label::Room(name) => text(name),
            Label::Hurry(name) | Label::Wanted(name) | Label::Furniture(name) => text(name),
            Label::Buy(name) | Label::ClaimAward(name) => text(name),
            Label::OwnItem(name) | Label::Reached(name) => text(name),
            Label::Achievements | Label::DailyTasks | Label::Close | Label::Empty => text("Menu"),
            Label::Welcome | Label::Free | Label::Owned | Label::Claim | Label::Claimed => {
                text("Oui")
            }
            _ => String::new(),
        }
    }

    fn bold_font(&self) -> FontFamily {
        FontFamily::Monospace
    }
}

/// A window that shows the game at half its size.
#[derive(Default)]
struct Window {
    ctx: Context,
    view: GameView,
    host: FrenchHost,
    shapes: Vec<Shape>,
}

impl Window {
    fn frame(&mut self, game: &Game, events: Vec<Event>) -> Vec<Command> {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, SCREEN / 2.0));
        let mut commands = Vec::new();
        let input = RawInput { screen_rect, events, ..RawInput::default() };
        let mut output =
            self.ctx.run_ui(input, |ui| commands.extend(self.view.show(ui, game, &self.host)));
        output.textures_delta.clear();
        self.shapes = output.shapes.into_iter().map(|clipped| clipped.shape).collect();
        commands
    }

    fn click(&mut self, game: &Game, on_screen: Pos2) -> Vec<Command> {
        let (pos, button, modifiers) = (on_screen / 2.0, PointerButton::Primary, <_>::default());
        let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
        let events =
            [vec![], vec![Event::PointerMoved(pos)], vec![press(true)], vec![press(false)]];
        events.into_iter().flat_map(|events| self.frame(game, events)).collect()
    }

    fn font_of(&self, words: &str) -> Option<FontFamily> {
        self.shapes.iter().find_map(|shape| match shape {
            Shape::Text(text) if text.galley.text() == words => {
                Some(text.galley.job.sections[0].format.font_id.family.clone())
            }
            _ => None,
        })
    }
}

#[test]
fn the_game_is_drawn_with_the_hosts_words_sprites_and_font() {
    let mut window = Window::default();
    assert_eq!(window.frame(&game(), vec![]), []);
    assert_eq!(window.font_of("Inviter"), Some(FontFamily::Monospace));
    assert!(window.font_of("n°400").is_some() && window.font_of("Invite").is_none());
    assert!(window.shapes.iter().any(|shape| shape.texture_id() == PAGE));
    assert!(window.host.asked_for.borrow().contains("characters/scholar/icon"));
    assert!(window.font_of("scholar").is_some(), "a missing sprite shows its name");
}

#[test]
fn a_click_comes_back_as_a_command_and_a_refusal_in_the_hosts_words() {
    let (mut window, mut game, invite) = (Window::default(), game(), pos2(635.0, 1220.0));
    assert_eq!(window.click(&game, invite), [Command::Invite]);
    while game.apply(Command::Invite, |_, _| {}).is_ok() {}
    assert_eq!(window.click(&game, invite), []);
    window.frame(&game, vec![]);
    assert!(window.font_of("Complet").is_some());
}

#[test]
fn the_host_can_select_a_customer_and_a_click_on_the_floor_lets_go() {
    let (mut window, game) = (Window::default(), game());
    let customer = game.customers().next().map(|customer| customer.id);
    window.view.select(customer);
    window.frame(&game, vec![]);
    assert!(window.view.selected() == customer && window.font_of("Scholar").is_some());
    window.click(&game, pos2(360.0, 200.0));
    assert_eq!(window.view.selected(), None);
}

#[test]
fn a_room_frame_places_cells_and_furniture() {
    let game = game();
    let hall = &game.content().world().rooms[1];
    assert_eq!(RoomFrame::of(hall), RoomFrame::new([7, 7], None, None));
    let (frame, cell) = (RoomFrame::new([7, 7], Some(50.0), Some([10.0, 100.0])), Cell::new(1, 2));
    assert_eq!(frame.cell_rect(cell), Rect::from_min_max(pos2(60.0, 200.0), pos2(110.0, 250.0)));
    assert_eq!(frame.area(cell, [2, 3]).size(), vec2(100.0, 150.0));
    assert_eq!(frame.foot(cell), pos2(85.0, 250.0));
    assert_eq!(frame.furniture_foot(&hall.furniture[0], [2, 1]), pos2(210.0, 200.0));
    assert_eq!(frame.cell_at(pos2(9.0, 151.0)), Cell::new(-1, 1));
}

#[test]
fn a_sprite_can_be_painted_by_the_host() {
    let mut sprite = Sprite::new(PAGE, UV, Vec2::splat(10.0));
    assert_eq!((sprite.texture, sprite.uv, sprite.rotated), (PAGE, UV, false));
    sprite.trimmed = Rect::from_min_size(pos2(2.0, 2.0), sprite.size / 2.0);
    let shape: Shape =
        sprite.shape(Rect::from_min_max(Pos2::ZERO, pos2(20.0, 20.0)), Color32::WHITE);
    assert_eq!(shape.visual_bounding_rect(), Rect::from_min_max(pos2(4.0, 4.0), pos2(14.0, 14.0)));
}

#[test]
fn a_host_needs_no_font_of_its_own() {
    struct Bare;
    impl Host for Bare {
        fn sprite(&self, _: &str) -> Option<Sprite> {
            None
        }

        fn words(&self, label: Label<'_>) -> String {
            format!("{label:?}")
        }
    }
    assert_eq!((&Bare as &dyn Host).bold_font(), FontFamily::Proportional);
}

/// The traits that these types were released with.
const _: () = {
    use std::fmt::Debug;
    const fn is_state<T: Debug + Default + Send + Sync + Unpin>() {}
    const fn is_value<T: Copy + Debug + PartialEq + Send + Sync>() {}
    const fn is_eq<T: Eq>() {}
    is_state::<GameView>();
    is_value::<(Label, RoomFrame, Sprite)>();
    is_eq::<Label>();
};
