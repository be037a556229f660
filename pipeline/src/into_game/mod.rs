//! Builds into a game: each table and atlas where the game keeps it, and nothing else.
//!
//! A file is rewritten only if it says something else than the project does, and only if it is as
//! Bistro last saw it, which the [`Record`] tells on any machine.

mod baseline;
mod copies;
mod creator;
mod game;
mod named_files;
mod output;
mod plan;
mod record;

use std::path::{Path, PathBuf};

use bistro_atlas::Effort;
use bistro_base::problems::{Place, Problem, has_errors};
use bistro_base::progress::Progress;
use bistro_base::tr;

pub(crate) use baseline::{Baseline, Compared};
pub(crate) use creator::has_borders;
pub(crate) use named_files::missing_named_files;
pub(crate) use record::RECORD_FILE;

use crate::check::{Snapshot, apply_levels};
use crate::project::FOLDER_IN_GAME;
use copies::Copies;
use game::Game;
use output::Outputs;
use plan::Planner;
use record::Record;

bistro_base::catalogue!["into"];

#[derive(Clone, Debug)]
pub struct Options {
    /// The project's folder.
    pub root: PathBuf,
    pub game: PathBuf,
    /// Skips the slow PNG optimisation.
    pub fast: bool,
    /// Also writes over the files that someone else has changed.
    pub force: bool,
}

/// What a build did. Paths are from the game's folder.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub written: Vec<String>,
    /// The files of tables that no longer ship.
    pub removed: Vec<String>,
    /// How many files were right already.
    pub current: usize,
    /// The tables and atlases that ship in a bundle, and have no place in the game.
    pub unplaced: Vec<String>,
    /// Only warnings and notes.
    pub problems: Vec<Problem>,
}

impl Report {
    /// In the current language.
    pub fn summary(&self) -> String {
        tr!("into-done", written = self.written.len(), current = self.current)
    }
}

/// The game that the project in `root` lies in, if it has been built into that.
pub fn game_around(root: &Path) -> Option<PathBuf> {
    let (game, record) =
        (root.parent().filter(|_| root.ends_with(FOLDER_IN_GAME))?, Record::read(root).ok()?);
    let is_there = |path: &str| game.join(path).parent().is_some_and(Path::is_dir);
    record.paths().any(is_there).then(|| game.to_owned())
}

/// The files that the project in `root` has built, and that the game no longer has.
pub(crate) fn missing_files(root: &Path, game: &Path) -> Vec<String> {
    let record = Record::read(root).unwrap_or_default();
    record.paths().filter(|path| !game.join(path).exists()).map(Into::into).collect()
}

/// Whatever can be foreseen stops it before any file is written.
pub fn build(
    snapshot: &Snapshot,
    options: &Options,
    progress: &Progress,
) -> Result<Report, Vec<Problem>> {
    if snapshot.has_errors() {
        return Err(snapshot.errors().cloned().collect());
    }
    if let Some(tier) = &snapshot.variant.tier {
        return Err(vec![Problem::error("bad-into").form("tier").arg("tier", tier)]);
    }
    let one = |problem| vec![problem];
    let outputs = Outputs::of(snapshot, &options.root, progress)?;
    if snapshot.config.into.is_none() {
        // Such a project needs nothing of the folder, which may as well be new.
        let _ = std::fs::create_dir(&options.game);
    }
    let game = Game::open(&options.game, &options.root).map_err(one)?;
    let copies = Copies::of(&options.root);
    let _turn = copies.lock();
    let record = Record::read(&options.root).map_err(one)?;
    game.check_is_the_one(&record).map_err(one)?;
    game.tidy_up(outputs.paths());

    let effort = if options.fast { Effort::Fast } else { Effort::Thorough };
    let has_own_target = snapshot.config.luban.as_ref().is_some_and(|it| it.into.is_some());
    let planner = Planner {
        game: &game,
        record: &record,
        copies: &copies,
        outputs: &outputs,
        has_own_target,
    };
    let mut report = Report { unplaced: outputs.unplaced.clone(), ..Report::default() };
    let mut plans = Vec::new();
    progress.expect(outputs.all.len());
    for output in &outputs.all {
        let resumed = copies.finish_interrupted(&game, output).map_err(one)?;
        report.written.extend(resumed);
        match planner.plan(output, effort, options.force, &mut report.problems) {
            Ok(plan) => plans.push(plan),
            Err(problem) => report.problems.push(problem),
        }
        progress.step();
    }
    let withdrawn = planner.withdrawn(options.force, &mut report.problems);
    let is_dropped = |path: &&str| {
        outputs.paths().chain(withdrawn.iter().copied()).all(|own| own != *path)
            && matches!(game.read(path), Ok(Some(_)))
    };
    let dropped = record.paths().filter(is_dropped);
    report
        .problems
        .extend(dropped.map(|it| Problem::note("no-longer-built").at(Place::path(&game.file(it)))));
    report.problems.extend(missing_named_files(snapshot, &options.game));
    apply_levels(&snapshot.config, &mut report.problems);
    if has_errors(&report.problems) || progress.is_cancelled() {
        return Err(report.problems);
    }

    let mut next = Record::default();
    for plan in &plans {
        report.written.extend(plan.carry_out(&game, &copies, &record, &mut next).map_err(one)?);
    }
    for path in withdrawn {
        game.remove(path).map_err(one)?;
        report.removed.push(path.to_owned());
    }
    next.save(&options.root).map_err(one)?;
    copies.keep_only(&next);
    report.written.sort();
    report.written.dedup();
    let settled = plans.iter().filter(|plan| !plan.is_left).flat_map(|plan| &plan.output.paths);
    report.current = settled.filter(|path| !report.written.contains(path)).count();
    Ok(report)
}
