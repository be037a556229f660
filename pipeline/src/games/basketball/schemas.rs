//! Basketball's tables. Ranges are the rules' to check, since they must refuse them anyway.

use bistro_base::tr;
use bistro_basketball::{Action, Behaviour, Character, Node, Settings, Skill};

use crate::definition::columns::{described, float, int, reference, settings, sprite, table, text};
use crate::tables::{Column, Kind, Schema};

const WORDS: &str = "basketball-about";

pub(super) fn all() -> Vec<Schema> {
    let effect = Column::new("effect", Kind::one_of(["aim", "sprint", "leap"]));
    let skills = table("skills", &Skill::default(), &[text("name"), effect]).optional();
    let stand_in = reference("stand_in_level", "levels").optional();
    let settings = settings(&Settings::default(), &[stand_in]);
    let [characters, tree, skills, settings] =
        [characters(), tree(), skills, settings].map(|schema| described(WORDS, schema));
    vec![characters, tree, levels(), skills, settings]
}

fn characters() -> Schema {
    let skill = reference("skill", "skills").optional();
    let others = [text("name"), sprite("sprite"), skill, reference("level", "levels")];
    table("characters", &Character::default(), &others)
}

fn tree() -> Schema {
    let others = [
        reference("parent", "tree").optional(),
        Column::new("behaviour", Kind::one_of(Behaviour::all().map(Behaviour::name))),
        float("value").optional(),
        text("name").optional(),
    ];
    table("tree", &Node::default(), &others)
}

/// A gate's columns are optional here, so that the rules can say which level lacks which.
fn levels() -> Schema {
    let mut schema = described(WORDS, Schema::new("levels", [int("id"), float("timing").or(0.0)]));
    for [chance, delay] in Action::ALL.map(Action::columns) {
        schema.columns.push(float(chance).optional().described(tr!("basketball-gate.chance")));
        schema.columns.push(float(delay).optional().described(tr!("basketball-gate.delay")));
    }
    schema
}
