//! The names of a project's rows and rooms, in the reader's language.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use bistro_base::names::same_name;
use bistro_base::words::Language;
use bistro_engine::view::Translations;
use bistro_engine::world::Room;

/// They are for people only: what programs read has the plain names, in any language.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names(Arc<BTreeMap<String, Translations>>);

impl Names {
    /// From a project's translations, by language.
    pub fn new(texts: Arc<BTreeMap<String, Translations>>) -> Self {
        Self(texts)
    }

    /// A row's name, which is `plain` unless it has been translated.
    pub fn row<'a>(&'a self, table: &str, id: impl Display, plain: &'a str) -> &'a str {
        let own = self.0.iter().find(|(tag, _)| same_name(tag, Language::current().tag()));
        own.and_then(|(_, texts)| texts.get(table, id, "name")).unwrap_or(plain)
    }

    pub fn room<'a>(&'a self, room: &'a Room) -> &'a str {
        self.row(Translations::ROOMS, &room.id, room.title())
    }
}
