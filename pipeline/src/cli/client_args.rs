//! The flags of `bistro build` that write files for the client's programmers.

use std::path::PathBuf;

use super::Outcome;
use crate::client;
use crate::project::Snapshot;
use crate::tables::Audience;

#[derive(clap::Args)]
pub(super) struct ClientArgs {
    /// Also write TypeScript types, a loader and an updater into this folder
    #[arg(long, value_name = "DIR")]
    typescript: Option<PathBuf>,
    /// Also write JSON Schemas for the bundle and the project's files into this folder
    #[arg(long, value_name = "DIR")]
    schemas: Option<PathBuf>,
}

impl ClientArgs {
    pub fn write(&self, snapshot: &Snapshot, audience: Audience) -> Outcome {
        if let Some(folder) = &self.typescript {
            client::write_typescript(snapshot, audience, folder)?;
        }
        if let Some(folder) = &self.schemas {
            client::write_schemas(snapshot, audience, folder)?;
        }
        Ok(())
    }
}
