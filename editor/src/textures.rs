//! Atlas pages as textures. Where there are too many to hold, those in view are sharp, and the
//! rest are kept only small.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bistro_atlas::Page;
use bistro_engine::painter::Sprite;
use bistro_pipeline::art::Art;
use egui::mutex::Mutex;
use egui::{
    Color32, ColorImage, Context, Rect, TextureHandle, TextureId, TextureOptions, Vec2, vec2,
};

/// How many pixels of pages are held at full size: a dozen pages of the usual largest size.
const MAX_SHARP_PIXELS: usize = 48 << 20;

/// Clones share their textures, so another thread can load them ahead of time.
#[derive(Clone)]
pub struct Textures {
    ctx: Context,
    loaded: Arc<Mutex<Loaded>>,
}

#[derive(Default)]
struct Loaded {
    max_sharp_pixels: usize,
    by_hash: BTreeMap<u128, PageTextures>,
    /// The pass in which a page was last made sharp. That takes a while, so a pass does one.
    sharpened_in: Option<u64>,
}

struct PageTextures {
    /// Whole, and halved: the renderer has no mipmaps.
    sharp: Option<[TextureHandle; 2]>,
    /// A quarter as wide and high.
    small: TextureHandle,
    drawn_in: Option<u64>,
}

impl PageTextures {
    fn sharp_pixels(&self) -> usize {
        self.sharp.as_ref().map_or(0, |[whole, _]| whole.size().iter().product())
    }

    fn is_out_of_view(&self, pass: u64) -> bool {
        self.drawn_in.is_none_or(|last| last + 1 < pass)
    }

    fn ids(&self) -> [TextureId; 2] {
        self.sharp.as_ref().map_or([self.small.id(); 2], |it| it.each_ref().map(TextureHandle::id))
    }
}

impl Loaded {
    fn has_room(&self) -> bool {
        self.by_hash.values().map(PageTextures::sharp_pixels).sum::<usize>() < self.max_sharp_pixels
    }

    /// Gives up sharp pages that are out of view, the longest first. Returns whether there is room.
    fn make_room(&mut self, pass: u64) -> bool {
        while !self.has_room() {
            let sharp = self.by_hash.values_mut().filter(|it| it.sharp.is_some());
            match sharp.min_by_key(|it| it.drawn_in) {
                Some(page) if page.is_out_of_view(pass) => page.sharp = None,
                _ => return false,
            }
        }
        true
    }
}

impl Textures {
    pub fn new(ctx: &Context) -> Self {
        Self::with_limit(ctx, MAX_SHARP_PIXELS)
    }

    pub fn with_limit(ctx: &Context, max_sharp_pixels: usize) -> Self {
        let loaded = Loaded { max_sharp_pixels, ..Loaded::default() };
        Self { ctx: ctx.clone(), loaded: Arc::new(Mutex::new(loaded)) }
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
        let (pass, hash) = (self.ctx.cumulative_pass_nr(), page.hash());
        let mut loaded = self.loaded.lock();
        let is_sharp = loaded.by_hash.get(&hash).map(|it| it.sharp.is_some());
        let has_room = is_sharp != Some(true) && loaded.make_room(pass);
        if is_sharp.is_none() || (has_room && loaded.sharpened_in != Some(pass)) {
            loaded.sharpened_in = Some(pass);
            loaded.by_hash.insert(hash, self.upload(page, has_room));
        } else if is_sharp == Some(false)
            && (has_room || loaded.by_hash[&hash].is_out_of_view(pass))
        {
            // What this page has replaced in the view is known to be out of it only a pass later.
            self.ctx.request_repaint();
        }
        let textures = loaded.by_hash.get_mut(&hash).expect("it was there, or has been added");
        textures.drawn_in = Some(pass);
        textures.ids()
    }

    pub(crate) fn has_all_of(&self, art: &Art) -> bool {
        pages(art).all(|page| self.loaded.lock().by_hash.contains_key(&page.hash()))
    }

    /// Small atlases come first, so that one of many backgrounds does not crowd them out.
    pub fn load(&self, art: &Art) {
        let mut atlases: Vec<_> = art.atlases.values().collect();
        atlases.sort_by_key(|atlas| atlas.pages.len());
        for page in atlases.into_iter().flat_map(|atlas| &atlas.pages) {
            let loaded = self.loaded.lock();
            if !loaded.by_hash.contains_key(&page.hash()) {
                let has_room = loaded.has_room();
                drop(loaded);
                let textures = self.upload(page, has_room);
                self.loaded.lock().by_hash.entry(page.hash()).or_insert(textures);
            }
        }
    }

    pub(crate) fn keep_only<'a>(&self, wanted: impl Iterator<Item = &'a Art>) {
        let wanted: BTreeSet<u128> = wanted.flat_map(pages).map(Page::hash).collect();
        self.loaded.lock().by_hash.retain(|hash, _| wanted.contains(hash));
    }

    fn upload(&self, page: &Page, is_sharp: bool) -> PageTextures {
        let texture = |it| self.ctx.load_texture("atlas page", it, TextureOptions::LINEAR);
        let crashes = crate::jobs::Crashes::of(&self.ctx);
        let whole = bistro_base::crash::catch(|| {
            crashes.run_test_hook(file!());
            self.picture(page)
        });
        // A frame may ask for the page too, so it is left blank rather than left out.
        let whole = whole.unwrap_or_else(|crash| {
            crashes.report(crash);
            ColorImage::filled([1, 1], Color32::TRANSPARENT)
        });
        let half = halved(&whole);
        let small = texture(halved(&half));
        PageTextures { sharp: is_sharp.then(|| [whole, half].map(texture)), small, drawn_in: None }
    }

    fn picture(&self, page: &Page) -> ColorImage {
        let convert = |pixels: &image::RgbaImage| {
            let size = [pixels.width() as usize, pixels.height() as usize];
            ColorImage::from_rgba_unmultiplied(size, pixels.as_raw())
        };
        // A page may be larger than the graphics card allows. Frames are placed by fractions of it.
        let limit = self.ctx.input(|input| input.max_texture_side) as u32;
        match page.size() {
            [width, height] if width.max(height) <= limit => convert(&page.pixels()),
            [width, height] => convert(&image::imageops::thumbnail(
                &page.pixels(),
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
