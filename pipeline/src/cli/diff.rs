//! `bistro diff`.

use std::path::Path;

use bistro_base::problems::Problem;
use bistro_base::tr;
use serde_json::json;

use super::encoding_args::EncodingArgs;
use super::project_args::FolderArgs;
use super::{Failure, Outcome, terminal};
use crate::project::{Encodings, Project};
use crate::review::{self, Change, Line, Pacing, Side, Version};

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
    /// Also play both projects on the same seeds, and say what moves in the pacing
    #[arg(long)]
    balance: bool,
    #[command(flatten)]
    encoding: EncodingArgs,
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
    let (changes, pacing) = args.compare()?;
    let line = match args.format {
        Format::Text => text_line,
        Format::Markdown => markdown_line,
        Format::Json => {
            let mut report = json!({ "changes": changes });
            pacing.inspect(|pacing| report["balance"] = json!(pacing));
            return terminal::say_json(&report);
        }
    };
    terminal::say(listed(&changes, line))?;
    let Some(pacing) = pacing else { return Ok(()) };
    terminal::say(format!("\n{}", pacing.heading()))?;
    pacing.lines().iter().try_for_each(|it| terminal::say(line(it)))
}

impl Args {
    fn compare(&self) -> Result<(Vec<Change>, Option<Pacing>), Failure> {
        let refusal = Problem::error("different-kinds");
        if [&self.old].into_iter().chain(&self.new).any(|name| Path::new(name).is_file()) {
            let encoding = self.encoding.of(self.new.iter().chain([&self.old]));
            let read = |file: &str| Version::read(Path::new(file), None, encoding);
            return match &self.new {
                None => Err(Failure::Refused(refusal.form("one-file"))),
                Some(_) if self.balance => Err(Failure::Refused(refusal.form("balance"))),
                Some(new) => Ok((review::between_files(&read(&self.old)?, &read(new)?)?, None)),
            };
        }
        let (old, new) = (self.side(Some(&self.old))?, self.side(self.new.as_deref())?);
        let play = || {
            terminal::with_progress(&tr!("progress-playing"), |progress| {
                review::pacing(&old, &new, progress)
            })
        };
        Ok((review::between_projects(&old, &new), self.balance.then(play).transpose()?))
    }

    fn side(&self, name: Option<&str>) -> Result<Side, Failure> {
        let mut sources = match name {
            None => self.project.open()?.sources().clone(),
            Some(folder) if Path::new(folder).is_dir() => {
                Project::open(Path::new(folder))?.sources().clone()
            }
            Some(revision) => review::sources_at(&self.project.root()?, revision)?,
        };
        // A revision may be from before the project stated an encoding.
        let today = self.project.root().ok().map(|root| Encodings::in_folder(&root));
        sources
            .retry_unreadable(|path| self.encoding.encoding.or_else(|| today.as_ref()?.of(path)));
        Ok(Side::new(sources)?)
    }
}

pub(super) fn text(changes: &[Change]) -> String {
    listed(changes, text_line)
}

fn listed(changes: &[Change], line: fn(&Line) -> String) -> String {
    let lines: Vec<_> = review::lines(changes).iter().map(line).collect();
    if lines.is_empty() { tr!("diff-none") } else { lines.join("\n") }
}

fn text_line(line: &Line) -> String {
    terminal::plain(&format!("{}: {}", line.subject, line.phrases.join(&tr!("diff-comma"))))
}

fn markdown_line(line: &Line) -> String {
    format!(
        "- **{}**: {}",
        literally(&line.subject),
        literally(&line.phrases.join(&tr!("diff-comma")))
    )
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
