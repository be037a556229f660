//! Git: reading a project as it was in a revision, and serving as its diff and merge drivers.

pub(super) mod lfs;
mod revision;
mod setup;
mod unmerged;

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use bistro_base::problems::Problem;

pub use revision::sources_at;
pub use setup::set_up_git;
pub use unmerged::Unmerged;

/// The file at this `path` from `folder`, as a checkout of the last commit would write it.
pub(crate) fn committed(folder: &Path, path: &str) -> Result<Vec<u8>, Problem> {
    run(&mut git(folder, &["cat-file", "--filters", &format!("HEAD:./{path}")]), &[])
}

fn git(folder: &Path, args: &[&str]) -> Command {
    let mut git = Command::new("git");
    // Without this, Git for Windows cannot check out a path of more than 260 characters.
    git.args(["-c", "core.longpaths=true"]);
    // A build server may have told Git LFS to hand out pointers, which have nothing to compare.
    git.args(args).current_dir(folder).env_remove("GIT_LFS_SKIP_SMUDGE");
    // Otherwise a console flashes over the editor. This is Windows' `CREATE_NO_WINDOW`.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut git, 0x0800_0000);
    git
}

/// What the command prints, given `input`.
fn run(command: &mut Command, input: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut output = || {
        let mut file = tempfile::tempfile()?;
        file.write_all(input)?;
        file.rewind()?;
        command.stdin(file).output()
    };
    let output = output().map_err(|error| failed(&error))?;
    if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(failed(&String::from_utf8_lossy(&output.stderr).trim()))
    }
}

fn failed(cause: &dyn std::fmt::Display) -> Problem {
    Problem::error("git-failed").arg("cause", cause.to_string())
}
