//! A formula as people type and read it, and as a workbook stores it.

use std::borrow::Cow;

use bistro_base::names::half_width;
use bistro_base::problems::Problem;

use super::functions;
use super::syntax::{Expression, parse};
use super::tokens::{Kind, Scope, rewrite};
use super::value::{ErrorValue, Value, is_truth};
use crate::Workbook;

/// Excel takes a file that exceeds either for a damaged one.
const MAX_LENGTH: usize = 8192;
const MAX_TEXT_LENGTH: usize = 255;

/// What a file puts before the functions that Excel 2007 lacked. Without it they give `#NAME?`.
const PREFIX: &str = "_xlfn.";
const PREFIXED: [&str; 18] = [
    "CEILING.MATH",
    "CONCAT",
    "DAYS",
    "FLOOR.MATH",
    "IFNA",
    "IFS",
    "MAXIFS",
    "MINIFS",
    "PERCENTILE.INC",
    "RANK.EQ",
    "STDEV.P",
    "STDEV.S",
    "SWITCH",
    "TEXTJOIN",
    "VAR.P",
    "VAR.S",
    "XLOOKUP",
    "XOR",
];

/// The formula as a spreadsheet shows it, with its `=`.
pub fn shown_form(formula: &str) -> String {
    let bare = rewrite(formula, |token| match token.kind {
        Kind::Function(name) => Some((token.at.start, name.strip_prefix(PREFIX)?.to_owned())),
        _ => None,
    });
    format!("={bare}")
}

/// What to store in `workbook` for the text that was typed after `=`.
///
/// All of it is checked, even the branch of an IF that no row takes today.
pub fn stored_form(typed: &str, workbook: &Workbook) -> Result<String, Problem> {
    let formula = capitalised(&mended(typed.trim())).into_owned();
    let refusal = || Problem::error("bad-formula").arg("formula", typed);
    let is_writable = formula.chars().count() <= MAX_LENGTH
        && !formula
            .contains(|c: char| c < ' ' && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}'));
    let expression = parse(&formula).filter(|_| is_writable).ok_or_else(refusal)?;
    check(&expression, workbook, &refusal)?;
    Ok(formula)
}

fn check(
    expression: &Expression,
    workbook: &Workbook,
    refusal: &dyn Fn() -> Problem,
) -> Result<(), Problem> {
    let inner = |inner| check(inner, workbook, refusal);
    match expression {
        Expression::Value(Value::Text(text)) if text.encode_utf16().count() > MAX_TEXT_LENGTH => {
            Err(refusal().form("text"))
        }
        Expression::Name(_, name) if name.contains('$') => Err(refusal()),
        Expression::Area(scope, _) | Expression::Name(scope, _) => match scope {
            Scope::Here => Ok(()),
            Scope::Sheet(name) => {
                let mut sheets = workbook.sheets.iter();
                let is_known = sheets.any(|it| it.name.to_lowercase() == name.to_lowercase());
                is_known.then_some(()).ok_or_else(|| refusal().form("sheet").arg("sheet", &**name))
            }
            Scope::Sheets | Scope::Elsewhere(_) => Err(refusal().form("elsewhere")),
        },
        Expression::Call(name, arguments) => {
            let name = name.trim_start_matches(PREFIX);
            let about = |form| refusal().form(form).arg("function", name);
            let function = functions::named(name).ok_or_else(|| about("function"))?;
            function.parameters(arguments.len()).ok_or_else(|| about("arguments"))?;
            arguments.iter().try_for_each(inner)
        }
        Expression::Chain(first, rest) => {
            std::iter::once(&**first).chain(rest.iter().map(|(_, it)| it)).try_for_each(inner)
        }
        Expression::Value(_) | Expression::Array(_) | Expression::Table(..) => Ok(()),
    }
}

fn capitalised(formula: &str) -> Cow<'_, str> {
    rewrite(formula, |token| {
        let text = match token.kind {
            Kind::Area(area) => area.to_string(),
            Kind::Function(name) => {
                let name = name.trim_start_matches(PREFIX).to_ascii_uppercase();
                if PREFIXED.contains(&&*name) { format!("{PREFIX}{name}") } else { name }
            }
            Kind::Name(name) if is_truth(name) => name.to_ascii_uppercase(),
            _ => return None,
        };
        Some((token.at.start, text))
    })
}

/// Narrows the punctuation of a Chinese input method, quotes a sheet such as `#params`, and closes
/// the brackets that are left open.
fn mended(typed: &str) -> String {
    let (mut formula, mut rest, mut open) = (String::new(), typed, 0usize);
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let quoted = |end: char, mark: char| {
            let (text, rest) = after.split_once(end)?;
            Some((format!("{mark}{text}{mark}"), rest))
        };
        let piece = match narrow(first) {
            '"' => quoted(first, '"'),
            '\'' => quoted(first, '\''),
            '[' => after.split_once(']').map(|(name, rest)| (format!("[{name}]"), rest)),
            '“' => quoted('”', '"'),
            '#' if ErrorValue::at_start_of(rest).is_none() => after
                .split_once(['!', '！'])
                .filter(|(name, _)| name.chars().all(|c| c.is_alphanumeric() || c == '_'))
                .map(|(name, rest)| (format!("'#{name}'!"), rest)),
            '(' => {
                open += 1;
                None
            }
            ')' => {
                open = open.saturating_sub(1);
                None
            }
            _ => None,
        };
        let (piece, after) = piece.unwrap_or((narrow(first).into(), after));
        formula.push_str(&piece);
        rest = after;
    }
    formula + &")".repeat(open)
}

fn narrow(c: char) -> char {
    match c {
        '\u{3000}' | '\u{a0}' => ' ',
        _ => half_width(c),
    }
}
