//! What a view needs of a bundle besides the game's content: sprites and translations.

use std::collections::BTreeMap;

use bistro_engine::view::{Language, Translations};

use super::atlases::Atlases;
use crate::failure::Failure;

#[derive(Default)]
pub(crate) struct Assets {
    pub(super) atlases: Atlases,
    pub(super) language: Language,
    pub(super) translations: Translations,
}

impl Assets {
    /// `code` is one of the project's languages. The game's own words are English unless it is Chinese.
    pub fn read(files: &BTreeMap<String, Vec<u8>>, code: &str) -> Result<Self, Failure> {
        let mut assets = Self::default();
        if code.split('-').next().is_some_and(|it| it.eq_ignore_ascii_case("zh")) {
            assets.language = Language::Chinese;
        }
        let own_text = Translations::path(code);
        for (path, json) in files {
            let in_file = |error| Failure::in_file(path, error);
            if *path == own_text {
                assets.translations = Translations::from_json(json).map_err(in_file)?;
            } else if path.starts_with("atlas/") {
                assets.atlases.add_page(json).map_err(in_file)?;
            }
        }
        Ok(assets)
    }
}
