//! A formula split into the cells that it names and the rest, so that versions of it can be
//! compared wherever rows have moved and whichever program spelled it.

use bistro_workbook::formulas::area::{Area, LAST_ROW};
use bistro_workbook::formulas::tokens::{Kind, Scope, Token, tokens};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Formula {
    /// All but where its references point.
    pub wording: String,
    pub references: Vec<Reference>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Reference {
    /// In lower case. Nothing for the formula's own sheet.
    pub sheet: Option<String>,
    pub area: Area,
}

impl Formula {
    pub fn parse(text: &str) -> Self {
        let (mut wording, mut references, mut copied) = (String::new(), Vec::new(), 0);
        for token in tokens(text) {
            push_plain(&mut wording, &text[copied..token.start]);
            copied = token.at.end;
            match (Reference::of(&token), token.kind) {
                (Some(reference), _) => {
                    let area = reference.area;
                    // `A:A` is also written `A1:A1048576`.
                    let fixed_rows = area.fixed_rows().map(|it| it || area.rows == [0, LAST_ROW]);
                    let marks = area.fixed_columns().into_iter().chain(fixed_rows);
                    wording.extend(marks.map(|is_fixed| if is_fixed { '$' } else { '\0' }));
                    references.push(reference);
                }
                (None, Kind::Function(name)) => {
                    let name = name.to_uppercase();
                    wording += name.trim_start_matches("_XLFN.").trim_start_matches("_XLWS.");
                    if matches!(&*name, "TRUE" | "FALSE") && text[copied..].starts_with("()") {
                        copied += 2;
                    }
                }
                (None, _) => wording += &text[token.start..copied].replace('\'', "").to_uppercase(),
            }
        }
        push_plain(&mut wording, &text[copied..]);
        Self { wording, references }
    }
}

impl Reference {
    /// Only cells of one sheet of this workbook move with its rows.
    pub fn of(token: &Token) -> Option<Self> {
        match (token.kind, &token.scope) {
            (Kind::Area(area), Scope::Here) => Some(Self { sheet: None, area }),
            (Kind::Area(area), Scope::Sheet(name)) => {
                Some(Self { sheet: Some(name.to_lowercase()), area })
            }
            _ => None,
        }
    }
}

/// Operators, numbers and quoted text, without spaces and with one spelling for each number.
fn push_plain(wording: &mut String, text: &str) {
    for (at, part) in text.split('"').enumerate() {
        if at % 2 == 1 {
            wording.extend(["\"", part, "\""]);
            continue;
        }
        let mut rest = part;
        while let Some(next) = rest.chars().next() {
            let mut length = next.len_utf8();
            if let Some((number, used)) = leading_number(rest) {
                *wording += &number.to_string();
                length = used;
            } else if !next.is_whitespace() {
                wording.extend(next.to_uppercase());
            }
            rest = &rest[length..];
        }
    }
}

fn leading_number(text: &str) -> Option<(f64, usize)> {
    const MAX_LENGTH: usize = 32;
    text.starts_with(|c: char| c.is_ascii_digit() || c == '.').then_some(())?;
    let most =
        text.bytes().take(MAX_LENGTH).take_while(|it| b"0123456789.eE+-".contains(it)).count();
    (1..=most).rev().find_map(|length| Some((text[..length].parse().ok()?, length)))
}
