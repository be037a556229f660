//! `bistro pack`.

use std::fmt::Display;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use bistro_atlas::{
    Atlas, Effort, Format, Packing, Page, Settings, Trim, map_pages, pack_folder, write_pages,
};
use bistro_base::problems::{Place, Problem, has_errors};
use bistro_base::progress::Progress;
use bistro_base::{disk, tr};

use super::terminal::{self, plain};
use super::{Failure, Outcome, report};
use crate::art::{ANCHORS, COLORS, MARGINS, PAGE_SIDES, SCALES};
use crate::config::show_size;

/// Pack a folder of images into atlas pages; needs no project
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The folder of PNG, JPEG and WebP images, with its subfolders
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Where to write <name>-<page>.png and the file beside each
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The atlas's name [default: the folder's]
    #[arg(long, value_parser = file_name)]
    name: Option<String>,
    /// The file beside each page [default: json]
    #[arg(long)]
    format: Option<Format>,
    /// The gap between two sprites, in pixels [default: 2]
    #[arg(long, value_name = "N", value_parser = within(MARGINS))]
    padding: Option<u32>,
    /// Repeat each sprite's edge outwards by this many pixels [default: 0]
    #[arg(long, value_name = "N", value_parser = within(MARGINS))]
    extrude: Option<u32>,
    /// The longest side of a page, at most 8192 [default: 2048]
    #[arg(long, value_name = "N", value_parser = within(PAGE_SIDES))]
    max_size: Option<u32>,
    /// Turn sprites where they fit better (not for Phaser)
    #[arg(long)]
    rotate: bool,
    /// Make each side of a page a power of two
    #[arg(long)]
    pot: bool,
    /// How to cut away clear borders [default: animation]
    #[arg(long)]
    trim: Option<Trim>,
    /// Give identical sprites pixels of their own
    #[arg(long)]
    no_share: bool,
    /// Give clear pixels the colour of their visible neighbours
    #[arg(long)]
    bleed: bool,
    /// Reduce each page to a palette of 2 to 256 colours
    #[arg(long, value_name = "N", value_parser = within(COLORS))]
    colors: Option<u16>,
    /// Shrink every image by this factor, such as 0.5
    #[arg(long, value_name = "FACTOR", value_parser = within(SCALES))]
    scale: Option<f64>,
    /// Every sprite's pivot, as fractions from its top left [default: 0.5,0.5]
    #[arg(long, value_name = "X,Y", value_parser = anchor, allow_hyphen_values = true)]
    anchor: Option<[f64; 2]>,
    /// Skip the slow PNG optimisation: the same pixels, in larger files
    #[arg(long)]
    fast: bool,
}

const EXAMPLES: &str = "\
Examples:
  bistro pack sprites --out atlases
  bistro pack sprites --out atlases --format plist --rotate --pot
  bistro pack tiles --out atlases --trim none --extrude 1 --colors 256";

fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
    }
}

fn anchor(text: &str) -> Result<[f64; 2], String> {
    let (x, y) = text.split_once(',').ok_or("expected two numbers, such as 0.5,1")?;
    Ok([within(ANCHORS)(x)?, within(ANCHORS)(y)?])
}

fn file_name(text: &str) -> Result<String, &'static str> {
    let is_name = bistro_base::disk::is_portable(text) && !text.contains('/');
    is_name.then(|| text.to_owned()).ok_or("expected a name that a file can have")
}

pub(super) fn run(args: Args) -> Outcome {
    let unreadable = |error| disk::unreadable(&error).at(Place::path(&args.folder));
    let folder = fs::read_dir(&args.folder).and_then(|_| disk::real_path(&args.folder));
    let folder = folder.map_err(unreadable)?;
    let own_name =
        || folder.file_name().map_or("atlas".into(), |name| name.to_string_lossy().into());
    let name = args.name.clone().unwrap_or_else(own_name);

    let (mut problems, label) = (Vec::new(), tr!("atlas-progress"));
    let atlas = terminal::with_progress(&label, |progress| {
        pack_folder(&args.folder, &args.out, &name, args.settings(), progress, &mut problems)
    });
    let atlas = atlas.map_err(Failure::Refused)?;
    if has_errors(&problems) {
        return Err(problems.into());
    }
    report::to_stderr(&problems);
    let effort = if args.fast { Effort::Fast } else { Effort::Thorough };
    let pngs = terminal::with_progress(&label, |progress| encode(&atlas, effort, progress))?;
    write_pages(&atlas, &pngs, &args.out)?;
    terminal::say(summary(&atlas, &pngs, &args.out))
}

impl Args {
    fn settings(&self) -> Settings {
        Settings::default().with(&Packing {
            format: self.format,
            padding: self.padding,
            extrude: self.extrude,
            max_size: self.max_size,
            rotate: Some(self.rotate),
            pot: Some(self.pot),
            trim: self.trim,
            share: Some(!self.no_share),
            bleed: Some(self.bleed),
            colors: self.colors,
            scale: self.scale,
            anchor: self.anchor,
            ..Packing::default()
        })
    }
}

fn encode(atlas: &Atlas, effort: Effort, progress: &Progress) -> Result<Vec<Vec<u8>>, Problem> {
    progress.expect(atlas.pages.len());
    map_pages(
        &atlas.pages,
        |page| page,
        |page| page.encode(atlas.settings.colors, effort).inspect(|_| progress.step()),
    )
}

fn summary(atlas: &Atlas, pngs: &[Vec<u8>], out: &Path) -> String {
    let page = |(index, (page, png)): (usize, (&Page, &Vec<u8>))| {
        let (path, [width, height]) = (out.join(atlas.file_name(index, "png")), page.size());
        let path = plain(&path.display().to_string());
        format!("{path}  {width}×{height}  {}\n", show_size(png.len() as u64))
    };
    let pages: String = atlas.pages.iter().zip(pngs).enumerate().map(page).collect();
    let occupancy = format!("{:.1}", atlas.occupancy() * 100.0);
    pages
        + &tr!(
            "atlas-packed",
            sprites = atlas.frames.len(),
            pages = pngs.len(),
            occupancy = occupancy
        )
}
