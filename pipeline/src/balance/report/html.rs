//! The summary as one web page, which needs no script and no other file.

use bistro_base::tr;
use bistro_base::words::Language;
use quick_xml::escape::escape;

use super::{Grid, chart, grids, headline};
use crate::balance::Summary;

const STYLE: &str = include_str!("style.css");

pub fn html(project: &str, summary: &Summary) -> String {
    let title = escape(tr!("balance-report-title", project = project));
    let charts = [
        (tr!("balance-chart-income"), Some(chart::income(summary))),
        (tr!("balance-chart-purchases"), Some(chart::band(summary, |moment| moment.purchases))),
        (tr!("balance-chart-wallet"), Some(chart::band(summary, |moment| moment.wallet))),
        (tr!("balance-chart-achievements"), chart::ranges(summary, &summary.achievements)),
        (tr!("balance-chart-unlocks"), chart::ranges(summary, &summary.unlocks)),
    ];
    let charts = charts.into_iter().filter_map(|(caption, chart)| {
        Some(format!("<figure><figcaption>{}</figcaption>{}</figure>\n", escape(caption), chart?))
    });
    let mut tables = grids(summary).map(|grid| table(&grid));
    let body: String = tables.next().into_iter().chain(charts).chain(tables).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>\n\
         <p>{headline} {legend}</p>\n<p class=\"bottleneck\">{bottleneck}</p>\n{body}</body>\n</html>\n",
        language = Language::current().tag(),
        headline = escape(headline(summary)),
        legend = escape(tr!("balance-report-legend")),
        bottleneck = escape(summary.bottleneck_sentence()),
    )
}

fn table(grid: &Grid) -> String {
    let row = |tag: &str, cells: &[String]| {
        let cells: String =
            cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escape(cell))).collect();
        format!("<tr>{cells}</tr>\n")
    };
    let rows: String = grid.rows.iter().map(|cells| row("td", cells)).collect();
    let footnote = grid.footnote.as_ref().map(|note| format!("<p>{}</p>", escape(note)));
    format!(
        "<section><table>\n{}{rows}</table>{}</section>\n",
        row("th", &grid.head),
        footnote.unwrap_or_default()
    )
}
