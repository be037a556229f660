//! Compares the clients' hashes, and after a difference gathers the two recordings.

use std::collections::BTreeMap;

use bistro_engine::format::{self, Hex};
use bistro_engine::protocol::{Difference, Kept, Reason};

const MAX_RECORDING_BYTES: usize = 16 << 20;

#[derive(Default)]
pub(super) struct Hashes {
    /// For each second, the first seat to give its hash, and that hash.
    first: BTreeMap<u32, (u8, Hex)>,
    pub difference: Option<Difference>,
    /// As much as has come.
    recordings: [String; 2],
}

impl Hashes {
    pub fn compare(&mut self, second: u32, seat: u8, hash: Hex) {
        let (other, agreed) = *self.first.entry(second).or_insert((seat, hash));
        // A page that has reloaded and disagrees with itself will disagree with the others next.
        if agreed != hash && other != seat && self.difference.is_none() {
            let (seats, recordings) =
                ([other.min(seat), other.max(seat)], [const { Kept::Awaited }; 2]);
            self.difference = Some(Difference { second, seats, recordings });
        }
    }

    /// Gives the whole recording, once it has come. One that has been kept is not taken again.
    pub fn gather(
        &mut self,
        seat: u8,
        (at, piece, is_last): (usize, &str, bool),
    ) -> Result<Option<String>, Reason> {
        let difference = self.difference.as_ref().ok_or(Reason::Malformed)?;
        let index = difference.seats.iter().position(|it| *it == seat).ok_or(Reason::OtherSeat)?;
        let text = &mut self.recordings[index];
        if difference.recordings[index] != Kept::Awaited {
            return Ok(None);
        }
        if at == 0 {
            text.clear();
        }
        if at != text.len() {
            return Err(Reason::Malformed);
        }
        if at + piece.len() > MAX_RECORDING_BYTES {
            return Err(Reason::TooMuch);
        }
        text.push_str(piece);
        match is_last.then(|| std::mem::take(text)) {
            Some(whole) if format::game_of(whole.as_bytes()).is_err() => Err(Reason::Malformed),
            whole => Ok(whole),
        }
    }

    pub fn mark(&mut self, seat: u8, kept: Kept) {
        if let Some(Difference { seats, recordings, .. }) = &mut self.difference {
            recordings[usize::from(seats[1] == seat)] = kept;
        }
    }
}
