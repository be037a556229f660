//! The flag of the commands that read a table from a file.

use std::path::Path;

use bistro_base::encoding::Encoding;

use crate::project::Encodings;

#[derive(clap::Args, Default)]
pub(super) struct EncodingArgs {
    /// The encoding of a text file that is not Unicode, such as gbk, big5, shift_jis or
    /// windows-1252 [default: what the file's project states, else a guess if there is enough text]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
}

impl EncodingArgs {
    /// For these versions of one file, of which any may be in a project.
    pub fn of(&self, versions: impl IntoIterator<Item = impl AsRef<Path>>) -> Option<Encoding> {
        let stated = || versions.into_iter().find_map(|file| Encodings::of_file(file.as_ref()));
        self.encoding.or_else(stated)
    }
}
