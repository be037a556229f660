//! Looks through a game's folder, and guesses what each file is.

use std::path::{Path, PathBuf};

use bistro_atlas::IMAGE_EXTENSIONS;
use bistro_base::disk;
use bistro_base::problems::{Place, Problem};
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use super::pairing::{self, Candidate};
use super::roles::{GameFile, Role};
use crate::config::CONFIG_FILE;
use crate::project::{WORKBOOK_EXTENSIONS, project_path};

/// What Cocos Creator and npm generate at the top of a project.
const GENERATED: [&str; 10] = [
    "build",
    "build-templates",
    "extensions",
    "library",
    "local",
    "native",
    "packages",
    "profiles",
    "settings",
    "temp",
];
const TOOL_FILES: [&str; 6] =
    ["jsconfig", "package", "package-lock", "project", "project.config", "tsconfig"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Find {
    /// Within the game's folder, written with `/`.
    pub file: String,
    /// If the workbook has several; or the key of one table in a JSON file of several.
    pub sheet: Option<String>,
    pub role: Role,
}

#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub folder: PathBuf,
    pub finds: Vec<Find>,
    /// Files that could not be read.
    pub(super) doubts: Vec<Problem>,
    pub(super) images: Vec<PathBuf>,
    pub(super) luban: super::luban::Found,
}

impl Find {
    pub fn label(&self) -> String {
        self.sheet.iter().fold(self.file.clone(), |file, sheet| format!("{file}#{sheet}"))
    }

    pub(super) fn is_json(&self) -> bool {
        self.file.to_lowercase().ends_with(".json")
    }
}

impl Survey {
    /// A workbook that is made from such a file would be a second copy, and the first would go unread.
    fn skip_exports_of_unreadable_workbooks(&mut self) {
        let unread =
            self.doubts.iter().filter_map(|doubt| doubt.place().file.as_deref()).map(Path::new);
        let unread: Vec<_> =
            unread.filter(|it| WORKBOOK_EXTENSIONS.contains(&&*extension(it))).collect();
        let fed: Vec<_> =
            self.finds.iter().filter(|it| !it.is_json()).map(|it| it.role.clone()).collect();
        for find in self
            .finds
            .iter_mut()
            .filter(|it| matches!(it.role, Role::Table(_)) && !fed.contains(&it.role))
        {
            if unread
                .iter()
                .any(|workbook| workbook.file_stem() == Path::new(&find.file).file_stem())
            {
                find.role = Role::Skip;
            }
        }
    }
}

/// Says what a file with this extension holds.
type Judge<'a> = dyn Fn(&GameFile, &str) -> Result<Vec<Candidate>, Problem> + Sync + 'a;

pub fn survey(folder: &Path) -> Result<Survey, Problem> {
    let absolute = disk::real_path(folder)
        .map_err(|error| disk::unreadable(&error).at(Place::path(folder)))?;
    let mut survey = Survey { folder: absolute.clone(), ..Survey::default() };
    let entries =
        WalkDir::new(&absolute).sort_by_file_name().into_iter().filter_entry(is_the_games_own);
    let mut files = files_among(entries, &mut survey.doubts);
    survey.set_luban_apart(&mut files);
    let has_rooms = files
        .iter()
        .any(|it| it.file_name().is_some_and(|it| it.eq_ignore_ascii_case("position.json")));
    let mut look = |judge: &Judge| {
        let judged = files.par_iter().map(|path| {
            let file = &project_path(&absolute, path).unwrap_or_default();
            judge(&GameFile { path, file, has_rooms }, &extension(path))
        });
        let judged: Vec<_> = judged.collect();
        let found =
            judged.into_iter().filter_map(|it| it.map_err(|doubt| survey.doubts.push(doubt)).ok());
        found.flatten().collect::<Vec<_>>()
    };
    let mut candidates = look(&|file, extension| match WORKBOOK_EXTENSIONS.contains(&extension) {
        true => file.as_workbook(),
        false => Ok(Vec::new()),
    });
    let sheets: Vec<_> = candidates.iter().flat_map(|it| &it.names).map(String::as_str).collect();
    let others = look(&|file, extension| match extension {
        "json" if !TOOL_FILES.iter().any(|it| file.path.file_stem() == Some(it.as_ref())) => {
            file.as_json(&sheets)
        }
        "plist" => file.as_plist(),
        _ => Ok(Vec::new()),
    });
    candidates.extend(others);
    candidates.sort_by(|one, other| Path::new(&one.find.file).cmp(Path::new(&other.find.file)));
    survey.finds = pairing::pair(candidates);
    survey.add_luban_finds();
    survey.skip_exports_of_unreadable_workbooks();
    if survey.finds.is_empty() {
        // A file that could not be read may be the one that was meant.
        let nothing = || Problem::error("nothing-to-adopt").at(Place::path(folder));
        return Err(survey.doubts.into_iter().next().unwrap_or_else(nothing));
    }
    let is_image = |path: &PathBuf| IMAGE_EXTENSIONS.contains(&extension(path).as_str());
    survey.images = files.into_iter().filter(is_image).collect();
    Ok(survey)
}

/// Each place that the walk could not look into is a problem.
pub(super) fn files_among(
    walk: impl Iterator<Item = Result<DirEntry, walkdir::Error>>,
    problems: &mut Vec<Problem>,
) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in walk {
        match entry {
            Ok(entry) => files.extend(entry.file_type().is_file().then(|| entry.into_path())),
            Err(error) => {
                let place = error.path().map(Place::path).unwrap_or_default();
                let problem = disk::unreadable(&error.into()).at(place);
                if !problems.contains(&problem) {
                    problems.push(problem);
                }
            }
        }
    }
    files
}

fn is_the_games_own(entry: &DirEntry) -> bool {
    let (name, path) = (entry.file_name().to_string_lossy(), entry.path());
    // A repository may keep its Creator project in a folder, beside its workbooks.
    let is_at_the_top = || entry.depth() == 1 || path.with_file_name("assets").is_dir();
    let is_generated = name == "node_modules" || (GENERATED.contains(&&*name) && is_at_the_top());
    let is_a_project = entry.file_type().is_dir() && path.join(CONFIG_FILE).exists();
    entry.depth() == 0 || !(is_generated || is_a_project || name.starts_with(['.', '~']))
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
