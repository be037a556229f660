//! The flags of `bistro build` that write files for the client's programmers.

use std::path::{Path, PathBuf};

use bistro_base::problems::{Cause, Place, Problem};

use super::{Failure, Outcome};
use crate::check::Snapshot;
use crate::tables::Audience;
use crate::{bundle, client};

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
    /// The manifest lists every file of a bundle, and these do not ship.
    pub fn keep_out_of(&self, out: &Path) -> Outcome {
        let schemas =
            self.schemas.iter().flat_map(|it| client::SCHEMA_FOLDERS.map(|own| it.join(own)));
        let mut folders = self.typescript.iter().cloned().chain(schemas);
        match folders.find(|folder| bundle::leads_into(folder, out)) {
            Some(folder) => Err(Failure::Refused(
                Problem::error("bad-output")
                    .because(Cause::BadRequest)
                    .form("client")
                    .at(Place::path(&folder)),
            )),
            None => Ok(()),
        }
    }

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
