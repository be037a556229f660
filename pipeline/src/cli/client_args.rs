//! The flags of `bistro build` that write files for the client's programmers.

use std::path::{Path, PathBuf};

use bistro_base::problems::{Cause, Place, Problem};
use bistro_base::tr;

use super::terminal::{self, plain};
use super::{Failure, Outcome};
use crate::check::Snapshot;
use crate::client::LeftOut;
use crate::tables::Audience;
use crate::{bundle, client};

#[derive(clap::Args)]
pub(super) struct ClientArgs {
    /// Also write TypeScript types, a loader, an updater and the game's rules into this folder
    #[arg(long, value_name = "DIR")]
    typescript: Option<PathBuf>,
    /// With --typescript, also write a Cocos Creator 3 component that runs the game
    #[arg(long, requires = "typescript")]
    cocos: bool,
    /// Also write C# classes and a loader, which suit Unity, into this folder
    #[arg(long, value_name = "DIR")]
    csharp: Option<PathBuf>,
    /// Also write JSON Schemas for the bundle and the project's files into this folder
    #[arg(long, value_name = "DIR")]
    schemas: Option<PathBuf>,
}

impl ClientArgs {
    /// The manifest lists every file of a bundle, and these do not ship.
    pub fn keep_out_of(&self, out: &Path) -> Outcome {
        let schemas =
            self.schemas.iter().flat_map(|it| client::SCHEMA_FOLDERS.map(|own| it.join(own)));
        let mut folders = self.typescript.iter().chain(&self.csharp).cloned().chain(schemas);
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
            client::write_typescript(snapshot, audience, folder).map_err(Failure::Refused)?;
            match client::write_game(snapshot, self.cocos, folder)? {
                Some(LeftOut::NoGame) if !self.cocos => {}
                Some(why) => terminal::note(explanation(&why)),
                None => {}
            }
        }
        if let Some(folder) = &self.csharp {
            client::write_csharp(snapshot, audience, folder).map_err(Failure::Refused)?;
        }
        if let Some(folder) = &self.schemas {
            client::write_schemas(snapshot, audience, folder)?;
        }
        Ok(())
    }
}

fn explanation(why: &LeftOut) -> String {
    match why {
        LeftOut::NoGame => tr!("rules-left-out-no-game"),
        LeftOut::NoRules(game) => tr!("rules-left-out-no-rules", game = *game),
        LeftOut::Reshaped => tr!("rules-left-out-reshaped"),
        LeftOut::InPlace => tr!("rules-left-out-in-place"),
        LeftOut::NameTaken(path) => {
            tr!("rules-left-out-name-taken", file = plain(&path.display().to_string()))
        }
    }
}
