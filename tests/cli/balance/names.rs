//! Names in the reader's language, and the plain ones for programs.

use serde_json::json;

use super::add_goal;
use crate::harness::{Folder, Run};

fn run_in(language: &str, folder: &Folder, line: &str) -> Run {
    let mut command = folder.command(&Vec::from_iter(line.split_whitespace()));
    command.env("BISTRO_LANG", language).output().unwrap().into()
}

/// The tiny restaurant, whose second dish has a Chinese name.
fn translated() -> Folder {
    let folder = Folder::tiny();
    folder.replace("bistro.toml", "format = 1", "format = 2\nlanguages = ['en', 'zh-CN']");
    let foods = "id,name,name@zh-CN,icon,price,income\n\
        1,Eggs,炒蛋,foods/eggs,100,20\n2,Noodles,面条,foods/noodles,101,25\n";
    folder.write("tables/foods.csv", foods);
    folder
}

#[test]
fn reports_name_rows_in_the_reader_s_language_and_data_does_not() {
    let folder = translated();
    for (language, own, other) in [("zh-CN", "面条", "Noodles"), ("en", "Noodles", "面条")] {
        let text = run_in(language, &folder, "simulate --for 1h --report run.html").stdout;
        for words in [text, folder.read("run.html")] {
            assert!(words.contains(own) && !words.contains(other), "{words}");
            assert!(words.contains("Oak table"), "a row with no translation keeps its name");
        }
    }
    let [english, chinese] = ["en", "zh-CN"].map(|language| {
        let print =
            |format| run_in(language, &folder, &format!("simulate --for 1h --format {format}"));
        let mut json = print("json").json();
        json["summary"]["bottleneck"]["message"] = json!(null);
        (json, print("csv").stdout)
    });
    assert_eq!(english, chinese);
    assert!(chinese.1.contains("foods,2,Noodles"));
}

#[test]
fn a_goal_and_the_row_that_it_asks_for_have_the_reader_s_names() {
    let folder = translated();
    let missed = "player = 'idle'; reach = { food_id = 2 }; within = '1s'; runs = 1";
    add_goal(&folder, missed);
    add_goal(&folder, &format!("name = 'Lunch'; 'name@zh-CN' = '午餐'; {missed}"));
    add_goal(&folder, &format!("name = '晚餐'; 'name@en' = 'Dinner'; {missed}"));
    for (language, names) in
        [("en", ["Noodles", "Lunch", "Dinner"]), ("zh-CN", ["面条", "午餐", "晚餐"])]
    {
        let report = run_in(language, &folder, "check --format json").json();
        let all = report["diagnostics"].as_array().unwrap();
        let missed = Vec::from_iter(all.iter().filter(|it| it["code"] == "goal-missed"));
        assert_eq!(missed.len(), 3, "{report}");
        for (problem, name) in missed.into_iter().zip(names) {
            assert!(problem["message"].as_str().unwrap().contains(name), "{problem}");
        }
    }
}

#[test]
fn a_figure_that_is_named_after_a_row_has_the_reader_s_name_for_it() {
    let folder = Folder::sample("fishing");
    let text = run_in("zh-CN", &folder, "simulate --for 5s").stdout;
    for line in folder.read("tables/spawns.csv").lines().skip(1) {
        let (plain, chinese) = (line.split(',').nth(1).unwrap(), line.rsplit(',').next().unwrap());
        assert!(text.contains(chinese) && !text.contains(plain), "{line}\n{text}");
    }
}
