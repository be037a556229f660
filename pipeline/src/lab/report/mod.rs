//! The lab's results for people: as text, as CSV and as a web page.

mod chart;
mod sensitivity;
mod sweep;

use anstyle::Style;

use crate::balance::report::{TextTable, columns};

pub trait Report {
    /// It is styled; print it through `anstream`.
    fn text(&self) -> String;
    /// For a spreadsheet, in seconds and shares.
    fn csv(&self) -> String;
    /// One page, which needs no script and no other file.
    fn html(&self, project: &str) -> String;
    /// How much was done, if the work was cancelled.
    fn unfinished(&self) -> Option<String>;
}

fn text_of(table: TextTable, headline: &str) -> String {
    let bold = Style::new().bold();
    let mut lines = columns([table.head].into_iter().chain(table.rows).collect());
    lines[0] = format!("{bold}{}{bold:#}", lines[0]);
    lines.push(String::new());
    let notes = [headline].into_iter().chain(table.footnote.as_deref());
    lines.extend(notes.map(|note| note.replace(char::is_control, " ")));
    lines.join("\n")
}

/// The start of a page's body.
fn opening(headline: &str, unfinished: Option<String>) -> String {
    let escape = |text: &str| quick_xml::escape::escape(text).into_owned();
    let warning = unfinished.map(|it| format!("<p class=\"conclusion\">{}</p>\n", escape(&it)));
    format!("<p>{}</p>\n{}", escape(headline), warning.unwrap_or_default())
}
