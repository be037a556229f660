//! Packages, the export profile, the places in a game, Luban, and the WeChat account.

use serde_json::json;

use super::Control::{self, *};
use super::{FREE_KEYS, Field, Form, Source, entries, field, form, its_key, no_keys};

const PATTERNS: Control = List(&Pick(Source::BundlePaths));

pub(super) const PACKAGES: Form = form(
    "packages",
    &[
        field("main_budget", Text).or("\"4 MB\""),
        field("total_budget", Text).or("\"20 MB\""),
        field("remote", PATTERNS),
        field("sub", Map(&entries(None, Group(&PACKAGE), no_keys))),
    ],
);

const PACKAGE: Form = form("package", &[field("files", PATTERNS), field("budget", Text)]);

const CASE: Field = field("case", Choice(&["keep", "snake", "camel", "pascal"])).or("\"keep\"");
const SHAPE: Field = field("shape", Choice(&["array", "map"])).or("\"array\"");
const BLANKS: Field =
    field("blanks", Choice(&["default", "omit", "null", "empty"])).or("\"default\"");
const SPRITES: Field = field("sprites", Choice(&["full", "short"])).or("\"full\"");

pub(super) const EXPORT: Form = form(
    "export",
    &[
        field("folder", Text).or("\"config\""),
        field("ship", List(&Pick(Source::Files))),
        CASE,
        SHAPE,
        BLANKS,
        SPRITES,
        field("y", Choice(&["down", "up"])).or("\"down\""),
        field("files", Map(&entries(Some(Source::Files), Group(&FILE), no_keys))),
        field(
            "doors",
            Optional(&DOORS, |_| {
                let row = json!({
                    "id": "{id}", "room": "{room}", "x": "{x}", "y": "{y}",
                    "to_room": "{to_room}", "to_x": "{to_x}", "to_y": "{to_y}",
                });
                vec![(None, json!({ "file": "doors.json", "row": row }))]
            }),
        ),
    ],
);

const FILE: Form = Form { name: "export", fields: FILE_FIELDS, inherits: &["export"] };

const FILE_FIELDS: &[Field] = &[
    field("file", Text),
    field("columns", List(&Pick(Source::Columns))),
    CASE,
    SHAPE,
    BLANKS,
    SPRITES,
    field("by", List(&Pick(Source::Columns))).rare(),
    field("repeat_keys", Switch).or("true").rare(),
    field("numbers", List(&Pick(Source::Columns))).rare(),
    field("under", Text).rare(),
    field("beside", FREE_KEYS).rare(),
    field("rename", Map(&entries(Some(Source::Columns), Text, its_key))),
];

const DOORS: Form = form(
    "doors",
    &[
        field("file", Text).required(),
        SHAPE,
        field("once", Switch),
        field("row", FREE_KEYS).required(),
    ],
);

pub(super) const INTO: Form = form(
    "into",
    &[
        field("table_folder", Path),
        field(
            "tables",
            Map(&entries(Some(Source::Files), Path, |name| json!(format!("assets/{name}.json")))),
        ),
        field(
            "atlases",
            Map(&entries(Some(Source::Atlases), List(&Path), |name| {
                json!([format!("assets/{name}.plist"), format!("assets/{name}.png")])
            })),
        ),
    ],
);

pub(super) const LUBAN: Form = form(
    "luban",
    &[
        field("config", Text).required(),
        field("client", Text).or("\"client\""),
        field("server", Text).or("\"server\""),
        field("into", Text),
        field("json2", Switch).or("false"),
        field("encoding", Pick(Source::Encodings)),
        field("path_root", Text),
        field("leave_out", List(&Text)),
    ],
);

pub(super) const WECHAT: Form = form("wechat", &[field("appid", Text), field("ad_unit", Text)]);
