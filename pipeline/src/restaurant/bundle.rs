//! Reads the game back from an exported bundle, or says why it cannot be played.

use std::io::ErrorKind;
use std::path::Path;

use bistro_base::disk;
use bistro_base::problems::{Place, Problem};
use bistro_runtime::FormatError;
use bistro_runtime::content::{BundleError, Content, Flaw, Site};

use super::flaws::problem_of;
use crate::{balance, bundle};

pub fn load_bundle(folder: &Path) -> Result<Content, Vec<Problem>> {
    let content = Content::from_bundle(|path| std::fs::read(folder.join(path)).ok());
    content.map_err(|error| problems(folder, &error))
}

fn problems(folder: &Path, error: &BundleError) -> Vec<Problem> {
    let place = |file: &str| Place::path(&folder.join(file));
    let problem = match error {
        BundleError::Unreadable(file, newer @ FormatError::Newer(_)) => {
            balance::format_problem(newer).at(place(file))
        }
        // A build refuses a game with flaws, so an undamaged bundle was never laid out for this game.
        _ if *error == BundleError::Reshaped || bundle::verify(folder).is_ok() => {
            Problem::error("bundle-for-another-client").at(Place::path(folder))
        }
        BundleError::Missing(file) => disk::unreadable(&ErrorKind::NotFound.into()).at(place(file)),
        BundleError::Unreadable(file, cause) => balance::format_problem(cause).at(place(file)),
        BundleError::Unplayable(flaws) => {
            return flaws.iter().map(|it| placed(folder, it)).collect();
        }
        _ => Problem::error("unplayable").at(Place::path(folder)),
    };
    vec![problem]
}

fn placed(folder: &Path, flaw: &Flaw) -> Problem {
    let file = |name: &str| Place::path(&folder.join("config").join(format!("{name}.json")));
    let place = match &flaw.site {
        Site::Table(table) => file(table),
        Site::Row { table, .. } => file(table).sheet(&flaw.site.to_string()),
        Site::Setting(_) => file("settings"),
        Site::Room { room, at } => file("world").room(room).at(*at),
        Site::Door { end, .. } => file("world").room(&end.room).at(end.at),
        _ => file("world"),
    };
    problem_of(flaw).at(place)
}
