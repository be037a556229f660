//! The restaurant game's schemas and checks: all that the pipeline knows about one game.

mod advice;
mod bundle;
mod flaws;
mod prospects;
mod references;
mod rows;
mod schemas;
mod unused_art;

use bistro_base::problems::Problem;
use bistro_runtime::content::Content;

pub use bundle::load_bundle;
pub(crate) use rows::Memo;
pub use schemas::{PLAYERS, schemas};
pub(crate) use unused_art::check_unused_art;

use crate::art::Pair;
use crate::maps::Maps;
use crate::tables::Tables;

/// Checks the game that these tables and rooms make, and gives it if nothing is known to be wrong
/// with them. What `problems` already holds is not reported again.
pub(crate) fn check(
    memo: &mut Memo,
    tables: &Tables,
    maps: &Maps,
    problems: &mut Vec<Problem>,
) -> Option<Content> {
    flaws::name_blank_food_lists(tables, problems);
    let rows = memo.rows(tables);
    let mut draft = rows.draft.clone();
    draft.world = maps.world.clone();
    let whole = rows.damaged.is_empty();
    problems.extend(rows.advice.iter().cloned());
    match Content::new(draft) {
        Ok(content) if whole => {
            prospects::check(&content, tables, problems);
            Some(content)
        }
        Ok(_) => None,
        Err(found) => {
            flaws::report(&found, tables, &rows.damaged, maps, problems);
            None
        }
    }
}

/// The two-frame animations that the tables name.
pub(crate) fn frame_pairs(tables: &Tables) -> Vec<Pair> {
    const COLUMNS: [(&str, &str, &str); 3] = [
        ("skins", "icon", "icon2"),
        ("settings", "waiter_icon", "waiter_icon2"),
        ("settings", "waiter2_icon", "waiter2_icon2"),
    ];
    let pairs = COLUMNS.into_iter().flat_map(|(table, first, second)| {
        let rows = tables.get(table).into_iter().flat_map(|table| table.rows());
        rows.filter_map(move |row| {
            let frames =
                [row.get(first).as_str()?.to_owned(), row.get(second).as_str()?.to_owned()];
            (frames[0] != frames[1])
                .then(|| Pair { frames, place: row.table.place(row.index, second) })
        })
    });
    pairs.collect()
}
