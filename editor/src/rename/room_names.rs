//! What players call a room, in each of the project's languages, while a dialog edits it.

use bistro_base::names::same_name;
use bistro_base::tr;
use bistro_pipeline::room_files::RoomDoc;

use crate::panel::PanelContext;
use crate::sessions::language;

pub(crate) struct RoomNames {
    pub plain: String,
    /// By language.
    translated: Vec<(String, String)>,
}

impl RoomNames {
    pub fn of(room: &RoomDoc, cx: &PanelContext) -> Self {
        let languages = cx.snapshot.iter().flat_map(|it| it.config.other_languages());
        let name_in = |language: &str| room.name_in(language).unwrap_or_default().to_owned();
        Self {
            plain: room.name.clone().unwrap_or_default(),
            translated: languages.map(|language| (language.clone(), name_in(language))).collect(),
        }
    }

    /// Each name with its label, the plain one first.
    pub fn fields(&mut self) -> impl Iterator<Item = (String, &mut String)> {
        let translated =
            self.translated.iter_mut().map(|(language, name)| (language.clone(), name));
        [(tr!("map-name"), &mut self.plain)].into_iter().chain(translated)
    }

    /// Which of the fields holds the name that the map shows.
    pub fn shown(&self) -> usize {
        let is_shown =
            |(of, name): &(String, String)| same_name(of, language().code()) && !name.is_empty();
        self.translated.iter().position(is_shown).map_or(0, |index| index + 1)
    }

    pub fn write_to(&self, room: &mut RoomDoc) {
        room.name = Some(self.plain.trim().to_owned()).filter(|name| !name.is_empty());
        for (language, name) in &self.translated {
            // Setting it anew would move its key in the file.
            if room.name_in(language).unwrap_or_default() != name.trim() {
                room.set_name_in(language, name.trim());
            }
        }
    }
}
