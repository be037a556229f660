//! The catalogues of all crates: whole in both languages, and in step with the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use bistro_base::problems;
use fluent_bundle::FluentResource;

fn texts_under(folder: &Path, extension: &str) -> Vec<(String, String)> {
    let files = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let wanted = files.filter(|file| file.extension().is_some_and(|own| own == extension));
    wanted
        .map(|file| (file.display().to_string(), std::fs::read_to_string(file).unwrap()))
        .collect()
}

/// The folder of each crate or example that has words.
fn packages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folders = ["editor", "pipeline"].map(|top| walkdir::WalkDir::new(root.join(top)));
    let entries = folders.into_iter().flatten().map(|entry| entry.unwrap().into_path());
    entries.filter(|folder| folder.join("locales").is_dir()).collect()
}

fn texts_of_all(folder: &str, extension: &str) -> Vec<(String, String)> {
    packages().iter().flat_map(|package| texts_under(&package.join(folder), extension)).collect()
}

/// Each `id` and `id.attribute`, with the variables that it uses. No two crates may share one.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut all = BTreeMap::<String, BTreeSet<String>>::new();
    for (file, text) in texts_of_all(&format!("locales/{language}"), "ftl") {
        if let Err((_, errors)) = FluentResource::try_new(text.clone()) {
            panic!("{file}: {errors:?}");
        }
        let (mut message, mut current) = ("", String::new());
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let name = line.split_once(" =").map_or("", |(name, _)| name);
            let starts_a_message = name.starts_with(char::is_alphabetic);
            if starts_a_message || name.trim_start().starts_with('.') {
                (message, current) = if starts_a_message {
                    (name, name.into())
                } else {
                    (message, format!("{message}{}", name.trim()))
                };
                assert!(
                    all.insert(current.clone(), BTreeSet::new()).is_none(),
                    "{file} repeats {current}"
                );
            }
            let variables = line.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
            if let Some(used) = all.get_mut(&current) {
                used.extend(variables.map(String::from));
            }
        }
    }
    all
}

/// The string literal after each `call`.
fn literals_after<'a>(code: &'a str, call: &'a str) -> impl Iterator<Item = &'a str> {
    let arguments = code.match_indices(call).filter(|(at, _)| !code[..*at].ends_with('s'));
    arguments.filter_map(|(at, _)| {
        code[at + call.len()..].trim_start().strip_prefix('"')?.split('"').next()
    })
}

fn code() -> String {
    // An example has its code beside its words, with no `src`.
    let source =
        |package: PathBuf| Some(package.join("src")).filter(|it| it.is_dir()).unwrap_or(package);
    let files = packages().into_iter().flat_map(|package| texts_under(&source(package), "rs"));
    files.map(|(_, text)| text).collect()
}

#[test]
fn chinese_has_every_message_and_needs_no_argument_that_english_lacks() {
    let (english, chinese) = (messages("en"), messages("zh-CN"));
    let in_one: Vec<_> = english
        .keys()
        .chain(chinese.keys())
        .filter(|id| !english.contains_key(*id) || !chinese.contains_key(*id))
        .collect();
    assert_eq!(in_one, [] as [&String; 0]);
    let greedy: Vec<_> =
        chinese.iter().filter(|(id, used)| !used.is_subset(&english[*id])).collect();
    assert_eq!(greedy, []);
}

#[test]
fn every_message_that_the_code_names_exists() {
    let known = messages("en");
    let code: String = code().lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let missing: Vec<_> =
        literals_after(&code, "tr!(").filter(|id| !known.contains_key(*id)).collect();
    assert_eq!(missing, [] as [&str; 0]);
}

#[test]
fn the_program_finds_the_problems_of_every_crate() {
    let known = messages("en");
    let mut written: Vec<_> = known.keys().filter_map(|id| id.strip_suffix(".explain")).collect();
    // The example is a program of its own.
    written.retain(|code| !code.starts_with("moles-"));
    written.sort_unstable();
    assert_eq!(problems::codes(), written);
}

#[test]
fn every_problem_can_be_explained() {
    let (known, code) = (messages("en"), code());
    let calls = ["Problem::error(", "Problem::warning(", "Problem::note("];
    let codes = calls.iter().flat_map(|call| literals_after(&code, call));
    let unexplained: BTreeSet<_> =
        codes.filter(|code| !known.contains_key(&format!("{code}.explain"))).collect();
    assert_eq!(unexplained, BTreeSet::new());
    let is_worded = |form: &&str| known.keys().any(|id| id.ends_with(&format!("_{form}")));
    let unworded: Vec<_> =
        literals_after(&code, ".form(").filter(|form| !is_worded(form)).collect();
    assert_eq!(unworded, [] as [&str; 0]);
}
