//! The JSON of bundles, saves and recordings, each of which carries a format number.

use std::io::{self, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::ser::Formatter;

/// The newest format that this version reads. A bundle, save or recording has its project's.
pub const FORMAT: u64 = 2;

/// The game of a file that has no `game` key.
pub const UNNAMED_GAME: &str = "restaurant";

/// Why a save, a recording or a file of a bundle cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// A later version wrote it, in this format. Leave the file alone.
    #[error("format {0} was written by a later version; this one reads formats 1 to {FORMAT}")]
    Newer(u64),
    /// It is not JSON of the right shape. This is the parser's account, with the line and column.
    #[error("{0}")]
    Malformed(String),
    /// The key with this name holds something that no game could have written.
    #[error("the value of `{0}` is impossible")]
    Impossible(String),
    /// It belongs to another game.
    #[error("it belongs to the game `{found}`, not to `{expected}`")]
    OtherGame {
        /// The game that wrote it.
        found: String,
        /// The game that was to read it.
        expected: &'static str,
    },
}

/// A 64-bit number as 16 hex digits, since JavaScript would round it as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Hex(pub u64);

impl From<Hex> for String {
    fn from(number: Hex) -> Self {
        format!("{:016x}", number.0)
    }
}

impl TryFrom<String> for Hex {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&digits, 16).map(Self)
    }
}

/// The keys that each file begins with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Header {
    pub format: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<String>,
}

impl Header {
    pub fn of(format: u64, game: &str) -> Self {
        Self { format, game: (game != UNNAMED_GAME).then(|| game.into()) }
    }

    pub fn game(&self) -> &str {
        self.game.as_deref().unwrap_or(UNNAMED_GAME)
    }
}

/// The game that wrote a save, a recording or a manifest, if its format is one that can be read.
pub fn game_of(json: &[u8]) -> Result<String, FormatError> {
    Ok(header(json)?.game().into())
}

fn header(json: &[u8]) -> Result<Header, FormatError> {
    #[derive(Deserialize)]
    struct Numbered {
        format: u64,
    }
    // Alone, since a newer file may differ in any other key.
    match parse::<Numbered>(json)?.format {
        0 => Err(FormatError::Impossible("format".into())),
        1..=FORMAT => parse(json),
        newer => Err(FormatError::Newer(newer)),
    }
}

/// The format of a file, if it can be read and is of the expected game.
pub(crate) fn check(json: &[u8], expected: &'static str) -> Result<u64, FormatError> {
    match header(json)? {
        found if found.game() == expected => Ok(found.format),
        found => Err(FormatError::OtherGame { found: found.game().into(), expected }),
    }
}

/// Reads JSON, with or without a byte-order mark.
pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, FormatError> {
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    serde_json::from_slice(json).map_err(|error| FormatError::Malformed(error.to_string()))
}

/// An object as JSON with a line for each key, and for each item of its lists, so that it diffs well.
pub(crate) fn lines(object: &impl Serialize) -> String {
    let mut json = Vec::new();
    let mut serializer = serde_json::Serializer::with_formatter(&mut json, Lines { depth: 0 });
    // Our own documents, written to memory, cannot fail.
    let _ = object.serialize(&mut serializer);
    String::from_utf8(json).unwrap_or_default()
}

struct Lines {
    depth: usize,
}

impl Formatter for Lines {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b"," })?;
        out.write_all(if self.depth == 1 { b"\n  " } else { b"" })
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if self.depth == 1 { b": " } else { b":" })
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n}\n" } else { b"}" })
    }

    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b"," })?;
        out.write_all(if self.depth == 2 { b"\n    " } else { b"" })
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 1 { b"\n  ]" } else { b"]" })
    }
}
