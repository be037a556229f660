//! Checks the tables' numbers, ids, gates and sprites. The tree and the courts have their own files.

use bistro_engine::Site;
use bistro_engine::rows::{RowChecks, in_row};

use super::{Action, Draft, Fault, Level, RELEASE, RIM};

pub(super) type Checks = RowChecks<Fault>;

pub(super) fn check_tables(draft: &Draft) -> Checks {
    let mut checks = Checks::default();
    checks.keys("characters", draft.characters.iter().map(|row| row.id.0));
    checks.keys("skills", draft.skills.iter().map(|row| row.id.0));
    checks.keys("levels", draft.levels.iter().map(|row| row.id.0));
    checks.keys("tree", draft.tree.iter().map(|row| row.id.0));
    let needed = [
        ("characters", draft.characters.len()),
        ("levels", draft.levels.len()),
        ("tree", draft.tree.len()),
    ];
    for (table, _) in needed.into_iter().filter(|(_, rows)| *rows == 0) {
        checks.add(Site::Table(table), Fault::NoRows);
    }

    checks.ranges(Site::Setting, &draft.settings.numbers());
    let stand_in = draft.settings.stand_in_level.map(|id| id.0);
    checks.references(Site::Setting("stand_in_level"), "levels", stand_in);
    if let Some(sprite) = &draft.settings.hoop_sprite {
        check_point(draft, Site::Setting("hoop_sprite"), sprite, RIM, &mut checks);
    }
    for (row, it) in draft.characters.iter().enumerate() {
        let site = in_row("characters", row);
        let ranges = [
            ("height", it.height, 0.5, 4.0),
            ("speed", it.speed, 0.5, 20.0),
            ("jump", it.jump, 0.1, 4.0),
            ("shooting", it.shooting, 0.0, 5.0),
            ("stealing", it.stealing, 0.0, 5.0),
        ];
        checks.ranges(site, &ranges);
        checks.references(site("skill"), "skills", it.skill.map(|id| id.0));
        checks.references(site("level"), "levels", [it.level.0]);
        check_point(draft, site("sprite"), &it.sprite, RELEASE, &mut checks);
    }
    for (row, it) in draft.skills.iter().enumerate() {
        let ranges = [
            ("power", it.power, 0.1, 5.0),
            ("seconds", it.seconds, 0.1, 600.0),
            ("charge_seconds", it.charge_seconds, 0.0, 600.0),
        ];
        checks.ranges(in_row("skills", row), &ranges);
    }
    draft.levels.iter().enumerate().for_each(|(row, it)| check_level(row, it, &mut checks));
    checks
}

fn check_level(row: usize, level: &Level, checks: &mut Checks) {
    let site = in_row("levels", row);
    checks.ranges(site, &[("timing", level.timing, 0.0, 5.0)]);
    for action in Action::ALL {
        let (gate, [chance, delay]) = (level.gate(action), action.columns());
        for (column, number, max) in [(chance, gate.chance, 1.0), (delay, gate.delay, 60.0)] {
            match number {
                Some(value) => checks.ranges(site, &[(column, value, 0.0, max)]),
                None => checks.add(site(column), Fault::NoGate(level.id.0)),
            }
        }
    }
}

fn check_point(draft: &Draft, site: Site, sprite: &str, point: &'static str, checks: &mut Checks) {
    if draft.points.get(sprite).is_some_and(|it| it.above_foot(point).is_none()) {
        checks.add(site, Fault::NoPoint { sprite: sprite.into(), point });
    }
}
