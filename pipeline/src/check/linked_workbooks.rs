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
            stale_links(path, (bytes.bytes(), saved), now, |target| {
                let (found, workbook) = sources.linked_workbook(path, target)?;
                Some((found.to_owned(), workbook.clone()))
            })
        });
        *memo = Memo { problems: stale.collect(), workbooks };
    }
    problems.extend_from_slice(&memo.problems);
}
