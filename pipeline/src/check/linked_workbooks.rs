//! Checks the formulas that read another workbook of the project.

use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_workbook::{Linked, Workbook, stale_links};

use crate::project::Sources;

/// The workbooks of the last check, and what it found.
#[derive(Default)]
pub(super) struct Memo {
    workbooks: Vec<Linked>,
    problems: Vec<Problem>,
}

pub(super) fn check(memo: &mut Memo, sources: &Sources, problems: &mut Vec<Problem>) {
    let all = sources.workbooks().map(|(path, workbook)| (path.to_owned(), workbook.clone()));
    let workbooks: Vec<_> = all.collect();
    let identity = |(path, workbook): &Linked| (path.clone(), Arc::<Workbook>::as_ptr(workbook));
    if !workbooks.iter().map(identity).eq(memo.workbooks.iter().map(identity)) {
        let stale = workbooks.iter().filter_map(|(path, now)| {
            let (bytes, saved) = sources.original_workbook(path)?;
            stale_links(path, (bytes.bytes(), saved), now, |target| find(&workbooks, path, target))
        });
        *memo = Memo { problems: stale.collect(), workbooks };
    }
    problems.extend_from_slice(&memo.problems);
}

/// A link's path is often from another machine, so it leads to the workbook whose path ends most
/// like it, and of those to the one beside the file that links.
fn find(workbooks: &[Linked], from: &str, target: &str) -> Option<Linked> {
    let folder = |path: &str| path.rsplit_once('/').map(|(folder, _)| folder.to_owned());
    let likeness = |path: &str| {
        let steps = path.rsplit('/').zip(target.rsplit('/'));
        steps.take_while(|(own, other)| own.to_lowercase() == other.to_lowercase()).count()
    };
    let named = workbooks.iter().filter(|(path, _)| path != from && likeness(path) > 0);
    named.max_by_key(|(path, _)| (likeness(path), folder(path) == folder(from))).cloned()
}
