//! Lays JSON out so that one change is one line: a grid row, a door, a piece of furniture.

use serde::Serialize;
use serde_json::Value;

/// The root's parts each get a line, and so do theirs down to `levels` deep.
pub fn to_text(document: &impl Serialize, levels: usize) -> String {
    let value = serde_json::to_value(document).expect("a document has only text keys");
    let mut text = String::new();
    write(&mut text, &value, 0, levels);
    text + "\n"
}

fn write(text: &mut String, value: &Value, depth: usize, levels: usize) {
    let (brackets, parts): (_, Vec<_>) = match value {
        Value::Array(items) => (['[', ']'], items.iter().map(|item| (None, item)).collect()),
        Value::Object(fields) => {
            (['{', '}'], fields.iter().map(|(key, value)| (Some(key), value)).collect())
        }
        Value::Number(number) => return text.push_str(number.to_string().trim_end_matches(".0")),
        _ => return text.push_str(&value.to_string()),
    };
    let only_numbers = parts.iter().all(|(key, part)| key.is_none() && part.is_number());
    let spread = depth < levels && !only_numbers;
    let line_start = |depth| format!("\n{}", "  ".repeat(depth));
    text.push(brackets[0]);
    for (index, (key, part)) in parts.into_iter().enumerate() {
        if index > 0 {
            text.push_str(if spread { "," } else { ", " });
        }
        if spread {
            text.push_str(&line_start(depth + 1));
        }
        if let Some(key) = key {
            text.push_str(&format!("{}: ", Value::from(key.as_str())));
        }
        let levels = match key.map(String::as_str) {
            Some("tags") => 0,
            // Each has a grid, whose rows are two levels further in.
            Some("layers") if depth == 0 => levels + 2,
            _ => levels,
        };
        write(text, part, depth + 1, levels);
    }
    if spread {
        text.push_str(&line_start(depth));
    }
    text.push(brackets[1]);
}
