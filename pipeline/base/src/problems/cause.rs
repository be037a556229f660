//! The few things about a problem that a caller acts on. A code only names the words to show.

use serde::{Deserialize, Serialize};

/// Most problems have none. Add one only where a caller must tell a problem from others in a mixed
/// list, and could not be given a typed error.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cause {
    /// What a build was asked for is wrong, rather than the content.
    BadRequest,
    Unwritable,
    ChangedOnDisk,
    OpenElsewhere,
    /// The file is of a format that only a later Bistro reads.
    NewerFormat,
    /// The name has a meaning only in a later format than the project's.
    LaterFormat,
    /// Numbers come before art, so this stops an export but neither a game nor an import.
    MissingSprite,
    /// Likewise for a file under `assets/`.
    MissingAsset,
    /// Something that can be added only after the row that needs it, so it stops no import.
    AddedLater,
    /// A required cell is blank.
    MissingValue,
    MissingColumn,
    RepeatedKey,
    /// This word is none of its column's choices.
    UnknownChoice(String),
    /// A server-only column is one that the client cannot do without.
    NeededByClient,
    /// It is placed at one cell, but bears on the whole row of flags.
    UnclearFlags,
    BadTableName,
    /// This option of a table's section in `bistro.toml` is wrong.
    TableOption(String),
    /// A flat list of cells cannot be read until its width is given.
    UnknownWidth,
    /// Luban's table of this full name cannot be part of the project.
    LubanTable(String),
}
