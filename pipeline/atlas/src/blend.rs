//! Whatever mixes colours: layering, shrinking and bleeding. Each gives the same pixels everywhere.

use image::imageops::FilterType;
use image::{DynamicImage, ImageBuffer, Rgba, RgbaImage};

/// Draws `layer` over `base`, which is of the same size.
pub(super) fn draw_over(base: &mut RgbaImage, layer: &RgbaImage) {
    for (under, over) in base.as_chunks_mut::<4>().0.iter_mut().zip(layer.as_chunks::<4>().0) {
        match over[3] {
            0 => {}
            255 => *under = *over,
            alpha => {
                let top = u32::from(alpha) * 255;
                let bottom = u32::from(under[3]) * u32::from(255 - alpha);
                let both = top + bottom;
                for channel in 0..3 {
                    let sum = u32::from(over[channel]) * top + u32::from(under[channel]) * bottom;
                    under[channel] = ((sum + both / 2) / both) as u8;
                }
                under[3] = ((both + 127) / 255) as u8;
            }
        }
    }
}

pub(super) fn premultiply(image: &mut RgbaImage) {
    for [colour @ .., alpha] in image.as_chunks_mut::<4>().0 {
        *colour = colour.map(|part| ((u32::from(part) * u32::from(*alpha) + 127) / 255) as u8);
    }
}

/// Whether [`premultiply`] undoes [`unpremultiply`] exactly: no colour is above its alpha.
pub(super) fn can_unpremultiply(image: &RgbaImage) -> bool {
    image
        .as_chunks::<4>()
        .0
        .iter()
        .all(|[red, green, blue, alpha]| red.max(green).max(blue) <= alpha)
}

pub(super) fn unpremultiply(image: &mut RgbaImage) {
    for [colour @ .., alpha] in image.as_chunks_mut::<4>().0 {
        let alpha = u32::from(*alpha).max(1);
        *colour = colour.map(|part| ((u32::from(part) * 255 + alpha / 2) / alpha).min(255) as u8);
    }
}

/// Resizes with colours weighted by alpha, so that clear pixels do not darken the edges.
pub(super) fn resize(image: RgbaImage, [width, height]: [u32; 2]) -> RgbaImage {
    let mut weighted = ImageBuffer::<Rgba<u16>, _>::new(image.width(), image.height());
    for (to, from) in weighted.as_chunks_mut::<4>().0.iter_mut().zip(image.as_chunks::<4>().0) {
        let alpha = from[3] as u16;
        *to = [from[0] as u16 * alpha, from[1] as u16 * alpha, from[2] as u16 * alpha, 255 * alpha];
    }
    drop(image);
    // Lanczos would need sines, whose last bit differs between systems.
    let small = DynamicImage::from(weighted).resize_exact(width, height, FilterType::CatmullRom);
    let small = small.into_rgba16();
    let mut resized = RgbaImage::new(width, height);
    for (to, from) in resized.as_chunks_mut::<4>().0.iter_mut().zip(small.as_chunks::<4>().0) {
        let weight = from[3] as u32;
        let byte = |part: u16, whole: u32| ((part as u32 * 255 + whole / 2) / whole).min(255) as u8;
        let alpha = byte(from[3], 255 * 255);
        if alpha > 0 {
            *to = [byte(from[0], weight), byte(from[1], weight), byte(from[2], weight), alpha];
        }
    }
    resized
}

/// Gives the clear pixels near visible ones their colour, so that filtering finds no dark fringe.
pub(super) fn bleed(page: &mut RgbaImage) {
    const RINGS: u8 = 4;
    const UNREACHED: u8 = u8::MAX;
    let (width, height) = (page.width() as usize, page.height() as usize);
    let (pixels, _) = page.as_chunks_mut::<4>();
    let around = |index: usize| {
        let near = |middle: usize, end: usize| middle.saturating_sub(1)..(middle + 2).min(end);
        let (x, y) = (index % width, index / width);
        near(y, height).flat_map(move |y| near(x, width).map(move |x| y * width + x))
    };
    let mut rings: Vec<u8> =
        pixels.iter().map(|pixel| if pixel[3] == 0 { UNREACHED } else { 0 }).collect();
    for ring in 1..=RINGS {
        for index in 0..pixels.len() {
            if rings[index] != UNREACHED {
                continue;
            }
            let (mut sum, mut count) = ([0; 3], 0);
            for other in around(index).filter(|other| rings[*other] < ring) {
                sum = [0, 1, 2].map(|channel| sum[channel] + u32::from(pixels[other][channel]));
                count += 1;
            }
            if count > 0 {
                pixels[index][..3].copy_from_slice(&sum.map(|sum| (sum / count) as u8));
                rings[index] = ring;
            }
        }
    }
}
