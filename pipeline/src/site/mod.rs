//! The game outside the editor: its player, its rules and its bundle, as a web site or as a WeChat
//! mini game.

mod folder;
mod player_file;
mod web;
mod wechat;

use bistro_base::problems::{Cause, Place, Problem, has_errors};
use bistro_base::progress::Progress;

pub(crate) use player_file::{PLAYER_FILE, PlayerFile};
pub(crate) use web::{PAGE_FILE, page_files};

use crate::bundle::{Destination, Files, Options, PlayerBundle, PlayerMemo, Report};
use crate::check::{Snapshot, apply_levels};
use crate::config::CONFIG_FILE;
use crate::games::AnyGame;
use crate::project::{WEB_FOLDER, WECHAT_FOLDER};

const RULES_FILE: &str = "rules.wasm";
/// Where the bundle lies in a site.
const BUNDLE_FOLDER: &str = "bundle";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Web,
    WeChat,
}

impl Platform {
    /// Where its build goes in a project.
    pub const fn folder(self) -> &'static str {
        match self {
            Self::Web => WEB_FOLDER,
            Self::WeChat => WECHAT_FOLDER,
        }
    }
}

/// One build, in memory.
pub(crate) struct Site {
    pub files: Files,
    /// What `files` has as [`PLAYER_FILE`].
    pub player: PlayerFile,
    pub report: Report,
}

/// A game that has a build for the player.
#[derive(Clone, Copy)]
struct WebGame {
    game: &'static dyn AnyGame,
    rules: &'static [u8],
}

/// Writes the platform's folder. After any failure, the one that was there is as it was.
pub fn export(
    snapshot: &Snapshot,
    platform: Platform,
    options: &Options,
    progress: &Progress,
) -> Result<Report, Vec<Problem>> {
    let one = |problem| vec![problem];
    let destination = Destination::new(&options.out, &options.root, folder::kind(platform));
    let destination = destination.map_err(one)?;
    destination.tidy_up().map_err(one)?;
    let mut site = Site::build(&mut PlayerMemo::default(), snapshot, platform, options, progress)?;
    if snapshot.config.save_key.is_none() {
        let earlier = folder::read(&options.out).ok();
        site.report.problems.push(site.player.lack_of_save_key(snapshot, earlier.as_ref()));
        apply_levels(&snapshot.config, &mut site.report.problems);
        if has_errors(&site.report.problems) {
            return Err(site.report.problems);
        }
    }
    if destination.is_default {
        site.files.extend(folder::ignore_file(&options.root, platform));
    }
    destination.publish(&site.files).map_err(one)?;
    Ok(site.report)
}

/// Refuses a project that would have nothing to play even with its errors mended.
pub fn check_has_game(snapshot: &Snapshot) -> Result<(), Problem> {
    let problem = match snapshot.game {
        Some(game) if bistro_web::rules(game.name()).is_none() => {
            Problem::error("no-web-rules").arg("game", game.name())
        }
        None if snapshot.config.game.is_none() && !has_config_errors(snapshot) => {
            Problem::error("content-only").form("site")
        }
        _ => return Ok(()),
    };
    Err(problem.because(Cause::BadRequest).at(snapshot.config.place(&["game"])))
}

/// One of those may be why it names no game.
fn has_config_errors(snapshot: &Snapshot) -> bool {
    let is_in_config = |place: &Place| place.file.as_deref() == Some(CONFIG_FILE);
    snapshot.is_blank() || snapshot.errors().any(|problem| is_in_config(problem.place()))
}

impl Site {
    pub fn build(
        memo: &mut PlayerMemo,
        snapshot: &Snapshot,
        platform: Platform,
        options: &Options,
        progress: &Progress,
    ) -> Result<Self, Vec<Problem>> {
        check_has_game(snapshot).map_err(|problem| vec![problem])?;
        let with_rules = |game: &'static dyn AnyGame| {
            Some(WebGame { game, rules: bistro_web::rules(game.name())? })
        };
        let Some(game) = snapshot.game.and_then(with_rules).filter(|_| !snapshot.has_errors())
        else {
            return Err(snapshot.errors().cloned().collect());
        };
        let bundle = PlayerBundle::new(memo, snapshot, options, progress)?;
        let mut site = match platform {
            Platform::Web => web::site(snapshot, game, bundle),
            Platform::WeChat => wechat::site(snapshot, game, bundle),
        };
        apply_levels(&snapshot.config, &mut site.report.problems);
        if has_errors(&site.report.problems) { Err(site.report.problems) } else { Ok(site) }
    }
}
