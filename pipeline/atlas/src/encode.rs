//! Pixels into PNG bytes, or into those of the JPEG or WebP page that a game has.

use bistro_base::problems::Problem;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::webp::WebPEncoder;
use image::{DynamicImage, ImageFormat, RgbaImage};
use oxipng::{BitDepth, ColorType, Deflater, FilterStrategy, Options, RawImage, indexset};

use crate::palette;

/// How hard to try for a small file. It changes no pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Fast,
    Thorough,
}

/// In the format that the file's name says.
pub(super) fn encode_as(
    file: &str,
    image: RgbaImage,
    colors: Option<u16>,
    effort: Effort,
) -> Result<Vec<u8>, Problem> {
    const JPEG_QUALITY: u8 = 95;
    let mut bytes = Vec::new();
    let written = match ImageFormat::from_path(file) {
        Ok(ImageFormat::Jpeg) => DynamicImage::from(image)
            .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY)),
        Ok(ImageFormat::WebP) => image.write_with_encoder(WebPEncoder::new_lossless(&mut bytes)),
        _ => return encode_png(image, colors, effort),
    };
    written.map_err(|error| bistro_base::disk::unwritable(&error))?;
    Ok(bytes)
}

/// With `colors`, the image is first reduced to a palette of at most that many.
pub fn encode_png(
    image: RgbaImage,
    colors: Option<u16>,
    effort: Effort,
) -> Result<Vec<u8>, Problem> {
    let (width, height) = image.dimensions();
    let (kind, data) = match colors {
        Some(colors) => {
            let reduced = palette::reduce(&image, colors.into());
            let palette = reduced.palette.into_iter().map(Into::into).collect();
            (ColorType::Indexed { palette }, reduced.indices)
        }
        None => (ColorType::RGBA, image.into_raw()),
    };
    let options = match effort {
        Effort::Thorough => Options::from_preset(2),
        Effort::Fast => Options {
            filters: indexset![if colors.is_some() {
                FilterStrategy::NONE
            } else {
                FilterStrategy::SUB
            }],
            deflater: Deflater::Libdeflater { compression: 2 },
            bit_depth_reduction: false,
            color_type_reduction: false,
            palette_reduction: false,
            grayscale_reduction: false,
            ..Options::from_preset(0)
        },
    };
    RawImage::new(width, height, kind, BitDepth::Eight, data)
        .and_then(|image| image.create_optimized_png(&options))
        .map_err(|error| bistro_base::disk::unwritable(&error))
}
