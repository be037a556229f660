//! `bistro template`.

use super::{Failure, Outcome};

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> Outcome {
    Err(Failure::Reported)
}
