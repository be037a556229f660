//! A sprite before packing: the files that it is made of, and the visible part of its pixels.

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::Mutex;

use bistro_base::disk::Blob;
use bistro_base::problems::{Place, Problem};
use image::RgbaImage;

use crate::decode::{Header, decode, show_dimensions};
use crate::page::Pixels;
use crate::pixels::{self, Rect, area};
use crate::{Settings, SpriteConfig, Trim, blend};

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub name: String,
    /// What the atlas's files call it.
    pub key: String,
    /// Its file, or the row that composes it.
    pub place: Place,
    /// Files and their bytes, bottom first, all of one size. A plain sprite has one.
    pub layers: Vec<(String, Blob)>,
    pub config: SpriteConfig,
}

/// The part of a sprite's image that is kept.
#[derive(Clone)]
pub(super) struct Cutout {
    pub(super) pixels: Pixels,
    /// Where `pixels` lie in the whole image.
    pub(super) own_rect: Rect,
    /// The trim box, which is larger where an animation's frames share one.
    pub(super) rect: Rect,
    /// The whole image's size, after scaling and before it.
    pub(super) source_size: [u32; 2],
    pub(super) unscaled_size: [u32; 2],
    pub(super) is_blank: bool,
}

impl Sprite {
    pub fn of_file(name: &str, key: String, file: &str, bytes: &Blob) -> Self {
        Self {
            name: name.to_owned(),
            key,
            place: Place::file(file),
            layers: vec![(file.to_owned(), bytes.clone())],
            config: SpriteConfig::default(),
        }
    }

    /// Decodes, layers, scales and trims.
    pub(super) fn cut_out(&self, settings: &Settings) -> Result<Cutout, Problem> {
        let (file, bytes) = &self.layers[0];
        let unscaled_size = Header::read(file, &bytes.read())?.size;
        let _turn = wait_if_huge(unscaled_size);
        let scale = |length: u32| ((f64::from(length) * settings.scale).round() as u32).max(1);
        let source_size = unscaled_size.map(scale);
        let image = draw(&self.layers, source_size)?;
        let (visible, whole) = (pixels::visible_part(&image), Rect::whole(&image));
        let rect = match (self.config.trim, settings.trim) {
            (Some(margins), _) => {
                let margins = margins.map(|it| (f64::from(it) * settings.scale) as u32);
                whole.without(margins).into_iter().chain(visible).reduce(Rect::union)
            }
            (None, Trim::None) => Some(whole),
            (None, Trim::Each | Trim::Animation) => visible,
        };
        let rect = rect.unwrap_or(Rect { at: [0, 0], size: [1, 1] });
        self.check_fit(rect, settings)?;
        let crop = move |image| if rect == whole { image } else { pixels::crop(&image, rect) };
        let layers = self.layers.clone();
        let pixels = Pixels::new(crop(image), move || {
            let _turn = wait_if_huge(unscaled_size);
            crop(draw(&layers, source_size).expect("these bytes were decoded before"))
        });
        let is_blank = visible.is_none();
        Ok(Cutout { pixels, own_rect: rect, rect, source_size, unscaled_size, is_blank })
    }

    pub(super) fn check_fit(&self, rect: Rect, settings: &Settings) -> Result<(), Problem> {
        let size = rect.size.map(|length| length + 2 * settings.extrude);
        if size[0].max(size[1]) <= settings.page_side() {
            return Ok(());
        }
        let problem = Problem::error("sprite-too-large").arg("sprite", &self.name);
        Err(problem
            .arg("size", show_dimensions(size))
            .arg("side", settings.page_side())
            .at(self.place.clone()))
    }
}

/// Huge images take turns, so that memory does not grow with the number of cores.
fn wait_if_huge(size: [u32; 2]) -> Option<impl Sized> {
    static TURN: Mutex<()> = Mutex::new(());
    const HUGE: u64 = 1 << 23;
    (area(size) > HUGE).then(|| TURN.lock())
}

/// The layers over each other, at this size.
fn draw(layers: &[(String, Blob)], size: [u32; 2]) -> Result<RgbaImage, Problem> {
    let decoded = |(file, bytes): &(String, Blob)| decode(file, &bytes.read());
    let mut image = decoded(&layers[0])?;
    for layer in &layers[1..] {
        blend::draw_over(&mut image, &decoded(layer)?);
    }
    Ok(if Rect::whole(&image).size == size { image } else { blend::resize(image, size) })
}

impl Cutout {
    /// Where the pixels lie in the trim box.
    fn corner(&self) -> [u32; 2] {
        [0, 1].map(|axis| self.own_rect.at[axis] - self.rect.at[axis])
    }

    /// Equal for cutouts whose trim boxes hold the same.
    pub(super) fn identity(&self) -> u128 {
        let numbers = [self.corner(), self.rect.size].concat();
        pixels::hash_all(numbers.into_iter().map(u128::from).chain([self.pixels.hash]))
    }

    /// All that is in the trim box.
    pub(super) fn tile(&self) -> RgbaImage {
        match self.pixels.get() {
            pixels if self.rect == self.own_rect => pixels,
            pixels => pixels::on_canvas(&pixels, self.rect.size, self.corner()),
        }
    }
}

/// Sorts sprites naturally, and reports and drops each whose name cannot be used.
pub fn sort_and_check_names(sprites: &mut Vec<Sprite>, problems: &mut Vec<Problem>) {
    sprites.sort_by(|a, b| natural_order(&a.name, &b.name));
    let mut taken = BTreeMap::new();
    sprites.retain(|Sprite { name, place, .. }| {
        let problem = match taken.entry(name.to_lowercase()) {
            // XML has no way to write these.
            _ if name.contains(char::is_control) => Problem::error("bad-sprite-name"),
            Entry::Vacant(free) => {
                free.insert((name.clone(), place.clone()));
                return true;
            }
            Entry::Occupied(first) => {
                let (other, place) = first.get();
                let clash = Problem::error("sprite-name-clash").also_at(place.clone());
                if other == name { clash } else { clash.form("case").arg("other", other) }
            }
        };
        problems.push(problem.arg("sprite", name).at(place.clone()));
        false
    });
}

/// `walk2` before `walk10`.
pub fn natural_order(a: &str, b: &str) -> std::cmp::Ordering {
    natord::compare(a, b).then_with(|| a.cmp(b))
}
