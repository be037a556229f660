//! Any bytes as a save. One that loads must play on, and save again.

#![no_main]

use bistro_runtime::content::Millis;
use bistro_runtime::game::{Save, migrate};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(save) = Save::from_json(bytes) else { return };
    let (mut game, _) = migrate(&save, bistro_fuzz::CONTENT.clone());
    game.advance_to(game.now() + Millis(120_000), |_, _| {});
    assert!(Save::from_json(game.save().to_json().as_bytes()).is_ok());
});
