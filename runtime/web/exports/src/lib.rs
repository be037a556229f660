//! What a game's `.wasm` offers: its rules to a studio's client, and its frames to the player.
//!
//! A caller hands in a bundle's files, and then sends requests as JSON. Each reply is `{"ok": …}`
//! or `{"error": …}`. `abi` is the way in, `host` and `rules` list the requests, and `failure` the
//! errors. All but `abi` runs natively too.

#[cfg(target_arch = "wasm32")]
mod abi;
mod failure;
mod host;
mod player;
mod rules;
mod together;

pub use host::AnyHost;
pub use player::Clock;

/// The host of the game with this name.
pub fn host_of(game: &str) -> Option<Box<dyn AnyHost>> {
    let games = [
        host::of::<bistro_runtime::screen::Screen>,
        host::of::<bistro_tanks::Screen>,
        host::of::<bistro_basketball::Screen>,
        host::of::<bistro_moba::Screen>,
        host::of::<bistro_fishing::Screen>,
    ];
    games.into_iter().find_map(|host| host(game))
}
