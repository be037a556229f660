//! The keys that a project declares for the sheets of one file, so that a merge need not guess them.

use std::path::Path;

use bistro_base::names::same_name;
use bistro_base::progress::Progress;

use crate::config::{CONFIG_FILE, Config, TableConfig};
use crate::luban;
use crate::project::{Project, Sources, Variant, holds_tables, is_file_of, may_hold_tables};

/// Each key as the sheet heads its columns, such as `stage+wave`, with the name of its sheet unless
/// it is for any of the file's.
#[derive(Clone, Default)]
pub(super) struct DeclaredKeys(Vec<(Option<String>, String)>);

impl DeclaredKeys {
    /// Of the file at this path in the project. Mistakes there are left for the check to report.
    pub fn of(root: &Path, path: &str) -> Self {
        let tables = declarations(root).map(|config| config.tables).unwrap_or_default();
        let mut keys = Vec::new();
        for (name, table) in &tables {
            let Some(key) = headings_of_key(table) else { continue };
            let joined = table.join.iter().filter(|it| is_file_of(path, name, Some(&it.file)));
            keys.extend(joined.map(|it| (it.sheet.clone(), key.clone())));
            if table.join.is_empty() && is_file_of(path, name, table.file.as_deref()) {
                keys.push((table.sheet.clone(), key));
            } else if table.join.is_empty() && table.file.is_none() && holds_tables(path) {
                keys.push((Some(table.sheet.as_ref().unwrap_or(name).clone()), key));
            }
        }
        Self(keys)
    }

    pub fn of_sheet(&self, name: &str) -> Option<&str> {
        let named = self.0.iter().find(|it| it.0.as_ref().is_some_and(|own| same_name(own, name)));
        Some(&named.or_else(|| self.0.iter().find(|it| it.0.is_none()))?.1)
    }
}

fn declarations(root: &Path) -> Option<Config> {
    let open = |wanted: &dyn Fn(&str) -> bool| -> Option<Sources> {
        Some(Project::open_where(root, &Progress::default(), wanted).ok()?.sources().clone())
    };
    let own = open(&|path| path == CONFIG_FILE)?;
    let mut config = Config::parse(own.config_text()?, &mut Vec::new()).ok()?;
    if config.luban.is_some() {
        let sources = open(&|path| path == CONFIG_FILE || may_hold_tables(path))?;
        luban::declare(&mut config, &sources, &Variant::default(), &mut Vec::new());
    }
    Some(config)
}

fn headings_of_key(table: &TableConfig) -> Option<String> {
    let key = match table.key.as_deref()? {
        "" => table.indexes.first()?,
        key => key,
    };
    let heading = |name: &str| {
        let renamed = table.rename.iter().find(|(_, own)| same_name(own, name.trim()));
        renamed.map_or(name.trim(), |(heading, _)| heading).to_owned()
    };
    Some(Vec::from_iter(key.split('+').map(heading)).join("+"))
}
