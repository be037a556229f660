//! Lists and structures written out in one cell: as JSON, as a Lua table, or in bare braces.

use std::collections::HashSet;

use bistro_base::MAX_NESTING;
use bistro_base::problems::Problem;
use bistro_workbook::trim;
use serde_json::Value as Json;

use super::headings::Format;
use super::words::unescaped;
use crate::tables::cells::json::{self, Unread};

pub(super) enum Node {
    Null,
    Word(String),
    List(Vec<Node>),
    Pairs(Vec<(String, Node)>),
}

/// Nothing if it is not in this format. The problem is with JSON that cannot be read without loss.
pub(super) fn parse(format: Format, text: &str) -> Result<Option<Node>, Problem> {
    let mut rest = trim(text);
    let node = match format {
        Format::Json => {
            return match json::parse(rest) {
                Ok(json) => Ok(Some(from_json(json))),
                Err(Unread::NotJson(_)) => Ok(None),
                Err(Unread::Lossy(problem)) => Err(problem),
            };
        }
        Format::Lua => lua(&mut rest, 0),
        Format::Lite => lite(&mut rest, 0),
    };
    Ok(node.filter(|_| trim(rest).is_empty()))
}

fn from_json(json: Json) -> Node {
    match json {
        Json::Null => Node::Null,
        Json::String(text) => Node::Word(text),
        Json::Array(items) => Node::List(items.into_iter().map(from_json).collect()),
        Json::Object(pairs) => {
            Node::Pairs(pairs.into_iter().map(|(key, it)| (key, from_json(it))).collect())
        }
        other => Node::Word(other.to_string()),
    }
}

/// Takes `mark` if it is next.
fn take(rest: &mut &str, mark: char) -> bool {
    rest.trim_start().strip_prefix(mark).map(|after| *rest = after).is_some()
}

/// Takes the text before the first of `ends` that has no `\` before it.
fn take_until<'t>(rest: &mut &'t str, ends: &[char]) -> &'t str {
    let mut is_escaped = false;
    let end = rest.find(|c| {
        let is_end = !is_escaped && ends.contains(&c);
        is_escaped = !is_escaped && c == '\\';
        is_end
    });
    let taken;
    (taken, *rest) = rest.split_at(end.unwrap_or(rest.len()));
    taken
}

/// `{1,{2,3},text}`. A word keeps its quotes.
fn lite(rest: &mut &str, depth: usize) -> Option<Node> {
    if !take(rest, '{') {
        let (mut word, mut characters) =
            (String::new(), take_until(rest, &[',', '{', '}']).chars());
        while let Some(c) = characters.next() {
            match c {
                '\\' => word.push(match characters.next()? {
                    'n' => '\n',
                    'r' => '\r',
                    't' => '\t',
                    other => other,
                }),
                '\n' | '\r' => {}
                _ => word.push(c),
            }
        }
        return Some(Node::Word(word.trim().to_owned())).filter(|_| !rest.starts_with('{'));
    }
    let mut items = Vec::new();
    while !take(rest, '}') {
        if rest.trim().is_empty() || depth > MAX_NESTING {
            return None;
        } else if !take(rest, ',') {
            items.push(lite(rest, depth + 1)?);
        }
    }
    Some(Node::List(items))
}

/// `{1,2}`, `{x=1,name='a'}` or `{[1]=2}`, with no expressions.
fn lua(rest: &mut &str, depth: usize) -> Option<Node> {
    if depth > MAX_NESTING {
        return None;
    } else if let Some(quote) = ['"', '\''].into_iter().find(|quote| take(rest, *quote)) {
        let text = unescaped(take_until(rest, &[quote]))?;
        return take(rest, quote).then_some(Node::Word(text));
    } else if !take(rest, '{') {
        return match trim(take_until(rest, &[',', ';', '}', ']', '='])) {
            "nil" => Some(Node::Null),
            word @ ("true" | "false") => Some(Node::Word(word.to_owned())),
            word if word.chars().any(|c| c.is_ascii_digit()) && word.parse::<f64>().is_ok() => {
                Some(Node::Word(word.to_owned()))
            }
            // Any other name is a key. As a value it would be a variable, and so nil.
            word => {
                let is_name = word.chars().all(|c| c.is_alphanumeric() || c == '_');
                let is_number = word.starts_with(|c: char| c.is_ascii_digit());
                (is_name && (is_number || rest.starts_with('=')))
                    .then(|| Node::Word(word.to_owned()))
            }
        };
    }
    let (mut items, mut pairs) = (Vec::new(), Vec::new());
    while !take(rest, '}') {
        let is_bracketed = take(rest, '[');
        let first = lua(rest, depth + 1).filter(|_| !is_bracketed || take(rest, ']'))?;
        match (first, take(rest, '=')) {
            (Node::Word(key), true) => pairs.push((key, lua(rest, depth + 1)?)),
            (item, false) if !is_bracketed => items.push(item),
            _ => return None,
        }
        if !(take(rest, ',') || take(rest, ';') || rest.trim_start().starts_with('}')) {
            return None;
        }
    }
    // A table gives the keys 1, 2, 3 and so on first.
    let numbers: HashSet<usize> = pairs.iter().filter_map(|(key, _)| key.parse().ok()).collect();
    let gap = (1..).find(|number| !numbers.contains(number))?;
    pairs
        .sort_by_key(|(key, _)| key.parse().ok().filter(|it| (1..gap).contains(it)).unwrap_or(gap));
    match (items.is_empty(), pairs.is_empty()) {
        (_, true) => Some(Node::List(items)),
        (is_empty, false) => is_empty.then_some(Node::Pairs(pairs)),
    }
}
