//! References, sums, variants, tags and tiers.

use bistro_pipeline::project::Variant;
use serde_json::json;

use super::{exported, exported_in, problems, project, snapshot};
use crate::harness::Folder;

#[test]
fn an_unknown_id_is_placed_and_says_which_ids_there_are() {
    let folder = Folder::tiny();
    folder.replace("tables/skins.csv", ",0,1", ",0,1|99");
    let error = folder.diagnostic("unknown-reference");
    assert_eq!(error["message"], "skins 1 has `99` in `food_list`, which does not exist in foods");
    assert_eq!((&error["cell"], &error["help"]), (&json!("F2"), &json!("foods has ids 1 to 2")));
    folder.replace("tables/skins.csv", "99", "Noodles");
    assert_eq!(folder.diagnostic("unknown-reference")["help"], "did you mean `2`?");
}

#[test]
fn references_are_checked_inside_lists_and_nested_objects() {
    let skills =
        "id,on_hit.states,drops[0].state\nint,ref(states)[],ref(states)\n1,007|burn,burn\n";
    let folder = project("", &[("states.csv", "id\n007\nburn\n"), ("skills.csv", skills)]);
    let row = json!({"id": 1, "on_hit": {"states": ["007", "burn"]}, "drops": [{"state": "burn"}]});
    assert_eq!(exported(&folder, "skills"), json!([row]));
    let tables = snapshot(&folder, &Variant::default()).tables;
    assert_eq!(tables.uses_of("states", |key| *key == "burn".into()).len(), 2);
    folder.append("tables/skills.csv", "2,burn|7,brun\n");
    assert_eq!(problems(&folder), ["unknown-reference B4", "unknown-reference C4"]);
    folder.run(&["check"]).says("did you mean `burn`");
}

#[test]
fn an_asset_must_be_under_assets() {
    let folder = project(
        "",
        &[("sounds.csv", "id,clip\nint,asset\n1,sfx\\pop.mp3\n2,assets/sfx/pop.mp3\n")],
    );
    folder.write("assets/sfx/pop.mp3", "pop");
    assert_eq!(problems(&folder), ["missing-asset B4"]);
    folder.run(&["check"]).says("did you mean `sfx/pop.mp3`");
}

#[test]
fn a_column_must_add_up_to_its_total() {
    let config = "[tables.spawns]\nsums = [{ column = \"chance\", total = 100, per = \"mode\" }]";
    let csv =
        "id,mode,chance\nint,string,float\n1,easy,33.3\n2,easy,33.3\n3,easy,33.4\n4,hard,95\n";
    let folder = project(config, &[("spawns.csv", csv)]);
    assert_eq!(problems(&folder), ["wrong-sum C6"]);
    folder.run(&["check"]).says("adds up to 95 where `mode` is `hard`, but must add up to 100");
    assert_eq!(problems(folder.append("tables/spawns.csv", "5,hard,five\n")), ["wrong-type C7"]);
    assert!(problems(folder.replace("tables/spawns.csv", "five", "5")).is_empty());
}

const SKILLS: &str = r#"[tables.skills]
    variants = { damage = ["amount"], summon = ["unit", "at"] }
    columns = { "at.x" = { default = 0 } }"#;

#[test]
fn a_row_exports_its_variant_first_and_has_only_that_variants_columns() {
    let folder = project(
        SKILLS,
        &[("skills.csv", "id,type,amount,unit,at.x\n1,damage,5,,\n2,Summon,,wolf,\n")],
    );
    let text = r#"[{"type":"damage","id":1,"amount":5},{"type":"summon","id":2,"unit":"wolf","at":{"x":0}}]"#;
    assert_eq!(exported(&folder, "skills").to_string(), text);
    let tables = snapshot(&folder, &Variant::default()).tables;
    let damage = tables.get("skills").unwrap().row(0).unwrap();
    assert_eq!([0, 1, 2, 3, 4].map(|column| damage.has(column)), [true, true, true, false, false]);
}

#[test]
fn a_row_must_fill_its_variants_columns_and_no_others() {
    let csv = "id,type,amount,unit,at.x\n1,summon,,,\n2,damage,5,wolf,\n3,heal,5,,\n";
    let folder = project(SKILLS, &[("skills.csv", csv)]);
    assert_eq!(problems(&folder), ["missing-value D2", "not-in-variant D3", "unknown-choice B4"]);
}

fn without(tag: &str) -> Variant {
    Variant { without: [tag.to_owned()].into(), ..Variant::default() }
}

#[test]
fn tags_switch_rows_which_may_then_share_a_key() {
    let csv = "id,price,tags\n1,5,usual\n1,3,festival|sale\n2,7,\n";
    let folder = project("", &[("menu.csv", csv)]);
    let prices = |variant| exported_in(&folder, &variant, "menu")[0]["price"].clone();
    assert_eq!([prices(without("sale")), prices(without("usual"))], [5, 3]);
    assert_eq!(problems(&folder), ["repeated-key A3"]);
    let tables = snapshot(&folder, &without("usual")).tables;
    let rows = tables.get("menu").unwrap().all_rows();
    assert_eq!(rows.iter().map(|row| row.is_on()).collect::<Vec<_>>(), [false, true, true]);
    assert_eq!(Vec::from_iter(tables.tags()), ["festival", "sale", "usual"]);
}

#[test]
fn a_row_that_is_on_cannot_refer_to_one_that_is_off() {
    let folder =
        project("", &[("a.csv", "id,tags\n1,festival\n"), ("b.csv", "id,a\nint,ref(a)\n1,1\n")]);
    let problems = snapshot(&folder, &without("festival")).problems;
    assert!(
        problems.iter().any(|problem| problem.message().ends_with("that row of a is switched off"))
    );
}

#[test]
fn tags_switch_settings_too() {
    let csv = "key,value,tags\ngold,5,usual\ngold,50,festival\n";
    let folder = project("[tables.rules]\nkey_value = true", &[("rules.csv", csv)]);
    assert_eq!(exported_in(&folder, &without("usual"), "rules"), json!({"gold": 50}));
}

#[test]
fn a_tiers_column_stands_in_where_it_is_filled() {
    let folder = project("", &[("effects.csv", "id,sparks,sparks@low\n1,80,0.5\n2,40,\n")]);
    let sparks = |tier: &str| {
        exported_in(&folder, &Variant { tier: Some(tier.into()), ..Variant::default() }, "effects")
    };
    assert_eq!(sparks("low"), json!([{"id": 1, "sparks": 0.5}, {"id": 2, "sparks": 40}]));
    assert_eq!(sparks("high"), json!([{"id": 1, "sparks": 80}, {"id": 2, "sparks": 40}]));
    assert_eq!(folder.run(&["convert", "tables/effects.csv"]).json()[0]["sparks@low"], 0.5);
    folder.write("tables/effects.csv", "id,sparks,sparks@lwo,smoke@low\n1,2,3,4\n");
    assert_eq!(problems(&folder), ["bad-tier-column C1", "bad-tier-column D1"]);
}
