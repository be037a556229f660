//! A game's view, painted with the project's art and the editor's fonts.

use bistro_base::names::same_name;
use bistro_engine::Simulation;
use bistro_engine::painter::{Painter, Surroundings};
use bistro_engine::view::View;
use bistro_pipeline::art::Art;
use bistro_pipeline::check::Texts;
use egui::Ui;

use crate::look;
use crate::textures::Textures;

#[derive(Clone, Copy)]
pub(crate) struct Pictures<'a> {
    pub textures: &'a Textures,
    pub art: &'a Art,
    pub texts: &'a Texts,
}

#[derive(Default)]
pub(super) struct Screen<V> {
    pub view: V,
    painter: Painter,
}

impl<V: View> Screen<V> {
    /// Fills what is left of `ui`, and gives what the player did.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &V::Game,
        pictures: Pictures,
        has_keys: bool,
    ) -> Vec<<V::Game as Simulation>::Command> {
        let around = Surroundings {
            sprites: &|name| pictures.textures.sprite(pictures.art, name),
            bold_font: look::strong_font(1.0).family,
            language: super::language(),
            has_keys,
        };
        let own = pictures.texts.iter().find(|(code, _)| same_name(code, around.language.code()));
        let commands = self.painter.show(ui, V::SIZE, &around, |frame| {
            self.view.show(game, own.map_or(frame, |(_, text)| frame.translated(text)))
        });
        commands.unwrap_or_default()
    }
}
