//! Reads a game back from an exported bundle, or says why it cannot be played.

use std::io::ErrorKind;
use std::path::Path;

use bistro_base::disk;
use bistro_base::problems::{Place, Problem};
use bistro_engine::bundle::BundleError;
use bistro_engine::{Flaw, Simulation, Site};

use super::{Content, Definition, Fault, format_problem};

pub(crate) fn load_bundle<D: Definition>(folder: &Path) -> Result<Content<D>, Vec<Problem>> {
    let place = |file: &str| Place::path(&folder.join(file));
    D::Game::load(|path| std::fs::read(folder.join(path)).ok()).map_err(|error| match error {
        BundleError::Missing(file) => {
            vec![disk::unreadable(&ErrorKind::NotFound.into()).at(place(file))]
        }
        BundleError::Unreadable(file, cause) => vec![format_problem(&cause).at(place(file))],
        BundleError::Unplayable(flaws) => flaws.iter().map(|it| placed::<D>(folder, it)).collect(),
        _ => vec![Problem::error("bundle-for-another-client").at(Place::path(folder))],
    })
}

fn placed<D: Definition>(folder: &Path, flaw: &Flaw<Fault<D>>) -> Problem {
    let file = |name: &str| Place::path(&folder.join("config").join(format!("{name}.json")));
    let place = match &flaw.site {
        Site::Table(table) | Site::Column { table, .. } => file(table),
        Site::Row { table, .. } => file(table).sheet(&flaw.site.to_string()),
        Site::Setting(_) => file("settings"),
        Site::Room { room, at } => file("world").room(room).at(*at),
        Site::Door { end, .. } => file("world").room(&end.room).at(end.at),
        _ => file("world"),
    };
    D::flaw_problem(flaw).at(place)
}
