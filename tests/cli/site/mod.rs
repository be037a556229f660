//! The game outside the editor: `build --web`, `build --wechat`, `serve` with its relay, and sound.

mod address;
mod guards;
mod match_time;
mod relay;
mod serving;
mod sounds;
mod web;
mod wechat;

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Stdio};

use crate::harness::{Folder, Run};
use crate::visitor::Visitor;

fn build(folder: &Folder, flags: &[&str]) -> Run {
    folder.run(&[&["build", "--fast"], flags].concat())
}

/// The tiny restaurant, with `HUSH` in each kind of thing that must not ship.
fn with_secrets() -> Folder {
    let folder = Folder::tiny();
    let config = "[tags]\nlater = false\n[tables.loot]\nserver_only = true\n\
                  [tables.extras.columns]\nodds = { type = \"int\", server_only = true }\n\
                  note.server_only = true\n";
    let extras = "id,shown,odds,note,clip,tags\n1,OPEN,5,HUSH,,\n2,HUSH,5,,clips/HUSH.mp3,later\n";
    folder
        .append("bistro.toml", config)
        .write("tables/loot.csv", "id,prize\n1,HUSH\n")
        .write("tables/extras.csv", extras)
        .write("assets/clips/HUSH.mp3", "HUSH");
    folder
}

/// `bistro serve` on a free port, until it is dropped.
struct Served {
    child: Child,
    /// After its first line.
    output: BufReader<ChildStdout>,
    visitor: Visitor,
}

impl Served {
    fn start(folder: &Folder, flags: &[&str]) -> Self {
        let mut command = folder.command(&[&["serve", "--port", "0"], flags].concat());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (mut output, mut address) =
            (BufReader::new(child.stdout.take().unwrap()), String::new());
        output.read_line(&mut address).unwrap();
        Self { child, output, visitor: Visitor::of(&address) }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}
