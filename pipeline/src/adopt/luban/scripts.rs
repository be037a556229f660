//! What the game's scripts, such as `gen.bat`, pass to Luban. Some options change the data.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

use bistro_base::disk;
use bistro_base::problems::{Place, Problem};

use crate::adopt::Draft;
use crate::luban::{runs_plugin, translates_texts};
use crate::project::{LubanConf, project_path};

pub(super) const EXTENSIONS: [&str; 5] = ["bat", "cmd", "command", "ps1", "sh"];

/// One option of a run of Luban that exports data.
pub(super) struct Passed {
    /// Its long form, without the dashes.
    pub name: String,
    pub value: String,
    pub place: Place,
}

impl fmt::Display for Passed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--{} {}", self.name, self.value)
    }
}

/// Says in `bistro.toml` what it can of these, and lists the others that matter.
pub(super) fn follow(project: &mut Draft, passed: &[Passed]) {
    let mut listed = BTreeSet::new();
    for option in passed {
        let (value, is_known) = (&*option.value, !is_variable(&option.value));
        let is_lost = match (&*option.name, value.split_once('=')) {
            // Luban makes a record's tags lower case, so one with a capital excludes nothing.
            ("excludeTag", _) if is_known && !value.contains(char::is_uppercase) => {
                project.config["tags"][value] = false.into();
                false
            }
            ("timeZone", _) if is_known && !value.eq_ignore_ascii_case("local") => {
                project.config["types"]["time_zone"] = value.into();
                false
            }
            ("excludeTag" | "includeTag" | "timeZone" | "variant" | "outputTable", _) => true,
            ("xargs", Some((name, value))) => {
                name.starts_with("tableImporter.")
                    || runs_plugin(name, value)
                    || translates_texts(name, value)
            }
            _ => false,
        };
        if is_lost && listed.insert(option.to_string()) {
            let problem = Problem::warning("luban-option").arg("option", option.to_string());
            project.to_do.push(problem.at(option.place.clone()));
        }
    }
}

/// The game's folder that `pathValidator.rootDir` names, by the steps that follow its last variable.
pub(super) fn path_root(passed: &[Passed], conf: &LubanConf, game: &Path) -> Option<String> {
    let of_scripts = passed.iter().filter_map(|it| Some((it.value.split_once('=')?, &it.place)));
    let of_scripts =
        of_scripts.filter_map(|(option, place)| Some((option, game.join(place.file.as_ref()?))));
    let own = game.join(conf.path.split_once('/')?.1);
    let all = of_scripts.chain(conf.options().map(|option| (option, own.clone())));
    all.filter(|((name, _), _)| *name == "pathValidator.rootDir").find_map(|((_, value), file)| {
        let steps = value.rsplit(['/', '\\']).take_while(|it| !is_variable(it) && *it != "..");
        let mut steps: Vec<_> = steps.filter(|step| !["", "."].contains(step)).collect();
        steps.reverse();
        let starts = file.ancestors().skip(1).take_while(|it| it.starts_with(game));
        let mut folders = starts.map(|start| start.join(steps.join("/")));
        let folder = folders.find(|it| !steps.is_empty() && it.is_dir())?;
        project_path(game, &folder)
    })
}

/// Those of the runs for any of these targets.
pub(super) fn options(
    scripts: &[PathBuf],
    targets: &[&str],
    problems: &mut Vec<Problem>,
) -> Vec<Passed> {
    let mut all = Vec::new();
    for script in scripts {
        let Ok(bytes) = disk::read(script).map_err(|problem| problems.push(problem)) else {
            continue;
        };
        for command in commands(&disk::lossy_text(bytes.bytes())) {
            let passed = passed_by(&command, &Place::path(script));
            let value = |name: &str| passed.iter().find(|it| it.name == name).map(|it| &*it.value);
            let is_wanted = |target: &str| targets.contains(&target) || is_variable(target);
            if value("conf").and(value("dataTarget")).and(value("target")).is_some_and(is_wanted) {
                all.extend(passed);
            }
        }
    }
    all
}

fn is_variable(value: &str) -> bool {
    value.contains(['%', '$', '!'])
}

/// The words of each command.
fn commands(script: &str) -> Vec<Vec<String>> {
    // What follows `&&`, a redirection or a `#` is no value of the option before it.
    let ends_one =
        |word: &String| word.trim_start_matches(['1', '2']).starts_with(['&', '|', '>', '#']);
    let of_line = |line: String| {
        Vec::from_iter(Vec::from_iter(words(&line)).split(ends_one).map(<[_]>::to_vec))
    };
    lines(script).into_iter().flat_map(of_line).collect()
}

/// Lines that are continued are joined, and comments are left out.
fn lines(script: &str) -> Vec<String> {
    let mut lines = vec![String::new()];
    for line in script.lines().map(str::trim) {
        let start = line.trim_start_matches('@').to_lowercase();
        let is_comment = ["#", "::", "rem "].iter().any(|mark| start.starts_with(mark));
        let continued = line.strip_suffix(['^', '\\', '`']);
        if let Some(whole) = lines.last_mut().filter(|_| !is_comment) {
            *whole += continued.unwrap_or(line);
            whole.push(' ');
        }
        lines.extend(continued.is_none().then(String::new));
    }
    lines
}

fn passed_by(command: &[String], place: &Place) -> Vec<Passed> {
    let (mut passed, mut name) = (Vec::new(), None);
    for word in command {
        let value = match word.strip_prefix('-') {
            Some(option) => {
                let (option, value) = option.split_once('=').unwrap_or((option, ""));
                name = Some(long_form(option).to_owned());
                value
            }
            None => word,
        };
        if let Some(name) = name.clone().filter(|_| !value.is_empty()) {
            passed.push(Passed { name, value: value.to_owned(), place: place.clone() });
        }
    }
    passed
}

fn words(command: &str) -> impl Iterator<Item = String> {
    let mut is_quoted = false;
    let is_gap = move |letter: char| {
        is_quoted ^= matches!(letter, '"' | '\'');
        letter.is_whitespace() && !is_quoted
    };
    command.split(is_gap).map(|word| word.replace(['"', '\''], ""))
}

fn long_form(option: &str) -> &str {
    match option {
        "t" => "target",
        "d" => "dataTarget",
        "e" => "excludeTag",
        "i" => "includeTag",
        "o" => "outputTable",
        "x" => "xargs",
        long => long.trim_start_matches('-'),
    }
}
