//! A file's bytes, in memory or, for pictures beyond an allowance, in a temporary file.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::memory::{Allowance, Reserved};

static PICTURES: Allowance = Allowance::mebibytes(96);

/// A file's bytes, shared between clones and compared by their hash.
#[derive(Clone)]
pub struct Blob {
    store: Arc<Store>,
    hash: u128,
}

enum Store {
    Memory {
        bytes: Vec<u8>,
        _reserved: Option<Reserved>,
    },
    /// A copy, since undo needs the bytes after their own file has been written over.
    Spilled {
        copy: Spill,
        kept: OnceLock<Vec<u8>>,
    },
}

impl Blob {
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        let hash = xxhash_rust::xxh3::xxh3_128(&bytes);
        Self { hash, store: Arc::new(Store::Memory { bytes, _reserved: None }) }
    }

    /// The same bytes, in a temporary file if many such are in memory already.
    pub fn spillable(self) -> Self {
        let Store::Memory { bytes, _reserved: None } = &*self.store else { return self };
        let store = match PICTURES.reserve(bytes.len()) {
            reserved @ Some(_) => Store::Memory { bytes: bytes.clone(), _reserved: reserved },
            None => match Spill::write(bytes) {
                Ok(copy) => Store::Spilled { copy, kept: OnceLock::new() },
                Err(_) => return self,
            },
        };
        Self { store: store.into(), ..self }
    }

    /// They stay in memory from then on. For a picture, [`read`](Self::read) is better.
    pub fn bytes(&self) -> &[u8] {
        match &*self.store {
            Store::Memory { bytes, .. } => bytes,
            Store::Spilled { copy, kept } => kept.get_or_init(|| copy.read()),
        }
    }

    /// The bytes, in memory only for as long as the result is.
    pub fn read(&self) -> Cow<'_, [u8]> {
        match &*self.store {
            Store::Memory { bytes, .. } => bytes.into(),
            Store::Spilled { copy, .. } => copy.read().into(),
        }
    }

    pub fn size(&self) -> usize {
        match &*self.store {
            Store::Memory { bytes, .. } => bytes.len(),
            Store::Spilled { copy, .. } => copy.size,
        }
    }

    /// XXH3-128 of the bytes.
    pub fn hash(&self) -> u128 {
        self.hash
    }
}

/// Part of a temporary file, which goes when its last part does.
struct Spill {
    file: Arc<Mutex<File>>,
    start: u64,
    size: usize,
}

impl Spill {
    fn write(bytes: &[u8]) -> io::Result<Self> {
        // Parts share files, since a process may have only a few hundred open.
        const FULL: u64 = 128 << 20;
        static FILLING: Mutex<Weak<Mutex<File>>> = Mutex::new(Weak::new());
        let mut filling = FILLING.lock().unwrap_or_else(PoisonError::into_inner);
        let file = match filling.upgrade() {
            Some(file) => file,
            None => Arc::new(Mutex::new(tempfile::tempfile()?)),
        };
        let mut open = file.lock().unwrap_or_else(PoisonError::into_inner);
        let start = open.seek(SeekFrom::End(0))?;
        open.write_all(bytes)?;
        drop(open);
        let is_full = start + bytes.len() as u64 >= FULL;
        *filling = if is_full { Weak::new() } else { Arc::downgrade(&file) };
        Ok(Self { file, start, size: bytes.len() })
    }

    fn read(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.size];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.start))
            .and_then(|_| file.read_exact(&mut bytes))
            .expect("nothing else can reach the temporary file");
        bytes
    }
}

impl AsRef<[u8]> for Blob {
    fn as_ref(&self) -> &[u8] {
        self.bytes()
    }
}

impl PartialEq for Blob {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl Eq for Blob {}

impl fmt::Debug for Blob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Blob({} bytes, {:032x})", self.size(), self.hash)
    }
}

impl Serialize for Blob {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(self.read()))
    }
}

impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = BASE64_STANDARD.decode(String::deserialize(deserializer)?);
        bytes.map(Self::new).map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_beyond_the_allowance_leave_memory_and_come_back_whole() {
        let picture = |seed: u8| [vec![seed; 40 << 20], vec![!seed]].concat();
        let blobs = [1, 2, 3, 4].map(|seed| Blob::new(picture(seed)).spillable());
        let is_spilled = |blob: &Blob| matches!(*blob.store, Store::Spilled { .. });
        assert_eq!(blobs.each_ref().map(is_spilled), [false, false, true, true]);
        for (blob, seed) in blobs.iter().zip(1..) {
            assert!(*blob.read() == picture(seed) && blob.size() == (40 << 20) + 1);
        }
        drop(blobs);
        assert!(!is_spilled(&Blob::new(picture(5)).spillable()));
    }
}
