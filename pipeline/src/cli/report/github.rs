//! Problems as GitHub Actions annotations.

use std::io::{self, Write};
use std::path::Path;

use bistro_base::problems::{Problem, Severity};

use crate::project::project_path;

pub(in crate::cli) fn github(
    out: &mut dyn Write,
    problems: &[Problem],
    root: &Path,
) -> io::Result<()> {
    // GitHub wants paths from the top of the repository, and the project may be a folder in it.
    let repository = root.ancestors().find(|folder| folder.join(".git").exists());
    let inside = repository.and_then(|repository| project_path(repository, root));
    let prefix = inside.filter(|inside| !inside.is_empty()).map(|inside| inside + "/");
    for problem in problems {
        let level = match problem.severity() {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "notice",
        };
        let place = problem.place();
        let file = place.file.iter().map(|file| {
            format!(
                "file={},",
                property(&format!("{}{file}", prefix.as_deref().unwrap_or_default()))
            )
        });
        let line = place.line.map(|line| format!("line={line},"));
        let properties: String = file.chain(line).collect();
        let body = [Some(problem.to_string()), problem.help()].into_iter().flatten();
        let body = data(&body.collect::<Vec<_>>().join("\n"));
        writeln!(out, "::{level} {properties}title={}::{body}", property(problem.code()))?;
    }
    Ok(())
}

/// Unescaped, a line break in a cell would let its text start a workflow command of its own.
fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
