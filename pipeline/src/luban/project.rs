//! Reads `luban.conf` and every file of definitions that it names.

use bistro_base::problems::{Place, Problem, nearest};

use super::definitions::{Definitions, TableDefinition, mistake};
use super::files;
use super::workbooks::Holds;
use crate::config::SheetSource;
use crate::project::{LubanConf, SchemaFile, Sources, joined, split_sheet, tidy_path};

pub(super) struct LubanProject<'a> {
    pub sources: &'a Sources,
    pub conf: LubanConf,
    pub data_folder: String,
    /// The files that the definitions are in.
    pub schema_files: Vec<&'a str>,
    pub definitions: Definitions,
}

/// What Bistro calls a table: `item_tbitem` for `item.TbItem`.
pub(crate) fn table_name(full_name: &str) -> String {
    full_name.replace('.', "_").to_lowercase()
}

impl TableDefinition {
    pub fn file_name(&self, full_name: &str) -> String {
        self.output.clone().unwrap_or_else(|| table_name(full_name)).replace('\\', "/") + ".json"
    }
}

impl<'a> LubanProject<'a> {
    /// Mistakes in the definitions are among their problems.
    pub fn read(sources: &'a Sources, path: &str) -> Result<Self, Problem> {
        let path = &tidy_path(path);
        let missing = || Problem::error("bad-luban-config").form("missing").arg("name", path);
        let conf = LubanConf::parse(path, sources.bytes(path).ok_or_else(missing)??.bytes())?;
        let mut project = Self {
            sources,
            data_folder: conf.data_folder()?,
            conf: conf.clone(),
            schema_files: Vec::new(),
            definitions: Definitions::default(),
        };
        for entry in &conf.schema_files {
            let problem = project.read_schema_files(entry).err();
            project.definitions.problems.extend(problem);
        }
        if files::at(sources, &project.data_folder).is_empty() {
            let problem = Problem::error("bad-luban-config").form("no-data");
            let problem = problem.arg("name", &project.data_folder);
            project.definitions.problems.push(problem.at(conf.place_of_data_folder()));
        }
        for (name, table) in files::named_tables(sources, &conf, &project.data_folder)? {
            project.definitions.add_named_table(name, table);
        }
        let unsupported = conf.options().filter(|(name, value)| runs_plugin(name, value));
        project.definitions.problems.extend(unsupported.map(|(name, value)| {
            let problem = Problem::warning("luban-option").arg("option", format!("{name}={value}"));
            problem.at(conf.place_of(name))
        }));
        Ok(project)
    }

    fn read_schema_files(&mut self, entry: &SchemaFile) -> Result<(), Problem> {
        let place = self.conf.place_of(&entry.name);
        let refusal = |form| Problem::error("bad-luban-config").form(form).at(place.clone());
        let holds = match entry.kind.as_deref().unwrap_or_default() {
            "" => None,
            "table" => Some(Holds::Tables),
            "bean" => Some(Holds::Structures),
            "enum" => Some(Holds::Enums),
            other => return Err(refusal("type").arg("name", other)),
        };
        let (name, sheet) = split_sheet(&entry.name);
        let found = files::at(self.sources, &self.conf.resolve(&name)?);
        if found.is_empty() {
            // Sources are files, so a folder that is only empty looks the same.
            return Err(refusal("no-definitions").arg("name", &name));
        }
        for file in found {
            self.schema_files.push(file);
            let read = match (holds, self.sources.workbook(file), self.sources.blob(file)) {
                (Some(holds), Some(workbook), _) => {
                    self.definitions.read_workbook(file, workbook, sheet.as_deref(), holds)
                }
                (None, _, Some(bytes)) if file.to_lowercase().ends_with(".xml") => {
                    self.definitions.read_xml(file, bytes.bytes())
                }
                // It could not be read, which has been reported.
                (_, None, None) => Ok(()),
                _ => Err(refusal("kind").arg("name", file).also_at(Place::file(file))),
            };
            self.definitions.problems.extend(read.err());
        }
        Ok(())
    }

    /// Where a table's rows are. The problem has no place.
    pub fn sheets_of(&self, table: &TableDefinition) -> Result<Vec<SheetSource>, Problem> {
        if table.inputs.is_empty() {
            return Err(mistake("missing").arg("name", "input"));
        }
        let unsupported = |input: &str| mistake("source").arg("name", input);
        let mut sheets = Vec::new();
        for input in &table.inputs {
            let (name, sheet) = split_sheet(input);
            let path = joined(&self.data_folder, &name)
                .filter(|path| self.conf.places().any(|top| path.starts_with(&top)))
                .ok_or_else(|| unsupported(input))?;
            let found = files::at(self.sources, &path);
            if let Some(other) = found.iter().find(|file| !files::is_workbook(file)) {
                return Err(unsupported(other));
            }
            if found.is_empty() {
                let problem = mistake("no-input").arg("name", &path);
                return Err(problem.suggest(nearest(&path, self.sources.paths())));
            }
            let source = |file: &str| SheetSource { file: file.to_owned(), sheet: sheet.clone() };
            sheets.extend(found.into_iter().map(source));
        }
        Ok(sheets)
    }
}

/// Whether an `-x` option has Luban write the translation of a `text` in place of its key.
pub(crate) fn translates_texts(option: &str, value: &str) -> bool {
    option == "l10n.convertTextKeyToValue" && !matches!(&*value.to_lowercase(), "0" | "false")
}

/// Whether an `-x` option has Luban run a plug-in of the game's own, which Bistro cannot follow.
pub(crate) fn runs_plugin(option: &str, value: &str) -> bool {
    match option {
        "tableImporter.name" => !matches!(value, "default" | "none" | ""),
        _ => option == "dataPostprocess",
    }
}
