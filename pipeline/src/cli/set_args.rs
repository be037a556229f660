//! `--set`, for the commands that only read the project.

use std::sync::Arc;

use super::Failure;
use super::project_args::{ProjectArgs, game_of};
use crate::balance::Playable;
use crate::check::{Checker, Snapshot};
use crate::lab::{Change, Lab};
use crate::project::{Project, Variant};

#[derive(clap::Args)]
pub(super) struct SetArgs {
    /// What if a cell had this value? No file changes. A cell is foods.12.price, foods.*.price,
    /// settings.eat_seconds or [foods.xlsx]#params!B2; *1.2 scales it
    #[arg(long = "set", value_name = "CELL=VALUE")]
    changes: Vec<String>,
}

impl SetArgs {
    /// Checks an open project as it is with these changes. The snapshot may have errors.
    pub fn check_as(
        &self,
        args: &ProjectArgs,
        checker: &mut Checker,
        project: &Project,
        variant: &Variant,
    ) -> Result<Snapshot, Failure> {
        if self.changes.is_empty() {
            return args.check_as(checker, project, variant);
        }
        let lab = Lab::new(&checker.check_game(project.sources(), variant));
        let sources = lab.sources_with(&self.changes(&lab)?).map_err(Failure::Refused)?;
        args.check_sources(checker, &sources, variant)
    }

    /// Opens and checks the project, and fails with its errors unless its game can be played.
    pub fn playable(
        &self,
        args: &ProjectArgs,
    ) -> Result<(Project, Snapshot, Arc<dyn Playable>), Failure> {
        let project = args.open()?;
        let snapshot = self.check_as(args, &mut Checker::default(), &project, &args.variant())?;
        let game = game_of(&snapshot)?;
        Ok((project, snapshot, game))
    }

    fn changes(&self, lab: &Lab) -> Result<Vec<Change>, Failure> {
        let changes: Result<_, _> = self.changes.iter().map(|text| lab.change(text)).collect();
        let base = lab.base();
        changes.map_err(|problem| match base.is_blank() || base.sources.unreadable().count() > 0 {
            // The cell may be in a file that could not be read.
            true => Failure::Content(base.errors().cloned().collect()),
            false => Failure::Refused(problem),
        })
    }
}
