//! The frozen restaurant, made into an idle game.

use std::sync::Arc;

use bistro_runtime::content::{Cell, Draft};
use serde::de::DeserializeOwned;
use serde_json::from_str;

fn rows<T: DeserializeOwned>(lines: &[&str]) -> Vec<T> {
    lines.iter().map(|line| from_str(&format!("{{{line}}}")).unwrap()).collect()
}

pub fn idle(draft: &mut Draft) {
    (draft.format, draft.settings.offline_rate, draft.foods[1].stars) = (2, 0.5, 1);
    draft.upgrades = rows(&[
        r#""id": 1, "name": "Recipes", "group": "recipes", "price": 50, "effect": "food_income",
           "value": 1.5, "stars": 1"#,
        r#""id": 2, "name": "Recipes", "group": "recipes", "level": 2, "price": 60,
           "effect": "food_income", "value": 2, "stars": 3"#,
        r#""id": 3, "name": "Cashier", "icon": "staff/cashier", "group": "cashier", "price": 70,
           "effect": "collect", "value": 5"#,
        r#""id": 4, "name": "Spices", "group": "spices", "price": 10, "effect": "food_income",
           "value": 3, "target": [2], "requires": ["served:2"]"#,
    ]);
    draft.areas = rows(&[
        r#""id": 1, "name": "The beach", "room": "left1", "price": 250, "requires": ["stars:1"]"#,
    ]);
    draft.boosts = rows(&[
        r#""id": 1, "name": "Double", "effect": "food_income", "value": 2, "seconds": 60,
           "cooldown_seconds": 90, "per_day": 2, "ad": true"#,
        r#""id": 2, "name": "Rush", "effect": "eat_speed", "value": 2, "seconds": 30, "price_diamond": 3"#,
        r#""id": 3, "name": "Crowd", "effect": "customers", "value": 3, "ad": true"#,
        r#""id": 4, "name": "Overtime", "effect": "offline", "value": 2, "ad": true"#,
        r#""id": 5, "name": "Feast", "effect": "tip", "value": 5, "seconds": 30,
           "requires": ["stars:3", "upgrade:2", "achievement:1"]"#,
    ]);
    let hall = &mut Arc::make_mut(&mut draft.world).rooms[1];
    hall.markers.insert("cashier".into(), vec![Cell::new(5, 4)]);
}
