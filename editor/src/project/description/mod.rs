//! One description of all that `bistro.toml` can hold, from which every form is drawn.
//!
//! A field's words are the message `form-<form>-<key>`: its label, and the attributes `tip`, `add`
//! for a list's button, `none` for what a blank means, and `is-<choice>` for each choice.

mod art;
mod maps;
mod root;
mod shipping;
mod tables;
mod types;

use bistro_pipeline::check::Snapshot;
use bistro_pipeline::definition::Subject;
use serde_json::Value as Json;

pub(super) use root::{PAGES, Page, ROOT};
pub(super) use tables::COLUMN;

use super::options::Source;

/// The fields of one TOML table.
pub(super) struct Form {
    pub name: &'static str,
    pub fields: &'static [Field],
    /// The table whose values stand in for those that this one lacks.
    pub inherits: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub(super) struct Field {
    pub key: &'static str,
    pub control: Control,
    /// As JSON, or empty if there is none.
    pub default: &'static str,
    pub is_required: bool,
    /// It is seldom wanted, and shows under "More options".
    pub is_rare: bool,
}

/// What can be added to a list, each with the words of its button if they are not the field's.
pub(super) type Starters = fn(&Snapshot) -> Vec<(Option<String>, Json)>;

#[derive(Clone, Copy)]
pub(super) enum Control {
    Text,
    /// A file or a folder, written with `/`.
    Path,
    /// A terrain's one character.
    Symbol,
    Whole(i64, i64),
    Number(f64, f64),
    Switch,
    Color,
    /// One of these words, or of these numbers.
    Choice(&'static [&'static str]),
    Pick(Source),
    /// A fixed number of numbers, each with its name.
    Numbers(&'static [&'static str], &'static Control),
    /// A number, a truth, a text, or JSON.
    Any,
    /// A value of the column that the path is in.
    CellValue,
    ColumnType,
    List(&'static Control),
    Group(&'static Form),
    /// A group that is absent until it is added.
    Optional(&'static Form, Starters),
    Cards(&'static Form, Starters),
    Map(&'static Entries),
    /// A column's type, or a table of [`COLUMN`].
    Column,
    /// Their form is the balance panel's.
    Goals,
    /// Only renaming adds to them.
    Renames,
}

/// A table whose keys are the project's own.
pub(super) struct Entries {
    /// Where a new key is picked from. Without it, keys are typed, and can be changed.
    pub keys: Option<Source>,
    /// Keys that are listed even while the file says nothing of them.
    pub listed: Option<Source>,
    pub value: Control,
    /// What a new key starts with.
    pub start: fn(&str) -> Json,
    /// If other things refer to its keys: what those are, given the path of the table.
    pub subject: Option<fn(&[String]) -> Subject>,
    pub is_ordered: bool,
}

const fn field(key: &'static str, control: Control) -> Field {
    Field { key, control, default: "", is_required: false, is_rare: false }
}

const fn form(name: &'static str, fields: &'static [Field]) -> Form {
    Form { name, fields, inherits: &[] }
}

const fn entries(keys: Option<Source>, value: Control, start: fn(&str) -> Json) -> Entries {
    Entries { keys, listed: None, value, start, subject: None, is_ordered: false }
}

fn no_keys(_: &str) -> Json {
    Json::Object(Default::default())
}

fn no_items(_: &str) -> Json {
    Json::Array(Vec::new())
}

fn no_text(_: &str) -> Json {
    "".into()
}

fn its_key(key: &str) -> Json {
    key.into()
}

const ANY_NUMBER: Control = Control::Number(f64::MIN, f64::MAX);
const COUNT: Control = Control::Whole(0, u32::MAX as i64);
const FREE_KEYS: Control = Control::Map(&entries(None, Control::Any, no_text));

impl Field {
    const fn or(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    const fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }
}

impl Form {
    pub fn words(&self, field: &Field) -> String {
        format!("form-{}-{}", self.name, field.key.replace('@', "-"))
    }
}

impl Control {
    /// Whether it takes a heading and the whole width, rather than a row.
    pub fn is_block(self) -> bool {
        use Control::*;
        matches!(self, Group(_) | Optional(..) | Cards(..) | Map(_) | Column | Goals | Renames)
    }
}

/// A key of `bistro.toml` that has a form.
pub struct DescribedKey {
    /// With `*` for any key or item: `tables.*.columns.*.min`.
    pub path: String,
    /// The id of its message.
    pub words: String,
    pub choices: &'static [&'static str],
    /// Whether what is inside it is edited elsewhere, or never by hand.
    pub covers_its_inside: bool,
}

/// Those of every page.
pub fn described_keys() -> Vec<DescribedKey> {
    let mut all = Vec::new();
    let shown =
        ROOT.fields.iter().filter(|it| PAGES.iter().any(|page| page.keys.contains(&it.key)));
    shown.for_each(|it| describe(it.key.into(), &ROOT.words(it), it.control, &mut all));
    all
}

fn describe(path: String, words: &str, control: Control, all: &mut Vec<DescribedKey>) {
    let mut fields = |path: &str, form: &Form| {
        for it in form.fields {
            describe(format!("{path}.{}", it.key), &form.words(it), it.control, all);
        }
    };
    match control {
        Control::Group(form) | Control::Optional(form, _) => fields(&path, form),
        Control::Column => fields(&path, &COLUMN),
        Control::Cards(form, _) => describe(format!("{path}.*"), words, Control::Group(form), all),
        Control::List(item)
        | Control::Numbers(_, item)
        | Control::Map(Entries { value: item, .. }) => {
            describe(format!("{path}.*"), words, *item, all);
        }
        _ => {}
    }
    let choices = if let Control::Choice(choices) = control { choices } else { &[] };
    let covers_its_inside = matches!(control, Control::Goals | Control::Renames);
    all.push(DescribedKey { path, words: words.into(), choices, covers_its_inside });
}
