//! How soon the Balance panel's curve follows its slider.

use std::path::Path;
use std::time::{Duration, Instant};

use bistro_pipeline::write_back::delete_goal;
use egui::{Event, vec2};

use crate::median;
use crate::window::Window;

const FRAME: Duration = Duration::from_micros(16_667);

/// From each move of the slider to the end of the first frame that draws the new number's first
/// day, with frames at 60 Hz. The medians of the time and of the frames.
pub fn first_day(project: &Path) -> (Duration, u32) {
    let mut window = Window::open(project);
    window.settle();
    // The open panel would have every step below wait for the goals.
    window.edit(|draft| {
        while draft.config_text().is_some_and(|text| text.contains("\n[[goals]]")) {
            delete_goal(draft, 0).unwrap();
        }
    });
    for name in [
        "Balance",
        "Number of runs",
        "5 runs",
        "Length of a run",
        "1d",
        "Try a number with a slider",
        "Number to try",
    ] {
        window.click(name);
    }
    window.enter("settings.arrival_seconds");
    let slider = window.find("Slider");
    window.frame([Event::PointerMoved(slider.center())]);
    window.button(slider.center(), true);
    let shown = |window: &Window| window.panels().balance.tried().map(|it| it.0.clone());
    let moves = (1..=15_u8).map(|step| {
        let side = if step % 2 == 0 { -1.0 } else { 1.0 };
        let to =
            slider.center() + vec2(side * slider.width() * (0.1 + 0.01 * f32::from(step)), 0.0);
        window.settle();
        let (before, start, mut frames) = (shown(&window), Instant::now(), 1);
        window.frame([Event::PointerMoved(to)]);
        while shown(&window) == before {
            assert!(start.elapsed().as_secs() < 30, "the curve never followed the slider");
            std::thread::sleep((FRAME * frames).saturating_sub(start.elapsed()));
            window.frame([]);
            frames += 1;
        }
        (start.elapsed(), frames)
    });
    median(moves)
}
