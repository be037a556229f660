//! What an asset holds, itself or in the files that it is an archive of.

use std::collections::HashSet;
use std::io::Read;

use bistro_base::encoding::Encoding;
use bistro_workbook::{Archive, read_workbook_in};
use flate2::read::MultiGzDecoder;

use super::private_key;
use super::table_copy::values_in;
use crate::project::WORKBOOK_EXTENSIONS;

const MAX_NESTING: usize = 4;
const MAX_UNPACKED: usize = 1 << 30;

#[derive(Default)]
pub(super) struct AssetContent {
    pub has_private_key: bool,
    /// The values of each sheet of a workbook or a CSV file.
    pub sheets: Vec<HashSet<String>>,
    unpacked: usize,
}

impl AssetContent {
    pub fn of(path: &str, bytes: &[u8]) -> Self {
        let mut content = Self::default();
        content.add(&path.to_lowercase(), bytes, 0);
        content
    }

    fn add(&mut self, name: &str, bytes: &[u8], depth: usize) {
        self.has_private_key |= private_key::is_in(bytes);
        let extension = name.rsplit('.').next().unwrap_or_default();
        if WORKBOOK_EXTENSIONS.contains(&extension)
            && let Ok(workbook) = read_workbook_in(name, bytes, Some(Encoding::GBK))
        {
            self.sheets.extend(workbook.sheets.iter().map(|sheet| values_in(&sheet.rows)));
        } else if depth < MAX_NESTING {
            self.add_packed_files(name, bytes, depth + 1);
        }
    }

    /// Of a damaged archive, what can be unpacked counts, as it would for a player.
    fn add_packed_files(&mut self, name: &str, bytes: &[u8], depth: usize) {
        if bytes.starts_with(b"\x1F\x8B") {
            let (mut file, room) = (Vec::new(), MAX_UNPACKED.saturating_sub(self.unpacked));
            _ = MultiGzDecoder::new(bytes).take(room as u64).read_to_end(&mut file);
            self.unpacked += file.len();
            self.add(name.trim_end_matches(".gz"), &file, depth);
        } else if bytes.starts_with(b"PK")
            && let Ok(archive) = Archive::open(bytes)
        {
            for (name, _) in archive.parts() {
                let mut file = Vec::new();
                _ = archive.unpack(name, |block| {
                    self.unpacked += block.len();
                    file.extend(block);
                    self.unpacked < MAX_UNPACKED
                });
                self.add(name, &file, depth);
            }
        }
    }
}
