//! Taking atlases apart again, as a game's import does.

use bistro_atlas::unpack;
use image::imageops::rotate90;
use serde_json::{Value, json};

use super::pictures::{decoded, picture, png, run_pack, solid};
use crate::harness::Folder;

/// A 4×3 box at (1, 2) in a 10×6 image, so its centre is 2 left of and half a pixel below the image's.
fn source() -> image::RgbaImage {
    picture([10, 6], [1, 2, 4, 3], 7)
}

fn plist(entry: Value) -> Vec<u8> {
    let mut bytes = Vec::new();
    plist::to_writer_xml(&mut bytes, &json!({"frames": {"ui/a.png": entry}})).unwrap();
    bytes
}

fn json_entry(rotated: bool) -> Value {
    json!({
        "filename": "ui/a.png", "frame": {"x": 0, "y": 0, "w": 4, "h": 3}, "rotated": rotated,
        "spriteSourceSize": {"x": 1, "y": 2.0, "w": 4, "h": 3}, "sourceSize": {"w": 10, "h": 6},
    })
}

fn folder_with(description: impl AsRef<[u8]>, rotated: bool) -> Folder {
    let (folder, page) = (Folder::empty(), solid([4, 3], 7));
    folder.write("sheet.png", png(&if rotated { rotate90(&page) } else { page }));
    folder.write("sheet.atlas", description);
    folder
}

#[test]
fn every_format_unpacks_to_the_upright_untrimmed_sprite() {
    let (rect, offset, size) = ("{{0, 0}, {4, 3}}", "{-2,-0.5}", "{10,6}");
    let text = |value: Value| value.to_string().into_bytes();
    let upright = [
        plist(
            json!({"x": 0, "y": 0, "width": 4, "height": 3, "offsetX": -2, "offsetY": -0.5, "originalWidth": 10, "originalHeight": 6}),
        ),
        plist(json!({"frame": rect, "offset": offset, "sourceSize": size})),
        text(json!({"textures": [{"image": "sheet.png", "frames": [json_entry(false)]}]})),
    ];
    let turned = [
        plist(json!({"frame": rect, "offset": offset, "sourceSize": size, "rotated": true})),
        plist(
            json!({"textureRect": rect, "spriteOffset": offset, "spriteSourceSize": size, "textureRotated": true}),
        ),
        plist(
            json!({"textureRect": "{{0,0},{3,4}}", "spriteSize": "{4,3}", "spriteOffset": offset, "spriteSourceSize": size, "textureRotated": 1}),
        ),
        text(json!({"frames": {"ui/a.png": json_entry(true)}})),
        text(json!({"frames": [json_entry(true)], "meta": {"image": "C:\\old\\sheet.png"}})),
    ];
    for (description, rotated) in
        upright.map(|it| (it, false)).into_iter().chain(turned.map(|it| (it, true)))
    {
        let pages = unpack(&folder_with(&description, rotated).path("sheet.atlas")).unwrap();
        let sprites = &pages[0].sprites;
        let found: Vec<_> =
            sprites.iter().map(|(name, png)| (name.as_str(), decoded(png.bytes()))).collect();
        assert_eq!(found, [("ui/a", source())], "{}", String::from_utf8_lossy(&description));
    }
}

#[test]
fn what_bistro_packs_unpacks_again_with_its_anchor() {
    let folder = Folder::empty();
    folder.write("sprites/a&b.png", png(&source()));
    for format in ["json", "plist"] {
        run_pack(&folder, &["--format", format, "--extrude", "1", "--anchor", "0.25,1"]).succeeds();
        let page = &unpack(&folder.path(&format!("out/sprites-0.{format}"))).unwrap()[0];
        let ((name, png), frame) = (&page.sprites[0], &page.description.frames[0]);
        assert_eq!(
            (&**name, decoded(png.bytes()), frame.anchor, page.is_extruded),
            ("a&b", source(), Some([0.25, 1.0]), true)
        );
    }
}

#[test]
fn an_atlas_that_cannot_be_right_is_refused() {
    let changed = |old: &str, new: &str| {
        json!({"frames": [json_entry(false)]}).to_string().replace(old, new).into_bytes()
    };
    let rect = "{{0,0},{4,3}}";
    for (description, code) in [
        (changed("ui/a", "../a"), "bad-sprite-name"),
        (changed("\"x\":0", "\"x\":4294967295"), "bad-atlas"),
        (changed("\"w\":10", "\"w\":2"), "bad-atlas"),
        (changed("\"w\":10", "\"w\":2000000000"), "image-too-large"),
        (
            json!({"frames": [json_entry(false), json_entry(false)]}).to_string().into(),
            "sprite-name-clash",
        ),
        (plist(json!({"frame": "{{0,0},{4}}"})), "bad-atlas"),
        (plist(json!({"frame": rect, "offset": "{a,b}"})), "bad-atlas"),
        (plist(json!({"frame": rect, "offset": "{9,0}"})), "bad-atlas"),
        (plist(json!({"frame": rect, "anchor": "{nan,1}"})), "bad-atlas"),
        (changed(r#""rotated""#, r#""anchor":{"x":null,"y":1},"rotated""#), "bad-atlas"),
        (
            format!("<plist>{}{}</plist>", "<array>".repeat(50_000), "</array>".repeat(50_000))
                .into(),
            "bad-atlas",
        ),
        ("[]".into(), "bad-atlas"),
        (
            plist(json!({"frame": rect, "vertices": "0 0 4 0 0 3", "triangles": "0 1 2"})),
            "bad-atlas",
        ),
        (
            plist(
                json!({"frame": rect, "vertices": "0 0 4 0 0 3", "verticesUV": "0 0 4 0 0 3", "triangles": "0 1 3"}),
            ),
            "bad-atlas",
        ),
        (
            plist(
                json!({"frame": rect, "vertices": "4 0 0 0 4 3", "verticesUV": "0 0 4 0 0 3", "triangles": "0 1 2"}),
            ),
            "bad-atlas",
        ),
    ] {
        let problem = unpack(&folder_with(description, false).path("sheet.atlas")).unwrap_err();
        assert_eq!(problem.code(), code, "{problem}");
        assert!(problem.to_string().contains("sheet.atlas"));
    }
}
