//! Git: reading a project as it was in a revision, and registering `diff` and `merge` as drivers.

use std::io::{Cursor, Read};
use std::path::Path;
use std::process::Command;

use crate::disk::{self, Blob};
use crate::problems::Problem;
use crate::project::{DOORS_FILE, FileKind, Sources, WORKBOOK_EXTENSIONS};

const ATTRIBUTES_FILE: &str = ".gitattributes";

/// The sources of the project in `root`, as of `revision`.
pub fn sources_at(root: &Path, revision: &str) -> Result<Sources, Problem> {
    let tree = format!("{revision}^{{tree}}");
    git(root, &["rev-parse", "--verify", "--quiet", "--end-of-options", &tree])
        .map_err(|_| Problem::error("git-failed").form("revision").arg("name", revision))?;
    // Unlike `cat-file`, this runs filters such as Git LFS's, and takes only the project's folder.
    let archive = git(root, &["archive", "--format=zip", "-0", "--end-of-options", revision])?;
    unzip(archive).map_err(|error| failed(&error))
}

fn unzip(archive: Vec<u8>) -> zip::result::ZipResult<Sources> {
    let mut archive = zip::ZipArchive::new(Cursor::new(archive))?;
    let mut sources = Sources::default();
    for index in 0..archive.len() {
        let mut file = archive.by_index(index)?;
        let path = file.name()?.into_owned();
        if file.is_file() && FileKind::of(&path).is_some() {
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            sources.put_bytes(&path, Blob::new(bytes));
        }
    }
    Ok(sources)
}

/// Makes git use `program` for this project's tables, rooms and doors. Doing it twice changes nothing.
pub fn set_up_git(root: &Path, program: &Path) -> Result<(), Problem> {
    // Git runs these in a POSIX shell, on Windows too.
    let program = program.display().to_string();
    let program = if cfg!(windows) { program.replace('\\', "/") } else { program };
    let program = format!("'{}'", program.replace('\'', r"'\''"));
    for (key, value) in [
        ("diff.bistro.command", format!("{program} git-diff --")),
        ("merge.bistro.name", "Bistro's merge by row, column and cell".to_owned()),
        (
            "merge.bistro.driver",
            format!("{} merge --path=%P -- %O %A %B", program.replace('%', "%%")),
        ),
    ] {
        git(root, &["config", "--local", key, &value])?;
    }
    let file = root.join(ATTRIBUTES_FILE);
    let mut text = if file.exists() {
        disk::text(ATTRIBUTES_FILE, disk::read(&file)?.bytes())?
    } else {
        String::new()
    };
    let workbooks = ["tables", "rooms"]
        .map(|folder| WORKBOOK_EXTENSIONS.map(|it| format!("{folder}/**/*.{it}")));
    let patterns = workbooks
        .into_iter()
        .flatten()
        .chain(["rooms/*.json".to_owned(), format!("/{DOORS_FILE}")]);
    for line in patterns.map(|pattern| format!("{pattern} diff=bistro merge=bistro")) {
        if !text.lines().any(|own| own == line) {
            let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
            text += &format!("{gap}{line}\n");
        }
    }
    disk::write(&file, text.as_bytes())
}

fn git(root: &Path, args: &[&str]) -> Result<Vec<u8>, Problem> {
    let output = Command::new("git")
        .args(args)
        .current_dir(root)
        .output()
        .map_err(|error| failed(&error))?;
    if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(failed(&String::from_utf8_lossy(&output.stderr).trim()))
    }
}

fn failed(cause: &dyn std::fmt::Display) -> Problem {
    Problem::error("git-failed").arg("cause", cause.to_string())
}
