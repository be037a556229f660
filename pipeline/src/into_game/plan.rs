//! Works out the writes that one output needs, and makes them.

use std::collections::BTreeSet;
use std::path::Path;

use bistro_atlas::{Atlas, Effort};
use bistro_base::disk::{self, Blob};
use bistro_base::json::{in_style_of, is_same};
use bistro_base::problems::{Place, Problem};
use serde_json::Value as Json;

use super::baseline::difference;
use super::copies::{Copies, Journal};
use super::creator;
use super::game::Game;
use super::output::{Content, Output, Outputs, read_json};
use super::record::{Entry, Record, hash_of_file};

/// Each is the index of a file in its output, and its new bytes.
type Writes = Vec<(usize, Blob)>;

pub(super) struct Plan<'a> {
    pub output: &'a Output,
    found: Vec<Option<Blob>>,
    writes: Writes,
    /// Someone else has changed it, and the project has nothing new for it.
    pub is_left: bool,
}

pub(super) struct Planner<'a> {
    pub game: &'a Game,
    pub record: &'a Record,
    pub copies: &'a Copies,
    pub outputs: &'a Outputs,
    /// Whether the project asks for another of Luban's targets than the client's.
    pub has_own_target: bool,
}

impl<'a> Planner<'a> {
    pub fn plan(
        &self,
        output: &'a Output,
        effort: Effort,
        force: bool,
        warnings: &mut Vec<Problem>,
    ) -> Result<Plan<'a>, Problem> {
        let (found, paths) = (output.read(self.game)?, &output.paths);
        let copies = |only_missing: bool| -> Vec<_> {
            let both = paths.iter().zip(&found);
            both.map(|(path, own)| {
                own.clone().filter(|_| only_missing).or_else(|| self.last_built(path))
            })
            .collect()
        };
        let mut files = copies(true);
        let is_recorded = paths.iter().zip(output.hashes(&files)).all(|(path, file)| {
            file.is_some()
                && self.record.entries(path).any(|it| it == Entry { file, content: output.hash })
        });
        let mut doubts = Vec::new();
        let mut changes = match is_recorded {
            true => Ok(Vec::new()),
            false => self.changes(output, &files, effort, &mut doubts),
        };
        let foreign =
            paths.iter().zip(&found).find(|(path, bytes)| self.is_foreign(path, bytes.as_ref()));
        if let Some((path, _)) = foreign.filter(|_| !changes.as_ref().is_ok_and(Vec::is_empty)) {
            let is_left = self.record.entries(path).any(|entry| entry.content == output.hash);
            if !force && is_left {
                warnings.push(self.at(how_it_differs(output, &found), path));
                return Ok(Plan { output, found, writes: Vec::new(), is_left });
            } else if !force {
                return Err(self.refusal(path));
            } else if changes.is_err() {
                files = copies(false);
                changes = self.changes(output, &files, effort, &mut doubts);
            }
        }
        let is_wider = || {
            let mut wider = self.record.entries(&paths[0]).filter(|it| it.is_of_wider());
            wider.any(|it| it.file == output.hashes(&found)[0])
        };
        if !self.has_own_target && is_wider() && !changes.as_ref().is_ok_and(Vec::is_empty) {
            // It waits for its table to change, so that a build touches only what was edited.
            let is_left =
                !force && self.record.entries(&paths[0]).any(|it| it.content == output.hash);
            let form = if is_left { "left" } else { "narrowed" };
            warnings.push(self.at(Problem::warning("luban-target").form(form), &paths[0]));
            if is_left {
                return Ok(Plan { output, found, writes: Vec::new(), is_left });
            }
        }
        let restored = files.into_iter().enumerate().filter(|(index, file)| *file != found[*index]);
        let mut writes: Writes =
            restored.filter_map(|(index, file)| Some((index, file?))).collect();
        writes.extend(changes?);
        writes.iter().try_for_each(|(index, _)| self.game.check_writable(&paths[*index]))?;
        warnings.extend(doubts);
        Ok(Plan { output, found, writes, is_left: false })
    }

    /// The files that Bistro has written for tables which no longer ship.
    pub fn withdrawn(&self, force: bool, problems: &mut Vec<Problem>) -> Vec<&'a str> {
        let mut withdrawn = Vec::new();
        for path in
            self.outputs.withheld.iter().filter(|it| self.record.entries(it).next().is_some())
        {
            match self.game.read(path) {
                Ok(None) => {}
                Ok(bytes) if force || !self.is_foreign(path, bytes.as_ref()) => {
                    withdrawn.push(&**path)
                }
                Ok(_) => problems.push(self.refusal(path)),
                Err(problem) => problems.push(problem),
            }
        }
        withdrawn
    }

    /// A fresh clone has no copies, but git has the file if it was committed with the record.
    fn last_built(&self, path: &str) -> Option<Blob> {
        let mut versions = self.record.entries(path).filter_map(|entry| entry.file);
        versions.find_map(|version| {
            let committed =
                || self.game.committed(path).filter(|it| hash_of_file(path, it) == version);
            self.copies.get(path, version).or_else(committed)
        })
    }

    fn is_foreign(&self, path: &str, bytes: Option<&Blob>) -> bool {
        bytes.map(|bytes| hash_of_file(path, bytes)).is_some_and(|version| {
            self.record.entries(path).all(|entry| entry.file != Some(version))
                && !self.copies.has_had(path, version)
        })
    }

    fn refusal(&self, path: &str) -> Problem {
        let problem = Problem::error("changed-in-game");
        let was_ours = self.record.entries(path).any(|entry| entry.file.is_some());
        self.at(if was_ours { problem } else { problem.form("never") }, path)
    }

    fn at(&self, problem: Problem, path: &str) -> Problem {
        problem.at(Place::path(&self.game.file(path)))
    }

    /// What makes these files say what the project does.
    fn changes(
        &self,
        output: &Output,
        files: &[Option<Blob>],
        effort: Effort,
        doubts: &mut Vec<Problem>,
    ) -> Result<Writes, Problem> {
        match &output.content {
            Content::Json(text) => {
                let new = self.json(&output.paths[0], files[0].as_ref(), text);
                Ok(Vec::from_iter(new.map(|bytes| (0, bytes))))
            }
            Content::Atlas(atlas, page) => {
                self.atlas(output, files, (atlas, *page), effort, doubts)
            }
        }
    }

    /// In the style of the old file, or else of a table beside it. `None` if the old file is right.
    fn json(&self, path: &str, old: Option<&Blob>, text: &[u8]) -> Option<Blob> {
        let Ok(new) = serde_json::from_slice::<Json>(text) else { return Some(Blob::new(text)) };
        let own = old.and_then(|old| read_json(path, old));
        if own.as_ref().is_some_and(|(_, old)| is_same(old, &new)) {
            return None;
        }
        let neighbour = || {
            let tables =
                self.outputs.all.iter().filter(|it| matches!(it.content, Content::Json(_)));
            let paths = tables.map(|table| &table.paths[0]);
            let mut beside =
                paths.filter(|other| Path::new(other).parent() == Path::new(path).parent());
            beside.find_map(|other| read_json(other, &self.game.read(other).ok()??))
        };
        let reads_back = |it: &String| serde_json::from_str(it).is_ok_and(|it| is_same(&it, &new));
        let styled = own.or_else(neighbour).and_then(|(model, _)| in_style_of(&model, &new));
        let styled = styled.filter(reads_back);
        let has_mark = old.is_some_and(|old| old.read().starts_with(disk::BYTE_ORDER_MARK));
        let mark = if has_mark { disk::BYTE_ORDER_MARK } else { &[] };
        Some(Blob::new([mark, styled.as_ref().map_or(text, String::as_bytes)].concat()))
    }

    fn atlas(
        &self,
        output: &Output,
        files: &[Option<Blob>],
        (atlas, page): (&Atlas, Option<usize>),
        effort: Effort,
        doubts: &mut Vec<Problem>,
    ) -> Result<Writes, Problem> {
        let files = output.with_paths(files);
        let update = atlas.update(page, &files[0], &files[1..])?;
        doubts.extend(
            files[1..].iter().flat_map(|it| creator::doubts(&self.game.file(&it.path), &update)),
        );
        let description = &output.paths[1];
        for key in BTreeSet::from_iter(update.removed()) {
            doubts.push(self.at(Problem::warning("frame-removed").arg("frame", key), description));
        }
        if update.is_packed_afresh() {
            doubts.push(self.at(Problem::note("packed-afresh"), description));
        }
        let steps = update.steps(effort)?.into_iter();
        let index = |path: &String| output.paths.iter().position(|own| own == path);
        Ok(steps.filter_map(|step| index(&step.path).zip(step.bytes)).collect())
    }
}

fn how_it_differs(output: &Output, found: &[Option<Blob>]) -> Problem {
    let problem = Problem::warning("game-file-differs");
    let is_readable = match (&output.content, &found[0]) {
        (Content::Json(_), Some(bytes)) => read_json(&output.paths[0], bytes).is_some(),
        _ => true,
    };
    match difference(&problem, output, found) {
        Ok(Some(first)) if is_readable => first,
        _ => problem.form("whole"),
    }
}

impl Plan<'_> {
    /// Adds its files to the `next` record, and returns the paths of those that it has written.
    pub fn carry_out(
        &self,
        game: &Game,
        copies: &Copies,
        record: &Record,
        next: &mut Record,
    ) -> Result<Vec<String>, Problem> {
        let Self { output, writes, .. } = self;
        let (paths, mut files) = (&output.paths, self.found.clone());
        if self.is_left {
            paths.iter().for_each(|path| record.entries(path).for_each(|it| next.add(path, it)));
            return Ok(Vec::new());
        }
        let keep =
            |(index, bytes): &(usize, Blob)| Ok((*index, copies.keep(&paths[*index], bytes)?));
        let kept = writes.iter().map(keep).collect::<Result<Vec<_>, Problem>>()?;
        if kept.len() > 1 {
            copies.begin(output, &Journal { before: output.hashes(&files), writes: kept })?;
        }
        for (index, bytes) in writes {
            game.write(&paths[*index], files[*index].as_ref(), bytes)?;
            files[*index] = Some(bytes.clone());
        }
        copies.end(output);
        for (path, bytes) in paths.iter().zip(&files) {
            let file = bytes.as_ref().map(|bytes| copies.keep(path, bytes)).transpose()?;
            next.add(path, Entry { file, content: output.hash });
        }
        Ok(writes.iter().map(|(index, _)| paths[*index].clone()).collect())
    }
}
