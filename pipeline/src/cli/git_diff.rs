//! `bistro git-diff`: `bistro diff` with the arguments that git gives a diff driver.

use std::path::Path;

use anstyle::Style;

use super::encoding_args::EncodingArgs;
use super::{Outcome, diff, report, terminal};
use crate::review::{self, Version};

#[derive(clap::Args)]
pub(super) struct Args {
    /// PATH OLD-FILE OLD-HASH OLD-MODE NEW-FILE NEW-HASH NEW-MODE, and NEW-PATH after a rename
    from_git: Vec<String>,
}

pub(super) fn run(args: Args) -> Outcome {
    // For a file with an unresolved conflict, git gives only its path.
    let [path, old, old_hash, _, new, new_hash, _, renamed @ ..] = &args.from_git[..] else {
        return Ok(());
    };
    // An absent file has no hash. Its name does not tell, since git's shell changes it on Windows.
    let [old, new] = [(old, old_hash), (new, new_hash)]
        .map(|(file, hash)| if hash == "." { "/dev/null" } else { file });
    let new_path = renamed.first().unwrap_or(path);
    let bold = Style::new().bold();
    terminal::say(format!(
        "{bold}{}{bold:#}",
        terminal::plain(&format!("diff --bistro a/{path} b/{new_path}"))
    ))?;
    let encoding = EncodingArgs::default().of([new_path, path]);
    let read = |file: &str, name: &str| Version::read(Path::new(file), Some(name), encoding);
    match read(old, path).and_then(|old| review::between_files(&old, &read(new, new_path)?)) {
        Ok(changes) => terminal::say(diff::text(&changes)),
        // A failure would make git give up on the files after this one.
        Err(problem) => terminal::say(report::text(&problem)),
    }
}
