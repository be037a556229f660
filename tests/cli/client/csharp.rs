//! The generated C#, compiled by Mono and run on a bundle.

use std::process::Command;

use super::node::run;
use crate::harness::Folder;

/// Builds the project, runs these statements with its `content`, and gives the lines that they show.
pub fn shown_by(folder: &Folder, statements: &str) -> Vec<String> {
    folder.run(&["build", "--fast", "--csharp", "cs"]).succeeds();
    let program = format!(
        r#"using System.IO;
using System.Linq;
using Bistro;

static class Program
{{
    static string Read(string path) => File.Exists("build/" + path) ? File.ReadAllText("build/" + path) : null;

    static void Show(params object[] values) => File.AppendAllText("shown.txt", string.Join(" ", values.Select(it => it ?? "null")) + "\n");

    static void Main()
    {{
        // Where 0.5 is written 0,5.
        System.Globalization.CultureInfo.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
        var content = new Content(Read);
        System.Globalization.CultureInfo.CurrentCulture = System.Globalization.CultureInfo.InvariantCulture;
        {statements}
    }}
}}
"#
    );
    folder.write("Program.cs", program);
    let command = |program: &str, args: &[&str]| {
        let mut command = Command::new(program);
        command.args(args).current_dir(folder.root());
        run(command).succeeds()
    };
    let sources = ["Program.cs", "cs/Content.cs", "cs/ContentJson.cs"];
    command("mcs", &[&["-warnaserror", "-codepage:utf8"][..], &sources].concat());
    command("mono", &["Program.exe"]);
    folder.read("shown.txt").lines().map(Into::into).collect()
}

#[test]
#[ignore = "needs Mono's mcs"]
fn the_sample_loads_with_its_keys_references_enums_and_rooms() {
    let statements = r#"
        Show(content.Foods.Count, content.Skins.Count(skin => skin.FoodList_Ref.All(food => food != null)));
        var first = content.Foods.Rows[0];
        Show(content.Foods[first.Id] == first, content.Foods.Find(-1));
        FurnitureRowKind kind = content.Furniture.First().Kind;
        int x = content.World.Doors[0].A.At[0];
        Show(kind, content.Position["mid"].Count, x >= 0);
    "#;
    let shown = shown_by(&Folder::sample("restaurant"), statements);
    assert_eq!(shown, ["54 50", "True null", "Table 273 True"]);
}

const SKILLS: &str = r#"
languages = ["en", "zh-CN"]

[export.files.skills]
shape = "map"
blanks = "null"

[tables.skills]
variants = { damage = ["amount"], "召唤" = ["food", "offset"] }
columns = { id = "string", amount = "float", food = "ref(foods)?", level = "int32", extra = "any?" }

[objects.chest]
fields = { gold = "int" }
"#;

#[test]
#[ignore = "needs Mono's mcs"]
fn variants_long_numbers_awkward_names_and_damaged_files_are_all_told_apart() {
    let folder = Folder::idle();
    folder.append("bistro.toml", SKILLS).write(
        "tables/skills.csv",
        "id,type,level,amount,food,offset.x,extra,name,name@zh-CN\n\
         hit,damage,1,0.5,,,\"{\"\"a\"\":[true]}\",\"a\"\"\\b\",打\n\
         call,召唤,2,,1,3,,Call,\n",
    );
    folder.write(
        "tables/2 道具.csv",
        "id,class,Class,to_string,readers,①,价格,Table2道具Row,kind\n\
         long,int?,string,int,int,int,int,int,\"enum(a b,A-B,\"\"x)\"\n\
         </summary>,\"a\nb\u{2028}c\",&,d,e,f,g,h,i\n\
         9007199254740993,,x,1,2,3,4,5,A-B\n",
    );
    folder.write("tables/content.csv", "id\n1\n").write("tables/system.csv", "id\n1\n");
    let statements = r#"
        var hit = (DamageSkillsRow)content.Skills["hit"];
        int level = hit.Level;
        Show(hit.Amount, level, hit.Name, hit.Extra["a"].List(it => it.Bool())[0]);
        var call = (召唤SkillsRow)content.Skills["call"];
        Show(call.Type, call.Food_Ref.Id, call.Offset.X, call.Extra.IsNull);
        var odd = content.N2道具[9007199254740993];
        Show(odd.Id, odd.Class, odd.Class_, odd.ToString_, odd.Unnamed, odd.价格, odd.Kind);
        var text = new Translations(Read, "zh-CN");
        Show(text.Find("skills", "hit", "name"), text.Find("skills", "call", "name"));
        System.Func<string, string>[] damages = { it => null, it => it.Substring(0, 9), it => it.Replace("level", "rank") };
        foreach (var damage in damages)
        {
            try { new Content(path => path.Contains("skills") ? damage(Read(path)) : Read(path)); }
            catch (ContentException error) { Show(error.Message); }
        }
    "#;
    assert_eq!(
        shown_by(&folder, statements),
        [
            "0.5 1 a\"\\b True",
            "召唤 1 3 True",
            "9007199254740993 null x 1 3 4 AB_",
            "打 null",
            "config/skills.json is missing",
            "config/skills.json, line 2: this is not JSON, or it is cut short",
            "config/skills.json, line 2: expected a whole number, but found no \"level\"",
        ]
    );
}

#[test]
fn the_classes_name_nothing_that_is_server_only_and_stay_out_of_the_bundle() {
    let folder = Folder::tiny();
    folder
        .write("tables/drops.csv", "id,secret_rate,prize\n1,5,7\n")
        .write("tables/vault.csv", "id\n7\n")
        .append("bistro.toml", "[tables.vault]\nserver_only = true\n[tables.drops.columns]\n")
        .append("bistro.toml", "secret_rate = { server_only = true }\nprize = \"ref(vault)\"\n");
    let classes = |args: &[&str]| {
        folder.run(&[&["build", "--fast", "--csharp", "cs"], args].concat()).succeeds();
        let text = folder.read("cs/Content.cs").to_lowercase();
        ["prize", "secret", "vault"].map(|word| text.contains(word))
    };
    assert_eq!(classes(&["--server"]), [true, true, true]);
    assert_eq!(classes(&[]), [true, false, false]);
    folder.run(&["build", "--csharp", "build/cs"]).exits(2).says("inside the bundle");
}
