//! `bistro git-merge-bases`: what git calls first where two branches have two common ancestors.

use std::path::PathBuf;

use bistro_base::disk;

use super::Outcome;
use crate::project::Encodings;
use crate::review::{self, Choices, Version};

#[derive(clap::Args)]
pub(super) struct Args {
    base: PathBuf,
    /// Receives what git will give `bistro merge` as its base
    one: PathBuf,
    other: PathBuf,
    #[arg(long)]
    path: String,
}

pub(super) fn run(args: Args) -> Outcome {
    let encoding = Encodings::of_file(args.path.as_ref());
    let read = |file| Version::read(file, Some(&args.path), encoding);
    let (base, one, other) = (read(&args.base)?, read(&args.one)?, read(&args.other)?);
    let one = one.with_declared_keys([&args.path]);
    let bytes = match review::merge(&base, &one, &other, &Choices::default()).result {
        Ok(merged) => merged.bytes,
        // Git would go on with `one` alone, and take the other's side of a conflict for an edit.
        Err(_) => Version::both(&disk::read(&args.one)?, &disk::read(&args.other)?),
    };
    Ok(disk::write(&args.one, bytes.bytes())?)
}
