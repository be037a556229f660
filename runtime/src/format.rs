//! The JSON of bundles, saves and recordings, each of which carries a format number.

use std::io::{self, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::ser::Formatter;

/// The format of the bundles, saves and recordings that this version writes.
pub const FORMAT: u64 = 1;

/// Why a save, a recording or a file of a bundle cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// A later version wrote it, in this format. Leave the file alone.
    #[error("format {0} is newer than format {FORMAT}, which this version reads")]
    Newer(u64),
    /// It is not JSON of the right shape. This is the parser's account, with the line and column.
    #[error("{0}")]
    Malformed(String),
    /// The key with this name holds something that no game could have written.
    #[error("the value of `{0}` is impossible")]
    Impossible(String),
}

/// Checks the `format` key alone, since a newer file may differ in any other.
pub(crate) fn check(json: &[u8]) -> Result<(), FormatError> {
    #[derive(Deserialize)]
    struct Numbered {
        format: u64,
    }
    match parse::<Numbered>(json)?.format {
        0 => Err(FormatError::Impossible("format".into())),
        1..=FORMAT => Ok(()),
        newer => Err(FormatError::Newer(newer)),
    }
}

pub(crate) fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, FormatError> {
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
