//! The ids in a tile layer, in each of Tiled's encodings.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bistro_base::problems::Problem;
use serde_json::Value as Json;

use super::{pair, text};
use crate::exchange::layer::{check_count, damaged, not_a_number};
use crate::room_files::{MAX_SIDE, check_size};

/// The top four bits of a tile's id say how it is flipped and turned.
pub(in crate::exchange) const ID_BITS: u32 = 0x0fff_ffff;

/// A rectangle of tiles: a whole layer, or one chunk of an infinite one.
pub(super) struct Patch {
    corner: [i32; 2],
    pub size: [usize; 2],
    data: Data,
}

enum Data {
    Csv(String),
    Base64 { text: String, compression: String },
}

impl Patch {
    pub fn read(patch: &Json, layer: &Json) -> Self {
        Self {
            corner: pair(patch, ["x", "y"]).map(|it| it as i32),
            size: pair(patch, ["width", "height"]).map(|it| it as usize),
            data: match &patch["data"] {
                Json::String(ids) if layer["encoding"] == "csv" => Data::Csv(ids.clone()),
                Json::String(packed) => Data::Base64 {
                    text: packed.clone(),
                    compression: text(&layer["compression"]).into(),
                },
                ids => Data::Csv(ids.to_string().replace(['[', ']'], "")),
            },
        }
    }

    /// Each cell that has a tile, with that tile's id.
    pub fn filled(&self) -> Result<impl Iterator<Item = ([i64; 2], i32)>, Problem> {
        let ([left, top], width) = (self.corner.map(i64::from), self.size[0] as i64);
        let filled = (0..).zip(self.ids()?).filter(|(_, id)| *id != 0);
        Ok(filled.map(move |(index, id)| ([left + index % width, top + index / width], id)))
    }

    fn ids(&self) -> Result<Vec<i32>, Problem> {
        let [width, height] = self.size;
        check_size(width, height)?;
        let ids: Vec<u32> = match &self.data {
            Data::Csv(text) => {
                let items = text.split(',').map(str::trim).filter(|item| !item.is_empty());
                items
                    .map(|item| item.parse().map_err(|_| not_a_number(&item)))
                    .collect::<Result<_, _>>()?
            }
            Data::Base64 { text, compression } => {
                let packed = BASE64_STANDARD.decode(text.split_whitespace().collect::<String>());
                let bytes = unpack(&packed.map_err(|error| damaged(&error))?, compression)?;
                bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
            }
        };
        check_count(ids.len(), self.size)?;
        Ok(ids.into_iter().map(|id| (id & ID_BITS) as i32).collect())
    }
}

fn unpack(packed: &[u8], compression: &str) -> Result<Vec<u8>, Problem> {
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
        "zstd" => Box::new(
            ruzstd::decoding::StreamingDecoder::new(packed).map_err(|error| damaged(&error))?,
        ),
        other => return Err(Problem::error("bad-map").form("compression").arg("found", other)),
    };
    // One id more than the largest room has is enough to tell that there are too many.
    let most = 4 * (MAX_SIDE as u64).pow(2) + 4;
    let mut bytes = Vec::new();
    reader.take(most).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
