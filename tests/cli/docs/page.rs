//! Reads the repository's Markdown files.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use walkdir::{DirEntry, WalkDir};

/// Cargo runs the tests in the crate's folder.
const ROOT: &str = "..";

pub static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let files = files_under("").into_iter().filter(|file| file.ends_with(".md"));
    let pages = Vec::from_iter(files.map(Page::read));
    assert!(pages.iter().any(|page| page.file == "README.md"));
    pages
});

pub fn path_of(file: &str) -> PathBuf {
    Path::new(ROOT).join(file)
}

/// Each from the repository's root, with `/` between its parts.
pub fn files_under(folder: &str) -> Vec<String> {
    let is_ours = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "node_modules")
    };
    let entries = WalkDir::new(path_of(folder)).sort_by_file_name().into_iter();
    let files = entries.filter_entry(is_ours).flatten().filter(|it| it.file_type().is_file());
    files
        .map(|it| it.path().strip_prefix(ROOT).unwrap().to_string_lossy().replace('\\', "/"))
        .collect()
}

pub fn find(file: &str) -> Option<&'static Page> {
    PAGES.iter().find(|page| page.file == file)
}

#[derive(Default)]
pub struct Page {
    pub file: String,
    /// Each with the anchor that GitHub gives it.
    pub headings: Vec<(HeadingLevel, String)>,
    /// Those within the repository, pictures included.
    pub links: Vec<Link>,
    pub scripts: Vec<Script>,
    /// Inline code, and what follows each `$` prompt in a block of output.
    pub quotes: Vec<String>,
}

pub struct Link {
    /// From the repository's root.
    pub file: String,
    pub anchor: Option<String>,
    pub is_picture: bool,
}

/// An `sh` block, with what the comments before it say.
#[derive(Default)]
pub struct Script {
    pub text: String,
    /// `<!-- sample: tanks -->` has it start in a fresh copy of that sample.
    pub sample: Option<String>,
    /// `<!-- not run: the reason -->`
    pub is_skipped: bool,
}

impl Page {
    fn read(file: String) -> Self {
        let source = fs::read_to_string(path_of(&file)).unwrap();
        let mut page = Self { file, ..Self::default() };
        let (mut text, mut language, mut script) = (String::new(), None, Script::default());
        for event in Parser::new_ext(&source, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. }) => page.add_link(&dest_url, false),
                Event::Start(Tag::Image { dest_url, .. }) => page.add_link(&dest_url, true),
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::End(TagEnd::Heading(level)) => page.add_heading(level, &text),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    language = Some(info);
                    text.clear();
                }
                Event::End(TagEnd::CodeBlock) if language.take().as_deref() == Some("sh") => {
                    page.scripts.push(Script { text: text.clone(), ..std::mem::take(&mut script) });
                }
                Event::End(TagEnd::CodeBlock) => {
                    let typed = text.lines().filter_map(|line| line.strip_prefix("$ "));
                    page.quotes.extend(typed.map(str::to_owned));
                    script.is_skipped = false;
                }
                Event::Text(words) => text += &words,
                Event::Code(code) => {
                    text += &code;
                    page.quotes.push(code.into_string());
                }
                Event::Html(html) | Event::InlineHtml(html) => {
                    let comment = html.trim().trim_start_matches("<!--").trim_end_matches("-->");
                    match comment.trim().split_once(": ") {
                        Some(("sample", name)) => script.sample = Some(name.to_owned()),
                        Some(("not run", _)) => script.is_skipped = true,
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        page
    }

    fn add_heading(&mut self, level: HeadingLevel, text: &str) {
        let mut name = text.to_lowercase().replace(' ', "-");
        name.retain(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'));
        let numbered = (1..).map(|number| format!("{name}-{number}"));
        let anchor = [name.clone()].into_iter().chain(numbered).find(|it| !self.has_anchor(it));
        self.headings.push((level, anchor.unwrap()));
    }

    fn add_link(&mut self, address: &str, is_picture: bool) {
        if address.contains("://") {
            return;
        }
        let address = percent_encoding::percent_decode_str(address).decode_utf8_lossy();
        let (path, anchor) = match address.split_once('#') {
            Some((path, anchor)) => (path, Some(anchor.to_owned())),
            None => (&*address, None),
        };
        let mut parts = Vec::from_iter(self.file.split('/'));
        if !path.is_empty() {
            parts.pop();
        }
        for part in path.split('/').filter(|part| !matches!(*part, "" | ".")) {
            if part != ".." || parts.pop().is_none() {
                parts.push(part);
            }
        }
        let file = parts.join("/");
        self.links.push(Link { file, anchor, is_picture });
    }

    pub fn has_anchor(&self, anchor: &str) -> bool {
        self.headings.iter().any(|heading| heading.1 == anchor)
    }

    pub fn links_to(&self, file: &str) -> bool {
        self.links.iter().any(|link| link.file == file)
    }
}
