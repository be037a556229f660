//! Refuses assets that must not ship: private keys, Git LFS pointers and copies of tables.

use std::collections::HashMap;
use std::sync::Arc;

use bistro_base::disk::{Blob, is_lfs_pointer};
use bistro_base::problems::{Place, Problem};
use rayon::prelude::*;

use super::asset_content::AssetContent;
use super::{Snapshot, private_key, table_copy};

/// What each asset of the last check held, by its path and the hash of its bytes.
#[derive(Default)]
pub(super) struct Memo(HashMap<(String, u128), Arc<AssetContent>>);

pub(super) fn check(memo: &mut Memo, it: &Snapshot, problems: &mut Vec<Problem>) {
    let assets: Vec<_> = it.sources.assets().collect();
    let read = |(path, bytes): &(&str, &Blob)| {
        let key = ((*path).to_owned(), bytes.hash());
        let known = memo.0.get(&key).cloned();
        (key, known.unwrap_or_else(|| AssetContent::of(path, bytes.bytes()).into()))
    };
    memo.0 = assets.par_iter().map(read).collect();
    let sheets: Vec<_> = (it.tables.iter())
        .flat_map(|table| table.layouts.iter().map(move |layout| (table, layout)))
        .map(|(table, layout)| {
            let hash = it.sources.original_workbook(&layout.file).map(|(bytes, _)| bytes.hash());
            (table, layout, hash)
        })
        .collect();
    for (path, bytes) in assets {
        let content = &memo.0[&(path.to_owned(), bytes.hash())];
        let original = sheets.iter().find(|(table, layout, hash)| {
            *hash == Some(bytes.hash()) && table_copy::withholds(table)
                || content.sheets.iter().any(|own| table_copy::gives_away(own, table, layout))
        });
        let problem = match original {
            _ if content.has_private_key => Problem::error("private-asset"),
            _ if is_lfs_pointer(bytes.bytes()) => Problem::error("lfs-pointer"),
            Some((_, layout, _)) => {
                Problem::error("private-asset").form("table").arg("file", &layout.file)
            }
            None if path.to_ascii_lowercase().ends_with(".pem")
                && !private_key::has_public_block(bytes.bytes()) =>
            {
                Problem::error("private-asset").form("pem")
            }
            None => continue,
        };
        problems.push(problem.at(Place::file(path)));
    }
}
