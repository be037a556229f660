//! Atlas pages as textures.

use bistro_editor::textures::Textures;
use bistro_pipeline::check::Checker;
use bistro_pipeline::project::Sources;
use egui::Context;

#[test]
fn only_so_many_pages_are_sharp_and_they_are_those_in_view() {
    let png = |red: u8| {
        let mut bytes = std::io::Cursor::new(Vec::new());
        let image = image::RgbaImage::from_pixel(8, 8, image::Rgba([red, 0, 0, 255]));
        image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
        (format!("art/{red}/a.png"), bytes.into_inner())
    };
    let config = ("bistro.toml".to_owned(), b"format = 1".to_vec());
    let files: Vec<_> = (0..4).map(png).chain([config]).collect();
    let sources = Sources::from_files(files.iter().map(|(path, it)| (&**path, &**it)));
    let art = Checker::default().check(&sources, &<_>::default(), &<_>::default()).art;
    let ctx = Context::default();
    let textures = Textures::with_limit(&ctx, 2 * 8 * 8);
    textures.load(&art);

    let widths_after_a_while = |in_view: &[usize]| {
        let pages: Vec<_> = art.atlases.values().flat_map(|atlas| &atlas.pages).collect();
        let mut ids = Vec::new();
        for _ in 0..4 {
            ctx.begin_pass(egui::RawInput::default());
            ids = in_view.iter().map(|index| textures.page(pages[*index])).collect();
            ctx.end_pass().textures_delta.clear();
        }
        Vec::from_iter(ids.iter().map(|id| ctx.tex_manager().read().meta(*id).unwrap().size[0]))
    };
    assert_eq!(widths_after_a_while(&[0, 1, 2, 3]), [8, 8, 2, 2]);
    assert_eq!(widths_after_a_while(&[2, 3]), [8, 8]);
    assert_eq!(widths_after_a_while(&[0, 1, 2, 3]), [2, 2, 8, 8]);
}
