//! The summary for a spreadsheet: one row a figure, in seconds and shares.

use crate::balance::{Spread, Summary, Unlock};

pub fn csv(summary: &Summary) -> String {
    let mut rows =
        vec![["measure", "table", "id", "name", "p10", "p50", "p90", "never"].map(String::from)];
    for figure in &summary.figures {
        rows.push(row(&figure.measure.key, None, figure.spread, None));
    }
    for (side, share) in &summary.wins {
        let only = Spread { p10: None, p50: Some(*share), p90: None };
        rows.push(row(&format!("wins_{side}"), None, only, None));
    }
    for unlock in summary.unlocks() {
        rows.push(row("unlock_seconds", Some(unlock), unlock.seconds, Some(unlock.never)));
        rows.extend(
            unlock
                .payback_seconds
                .map(|payback| row("payback_seconds", Some(unlock), payback, None)),
        );
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = rows.iter().try_for_each(|row| writer.write_record(row));
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

fn row(measure: &str, unlock: Option<&Unlock>, spread: Spread, never: Option<f64>) -> [String; 8] {
    let number = |value: Option<f64>| {
        value.map(|value| ((value * 1e4).round() / 1e4).to_string()).unwrap_or_default()
    };
    let named =
        unlock.map(|unlock| [unlock.table.into(), unlock.id.to_string(), as_text(&unlock.name)]);
    let ([table, id, name], [p10, p50, p90]) =
        (named.unwrap_or_default(), spread.values().map(number));
    [measure.into(), table, id, name, p10, p50, p90, number(never)]
}

/// Keeps a spreadsheet from running a name as a formula.
fn as_text(name: &str) -> String {
    let looks_like_formula = name.starts_with(['=', '+', '-', '@', '\t', '\r']);
    if looks_like_formula { format!("'{name}") } else { name.to_owned() }
}
