//! The images that are read, and those that are refused.

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};

use super::pictures::{encoded, pack, png, project, run_pack, solid};
use crate::harness::Folder;

fn indexed_png() -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut bytes, 2, 1);
    encoder.set_color(::png::ColorType::Indexed);
    encoder.set_depth(::png::BitDepth::One);
    encoder.set_palette(vec![255, 0, 0, 0, 0, 255]);
    encoder.set_trns(vec![128]);
    encoder.write_header().unwrap().write_image_data(&[0b0100_0000]).unwrap();
    bytes
}

/// A header that claims this size, with no pixels behind it.
fn hollow_png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = ::png::Encoder::new(&mut bytes, width, height).write_header().unwrap();
    writer.write_chunk(::png::chunk::IDAT, &[0x78, 0x01]).unwrap();
    drop(writer);
    bytes
}

fn jpeg(image: RgbaImage) -> Vec<u8> {
    encoded(DynamicImage::from(image).into_rgb8(), ImageFormat::Jpeg)
}

#[test]
fn every_kind_of_png_and_jpeg_and_webp_becomes_rgba() {
    let (folder, colourful) = (Folder::empty(), solid([6, 5], 9));
    let grey = RgbaImage::from_pixel(8, 8, Rgba([90, 90, 90, 255]));
    folder
        .write("sprites/indexed.png", indexed_png())
        .write(
            "sprites/deep.PNG",
            encoded(DynamicImage::from(colourful.clone()).into_rgba16(), ImageFormat::Png),
        )
        .write(
            "sprites/grey.png",
            encoded(DynamicImage::from(grey.clone()).into_luma8(), ImageFormat::Png),
        )
        .write("sprites/web.webp", encoded(colourful.clone(), ImageFormat::WebP))
        .write("sprites/photo.jpg", jpeg(grey.clone()))
        .write("sprites/misnamed.jpg", png(&colourful))
        .write("sprites/._deep.png", "left by macOS")
        .write("sprites/notes.txt", "not a picture");
    let packed = pack(&folder, &[]);
    assert_eq!(packed.frames.len(), 6);
    assert_eq!(packed.rebuild("indexed.png").into_raw(), [255, 0, 0, 128, 0, 0, 255, 255]);
    for key in ["deep.PNG", "web.webp", "misnamed.jpg"] {
        assert_eq!(packed.rebuild(key), colourful, "{key}");
    }
    assert_eq!([packed.rebuild("grey.png"), packed.rebuild("photo.jpg")], [grey.clone(), grey]);
}

#[test]
fn a_photo_is_turned_as_its_exif_data_asks() {
    let turn_right =
        b"\xff\xe1\x00\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let (folder, photo) = (Folder::empty(), jpeg(solid([16, 8], 1)));
    folder.write("sprites/photo.jpg", [&photo[..2], turn_right, &photo[2..]].concat());
    assert_eq!(pack(&folder, &[]).trim_box("photo.jpg"), [0, 0, 8, 16]);
}

#[test]
fn every_unreadable_image_is_an_error_and_nothing_is_written() {
    let (folder, whole, photo) =
        (Folder::empty(), png(&solid([30, 30], 1)), jpeg(solid([64, 64], 1)));
    folder
        .write("sprites/good.png", &whole)
        .write("sprites/cut.png", &whole[..whole.len() / 2])
        .write("sprites/half.jpg", &photo[..photo.len() - 200])
        .write("sprites/empty.png", "")
        .write("sprites/pointer.png", "version https://git-lfs.github.com/spec/v1\n");
    let run = run_pack(&folder, &[]).exits(1).says("git lfs pull");
    assert_eq!(run.stderr.matches("error[unreadable-image]").count(), 4, "{}", run.stderr);
    assert!(!folder.path("out").exists());
}

#[test]
fn an_image_past_a_limit_is_refused_from_its_header() {
    for (width, height) in [(16_385, 1), (8_193, 8_192), (1 << 30, 1 << 30)] {
        let folder = project("");
        folder.write("art/ui/huge.png", hollow_png(width, height));
        let refusal = folder.run_capped(&["build"]).exits(1).says("image-too-large");
        refusal.says("art/ui/huge.png").says("16384 pixels a side and 64 megapixels");
    }
}

#[test]
fn names_that_differ_only_by_extension_or_case_clash() {
    let (folder, image) = (Folder::empty(), png(&solid([4, 4], 1)));
    folder.write("sprites/cat.png", &image).write("sprites/cat.webp", &image);
    run_pack(&folder, &[]).exits(1).says("already a sprite named `cat`");
    folder.remove("sprites/cat.webp").write("sprites/Cat.jpg", &image);
    run_pack(&folder, &[]).exits(1).says("differ only by case");
}

#[test]
fn a_folder_with_nothing_to_pack_is_an_error() {
    let folder = Folder::empty();
    run_pack(&folder, &[]).exits(1).says("sprites");
    folder.write("sprites/cat.psd", "8BPS");
    run_pack(&folder, &[]).exits(1).says("no-images").says("picture-not-packed");
}

#[test]
fn a_picture_that_cannot_be_packed_is_an_error_and_an_artists_own_file_is_not() {
    let folder = Folder::empty();
    folder.write("sprites/cat.png", png(&solid([4, 4], 1))).write("sprites/cat.psd", "8BPS");
    run_pack(&folder, &[]).succeeds();
    run_pack(folder.write("sprites/hen.jfif", ""), &[]).exits(1).says("hen.jfif");
    run_pack(folder.remove("sprites/hen.jfif").write("sprites/dog.GIF", "GIF89a"), &[])
        .exits(1)
        .says("dog.GIF");
}

#[cfg(unix)]
#[test]
fn a_loop_of_links_is_an_error_at_the_link() {
    let folder = Folder::empty();
    folder.write("sprites/a.png", png(&solid([4, 4], 1)));
    std::os::unix::fs::symlink(".", folder.path("sprites/again")).unwrap();
    run_pack(&folder, &[]).exits(1).says("sprites/again");
}

/// Decoded, these are 380 MB, and as much again on their pages.
#[test]
#[cfg(target_os = "linux")]
fn art_is_not_all_held_in_memory_and_its_pages_are_still_whole() {
    use bistro_pipeline::check::Checker;
    use bistro_pipeline::project::Project;

    let folder = super::pictures::project("[art.packing]\nshare = false");
    let backgrounds = [1, 2].map(|red| {
        image::RgbaImage::from_raw(2000, 2000, [red, 0, 0, 255].repeat(2000 * 2000)).unwrap()
    });
    let files = backgrounds.each_ref().map(png);
    for index in 0..24 {
        folder.write(&format!("art/bg/{index}x.png"), &files[index % 2]);
    }
    // With an error, no page is encoded, which would take minutes without optimisation.
    folder.write("art/bg/broken.png", "broken");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -d 360000 && exec \"$0\" check", env!("CARGO_BIN_EXE_bistro")]);
    shell.env("RAYON_NUM_THREADS", "2").current_dir(folder.root());
    crate::harness::Run::from(shell.output().unwrap()).exits(1).says("broken.png");

    let project = Project::open(folder.root()).unwrap();
    let art = Checker::default().check(project.sources(), &<_>::default(), &<_>::default()).art;
    for index in 0..24 {
        let (page, _) = art.frame(&format!("bg/{index}x")).unwrap();
        assert!(page.pixels().as_raw() == backgrounds[index % 2].as_raw(), "{index}");
    }
}
