//! The records of an `.xls` file. A long one goes on in the records after it.

use encoding_rs::Encoding;

use super::error::ReadError;

const CONTINUATION: u16 = 0x3C;

/// What is still unread of one record.
pub(super) struct Record<'a> {
    body: &'a [u8],
    /// The stream after it.
    after: &'a [u8],
}

/// Each with its kind.
pub(super) fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, Record<'_>)> {
    std::iter::from_fn(move || {
        let (kind, record) = first_record(stream)?;
        stream = record.after;
        Some((kind, record))
    })
}

fn first_record(stream: &[u8]) -> Option<(u16, Record<'_>)> {
    let (&[a, b, c, d], rest) = stream.split_first_chunk()?;
    let (body, after) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
    Some((u16::from_le_bytes([a, b]), Record { body, after }))
}

impl Record<'_> {
    /// Not counting its continuations.
    pub fn left(&self) -> usize {
        self.body.len()
    }

    pub fn u8(&mut self) -> Result<u8, ReadError> {
        loop {
            if let Some(byte) = self.body.split_off_first() {
                return Ok(*byte);
            }
            let next = first_record(self.after).filter(|(kind, _)| *kind == CONTINUATION);
            *self = next.ok_or_else(|| ReadError::damaged("BIFF"))?.1;
        }
    }

    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N], ReadError> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.u8()?;
        }
        Ok(bytes)
    }

    pub fn u16(&mut self) -> Result<u16, ReadError> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, ReadError> {
        self.bytes().map(u32::from_le_bytes)
    }

    pub fn skip(&mut self, count: u32) -> Result<&mut Self, ReadError> {
        (0..count).try_for_each(|_| self.u8().map(drop))?;
        Ok(self)
    }

    /// A text of this length, without its formatting and its phonetic guides.
    pub fn text(
        &mut self,
        length: u16,
        code_page: Option<&'static Encoding>,
    ) -> Result<String, ReadError> {
        const WIDE: u8 = 1;
        const PHONETIC: u8 = 4;
        const RICH: u8 = 8;
        if let Some(code_page) = code_page {
            let bytes: Vec<_> = (0..length).map(|_| self.u8()).collect::<Result<_, _>>()?;
            return Ok(code_page.decode_without_bom_handling(&bytes).0.into_owned());
        }
        // Some programs leave out the flags of an empty text at the end of a record.
        let mut flags = if length == 0 { self.u8().unwrap_or(0) } else { self.u8()? };
        let runs = if flags & RICH == 0 { 0 } else { self.u16()? };
        let guides = if flags & PHONETIC == 0 { 0 } else { self.u32()? };
        let mut units = Vec::with_capacity(length.into());
        for _ in 0..length {
            // Each continuation says anew how wide its characters are.
            if self.body.is_empty() {
                flags = self.u8()?;
            }
            units.push(if flags & WIDE == 0 { self.u8()?.into() } else { self.u16()? });
        }
        self.skip(4 * u32::from(runs))?.skip(guides)?;
        Ok(String::from_utf16_lossy(&units))
    }
}
