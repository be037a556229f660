//! Types as a type row or `bistro.toml` spells them: `int[]`, `ref(foods)?`, `int#min=0#unique`.

use std::sync::Arc;

use bistro_base::MAX_NESTING;
use bistro_base::problems::nearest;
use bistro_workbook::trim;

use super::value::LIST_SEPARATORS;
use super::{Choice, Declared, Kind, Types};
use crate::config::ColumnConfig;

const SPELLINGS: [(&[&str], Kind); 9] = [
    (
        &[
            "int", "integer", "long", "short", "byte", "uint", "int8", "int16", "int32", "int64",
            "uint8", "uint16", "uint32", "uint64", "整数", "整型",
        ],
        Kind::Int,
    ),
    (&["float", "double", "number", "decimal", "float32", "float64", "小数", "浮点"], Kind::Float),
    (&["bool", "boolean", "布尔"], Kind::Bool),
    (&["string", "str", "text", "字符串"], Kind::Text),
    (&["date", "datetime"], Kind::Date),
    (&["sprite"], Kind::Sprite),
    (&["asset"], Kind::Asset),
    (&["room"], Kind::Room),
    (&["any", "json", "object"], Kind::Any),
];

/// The type, and whatever constraints are spelt with it.
pub(super) fn parse(text: &str) -> Option<(Kind, ColumnConfig)> {
    let mut options = ColumnConfig::default();
    let kind = kind(&narrowed(text), &mut options, 0)?;
    Some((kind, options))
}

/// Like [`parse`], where the type may also be any that a field can have.
pub(super) fn parse_among(text: &str, types: &Arc<Types>) -> Option<(Kind, ColumnConfig)> {
    let plain = parse(text).map(|(mut kind, options)| {
        if let Kind::Reference(table) = kind.item_mut() {
            *table = types.table_name(table).to_owned();
        }
        (kind, options)
    });
    plain.or_else(|| {
        let kind = types.parse(text, "").ok()?;
        let options =
            ColumnConfig { optional: kind.optional.then_some(true), ..ColumnConfig::default() };
        Some((Kind::Declared(Arc::new(Declared { kind, types: types.clone() })), options))
    })
}

/// The name and the type in `price#number`. `code#id` is a key, of no given type.
pub(super) fn split_typed_name(text: &str) -> Option<(&str, Option<&str>)> {
    let (name, kind) = text.split_once('#').filter(|(name, _)| !name.is_empty())?;
    if kind == "id" { Some((name, None)) } else { parse(kind).map(|_| (name, Some(kind))) }
}

/// Constraints on their own, such as `min=0#unique`, for a column of this type.
pub(super) fn constraints(kind: Kind, text: &str) -> Option<(Kind, ColumnConfig)> {
    let mut options = ColumnConfig::default();
    let kind =
        narrowed(text).split('#').try_fold(kind, |kind, one| constrain(kind, one, &mut options))?;
    Some((kind, options))
}

/// With ASCII punctuation, except for a full-width comma that `sep=` names.
fn narrowed(text: &str) -> String {
    let text = text.replace('（', "(").replace('）', ")").replace('？', "?");
    let mut pieces = text.split("sep=");
    let first = pieces.next().unwrap_or_default().replace('，', ",");
    pieces.fold(first, |narrow, piece| {
        let (separators, rest) = piece.split_at(piece.find([')', '#']).unwrap_or(piece.len()));
        format!("{narrow}sep={separators}{}", rest.replace('，', ","))
    })
}

pub(super) fn likely(text: &str) -> Option<String> {
    let text = trim(text);
    let (word, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()));
    let words = SPELLINGS.iter().flat_map(|(words, _)| words.iter().copied());
    let mended = format!("{}{rest}", nearest(word, words.chain(["enum", "ref", "list"]))?);
    parse(&mended).map(|_| mended)
}

fn kind(text: &str, options: &mut ColumnConfig, depth: usize) -> Option<Kind> {
    if depth > MAX_NESTING {
        return None;
    }
    let text = trim(text);
    let inner = |text, options: &mut _| kind(text, options, depth + 1);
    if let Some((item, separators)) = after_list_word(text) {
        let list = inner(item, options)?.list();
        options.separators.extend(separators.map(|it| (list.depth(), it.to_owned())));
        return Some(list);
    }
    if let Some((plain, constraints)) = text.split_once('#') {
        let kind = inner(plain, options)?;
        return constraints.split('#').try_fold(kind, |kind, one| constrain(kind, one, options));
    }
    if let Some(plain) = text.strip_suffix(['?', '!']) {
        options.optional = Some(text.ends_with('?'));
        return inner(plain, options);
    }
    if let Some(plain) = text.strip_prefix('?') {
        options.optional = Some(true);
        return inner(plain, options);
    }
    if let Some(item) = text.strip_suffix("[]").or_else(|| text.strip_prefix("[]")) {
        return Some(inner(item, options)?.list());
    }
    let (word, argument) = call(text)?;
    match (word.to_ascii_lowercase().as_str(), argument) {
        ("list" | "array", Some(item)) => Some(inner(item, options)?.list()),
        ("ref", Some(table)) if !table.is_empty() => Some(Kind::reference(table)),
        ("enum", Some(choices)) => {
            choices.split([',', '|']).map(choice).collect::<Option<_>>().map(Kind::Enum)
        }
        (word, None) => {
            (options.min, options.max) = implied_range(word);
            Some(SPELLINGS.into_iter().find(|(words, _)| words.contains(&word))?.1)
        }
        _ => None,
    }
}

/// What a client's type of this name can hold. `byte` is left open: languages differ on its sign.
fn implied_range(word: &str) -> (Option<f64>, Option<f64>) {
    let between = |min: f64, max: f64| (Some(min), Some(max));
    match word {
        "int8" => between(i8::MIN.into(), i8::MAX.into()),
        "int16" | "short" => between(i16::MIN.into(), i16::MAX.into()),
        "int32" => between(i32::MIN.into(), i32::MAX.into()),
        "uint8" => between(0.0, u8::MAX.into()),
        "uint16" => between(0.0, u16::MAX.into()),
        "uint32" => between(0.0, u32::MAX.into()),
        "uint" | "uint64" => (Some(0.0), None),
        _ => (None, None),
    }
}

/// The item in `list,int` or, as Luban allows, the item and the separators in `(list#sep=|),int`.
fn after_list_word(text: &str) -> Option<(&str, Option<&str>)> {
    let (word, separators, item) = match text.strip_prefix('(') {
        Some(rest) => {
            let (inside, item) = rest.split_once("),")?;
            let (word, separators) = inside.split_once("#sep=")?;
            (word, Some(Some(trim(separators)).filter(|it| are_separators(it))?), item)
        }
        None => text.split_once(',').map(|(word, item)| (word, None, item))?,
    };
    let is_list = ["list", "array"].iter().any(|own| own.eq_ignore_ascii_case(trim(word)));
    is_list.then_some((item, separators))
}

fn are_separators(text: &str) -> bool {
    let is_one = |c| LIST_SEPARATORS.contains(&c) || "#$%&*+-/:=@\\^_~：".contains(c);
    !text.is_empty() && text.chars().all(is_one)
}

/// Splits `ref(foods)`, `list<int>` or `ref:foods`.
fn call(text: &str) -> Option<(&str, Option<&str>)> {
    let Some(at) = text.find(['(', '<', ':']) else { return Some((text, None)) };
    let (word, rest) = text.split_at(at);
    let argument = match rest.as_bytes()[0] {
        b'(' => rest[1..].strip_suffix(')')?,
        b'<' => rest[1..].strip_suffix('>')?,
        _ => &rest[1..],
    };
    Some((trim(word), Some(trim(argument))))
}

/// `table`, or `table=桌子=餐桌` with its aliases.
fn choice(text: &str) -> Option<Choice> {
    let mut words = text.split('=').map(|word| trim(word).to_owned());
    let name = words.next().filter(|name| !name.is_empty())?;
    Some(Choice { name, aliases: words.collect() })
}

fn constrain(mut kind: Kind, constraint: &str, options: &mut ColumnConfig) -> Option<Kind> {
    let (name, value) = constraint.split_once('=').unwrap_or((constraint, ""));
    match (trim(name), trim(value)) {
        ("min", value) => options.min = Some(bound(value)?),
        ("max", value) => options.max = Some(bound(value)?),
        ("range", value) => (options.min, options.max) = range(value, *kind.item() == Kind::Int)?,
        ("default", value) => options.default = Some(value.into()),
        ("unique", "") => options.unique = true,
        ("sep", value) if are_separators(value) => {
            // On an item's type, it is for the list around it.
            options.separators.insert(kind.depth().max(1), value.to_owned());
        }
        ("non_empty", "1" | "true") => options.optional = Some(false),
        // These are for a type of a field to say.
        ("ref", table) if table.contains(['?', '@', ',']) => return None,
        ("ref", table) => *kind.item_mut() = Kind::reference(table),
        _ => return None,
    }
    Some(kind)
}

pub(super) fn bound(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// `[1,10]`; a round bracket leaves its end out, and either end may be blank.
pub(super) fn range(text: &str, is_whole: bool) -> Option<(Option<f64>, Option<f64>)> {
    let (low, high) = text.strip_prefix(['[', '('])?.strip_suffix([']', ')'])?.split_once(',')?;
    let above = |number: f64| if is_whole { number.floor() + 1.0 } else { number.next_up() };
    let end = |text: &str| if text.is_empty() { Some(None) } else { bound(text).map(Some) };
    let min = end(trim(low))?.map(|min| if text.starts_with('(') { above(min) } else { min });
    let max = end(trim(high))?.map(|max| if text.ends_with(')') { -above(-max) } else { max });
    Some((min, max))
}
