//! Checks the values in `[art]` and `[tiers]`, and the names that they refer to.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use bistro_atlas::{Packing, Settings};
use bistro_base::problems::{Cause, Problem, nearest};

use super::pack::{Sprites, atlas_of};
use crate::config::{Config, Tier};

pub const PAGE_SIDES: RangeInclusive<u32> = 1..=8192;
pub const MARGINS: RangeInclusive<u32> = 0..=256;
pub const COLORS: RangeInclusive<u16> = 2..=256;
pub const SCALES: RangeInclusive<f64> = 0.01..=1.0;
pub const RESOLUTIONS: RangeInclusive<f64> = 0.01..=100.0;
pub const SHIFTS: RangeInclusive<f64> = -1.0..=1.0;
/// A pivot may lie outside its sprite.
pub const ANCHORS: RangeInclusive<f64> = -4.0..=4.0;

pub(super) fn check(config: &Config, sprites: &Sprites, problems: &mut Vec<Problem>) {
    // A composed sprite is absent while its row is switched off or has an error.
    let stems = config.art.compose.iter().filter_map(|rule| rule.name.split('{').next());
    let may_be_composed = |name: &&String| stems.clone().any(|stem| name.starts_with(stem));
    let composed = config.art.sprites.keys().filter(may_be_composed).map(String::as_str);
    let sprites: BTreeSet<&str> = sprites.keys().copied().chain(composed).collect();
    let atlases = sprites.iter().copied().chain(stems.clone()).map(atlas_of).collect();
    let mut validator = Validator { config, problems };
    validator.packing(&["art", "packing"], &config.art.packing);
    validator.listed_sprites(&["art", "packing"], &config.art.packing, &sprites);
    for (name, packing) in &config.art.atlases {
        let keys = ["art", "atlases", name];
        let unknown = match packing.ship {
            Some(false) => Problem::error("unknown-art").form("withheld"),
            _ => Problem::warning("unknown-art"),
        };
        validator.name(&keys, &atlases, unknown);
        validator.packing(&keys, packing);
        let own = sprites.iter().copied().filter(|sprite| atlas_of(sprite) == name);
        if packing.order.is_some() || packing.animations.is_some() {
            validator.listed_sprites(&keys, packing, &own.collect());
        }
    }
    for (name, sprite) in &config.art.sprites {
        let keys = ["art", "sprites", name];
        validator.name(&keys, &sprites, Problem::warning("unknown-art").form("sprite"));
        validator.anchor(&keys, sprite.anchor);
        sprite.shift.into_iter().for_each(|it| validator.number(&keys, "shift", Some(it), SHIFTS));
    }
    for (name, tier) in &config.tiers {
        validator.quality(&["tiers", name], tier.scale, tier.colors);
        for (atlas, quality) in &tier.atlases {
            let keys = ["tiers", name, "atlases", atlas];
            validator.name(&keys, &atlases, Problem::warning("unknown-art"));
            validator.quality(&keys, quality.scale, quality.colors);
        }
    }
}

pub(super) fn tier(config: &Config, name: Option<&str>, problems: &mut Vec<Problem>) -> Tier {
    let Some(name) = name else { return Tier::default() };
    Tier::named(name, &config.tiers).unwrap_or_else(|| {
        let known = Tier::names(&config.tiers);
        let problem = Problem::error("unknown-tier")
            .because(Cause::BadRequest)
            .arg("tier", name)
            .arg("known", known.join(", "));
        problems.push(problem.suggest(nearest(name, known)));
        Tier::default()
    })
}

/// Brings values that [`check`] has refused into range, so that the editor still has art to show.
pub(super) fn usable(settings: Settings) -> Settings {
    fn within<T: PartialOrd>(value: T, range: RangeInclusive<T>, default: T) -> T {
        if range.contains(&value) { value } else { default }
    }
    let default = Settings::default();
    Settings {
        padding: within(settings.padding, MARGINS, default.padding),
        extrude: within(settings.extrude, MARGINS, default.extrude),
        max_size: within(settings.max_size, PAGE_SIDES, *PAGE_SIDES.end()),
        colors: settings.colors.filter(|colors| COLORS.contains(colors)),
        scale: within(settings.scale, f64::MIN_POSITIVE..=*SCALES.end(), default.scale),
        ..settings
    }
}

struct Validator<'a> {
    config: &'a Config,
    problems: &'a mut Vec<Problem>,
}

impl Validator<'_> {
    fn packing(&mut self, keys: &[&str], packing: &Packing) {
        self.number(keys, "padding", packing.padding, MARGINS);
        self.number(keys, "extrude", packing.extrude, MARGINS);
        self.number(keys, "max_size", packing.max_size, PAGE_SIDES);
        self.quality(keys, packing.scale, packing.colors);
        self.anchor(keys, packing.anchor);
        self.number(keys, "resolution", packing.resolution, RESOLUTIONS);
    }

    /// Without one of these, an animation skips a frame, or frames that go by number are others.
    fn listed_sprites(&mut self, keys: &[&str], packing: &Packing, known: &BTreeSet<&str>) {
        let animated = packing.animations.iter().flatten().flat_map(|(_, sprites)| sprites);
        let ordered = packing.order.iter().flatten();
        for (key, names) in [("order", Vec::from_iter(ordered)), ("animations", animated.collect())]
        {
            let mut missing = names.into_iter().filter(|name| !known.contains(name.as_str()));
            if let Some(name) = missing.next() {
                let problem = Problem::error("missing-frame").arg("name", name).arg("key", key);
                let problem = problem.suggest(nearest(name, known.iter().copied()));
                let place = self.config.place(&[keys, &[key]].concat());
                self.problems.push(problem.at(place).and_more(missing.count()));
            }
        }
    }

    fn quality(&mut self, keys: &[&str], scale: Option<f64>, colors: Option<u16>) {
        self.number(keys, "scale", scale, SCALES);
        self.number(keys, "colors", colors, COLORS);
    }

    fn anchor(&mut self, keys: &[&str], anchor: Option<[f64; 2]>) {
        let stray = anchor.into_iter().flatten().find(|part| !ANCHORS.contains(part));
        self.number(keys, "anchor", stray, ANCHORS);
    }

    fn number<T>(&mut self, keys: &[&str], key: &str, value: Option<T>, range: RangeInclusive<T>)
    where
        T: PartialOrd + Copy + Into<bistro_base::words::Arg>,
    {
        if let Some(value) = value.filter(|value| !range.contains(value)) {
            let problem = Problem::error("bad-art-option").arg("key", key).arg("value", value);
            let problem = problem.arg("least", *range.start()).arg("most", *range.end());
            self.problems.push(problem.at(self.config.place(&[keys, &[key]].concat())));
        }
    }

    /// Reports the last key unless it is a known name.
    fn name(&mut self, keys: &[&str], known: &BTreeSet<&str>, problem: Problem) {
        if let Some(name) = keys.last().filter(|name| !known.contains(*name)) {
            let problem = problem.arg("name", name).suggest(nearest(name, known.iter().copied()));
            self.problems.push(problem.at(self.config.place(keys)));
        }
    }
}
