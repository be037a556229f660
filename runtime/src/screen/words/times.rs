//! Lengths of time, as players read them.

use bistro_engine::view::{Language, clock};

use crate::content::Millis;

/// Its largest unit and the next, rounded down: `2 h 5 min`.
pub(super) fn duration(time: Millis, language: Language) -> String {
    let seconds = time.0 / 1000;
    let counts = [seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60];
    let units = language.pick(["d", "h", "min", "s"], ["天", "小时", "分钟", "秒"]);
    let largest = counts.iter().position(|count| *count > 0).unwrap_or(3);
    let shown = (largest..4).take(2).filter(|unit| *unit == largest || counts[*unit] > 0);
    Vec::from_iter(shown.map(|unit| format!("{} {}", counts[unit], units[unit]))).join(" ")
}

/// It rounds up, so it shows `0:00` only when the time is up.
pub(super) fn countdown(left: Millis) -> String {
    clock(left.0.div_ceil(1000))
}
