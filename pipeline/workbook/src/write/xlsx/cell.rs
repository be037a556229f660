//! Writes a value or a formula into a `<c>` element.

use bistro_base::problems::CellRef;

use super::element::{Action, Element};
use super::styles::Styles;
use super::{Damaged, Epoch};
use crate::write::shift::Shift;
use crate::{Entry, Raw};

/// Replaces what the cell holds, and keeps how it looks.
pub(super) fn fill(
    cell: &mut Element,
    entry: Option<&Entry>,
    styles: &mut Styles,
    epoch: Epoch,
) -> Result<(), Damaged> {
    let value = entry.map_or(&Raw::Blank, |entry| &entry.value);
    let mut inner = String::new();
    match entry.and_then(|entry| entry.formula.as_deref()) {
        Some(text) => {
            let mut formula = cell.child("f")?.unwrap_or_else(|| cell.sibling("f"));
            // A formula that is still shared has not changed.
            if !formula.has("t", "shared") {
                formula.set_text(text);
            }
            formula.write(&mut inner);
        }
        None => cell.unset("cm"),
    }
    let (kind, text) = match value {
        Raw::Blank => (None, None),
        Raw::Number(number) => (None, Some(number.to_string())),
        Raw::Date(days) => (None, Some(epoch.serial(*days).to_string())),
        Raw::Bool(truth) => (Some("b"), Some(u8::from(*truth).to_string())),
        Raw::Error(name) => (Some("e"), Some(name.to_string())),
        // Inline text leaves the strings that the sheets share untouched, and is never a formula.
        Raw::Text(text) if inner.is_empty() => (Some("inlineStr"), Some(encoded(text))),
        Raw::Text(text) => (Some("str"), Some(encoded(text))),
    };
    if let Some(text) = text {
        holder(cell, &text, kind == Some("inlineStr")).write(&mut inner);
    }
    let style = cell.number("s").unwrap_or(0);
    let fitted = styles.fit(style, value);
    if fitted != style {
        cell.set("s", fitted);
    }
    match kind {
        Some(kind) => cell.set("t", kind),
        None => cell.unset("t"),
    }
    cell.unset("vm");
    cell.set_inner(inner);
    Ok(())
}

/// Makes a formula stand on its own, where it has moved to.
pub(super) fn detach_formula(
    cell: &mut Element,
    entry: Option<&Entry>,
    shift: &Shift,
) -> Result<(), Damaged> {
    cell.edit(&mut |formula| {
        if formula.name() != "f" {
            return Ok(Action::Keep);
        }
        if formula.has("t", "shared") {
            ["t", "si", "ref"].into_iter().for_each(|name| formula.unset(name));
            formula.set_text(entry.and_then(|entry| entry.formula.as_deref()).ok_or(Damaged)?);
        }
        for name in ["ref", "r1", "r2"] {
            let area = formula.area(name);
            if let Some(moved) = area.and_then(|area| area.with_rows(|rows| shift.span(rows))) {
                formula.set(name, moved);
            }
        }
        Ok(Action::Keep)
    })
}

/// An empty cell at `at` that looks like `model`; for a formula, one of the same kind.
pub(super) fn like(
    model: &Element,
    at: CellRef,
    for_formula: bool,
) -> Result<Element<'static>, Damaged> {
    let mut cell = model.sibling("c");
    cell.set("r", at);
    if let Some(style) = model.get("s") {
        cell.set("s", style);
    }
    if for_formula && model.child("f")?.is_some_and(|formula| formula.has("t", "array")) {
        let mut formula = model.sibling("f");
        formula.set("t", "array");
        formula.set("ref", at);
        cell.set_inner(formula.to_xml());
        if let Some(dynamic) = model.get("cm") {
            cell.set("cm", dynamic);
        }
    }
    Ok(cell)
}

fn holder(cell: &Element, text: &str, is_inline: bool) -> Element<'static> {
    let mut holder = cell.sibling(if is_inline { "t" } else { "v" });
    holder.set_text(text);
    if text.trim() != text || text.contains('\n') {
        holder.set("xml:space", "preserve");
    }
    if !is_inline {
        return holder;
    }
    let mut inline = cell.sibling("is");
    inline.set_inner(holder.to_xml());
    inline
}

/// A workbook writes the characters that XML forbids as `_x0001_`, so a real `_x` is escaped too.
fn encoded(text: &str) -> String {
    let mut encoded = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let looks_encoded = matches!(text.as_bytes()[at..], [b'_', b'x', _, _, _, _, b'_', ..]);
        if looks_encoded
            || c < ' ' && c != '\n' && c != '\t'
            || matches!(c, '\u{fffe}' | '\u{ffff}')
        {
            encoded.push_str(&format!("_x{:04X}_", u32::from(c)));
        } else {
            encoded.push(c);
        }
    }
    encoded
}
