//! The catalogues of both crates: whole in both languages, and in step with the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::FluentResource;

use crate::desk::fixture;

fn texts_under(folder: &Path, extension: &str) -> Vec<(String, String)> {
    let files = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let wanted = files.filter(|file| file.extension().is_some_and(|own| own == extension));
    wanted
        .map(|file| (file.display().to_string(), std::fs::read_to_string(file).unwrap()))
        .collect()
}

/// Each `id` and `id.attribute`, with the variables that it uses.
fn messages(package: &str, language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut all = BTreeMap::<String, BTreeSet<String>>::new();
    for (file, text) in texts_under(&fixture(&format!("../{package}/locales/{language}")), "ftl") {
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

fn code_of(package: &str) -> String {
    texts_under(&fixture(&format!("../{package}/src")), "rs")
        .into_iter()
        .map(|(_, text)| text)
        .collect()
}

#[test]
fn chinese_has_every_message_and_needs_no_argument_that_english_lacks() {
    for package in ["pipeline", "editor"] {
        let (english, chinese) = (messages(package, "en"), messages(package, "zh-CN"));
        let in_one: Vec<_> = english
            .keys()
            .chain(chinese.keys())
            .filter(|id| !english.contains_key(*id) || !chinese.contains_key(*id))
            .collect();
        assert_eq!(in_one, [] as [&String; 0], "{package}");
        let greedy: Vec<_> =
            chinese.iter().filter(|(id, used)| !used.is_subset(&english[*id])).collect();
        assert_eq!(greedy, [], "{package}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    for package in ["pipeline", "editor"] {
        let (known, code) = (messages(package, "en"), code_of(package));
        let code: String =
            code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let missing: Vec<_> =
            literals_after(&code, "tr!(").filter(|id| !known.contains_key(*id)).collect();
        assert_eq!(missing, [] as [&str; 0], "{package}");
    }
}

#[test]
fn every_problem_can_be_explained() {
    let (known, code) = (messages("pipeline", "en"), code_of("pipeline") + &code_of("editor"));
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
