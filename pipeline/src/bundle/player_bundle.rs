//! The bundle as Bistro's own player reads it: in the default layout, whatever the project has
//! chosen for a client of its own. What that client does not get stays out, unless the game needs it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use bistro_base::disk::Blob;
use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use rayon::prelude::*;

use super::assemble::{self, Files, Pictures};
use super::cache::Cache;
use super::withheld::Withheld;
use super::{Entry, Options, Report, add_manifest};
use crate::art::Art;
use crate::check::Snapshot;
use crate::config::{FileProfile, POSITION, Profile, WORLD};
use crate::export_plan::PackagePlan;

pub(crate) struct PlayerBundle {
    pub files: Files,
    /// Its `files` have the manifest too, and nothing has been weighed.
    pub report: Report,
}

/// What one bundle leaves for the next with the same options, so that a changed table redoes no art.
#[derive(Default)]
pub(crate) struct PlayerMemo {
    art: Option<EncodedArt>,
    /// By the hash of their bytes.
    entries: HashMap<u128, Entry>,
}

struct EncodedArt {
    art: Art,
    left_out: BTreeSet<String>,
    files: Vec<(String, Blob)>,
}

impl PlayerBundle {
    pub fn new(
        memo: &mut PlayerMemo,
        snapshot: &Snapshot,
        options: &Options,
        progress: &Progress,
    ) -> Result<Self, Vec<Problem>> {
        let mut snapshot = snapshot.clone();
        Arc::make_mut(&mut snapshot.config).export = profile_for_player(&snapshot);
        let withheld = Withheld::of(&snapshot, &options.root);
        let art = memo.art_files(&snapshot, &withheld.sprites, options, progress)?;
        let mut files = assemble::client_files(&snapshot, art, &withheld)?;
        let (sprites_left_out, assets_left_out) = (withheld.sprites.len(), withheld.assets.len());
        // The manifest is to say that the layout is the default one.
        Arc::make_mut(&mut snapshot.config).export = Profile::default();
        let (entries, mut problems) = (memo.entries_of(&files), Vec::new());
        let plan = PackagePlan::read(&snapshot.config, &mut problems);
        let (mut manifest, own) =
            add_manifest(&snapshot, &mut files, entries, &plan, options, &mut problems);
        manifest.files.push(own);
        let report = Report {
            version: manifest.version,
            files: manifest.files,
            sprites_left_out,
            assets_left_out,
            problems,
            ..Report::default()
        };
        Ok(Self { files, report })
    }
}

/// The project's choice of tables and columns, with the game's own put back.
fn profile_for_player(snapshot: &Snapshot) -> Profile {
    let (own, mut profile) = (&snapshot.config.export, Profile::default());
    profile.ship = own.ship.clone().map(|mut names| {
        let played = snapshot.tables.iter().filter(|table| table.game_columns > 0);
        names.extend(played.map(|table| table.name()).chain([POSITION, WORLD]).map(Into::into));
        names
    });
    for table in snapshot.tables.iter() {
        let Some(listed) = own.files.get(table.name()).and_then(|it| it.columns.clone()) else {
            continue;
        };
        let played = table.schema.columns[..table.game_columns].iter();
        let played = played.filter_map(|column| column.name.split(['.', '[']).next());
        let columns = Some(played.map(Into::into).chain(listed).collect());
        profile.files.insert(table.name().into(), FileProfile { columns, ..Default::default() });
    }
    profile
}

impl PlayerMemo {
    fn art_files(
        &mut self,
        snapshot: &Snapshot,
        left_out: &BTreeSet<&str>,
        options: &Options,
        progress: &Progress,
    ) -> Result<Vec<(String, Blob)>, Vec<Problem>> {
        if let Some(last) = &self.art
            && last.left_out.iter().eq(left_out)
            && last.art.is_same_as(&snapshot.art)
        {
            return Ok(last.files.clone());
        }
        let mut art = snapshot.art_without(left_out, progress)?;
        art.atlases.values_mut().for_each(|atlas| *atlas = atlas.in_default_form().into());
        let cache = Cache::of(&options.root);
        let pictures = Pictures::Final { cache: &cache, fast: options.fast };
        let files = assemble::art_files(&art, &pictures, progress)?;
        cache.prune();
        let left_out = left_out.iter().map(ToString::to_string).collect();
        self.art = Some(EncodedArt { art: snapshot.art.clone(), left_out, files: files.clone() });
        Ok(files)
    }

    fn entries_of(&mut self, files: &Files) -> Vec<Entry> {
        let entry = |(path, bytes): (&String, &Blob)| match self.entries.get(&bytes.hash()) {
            Some(known) => Entry { path: path.clone(), ..known.clone() },
            None => Entry::of(path, bytes),
        };
        let entries: Vec<_> = files.par_iter().map(entry).collect();
        self.entries = files.values().map(Blob::hash).zip(entries.iter().cloned()).collect();
        entries
    }
}
