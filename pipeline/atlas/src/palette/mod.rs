//! Reduces an image to a palette. Opaque pixels stay opaque, and clear ones stay clear.
//!
//! The colours are split into clusters along their widest spread, and the clusters are refined by
//! k-means. Only sums and products are used, so that every machine finds the same palette.

mod cluster;
mod space;

use std::collections::HashMap;

use image::RgbaImage;

use cluster::Swatch;
use space::{CLEAR, Color, Finder, Point};

pub(super) struct Reduced {
    pub(super) palette: Vec<Color>,
    /// One for each pixel.
    pub(super) indices: Vec<u8>,
}

/// `colors` is from 2 to 256.
pub(super) fn reduce(image: &RgbaImage, colors: usize) -> Reduced {
    let (pixels, _) = image.as_chunks::<4>();
    let counts = count_colors(pixels);
    let has_clear = counts.contains_key(&CLEAR);
    let mut visible: Vec<_> = counts.into_iter().filter(|(color, _)| *color != CLEAR).collect();
    visible.sort_unstable();

    let room = colors - usize::from(has_clear);
    let mut palette: Vec<Color> = has_clear.then_some(CLEAR).into_iter().collect();
    if visible.len() <= room {
        palette.extend(visible.iter().map(|(color, _)| color));
    } else {
        palette.extend(cluster::choose(Swatch::gather(&visible), room));
    }
    // Translucent entries first keeps the list of alphas short.
    palette.sort_by_key(|color| (color[3], color[0] as u32 + color[1] as u32 + color[2] as u32));
    let indices = nearest_entries(pixels, &palette);
    Reduced { palette, indices }
}

/// What lies under a clear pixel is not kept.
fn shown(pixel: Color) -> Color {
    if pixel[3] == 0 { CLEAR } else { pixel }
}

fn count_colors(pixels: &[Color]) -> HashMap<Color, u32> {
    let mut counts = HashMap::new();
    for run in pixels.chunk_by(|a, b| a == b) {
        *counts.entry(shown(run[0])).or_default() += run.len() as u32;
    }
    counts
}

fn nearest_entries(pixels: &[Color], palette: &[Color]) -> Vec<u8> {
    let finder = Finder::new(palette.iter().map(|color| Point::of(*color)).collect());
    let (mut indices, mut entry) = (Vec::with_capacity(pixels.len()), 0);
    for run in pixels.chunk_by(|a, b| a == b) {
        entry = finder.nearest(&Point::of(shown(run[0])), entry);
        indices.resize(indices.len() + run.len(), entry as u8);
    }
    indices
}
