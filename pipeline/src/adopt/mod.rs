//! Brings an existing Cocos game's tables, rooms, doors and atlases into a project.
//!
//! [`survey`] says what each of the game's files seems to be. The user corrects that, and [`adopt`]
//! makes the project, with an export profile that gives the game's JSON back.

mod atlases;
mod door_row;
mod doors;
mod json_table;
mod leftovers;
mod luban;
mod pairing;
mod places;
mod profile;
mod roles;
mod sheet_types;
mod sprite_columns;
mod survey;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use bistro_base::disk::{self, Blob};
use bistro_base::problems::{Place, Problem};
use bistro_base::progress::Progress;
use bistro_base::tr;
use serde_json::{Value as Json, json};

pub use roles::Role;
pub use survey::{Find, Survey, survey};

use crate::check::{Checker, Snapshot};
use crate::config::{CONFIG_FILE, FORMAT, TableConfig};
use crate::exchange::{self, ForeignMap, Reading};
use crate::into_game::{Baseline, RECORD_FILE};
use crate::project::{self, FOLDER_IN_GAME, Sources, Variant};
use crate::tables;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The game counts y from the bottom, as Cocos does.
    pub flip_y: bool,
    /// How wide its rooms are, unless they have 273 cells.
    pub width: Option<usize>,
    /// The game to check and play it as from the start. It then builds only once it can be played.
    pub game: Option<&'static str>,
    /// The project is to lie in the game's folder, and use its workbooks where they are.
    pub in_place: bool,
}

impl Survey {
    /// Where a project that is made in place goes.
    fn folder_in_place(&self) -> PathBuf {
        self.folder.join(FOLDER_IN_GAME)
    }

    pub fn is_in_place(&self, project: &Path) -> bool {
        disk::resolve(project).is_ok_and(|folder| folder == self.folder_in_place())
    }
}

pub struct Adopted {
    pub sources: Sources,
    /// How many of the game's JSON files a build gives again, and how many there are.
    pub reproduced: [usize; 2],
    /// Likewise for its atlases, if the project is made in place.
    pub atlases: [usize; 2],
    pub to_do: Vec<Problem>,
    baseline: Baseline,
    in_place: bool,
}

impl Adopted {
    /// Writes the project into `folder`, which must be new or empty.
    pub fn save(&self, folder: &Path) -> Result<(), Problem> {
        let mut own = self.sources.clone();
        self.sources
            .paths()
            .filter(|path| path.starts_with("../"))
            .for_each(|path| own.remove(path));
        project::create_from(folder, &own)?;
        // Two people's builds add up: each line of either is true of some file.
        let (file, line) = (folder.join(".gitattributes"), format!("/{RECORD_FILE} merge=union\n"));
        disk::write(&file, &[disk::read(&file)?.bytes(), line.as_bytes()].concat())?;
        self.baseline.save(folder)
    }

    /// What was brought in, and how much is left to do, in the current language.
    pub fn summary(&self) -> String {
        let ([same, files], sources) = (self.reproduced, &self.sources);
        let (rooms, sprites) = (sources.rooms().count(), sources.images().count());
        let doors = sources.doors().map_or(0, |doors| doors.pairs.len());
        let workbooks = sources.workbooks().count();
        let brought = tr!(
            "adopt-brought",
            workbooks = workbooks,
            rooms = rooms,
            doors = doors,
            sprites = sprites
        );
        let again = (files > 0).then(|| tr!("adopt-reproduced", same = same, files = files));
        let left = tr!("adopt-left", count = self.to_do.len());
        let [same, files] = self.atlases;
        let atlases = (files > 0).then(|| tr!("adopt-atlases", same = same, files = files));
        let next = self.in_place.then(|| tr!("adopt-build-into"));
        let lines = [Some(brought), again, atlases, next, Some(left)];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}

/// Makes the project in memory. Whatever cannot be brought in is on the list of things to do.
pub fn adopt(survey: &Survey, options: Options, progress: &Progress) -> Adopted {
    let name = survey.folder.file_name().unwrap_or_default().to_string_lossy();
    let mut project = Draft {
        sources: Sources::default(),
        config: json!({ "format": FORMAT, "name": name }),
        checker: Checker::default(),
        copies: BTreeMap::new(),
        atlases: Vec::new(),
        wider: None,
        to_do: survey.doubts.clone(),
        in_place: options.in_place,
    };
    progress.expect(survey.finds.len());
    // Doors need their rooms.
    let (doors, others): (Vec<_>, Vec<_>) =
        survey.finds.iter().partition(|find| find.role == Role::Doors);
    for find in others.into_iter().chain(doors) {
        if let Err(problem) = project.bring_in(find, survey, options, progress) {
            project.to_do.push(problem);
        }
        progress.step();
    }
    atlases::write_options(&mut project);
    let originals = profile::originals(survey);
    project.fit_sheets(&originals);
    if !options.in_place {
        project.set_aside_other_sheets(survey);
    }
    places::mark_server_tables(&mut project, &originals, progress);
    if !options.in_place {
        places::withhold_tables_without_json(&mut project, &originals, options.game, progress);
    }
    let shortened = sprite_columns::declare(&mut project, progress);
    profile::write(&mut project, &originals, options, &shortened, progress);
    if options.in_place {
        places::leave_out_tables_with_errors(&mut project, progress);
    }
    profile::write_rest_of_shared_files(&mut project, &originals);
    places::write(&mut project, survey, &originals, progress);
    leftovers::list(project, survey, &originals, options, progress)
}

/// The project so far.
struct Draft {
    sources: Sources,
    /// What `bistro.toml` is to say.
    config: Json,
    checker: Checker,
    /// Where each of the game's workbooks is in the project.
    copies: BTreeMap<String, String>,
    atlases: Vec<atlases::Original>,
    /// The game's files that are just what Luban writes for this target, which is wider than the client's.
    wider: Option<(String, BTreeSet<String>)>,
    to_do: Vec<Problem>,
    in_place: bool,
}

impl Draft {
    fn bring_in(
        &mut self,
        find: &Find,
        survey: &Survey,
        options: Options,
        progress: &Progress,
    ) -> Result<(), Problem> {
        let path = survey.folder.join(&find.file);
        let has_twin =
            |is_json| survey.finds.iter().any(|it| it.role == find.role && it.is_json() == is_json);
        match &find.role {
            // The workbook is the source, and the JSON only shows what the client expects.
            Role::Table(_) | Role::Doors if find.is_json() && has_twin(false) => Ok(()),
            Role::Table(name) if find.is_json() => {
                let json = read_json(&path)?;
                json_table::add(self, name, find.sheet.as_ref().map_or(&json, |part| &json[part]))
            }
            Role::Table(name) => self.add_workbook(name, find, &path),
            Role::Rooms => self.add_rooms(&path, options),
            Role::Doors => doors::add(self, find, &path, options, has_twin(true)),
            Role::Atlas => atlases::unpack(self, find, &path),
            Role::Luban => luban::bring_in(self, find, survey, progress),
            Role::Skip => Ok(()),
        }
    }

    /// The designers' own file is the source, formulas and all.
    fn add_workbook(&mut self, name: &str, find: &Find, path: &Path) -> Result<(), Problem> {
        let own_name = format!("tables/{}", path.file_name().unwrap_or_default().to_string_lossy());
        let file = match self.copies.get(&find.file) {
            Some(copy) => copy.clone(),
            None if self.in_place => {
                let file = format!("../{}", find.file);
                let bad_name = || Problem::error("bad-file-name").at(Place::path(path));
                project::path_in_game(&file).ok_or_else(bad_name)?;
                self.sources.put_bytes(&file, disk::read(path)?);
                self.copies.insert(find.file.clone(), file.clone());
                file
            }
            None => {
                let is_free = !self.sources.contains(&own_name);
                let file = if is_free { own_name } else { format!("tables/{}", find.file) };
                self.put(&file, disk::read(path)?)?;
                self.copies.insert(find.file.clone(), file.clone());
                file
            }
        };
        self.config["tables"][name]["file"] = json!(file);
        // Even an only sheet is named, or one that is later put in front would take its place.
        if let Some(sheet) = find.sheet.clone().or_else(|| self.sheet_with_table(&file)) {
            self.config["tables"][name]["sheet"] = json!(sheet);
        }
        Ok(())
    }

    fn sheet_with_table(&self, file: &str) -> Option<String> {
        let (workbook, config) = (self.sources.workbook(file)?, TableConfig::default());
        let table = tables::read_table(file, workbook, None, &config, &mut Vec::new())?;
        Some(table.layouts.first()?.sheet.name.clone()).filter(|name| !name.is_empty())
    }

    fn fit_sheets(&mut self, originals: &[profile::Original]) {
        for profile::Original { name, json, .. } in originals {
            let Some(section) = self.config.get_mut("tables").and_then(|it| it.get_mut(name))
            else {
                continue;
            };
            let file = section["file"].as_str().unwrap_or_default().to_owned();
            if let Some(workbook) =
                self.sources.workbook(&file).filter(|_| self.copies.values().any(|it| *it == file))
            {
                sheet_types::Sheet { file: &file, workbook, section }.fit_to(json);
            }
        }
    }

    fn remove_table(&mut self, name: &str) {
        let mut take =
            |section: &str| self.config.pointer_mut(section)?.as_object_mut()?.shift_remove(name);
        take("/export/files");
        let Some(Json::String(file)) = take("/tables").map(|mut it| it["file"].take()) else {
            return;
        };
        let mut others = self.config["tables"].as_object().into_iter().flatten();
        if others.all(|(_, section)| section["file"] != file) {
            self.sources.remove(&file);
        }
    }

    /// A workbook is copied whole, and each of its sheets is a table. Those that were not asked for
    /// are kept from the client.
    fn set_aside_other_sheets(&mut self, survey: &Survey) {
        for find in survey.finds.iter().filter(|find| !matches!(find.role, Role::Table(_))) {
            if let Some((file, sheet)) = self.copies.get(&find.file).zip(find.sheet.as_ref()) {
                self.config["tables"][format!("unused_{}_{sheet}", project::stem(file))] =
                    json!({ "file": file, "sheet": sheet, "server_only": true });
                let problem = Problem::note("next-step").form("sheet");
                self.to_do.push(problem.at(Place::file(file).sheet(sheet)));
            }
        }
    }

    fn add_rooms(&mut self, path: &Path, options: Options) -> Result<(), Problem> {
        let map = ForeignMap::open(path)?;
        self.write_config();
        for layer in map.layers() {
            let id = if layer.name.is_empty() { "room" } else { &layer.name };
            let import = exchange::Options { flip_y: options.flip_y, keep_values: true };
            let marks = map.read(layer, Reading { width: options.width, range: None });
            match marks
                .and_then(|marks| exchange::import_room(&mut self.sources, id, &marks, import))
            {
                Ok(_) => {}
                Err(problem) => self.to_do.push(problem.at(Place::path(path).room(id))),
            }
        }
        let written: Json =
            toml::from_str(self.sources.config_text().unwrap_or_default()).unwrap_or_default();
        if let Some(terrains) = written.get("terrains") {
            self.config["terrains"] = terrains.clone();
        }
        Ok(())
    }

    /// A name from the game's files must not lead out of the project, or replace another file.
    fn put(&mut self, path: &str, bytes: Blob) -> Result<(), Problem> {
        project::check_writable(path)?;
        if self.sources.contains(path) {
            return Err(Problem::error("not-adopted").form("taken").at(Place::file(path)));
        }
        self.sources.put_bytes(path, bytes);
        Ok(())
    }

    fn write_config(&mut self) {
        let text = toml::to_string(&self.config).unwrap_or_default();
        self.sources.put_bytes(CONFIG_FILE, Blob::new(text));
    }

    fn check(&mut self, progress: &Progress) -> Snapshot {
        self.write_config();
        self.checker.check(&self.sources, &Variant::default(), progress)
    }
}

fn read_json(path: &Path) -> Result<Json, Problem> {
    let file = path.display().to_string();
    serde_json::from_str(&disk::text(&file, disk::read(path)?.bytes())?).map_err(|error| {
        Problem::error("not-adopted")
            .form("json")
            .arg("cause", error.to_string())
            .at(Place::file(&file).line(error.line().max(1)))
    })
}
