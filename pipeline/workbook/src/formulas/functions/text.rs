//! Joining, cutting and searching text.

use super::totals::of_lists;
use crate::formulas::array::Operand;
use crate::formulas::call::Parameter::{Cells, Value as One};
use crate::formulas::call::{Call, Function};
use crate::formulas::refusal::{DISPUTED, Outcome, UNSUPPORTED, require};
use crate::formulas::value::{ErrorValue, MAX_TEXT, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    Function::new("CONCATENATE", &[One], |call| join(call, 0, "", true)).repeating(&[One]),
    of_lists("CONCAT", |call| join(call, 0, "", true)),
    Function::new("TEXTJOIN", &[One, One, Cells], |call| {
        join(call, 2, &call.text(0)?, call.value(1)?.truth()?)
    })
    .repeating(&[Cells])
    .never_spread(),
    Function::new("LEN", &[One], |call| Ok(characters(call, 0)?.len().into())),
    Function::new("LEFT", &[One], |call| cut(call, 0, amount(call, 1, 0)?)).optional(&[One]),
    Function::new("RIGHT", &[One], |call| {
        cut(call, characters(call, 0)?.len().saturating_sub(amount(call, 1, 0)?), usize::MAX)
    })
    .optional(&[One]),
    Function::new("MID", &[One, One, One], |call| {
        cut(call, amount(call, 1, 1)? - 1, amount(call, 2, 0)?)
    }),
    Function::new("REPLACE", &[One, One, One, One], replace),
    Function::new("SUBSTITUTE", &[One, One, One], substitute).optional(&[One]),
    Function::new("REPT", &[One, One], |call| {
        let (text, times) = (call.text(0)?, amount(call, 1, 0)?);
        require(text.chars().count() * times <= MAX_TEXT, DISPUTED)?;
        Ok(text.as_str().repeat(times).into())
    }),
    Function::new("FIND", &[One, One], |call| find(call, |c| c)).optional(&[One]),
    Function::new("SEARCH", &[One, One], |call| {
        require(!call.text(0)?.contains(['*', '?', '~']), UNSUPPORTED)?;
        require(has_plain_case(&call.text(0)?), DISPUTED)?;
        find(call, |c| c.to_ascii_lowercase())
    })
    .optional(&[One]),
    Function::new("T", &[One], |call| match call.value(0)? {
        kept @ (Value::Text(_) | Value::Error(_)) => Ok(kept.into()),
        _ => Ok(String::new().into()),
    })
    .never_spread(),
    Function::new("EXACT", &[One, One], |call| Ok((call.text(0)? == call.text(1)?).into())),
    Function::new("UPPER", &[One], |call| recase(call, |_| true)),
    Function::new("LOWER", &[One], |call| recase(call, |_| false)),
    Function::new("PROPER", &[One], |call| {
        require(call.text(0)?.is_ascii(), DISPUTED)?;
        recase(call, |before| !before.is_ascii_alphabetic())
    }),
    Function::new("TRIM", &[One], |call| {
        let text = call.text(0)?;
        // Excel in Chinese trims the full-width space too.
        require(!text.contains('\u{3000}'), DISPUTED)?;
        Ok(Vec::from_iter(text.split(' ').filter(|word| !word.is_empty())).join(" ").into())
    }),
    // Beyond ASCII, these two go by the machine's code page.
    Function::new("CHAR", &[One], |call| {
        let code =
            u8::try_from(call.whole(0)?).ok().filter(|code| matches!(code, 9 | 10 | 32..127));
        Ok(char::from(code.ok_or(DISPUTED)?).to_string().into())
    }),
    Function::new("CODE", &[One], |call| {
        Ok(f64::from(call.text(0)?.bytes().next().filter(u8::is_ascii).ok_or(DISPUTED)?).into())
    }),
];

fn join(call: &mut Call, from: usize, separator: &str, skips_empty: bool) -> Outcome<Operand> {
    let mut joined: Option<String> = None;
    for at in from..call.count() {
        for (value, count) in call.whole_array(at)?.counted() {
            let text = value.text()?;
            for _ in 0..if text.is_empty() && skips_empty { 0 } else { count } {
                let lead = if joined.is_some() { separator } else { "" };
                let joined = joined.get_or_insert_default();
                joined.extend([lead, &text]);
                require(joined.len() <= 4 * MAX_TEXT && count <= MAX_TEXT, DISPUTED)?;
            }
        }
    }
    Ok(joined.unwrap_or_default().into())
}

/// An emoji is one character in some programs, and two in others.
fn characters(call: &Call, at: usize) -> Outcome<Vec<char>> {
    let all: Vec<_> = call.text(at)?.chars().collect();
    require(all.iter().all(|c| c.len_utf16() == 1), DISPUTED).map(|()| all)
}

/// A count or a position, which is 1 if it is left out.
fn amount(call: &Call, at: usize, least: i64) -> Outcome<usize> {
    let amount = call.whole_or(at, 1)?;
    require(amount >= least && call.number(at)? >= 0.0, ErrorValue::Value).map(|()| amount as usize)
}

fn cut(call: &Call, skipped: usize, length: usize) -> Outcome<Operand> {
    Ok(String::from_iter(characters(call, 0)?.iter().skip(skipped).take(length)).into())
}

fn replace(call: &mut Call) -> Outcome<Operand> {
    let (mut text, start) = (characters(call, 0)?, amount(call, 1, 1)? - 1);
    let replaced = start.min(text.len())..(start + amount(call, 2, 0)?).min(text.len());
    text.splice(replaced, call.text(3)?.chars());
    Ok(String::from_iter(text).into())
}

fn substitute(call: &mut Call) -> Outcome<Operand> {
    let (mut text, old, new) = (call.text(0)?.to_string(), call.text(1)?, call.text(2)?);
    let (old, new, nth) = (old.as_str(), new.as_str(), amount(call, 3, 1)? - 1);
    if old.is_empty() {
        return Ok(text.into());
    }
    if call.count() == 3 {
        require(text.matches(old).count() * new.len() <= 4 * MAX_TEXT, DISPUTED)?;
        return Ok(text.replace(old, new).into());
    }
    if let Some((at, _)) = text.match_indices(old).nth(nth) {
        text.replace_range(at..at + old.len(), new);
    }
    Ok(text.into())
}

fn find(call: &Call, fold: fn(char) -> char) -> Outcome<Operand> {
    let folded = |at| Outcome::Ok(Vec::from_iter(characters(call, at)?.into_iter().map(fold)));
    let (wanted, text, start) = (folded(0)?, folded(1)?, amount(call, 2, 1)?);
    require(!wanted.is_empty(), DISPUTED)?;
    let found = text.windows(wanted.len()).skip(start - 1).position(|window| window == wanted);
    Ok((start + found.ok_or(ErrorValue::Value)?).into())
}

/// Whether only its ASCII letters have two cases.
fn has_plain_case(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii() || !c.is_lowercase() && !c.is_uppercase())
}

/// `is_upper` is given the character before each.
fn recase(call: &Call, is_upper: fn(char) -> bool) -> Outcome<Operand> {
    let (mut text, mut before) = (String::new(), ' ');
    for c in call.text(0)?.chars() {
        // Such letters as ß and İ have no one other case.
        require(
            has_plain_case(c.encode_utf8(&mut [0; 4])) || matches!(c, 'À'..='Þ' | 'à'..='þ'),
            DISPUTED,
        )?;
        match is_upper(std::mem::replace(&mut before, c)) {
            true => text.extend(c.to_uppercase()),
            false => text.extend(c.to_lowercase()),
        }
    }
    Ok(Value::from(text).into())
}
