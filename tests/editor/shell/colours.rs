//! The colours of the themes, and those of names on the map.

use std::collections::HashSet;

use bistro_editor::look::Palette;
use bistro_editor::map::NameColours;
use egui::{Color32, Theme};

/// The contrast ratio as WCAG defines it.
fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b]
        .map(egui::Rgba::from)
        .map(|linear| 0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn text_is_readable_in_both_themes() {
    for p in [Theme::Light, Theme::Dark].map(Palette::of) {
        let on_panel = [p.text, p.weak, p.accent, p.error, p.warning, p.good, p.info];
        let others = [(p.on_accent, p.accent), (p.accent, p.accent_soft), (p.text, p.hover)];
        for (ink, paper) in on_panel.map(|ink| (ink, p.panel)).into_iter().chain(others) {
            assert!(contrast(ink, paper) >= 4.5, "{ink:?} on {paper:?}");
        }
    }
}

#[test]
fn no_two_routes_or_markers_have_one_colour() {
    let known = ["lane_top", "lane_middle", "lane_bottom", "red_top", "red_bottom", "blue_top"];
    let names: Vec<_> =
        known.map(String::from).into_iter().chain((0..20).map(|it| format!("path{it}"))).collect();
    let colours = NameColours::of(names.iter().chain(&names).map(String::as_str));
    let all: HashSet<_> = names.iter().map(|name| colours.get(name)).collect();
    assert_eq!(all.len(), names.len());
}
