//! What a Luban project defines, whether in XML or in a workbook.

use bistro_base::problems::{Place, Problem};
use indexmap::IndexMap;
use indexmap::map::Entry;

use crate::config::{EnumConfig, EnumNumber, EnumValueConfig, FieldConfig, StructureConfig};

/// Everything is by its full name.
#[derive(Default)]
pub(super) struct Definitions {
    pub enums: IndexMap<String, EnumConfig>,
    pub structures: IndexMap<String, StructureConfig>,
    pub tables: IndexMap<String, TableDefinition>,
    pub constants: IndexMap<String, String>,
    pub ref_groups: IndexMap<String, Vec<String>>,
    /// Those that belong to no one enum, structure or table.
    pub problems: Vec<Problem>,
}

#[derive(Default)]
pub(super) struct TableDefinition {
    /// The name of its rows' structure.
    pub record: String,
    /// Whether its first sheet's header defines that structure.
    pub has_own_fields: bool,
    /// As typed, from the data folder.
    pub inputs: Vec<String>,
    pub keys: Keys,
    pub groups: Vec<String>,
    /// The name of its JSON file, without the extension, if not the usual one.
    pub output: Option<String>,
    pub place: Place,
    pub mistakes: Vec<Problem>,
}

#[derive(Default, PartialEq)]
pub(super) enum Keys {
    #[default]
    FirstField,
    Field(String),
    /// A list, in which these fields together tell the rows apart.
    Joint(Vec<String>),
    /// A list, in which each of these fields does. There may be none.
    Each(Vec<String>),
    OneRecord,
}

/// An XML element or a row of a workbook. Attributes go by their names in XML.
pub(super) trait Declaration {
    /// Without the spaces around it, and empty if it is absent.
    fn get(&self, attribute: &str) -> String;

    fn place(&self, attribute: &str) -> Place;

    /// What is wrong with how it is written, whatever it declares.
    fn mistakes(&self) -> Vec<Problem>;

    fn optional(&self, attribute: &str) -> Option<String> {
        Some(self.get(attribute)).filter(|text| !text.is_empty())
    }

    fn required(&self, attribute: &str) -> Result<String, Problem> {
        self.optional(attribute)
            .ok_or_else(|| mistake("missing").arg("name", attribute).at(self.place(attribute)))
    }

    fn flag(&self, attribute: &str) -> Result<bool, Problem> {
        match self.get(attribute).to_lowercase().as_str() {
            "true" | "1" | "y" | "yes" => Ok(true),
            "false" | "0" | "n" | "no" | "" => Ok(false),
            other => Err(mistake("flag").arg("found", other).at(self.place(attribute))),
        }
    }
}

pub(super) fn mistake(form: &'static str) -> Problem {
    Problem::error("bad-luban-definition").form(form)
}

pub(super) fn full_name(module: &str, name: &str) -> String {
    Vec::from_iter([module, name].into_iter().filter(|part| !part.is_empty())).join(".")
}

/// The module and the name itself.
pub(super) fn split_name(full_name: &str) -> (&str, &str) {
    full_name.rsplit_once('.').unwrap_or(("", full_name))
}

pub(super) fn items(list: &str, separators: &[char]) -> Vec<String> {
    list.split(separators).map(str::trim).filter(|it| !it.is_empty()).map(Into::into).collect()
}

/// The value, or else a blank one and a further mistake.
fn or_note<T: Default>(read: Result<T, Problem>, mistakes: &mut Vec<Problem>) -> T {
    read.map_err(|problem| mistakes.push(problem)).unwrap_or_default()
}

/// Only a definition with no name fails. Any other is kept with its mistakes, so that they can be
/// held against the tables that need it.
impl Definitions {
    pub(super) fn add_enum<D: Declaration>(
        &mut self,
        module: &str,
        it: &D,
        values: &[D],
    ) -> Result<(), Problem> {
        let value = |it: &D| {
            Ok(EnumValueConfig {
                name: it.required("name")?,
                value: it.optional("value").map(EnumNumber::Spelt),
                alias: it.optional("alias"),
                description: it.get("comment"),
            })
        };
        let mut mistakes: Vec<_> = [it].into_iter().chain(values).flat_map(D::mistakes).collect();
        let config = EnumConfig {
            flags: or_note(it.flag("flags"), &mut mistakes),
            description: it.get("comment"),
            values: or_note(values.iter().map(value).collect(), &mut mistakes),
            place: Some(it.place("name")),
            mistakes,
        };
        let name = full_name(module, &it.required("name")?);
        if let Err(repeated) = add(&mut self.enums, &name, config, it) {
            self.enums[&name].mistakes.push(repeated);
        }
        Ok(())
    }

    /// `outer` is the structure in whose element it is.
    pub(super) fn add_structure<D: Declaration>(
        &mut self,
        module: &str,
        outer: Option<&str>,
        it: &D,
        fields: &[D],
    ) -> Result<(), Problem> {
        let field = |it: &D| {
            // Older versions had these beside the type.
            let constraints = ["ref", "path", "range"].map(|name| {
                it.optional(name).map(|value| format!("#({name}={value})")).unwrap_or_default()
            });
            Ok(FieldConfig {
                name: it.required("name")?,
                kind: it.required("type")? + &constraints.concat(),
                alias: it.optional("alias"),
                groups: items(&it.get("group"), &[',', ';']),
                description: it.get("comment"),
                place: Some(it.place("type")),
                ..FieldConfig::default()
            })
        };
        let mut mistakes: Vec<_> = [it].into_iter().chain(fields).flat_map(D::mistakes).collect();
        let config = StructureConfig {
            parent: it.optional("parent").or(outer.map(Into::into)),
            alias: it.optional("alias"),
            sep: it.optional("sep"),
            description: it.get("comment"),
            fields: or_note(fields.iter().map(field).collect(), &mut mistakes),
            place: Some(it.place("name")),
            mistakes,
        };
        let name = full_name(module, &it.required("name")?);
        if let Err(repeated) = add(&mut self.structures, &name, config, it) {
            self.structures[&name].mistakes.push(repeated);
        }
        Ok(())
    }

    pub(super) fn add_table(&mut self, module: &str, it: &impl Declaration) -> Result<(), Problem> {
        let name = full_name(module, &it.required("name")?);
        let mut mistakes = it.mistakes();
        let record = or_note(it.required("value"), &mut mistakes);
        let has_own_fields = or_note(it.flag("readSchemaFromFile"), &mut mistakes);
        let is_in_module = has_own_fields && !record.contains('.');
        let table = TableDefinition {
            record: if is_in_module { full_name(split_name(&name).0, &record) } else { record },
            has_own_fields,
            inputs: items(&it.get("input"), &[',']),
            keys: or_note(keys(it), &mut mistakes),
            groups: items(&it.get("group"), &[',', ';']),
            output: it.optional("output"),
            place: it.place("name"),
            mistakes,
        };
        if let Err(repeated) = add(&mut self.tables, &name, table, it) {
            self.tables[&name].mistakes.push(repeated);
        }
        Ok(())
    }

    /// One that a file's name defines. Before Luban knew of those, such a file was listed like any other.
    pub(super) fn add_named_table(&mut self, name: String, table: TableDefinition) {
        match self.tables.entry(name) {
            Entry::Vacant(entry) => _ = entry.insert(table),
            Entry::Occupied(first) if first.get().inputs == table.inputs => {}
            Entry::Occupied(mut first) => {
                let problem = mistake("repeated").arg("name", first.key()).at(table.place);
                let problem = problem.also_at(first.get().place.clone());
                first.get_mut().mistakes.push(problem);
            }
        }
    }
}

fn keys(it: &impl Declaration) -> Result<Keys, Problem> {
    let (mode, index) = (it.get("mode"), it.get("index"));
    let fields = items(&index, &[',', '+']);
    Ok(match (mode.as_str(), &fields[..]) {
        ("one" | "single" | "singleton", []) => Keys::OneRecord,
        ("" | "map", []) => Keys::FirstField,
        ("" | "map", [field]) => Keys::Field(field.clone()),
        ("" | "list", [_, _, ..]) if !index.contains(',') => Keys::Joint(fields),
        ("" | "list", _) => Keys::Each(fields),
        _ => {
            return Err(mistake("mode").arg("mode", mode).arg("index", index).at(it.place("mode")));
        }
    })
}

pub(super) fn add<T>(
    all: &mut IndexMap<String, T>,
    name: &str,
    value: T,
    it: &impl Declaration,
) -> Result<(), Problem> {
    match all.entry(name.to_owned()) {
        Entry::Vacant(entry) => _ = entry.insert(value),
        Entry::Occupied(entry) => {
            return Err(mistake("repeated").arg("name", entry.key()).at(it.place("name")));
        }
    }
    Ok(())
}
