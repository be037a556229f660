//! Finds a game's Luban projects, and keeps their files from being taken for anything else.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bistro_base::disk;
use bistro_base::problems::{Place, Problem};
use walkdir::WalkDir;

use super::scripts;
use crate::adopt::survey::files_among;
use crate::adopt::{Find, Role, Survey};
use crate::project::{FileKind, LubanConf, WORKBOOK_EXTENSIONS, project_path};

#[derive(Clone, Debug, Default)]
pub(in crate::adopt) struct Found {
    /// The file of each project, with the largest first.
    confs: Vec<String>,
    pub(super) scripts: Vec<PathBuf>,
    /// Those that Luban may have written, from the game's folder.
    pub(super) json_files: Vec<String>,
}

impl Survey {
    /// Takes each Luban project's own out of the game's `files`.
    pub(in crate::adopt) fn set_luban_apart(&mut self, files: &mut Vec<PathBuf>) {
        let folder = &self.folder;
        let in_game = |path: &Path| project_path(folder, path).unwrap_or_default();
        let (mut confs, mut theirs) = (Vec::new(), Vec::new());
        for path in files.iter().filter(|path| has_extension(path, &["conf"])) {
            match read_conf(folder, &in_game(path), "../") {
                Ok(conf) => {
                    // What cannot be read is listed if this project is the one that is brought in.
                    let own = files_of(&conf, folder, "../", &mut Vec::new());
                    let has_client = conf.targets.iter().any(|it| it.name == "client");
                    confs.push(((own.len(), has_client), in_game(path)));
                    theirs.extend(own.into_values());
                }
                // Its workbooks have groups, which nothing else would heed.
                Err(problem) if in_game(path).to_lowercase().ends_with("luban.conf") => {
                    self.doubts.push(problem);
                    theirs.extend(workbooks_under(path.parent(), files));
                }
                Err(_) => {}
            }
        }
        let is_classic = |path: &&PathBuf| path.ends_with("__root__.xml") && confs.is_empty();
        for path in files.iter().filter(is_classic) {
            self.doubts
                .push(Problem::error("luban-not-adopted").form("classic").at(Place::path(path)));
            theirs.extend(workbooks_under(path.ancestors().nth(2), files));
        }
        theirs.sort();
        files.retain(|path| theirs.binary_search(path).is_err());
        confs.sort_by_key(|(rank, _)| std::cmp::Reverse(*rank));
        let with = |extensions| files.iter().filter(move |path| has_extension(path, extensions));
        self.luban = Found {
            confs: confs.into_iter().map(|(_, file)| file).collect(),
            scripts: with(&scripts::EXTENSIONS).cloned().collect(),
            json_files: with(&["json"]).map(|path| in_game(path)).collect(),
        };
    }

    /// Beside Luban, other workbooks are mostly notes and drafts, so they are tables only if asked.
    pub(in crate::adopt) fn add_luban_finds(&mut self) {
        let Some((first, others)) = self.luban.confs.split_first() else { return };
        let all = self.finds.clone();
        self.finds.retain_mut(|find| {
            let is_sheet =
                |it: &Find| it.role == find.role && it.role != Role::Skip && !it.is_json();
            let is_listed = !find.is_json() || all.iter().any(is_sheet);
            if matches!(find.role, Role::Table(_)) {
                find.role = Role::Skip;
            }
            is_listed || find.role != Role::Skip
        });
        self.doubts
            .retain(|it| it.place().file.as_ref().is_none_or(|file| !file.ends_with(".json")));
        let find = |file: &String, role| Find { file: file.clone(), sheet: None, role };
        let others = others.iter().map(|file| find(file, Role::Skip));
        self.finds.splice(..0, [find(first, Role::Luban)].into_iter().chain(others));
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

fn workbooks_under<'a>(
    folder: Option<&'a Path>,
    files: &'a [PathBuf],
) -> impl Iterator<Item = PathBuf> {
    let is_there = move |path: &&PathBuf| folder.is_some_and(|folder| path.starts_with(folder));
    files.iter().filter(is_there).filter(|path| has_extension(path, &WORKBOOK_EXTENSIONS)).cloned()
}

/// `start` is what the game's folder is called in the project.
pub(super) fn read_conf(game: &Path, file: &str, start: &str) -> Result<LubanConf, Problem> {
    LubanConf::parse(&format!("{start}{file}"), disk::read(&game.join(file))?.bytes())
}

/// By their paths in the project. A place that is missing is left for the check to report.
pub(super) fn files_of(
    conf: &LubanConf,
    game: &Path,
    start: &str,
    problems: &mut Vec<Problem>,
) -> BTreeMap<String, PathBuf> {
    let places = conf.places().chain([conf.path.clone()]);
    let tops = places.map(|place| game.join(&place[start.len()..])).filter(|top| top.exists());
    let mut files = BTreeMap::new();
    for top in tops {
        let entries = WalkDir::new(top).follow_links(true).into_iter();
        for file in files_among(entries, problems) {
            let path = format!("{start}{}", project_path(game, &file).unwrap_or_default());
            let is_in_game = || disk::real_path(&file).is_ok_and(|real| real.starts_with(game));
            match FileKind::of(&path) {
                Some(_) if is_in_game() => drop(files.insert(path, file)),
                Some(_) => problems.push(Problem::error("outside-game").at(Place::path(&file))),
                None => {}
            }
        }
    }
    files
}
