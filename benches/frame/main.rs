//! Draws the same frames with today's runtime and the released one, in turns. `frame.py` runs it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::epaint::Primitive;
use egui::{Context, Event, PointerButton, Pos2, RawInput, Rect, TextureId, Ui, pos2, vec2};
use engine::view::Language;
use serde_json::Value;

/// Each frame counts with its best time of so many rounds, which leaves out the machine's noise.
const ROUNDS: usize = 12;
const FRAMES: usize = 600;
/// Untimed, while a panel slides open and glyphs are first drawn.
const WARM_UP: usize = 60;
const FRAME_MILLIS: u64 = 16;

/// Where the pointer clicks before the timing starts.
const SCENES: [(&str, Option<Pos2>); 4] = [
    ("shop closed", None),
    ("foods open", Some(pos2(50.0, 1230.0))),
    ("furniture open", Some(pos2(150.0, 1230.0))),
    ("achievements open", Some(pos2(380.0, 1230.0))),
];

/// Draws the game as it is so many milliseconds on.
type Draw<'a> = Box<dyn FnMut(&mut Ui, u64) + 'a>;

/// The two runtimes have one API, but their types are distinct.
macro_rules! side {
    ($module:ident, $runtime:ident, $to_todays_label:path) => {
        mod $module {
            use $runtime::content::{Content, Millis};
            use $runtime::game::{Game, Scenario, Stock};
            use $runtime::view::{GameView, Host, Label, Sprite};

            use super::*;

            pub struct Side(Game, BTreeMap<String, Sprite>);

            impl Host for Side {
                fn sprite(&self, name: &str) -> Option<Sprite> {
                    self.1.get(name).copied()
                }

                fn words(&self, label: Label<'_>) -> String {
                    $to_todays_label(label).words(Language::English)
                }
            }

            impl Side {
                pub fn new(bundle: &Path, sprites: &[(String, egui::Vec2)]) -> Self {
                    let read = |path: &str| std::fs::read(bundle.join(path)).ok();
                    let mut draft = Content::from_bundle(read).unwrap().draft().clone();
                    draft.settings.arrival_seconds = 1.0;
                    let mut scenario = Scenario::default();
                    scenario.furniture = Stock::All;
                    scenario.skins = Stock::All;
                    scenario.foods =
                        Stock::Ids((1..=draft.foods.len() as i64).step_by(2).collect());
                    scenario.running_for = Millis(1_200_000);
                    let game = Game::from_scenario(Content::new(draft).unwrap(), &scenario, 1);
                    let uv = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
                    let sprite = |size| Sprite::new(TextureId::User(1), uv, size);
                    Self(game, sprites.iter().map(|it| (it.0.clone(), sprite(it.1))).collect())
                }

                pub fn start(&self) -> Draw<'_> {
                    let (mut game, mut view) = (self.0.clone(), GameView::default());
                    Box::new(move |ui, millis| {
                        game.advance_to(self.0.now() + Millis(millis), |_, _| {});
                        view.show(ui, &game, self);
                    })
                }
            }
        }
    };
}
side!(old, released, todays_label);
side!(new, today, std::convert::identity);

fn todays_label(label: released::view::Label<'_>) -> today::view::Label<'_> {
    use released::view::Label as Old;
    use today::view::Label as New;
    let shop = |shop| match shop {
        released::content::Category::Food => today::content::Category::Food,
        released::content::Category::Furniture => today::content::Category::Furniture,
        _ => today::content::Category::Skin,
    };
    macro_rules! or_else_alike {
        ($($name:ident $(($($field:ident),*))?),*) => {
            match label {
                Old::Shop(it) => New::Shop(shop(it)),
                Old::OwnCount(it, count) => New::OwnCount(it.map(shop), count),
                $(Old::$name $(($($field),*))? => New::$name $(($($field),*))?,)*
                other => panic!("no scene says {other:?}"),
            }
        };
    }
    or_else_alike! {
        Amount(a), Gold(a), Diamonds(a), Invite, Achievements, DailyTasks, Waiting(a), Close, Empty,
        Welcome, GoTo(a), Room(a), Collect(a), Hurry(a), Wanted(a), Customer(a, b), Furniture(a),
        Buy(a), Free, Owned, PerMeal(a), Tip(a), PerVisit(a), Claim, ClaimAward(a), Claimed,
        OwnItem(a), Serve(a), ServeGuest(a, b), Earn(a), InviteCount(a), Reached(a)
    }
}

fn sprite_sizes(bundle: &Path) -> Vec<(String, egui::Vec2)> {
    let files = std::fs::read_dir(bundle.join("atlas")).unwrap().map(|file| file.unwrap().path());
    let mut sizes = Vec::new();
    for path in files.filter(|path| path.extension().is_some_and(|it| it == "json")) {
        let page: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        for (name, frame) in page["frames"].as_object().unwrap() {
            let side = |key| frame["sourceSize"][key].as_f64().unwrap() as f32;
            sizes.push((name.trim_end_matches(".png").to_owned(), vec2(side("w"), side("h"))));
        }
    }
    sizes
}

/// Gives the time that one frame takes, and the vertices that it makes.
fn frame(ctx: &Context, draw: &mut Draw, index: usize, click: Option<Pos2>) -> (Duration, usize) {
    let millis = index as u64 * FRAME_MILLIS;
    let event = click.and_then(|pos| match index {
        1 => Some(Event::PointerMoved(pos)),
        2 | 3 => {
            let (button, modifiers) = (PointerButton::Primary, Default::default());
            Some(Event::PointerButton { pos, button, pressed: index == 2, modifiers })
        }
        _ => None,
    });
    let input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, today::view::SCREEN)),
        time: Some(millis as f64 / 1000.0),
        events: Vec::from_iter(event),
        ..RawInput::default()
    };
    let began = Instant::now();
    let mut output = ctx.run_ui(input, |ui| draw(ui, millis));
    output.textures_delta.clear();
    let meshes = ctx.tessellate(output.shapes, output.pixels_per_point);
    let vertices = meshes.into_iter().map(|it| match it.primitive {
        Primitive::Mesh(mesh) => mesh.vertices.len(),
        Primitive::Callback(_) => 0,
    });
    let vertices = vertices.sum();
    (began.elapsed(), vertices)
}

fn compare(name: &str, old: &old::Side, new: &new::Side, click: Option<Pos2>) {
    let mut best = [[(Duration::MAX, 0); FRAMES]; 2];
    for round in 0..ROUNDS {
        let mut sides = [old.start(), new.start()].map(|draw| (Context::default(), draw));
        for index in 0..WARM_UP + FRAMES {
            for side in [round % 2, 1 - round % 2] {
                let (ctx, draw) = &mut sides[side];
                let cost = frame(ctx, draw, index, click);
                if let Some(timed) = index.checked_sub(WARM_UP) {
                    best[side][timed] = best[side][timed].min(cost);
                }
            }
        }
    }
    let mean = |sum: f64| sum / FRAMES as f64;
    let [before, after] = best.map(|it| mean(it.iter().map(|it| it.0.as_secs_f64() * 1e6).sum()));
    let vertices = best.map(|it| mean(it.iter().map(|it| it.1 as f64).sum()));
    println!(
        "{name:22} released {before:5.0} µs  today {after:5.0} µs  {:.2}× (target 1.2×)  \
         vertices {:6.0} and {:6.0}",
        after / before,
        vertices[0],
        vertices[1]
    );
}

fn main() {
    let bundle = PathBuf::from(std::env::args_os().nth(1).expect("the folder of a bundle"));
    let sides =
        |sprites: &[_]| (old::Side::new(&bundle, sprites), new::Side::new(&bundle, sprites));
    let (old, new) = sides(&sprite_sizes(&bundle));
    for (name, click) in SCENES {
        compare(name, &old, &new, click);
    }
    let (old, new) = sides(&[]);
    compare("shop closed, no art", &old, &new, None);
}
