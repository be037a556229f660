//! `bistro.toml`. Each section has a file here, as plain data; this reads them all.

mod art;
mod export;
mod goals;
mod import;
mod into;
mod key_lines;
mod languages;
mod luban;
mod objects;
mod packages;
mod renames;
mod routes;
mod save_key;
mod size;
mod span;
mod tables;
mod terrains;
mod toml_file;
mod types;
mod wechat;

use std::collections::BTreeMap;

use bistro_base::problems::{Cause, Place, Problem, Severity, is_typo, nearest};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

pub use art::{ArtConfig, Compose, Quality, Tier};
pub use export::{
    Blanks, Case, Direction, DoorProfile, FileProfile, Profile, RowShape, SpriteNames,
};
pub(crate) use export::{DOOR_LIST, POSITION, WORLD};
pub use goals::{CellRule, Goal, Players, PriceRule, TuneConfig};
pub use import::Mapping;
pub use into::IntoConfig;
pub use key_lines::KeyLines;
pub use luban::LubanConfig;
pub use objects::ObjectConfig;
pub use packages::{Packages, SubPackage};
pub use renames::RenameLog;
pub use routes::RouteConfig;
pub(crate) use size::MB;
pub use size::{Size, show_size};
pub use span::{NotASpan, Span, spoken};
pub use tables::{
    ColumnConfig, ColumnSpec, HeaderRow, Separators, SheetSource, SumRule, TableConfig,
};
pub use terrains::{Autotile, Color, FLOOR, Terrain, Terrains, WALL};
pub use toml_file::TomlFile;
pub use types::{
    Constant, EnumConfig, EnumNumber, EnumValueConfig, FieldConfig, StructureConfig, TypeSettings,
};
pub use wechat::WeChat;

pub const CONFIG_FILE: &str = "bistro.toml";

/// The newest project format that this version reads, and the one it writes.
pub const FORMAT: u32 = 2;

/// What a warning is to count as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Error,
    Warning,
    Note,
    Allow,
}

macro_rules! sections {
    ($($(#[$doc:meta])* $key:ident: $kind:ty,)*) => {
        /// A Bistro project's `bistro.toml`.
        #[derive(Clone, Debug, Default, PartialEq, JsonSchema)]
        #[schemars(extend("required" = ["format"]))]
        pub struct Config {
            $($(#[$doc])* pub $key: $kind,)*
            /// Mistakes in `goals` and `tune`. They stop `check` and `tune`, and are warnings elsewhere.
            #[schemars(skip)]
            pub pacing_errors: Vec<Problem>,
            /// Whether `objects` is empty only because of a mistake in it.
            #[schemars(skip)]
            pub lacks_object_types: bool,
            #[schemars(skip)]
            text: String,
        }

        impl Config {
            const KEYS: &[&str] = &[$(stringify!($key)),*];

            /// Reads one top-level key, and says whether it is a known one.
            fn read_key(&mut self, key: &str, value: Spanned<DeValue>) -> Result<bool, toml::de::Error> {
                match key {
                    $(stringify!($key) => self.$key = section(value)?,)*
                    _ => return Ok(false),
                }
                Ok(true)
            }
        }
    };
}

sections! {
    /// The project format: 1 or 2.
    format: u32,
    name: String,
    /// The game that is played. Without one, the project is content only.
    game: Option<String>,
    /// The version written in the bundle's manifest.
    version: Option<u64>,
    /// What players' saves are kept under on the web and in WeChat. By default, `name`.
    save_key: Option<String>,
    /// The languages of its text, such as `["en", "zh-CN"]`. The first is that of the plain columns.
    languages: Vec<String>,
    /// Tags, and whether each is on when `--with` and `--without` do not say.
    tags: BTreeMap<String, bool>,
    /// Raises or lowers warnings, by code.
    checks: BTreeMap<String, Level>,
    tables: BTreeMap<String, TableConfig>,
    /// Named enums, for the types of columns and fields.
    #[schemars(with = "BTreeMap<String, EnumConfig>")]
    enums: IndexMap<String, EnumConfig>,
    /// Named structures, for the types of columns and fields and for the records of tables.
    #[schemars(with = "BTreeMap<String, StructureConfig>")]
    structures: IndexMap<String, StructureConfig>,
    types: TypeSettings,
    /// A Luban project, whose definitions declare more tables, enums and structures.
    luban: Option<LubanConfig>,
    /// For each table, how the sheets that are imported into it are matched to it.
    import: BTreeMap<String, Mapping>,
    terrains: Vec<Terrain>,
    /// The types of object that rooms may hold.
    #[schemars(with = "BTreeMap<String, ObjectConfig>")]
    objects: IndexMap<String, ObjectConfig>,
    routes: BTreeMap<String, RouteConfig>,
    art: ArtConfig,
    tiers: BTreeMap<String, Tier>,
    packages: Packages,
    export: Profile,
    /// Where a game keeps the files that `bistro build --into` writes. Without it, where a bundle does.
    into: Option<IntoConfig>,
    wechat: WeChat,
    goals: Vec<Goal>,
    tune: TuneConfig,
    /// What `bistro rename` and the editor have renamed, oldest first. Players' saves need it all.
    renames: RenameLog,
}

fn section<T: DeserializeOwned>(value: Spanned<DeValue>) -> Result<T, toml::de::Error> {
    T::deserialize(ValueDeserializer::from(value))
}

impl Config {
    /// A section with a mistake is reported and left at its default. It is an `Err` if nothing in
    /// the file can be trusted: it is not TOML, or it is of a format that this version cannot read.
    pub fn parse(text: &str, problems: &mut Vec<Problem>) -> Result<Self, Problem> {
        let table = DeTable::parse(text).map_err(|error| syntax_error(text, &error))?.into_inner();
        let format = read_format(text, &table)?;
        let mut config = Self { text: text.to_owned(), ..Self::default() };
        for (key, value) in table {
            let place = Place::file(CONFIG_FILE).offset_in(text, key.span().start);
            let key = key.get_ref().as_ref();
            if matches!(key, "languages" | "objects" | "enums" | "structures" | "types" | "luban")
                && format < 2
            {
                let problem = Problem::warning("needs-format-2").because(Cause::LaterFormat);
                problems.push(problem.arg("name", key).at(place));
                continue;
            }
            let unknown = match would_withhold(key, value.get_ref()) {
                true => Problem::error("unknown-config-key").form("withholding"),
                false => Problem::warning("unknown-config-key"),
            };
            match config.read_key(key, value) {
                Ok(true) => {}
                Ok(false) => problems.push(
                    unknown
                        .arg("key", key)
                        .suggest(nearest(key, Self::KEYS.iter().copied()))
                        .at(place),
                ),
                Err(error) if matches!(key, "goals" | "tune") => {
                    let problem = bad_value(text, key, &error, place);
                    problems.push(problem.clone().with_severity(Severity::Warning));
                    config.pacing_errors.push(problem);
                }
                // A format 1 project may have had these keys for something of its own.
                Err(error)
                    if format < 2 && matches!(key, "into" | "renames" | "save_key" | "wechat") =>
                {
                    let problem = bad_value(text, key, &error, place);
                    problems.push(problem.with_severity(Severity::Warning));
                }
                Err(error) => {
                    config.lacks_object_types |= key == "objects";
                    problems.push(bad_value(text, key, &error, place));
                }
            }
        }
        config.check_languages(problems);
        if format < 2 {
            config.drop_later_terrain_keys(problems);
        }
        Ok(config)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Sets the goals and the tuning rules aside for a mistake in them.
    pub(crate) fn refuse_pacing(&mut self, mistake: Problem, problems: &mut Vec<Problem>) {
        problems.push(mistake.clone().with_severity(Severity::Warning));
        self.pacing_errors.push(mistake);
        (self.goals, self.tune) = Default::default();
    }

    /// The goal that starts on this line of the file, or that has a key on it.
    pub fn goal_at(&self, place: &Place) -> Option<usize> {
        let root = DeTable::parse(&self.text).ok()?;
        let is_there = |value: &Spanned<DeValue>| {
            Place::file(CONFIG_FILE).offset_in(&self.text, value.span().start) == *place
        };
        let goals = root.get_ref().get("goals")?.get_ref().as_array()?;
        goals.iter().take(self.goals.len()).position(|goal| {
            is_there(goal) || goal.get_ref().as_table().is_some_and(|it| it.values().any(is_there))
        })
    }

    /// The line that sets a key, such as `["goals", "0", "within"]`, or the nearest one above it.
    pub fn place(&self, keys: &[&str]) -> Place {
        place_in(CONFIG_FILE, &self.text, keys)
    }
}

/// Like [`Config::place`], in any TOML file.
pub(crate) fn place_in(file: &str, text: &str, keys: &[&str]) -> Place {
    let place = Place::file(file);
    let Ok(root) = DeTable::parse(text) else { return place };
    let mut found = keys.first().and_then(|key| root.get_ref().get(*key));
    for key in keys.iter().skip(1) {
        let inner = found.and_then(|value| match key.parse::<usize>() {
            Ok(index) if value.get_ref().is_array() => value.get_ref().get(index),
            _ => value.get_ref().get(*key),
        });
        let Some(inner) = inner else { break };
        found = Some(inner);
    }
    match found {
        Some(value) => place.offset_in(text, value.span().start),
        None => place,
    }
}

/// Whether an unknown key was meant to keep something out of the bundle.
fn would_withhold(key: &str, value: &DeValue) -> bool {
    ["tags", "tables", "export"].iter().any(|known| is_typo(key, known))
        || has_server_only(key, value)
}

fn has_server_only(key: &str, value: &DeValue) -> bool {
    is_typo(key, "server_only")
        || match value {
            DeValue::Table(table) => {
                table.iter().any(|(key, value)| has_server_only(key.get_ref(), value.get_ref()))
            }
            DeValue::Array(items) => items.iter().any(|item| has_server_only("", item.get_ref())),
            _ => false,
        }
}

fn read_format(text: &str, table: &DeTable) -> Result<u64, Problem> {
    let place = Place::file(CONFIG_FILE);
    let Some(value) = table.get("format") else {
        return Err(Problem::error("bad-config").form("no-format").at(place));
    };
    let place = place.offset_in(text, value.span().start);
    match section::<u64>(value.clone()) {
        Ok(found) if found > FORMAT.into() => Err(Problem::error("newer-project")
            .because(Cause::NewerFormat)
            .arg("found", found)
            .arg("known", FORMAT)
            .at(place)),
        Ok(format @ 1..) => Ok(format),
        _ => {
            let found = text.get(value.span()).unwrap_or_default();
            Err(Problem::error("bad-config").form("format").arg("found", found).at(place))
        }
    }
}

fn syntax_error(text: &str, error: &toml::de::Error) -> Problem {
    let place = Place::file(CONFIG_FILE).offset_in(text, error.span().map_or(0, |span| span.start));
    let line = text.lines().nth(place.line.unwrap_or(1) - 1).unwrap_or_default();
    // A Chinese input method or a word processor types these in place of TOML's own punctuation.
    let lookalike = line.chars().find(|c| "“”‘’＂＝，［］【】｛｝＃\u{a0}\u{3000}".contains(*c));
    let problem = match lookalike {
        Some(found) => Problem::error("bad-config")
            .form("lookalike")
            .arg("found", format!("`{found}` (U+{:04X})", u32::from(found))),
        None => Problem::error("bad-config").form("syntax").arg("cause", error.message().trim()),
    };
    problem.at(place)
}

fn bad_value(text: &str, key: &str, error: &toml::de::Error, of_key: Place) -> Problem {
    let cause = error.message().trim();
    let suggestion = suggestion_in(cause);
    let place = match error.span() {
        Some(span) => of_key.offset_in(text, span.start),
        None => of_key,
    };
    Problem::error("bad-config").arg("key", key).arg("cause", cause).suggest(suggestion).at(place)
}

/// What was probably meant, where serde says "unknown field `x`, expected one of `a`, `b`".
pub(crate) fn suggestion_in(cause: &str) -> Option<&str> {
    let mut quoted = cause.split('`').skip(1).step_by(2);
    nearest(quoted.next().filter(|_| cause.starts_with("unknown"))?, quoted)
}
