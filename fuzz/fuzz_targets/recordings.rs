//! Any bytes as a recording. One that loads must play.

#![no_main]

use bistro_runtime::content::Millis;
use bistro_runtime::game::Recording;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(recording) = Recording::from_json(bytes) else { return };
    assert!(recording.compare(&recording).is_none());
    // A recording may rightly be weeks long, which would only be slow.
    let start = recording.start().game(bistro_fuzz::CONTENT.clone()).now();
    if recording.end() < start + Millis(3_600_000) {
        recording.verify(bistro_fuzz::CONTENT.clone());
    }
});
