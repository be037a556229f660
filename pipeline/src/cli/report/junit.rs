//! Problems as JUnit XML: one test case each, which fails if the problem fails the check.

use std::io::{self, Write};

use bistro_base::problems::Problem;

use crate::cli::terminal::plain;

pub(in crate::cli) fn junit(
    out: &mut dyn Write,
    problems: &[Problem],
    fails: impl Fn(&Problem) -> bool,
) -> io::Result<()> {
    let failures = problems.iter().filter(|problem| fails(problem)).count();
    let counts = format!(r#"tests="{}" failures="{failures}" errors="0""#, problems.len().max(1));
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<testsuites name="bistro" {counts}>"#)?;
    writeln!(out, r#"  <testsuite name="bistro check" {counts}>"#)?;
    // Most servers take a report with no test in it for a broken one.
    if problems.is_empty() {
        writeln!(out, r#"    <testcase classname="bistro" name="check"/>"#)?;
    }
    for problem in problems {
        let file = xml(problem.place().file.as_deref().unwrap_or("bistro"));
        let (code, place) = (problem.code(), xml(&problem.place().to_string()));
        let (message, help) = (xml(&problem.message()), xml(&problem.help().unwrap_or_default()));
        writeln!(out, r#"    <testcase classname="{file}" name="{code} {place}" file="{file}">"#)?;
        if fails(problem) {
            let body = format!("{place}: {message}\n{help}");
            writeln!(out, r#"      <failure type="{code}" message="{message}">{body}</failure>"#)?;
        } else {
            writeln!(out, "      <system-out>{place}: {message}\n{help}</system-out>")?;
        }
        writeln!(out, "    </testcase>")?;
    }
    writeln!(out, "  </testsuite>\n</testsuites>")
}

/// XML cannot hold control characters or these two, even escaped.
fn xml(text: &str) -> String {
    let text = plain(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    quick_xml::escape::escape(&text).into_owned()
}
