//! The `[packages]` section of `bistro.toml`: which package each file is in, and what it may weigh.

use std::collections::BTreeMap;

use globset::{GlobBuilder, GlobMatcher};
use schemars::JsonSchema;
use serde::Deserialize;

use super::size::MB;
use super::{Entry, Share, Size, Weight, manifest, show_size};
use crate::problems::{Place, Problem};
use crate::project::Config;

/// What the manifest calls the package of the remote files.
const REMOTE: &str = "remote";

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Packages {
    /// The most that the main package may weigh; 4 MB by default.
    pub main_budget: Option<Size>,
    /// The most that the main package and the sub-packages may weigh together; 20 MB by default.
    pub total_budget: Option<Size>,
    /// Patterns of the bundle's files that are fetched from a server, and count against no budget.
    pub remote: Vec<String>,
    /// Sub-packages, by name.
    pub sub: BTreeMap<String, SubPackage>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SubPackage {
    /// Patterns of the bundle's files, such as `atlas/festival-*`.
    pub files: Vec<String>,
    pub budget: Option<Size>,
}

/// Reports the mistakes in `[packages]` that show without building.
pub(crate) fn check_config(config: &Config, problems: &mut Vec<Problem>) {
    Plan::read(config, problems);
}

/// `[packages]`, read and ready to use.
pub(super) struct Plan {
    patterns: Vec<Pattern>,
    /// In the order of a report.
    budgets: Vec<Budget>,
}

struct Pattern {
    package: String,
    glob: GlobMatcher,
    place: Place,
}

struct Budget {
    of: Share,
    bytes: Option<u64>,
    place: Place,
}

impl Plan {
    /// One package, of any size.
    pub(super) fn unlimited() -> Self {
        let total = Budget { of: Share::Total, bytes: None, place: Place::default() };
        Self { patterns: Vec::new(), budgets: vec![total] }
    }

    pub(super) fn read(config: &Config, problems: &mut Vec<Problem>) -> Self {
        let Packages { main_budget, total_budget, remote, sub } = &config.packages;
        let plan = Self { patterns: Vec::new(), budgets: Vec::new() };
        let mut reader = Reader { config, problems, plan };
        reader.budget(Share::Main, &["main_budget"], main_budget, Some(4 * MB));
        for (name, package) in sub {
            if [REMOTE, "main", ""].contains(&name.as_str()) {
                let problem = Problem::error("bad-package").form("name").arg("name", name);
                reader.problems.push(problem.at(reader.place(&["sub", name])));
            }
            reader.patterns(name, &["sub", name, "files"], &package.files);
            reader.budget(
                Share::Sub(name.clone()),
                &["sub", name, "budget"],
                &package.budget,
                None,
            );
        }
        if !remote.is_empty() {
            reader.patterns(REMOTE, &["remote"], remote);
            reader.budget(Share::Remote, &["remote"], &None, None);
        }
        reader.budget(Share::Total, &["total_budget"], total_budget, Some(20 * MB));
        reader.plan
    }

    /// Puts each file in the package whose pattern it matches. `possible` are paths that a bundle
    /// with other tags may have.
    pub(super) fn assign(
        &self,
        entries: &mut [Entry],
        possible: &[String],
        problems: &mut Vec<Problem>,
    ) {
        for Pattern { package, glob, place } in &self.patterns {
            // A pattern that names a folder takes in all that is under it.
            let is_match = |path: &str| {
                let folders = path.match_indices('/').map(|(end, _)| &path[..end]);
                folders.chain([path]).any(|part| glob.is_match(part))
            };
            let matched: Vec<_> = entries.iter_mut().filter(|it| is_match(&it.path)).collect();
            if matched.is_empty() && !possible.iter().any(|path| is_match(path)) {
                let problem = Problem::warning("unused-pattern").arg("pattern", glob.glob().glob());
                problems.push(problem.at(place.clone()));
            }
            let clashes = matched.into_iter().filter_map(|entry| {
                let other = entry.package.replace(package.clone()).filter(|it| it != package)?;
                Some((&entry.path, other))
            });
            if let [(path, other), ..] = clashes.collect::<Vec<_>>().as_slice() {
                let problem = Problem::error("bad-package").form("overlap").arg("path", *path);
                problems.push(problem.arg("first", other).arg("second", package).at(place.clone()));
            }
        }
    }

    /// The manifest counts as a file of the main package.
    pub(super) fn weigh(
        &self,
        entries: &[Entry],
        manifest_size: u64,
        problems: &mut Vec<Problem>,
    ) -> Vec<Weight> {
        let listed = entries.iter().map(|it| (it.path.as_str(), it.size, it.package.as_deref()));
        let all = listed.chain([(manifest::FILE, manifest_size, None)]);
        let weigh = |budget: &Budget| {
            let own = all.clone().filter(|(_, _, package)| budget.covers(*package));
            let own: Vec<_> = own.map(|(path, size, _)| (path, size)).collect();
            let (files, bytes) = (own.len(), own.iter().map(|(_, size)| size).sum());
            problems.extend(budget.overrun(bytes, own));
            Weight { of: budget.of.clone(), files, bytes, budget: budget.bytes }
        };
        self.budgets.iter().map(weigh).collect()
    }
}

impl Budget {
    fn covers(&self, package: Option<&str>) -> bool {
        match &self.of {
            Share::Main => package.is_none(),
            Share::Sub(name) => package == Some(name),
            Share::Remote => package == Some(REMOTE),
            Share::Total => package != Some(REMOTE),
        }
    }

    fn overrun(&self, bytes: u64, mut files: Vec<(&str, u64)>) -> Option<Problem> {
        const NAMED: usize = 5;
        let budget = self.bytes.filter(|budget| bytes > *budget)?;
        files.sort_by_key(|(_, size)| std::cmp::Reverse(*size));
        let largest =
            files.iter().take(NAMED).map(|(path, size)| format!("{path} ({})", show_size(*size)));
        let problem = match &self.of {
            Share::Sub(name) => Problem::error("over-budget").form("sub").arg("name", name),
            Share::Total => Problem::error("over-budget").form("total"),
            Share::Main | Share::Remote => Problem::error("over-budget"),
        };
        let problem = problem.arg("size", show_size(bytes)).arg("budget", show_size(budget));
        let problem = problem.arg("excess", show_size(bytes - budget));
        Some(problem.arg("largest", largest.collect::<Vec<_>>().join(", ")).at(self.place.clone()))
    }
}

struct Reader<'a> {
    config: &'a Config,
    problems: &'a mut Vec<Problem>,
    plan: Plan,
}

impl Reader<'_> {
    fn place(&self, keys: &[&str]) -> Place {
        self.config.place(&[&["packages"], keys].concat())
    }

    fn budget(&mut self, of: Share, keys: &[&str], size: &Option<Size>, default: Option<u64>) {
        let place = self.place(keys);
        let bytes = size.as_ref().map(Size::bytes).transpose().unwrap_or_else(|text| {
            let problem = Problem::error("bad-package").form("size").arg("text", text);
            self.problems.push(problem.at(place.clone()));
            None
        });
        self.plan.budgets.push(Budget { of, bytes: bytes.or(default), place });
    }

    fn patterns(&mut self, package: &str, keys: &[&str], patterns: &[String]) {
        for (index, pattern) in patterns.iter().enumerate() {
            let place = self.place(&[keys, &[&index.to_string()]].concat());
            let plain = pattern.replace('\\', "/");
            let plain = plain.trim_start_matches("./").trim_matches('/');
            match GlobBuilder::new(plain).literal_separator(true).build() {
                Ok(glob) => {
                    let (package, glob) = (package.to_owned(), glob.compile_matcher());
                    self.plan.patterns.push(Pattern { package, glob, place });
                }
                Err(error) => {
                    let problem = Problem::error("bad-package").arg("pattern", pattern);
                    self.problems.push(problem.arg("cause", error.kind().to_string()).at(place));
                }
            }
        }
    }
}
