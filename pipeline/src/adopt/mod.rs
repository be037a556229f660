//! Brings an existing Cocos game's tables, rooms, doors and atlases into a project.
//!
//! [`survey`] says what each of the game's files seems to be. The user corrects that, and [`adopt`]
//! makes the project, with an export profile that gives the game's JSON back.

mod atlases;
mod door_row;
mod doors;
mod json_table;
mod leftovers;
mod profile;
mod sprite_columns;
mod survey;

use std::collections::BTreeMap;
use std::path::Path;

use bistro_base::disk::{self, Blob};
use bistro_base::problems::{Place, Problem};
use bistro_base::progress::Progress;
use bistro_base::tr;
use serde_json::{Value as Json, json};

pub use survey::{Find, Role, Survey, survey};

use crate::check::{Checker, Snapshot};
use crate::config::{CONFIG_FILE, FORMAT};
use crate::exchange::{self, ForeignMap, Reading};
use crate::project::{self, Sources, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The game counts y from the bottom, as Cocos does.
    pub flip_y: bool,
    /// How wide its rooms are, unless they have 273 cells.
    pub width: Option<usize>,
    /// Whether to check and play it as a restaurant from the start. Until its furniture is placed
    /// and its queue drawn, a restaurant does not build.
    pub restaurant: bool,
}

pub struct Adopted {
    pub sources: Sources,
    /// How many of the game's JSON files a build gives again, and how many there are.
    pub reproduced: [usize; 2],
    pub to_do: Vec<Problem>,
}

impl Adopted {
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
        [Some(brought), again, Some(left)].into_iter().flatten().collect::<Vec<_>>().join("\n")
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
        to_do: survey.doubts.clone(),
    };
    progress.expect(survey.finds.len());
    // Doors need their rooms.
    let (doors, others): (Vec<_>, Vec<_>) =
        survey.finds.iter().partition(|find| find.role == Role::Doors);
    for find in others.into_iter().chain(doors) {
        if let Err(problem) = project.bring_in(find, survey, options) {
            project.to_do.push(problem);
        }
        progress.step();
    }
    atlases::write_options(&mut project);
    project.set_aside_other_sheets(survey);
    let shortened = sprite_columns::declare(&mut project, progress);
    let originals = profile::write(&mut project, survey, options, &shortened, progress);
    let reproduced = leftovers::list(&mut project, survey, &originals, options, progress);
    Adopted {
        sources: project.sources,
        reproduced: [reproduced, originals.len()],
        to_do: project.to_do,
    }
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
    to_do: Vec<Problem>,
}

impl Draft {
    fn bring_in(&mut self, find: &Find, survey: &Survey, options: Options) -> Result<(), Problem> {
        let path = survey.folder.join(&find.file);
        let has_twin =
            |is_json| survey.finds.iter().any(|it| it.role == find.role && it.is_json() == is_json);
        match &find.role {
            // The workbook is the source, and the JSON only shows what the client expects.
            Role::Table(_) | Role::Doors if find.is_json() && has_twin(false) => Ok(()),
            Role::Table(name) if find.is_json() => json_table::add(self, name, &read_json(&path)?),
            Role::Table(name) => self.add_workbook(name, find, &path),
            Role::Rooms => self.add_rooms(&path, options),
            Role::Doors => doors::add(self, find, &path, options, has_twin(true)),
            Role::Atlas => atlases::unpack(self, find, &path),
            Role::Skip => Ok(()),
        }
    }

    /// The designers' own file is the source, formulas and all.
    fn add_workbook(&mut self, name: &str, find: &Find, path: &Path) -> Result<(), Problem> {
        let own_name = format!("tables/{}", path.file_name().unwrap_or_default().to_string_lossy());
        let file = match self.copies.get(&find.file) {
            Some(copy) => copy.clone(),
            None => {
                let is_free = !self.sources.contains(&own_name);
                let file = if is_free { own_name } else { format!("tables/{}", find.file) };
                self.put(&file, disk::read(path)?)?;
                self.copies.insert(find.file.clone(), file.clone());
                file
            }
        };
        self.config["tables"][name]["file"] = json!(file);
        if let Some(sheet) = &find.sheet {
            self.config["tables"][name]["sheet"] = json!(sheet);
        }
        Ok(())
    }

    /// A workbook is copied whole, and each of its sheets is a table. Those that were not asked for
    /// are kept from the client.
    fn set_aside_other_sheets(&mut self, survey: &Survey) {
        for find in survey.finds.iter().filter(|find| !matches!(find.role, Role::Table(_))) {
            if let Some((file, sheet)) = self.copies.get(&find.file).zip(find.sheet.as_ref()) {
                self.config["tables"][format!("unused_{sheet}")] =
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
