//! `languages` in `bistro.toml`. The first is that of the plain text.

use bistro_base::names::same_name;
use bistro_base::problems::Problem;

use super::{Config, Tier};

/// The longest that a language tag is ever expected to be.
const MAX_LENGTH: usize = 35;

impl Config {
    /// The languages that a column such as `name@zh-CN` may name: all but the first.
    pub fn other_languages(&self) -> &[String] {
        self.languages.get(1..).unwrap_or_default()
    }

    pub(super) fn check_languages(&self, problems: &mut Vec<Problem>) {
        let tiers = Tier::names(&self.tiers);
        for (index, name) in self.languages.iter().enumerate() {
            let problem = Problem::error("bad-language");
            let problem = if !is_tag(name) {
                problem
            } else if self.languages[..index].iter().any(|earlier| same_name(earlier, name)) {
                problem.form("twice")
            } else if tiers.iter().any(|tier| same_name(tier, name)) {
                problem.form("tier")
            } else {
                continue;
            };
            let place = self.place(&["languages", &index.to_string()]);
            problems.push(problem.arg("name", name).at(place));
        }
    }
}

/// It becomes a file's name.
fn is_tag(name: &str) -> bool {
    name.len() <= MAX_LENGTH
        && name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
}
