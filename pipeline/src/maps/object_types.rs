//! The types of object that `bistro.toml` declares, with their fields as columns.

use std::collections::BTreeSet;

use bistro_base::problems::{Cause, Problem, nearest};
use bistro_engine::world::{self, Cell};
use indexmap::IndexMap;

use crate::config::{ColumnSpec, Config, ObjectConfig};
use crate::room_files::{MAX_SIDE, RoomObject};
use crate::tables::{Column, Kind, Tables, Targets, Value, declared_columns};

/// In the order of `bistro.toml`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ObjectTypes(IndexMap<String, ObjectType>);

#[derive(Clone, Debug, PartialEq)]
pub struct ObjectType {
    pub name: String,
    /// What the games are told of it.
    pub look: world::ObjectType,
    pub min: Option<u32>,
    pub max: Option<u32>,
    pub fields: Vec<Column>,
}

impl ObjectTypes {
    /// Mistakes are left for the check to report.
    pub fn of(config: &Config) -> Self {
        Self::read(config, &mut Vec::new())
    }

    pub(super) fn read(config: &Config, problems: &mut Vec<Problem>) -> Self {
        let read = |(name, own): (&String, &ObjectConfig)| {
            let mut report = |problem: Problem, keys: &[&str]| {
                let place = config.place(&[&["objects", name.as_str()], keys].concat());
                problems.push(problem.arg("type", name).at(place));
            };
            (name.clone(), ObjectType::read(name, own, &mut report))
        };
        Self(config.objects.iter().map(read).collect())
    }

    pub fn get(&self, name: &str) -> Option<&ObjectType> {
        self.0.get(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = &ObjectType> {
        self.0.values()
    }

    /// One cell for a type that is not declared.
    pub fn size(&self, name: &str) -> [i32; 2] {
        self.get(name).map_or([1, 1], ObjectType::size)
    }

    pub(super) fn check_sprites(
        &self,
        config: &Config,
        sprites: &BTreeSet<String>,
        problems: &mut Vec<Problem>,
    ) {
        for kind in self.iter() {
            let Some(sprite) = kind.look.sprite.as_ref().filter(|it| !sprites.contains(*it)) else {
                continue;
            };
            let problem = Problem::error("missing-sprite").because(Cause::MissingSprite);
            let problem = problem.form("object").arg("type", &kind.name).arg("sprite", sprite);
            let problem = problem.suggest(nearest(sprite, sprites.iter().map(String::as_str)));
            problems.push(problem.at(config.place(&["objects", &kind.name, "sprite"])));
        }
    }

    /// Finds the fields that refer to no table.
    pub(super) fn check_targets(
        &self,
        config: &Config,
        targets: &Targets,
        problems: &mut Vec<Problem>,
    ) {
        for kind in self.iter() {
            for column in &kind.fields {
                let place = || config.place(&["objects", &kind.name, "fields", &column.name]);
                problems.extend(targets.check_target(column).map(|problem| problem.at(place())));
            }
        }
    }
}

impl ObjectType {
    fn read(name: &str, own: &ObjectConfig, report: &mut dyn FnMut(Problem, &[&str])) -> Self {
        let bad = || Problem::error("bad-object-type");
        if own.size.iter().any(|side| !(1..=MAX_SIDE).contains(side)) {
            report(bad().arg("limit", MAX_SIDE), &["size"]);
        }
        if let Some((min, max)) = own.min.zip(own.max).filter(|(min, max)| min > max) {
            report(bad().form("count").arg("min", min).arg("max", max), &["min"]);
        }
        for (field, spec) in &own.fields {
            if matches!(spec, ColumnSpec::Options(options) if options.kind.is_none()) {
                report(bad().form("untyped").arg("field", field), &["fields", field]);
            }
        }
        let mut found = Vec::new();
        let fields = declared_columns(name, &own.fields, &mut found);
        for problem in found {
            let field = problem.column().unwrap_or_default().to_owned();
            report(problem, &["fields", &field]);
        }
        let look = world::ObjectType {
            size: own.size.map(|side| side.clamp(1, MAX_SIDE).unsigned_abs()),
            blocks: own.blocks,
            color: own.rgb(name),
            sprite: own.sprite.clone(),
        };
        let max = own.max.filter(|max| own.min <= Some(*max));
        Self { name: name.to_owned(), look, min: own.min, max, fields }
    }

    pub fn size(&self) -> [i32; 2] {
        self.look.size.map(u32::cast_signed)
    }

    pub fn field(&self, name: &str) -> Option<&Column> {
        self.fields.iter().find(|column| column.name == name)
    }

    /// An object to place, with a first value in each field that needs one.
    pub fn new_object(&self, at: Cell, tables: &Tables, room: &str) -> RoomObject {
        let start = |column: &Column| {
            let least = column.nearest_to_zero();
            Some(match &column.kind {
                _ if column.optional => return None,
                Kind::Int => Value::Int(least.ceil() as i64),
                Kind::Float => Value::Float(least),
                Kind::Bool => Value::Bool(false),
                Kind::Text => column.name.as_str().into(),
                Kind::Enum(choices) => choices.first()?.name.as_str().into(),
                Kind::Reference(table) => tables.get(table)?.rows().next()?.key().clone(),
                Kind::Sprite => self.look.sprite.as_deref()?.into(),
                Kind::Room => room.into(),
                Kind::List(_) => Value::List(Box::default()),
                Kind::Date | Kind::Asset | Kind::Any | Kind::Declared(_) => return None,
            })
        };
        let values = self.fields.iter().filter_map(|it| Some((it.name.clone(), start(it)?)));
        let fields = values.map(|(name, value)| (name, value.to_json())).collect();
        RoomObject { fields, ..RoomObject::new(&self.name, at) }
    }
}

impl RoomObject {
    /// The value that it has for a field, or else the field's default. The problem has no place.
    pub fn value(&self, column: &Column, tables: &Tables) -> Result<Value, Problem> {
        let own = self.fields.get(&column.name).map(|json| tables.read_field(column, json));
        match (own.transpose()?.filter(Value::is_present), &column.default) {
            (Some(value), _) => Ok(value),
            // Only the tables can say whether the key that it names is text or a number.
            (None, Some(default)) if matches!(column.kind.item(), Kind::Reference(_)) => {
                tables.read_field(column, &default.to_json())
            }
            (None, default) => Ok(default.clone().unwrap_or_default()),
        }
    }
}
