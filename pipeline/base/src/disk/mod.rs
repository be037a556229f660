//! Reading and writing whole files, with failures as problems.

mod lock;
mod paths;
mod sharing;

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

pub use crate::blob::Blob;
use crate::encoding::{Encoding, Undecodable, decode};
pub use lock::{Claim, WriteLock, check_unchanged, write_if_unchanged};
use paths::folder_of;
pub use paths::{check_storable, is_portable, lies_in, link_target, real_path, resolve};
pub use sharing::{is_held_open, rename};

use crate::problems::{Cause, Place, Problem};

/// What some Windows programs start UTF-8 with.
pub const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
/// How the name of a file starts while it is being written. The dot keeps one that a crash has
/// left out of the project.
const UNFINISHED: &str = ".bistro-";

pub fn read(path: &Path) -> Result<Blob, Problem> {
    fs::read(path).map(Blob::new).map_err(|error| unreadable(&error).at(Place::path(path)))
}

/// Writes through a temporary file and a rename, so the file is always whole. Makes its folders.
/// A link stays a link, and its target is written.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    check_storable(path)?;
    // A pipe or a device, such as `/dev/stdout`, is there to be written to, not replaced.
    let written = if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        fs::File::options().write(true).open(path).and_then(|mut it| it.write_all(bytes))
    } else {
        link_target(path).and_then(|target| replace(&target, bytes))
    };
    written.map_err(|error| unwritable(&error).at(Place::path(path)))
}

/// Like [`write`], for a file that only Bistro names: a link there is replaced, not followed.
pub fn write_over_link(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    replace(path, bytes).map_err(|error| unwritable(&error).at(Place::path(path)))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(path).ok().map(|old| old.permissions());
    // A rename would replace a read-only file, which is how version control marks a locked one.
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file().sync_all()?;
    // On Windows, `persist` takes no long path, and replaces no file that is being read.
    let mut whole = file.into_temp_path();
    rename(&whole, path).map(|()| whole.disable_cleanup(true))
}

/// Whether this is the name of a file that [`write`] has not finished.
pub fn is_unfinished(name: &str) -> bool {
    let is_random =
        |rest: &str| rest.len() == 6 && rest.bytes().all(|it| it.is_ascii_alphanumeric());
    name.strip_prefix(UNFINISHED).is_some_and(is_random)
}

pub fn unreadable(error: &io::Error) -> Problem {
    match error.kind() {
        io::ErrorKind::NotFound => Problem::error("unreadable-file").form("missing"),
        _ => Problem::error("unreadable-file").arg("cause", error.to_string()),
    }
}

pub fn unwritable(error: &(impl Error + 'static)) -> Problem {
    let problem = Problem::error("unwritable-file").because(Cause::Unwritable);
    match (error as &dyn Error).downcast_ref().is_some_and(sharing::is_in_use) {
        true => problem.form("in-use"),
        false => problem.arg("cause", error.to_string()),
    }
}

/// The text of a hand-edited file, as Notepad and its kin may have saved it: UTF-8 or UTF-16 with
/// or without a byte-order mark, or GBK. Git's conflict markers are refused here, by line.
pub fn text(file: &str, bytes: &[u8]) -> Result<String, Problem> {
    text_in(file, bytes, None)
}

/// Like [`text`], with the encoding to take in place of GBK, if one is stated.
pub fn text_in(file: &str, bytes: &[u8], stated: Option<Encoding>) -> Result<String, Problem> {
    let text = match decode(bytes, stated.or(Some(Encoding::GBK))) {
        Ok(decoded) => decoded.text,
        Err(Undecodable::Damaged { line, .. }) => {
            return Err(Problem::error("not-text").at(Place::file(file).line(line)));
        }
        Err(_) => return Err(Problem::error("not-text").at(Place::file(file))),
    };
    match text.lines().position(|line| line.starts_with("<<<<<<< ")) {
        Some(index) => {
            Err(Problem::error("conflict-markers").at(Place::file(file).line(index + 1)))
        }
        None => Ok(text.into_owned()),
    }
}

/// Like [`text`], for a file that is still of use when a part of it is not text. Its lines
/// end in `\n`.
pub fn lossy_text(bytes: &[u8]) -> String {
    let text = text("", bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned());
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `text` as UTF-8, with Windows line ends if `original` has them.
pub fn with_line_ends_of(original: &[u8], text: &str) -> Blob {
    let text = text.replace("\r\n", "\n");
    Blob::new(if original.contains(&b'\r') { text.replace('\n', "\r\n") } else { text })
}

/// Whether this is the few lines that stand for a file which Git LFS has not fetched.
pub fn is_lfs_pointer(bytes: &[u8]) -> bool {
    const VERSIONS: [&[u8]; 2] =
        [b"version https://git-lfs.github.com/spec/", b"version https://hawser.github.com/spec/"];
    bytes.len() < 1024
        && VERSIONS.iter().any(|version| bytes.trim_ascii_start().starts_with(version))
}
