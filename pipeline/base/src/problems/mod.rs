//! Problems are data: a code, named arguments and places. They become sentences only when shown.
//!
//! A problem's code is the id of its message, in the `locales/` of any crate.
//! That message may have a `.help` attribute, and has an `.explain` attribute for `bistro explain`.
//! A code with several wordings has one more message for each, named `<code>_<form>`.

mod cause;
mod place;
mod suggest;
mod typo;

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

pub use cause::Cause;
pub use place::{CellRef, Place};
pub use suggest::nearest;
pub use typo::{folded, is_typo};

use crate::tr;
use crate::words::{self, Arg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    Note,
}

/// Boxed, so that a `Result` that may hold one stays small.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Details {
    severity: Severity,
    code: Cow<'static, str>,
    form: Option<Cow<'static, str>>,
    #[serde(default)]
    cause: Option<Cause>,
    #[serde(default)]
    column: Option<String>,
    args: Vec<(Cow<'static, str>, Arg)>,
    suggestion: Option<String>,
    variant: Option<String>,
    more: usize,
    place: Place,
    related: Vec<Place>,
}

impl Problem {
    pub fn error(code: &'static str) -> Self {
        Self::new(Severity::Error, code)
    }

    pub fn warning(code: &'static str) -> Self {
        Self::new(Severity::Warning, code)
    }

    pub fn note(code: &'static str) -> Self {
        Self::new(Severity::Note, code)
    }

    fn new(severity: Severity, code: &'static str) -> Self {
        Self(Box::new(Details {
            severity,
            code: code.into(),
            form: None,
            cause: None,
            column: None,
            args: Vec::new(),
            suggestion: None,
            variant: None,
            more: 0,
            place: Place::default(),
            related: Vec::new(),
        }))
    }

    /// Words the problem with the message `<code>_<form>`.
    pub fn form(mut self, form: &'static str) -> Self {
        self.0.form = Some(form.into());
        self
    }

    pub fn arg(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.0.args.push((name.into(), value.into()));
        self
    }

    /// Gives an argument that may have been given already. The first value stands.
    pub fn or_arg<T: Into<Arg>>(self, name: &'static str, value: impl FnOnce() -> T) -> Self {
        if self.0.args.iter().any(|(own, _)| own == name) { self } else { self.arg(name, value()) }
    }

    /// Names the table's column that it is about, which is also its `column` argument.
    pub fn in_column(mut self, name: impl Into<String>) -> Self {
        let name = name.into();
        self.0.column.get_or_insert_with(|| name.clone());
        self.arg("column", name)
    }

    pub fn because(mut self, cause: Cause) -> Self {
        self.0.cause = Some(cause);
        self
    }

    /// What the author probably meant. It takes the place of the usual help.
    pub fn suggest(mut self, suggestion: Option<impl Into<String>>) -> Self {
        self.0.suggestion = suggestion.map(Into::into);
        self
    }

    pub fn at(mut self, place: Place) -> Self {
        self.0.place = place;
        self
    }

    /// Adds another place that is part of the problem, such as the first use of a repeated id.
    pub fn also_at(mut self, place: Place) -> Self {
        self.0.related.push(place);
        self
    }

    /// Makes the problem stand for this many more like it, which are not listed.
    pub fn and_more(mut self, count: usize) -> Self {
        self.0.more = count;
        self
    }

    /// Marks a problem that only the variant chosen by these flags has.
    pub fn in_variant(mut self, flags: &str) -> Self {
        self.0.variant = Some(flags.to_owned());
        self
    }

    pub fn with_severity(mut self, severity: Severity) -> Self {
        self.0.severity = severity;
        self
    }

    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    pub fn is_error(&self) -> bool {
        self.0.severity == Severity::Error
    }

    /// For people, and for what they write in `[checks]`. To branch, use [`cause`](Self::cause).
    pub fn code(&self) -> &str {
        &self.0.code
    }

    pub fn cause(&self) -> Option<&Cause> {
        self.0.cause.as_ref()
    }

    pub fn is(&self, cause: Cause) -> bool {
        self.0.cause == Some(cause)
    }

    /// Whether it is about a sprite or an asset that is not there, without which a game still plays.
    pub fn is_missing_file(&self) -> bool {
        self.is(Cause::MissingSprite) || self.is(Cause::MissingAsset)
    }

    pub fn column(&self) -> Option<&str> {
        self.0.column.as_deref()
    }

    pub fn place(&self) -> &Place {
        &self.0.place
    }

    pub fn related(&self) -> &[Place] {
        &self.0.related
    }

    /// What is wrong, in the current language.
    pub fn message(&self) -> String {
        let mut message = words::say(&self.message_id(), &self.args());
        if self.0.more > 0 {
            message = tr!("problem-and-more", message = message, count = self.0.more);
        }
        match &self.0.variant {
            Some(flags) => tr!("problem-in-variant", message = message, flags = flags),
            None => message,
        }
    }

    /// How to mend it, in the current language.
    pub fn help(&self) -> Option<String> {
        match &self.0.suggestion {
            Some(suggestion) => Some(tr!("did-you-mean", suggestion = suggestion)),
            None => words::try_say(&format!("{}.help", self.message_id()), &self.args()),
        }
    }

    fn message_id(&self) -> String {
        match &self.0.form {
            Some(form) => format!("{}_{form}", self.0.code),
            None => self.0.code.to_string(),
        }
    }

    fn args(&self) -> Vec<(&str, Arg)> {
        self.0.args.iter().map(|(name, value)| (name.as_ref(), value.clone())).collect()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.place.is_nowhere() {
            f.write_str(&self.message())
        } else {
            write!(f, "{}: {}", self.0.place, self.message())
        }
    }
}

impl std::error::Error for Problem {}

pub fn has_errors(problems: &[Problem]) -> bool {
    problems.iter().any(Problem::is_error)
}

/// Every problem's code, in alphabetical order.
pub fn codes() -> Vec<&'static str> {
    words::ids_with("explain")
}

/// What a code means, in the current language.
pub fn explain(code: &str) -> Option<String> {
    words::try_say(&format!("{code}.explain"), &[])
}
