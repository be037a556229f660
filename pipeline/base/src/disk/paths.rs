//! Where a path leads, and which names every system can store.

use std::path::{self, Component, Path, PathBuf};
use std::{fs, io};

use crate::problems::{Cause, Place, Problem};

/// The absolute path of something that exists, with its links followed.
///
/// On Windows it is spelt as people spell it, with no `\\?\`, however long it is. Otherwise a long
/// path would not start with its own short folder. `std::fs` adds that mark where it is needed.
pub fn real_path(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    let real = fs::canonicalize(path)?;
    let Some(marked) = real.to_str().and_then(|it| it.strip_prefix(r"\\?\")) else {
        return Ok(real);
    };
    let plain = marked.strip_prefix("UNC").map_or(marked.to_owned(), |share| format!(r"\{share}"));
    // Without the mark, a name that ends in a dot would mean another file.
    Ok(path::absolute(&plain).ok().filter(|read| *read.as_os_str() == *plain).unwrap_or(real))
}

/// The file that a link leads to, which need not exist yet. Any other path is its own target.
pub fn link_target(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut target = path.to_owned();
    for _ in 0..MAX_LINKS {
        if !target.is_symlink() {
            return Ok(target);
        }
        target = folder_of(&target).join(fs::read_link(&target)?);
    }
    // The system says what is wrong with so long a chain.
    real_path(path)
}

/// Where a path leads, though its end may not exist yet.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for component in path::absolute(path)?.components() {
        if component == Component::ParentDir {
            resolved.pop();
            continue;
        }
        resolved.push(component);
        if let (Component::Normal(_), Ok(real)) = (component, real_path(&resolved)) {
            resolved = real;
        }
    }
    Ok(resolved)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Whether a [resolved](resolve) path is `folder` or lies in it. Resolving cannot mend the case of
/// a name that is not there yet, so this ignores case where the system usually does.
pub fn lies_in(path: &Path, folder: &Path) -> bool {
    let folded = |path: &Path| PathBuf::from(path.to_string_lossy().to_lowercase());
    match cfg!(any(windows, target_os = "macos")) {
        true => folded(path).starts_with(folded(folder)),
        false => path.starts_with(folder),
    }
}

/// Whether a path written with `/` stays inside its folder, and can be stored on all three systems.
pub fn is_portable(path: &str) -> bool {
    path.split('/').all(|name| {
        !(name.is_empty()
            || name.ends_with(['.', ' '])
            || name.contains(|c: char| c.is_control() || r#"\:*?"<>|"#.contains(c))
            || is_device(name))
    })
}

/// Windows takes these names for devices in every folder, and with any extension.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end_matches(' ').to_ascii_uppercase();
    let number = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    number.and_then(|it| it.parse().ok()).is_some_and(|it: char| "123456789¹²³".contains(it))
        || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str())
}

/// On Windows, refuses to make what the system would quietly put elsewhere: `nul.csv` in a device,
/// `12:30.csv` in a hidden stream of `12`, and `out.` in `out`.
pub fn check_storable(path: &Path) -> Result<(), Problem> {
    let mut names = path.components().filter_map(|component| match component {
        Component::Normal(name) => name.to_str(),
        _ => None,
    });
    let Some(name) = names.find(|name| cfg!(windows) && !is_portable(name)) else { return Ok(()) };
    let problem = Problem::error("unwritable-file").form("name").because(Cause::Unwritable);
    Err(problem.arg("name", name).at(Place::path(path)))
}
