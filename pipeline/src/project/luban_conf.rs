//! `luban.conf`, which says where a Luban project's other files are.

use bistro_base::disk;
use bistro_base::problems::{Place, Problem};
use serde::Deserialize;

/// Luban takes its keys in any case, so they are made lower case before this is read.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct LubanConf {
    pub groups: Vec<Group>,
    #[serde(rename = "schemafiles")]
    pub schema_files: Vec<SchemaFile>,
    #[serde(rename = "datadir")]
    data_folder: String,
    pub targets: Vec<Target>,
    #[serde(default)]
    xargs: Option<Vec<String>>,
    /// Its own path in the project.
    #[serde(skip)]
    pub path: String,
    #[serde(skip)]
    text: String,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Group {
    pub names: Vec<String>,
    /// Whether a table that names no group is in this one.
    #[serde(default)]
    pub default: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct SchemaFile {
    /// A file, a folder, or a sheet as `folder/sheet@file.xlsx`.
    #[serde(rename = "filename")]
    pub name: String,
    /// `table`, `bean` or `enum` for workbooks, and nothing for XML.
    #[serde(rename = "type")]
    pub kind: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Target {
    pub name: String,
    pub groups: Vec<String>,
}

impl LubanConf {
    pub fn parse(path: &str, bytes: &[u8]) -> Result<Self, Problem> {
        // Luban reads it as UTF-8 whatever it is, which spoils only the comments that are in GBK.
        let text = disk::lossy_text(bytes);
        let conf = serde_json::from_slice(&strict_json(&text)).map_err(|error| {
            let problem = Problem::error("bad-luban-config").arg("cause", error.to_string());
            problem.at(Place::file(path).line(error.line().max(1)))
        })?;
        Ok(Self { path: path.to_owned(), text, ..conf })
    }

    /// The project paths of its schema files and its data, which are files or folders.
    pub fn places(&self) -> impl Iterator<Item = String> {
        let schemas = self.schema_files.iter().map(|file| split_sheet(&file.name).0);
        schemas.chain([self.data_folder.clone()]).filter_map(|name| self.resolve(&name).ok())
    }

    pub fn data_folder(&self) -> Result<String, Problem> {
        self.resolve(&self.data_folder)
    }

    pub fn place_of_data_folder(&self) -> Place {
        self.place_of(&self.data_folder)
    }

    /// The project path of a name that it holds.
    pub fn resolve(&self, name: &str) -> Result<String, Problem> {
        let folder = self.path.rsplit_once('/').map_or("", |(folder, _)| folder);
        joined(folder, name).ok_or_else(|| {
            let problem = Problem::error("bad-luban-config").form("outside").arg("name", name);
            problem.at(self.place_of(name))
        })
    }

    /// Each `name=value` of `xargs`.
    pub fn options(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs = self.xargs.iter().flatten().filter_map(|pair| pair.split_once('='));
        pairs.map(|(name, value)| (name.trim(), value.trim()))
    }

    /// The first line with a text that starts with this.
    pub fn place_of(&self, word: &str) -> Place {
        let quoted = serde_json::Value::from(word).to_string();
        let found = self.text.find(&quoted).or_else(|| self.text.find(&quoted[..quoted.len() - 1]));
        let place = Place::file(&self.path);
        found.into_iter().fold(place, |place, offset| place.offset_in(&self.text, offset))
    }
}

/// The file and the sheet of `folder/sheet@file.xlsx`.
pub(crate) fn split_sheet(name: &str) -> (String, Option<String>) {
    let name = name.trim().replace('\\', "/");
    let Some((start, file)) = name.split_once('@') else { return (name, None) };
    let (folder, sheet) = start.split_at(start.rfind('/').map_or(0, |slash| slash + 1));
    (format!("{folder}{file}"), Some(sheet.to_owned()))
}

/// A path from a folder of the project, unless it leaves the first step of that: `..` or `luban`.
pub(crate) fn joined(folder: &str, name: &str) -> Option<String> {
    let mut steps: Vec<_> = folder.split('/').collect();
    for step in name.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop().filter(|_| !steps.is_empty())?,
            _ => steps.push(step),
        }
    }
    let is_relative = !name.starts_with(['/', '\\']) && !name.contains(':');
    (is_relative && steps.len() > 1).then(|| steps.join("/"))
}

/// With blanks for its comments and for commas that end a list, and its keys in lower case.
fn strict_json(text: &str) -> Vec<u8> {
    let mut bytes = text.trim_start_matches('\u{feff}').as_bytes().to_vec();
    let (mut at, mut last) = (0, 0..0);
    while at < bytes.len() {
        let rest = &bytes[at..];
        let up_to = |end: &[u8]| {
            memchr::memmem::find(&rest[2..], end).map_or(rest.len(), |found| 2 + found + end.len())
        };
        let (length, is_comment) = match rest {
            [b'/', b'/', ..] => (up_to(b"\n"), true),
            [b'/', b'*', ..] => (up_to(b"*/"), true),
            [b'"', ..] => (length_of_text(rest), false),
            _ => (1, false),
        };
        let token = at..at + length;
        at = token.end;
        match bytes[token.start] {
            _ if is_comment => {
                bytes[token]
                    .iter_mut()
                    .filter(|byte| **byte != b'\n')
                    .for_each(|byte| *byte = b' ');
                continue;
            }
            byte if byte.is_ascii_whitespace() => continue,
            // Some frameworks add texts of several lines. The breaks move behind, so lines still count.
            b'"' => bytes[token.clone()].sort_by_key(u8::is_ascii_control),
            b':' => bytes[last].make_ascii_lowercase(),
            b']' | b'}' if bytes[last.clone()] == *b"," => bytes[last].fill(b' '),
            _ => {}
        }
        last = token;
    }
    bytes
}

/// With both its quotes.
fn length_of_text(bytes: &[u8]) -> usize {
    let mut at = 1;
    while at < bytes.len() && bytes[at] != b'"' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(at + 1)
}
