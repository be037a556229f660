//! The summary for a terminal.

use anstyle::Style;
use bistro_base::tr;
use unicode_width::UnicodeWidthStr;

use super::{headline, levels, tables};
use crate::balance::Study;
use crate::config::spoken;

const BOLD: Style = Style::new().bold();

/// The text is styled; print it through `anstream`. It ends with what matters most, since the
/// tables may scroll by.
pub fn text(study: &Study) -> String {
    let summary = &study.summary;
    let mut parts = Vec::new();
    let all = tables(summary).chain(summary.sections.by_level.as_ref().map(levels));
    for table in all.collect::<Vec<_>>().into_iter().rev() {
        let head = if table.rows.is_empty() { &table.head[..1] } else { &table.head };
        let mut lines = columns([head.to_vec()].into_iter().chain(table.rows).collect());
        lines[0] = format!("{BOLD}{}{BOLD:#}", lines[0]);
        lines.extend(table.footnote);
        parts.push(lines.join("\n"));
    }
    let mut ending = vec![visible(&headline(summary))];
    if let [run] = &study.runs[..] {
        let how = summary.sections.first_run.clone().unwrap_or_else(|| match run.winner {
            Some(side) => {
                tr!(
                    "balance-run-won",
                    side = visible(summary.side_name(side)),
                    time = spoken(run.seconds)
                )
            }
            None if summary.wins.is_empty() => {
                tr!("balance-run-lasted", time = spoken(run.seconds))
            }
            None => tr!("balance-run-undecided", time = spoken(run.seconds)),
        });
        ending.push(tr!("balance-run", seed = run.seed, how = visible(&how), hash = &run.hash));
    }
    ending.extend(summary.conclusions().iter().map(|it| format!("{BOLD}{}{BOLD:#}", visible(it))));
    parts.push(ending.join("\n"));
    parts.join("\n\n")
}

/// Lines up rows: the first column to the left and the others to the right, with Chinese
/// characters two cells wide.
pub fn columns(rows: Vec<Vec<String>>) -> Vec<String> {
    let rows: Vec<Vec<_>> =
        rows.iter().map(|row| row.iter().map(|cell| visible(cell)).collect()).collect();
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max()
    };
    let widths: Vec<_> = (0..count).filter_map(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let gap = " ".repeat(width - cell.width());
            if column == 0 { format!("{cell}{gap}") } else { format!("   {gap}{cell}") }
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// Users' names may hold line breaks, or codes that would steer the terminal.
fn visible(text: &str) -> String {
    text.replace(char::is_control, " ")
}
