//! `[[tune.cells]]`.

use super::{run, with_formulas, workbook};
use crate::harness::{Folder, fixture};
use crate::writing::book::{SHEET, reworded};

fn add(folder: &Folder, section: &str, entries: &[&str]) {
    for keys in entries {
        folder.append("bistro.toml", &format!("\n[[{section}]]\n{}\n", keys.replace("; ", "\n")));
    }
}

/// With no gold at the start and no awards, so that each price takes its time.
fn paced(folder: &Folder) {
    folder.remove("tables/achievements.csv").remove("tables/daily_tasks.csv");
    folder.write("tables/settings.csv", "key,value\nstart_gold,0\n");
    let players = "name,look_seconds,collect_chance,buy_chance\nactive,1,1,1\n";
    folder.write("tables/players.csv", players);
}

#[test]
fn a_formulas_parameters_are_tuned_from_three_times_off_and_written_with_their_results() {
    for (base, growth) in [(100, 1.5), (900, 4.5)] {
        let folder = with_formulas();
        paced(&folder);
        let (second, third) = (f64::from(base) * growth, f64::from(base) * growth * growth);
        let foods = [
            "id|name|icon|price|income",
            &format!("1|Eggs|foods/eggs|='#params'!B1→{base}|20"),
            &format!("2|Noodles|foods/noodles|=ROUND(D2*'#params'!B2,0)→{second}|25"),
            &format!("3|Soup|foods/noodles|=ROUND(D3*'#params'!B2,0)→{third}|50"),
        ];
        let params = [&format!("base|{base}")[..], &format!("growth|{growth}")];
        folder.write("tables/foods.xlsx", workbook(&[("foods", &foods), ("#params", &params)]));
        let goals = [
            "runs = 2; reach = { foods = 2 }; not_before = \"12m\"; within = \"15m\"",
            "runs = 2; reach = { foods = 3 }; not_before = \"25m\"; within = \"30m\"",
        ];
        add(&folder, "goals", &goals);
        let growth = "cell = \"[foods.xlsx]#params!B2\"; min = 1; max = 5; round_to = 0.05";
        add(&folder, "tune.cells", &["cell = \"[foods.xlsx]#params!B1\"; round_to = 10", growth]);
        run(&folder, "check").exits(1);
        run(&folder, "tune --write").succeeds().says("[foods.xlsx]#params!B1");
        run(&folder, "check").succeeds();

        let saved =
            bistro_workbook::read_workbook("foods.xlsx", &folder.bytes("tables/foods.xlsx"))
                .unwrap();
        let number = |sheet: usize, at: &str| -> f64 {
            saved.sheets[sheet].value_at(at.parse().unwrap()).to_string().parse().unwrap()
        };
        let (base, twentieths) = (number(1, "B1"), (number(1, "B2") * 20.0).round());
        assert_eq!((base % 10.0, number(1, "B2")), (0.0, twentieths / 20.0));
        assert_eq!(number(0, "D3"), (base * twentieths / 20.0).round());
        assert!(saved.sheets[0].rows[2].entry(3).unwrap().formula.is_some());
    }
}

/// Each shop's next row needs the other's last, so no one number brings a goal nearer.
#[test]
fn two_shops_whose_prices_and_growth_are_both_far_off_are_tuned() {
    let folder = Folder::idle();
    paced(&folder);
    for table in ["foods", "upgrades", "areas", "boosts"] {
        folder.remove(&format!("tables/{table}.csv"));
    }
    let write = |table: &str, head: &str, row: &dyn Fn(i32) -> String| {
        let line = |id| {
            let price = (3000.0 * 2.5f64.powi(id)).round();
            format!("{id}|=ROUND('#params'!B1*'#params'!B2^{id},0)→{price}|{}", row(id))
        };
        let lines =
            Vec::from_iter([format!("id|price|{head}")].into_iter().chain((1..10).map(line)));
        let lines = Vec::from_iter(lines.iter().map(String::as_str));
        let book = workbook(&[(table, &lines), ("#params", &["base|3000", "growth|2.5"])]);
        folder.write(&format!("tables/{table}.xlsx"), book);
        let base = format!("cell = \"[{table}.xlsx]#params!B1\"; round_to = 1");
        let growth = format!("cell = \"[{table}.xlsx]#params!B2\"; min = 1; round_to = 0.01");
        add(&folder, "tune.cells", &[&base, &growth]);
    };
    write("foods", "name|icon|income|requires", &|id| match id {
        1 => "Soup|foods/eggs|20".into(),
        _ => format!("Soup|foods/eggs|20|upgrade:{}", id - 1),
    });
    write("upgrades", "name|group|level|effect|value|requires", &|id| {
        format!("Chef|chef|{id}|food_income|{}|food:{id}", 1.0 + f64::from(id) / 2.0)
    });
    let goals = [
        "runs = 1; reach = { food_id = 2 }; not_before = \"1m\"; within = \"2m\"",
        "runs = 1; reach = { food_id = 5 }; not_before = \"6m\"; within = \"9m\"",
        "runs = 1; reach = { upgrade_id = 9 }; not_before = \"30m\"; within = \"40m\"",
    ];
    add(&folder, "goals", &goals);
    run(&folder, "tune --write").succeeds();
    run(&folder, "check").succeeds();
}

#[test]
fn a_setting_that_the_sheet_lacks_and_a_whole_column_can_be_tuned() {
    let folder = Folder::tiny();
    paced(&folder);
    let goals = [
        "runs = 1; reach = { served = 10 }; not_before = \"8m\"; within = \"9m\"",
        "runs = 1; reach = { earned = 900 }; not_before = \"4m\"; within = \"6m\"",
    ];
    add(&folder, "goals", &goals);
    add(
        &folder,
        "tune.cells",
        &["cell = \"settings.arrival_seconds\"", "cell = \"foods.*.income\""],
    );
    run(&folder, "tune --write").succeeds().says("Noodles (foods.2.income)");
    assert!(folder.read("tables/settings.csv").contains("arrival_seconds,"));
    run(&folder, "check").succeeds();
}

#[test]
fn a_workbook_that_links_to_a_tuned_number_is_saved_with_it() {
    let folder = Folder::tiny();
    paced(&folder);
    let linked = std::fs::read(fixture("cases/formulas/linked.xlsx")).unwrap();
    let links = "xl/externalLinks/_rels/externalLink1.xml.rels";
    let linked = reworded(&linked, links, "base.xlsx", "foods.csv");
    folder.write("tables/d.xlsx", reworded(&linked, SHEET, "[1]base!B2*2", "[1]base!E2"));
    add(&folder, "goals", &["runs = 1; reach = { earned = 900 }; within = \"3m\""]);
    add(&folder, "tune.cells", &["cell = \"foods.1.income\""]);
    run(&folder, "tune --write").succeeds();
    run(&folder, "check").succeeds();
}

#[test]
fn a_share_of_matches_can_be_tuned() {
    let folder = Folder::sample("tanks");
    let config = folder.read("bistro.toml");
    folder.write("bistro.toml", config.split("[[goals]]").next().unwrap());
    let goal = "reach = { kills = 1 }; within = \"15s\"; percent = 25; max_percent = 75; runs = 16";
    add(&folder, "goals", &[goal]);
    add(&folder, "tune.cells", &["cell = \"tanks.*.speed\""]);
    run(&folder, "tune --write").succeeds().says("Saved");
    run(&folder, "check").succeeds();
}

#[test]
fn a_rule_that_cannot_be_followed_is_reported_at_its_line() {
    for (rule, reason) in [
        ("cell = \"foods.1.incom\"", "`foods.1.income`?"),
        ("cell = \"foods.1.name\"", "holds no number"),
        ("cell = \"foods.1.income\"; min = 5; max = 4", "no multiple"),
        ("cell = \"foods.1.income\"; round_to = 0", "no multiple"),
        ("cell = \"foods.2.price\"", "if it is a formula"),
    ] {
        let folder = with_formulas();
        add(&folder, "goals", &["runs = 1; reach = { served = 9 }; within = \"1s\""]);
        add(&folder, "tune.cells", &[rule]);
        run(&folder, "tune").exits(1).says(reason).says("bistro.toml");
    }
}
