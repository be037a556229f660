//! A table is read again only when something that it depends on has changed.

use std::sync::Arc;

use bistro_base::progress::Progress;
use bistro_pipeline::check::{Checker, Snapshot};
use bistro_pipeline::project::{Project, Variant};

use super::{project, snapshot};
use crate::harness::Folder;

fn check(checker: &mut Checker, folder: &Folder, variant: &Variant) -> Snapshot {
    let remembered = checker.check(
        Project::open(folder.root()).unwrap().sources(),
        variant,
        &Progress::default(),
    );
    let fresh = snapshot(folder, variant);
    assert_eq!((&remembered.tables, &remembered.problems), (&fresh.tables, &fresh.problems));
    remembered
}

fn rebuilt<'a>(before: &Snapshot, after: &'a Snapshot) -> Vec<&'a str> {
    let tables = after.tables.iter();
    let is_kept = |table| before.tables.iter().any(|old| Arc::ptr_eq(old, table));
    tables.filter(|table| !is_kept(table)).map(|table| table.name()).collect()
}

#[test]
fn only_the_changed_table_is_read_again_and_links_to_it_are_checked() {
    let (folder, mut checker, variant) = (Folder::tiny(), Checker::default(), Variant::default());
    let before = check(&mut checker, &folder, &variant);
    let after = check(&mut checker, folder.replace("tables/foods.csv", "1,番", "7,番"), &variant);
    assert_eq!(rebuilt(&before, &after), ["foods"]);
    assert!(after.problems.iter().any(|problem| problem.code() == "unknown-reference"));
    let last = check(&mut checker, folder.remove("art/foods/eggs.png"), &variant);
    assert!(rebuilt(&after, &last).is_empty());
    assert!(last.problems.iter().any(|problem| problem.code() == "missing-sprite"));
}

#[test]
fn a_tag_a_tier_or_a_new_type_of_key_redoes_only_the_tables_that_it_touches() {
    let tables = [
        ("a.csv", "id,tags\n1,x\n2,\n"),
        ("b.csv", "id,n,n@low\n1,2,3\n"),
        ("c.csv", "id,a\nint,ref(a)\n1,2\n"),
    ];
    let (folder, mut checker, mut variant) =
        (project("", &tables), Checker::default(), Variant::default());
    let first = check(&mut checker, &folder, &variant);
    variant.switch("x", false);
    let second = check(&mut checker, &folder, &variant);
    assert_eq!(rebuilt(&first, &second), ["a"]);
    variant.tier = Some("low".into());
    let third = check(&mut checker, &folder, &variant);
    assert_eq!(rebuilt(&second, &third), ["b"]);
    let fourth = check(&mut checker, folder.append("tables/a.csv", "three,\n"), &variant);
    assert_eq!(rebuilt(&third, &fourth), ["a", "c"]);
}
