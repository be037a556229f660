//! The zip archive that most workbooks are, unpacked a block at a time and never past the limit.

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use zip::ZipArchive;

use super::builder::MOST_UNPACKED;
use super::fault::Fault;
use super::markup::{Event, Scanner};

const BLOCK: usize = 1 << 18;
const DIRECTORY_END_SIGNATURE: &[u8] = b"PK\x05\x06";

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    indices: HashMap<String, usize>,
    unpacked: AtomicUsize,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        let zip =
            ZipArchive::new(Cursor::new(bytes)).map_err(|error| {
                match memchr::memmem::rfind(bytes, DIRECTORY_END_SIGNATURE) {
                    Some(end) if bytes.len() - end >= 22 => Fault::damaged(error),
                    _ => Fault::CutShort,
                }
            })?;
        let names = zip.file_names_raw().map(|name| canonical(&String::from_utf8_lossy(name)));
        let indices = names.zip(0..).collect();
        Ok(Self { zip, indices, unpacked: AtomicUsize::new(0) })
    }

    pub fn has(&self, part: &str) -> bool {
        self.indices.contains_key(&canonical(part))
    }

    /// Hands each piece of the XML in `part` to `handle`, while another thread unpacks the next.
    pub fn scan(
        &self,
        part: &str,
        mut handle: impl FnMut(Event) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let mut scanner = Scanner::default();
        let (sender, blocks) = mpsc::sync_channel(8);
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let result = self.unpack(part, |block| sender.send(Ok(block)).is_ok());
                // A failed send means that the scanner has stopped with a fault of its own.
                let _ = result.map_err(|fault| sender.send(Err(fault)));
            });
            blocks.into_iter().try_for_each(|block| scanner.feed(&block?, &mut handle))
        })?;
        scanner.finish(&mut handle)
    }

    /// Hands each block of `part` to `take`, until that returns false.
    pub fn unpack(&self, part: &str, mut take: impl FnMut(Vec<u8>) -> bool) -> Result<(), Fault> {
        let index = self.indices.get(&canonical(part));
        let index = *index.ok_or_else(|| Fault::damaged(part))?;
        let mut zip = self.zip.clone();
        if zip.by_index_raw(index).map_err(Fault::damaged)?.encrypted() {
            return Err(Fault::Encrypted);
        }
        let mut file = zip.by_index(index).map_err(Fault::damaged)?;
        let room = MOST_UNPACKED.saturating_sub(self.unpacked.load(Ordering::Relaxed));
        if file.size() > room as u64 {
            return Err(Fault::TooLargeUnpacked);
        }
        loop {
            let mut block = Vec::with_capacity(BLOCK);
            let read = file.by_ref().take(BLOCK as u64).read_to_end(&mut block);
            let size = read.map_err(Fault::damaged)?;
            // The size that the archive states may be a lie.
            if self.unpacked.fetch_add(size, Ordering::Relaxed) + size > MOST_UNPACKED {
                return Err(Fault::TooLargeUnpacked);
            }
            if size == 0 || !take(block) {
                return Ok(());
            }
        }
    }
}

/// Some writers use backslashes, a leading slash or another case.
fn canonical(part: &str) -> String {
    part.replace('\\', "/").trim_start_matches('/').to_ascii_lowercase()
}
