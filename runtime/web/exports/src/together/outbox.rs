//! What a client has to tell the relay, let out no faster than the relay allows.

use bistro_engine::format::Hex;
use bistro_engine::protocol::{FromClient, MAX_COMMANDS};

use super::lockstep::Checked;

/// The least milliseconds between two messages of each kind.
const INPUT_GAP: f64 = 15.0;
const HASH_GAP: f64 = 200.0;
const HERE_GAP: f64 = 500.0;
const PIECE_GAP: f64 = 90.0;
/// Escaped, a piece of a recording is at most twice as long.
const PIECE_BYTES: usize = 1900;

/// Each connection has a new one.
#[derive(Default)]
pub(super) struct Outbox {
    pub commands: Vec<String>,
    /// With how much of it has been sent.
    pub recording: Option<(String, usize)>,
    said_here: Option<bool>,
    said_checked: Option<Checked>,
    input_due: f64,
    hash_due: f64,
    here_due: f64,
    piece_due: f64,
}

impl Outbox {
    /// Of the hashes that a client passes while it catches up, only some are sent.
    pub fn take(
        &mut self,
        now: f64,
        seat: u8,
        is_here: bool,
        checked: Option<Checked>,
    ) -> Vec<FromClient> {
        let is_due = |due: &mut f64, gap: f64| (now >= *due).then(|| *due = now + gap).is_some();
        let mut messages = Vec::new();
        if !self.commands.is_empty() && is_due(&mut self.input_due, INPUT_GAP) {
            let commands = self.commands.drain(..self.commands.len().min(MAX_COMMANDS)).collect();
            messages.push(FromClient::Input { seat, commands });
        }
        if let Some(Checked { second, hash, is_last }) = checked
            && checked != self.said_checked
            && is_due(&mut self.hash_due, HASH_GAP)
        {
            self.said_checked = checked;
            messages.push(FromClient::Hash { second, hash: Hex(hash), is_last });
        }
        if is_due(&mut self.here_due, HERE_GAP) || self.said_here != Some(is_here) {
            self.said_here = Some(is_here);
            messages.push(FromClient::Here(is_here));
        }
        if let Some((whole, sent)) = &mut self.recording
            && *sent < whole.len()
            && is_due(&mut self.piece_due, PIECE_GAP)
        {
            let at = std::mem::replace(sent, whole.floor_char_boundary(*sent + PIECE_BYTES));
            let (text, is_last) = (whole[at..*sent].into(), *sent == whole.len());
            messages.push(FromClient::Recording { at, text, is_last });
        }
        messages
    }
}
