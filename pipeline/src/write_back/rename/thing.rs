//! Something that can be renamed: whether a project has it, and which names it may be given.

use std::collections::BTreeSet;
use std::fmt;

use bistro_base::problems::{Place, Problem, nearest};
use bistro_base::tr;
use bistro_workbook::Raw;

use super::sprites::file_of;
use crate::art;
use crate::check::Snapshot;
use crate::definition::{Renaming, Subject};
use crate::maps::{operations, room_place};
use crate::project::{check_writable, room_path};
use crate::tables::{Record, Value, parse_cell, split_tags};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thing {
    pub subject: Subject,
    /// Its name or its id.
    pub name: String,
}

impl Thing {
    pub fn new(subject: Subject, name: impl Into<String>) -> Self {
        Self { subject, name: name.into() }
    }

    /// Reads `foods.12`. Both a table's name and an id may have dots of their own.
    pub fn row_named(snapshot: &Snapshot, text: &str) -> Result<Self, Problem> {
        let tables = || snapshot.tables.iter().map(|table| table.name());
        let split = tables().filter_map(|it| Some((it, text.strip_prefix(it)?.strip_prefix('.')?)));
        let (table, id) = split.max_by_key(|(table, _)| table.len()).ok_or_else(|| {
            let meant = text.split_once('.').and_then(|(table, _)| nearest(table, tables()));
            Problem::error("nothing-named").form("table").arg("name", text).suggest(meant)
        })?;
        Ok(Self::new(Subject::Row(table.into()), id))
    }

    /// Every name that things of this sort have, on or off.
    pub fn names(snapshot: &Snapshot, subject: &Subject) -> BTreeSet<String> {
        let sources = &snapshot.sources;
        let mut names: BTreeSet<_> = match subject {
            Subject::Room => sources.rooms().map(|(id, _)| id.to_owned()).collect(),
            Subject::Tag => snapshot.tags.clone(),
            Subject::Word(..) => BTreeSet::new(),
            Subject::ObjectType => snapshot.config.objects.keys().cloned().collect(),
            Subject::Field(kind) => {
                let fields = snapshot.config.objects.get(kind).map(|kind| kind.fields.keys());
                fields.into_iter().flatten().cloned().collect()
            }
            Subject::Group => {
                let cells = snapshot.group_cells().into_iter();
                let pieces = sources.rooms().flat_map(|(_, room)| &room.furniture);
                let placed = pieces.map(|piece| piece.group.clone());
                cells.map(|it| it.row.value(it.column).to_string()).chain(placed).collect()
            }
            Subject::Sprite => {
                let recipes = art::recipes_by_audience(&snapshot.config, &snapshot.tables);
                let composed = recipes.into_iter().flatten().map(|recipe| recipe.name);
                let tiled = snapshot.config.terrains.iter().filter(|it| it.autotile.is_some());
                let sets = tiled.filter_map(|terrain| terrain.sprite.clone());
                composed.chain(sets).chain(art::sprite_names(sources.paths())).collect()
            }
            Subject::Row(table) => {
                let rows = snapshot.tables.get(table).into_iter().flat_map(|it| it.all_rows());
                rows.map(|row| row.key().to_string()).collect()
            }
        };
        names.remove("");
        names
    }

    /// Refuses one that the project lacks.
    pub fn check(&self, snapshot: &Snapshot) -> Result<(), Problem> {
        self.check_among(&Self::names(snapshot, &self.subject))
    }

    fn check_among(&self, names: &BTreeSet<String>) -> Result<(), Problem> {
        if names.contains(&self.name) {
            return Ok(());
        }
        let meant = nearest(&self.name, names.iter().map(String::as_str));
        Err(self.about(Problem::error("nothing-named"), &self.name).suggest(meant))
    }

    /// What the thing would be called, unless that cannot be a name of its sort or is taken.
    pub fn checked_name(&self, snapshot: &Snapshot, name: &str) -> Result<Value, Problem> {
        let mut others = Self::names(snapshot, &self.subject);
        self.check_among(&others)?;
        let new = self.parse_name(snapshot, name)?;
        let text = new.to_string();
        // Windows and macOS cannot keep two files whose names differ only in case.
        let is_a_file = matches!(self.subject, Subject::Room | Subject::Sprite);
        if text != self.name {
            others.remove(&self.name);
        }
        let is_it = |other: &&String| {
            **other == text || is_a_file && other.to_lowercase() == text.to_lowercase()
        };
        match others.iter().find(is_it) {
            Some(other) => {
                let owner = Self::new(self.subject.clone(), other).place(snapshot);
                Err(self.about(Problem::error("name-taken"), other).at(owner))
            }
            None => Ok(new),
        }
    }

    fn parse_name(&self, snapshot: &Snapshot, name: &str) -> Result<Value, Problem> {
        let bad = || self.about(Problem::error("bad-name"), name);
        if name.is_empty() || name.trim() != name || name.contains(char::is_control) {
            return Err(bad());
        }
        match &self.subject {
            Subject::Room => {
                let mut others = snapshot.sources.clone();
                snapshot.sources.rooms().for_each(|(id, _)| others.remove(&room_path(id)));
                operations::check_new_id(&others, name)?;
            }
            Subject::Sprite
                if file_of(&snapshot.sources, &self.name).is_none()
                    && snapshot
                        .config
                        .terrains
                        .iter()
                        .all(|it| it.sprite.as_ref() != Some(&self.name)) =>
            {
                let refusal = super::walk::refusal(&self.name).form("composed");
                return Err(refusal.at(snapshot.config.place(&["art", "compose"])));
            }
            Subject::Sprite if check_writable(&format!("art/{name}.png")).is_err() => {
                return Err(Problem::error("bad-sprite-name").arg("sprite", name));
            }
            Subject::Tag if split_tags(name) != [name] => return Err(bad()),
            Subject::Row(table) => {
                let key = snapshot.tables.get(table).and_then(|table| table.schema.key_column());
                let new = key.and_then(|key| parse_cell(key, &Raw::Text(name.into())).ok());
                return new.filter(Value::is_present).ok_or_else(bad);
            }
            _ => {}
        }
        Ok(name.into())
    }

    /// Where it is itself, if that is one place.
    pub fn place(&self, snapshot: &Snapshot) -> Place {
        match &self.subject {
            Subject::Room => room_place(&self.name),
            Subject::Sprite => {
                file_of(&snapshot.sources, &self.name).map(Place::file).unwrap_or_default()
            }
            Subject::Row(_) => {
                self.rows(snapshot).first().map(|it| it.own_place()).unwrap_or_default()
            }
            _ => Place::default(),
        }
    }

    /// Rows that are never on together may share an id.
    pub(super) fn rows<'a>(&self, snapshot: &'a Snapshot) -> Vec<Record<'a>> {
        let Subject::Row(table) = &self.subject else { return Vec::new() };
        let rows = snapshot.tables.get(table).into_iter().flat_map(|table| table.all_rows());
        rows.filter(|row| row.key().to_string() == self.name).collect()
    }

    fn about(&self, problem: Problem, name: &str) -> Problem {
        problem.arg("kind", self.subject.noun()).arg("name", name)
    }
}

impl Subject {
    /// Such as `room`, or `row of foods`, in the current language.
    pub fn noun(&self) -> String {
        match self {
            Self::Room => tr!("rename-kind.room"),
            Self::Group => tr!("rename-kind.group"),
            Self::Sprite | Self::Word(..) => tr!("rename-kind.sprite"),
            Self::Tag => tr!("rename-kind.tag"),
            Self::Row(table) => tr!("rename-kind.row", table = table),
            Self::ObjectType => tr!("rename-kind.object"),
            Self::Field(kind) => tr!("rename-kind.field", kind = kind),
        }
    }
}

impl Renaming {
    pub(super) fn taken(&self, name: &str) -> Problem {
        Problem::error("name-taken").arg("kind", self.subject.noun()).arg("name", name)
    }
}

/// As the command line takes it: `hall`, or `foods.12`.
impl fmt::Display for Thing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.subject {
            Subject::Row(owner) | Subject::Field(owner) => write!(f, "{owner}.{}", self.name),
            _ => f.write_str(&self.name),
        }
    }
}
