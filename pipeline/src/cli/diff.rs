//! `bistro diff`.

use std::path::Path;

use serde_json::json;

use super::project_args::FolderArgs;
use super::{Failure, Outcome, terminal};
use crate::problems::Problem;
use crate::project::Project;
use crate::review::{self, Change, Side, Version};
use crate::tr;

/// Show what changed between two tables, rooms or projects, by meaning
///
/// Restyling and reordering are no change, unless another row comes first.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bistro diff old/foods.xlsx tables/foods.xlsx
  bistro diff HEAD
  bistro diff origin/main --format markdown --balance")]
pub(super) struct Args {
    /// A file, a project's folder, or a git revision of this project
    old: String,
    /// The same [default: this project as it is now]
    new: Option<String>,
    /// How to print the changes
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    project: FolderArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// For people
    #[default]
    Text,
    /// {"changes": […]}
    Json,
    /// For a pull request
    Markdown,
}

pub(super) fn run(args: Args) -> Outcome {
    let changes = match &args.new {
        Some(new) if Path::new(new).is_file() || Path::new(&args.old).is_file() => {
            let read = |file: &str| Version::read(Path::new(file), None);
            review::between_files(&read(&args.old)?, &read(new)?)?
        }
        None if Path::new(&args.old).is_file() => {
            return Err(Failure::Refused(Problem::error("different-kinds").form("one-file")));
        }
        new => review::between_projects(&args.side(Some(&args.old))?, &args.side(new.as_deref())?),
    };
    match args.format {
        Format::Text => terminal::say(text(&changes)),
        Format::Json => terminal::say_json(&json!({ "changes": changes })),
        Format::Markdown => terminal::say(markdown(&changes)),
    }
}

impl Args {
    fn side(&self, name: Option<&str>) -> Result<Side, Failure> {
        let sources = match name {
            None => self.project.open()?.sources().clone(),
            Some(folder) if Path::new(folder).is_dir() => {
                Project::open(Path::new(folder))?.sources().clone()
            }
            Some(revision) => review::sources_at(&self.project.root()?, revision)?,
        };
        Ok(Side::new(sources)?)
    }
}

pub(super) fn text(changes: &[Change]) -> String {
    listed(changes, |subject, phrases| terminal::plain(&format!("{subject}: {phrases}")))
}

fn markdown(changes: &[Change]) -> String {
    listed(changes, |subject, phrases| {
        format!("- **{}**: {}", literally(subject), literally(phrases))
    })
}

fn listed(changes: &[Change], line: impl Fn(&str, &str) -> String) -> String {
    let lines = review::lines(changes)
        .into_iter()
        .map(|it| line(&it.subject, &it.phrases.join(&tr!("diff-comma"))));
    if changes.is_empty() { tr!("diff-none") } else { lines.collect::<Vec<_>>().join("\n") }
}

/// A designer's text must not become a link, a mention or HTML in a pull request.
fn literally(text: &str) -> String {
    let escaped = |c: char| match c {
        // GitHub finds mentions even after a backslash.
        '@' | '#' => format!("\\{c}\u{2060}"),
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '~' | '&' | '$' | ':' => {
            format!("\\{c}")
        }
        _ => c.to_string(),
    };
    terminal::plain(text).chars().map(escaped).collect()
}
