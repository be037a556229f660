//! Refuses assets that must not ship: private keys, Git LFS pointers and tables' own workbooks.

use std::collections::HashMap;

use bistro_base::disk::{Blob, is_lfs_pointer};
use bistro_base::problems::{Place, Problem};
use rayon::prelude::*;

use super::{Snapshot, private_key};
use crate::tables::Table;

/// What each asset of the last check was found to be, by the hash of its bytes.
#[derive(Default)]
pub(super) struct Memo(HashMap<u128, Content>);

#[derive(Clone, Copy)]
enum Content {
    PrivateKey,
    Certificate,
    LfsPointer,
    Other,
}

impl Content {
    fn of(bytes: &[u8]) -> Self {
        match bytes {
            _ if is_lfs_pointer(bytes) => Self::LfsPointer,
            _ if private_key::is_in(bytes) => Self::PrivateKey,
            _ if private_key::has_public_block(bytes) => Self::Certificate,
            _ => Self::Other,
        }
    }
}

pub(super) fn check(memo: &mut Memo, it: &Snapshot, problems: &mut Vec<Problem>) {
    let assets: Vec<_> = it.sources.assets().collect();
    let content = |bytes: &Blob| {
        memo.0.get(&bytes.hash()).copied().unwrap_or_else(|| Content::of(bytes.bytes()))
    };
    memo.0 = assets.par_iter().map(|(_, bytes)| (bytes.hash(), content(bytes))).collect();
    let layouts = it.tables.iter().filter(|it| withholds(it)).flat_map(|table| &table.layouts);
    let workbooks: HashMap<_, _> = layouts
        .filter_map(|own| Some((it.sources.original_workbook(&own.file)?.0.hash(), &own.file)))
        .collect();
    for (path, bytes) in assets {
        let problem = match (memo.0[&bytes.hash()], workbooks.get(&bytes.hash())) {
            (Content::PrivateKey, _) => Problem::error("private-asset"),
            (Content::LfsPointer, _) => Problem::error("lfs-pointer"),
            (_, Some(file)) => Problem::error("private-asset").form("table").arg("file", *file),
            (Content::Other, _) if path.to_ascii_lowercase().ends_with(".pem") => {
                Problem::error("private-asset").form("pem")
            }
            _ => continue,
        };
        problems.push(problem.at(Place::file(path)));
    }
}

fn withholds(table: &Table) -> bool {
    table.schema.server_only
        || table.schema.columns.iter().any(|column| column.server_only)
        || table.row(table.len()).is_some()
        || !table.off_values.is_empty()
}
