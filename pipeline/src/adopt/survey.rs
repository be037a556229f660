//! Looks through a game's folder, and guesses what each file is.

use std::path::{Path, PathBuf};

use bistro_atlas::IMAGE_EXTENSIONS;
use bistro_base::problems::{Place, Problem};
use bistro_base::{disk, tr};
use heck::ToSnakeCase;
use serde_json::Value as Json;
use walkdir::{DirEntry, WalkDir};

use super::read_json;
use crate::config::TableConfig;
use crate::project::{WORKBOOK_EXTENSIONS, project_path};
use crate::tables;

/// What Cocos Creator and npm generate at the top of a project.
const GENERATED: [&str; 9] = [
    "build",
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

/// What games call the restaurant's tables, in snake case.
const USUAL_NAMES: [(&str, &[&str]); 6] = [
    ("foods", &["food", "dish", "dishes", "菜品", "食物", "菜单"]),
    ("skins", &["skin", "customer", "customers", "皮肤", "顾客"]),
    ("furniture", &["furnitures", "家具"]),
    ("achievements", &["achievement", "achieve", "成就"]),
    ("daily_tasks", &["daily_task", "task", "tasks", "每日任务"]),
    ("settings", &["setting", "global", "config", "constants", "设置"]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    /// The table of this name. If a workbook and a JSON file both are, the workbook becomes the
    /// source, and the JSON shows what the client expects.
    Table(String),
    /// The rooms' grids.
    Rooms,
    /// A table of door cells.
    Doors,
    Atlas,
    Skip,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Find {
    /// Within the game's folder, written with `/`.
    pub file: String,
    /// If the workbook has several.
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
}

impl Role {
    /// `rooms`, `doors`, `atlas`, `skip`, or a table's name.
    pub fn named(word: &str) -> Self {
        match word {
            "rooms" => Self::Rooms,
            "doors" => Self::Doors,
            "atlas" => Self::Atlas,
            "skip" => Self::Skip,
            table => Self::Table(table.to_owned()),
        }
    }

    /// In the current language.
    pub fn label(&self) -> String {
        match self {
            Self::Table(name) => tr!("adopt-role-table", name = name),
            Self::Rooms => tr!("adopt-role-rooms"),
            Self::Doors => tr!("adopt-role-doors"),
            Self::Atlas => tr!("adopt-role-atlas"),
            Self::Skip => tr!("adopt-role-skip"),
        }
    }

    fn of_table(name: &str) -> Self {
        let snake = name.to_snake_case();
        let snake = snake
            .trim_start_matches("tb_")
            .trim_end_matches("_config")
            .trim_end_matches("_table")
            .trim_end_matches('表');
        let usual =
            USUAL_NAMES.iter().find(|(own, others)| *own == snake || others.contains(&snake));
        match usual {
            _ if snake.split('_').any(|word| matches!(word, "door" | "doors"))
                || snake.ends_with('门') =>
            {
                Self::Doors
            }
            Some((own, _)) => Self::Table((*own).to_owned()),
            None => Self::Table(name.to_owned()),
        }
    }
}

impl Find {
    pub fn label(&self) -> String {
        self.sheet.iter().fold(self.file.clone(), |file, sheet| format!("{file}#{sheet}"))
    }

    pub(super) fn is_json(&self) -> bool {
        self.file.to_lowercase().ends_with(".json")
    }
}

pub fn survey(folder: &Path) -> Result<Survey, Problem> {
    let absolute = dunce::canonicalize(folder)
        .map_err(|error| disk::unreadable(&error).at(Place::path(folder)))?;
    let mut survey = Survey { folder: absolute.clone(), ..Survey::default() };
    let entries =
        WalkDir::new(&absolute).sort_by_file_name().into_iter().filter_entry(is_the_games_own);
    let files: Vec<_> = entries
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(DirEntry::into_path)
        .collect();
    for path in &files {
        let file = project_path(&absolute, path).unwrap_or_default();
        match roles(path) {
            Ok(roles) => survey.finds.extend(roles.into_iter().map(|(sheet, role)| Find {
                file: file.clone(),
                sheet,
                role,
            })),
            Err(problem) => survey.doubts.push(problem),
        }
    }
    if survey.finds.is_empty() {
        // A file that could not be read may be the one that was meant.
        let nothing = || Problem::error("nothing-to-adopt").at(Place::path(folder));
        return Err(survey.doubts.into_iter().next().unwrap_or_else(nothing));
    }
    skip_repeated_tables(&mut survey.finds);
    let is_image = |path: &PathBuf| IMAGE_EXTENSIONS.contains(&extension(path).as_str());
    survey.images = files.into_iter().filter(is_image).collect();
    Ok(survey)
}

fn is_the_games_own(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_generated =
        name == "node_modules" || (entry.depth() == 1 && GENERATED.contains(&&*name));
    entry.depth() == 0 || !(is_generated || name.starts_with(['.', '~']))
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn roles(path: &Path) -> Result<Vec<(Option<String>, Role)>, Problem> {
    let (file, stem) =
        (path.display().to_string(), path.file_stem().unwrap_or_default().to_string_lossy());
    let role = match extension(path).as_str() {
        "json" if !TOOL_FILES.contains(&&*stem) => role_of_json(&stem, &read_json(path)?),
        // Particle systems are plists too.
        "plist" => memchr::memmem::find(disk::read(path)?.bytes(), b"frames").map(|_| Role::Atlas),
        known if WORKBOOK_EXTENSIONS.contains(&known) => {
            let workbook = bistro_workbook::read_workbook(&file, disk::read(path)?.bytes())?;
            let has_table = |name: &&String| {
                let config = TableConfig {
                    sheet: Some((*name).clone()).filter(|it| !it.is_empty()),
                    ..TableConfig::default()
                };
                !name.starts_with('#')
                    && tables::read_table(&file, &workbook, None, &config, &mut Vec::new())
                        .is_some()
            };
            let sheets = workbook
                .sheets
                .iter()
                .filter(|sheet| !sheet.hidden)
                .map(|sheet| &sheet.name)
                .filter(has_table);
            return Ok(match sheets.collect::<Vec<_>>()[..] {
                [_] => vec![(None, Role::of_table(&stem))],
                ref several => several
                    .iter()
                    .map(|name| (Some((*name).clone()), Role::of_table(name)))
                    .collect(),
            });
        }
        _ => None,
    };
    Ok(role.map(|role| (None, role)).into_iter().collect())
}

fn role_of_json(stem: &str, json: &Json) -> Option<Role> {
    let items: Vec<&Json> = match json {
        Json::Array(items) => items.iter().collect(),
        Json::Object(entries) => entries.values().collect(),
        _ => return None,
    };
    let is_engines = |item: &&Json| item.get("__type__").is_some();
    let role = Role::of_table(stem);
    if json.get("frames").is_some_and(|frames| frames.is_object() || frames.is_array())
        || json["textures"][0].get("frames").is_some()
    {
        Some(Role::Atlas)
    } else if stem.eq_ignore_ascii_case("position") {
        Some(Role::Rooms)
    } else if items.is_empty() {
        Some(Role::Skip)
    } else if items.iter().any(is_engines) || json.get("bones").is_some() {
        None
    } else if items.iter().all(|item| item.is_object())
        || (json.is_object() && role == Role::named("settings"))
    {
        Some(role)
    } else {
        Some(Role::Skip)
    }
}

/// One workbook and one JSON file may be the same table. A third claimant is left for the user to name.
fn skip_repeated_tables(finds: &mut [Find]) {
    for index in 0..finds.len() {
        let (earlier, [find, ..]) = finds.split_at_mut(index) else { return };
        let is_taken =
            earlier.iter().any(|it| it.role == find.role && it.is_json() == find.is_json());
        if is_taken && find.role != Role::Atlas {
            find.role = Role::Skip;
        }
    }
}
