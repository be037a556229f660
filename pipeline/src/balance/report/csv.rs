//! The summary for a spreadsheet: one row a figure, in seconds and shares.

use crate::balance::{Spread, Summary};

pub fn csv(summary: &Summary) -> String {
    let mut rows =
        vec![["measure", "table", "id", "name", "p10", "p50", "p90", "never"].map(String::from)];
    for figure in &summary.figures {
        rows.push(row(&figure.measure.key, Default::default(), figure.spread, None));
    }
    let only = |value: f64| Spread { p10: None, p50: Some(value), p90: None };
    for (side, share) in &summary.wins {
        rows.push(row(&format!("wins_{side}"), Default::default(), only(*share), None));
    }
    for it in summary.sections.by_level.iter().flat_map(|it| &it.levels) {
        let about = [String::new(), it.level.to_string(), as_text(&it.player)];
        rows.push(row("wins_by_level", about, only(it.wins), None));
    }
    for unlock in summary.unlocks() {
        let about = || [unlock.table.into(), unlock.id.to_string(), as_text(&unlock.name)];
        rows.push(row("unlock_seconds", about(), unlock.seconds, Some(unlock.never)));
        let measured = [
            ("payback_seconds", unlock.payback_seconds),
            ("hourly_gain", unlock.hourly_gain.map(only)),
            ("lowers_income", (unlock.lowers_income == Some(true)).then(|| only(1.0))),
        ];
        rows.extend(
            measured.into_iter().filter_map(|(key, it)| Some(row(key, about(), it?, None))),
        );
    }
    for curve in summary.whole_days() {
        for (index, spread) in curve.spreads.iter().enumerate() {
            let about = || ["days".into(), (index + 1).to_string(), String::new()];
            rows.push(row(&format!("day_{}", curve.key), about(), *spread, None));
            for part in &curve.parts {
                let key = format!("day_{}_from_{}", curve.key, part.key);
                rows.push(row(&key, about(), only(part.means[index]), None));
            }
        }
    }
    csv_of(rows)
}

/// `about` is a table, an id and a name.
fn row(measure: &str, about: [String; 3], spread: Spread, never: Option<f64>) -> [String; 8] {
    let ([table, id, name], [p10, p50, p90]) = (about, spread.values().map(csv_number));
    [measure.into(), table, id, name, p10, p50, p90, csv_number(never)]
}

pub(crate) fn csv_of(rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = rows.into_iter().try_for_each(|row| writer.write_record(row));
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// To four decimals, and never `-0`.
pub(crate) fn csv_number(value: Option<f64>) -> String {
    value.map(|value| ((value * 1e4).round() / 1e4 + 0.0).to_string()).unwrap_or_default()
}

/// Keeps a spreadsheet from running a name as a formula.
pub(crate) fn as_text(name: &str) -> String {
    let looks_like_formula = name.starts_with(['=', '+', '-', '@', '\t', '\r']);
    if looks_like_formula { format!("'{name}") } else { name.to_owned() }
}
