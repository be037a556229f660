//! Pictures to pack, and a reader of JSON atlases that shares no code with the packer.

use std::collections::BTreeMap;
use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use serde_json::Value;

use crate::harness::{Folder, Run};

/// A clear image with an opaque box `[x, y, width, height]`, in which no two pixels are alike.
pub fn picture([width, height]: [u32; 2], visible: [u32; 4], seed: u8) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        let (x, y) = (x.wrapping_sub(visible[0]), y.wrapping_sub(visible[1]));
        let inside = x < visible[2] && y < visible[3];
        Rgba(if inside { [(x * 7) as u8, (y * 11) as u8, seed, 255] } else { [0; 4] })
    })
}

pub fn solid([width, height]: [u32; 2], seed: u8) -> RgbaImage {
    picture([width, height], [0, 0, width, height], seed)
}

pub fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn png(image: &RgbaImage) -> Vec<u8> {
    encoded(image.clone(), ImageFormat::Png)
}

pub fn decoded(bytes: &[u8]) -> RgbaImage {
    image::load_from_memory(bytes).unwrap().into_rgba8()
}

/// Packs `sprites/` into `out/`.
pub fn run_pack(folder: &Folder, flags: &[&str]) -> Run {
    folder.run(&[&["pack", "sprites", "--out", "out", "--fast"], flags].concat())
}

#[track_caller]
pub fn pack(folder: &Folder, flags: &[&str]) -> Packed {
    run_pack(folder, flags).succeeds();
    Packed::read(folder, "out/sprites")
}

/// A project with no game, holding this in its `bistro.toml`.
pub fn project(config: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("bistro.toml", format!("format = 1\nname = \"Art\"\n{config}\n"));
    folder
}

#[track_caller]
pub fn built(folder: &Folder, flags: &[&str], atlas: &str) -> Packed {
    folder.run(&[&["build", "--fast"], flags].concat()).succeeds();
    Packed::read(folder, &format!("build/atlas/{atlas}"))
}

pub struct Packed {
    pub pages: Vec<RgbaImage>,
    pub sheets: Vec<Value>,
    /// The page and the entry of each key.
    pub frames: BTreeMap<String, (usize, Value)>,
}

pub fn numbers<const N: usize>(object: &Value, keys: [&str; N]) -> [u32; N] {
    keys.map(|key| object[key].as_u64().unwrap() as u32)
}

impl Packed {
    /// `stem` is the pages' path without `-0.png`.
    pub fn read(folder: &Folder, stem: &str) -> Self {
        let mut packed = Self { pages: Vec::new(), sheets: Vec::new(), frames: BTreeMap::new() };
        for page in (0..).take_while(|page| folder.path(&format!("{stem}-{page}.json")).exists()) {
            let sheet = folder.json(&format!("{stem}-{page}.json"));
            let pixels = decoded(&folder.bytes(&format!("{stem}-{page}.png")));
            assert_eq!(
                numbers(&sheet["meta"]["size"], ["w", "h"]),
                [pixels.width(), pixels.height()]
            );
            for (key, entry) in sheet["frames"].as_object().unwrap() {
                assert!(packed.frames.insert(key.clone(), (page, entry.clone())).is_none());
            }
            packed.pages.push(pixels);
            packed.sheets.push(sheet);
        }
        packed
    }

    pub fn entry(&self, key: &str) -> &Value {
        &self.frames[key].1
    }

    /// The frame's page, and its x, y, width and height there.
    pub fn place(&self, key: &str) -> (usize, [u32; 4]) {
        let (page, entry) = &self.frames[key];
        let [x, y, w, h] = numbers(&entry["frame"], ["x", "y", "w", "h"]);
        (*page, if entry["rotated"] == true { [x, y, h, w] } else { [x, y, w, h] })
    }

    pub fn trim_box(&self, key: &str) -> [u32; 4] {
        numbers(&self.entry(key)["spriteSourceSize"], ["x", "y", "w", "h"])
    }

    pub fn rebuild(&self, key: &str) -> RgbaImage {
        let ((page, [x, y, ..]), [left, top, width, height]) =
            (self.place(key), self.trim_box(key));
        let [whole_width, whole_height] = numbers(&self.entry(key)["sourceSize"], ["w", "h"]);
        let rotated = self.entry(key)["rotated"] == true;
        let mut image = RgbaImage::new(whole_width, whole_height);
        for (u, v) in (0..width).flat_map(|u| (0..height).map(move |v| (u, v))) {
            // Turned clockwise, the top row becomes the rightmost column.
            let from = if rotated { (x + height - 1 - v, y + u) } else { (x + u, y + v) };
            image[(left + u, top + v)] = self.pages[page][from];
        }
        image
    }

    pub fn occupancy(&self) -> f64 {
        let places: std::collections::BTreeSet<_> =
            self.frames.keys().map(|key| self.place(key)).collect();
        let used: u32 = places.iter().map(|(_, [_, _, width, height])| width * height).sum();
        let whole: u32 = self.pages.iter().map(|page| page.width() * page.height()).sum();
        f64::from(used) / f64::from(whole)
    }
}
