//! A scratch folder in which to keep files and run `bistro`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

pub use crate::folder::{Folder, copy_folder, fixture};

/// A path in other people's test data, which only ignored tests may read.
pub fn public(path: &str) -> PathBuf {
    let root = std::env::var_os("BISTRO_PUBLIC_DATA").expect("BISTRO_PUBLIC_DATA names the data");
    Path::new(&root).join(path)
}

impl Folder {
    pub fn sample(name: &str) -> Self {
        let folder = Self::empty();
        folder.run(&["new", ".", "--sample", name]).succeeds();
        folder
    }

    /// The tiny restaurant in format 2, with a few of each thing that this adds.
    pub fn idle() -> Self {
        let folder = Self::tiny();
        folder
            .replace("bistro.toml", "format = 1", "format = 2")
            .append("tables/settings.csv", "offline_rate,0.5\n")
            .write("tables/areas.csv", "id,name,room,price,stars\n1,Beach,left1,450,1\n")
            .write(
                "tables/upgrades.csv",
                "id,name,group,level,price,effect,value,target,requires,stars\n\
                 1,Chef,chef,1,600,food_income,1.5,1,,1\n\
                 2,Head chef,chef,2,900,food_income,2,1,served:5|food:2,3\n\
                 3,Skates,skates,,1000,walk_speed,2,,stars:3,\n",
            )
            .write(
                "tables/boosts.csv",
                "id,name,effect,value,seconds,per_day,ad\n\
                 1,Rush hour,food_income,2,60,2,yes\n2,Double it,offline,2,,,yes\n",
            );
        folder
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

    /// The path and the text of every file in a folder.
    pub fn everything_in(&self, folder: &str) -> String {
        let text = |(path, bytes): (String, Vec<u8>)| {
            format!("{path}\n{}\n", String::from_utf8_lossy(&bytes))
        };
        self.files_in(folder).into_iter().map(text).collect()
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
