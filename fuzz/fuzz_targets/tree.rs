//! Any bytes as basketball's behaviour tree, through every check. The editor must be able to show
//! each of its rows, and a tree that passes must play.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;

use bistro_base::disk::Blob;
use bistro_base::progress::Progress;
use bistro_engine::Millis;
use bistro_pipeline::balance::Question;
use bistro_pipeline::check::Checker;
use bistro_pipeline::project::{Project, Sources, Variant};
use bistro_pipeline::write_back::Tree;

static GYM: LazyLock<Sources> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/cases/gym");
    Project::open_where(&root, &Progress::default(), |_| true).unwrap().sources().clone()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut sources = GYM.clone();
    sources.put_bytes("tables/tree.csv", Blob::new(bytes));
    let snapshot = Checker::default().check_game(&sources, &Variant::default());
    snapshot.problems.iter().for_each(bistro_fuzz::word);
    if let Some(table) = snapshot.tables.get("tree") {
        let keyed = table.all_rows().into_iter().filter(|row| row.key().as_i64().is_some());
        assert_eq!(Tree::of(table).nodes.len(), keyed.count());
    }
    if let Some(game) = &snapshot.playable {
        game.study(&Question::new(Millis(20_000), 1), &Progress::default()).unwrap();
    }
});
