//! A block of cells as Excel and WPS put it on the clipboard: tabs between cells, and quotes round
//! those that hold a tab or a line break.

use crate::csv_records;

pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let line = |row: Vec<String>| row.iter().map(|text| cell(text)).collect::<Vec<_>>().join("\t");
    rows.into_iter().map(line).collect::<Vec<_>>().join("\n")
}

pub fn read(text: &str) -> Vec<Vec<String>> {
    let unguarded = |text: &str| {
        text.strip_prefix('\'')
            .filter(|rest| looks_like_formula(rest))
            .unwrap_or(text)
            .replace("\r\n", "\n")
    };
    csv_records(text, b'\t')
        .map(|record| record.fields.iter().map(|field| unguarded(field)).collect())
        .collect()
}

fn cell(text: &str) -> String {
    // A spreadsheet would run pasted text that looks like a formula.
    let text = if looks_like_formula(text) { format!("'{text}") } else { text.to_owned() };
    match text.contains(['\t', '\n', '\r']) || text.trim_start().starts_with('"') {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text,
    }
}

fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_comes_back_from_the_clipboard_and_none_is_a_formula() {
        let rows = [["=1+1", "-5", "'@a", ""], ["a\tb", "two\nlines", "\"q\"", "5\" nail"]];
        let rows = rows.map(|row| row.map(String::from).to_vec()).to_vec();
        let text = write(rows.clone());
        assert!(text.starts_with("'=1+1\t-5\t"), "{text}");
        assert_eq!(read(&text), rows);
    }
}
