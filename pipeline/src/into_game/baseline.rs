//! Compares a new project with the game that it was made from, and starts its record.

use std::path::Path;

use bistro_atlas::Difference;
use bistro_base::disk::Blob;
use bistro_base::json::first_difference;
use bistro_base::problems::{Place, Problem};
use bistro_base::progress::Progress;
use serde_json::Value as Json;

use super::copies::Copies;
use super::game::Game;
use super::output::{Content, Output, Outputs, read_json};
use super::record::{Entry, Hash, Record, hash_of_file};
use crate::check::Snapshot;

/// Each output, beside the game's own files for it.
#[derive(Default)]
pub(crate) struct Baseline(pub Vec<Compared>);

pub(crate) struct Compared {
    /// Of a JSON file, or of an atlas's image and then its descriptions.
    pub paths: Vec<String>,
    pub is_atlas: bool,
    /// The first thing that a build would change.
    pub difference: Option<Problem>,
    /// Whether that is one text for another.
    pub differs_in_text: bool,
    /// Whether it differs only by what the client does not get, so that a build would lose nothing.
    pub is_wider: bool,
    files: Vec<Option<Blob>>,
    content: Hash,
}

impl Baseline {
    /// It writes nothing, and the project's folder `root` need not exist yet.
    pub fn of(
        snapshot: &Snapshot,
        root: &Path,
        game: &Path,
        progress: &Progress,
    ) -> Result<Self, Vec<Problem>> {
        let outputs = Outputs::of(snapshot, root, progress)?;
        let game = Game::open(game, root).map_err(|problem| vec![problem])?;
        let differs = Problem::warning("export-differs");
        let compared = |output: Output| {
            let (files, difference) = match output.read(&game) {
                Ok(files) => {
                    (files.clone(), difference(&differs, &output, &files).unwrap_or_else(Some))
                }
                Err(problem) => (vec![None; output.paths.len()], Some(problem)),
            };
            let is_atlas = matches!(output.content, Content::Atlas(..));
            let differs_in_text = difference.is_some() && differs_in_text(&output, &files);
            let (paths, content) = (output.paths, output.hash);
            Compared {
                paths,
                is_atlas,
                difference,
                differs_in_text,
                is_wider: false,
                files,
                content,
            }
        };
        Ok(Self(outputs.all.into_iter().map(compared).collect()))
    }

    /// A file that differs holds something that the project lacks, so it stays the game's own.
    pub fn save(&self, root: &Path) -> Result<(), Problem> {
        let (copies, mut record) = (Copies::of(root), Record::default());
        for Compared { paths, difference, is_wider, files, content, .. } in &self.0 {
            for (path, bytes) in paths.iter().zip(files) {
                let ours = bytes.as_ref().filter(|_| difference.is_none());
                let file = ours.map(|bytes| copies.keep(path, bytes)).transpose()?;
                record.add(path, Entry { file, content: *content });
                if let Some(bytes) = bytes.as_ref().filter(|_| *is_wider) {
                    record.add(path, Entry::of_wider(hash_of_file(path, bytes)));
                }
            }
        }
        record.save(root)
    }

    /// The warning for a value that a build would change, at this path in a file.
    pub fn differs(values: (String, &Json, &Json)) -> Problem {
        with_values(Problem::warning("export-differs"), values)
    }
}

fn differs_in_text(output: &Output, files: &[Option<Blob>]) -> bool {
    let (Content::Json(text), [Some(old)]) = (&output.content, files) else { return false };
    let old = read_json(&output.paths[0], old).unwrap_or_default().1;
    let new = serde_json::from_slice(text).unwrap_or_default();
    first_difference(&old, &new).is_some_and(|(_, old, new)| old.is_string() && new.is_string())
}

fn with_values(problem: Problem, (at, old, new): (String, &Json, &Json)) -> Problem {
    let brief = |json: &Json| json.to_string().chars().take(60).collect::<String>();
    problem.arg("at", at).arg("old", brief(old)).arg("new", brief(new))
}

/// The `problem`, in the form that tells of the first thing that a build would change in the `files`.
pub(super) fn difference(
    problem: &Problem,
    output: &Output,
    files: &[Option<Blob>],
) -> Result<Option<Problem>, Problem> {
    let path = &output.paths[output.paths.len() - 1];
    let warning = |form| problem.clone().form(form);
    let problem = match &output.content {
        _ if files.contains(&None) => Some(warning("new")),
        Content::Json(text) => {
            let old = files[0].as_ref().and_then(|old| read_json(path, old)).unwrap_or_default().1;
            let new = serde_json::from_slice(text).unwrap_or_default();
            first_difference(&old, &new).map(|values| with_values(problem.clone(), values))
        }
        Content::Atlas(atlas, page) => {
            let files = output.with_paths(files);
            let problem = |difference| match difference {
                Difference::MissingFile => warning("new"),
                Difference::Picture(key) => warning("picture").arg("frame", key),
                Difference::Added(key) => warning("added").arg("frame", key),
                Difference::Removed(key) => warning("absent").arg("frame", key),
                Difference::Value(at, old, new) => with_values(warning("atlas"), (at, &old, &new)),
            };
            let found = atlas.update(*page, &files[0], &files[1..])?.first_difference();
            found.map(|it| problem(it).arg("atlas", &atlas.name))
        }
    };
    Ok(problem.map(|problem| problem.at(Place::file(path))))
}
