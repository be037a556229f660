//! PNG, JPEG and WebP bytes into RGBA pixels, refusing what is too large before it is unpacked.

use std::io::Cursor;

use bistro_base::disk::is_lfs_pointer;
use bistro_base::problems::{Place, Problem};
use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::pixels::area;

const MAX_SIDE: u32 = 16_384;
const MAX_MEGAPIXELS: u64 = 64;

/// Reads an image by what it holds, whatever its name says, and turns it as its Exif data asks.
pub fn decode(file: &str, bytes: &[u8]) -> Result<RgbaImage, Problem> {
    let header = Header::read(file, bytes)?;
    // This entry point is not generic, so it is optimised even when this crate is not.
    let mut image = image::load_from_memory(bytes).map_err(|error| damaged(file, &error))?;
    image.apply_orientation(header.orientation);
    Ok(image.into_rgba8())
}

pub struct Header {
    /// As shown, so after any turn.
    pub size: [u32; 2],
    orientation: Orientation,
}

impl Header {
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let unreadable = || Problem::error("unreadable-image").at(Place::file(file));
        let format = match image::guess_format(bytes) {
            Ok(ImageFormat::Jpeg) if !has_jpeg_end(bytes) => return Err(unreadable().form("cut")),
            Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)) => format,
            _ if is_lfs_pointer(bytes) => return Err(unreadable().form("lfs")),
            _ => return Err(unreadable().form("kind")),
        };
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(|error| damaged(file, &error))?;
        let mut size: [u32; 2] = decoder.dimensions().into();
        check_size(file, size)?;
        if size.contains(&0) {
            return Err(unreadable().form("cut"));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        // Exif's orientations 5 to 8 lay the picture on its side.
        if orientation.to_exif() >= 5 {
            size.reverse();
        }
        Ok(Self { size, orientation })
    }
}

pub(crate) fn check_size(file: &str, size: [u32; 2]) -> Result<(), Problem> {
    if size[0].max(size[1]) <= MAX_SIDE && area(size) <= MAX_MEGAPIXELS << 20 {
        return Ok(());
    }
    Err(too_large(file).arg("size", show_dimensions(size)))
}

/// `720×1280`.
pub fn show_dimensions([width, height]: [u32; 2]) -> String {
    format!("{width}×{height}")
}

fn too_large(file: &str) -> Problem {
    let problem = Problem::error("image-too-large").at(Place::file(file));
    problem.arg("side", MAX_SIDE).arg("megapixels", MAX_MEGAPIXELS)
}

fn damaged(file: &str, error: &ImageError) -> Problem {
    match error {
        ImageError::Limits(_) => too_large(file).form("unmeasured"),
        _ => {
            Problem::error("unreadable-image").arg("cause", error.to_string()).at(Place::file(file))
        }
    }
}

/// The JPEG decoder fills what is missing from a file with grey, and says nothing.
fn has_jpeg_end(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // Segments are stepped over, since one may hold a thumbnail with an end of its own.
    let mut rest = bytes.get(2..).unwrap_or_default();
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let step =
            if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(step..).unwrap_or_default();
    }
    memchr::memmem::rfind(rest, &END_OF_IMAGE).is_some()
}

/// Browsers on Windows save a JPEG file as `.jfif`.
pub const IMAGE_EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "jfif", "webp"];
/// Finished pictures that Bistro does not read. Passing over one would lose a sprite.
pub const UNSUPPORTED_IMAGE_EXTENSIONS: [&str; 7] =
    ["avif", "bmp", "gif", "heic", "tga", "tif", "tiff"];

/// Whether a file's name says that it is an image that Bistro reads.
pub fn is_image(path: &str) -> bool {
    let (_, extension) = path.rsplit_once('.').unwrap_or_default();
    IMAGE_EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
}
