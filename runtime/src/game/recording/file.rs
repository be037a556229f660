//! The recording format.

use serde::{Deserialize, Serialize};

use super::{Check, Recording, Start};
use crate::content::Millis;
use crate::format::{self, FormatError};
use crate::game::save::{Document, FIELDS, Hex};
use crate::game::{Command, END_OF_TIME, Save};

#[derive(Serialize, Deserialize)]
struct File {
    format: u64,
    rules: u32,
    content: Hex,
    start: StartKey,
    end: Millis,
    commands: Vec<(Millis, Command)>,
    checks: Vec<CheckLine>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StartKey {
    Seed(u64),
    Save(Box<Document>),
}

/// The second, the hash, and four hex digits for each field.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "(u64, Hex, String)", try_from = "(u64, Hex, String)")]
struct CheckLine(Check);

impl From<CheckLine> for (u64, Hex, String) {
    fn from(CheckLine(check): CheckLine) -> Self {
        (check.second, Hex(check.hash), check.fields.map(|field| format!("{field:04x}")).concat())
    }
}

impl TryFrom<(u64, Hex, String)> for CheckLine {
    type Error = std::num::ParseIntError;

    fn try_from((second, hash, digits): (u64, Hex, String)) -> Result<Self, Self::Error> {
        let mut fields = [0; FIELDS.len()];
        for (index, field) in fields.iter_mut().enumerate() {
            *field = u16::from_str_radix(digits.get(index * 4..index * 4 + 4).unwrap_or(""), 16)?;
        }
        Ok(Self(Check { second, hash: hash.0, fields }))
    }
}

impl Recording {
    /// Reads a recording, and refuses one that no game could have written.
    pub fn from_json(json: &[u8]) -> Result<Self, FormatError> {
        format::check(json)?;
        let File { rules, content, start, end, commands, checks, .. } = format::parse(json)?;
        let start = match start {
            StartKey::Seed(seed) => Start::Seed(seed),
            StartKey::Save(document) => Start::Save(Save::checked(document)?),
        };
        let checks = checks.into_iter().map(|line| line.0).collect();
        let recording = Self { rules, content: content.0, start, end, commands, checks };
        recording
            .impossible_key()
            .map_or(Ok(recording), |key| Err(FormatError::Impossible(key.into())))
    }

    fn impossible_key(&self) -> Option<&'static str> {
        let begin = self.start.time();
        let times = self.commands.iter().map(|command| command.0);
        let checks = [
            ("end", (begin..=END_OF_TIME.min(begin + Self::MAX_LENGTH)).contains(&self.end)),
            ("commands", [begin].into_iter().chain(times).chain([self.end]).is_sorted()),
            ("checks", self.checks.is_sorted_by(|a, b| a.second < b.second)),
            (
                "checks",
                self.checks.last().is_some_and(|last| last.second <= self.end.0.div_ceil(1000)),
            ),
        ];
        checks.into_iter().find(|(_, holds)| !holds).map(|(key, _)| key)
    }

    /// The recording as a file's text, with a line for each command and each check.
    pub fn to_json(&self) -> String {
        let start = match &self.start {
            Start::Seed(seed) => StartKey::Seed(*seed),
            Start::Save(save) => StartKey::Save(save.0.clone()),
        };
        format::lines(&File {
            format: crate::FORMAT,
            rules: self.rules,
            content: Hex(self.content),
            start,
            end: self.end,
            commands: self.commands.clone(),
            checks: self.checks.iter().copied().map(CheckLine).collect(),
        })
    }
}
