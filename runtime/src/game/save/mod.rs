//! Saves: the whole state, with rows named by id so that it outlives the content it was played on.

mod capture;
mod customers;
mod document;
mod restore;

use xxhash_rust::xxh3::xxh3_64;

pub(super) use document::{Document, FIELDS, Hex};
pub use restore::{Gone, migrate};

use super::Game;
use crate::format::{self, FormatError};

/// A saved game. [`migrate`] makes a [`Game`] of it again.
#[derive(Clone, Debug, PartialEq)]
pub struct Save(pub(super) Box<Document>);

impl Save {
    /// Reads a save, and refuses one that no game could have written.
    pub fn from_json(json: &[u8]) -> Result<Self, FormatError> {
        format::check(json)?;
        Self::checked(format::parse(json)?)
    }

    pub(super) fn checked(document: Box<Document>) -> Result<Self, FormatError> {
        match document.impossible_key() {
            Some(key) => Err(FormatError::Impossible(key.into())),
            None => Ok(Self(document)),
        }
    }

    /// The save as a file's text.
    pub fn to_json(&self) -> String {
        format::lines(&self.0)
    }
}

impl Game {
    /// The whole state. On the same content, [`migrate`] goes on from it exactly as this game would.
    pub fn save(&self) -> Save {
        let mut document = capture::document(self);
        for (saved, customer) in document.customers.iter_mut().zip(self.customers()) {
            saved.at = Some(self.content.world().location(self.position_of(&customer)));
        }
        Save(Box::new(document))
    }

    /// A hash of the whole state, the same on every machine: two games with one hash go on alike.
    pub fn hash(&self) -> u64 {
        self.hashes().0
    }

    /// XXH3-64 of each of the save's [`FIELDS`] as compact JSON, and before them XXH3-64 of the
    /// time and those hashes as little-endian numbers.
    pub(super) fn hashes(&self) -> (u64, [u64; FIELDS.len()]) {
        let fields = capture::document(self).field_hashes();
        let numbers = [self.now().0].into_iter().chain(fields);
        (xxh3_64(&numbers.flat_map(u64::to_le_bytes).collect::<Vec<_>>()), fields)
    }
}
