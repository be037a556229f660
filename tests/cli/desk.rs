//! A scratch folder in which to keep files and run `bistro`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

/// A path under `tests/`.
pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests").join(path)
}

/// A path in other people's test data, which only ignored tests may read.
pub fn public(path: &str) -> PathBuf {
    let root = std::env::var_os("BISTRO_PUBLIC_DATA").expect("BISTRO_PUBLIC_DATA names the data");
    Path::new(&root).join(path)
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

pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn empty() -> Self {
        // Every test then covers a path with a space and Chinese in it.
        Self(tempfile::Builder::new().prefix("小餐馆 desk ").tempdir().unwrap())
    }

    /// A copy of the smallest complete restaurant.
    pub fn tiny() -> Self {
        Self::copy_of(&fixture("cases/tiny"))
    }

    pub fn copy_of(folder: &Path) -> Self {
        let desk = Self::empty();
        copy_folder(folder, desk.root());
        desk
    }

    pub fn sample(name: &str) -> Self {
        let desk = Self::empty();
        desk.run(&["new", ".", "--sample", name]).succeeds();
        desk
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root().join(file)
    }

    pub fn bytes(&self, file: &str) -> Vec<u8> {
        fs::read(self.path(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
    }

    pub fn read(&self, file: &str) -> String {
        String::from_utf8(self.bytes(file)).unwrap()
    }

    pub fn json(&self, file: &str) -> Value {
        serde_json::from_slice(&self.bytes(file)).unwrap()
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

    pub fn remove(&self, file: &str) -> &Self {
        fs::remove_file(self.path(file)).unwrap();
        self
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bistro"));
        command.args(args).current_dir(self.root()).env("BISTRO_LANG", "en");
        command
    }

    /// Runs `bistro` under a 2 GB cap on its memory, where the system has such a thing.
    pub fn run_capped(&self, args: &[&str]) -> Run {
        if !cfg!(target_os = "linux") {
            return self.run(args);
        }
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -d 2097152 && exec \"$@\"", "sh", env!("CARGO_BIN_EXE_bistro")]);
        shell.args(args).current_dir(self.root()).env("BISTRO_LANG", "en");
        shell.output().unwrap().into()
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.command(args).output().unwrap().into()
    }

    /// Everything that `bistro check` reports.
    pub fn diagnostics(&self) -> Vec<Value> {
        let report = self.run(&["check", "--format", "json"]).json();
        report["diagnostics"].as_array().unwrap().clone()
    }

    /// The first diagnostic with this code, which must be there.
    pub fn diagnostic(&self, code: &str) -> Value {
        let all = self.diagnostics();
        let found = all.iter().find(|diagnostic| diagnostic["code"] == code);
        found.unwrap_or_else(|| panic!("no {code} among {all:#?}")).clone()
    }
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        self.exits(0)
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that either stream holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let said = self.stdout.contains(text) || self.stderr.contains(text);
        assert!(said, "no {text:?} in:\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}
