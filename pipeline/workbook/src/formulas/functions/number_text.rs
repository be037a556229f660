//! Numbers as text and back: `TEXT` with the everyday formats, `FIXED` and `VALUE`.

use chrono::Datelike;

use super::dates::{date_of, seconds_of};
use crate::formulas::array::Operand;
use crate::formulas::call::Parameter::Value as One;
use crate::formulas::call::{Call, Function};
use crate::formulas::numbers;
use crate::formulas::refusal::{DISPUTED, Outcome, UNSUPPORTED, require};
use crate::formulas::value::{Value, is_truth};

pub(super) const FUNCTIONS: &[Function] = &[
    Function::new("TEXT", &[One, One], text),
    Function::new("FIXED", &[One], |call| {
        let (number, places) = (call.number(0)?, call.whole_or(1, 2)?);
        require((0..=15).contains(&places), UNSUPPORTED)?;
        let whole = if call.truth_or(2, false)? { "0" } else { "#,##0" };
        let code = format!("{whole}.{}", "0".repeat(places as usize));
        let moved = numbers::scaled(number.abs(), places as i32);
        let rounded = (moved + 0.5).floor();
        call.unless_excel_differs(rounded != numbers::tidy(moved).round())?;
        require(number >= 0.0 || rounded > 0.0, DISPUTED)?;
        let number = numbers::scaled(rounded, -places as i32).copysign(number);
        Ok(formatted(call, number, code.trim_end_matches('.'))?.into())
    })
    .optional(&[One, One]),
    Function::new("VALUE", &[One], |call| {
        require(!matches!(call.value(0)?, Value::Bool(_)), DISPUTED)?;
        Ok(call.number(0)?.into())
    }),
];

enum Piece {
    Literal(String),
    Percent,
    /// Such as `#,##0.00`.
    Digits(String),
    /// A letter of a date or a time, and how many times it is repeated.
    Unit(char, usize),
    /// `[h]`, `[mm]`: the whole length of time in that unit.
    Elapsed(char, usize),
}

fn text(call: &mut Call) -> Outcome<Operand> {
    let (value, code) = (call.value(0)?, call.text(1)?);
    require(!matches!(value, Value::Bool(_)), DISPUTED)?;
    match value {
        Value::Text(text) if !text.contains(char::is_numeric) && !is_truth(&text) => {
            sections(&code).map(|_| Value::Text(text).into())
        }
        _ => Ok(formatted(call, value.number()?, &code)?.into()),
    }
}

/// The formats for numbers above, below and at zero.
fn sections(code: &str) -> Outcome<Vec<Vec<Piece>>> {
    let (mut sections, mut pieces, mut rest) = (Vec::new(), Vec::new(), code.chars().peekable());
    while let Some(c) = rest.next() {
        let mut run = |is_in: &dyn Fn(char) -> bool| {
            String::from_iter(
                [c].into_iter().chain(std::iter::from_fn(|| rest.next_if(|c| is_in(*c)))),
            )
        };
        pieces.push(match c.to_ascii_lowercase() {
            ';' => {
                sections.push(std::mem::take(&mut pieces));
                continue;
            }
            '0' | '#' => Piece::Digits(run(&|c| "0#,.".contains(c))),
            unit @ ('y' | 'm' | 'd' | 'h' | 's') => {
                Piece::Unit(unit, run(&|c| c.to_ascii_lowercase() == unit).len())
            }
            '[' => {
                match &*String::from_iter(rest.by_ref().take_while(|c| *c != ']')).to_lowercase() {
                    unit @ ("h" | "hh") => Piece::Elapsed('h', unit.len()),
                    unit @ ("m" | "mm") => Piece::Elapsed('m', unit.len()),
                    _ => return Err(UNSUPPORTED),
                }
            }
            '%' => Piece::Percent,
            '"' => Piece::Literal(rest.by_ref().take_while(|c| *c != '"').collect()),
            '\\' => Piece::Literal(rest.next().ok_or(UNSUPPORTED)?.into()),
            _ if " +-:()$/".contains(c) || !c.is_ascii() => Piece::Literal(c.into()),
            _ => return Err(UNSUPPORTED),
        });
    }
    sections.push(pieces);
    require(sections.len() <= 3 && !code.is_empty(), UNSUPPORTED).map(|()| sections)
}

fn formatted(call: &Call, number: f64, code: &str) -> Outcome<String> {
    let sections = sections(code)?;
    let chosen = match sections.len() {
        2.. if number < 0.0 => 1,
        3 if number == 0.0 => 2,
        _ => 0,
    };
    let pieces = &sections[chosen];
    if pieces.iter().any(|piece| matches!(piece, Piece::Unit(..) | Piece::Elapsed(..))) {
        return as_moment(call, number, pieces);
    }
    let count = |is_it: fn(&Piece) -> bool| pieces.iter().filter(|piece| is_it(piece)).count();
    let (fields, percents) =
        (count(|it| matches!(it, Piece::Digits(_))), count(|it| matches!(it, Piece::Percent)));
    let is_number_format = fields == 1 || fields == 0 && sections.len() > 1;
    require(is_number_format && percents <= fields && !code.contains('/'), UNSUPPORTED)?;
    let (mut text, mut is_zero) = (String::new(), fields == 0);
    for piece in pieces {
        match piece {
            Piece::Literal(literal) => text.push_str(literal),
            Piece::Digits(code) => {
                let digits = digits(call, numbers::scaled(number, 2 * percents as i32), code)?;
                is_zero = !digits.contains(|c| matches!(c, '1'..='9'));
                text.push_str(&digits);
            }
            _ => text.push('%'),
        }
    }
    // Programs differ on whether -0.001 is shown as a negative number.
    require(number >= 0.0 || !is_zero || sections.len() == 1 && fields == 1, DISPUTED)?;
    call.unless_excel_differs(number < 0.0 && is_zero)?;
    Ok(if number < 0.0 && chosen == 0 && !is_zero { format!("-{text}") } else { text })
}

fn digits(call: &Call, number: f64, code: &str) -> Outcome<String> {
    let (before, after) = code.split_once('.').unwrap_or((code, ""));
    let least = before.replace(',', "").trim_start_matches('#').to_owned();
    let is_usual = !least.contains('#')
        && !before.ends_with(',')
        && !code.ends_with('.')
        && after.trim_end_matches('#').bytes().all(|c| c == b'0');
    require(is_usual && after.len() <= 15 && number.abs() < 1e15, UNSUPPORTED)?;
    let (whole, fraction) = numbers::decimal(number, after.len());
    // Excel rounds to 15 digits first, so `1.65*1.5` is 2.475 and not a little under.
    let as_shown = numbers::decimal(numbers::tidy(number), after.len());
    call.unless_excel_differs((&whole, &fraction) != (&as_shown.0, &as_shown.1))?;
    require(whole.len() + fraction.trim_end_matches('0').len() <= 15, DISPUTED)?;
    let mut text = format!("{whole:0>width$}", width = least.len());
    for at in (1..text.len()).rev().skip(2).step_by(3).filter(|_| before.contains(',')) {
        text.insert(at, ',');
    }
    let kept = fraction.trim_end_matches('0').len().max(after.trim_end_matches('#').len());
    // Excel keeps the point with nothing after it.
    call.unless_excel_differs(kept == 0 && !after.is_empty())?;
    Ok(if kept == 0 { text } else { format!("{text}.{}", &fraction[..kept]) })
}

fn as_moment(call: &Call, serial: f64, pieces: &[Piece]) -> Outcome<String> {
    let unit_of = |piece: &Piece| match piece {
        Piece::Unit(unit, _) | Piece::Elapsed(unit, _) => Some(*unit),
        _ => None,
    };
    let (date, seconds) = (|| date_of(call, serial), || seconds_of(serial));
    let mut text = String::new();
    for (at, piece) in pieces.iter().enumerate() {
        let is_minutes = pieces[..at].iter().rev().find_map(unit_of) == Some('h')
            || pieces[at + 1..].iter().find_map(unit_of) == Some('s');
        let (number, width) = match *piece {
            Piece::Literal(ref literal) => {
                text.push_str(literal);
                continue;
            }
            Piece::Unit('y', 4) => (date()?.year().into(), 4),
            Piece::Unit('y', 2) => ((date()?.year() % 100).into(), 2),
            Piece::Unit('m', width @ ..=2) if is_minutes => (seconds()? / 60 % 60, width),
            Piece::Unit('m', width @ ..=2) => (date()?.month().into(), width),
            Piece::Unit('d', width @ ..=2) => (date()?.day().into(), width),
            Piece::Unit('h', width @ ..=2) => (seconds()? / 3600 % 24, width),
            Piece::Unit('s', width @ ..=2) => (seconds()? % 60, width),
            Piece::Elapsed('h', width) => (seconds()? / 3600, width),
            Piece::Elapsed(_, width) => (seconds()? / 60, width),
            _ => return Err(UNSUPPORTED),
        };
        text.push_str(&format!("{number:0width$}"));
    }
    Ok(text)
}
