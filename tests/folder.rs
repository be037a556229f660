//! A scratch folder of files, for the tests of both programs.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Arc;

use serde_json::Value;

/// A path under `tests/`.
pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests").join(path)
}

pub fn copy_folder(from: &Path, to: &Path) {
    for entry in walkdir::WalkDir::new(from) {
        let entry = entry.unwrap();
        let target = to.join(entry.path().strip_prefix(from).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir_all(target).unwrap();
        } else {
            fs::write(target, fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

/// It is alone in a temporary folder, which goes with the last of its clones.
#[derive(Clone)]
pub struct Folder {
    root: PathBuf,
    _around: Arc<tempfile::TempDir>,
}

impl Folder {
    pub fn empty() -> Self {
        // Every test then covers a path with a space and Chinese in it.
        let around = tempfile::Builder::new().prefix("小餐馆 test ").tempdir().unwrap();
        let root = around.path().join("project");
        fs::create_dir(&root).unwrap();
        Self { root, _around: around.into() }
    }

    /// A copy of the smallest complete restaurant.
    pub fn tiny() -> Self {
        Self::copy_of(&fixture("cases/tiny"))
    }

    pub fn copy_of(folder: &Path) -> Self {
        let copy = Self::empty();
        copy_folder(folder, copy.root());
        copy
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root().join(file)
    }

    #[track_caller]
    pub fn bytes(&self, file: &str) -> Vec<u8> {
        fs::read(self.path(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
    }

    pub fn read(&self, file: &str) -> String {
        String::from_utf8(self.bytes(file)).unwrap()
    }

    pub fn json(&self, file: &str) -> Value {
        serde_json::from_slice(&self.bytes(file)).unwrap()
    }

    /// Every file under one of its folders, by its path inside that, written with `/`.
    pub fn files_in(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let folder = self.path(folder);
        let entries = walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap);
        let file = |entry: walkdir::DirEntry| {
            let path = entry.path().strip_prefix(&folder).unwrap().to_str().unwrap();
            (path.replace('\\', "/"), fs::read(entry.path()).unwrap())
        };
        entries.filter(|entry| entry.path().is_file()).map(file).collect()
    }

    /// Runs git here, with none of this machine's settings.
    pub fn git(&self, args: &[&str]) -> Output {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]).args(args);
        git.env("GIT_CONFIG_NOSYSTEM", "1").env("GIT_CONFIG_GLOBAL", self.path("none"));
        git.env("BISTRO_LANG", "en").current_dir(self.root()).output().unwrap()
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), bytes).unwrap();
        self
    }

    pub fn append(&self, file: &str, text: &str) -> &Self {
        self.write(file, self.read(file) + text)
    }

    /// Replaces the first `old`, which must be there.
    pub fn replace(&self, file: &str, old: &str, new: &str) -> &Self {
        let text = self.read(file);
        assert!(text.contains(old), "{file} has no {old:?}");
        self.write(file, text.replacen(old, new, 1))
    }
}
