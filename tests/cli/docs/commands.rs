//! Runs each page's `sh` blocks, from top to bottom, in a copy of a sample.
//!
//! No shell is used, so that this runs on every system. Lines for other programs are passed over.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use rayon::prelude::*;

use super::assert_none;
use super::chinese::CHINESE;
use super::page::{PAGES, Page};
use crate::harness::{Folder, Run};

#[derive(Debug)]
pub struct Command {
    words: Vec<String>,
    /// The file after `>`.
    output: Option<String>,
    /// What `# exits with N` says, or else 0.
    status: i32,
}

pub fn commands_in(script: &str) -> Vec<Command> {
    let mut commands = Vec::new();
    for line in script.replace("\\\n", " ").lines() {
        let status = line.split_once("# exits with ").map_or(0, |it| it.1.trim().parse().unwrap());
        let words = shlex::split(line).unwrap_or_else(|| panic!("a quote is left open in {line}"));
        for words in words.split(|word| word == "&&" || word == "|").filter(|it| !it.is_empty()) {
            let (words, output) = match words {
                [words @ .., arrow, file] if arrow == ">" => (words, Some(file.clone())),
                _ => (words, None),
            };
            commands.push(Command { words: words.to_vec(), output, status });
        }
    }
    commands
}

fn run_scripts(page: &Page, restaurant: &Folder) -> Result<(), String> {
    let copy_of = |sample: &str| -> (Folder, PathBuf) {
        let is_made = sample == "restaurant";
        let folder =
            if is_made { Folder::copy_of(restaurant.root()) } else { Folder::sample(sample) };
        let dir = folder.root().to_owned();
        (folder, dir)
    };
    let mut place = None;
    for script in &page.scripts {
        if let Some(sample) = &script.sample {
            place = Some(copy_of(sample));
        }
        for command in commands_in(&script.text).iter().filter(|_| !script.is_skipped) {
            let words = Vec::from_iter(command.words.iter().map(String::as_str));
            let fault = |what: &str| Err(format!("{}: `{}` {what}", page.file, words.join(" ")));
            let (folder, dir) = place.get_or_insert_with(|| copy_of("restaurant"));
            match words[..] {
                ["cd", into] => dir.push(into),
                ["bistro", ..] if words.contains(&"serve") || words.contains(&"--watch") => {
                    return fault("never ends, so its block needs `<!-- not run: … -->`");
                }
                ["bistro", ref args @ ..] => {
                    let Ok(output) = folder.command(args).current_dir(&dir).output() else {
                        return fault("is in a folder that is not there");
                    };
                    let run = Run::from(output);
                    if run.status != Some(command.status) {
                        let Run { status, stdout, stderr } = run;
                        return fault(&format!("exits with {status:?}:\n{stdout}{stderr}"));
                    }
                    if let Some(file) = &command.output {
                        fs::write(dir.join(file), run.stdout).unwrap();
                    }
                }
                _ => {}
            }
        }
    }
    Ok(())
}

/// Another test has it that a Chinese page's commands are the English page's.
#[test]
fn the_commands_of_each_page_work() {
    // Its copies then find their atlases in the cache, which saves each page seconds.
    let restaurant = Folder::sample("restaurant");
    restaurant.run(&["build", "--out", "../bundle"]).succeeds();
    let pages = PAGES.par_iter().filter(|page| !page.file.starts_with(CHINESE));
    assert_none(pages.filter_map(|page| run_scripts(page, &restaurant).err()).collect::<Vec<_>>());
}

/// This covers the blocks that are not run, and commands within sentences.
#[test]
fn every_command_and_flag_that_is_named_exists() {
    let (folder, mut helps, mut faults) = (Folder::empty(), HashMap::new(), Vec::new());
    for page in PAGES.iter().filter(|page| page.file != "CHANGELOG.md") {
        let quoted = page.quotes.iter().filter(|quote| quote.starts_with("bistro "));
        let texts = page.scripts.iter().map(|script| &script.text).chain(quoted);
        for Command { words, .. } in texts.flat_map(|text| commands_in(text)) {
            let [program, name, args @ ..] = &words[..] else { continue };
            if program != "bistro" || !name.starts_with(|it: char| it.is_ascii_lowercase()) {
                continue;
            }
            let help = helps.entry(name.clone()).or_insert_with(|| folder.run(&["help", name]));
            let flags = args.iter().filter(|arg| arg.starts_with("--") && arg.len() > 2);
            let mut flags = flags.filter_map(|flag| flag.split('=').next());
            if help.status != Some(0) || !flags.all(|flag| lists(&help.stdout, flag)) {
                faults.push(format!("{}: there is no `{}`", page.file, words.join(" ")));
            }
        }
    }
    assert_none(faults);
}

fn lists(help: &str, flag: &str) -> bool {
    let options = help.lines().filter(|line| line.trim_start().starts_with('-'));
    options.flat_map(|line| line.split_whitespace().take(2)).any(|word| word == flag)
}
