//! Turns frames into whole milliseconds of game time.

use bistro_engine::Millis;

/// A frame that took longer than this, in a window that was hidden or stalled, counts as this.
const LONGEST_FRAME: f64 = 1.0;

#[derive(Debug, Default)]
pub(crate) struct Stopwatch {
    /// The number and the time of the pass in which it was last read.
    last: Option<(u64, f64)>,
    /// Less than a millisecond, left over from earlier frames.
    spare: f64,
}

impl Stopwatch {
    /// The game time since the last frame, and a request for the next. Time does not count across
    /// frames in which this was not called.
    pub fn lap(&mut self, ctx: &egui::Context, speed: f64) -> Millis {
        ctx.request_repaint();
        let (pass, now) = (ctx.cumulative_pass_nr(), ctx.time());
        let last = self.last.replace((pass, now)).filter(|last| last.0 + 1 == pass);
        let seconds = last.map_or(0.0, |last| (now - last.1).clamp(0.0, LONGEST_FRAME));
        let millis = self.spare + seconds * speed * 1000.0;
        self.spare = millis.fract();
        Millis(millis as u64)
    }
}
