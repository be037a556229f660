//! What each picker offers, taken from the project.

use std::collections::BTreeSet;

use bistro_base::{problems, tr};
use bistro_pipeline::art::{atlas_of, sprite_name};
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::config::{HeaderRow, Terrains, Tier};
use bistro_pipeline::definition::Subject;
use bistro_pipeline::games;
use bistro_pipeline::lab::Lab;
use bistro_pipeline::project::may_hold_tables;
use bistro_pipeline::tables::{Kind, Record, Table};
use bistro_pipeline::write_back::rename::Thing;
use serde_json::Value as Json;

/// Those of a table's columns, rows or sheets are of the table that the field belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    Games,
    Languages,
    Tags,
    Codes,
    Terrains,
    Routes,
    Tables,
    /// Tables, `position` and `world`.
    Files,
    Shops,
    Structures,
    /// The plain ones, and the project's enums and structures.
    FieldTypes,
    Columns,
    ColumnOrNone,
    /// Those that are not the game's.
    OwnColumns,
    /// As the sheet spells them.
    Headings,
    Rows,
    Numbers,
    Workbooks,
    Sheets,
    Encodings,
    Sprites,
    /// Sprites, and what the names of numbered ones start with.
    TileSets,
    /// Sprites, and columns that name them.
    Layers,
    Atlases,
    KeyEndings,
    Tiers,
    BundlePaths,
}

#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub value: Json,
    pub label: String,
    /// A few words beside the label.
    pub about: String,
}

/// What a field belongs to.
#[derive(Clone, Default)]
pub(super) struct Scope {
    pub table: String,
    pub file: Option<String>,
}

impl Choice {
    pub fn plain(name: impl Into<String>) -> Self {
        let label: String = name.into();
        Self { value: label.as_str().into(), label, about: String::new() }
    }

    fn about(name: impl Into<String>, about: impl Into<String>) -> Self {
        Self { about: about.into(), ..Self::plain(name) }
    }
}

fn plain<S: Into<String>>(names: impl IntoIterator<Item = S>) -> Vec<Choice> {
    names.into_iter().map(Choice::plain).collect()
}

const LANGUAGES: [&str; 12] =
    ["en", "zh-CN", "zh-TW", "ja", "ko", "de", "es", "fr", "id", "pt-BR", "ru", "vi"];
const FIELD_TYPES: [&str; 9] =
    ["int", "long", "float", "double", "bool", "string", "text", "datetime", "int[]"];
const ENCODINGS: [&str; 6] = ["gbk", "big5", "shift_jis", "euc-kr", "windows-1251", "windows-1252"];

impl Source {
    /// Whether something that is not listed may be typed.
    pub fn is_open(self) -> bool {
        use Source::*;
        !matches!(self, Games | Codes | Terrains | Files | Shops | Rows | Workbooks)
    }

    pub fn has_sprites(self) -> bool {
        matches!(self, Self::Sprites | Self::TileSets | Self::Layers)
    }

    pub fn choices(self, snapshot: &Snapshot, scope: &Scope) -> Vec<Choice> {
        let (config, sources) = (&snapshot.config, &snapshot.sources);
        let table = snapshot.tables.get(&scope.table).map(|table| &**table);
        let present =
            || snapshot.tables.iter().filter(|it| !it.layouts.is_empty()).map(|it| it.name());
        let columns = |skipped| {
            let all = table.into_iter().flat_map(|table| &table.schema.columns).skip(skipped);
            Vec::from_iter(all.map(|it| Choice::about(&it.name, it.kind.to_string())))
        };
        let sprites = || Thing::names(snapshot, &Subject::Sprite);
        let none = || Choice { label: tr!("form-none"), ..Choice::plain("") };
        match self {
            Self::Games => plain(games::all().map(|game| game.name())),
            Self::Languages => plain(LANGUAGES),
            Self::Tags => plain(&snapshot.tags),
            Self::Codes => {
                let about = |code| Choice::about(code, problems::explain(code).unwrap_or_default());
                problems::codes().into_iter().map(about).collect()
            }
            Self::Terrains => {
                let all = Terrains::new(&config.terrains);
                all.iter().map(|it| Choice::about(it.symbol, it.label())).collect()
            }
            Self::Routes => {
                plain(BTreeSet::from_iter(sources.rooms().flat_map(|(_, room)| room.routes.keys())))
            }
            Self::Tables => plain(present()),
            Self::Files => plain(present().chain(["position", "world"])),
            Self::Structures => plain(config.structures.keys()),
            Self::FieldTypes => {
                let named = config.enums.keys().chain(config.structures.keys());
                plain(FIELD_TYPES.into_iter().chain(named.map(String::as_str)))
            }
            Self::Shops => plain(snapshot.game.iter().flat_map(|game| game.shops()).copied()),
            Self::Columns if scope.table == "position" => plain(sources.rooms().map(|(id, _)| id)),
            Self::Columns => columns(0),
            Self::ColumnOrNone => [none()].into_iter().chain(columns(0)).collect(),
            Self::OwnColumns => {
                let mut own = columns(table.map_or(0, |table| table.game_columns));
                own.retain(|it| !it.label.contains('@'));
                own
            }
            Self::Headings => table.map(headings).unwrap_or_default(),
            Self::Rows => table.map(rows).unwrap_or_default(),
            Self::Numbers => {
                let numbers = Lab::new(snapshot).numbers().into_iter();
                numbers.map(|it| Choice::about(it.name, it.about)).collect()
            }
            Self::Workbooks => {
                plain(sources.workbooks().map(|(path, _)| path).filter(|it| may_hold_tables(it)))
            }
            Self::Sheets => {
                let own = table.and_then(|table| table.layouts.first()).map(|it| &it.file);
                let workbook = scope.file.as_ref().or(own).and_then(|file| sources.workbook(file));
                let names = workbook.into_iter().flat_map(|it| &it.sheets).map(|it| &it.name);
                plain(names.filter(|name| !name.is_empty()))
            }
            Self::Encodings => plain(ENCODINGS),
            Self::Sprites => plain(sprites()),
            Self::TileSets => {
                let sprites = sprites();
                let sets = sprites.iter().filter_map(|name| name.strip_suffix("_0"));
                let sets = sets.map(|name| Choice::about(name, tr!("form-tile-set")));
                sets.chain(sprites.iter().map(Choice::plain)).collect()
            }
            Self::Layers => {
                let all = table.into_iter().flat_map(|table| &table.schema.columns);
                let named = all.filter(|it| *it.kind.item() == Kind::Sprite);
                plain(named.map(|it| format!("{{{}}}", it.name)).chain(sprites()))
            }
            Self::Atlases => {
                let files = sources.paths().filter_map(sprite_name);
                let composed = snapshot.recipes.iter().map(|recipe| recipe.name.as_str());
                plain(BTreeSet::from_iter(files.chain(composed).map(atlas_of)))
            }
            Self::KeyEndings => vec![Choice::plain(".png"), none()],
            Self::Tiers => plain(Tier::BUILT_IN),
            Self::BundlePaths => {
                let atlases = snapshot.art.atlases.keys().map(|name| format!("atlas/{name}-*"));
                let folders = sources.assets().flat_map(|(path, _)| {
                    path.match_indices('/').map(|(end, _)| &path[..end]).chain([path])
                });
                plain(atlases.chain(BTreeSet::from_iter(folders).into_iter().map(Into::into)))
            }
        }
    }
}

/// The values that a column of this kind is picked from, if it is not typed.
pub(super) fn values_of(kind: &Kind, snapshot: &Snapshot) -> Vec<Choice> {
    match kind {
        Kind::Enum(choices) => plain(choices.iter().map(|choice| &choice.name)),
        Kind::Reference(table) => snapshot.tables.get(table).map(|it| rows(it)).unwrap_or_default(),
        Kind::Sprite => plain(Thing::names(snapshot, &Subject::Sprite)),
        Kind::Room => plain(Thing::names(snapshot, &Subject::Room)),
        Kind::Asset => plain(snapshot.sources.asset_names()),
        Kind::Bool => Vec::from(
            [(true, tr!("form-yes")), (false, tr!("form-no"))]
                .map(|(value, label)| Choice { value: value.into(), ..Choice::plain(label) }),
        ),
        _ => Vec::new(),
    }
}

fn rows(table: &Table) -> Vec<Choice> {
    let keyed = table.all_rows().into_iter().filter(|row| row.key().is_present());
    let choice = |row: Record| Choice {
        value: row.key().to_json(),
        ..Choice::about(row.key().to_string(), row.name().unwrap_or_default())
    };
    keyed.map(choice).collect()
}

fn headings(table: &Table) -> Vec<Choice> {
    let rows = table.layouts.iter().filter_map(|it| it.sheet.row_at(it.row_of(HeaderRow::Names)?));
    let names = rows.flat_map(|row| row.entries.iter()).map(|entry| entry.value.to_string());
    plain(names.filter(|name| !name.is_empty()))
}
