//! Atlas pages as textures, each uploaded once.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bistro_pipeline::atlas::{Art, Page};
use bistro_runtime::view::Sprite;
use egui::mutex::Mutex;
use egui::{
    Color32, ColorImage, Context, Rect, TextureHandle, TextureId, TextureOptions, Vec2, vec2,
};

/// Clones share their textures, so another thread can load them ahead of time.
#[derive(Clone)]
pub struct Textures {
    ctx: Context,
    /// Each page whole, and halved: the renderer has no mipmaps.
    by_hash: Arc<Mutex<BTreeMap<u128, [TextureHandle; 2]>>>,
}

impl Textures {
    pub fn new(ctx: &Context) -> Self {
        Self { ctx: ctx.clone(), by_hash: Arc::default() }
    }

    /// A sprite with its size in the source's pixels, whatever the tier has shrunk it to.
    pub fn sprite(&self, art: &Art, name: &str) -> Option<Sprite> {
        let (page, frame) = art.frame(name)?;
        let pixels = |[x, y]: [u32; 2]| vec2(x as f32, y as f32);
        let area = |at, size, unit: Vec2| {
            Rect::from_min_size((pixels(at) / unit).to_pos2(), pixels(size) / unit)
        };
        let scale = Vec2::splat(frame.scale as f32);
        let uv = area(frame.at, frame.size_on_page(), pixels(page.size()));
        let mut sprite = Sprite::new(self.page(page), uv, pixels(frame.source_size) / scale);
        sprite.rotated = frame.rotated;
        sprite.trimmed = area(frame.offset, frame.size, scale);
        Some(sprite)
    }

    /// Like [`sprite`](Self::sprite), and smoother when drawn at less than half its size.
    pub fn thumbnail(&self, art: &Art, name: &str) -> Option<Sprite> {
        let mut sprite = self.sprite(art, name)?;
        sprite.texture = self.textures_of(art.frame(name)?.0)[1];
        Some(sprite)
    }

    pub fn page(&self, page: &Page) -> TextureId {
        self.textures_of(page)[0]
    }

    fn textures_of(&self, page: &Page) -> [TextureId; 2] {
        let ids = |textures: &[TextureHandle; 2]| textures.each_ref().map(TextureHandle::id);
        if let Some(textures) = self.by_hash.lock().get(&page.hash()) {
            return ids(textures);
        }
        let whole = self.picture(page);
        let half = halved(&whole);
        let textures =
            [whole, half].map(|it| self.ctx.load_texture("atlas page", it, TextureOptions::LINEAR));
        ids(self.by_hash.lock().entry(page.hash()).or_insert(textures))
    }

    pub(crate) fn has_all_of(&self, art: &Art) -> bool {
        pages(art).all(|page| self.by_hash.lock().contains_key(&page.hash()))
    }

    pub(crate) fn load(&self, art: &Art) {
        for page in pages(art) {
            self.page(page);
        }
    }

    /// For pages that failed to load: a frame that tried again would panic in its turn.
    pub(crate) fn leave_blank(&self, art: &Art) {
        let picture = ColorImage::filled([1, 1], Color32::TRANSPARENT);
        let blank = self.ctx.load_texture("blank page", picture, TextureOptions::LINEAR);
        for page in pages(art) {
            self.by_hash.lock().entry(page.hash()).or_insert([blank.clone(), blank.clone()]);
        }
    }

    pub(crate) fn keep_only<'a>(&self, wanted: impl Iterator<Item = &'a Art>) {
        let wanted: BTreeSet<u128> = wanted.flat_map(pages).map(Page::hash).collect();
        self.by_hash.lock().retain(|hash, _| wanted.contains(hash));
    }

    fn picture(&self, page: &Page) -> ColorImage {
        let convert = |pixels: &image::RgbaImage| {
            let size = [pixels.width() as usize, pixels.height() as usize];
            ColorImage::from_rgba_unmultiplied(size, pixels.as_raw())
        };
        // A page may be larger than the graphics card allows. Frames are placed by fractions of it.
        let limit = self.ctx.input(|input| input.max_texture_side) as u32;
        match page.size() {
            [width, height] if width.max(height) <= limit => convert(page.pixels()),
            [width, height] => convert(&image::imageops::thumbnail(
                page.pixels(),
                width.min(limit),
                height.min(limit),
            )),
        }
    }
}

fn pages(art: &Art) -> impl Iterator<Item = &Page> {
    art.atlases.values().flat_map(|atlas| &atlas.pages)
}

/// These pixels are premultiplied, so mixing them leaves no dark fringe.
fn halved(picture: &ColorImage) -> ColorImage {
    let width = picture.width();
    let mix = |pair: &[Color32]| pair[0].lerp_to_gamma(pair[pair.len() - 1], 0.5);
    let pixels = picture.pixels.chunks(2 * width).flat_map(|rows| {
        let (upper, lower) = (rows[..width].chunks(2), rows[rows.len() - width..].chunks(2));
        upper.zip(lower).map(|(upper, lower)| mix(&[mix(upper), mix(lower)]))
    });
    ColorImage::new(picture.size.map(|side| side.div_ceil(2)), pixels.collect())
}
