//! The summary as one web page, which needs no script and no other file.

use bistro_base::tr;
use bistro_base::words::Language;
use quick_xml::escape::escape;

use super::{TextTable, chart, headline, tables};
use crate::balance::{Curve, DAY, Summary, Unit, day_count};

const STYLE: &str = include_str!("style.css");

pub fn html(project: &str, summary: &Summary) -> String {
    let title = tr!("balance-report-title", project = project);
    let sections = &summary.sections;
    let curves = sections.curves.iter().map(|curve| {
        chart::curve(&tr!("balance-chart", title = &curve.title), &sections.times, curve)
    });
    let day_ends: Vec<_> =
        (1..=day_count(summary.seconds)).map(|day| day as f64 * DAY.seconds()).collect();
    let is_worth_it = |it: &&Curve| {
        it.spreads.len() > 1 && it.spreads.iter().any(|spread| spread.p90 > Some(0.0))
    };
    let days = summary.whole_days().iter().filter(is_worth_it).map(|curve| {
        let caption = match curve.unit {
            Unit::Seconds => tr!("balance-day-chart.seconds", title = &curve.title),
            _ => tr!("balance-day-chart", title = &curve.title),
        };
        chart::curve(&caption, &day_ends, curve)
    });
    let lists = sections.lists.iter().rev().filter_map(|list| chart::ranges(summary, list));
    let charts = sections.by_level.iter().map(chart::levels).chain(days).chain(curves).chain(lists);
    let mut tables = tables(summary).map(|it| table(&it));
    let conclusions = summary.conclusions().into_iter();
    let conclusions: String =
        conclusions.map(|it| format!("<p class=\"conclusion\">{}</p>\n", escape(it))).collect();
    let body: String = tables.next().into_iter().chain(charts).chain(tables).collect();
    let (headline, legend) = (escape(headline(summary)), escape(tr!("balance-report-legend")));
    page(&title, &format!("<p>{headline} {legend}</p>\n{conclusions}{body}"))
}

/// `body` is HTML.
pub(crate) fn page(title: &str, body: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>\n\
         {body}</body>\n</html>\n",
        language = Language::current().tag(),
        title = escape(title),
    )
}

pub(crate) fn table(words: &TextTable) -> String {
    let row = |tag: &str, cells: &[String]| {
        let cells: String =
            cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escape(cell))).collect();
        format!("<tr>{cells}</tr>\n")
    };
    let rows: String = words.rows.iter().map(|cells| row("td", cells)).collect();
    let footnote = words.footnote.as_ref().map(|note| format!("<p>{}</p>", escape(note)));
    format!(
        "<section><table>\n{}{rows}</table>{}</section>\n",
        row("th", &words.head),
        footnote.unwrap_or_default()
    )
}
