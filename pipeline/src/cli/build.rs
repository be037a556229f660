//! `bistro build`.

use std::path::{Path, PathBuf};

use bistro_base::disk;
use bistro_base::problems::{Cause, Problem};
use bistro_base::tr;
use unicode_width::UnicodeWidthStr;

use super::client_args::ClientArgs;
use super::project_args::ProjectArgs;
use super::set_args::SetArgs;
use super::terminal::{self, plain};
use super::watch::Watch;
use super::{Failure, Outcome, outcome, report};
use crate::bundle::{self, Entry, Options, Report, Weight};
use crate::check::{Checker, Snapshot};
use crate::config::show_size;
use crate::into_game;
use crate::project::{self, Project, Variant};
use crate::site::{self, Platform};
use crate::tables::Audience;

/// Check the project, then write its bundle
///
/// With errors, the old bundle stays as it was.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    project: ProjectArgs,
    #[command(flatten)]
    set: SetArgs,
    /// The bundle's folder, which must be absent, empty or a bundle [default: build in the project]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write each table and atlas where this game keeps it, instead of a bundle
    #[arg(long, value_name = "GAME", conflicts_with_all = ["out", "tier", "version", "since", "server", "web", "wechat"])]
    into: Option<PathBuf>,
    /// With --into, also write over the files that someone else has changed
    #[arg(long, requires = "into", conflicts_with = "watch")]
    force: bool,
    /// Build again whenever a file changes
    #[arg(long)]
    watch: bool,
    /// Skip the slow PNG optimisation: the same pixels, in larger files
    #[arg(long)]
    fast: bool,
    /// The quality tier: high, medium, low, or one from bistro.toml
    #[arg(long, value_name = "NAME")]
    tier: Option<String>,
    /// The manifest's version [default: the one in bistro.toml, or 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..1 << 53))]
    version: Option<u64>,
    /// List what players who have this bundle would download; fail if the version has not risen
    #[arg(long, value_name = "OLD_BUNDLE")]
    since: Option<PathBuf>,
    /// Write the server's bundle, with server-only columns and no art [default folder: build-server]
    #[arg(long)]
    server: bool,
    /// Write the game as a web site, for any static host [default folder: build-web]
    #[arg(long, conflicts_with_all = ["server", "since", "wechat"])]
    web: bool,
    /// Write the game as a WeChat mini game [default folder: build-wechat]
    #[arg(long, conflicts_with_all = ["server", "since"])]
    wechat: bool,
    #[command(flatten)]
    client: ClientArgs,
}

const EXAMPLES: &str = "\
Examples:
  bistro build
  bistro build --watch --fast --out ../client/assets/bundle
  bistro build --into .. --watch
  bistro build --web
  bistro build --tier low --out build-low
  bistro build --version 13 --since released/v12";

pub(super) fn run(mut args: Args) -> Outcome {
    if let Some(game) = &args.into {
        args.project.or_the_one_in(game);
    }
    let (project, mut checker) = (args.project.open()?, Checker::default());
    if args.watch { watch(&args, project, checker) } else { build(&args, &project, &mut checker) }
}

fn watch(args: &Args, mut project: Project, mut checker: Checker) -> Outcome {
    let watch = Watch::start(&mut project)?;
    loop {
        outcome::exit_code(build(args, &project, &mut checker));
        let root = project.root().to_owned();
        let missing = || args.into.as_ref().map(|game| into_game::missing_files(&root, game));
        let before = missing();
        terminal::note(tr!("bundle-watching"));
        watch.next_change_or(&mut project, || missing() != before)?;
    }
}

fn build(args: &Args, project: &Project, checker: &mut Checker) -> Outcome {
    let variant = Variant {
        tier: args.tier.clone(),
        in_place: args.into.is_some(),
        ..args.project.variant()
    };
    let snapshot = args.set.check_as(&args.project, checker, project, &variant)?;
    if let Some(game) = &args.into {
        return build_into(args, project.root(), game, &snapshot);
    }
    let options = args.options(project.root());
    args.client.keep_out_of(&options.out)?;
    let export = |progress: &_| match args.platform() {
        Some(platform) => site::export(&snapshot, platform, &options, progress),
        None => bundle::export(&snapshot, &options, progress),
    };
    let exported = terminal::with_progress(&tr!("bundle-progress"), export);
    show_warnings(&snapshot);
    let built = exported.map_err(failure)?;
    report::to_stderr(&built.problems);
    args.client.write(&snapshot, if args.server { Audience::Server } else { Audience::Client })?;
    terminal::say(summary(&options.out, &built))
}

fn build_into(args: &Args, root: &Path, game: &Path, snapshot: &Snapshot) -> Outcome {
    let (root, game) = (root.to_owned(), game.to_owned());
    let options = into_game::Options { root, game, fast: args.fast, force: args.force };
    let build = |progress: &_| into_game::build(snapshot, &options, progress);
    let built = terminal::with_progress(&tr!("into-progress"), build);
    show_warnings(snapshot);
    let built = built.map_err(failure)?;
    report::to_stderr(&built.problems);
    args.client.write(snapshot, Audience::Client)?;
    if !built.unplaced.is_empty() {
        terminal::note(tr!("into-unplaced", names = plain(&built.unplaced.join(", "))));
    }
    let written = built.written.iter().map(|path| tr!("into-wrote", path = plain(path)));
    let removed = built.removed.iter().map(|path| tr!("into-removed", path = plain(path)));
    written.chain(removed).chain([built.summary()]).try_for_each(terminal::say)
}

fn show_warnings(snapshot: &Snapshot) {
    let others = snapshot.problems.iter().filter(|problem| !problem.is_error());
    report::to_stderr(&others.cloned().collect::<Vec<_>>());
}

fn failure(mut problems: Vec<Problem>) -> Failure {
    match problems.iter().position(|it| it.is(Cause::BadRequest)) {
        Some(index) => Failure::Refused(problems.swap_remove(index)),
        None => problems.into(),
    }
}

impl Args {
    fn platform(&self) -> Option<Platform> {
        self.web.then_some(Platform::Web).or(self.wechat.then_some(Platform::WeChat))
    }

    fn options(&self, root: &Path) -> Options {
        let bundle = if self.server { project::SERVER_FOLDER } else { project::BUILD_FOLDER };
        let default = || root.join(self.platform().map_or(bundle, Platform::folder));
        Options {
            root: root.to_owned(),
            out: self.out.clone().unwrap_or_else(default),
            fast: self.fast,
            server: self.server,
            version: self.version,
            since: self.since.clone(),
        }
    }
}

fn summary(out: &Path, report: &Report) -> String {
    let here = std::env::current_dir().and_then(disk::real_path).unwrap_or_default();
    let folder = plain(&out.strip_prefix(here).unwrap_or(out).display().to_string());
    let mut lines = report.downloads.as_deref().map(downloads).unwrap_or_default();
    lines.push(tr!("bundle-built", version = report.version, folder = folder));
    let labels: Vec<_> = report.weights.iter().map(|weight| plain(&weight.of.label())).collect();
    let widest = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    for (label, weight) in labels.iter().zip(&report.weights) {
        let gap = " ".repeat(widest - label.width());
        lines.push(format!("  {label}{gap}  {:>8}  {}", show_size(weight.bytes), details(weight)));
    }
    if let Some(Entry { path, size, .. }) = report.files.iter().max_by_key(|entry| entry.size) {
        lines.push(tr!("bundle-largest", path = plain(path), size = show_size(*size)));
    }
    let (sprites, assets) = (report.sprites_left_out, report.assets_left_out);
    if sprites + assets > 0 {
        lines.push(tr!("bundle-left-out", sprites = sprites, assets = assets));
    }
    lines.join("\n")
}

fn details(weight: &Weight) -> String {
    let Some(budget) = weight.budget else { return tr!("bundle-files", count = weight.files) };
    let percent = (weight.bytes * 100).div_ceil(budget.max(1));
    tr!(
        "bundle-files-of-budget",
        count = weight.files,
        percent = percent,
        budget = show_size(budget)
    )
}

fn downloads(entries: &[Entry]) -> Vec<String> {
    let size = show_size(entries.iter().map(|entry| entry.size).sum());
    let line = |entry: &Entry| format!("  {:>8}  {}", show_size(entry.size), plain(&entry.path));
    let heading = tr!("bundle-downloads", count = entries.len(), size = size);
    [heading].into_iter().chain(entries.iter().map(line)).collect()
}
