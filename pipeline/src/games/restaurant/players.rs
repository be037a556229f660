//! The `players` table.

use bistro_base::tr;
use bistro_runtime::player::Habits;
use serde::Deserialize;

use crate::tables::{Column, Kind, Schema, Tables};

const PLAYERS: &str = "players";
const DAY_SECONDS: f64 = 86_400.0;

pub(super) fn schema(format: u32) -> Schema {
    let number = |name: &str, max: f64| Column::new(name, Kind::Float).at_least(0).at_most(max);
    let mut columns = vec![
        Column::new("name", Kind::Text).described(tr!("about-players.name")),
        number("look_seconds", DAY_SECONDS).described(tr!("about-players.look_seconds")),
        number("open_minutes", 1e6).or(0.0).described(tr!("about-players.open_minutes")),
        number("closed_minutes", 1e6).or(0.0).described(tr!("about-players.closed_minutes")),
        Column::new("strategy", Kind::one_of(["cheapest", "payback", "random"]))
            .or("cheapest")
            .described(tr!("about-players.strategy")),
    ];
    let actions = [
        ("claim", tr!("about-players.claim")),
        ("collect", tr!("about-players.collect")),
        ("buy", tr!("about-players.buy")),
        ("tap", tr!("about-players.tap")),
        ("invite", tr!("about-players.invite")),
    ];
    let boost = (format >= 2).then(|| ("boost", tr!("about-players.boost")));
    for (name, action) in actions.into_iter().chain(boost) {
        let chance = number(&format!("{name}_chance"), 1.0).or(0.0);
        columns.push(chance.described(tr!("about-players.chance", action = &action)));
        let seconds = number(&format!("{name}_seconds"), DAY_SECONDS).or(0.0);
        columns.push(seconds.described(tr!("about-players.seconds", action = &action)));
    }
    let schema = Schema::new(PLAYERS, columns).keyed_by("name").optional();
    Schema { server_only: true, never_ships: true, ..schema }
}

/// The built-in players, then the table's. A row with a built-in name takes that player's place.
pub(super) fn read(tables: &Tables) -> Vec<Habits> {
    let mut players = Habits::built_in();
    let Some(table) = tables.get(PLAYERS) else { return players };
    let fields = table.game_fields();
    // A row that does not read has been reported at its cell.
    for row in table.rows().filter_map(|row| Habits::deserialize(row.to_json(&fields)).ok()) {
        match players.iter_mut().find(|known| known.name == row.name) {
            Some(known) => *known = row,
            None => players.push(row),
        }
    }
    players
}
