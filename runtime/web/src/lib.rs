//! The files that `runtime/web/build` makes, so that Bistro builds with nothing but cargo.

#![warn(missing_docs)]

/// `index.html`. It loads `player.js`, which reads `player.json` and takes the title from there.
pub const PAGE: &str = include_str!("../built/index.html");

/// `player.js`, for a browser.
pub const WEB_PLAYER: &str = include_str!("../built/player.js");

/// `together.js`, which the player loads from `bistro serve` for a game that has seats.
pub const TOGETHER: &str = include_str!("../built/together.js");

/// The whole of a WeChat mini game's `game.js`. It reads `player.json` beside it.
pub const WECHAT_PLAYER: &str = include_str!("../built/game.js");

/// `rules.wasm`: a game's rules and its screen. `None` for a game that Bistro does not ship.
pub fn rules(game: &str) -> Option<&'static [u8]> {
    Some(match game {
        "basketball" => include_bytes!("../built/basketball.wasm"),
        "fishing" => include_bytes!("../built/fishing.wasm"),
        "moba" => include_bytes!("../built/moba.wasm"),
        "restaurant" => include_bytes!("../built/restaurant.wasm"),
        "tanks" => include_bytes!("../built/tanks.wasm"),
        _ => return None,
    })
}
