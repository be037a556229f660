//! The egui painter: what a view hears of the pointer and the keys, and how its text is set.

use bistro_engine::draw::{Align, Color, Rect, TextStyle, vec2};
use bistro_engine::painter::{Painter, Surroundings};
use bistro_engine::view::{Frame, Key, Language, Touch};
use egui::{Context, Event, FontFamily, Modifiers, PointerButton, Pos2, RawInput, Shape, pos2};

const SCREEN: Rect = Rect::new(0.0, 0.0, 100.0, 100.0);

/// Shows a screen at twice its size, from 100 points across.
#[derive(Default)]
struct Window {
    ctx: Context,
    painter: Painter,
    shapes: Vec<Shape>,
}

impl Window {
    fn frame<T>(&mut self, events: &[Event], draw: impl Fn(Frame) -> T) -> T {
        let around = Surroundings {
            sprites: &|_| None,
            bold_font: FontFamily::Proportional,
            language: Language::English,
            has_keys: true,
        };
        let screen_rect = Some(egui::Rect::from_min_max(Pos2::ZERO, pos2(400.0, 200.0)));
        let input = RawInput { screen_rect, events: events.to_vec(), ..RawInput::default() };
        let mut result = None;
        let mut output =
            self.ctx.run_ui(input, |ui| result = self.painter.show(ui, SCREEN.max, &around, &draw));
        output.textures_delta.clear();
        self.shapes = output.shapes.into_iter().map(|clipped| clipped.shape).collect();
        result.unwrap()
    }

    /// One frame for each event, of a surface with a button in its top left quarter.
    fn touches(&mut self, events: &[Event]) -> Vec<[Touch; 2]> {
        let draw = |frame: Frame| {
            let surface = frame.surface("surface", SCREEN);
            [surface, frame.button("button", Rect::new(0.0, 0.0, 50.0, 50.0), "Go".into())]
        };
        self.frame(&[], draw);
        events.chunks(1).map(|event| self.frame(event, draw)).collect()
    }

    /// Those held, and those pressed.
    fn keys(&mut self, events: &[Event]) -> (Vec<Key>, Vec<Key>) {
        self.frame(events, |frame| {
            (frame.input.keys_held.clone(), frame.input.keys_pressed.clone())
        })
    }
}

fn press(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn key(key: egui::Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

const ON_BUTTON: Pos2 = pos2(150.0, 50.0);

#[test]
fn a_click_goes_to_the_region_in_front() {
    let events = [Event::PointerMoved(ON_BUTTON), press(ON_BUTTON, true), press(ON_BUTTON, false)];
    let frames = Window::default().touches(&events);
    assert!(frames[0][1].hovered && frames[1][1].held && frames[2][1].tapped);
    assert!(!frames.iter().any(|[surface, _]| surface.tapped));
}

#[test]
fn a_drag_from_a_button_goes_to_the_surface_in_the_screens_pixels() {
    let end = ON_BUTTON + egui::vec2(0.0, 40.0);
    let moved = Event::PointerMoved;
    let events = [moved(ON_BUTTON), press(ON_BUTTON, true), moved(end), press(end, false)];
    let frames = Window::default().touches(&events);
    assert_eq!(frames[2][0].dragged, Some(vec2(0.0, 20.0)));
    assert!(!frames.iter().flatten().any(|touch| touch.tapped));
}

#[test]
fn the_wheel_over_a_button_goes_to_the_surface() {
    let (unit, phase) = (egui::MouseWheelUnit::Point, egui::TouchPhase::Move);
    let delta = egui::vec2(0.0, -6.0);
    let mut window = Window::default();
    window.touches(&[Event::PointerMoved(ON_BUTTON)]);
    let wheel = |frame: Frame| frame.surface("surface", SCREEN).wheel;
    let event = Event::MouseWheel {
        unit,
        delta,
        phase,
        source: egui::MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    };
    assert_eq!(window.frame(&[event], wheel), vec2(0.0, -3.0));
}

#[test]
fn tab_focuses_a_button_and_enter_taps_it() {
    let events =
        [key(egui::Key::Tab, true), key(egui::Key::Tab, false), key(egui::Key::Enter, true)];
    let frames = Window::default().touches(&events);
    assert!(frames[1][1].focused && frames[2][1].tapped);
}

#[test]
fn keys_are_held_in_order_and_each_press_counts_once() {
    let mut window = Window::default();
    let (w, up) = (|down| key(egui::Key::W, down), |down| key(egui::Key::ArrowUp, down));
    let both = vec![Key::Char('W'), Key::Up];
    assert_eq!(window.keys(&[w(true), up(true)]), (both.clone(), both));
    assert_eq!(window.keys(&[w(false), up(true)]), (vec![Key::Up], vec![]));
    assert_eq!(window.keys(&[up(true), up(false)]), (vec![], vec![]));
    assert_eq!(window.keys(&[w(true), w(false)]), (vec![], vec![Key::Char('W')]));
}

#[test]
fn text_shrinks_to_its_box_and_then_is_cut_short() {
    let set = |width: f32| {
        let (mut window, style) = (Window::default(), TextStyle::plain(10.0, Color::WHITE));
        window.frame(&[], |it| {
            it.canvas.text(SCREEN.center(), Align::CENTER, width, "Some words", style)
        });
        let [Shape::Text(text)] = &window.shapes[..] else { panic!("{:?}", window.shapes) };
        assert!(text.galley.size().x <= width * 2.0);
        assert!((text.pos.x + text.galley.size().x / 2.0 - 200.0).abs() < 1.0, "it is centred");
        (text.galley.job.sections[0].format.font_id.size, text.galley.elided)
    };
    assert_eq!(set(90.0), (20.0, false));
    assert!(matches!(set(45.0), (14.5..20.0, false)), "{:?}", set(45.0));
    assert_eq!(set(25.0), (14.0, true));
}
