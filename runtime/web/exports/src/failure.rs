//! Why a request could not be carried out, and the replies that say so.

use std::fmt::Display;

use bistro_engine::bundle::BundleError;
use bistro_engine::format::FormatError;
use serde::Serialize;

/// The `error` of a reply.
#[derive(Debug, Serialize)]
pub(crate) struct Failure {
    kind: Kind,
    /// The file of the bundle, if one is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    /// In English, for a programmer.
    message: String,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Missing,
    Damaged,
    /// A later version wrote the bundle or the save.
    Newer,
    /// The files read, but do not make this game.
    Unplayable,
    /// The request is malformed, or comes before one that it needs.
    Misuse,
}

impl Failure {
    pub fn misuse(message: impl Display) -> Self {
        Self { kind: Kind::Misuse, path: None, message: message.to_string() }
    }

    pub fn unplayable(message: impl Display) -> Self {
        Self { kind: Kind::Unplayable, ..Self::misuse(message) }
    }

    pub fn in_file(path: &str, error: FormatError) -> Self {
        Self { path: Some(path.into()), message: format!("{path}: {error}"), ..error.into() }
    }
}

impl From<FormatError> for Failure {
    fn from(error: FormatError) -> Self {
        let kind = if matches!(error, FormatError::Newer(_)) { Kind::Newer } else { Kind::Damaged };
        Self { kind, path: None, message: error.to_string() }
    }
}

impl<F: Display> From<BundleError<F>> for Failure {
    fn from(error: BundleError<F>) -> Self {
        let message = error.to_string();
        match error {
            BundleError::Missing(path) => {
                Self { kind: Kind::Missing, path: Some(path.into()), message }
            }
            BundleError::Unreadable(path, error) => Self::in_file(path, error),
            _ => Self::unplayable(message),
        }
    }
}

/// A reply's `ok` as JSON text, or its `error`.
pub(crate) type Reply = Result<String, Failure>;

pub(crate) fn ok(value: &impl Serialize) -> Reply {
    serde_json::to_string(value).map_err(Failure::misuse)
}

pub(crate) fn text_of(reply: Reply) -> String {
    match reply {
        Ok(json) => format!(r#"{{"ok":{json}}}"#),
        Err(failure) => format!(r#"{{"error":{}}}"#, ok(&failure).unwrap_or_default()),
    }
}
