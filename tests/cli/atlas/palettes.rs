//! `--colors`.

use std::collections::BTreeSet;

use image::{Rgba, RgbaImage};

use super::pictures::{pack, png};
use crate::harness::Folder;

fn reduced(image: &RgbaImage, colors: usize) -> RgbaImage {
    let folder = Folder::empty();
    folder.write("sprites/a.png", png(image));
    pack(&folder, &["--trim", "none", "--colors", &colors.to_string()]).rebuild("a.png")
}

/// A gradient that is opaque on the left, and fades through every alpha to clear on the right.
fn fade() -> RgbaImage {
    RgbaImage::from_fn(100, 40, |x, y| {
        let alpha = 255u32.saturating_sub((x * 40 + y).saturating_sub(1600) / 8);
        Rgba([(x * 2) as u8, (y * 5) as u8, 90, alpha as u8])
    })
}

#[test]
fn a_palette_keeps_opaque_pixels_opaque_and_clear_ones_clear() {
    let source = fade();
    for colors in [2, 3, 16, 256] {
        let result = reduced(&source, colors);
        assert!(result.pixels().map(|pixel| pixel.0).collect::<BTreeSet<_>>().len() <= colors);
        for (before, after) in source.pixels().zip(result.pixels()) {
            assert!(
                !matches!(before[3], 0 | 255) || after[3] == before[3],
                "{colors}: {before:?} {after:?}"
            );
        }
    }
}

#[test]
fn a_full_palette_stays_close_to_a_gradient() {
    let (source, result) = (fade(), reduced(&fade(), 256));
    let on_black =
        |pixel: &Rgba<u8>, channel: usize| f64::from(pixel[channel]) * f64::from(pixel[3]) / 255.0;
    let errors = source.pixels().zip(result.pixels()).flat_map(|(before, after)| {
        [0, 1, 2].map(|channel| (on_black(before, channel) - on_black(after, channel)).powi(2))
    });
    let psnr = 10.0 * (255.0f64.powi(2) * 12_000.0 / errors.sum::<f64>()).log10();
    assert!(psnr > 39.0, "{psnr}");
}

#[test]
fn an_image_with_few_colours_loses_none() {
    let source = RgbaImage::from_fn(16, 16, |x, y| Rgba([x as u8, 0, 1, 240 + y as u8]));
    assert_eq!(reduced(&source, 256), source);
}
