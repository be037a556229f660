//! The art panel: each atlas's pages and what they weigh, and one sprite up close.

mod add_images;
mod page_view;
mod points;
mod sprite_list;
mod sprite_view;
mod weights;

use bistro_atlas::Atlas;
use bistro_base::problems::Place;
use bistro_base::tr;
use bistro_pipeline::art::{self, Art};
use bistro_pipeline::definition::Subject;
use bistro_pipeline::write_back::rename::Thing;
use egui::{ComboBox, Frame, Key, ScrollArea, Ui};

pub(crate) use add_images::AddImagesDialog;
use page_view::PageView;
use points::Points;
use sprite_view::SpriteView;
use weights::Weights;

use crate::look::{self, Icon};
use crate::panel::{Command, Panel, PanelContext, Spec, Status};
use crate::rename::RenameDialog;

#[derive(Default)]
pub struct ArtPanel {
    atlas: String,
    page: usize,
    sprite: Option<String>,
    /// The selected sprite is yet to be brought into view, which waits until it has been packed.
    seeking: bool,
    search: String,
    view: PageView,
    sprite_view: SpriteView,
    points: Points,
    weights: Weights,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArtCommand {
    AddImages,
    RenameSprite,
    RemoveImage,
    Fit,
    Outlines,
    Play,
    OnionSkin,
}

impl Command for ArtCommand {
    const ALL: &[Self] = &[
        Self::AddImages,
        Self::RenameSprite,
        Self::RemoveImage,
        Self::Fit,
        Self::Outlines,
        Self::Play,
        Self::OnionSkin,
    ];

    fn spec(self) -> Spec {
        match self {
            Self::AddImages => Spec::new(Icon::ImagePlus, tr!("art-add")).tip(tr!("art-add.tip")),
            Self::RenameSprite => Spec::new(Icon::Pencil, tr!("rename-dialog.sprite")).key(Key::F2),
            Self::RemoveImage => Spec::new(Icon::Trash2, tr!("art-remove")).key(Key::Delete),
            Self::Fit => Spec::new(Icon::Scan, tr!("art-fit")).key(Key::Home).starts_group(),
            Self::Outlines => Spec::new(Icon::SquareDashed, tr!("art-outlines")).key(Key::G),
            Self::Play => Spec::new(Icon::Play, tr!("art-play")).key(Key::Space).starts_group(),
            Self::OnionSkin => {
                Spec::new(Icon::Layers2, tr!("art-onion")).tip(tr!("art-onion.tip")).key(Key::O)
            }
        }
    }
}

impl Panel for ArtPanel {
    type Command = ArtCommand;

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let Some(art) = cx.snapshot.map(|snapshot| &snapshot.art) else {
            return look::empty_state(ui, Icon::Hourglass, &tr!("art-packing"), "");
        };
        let found = self.seek(art, cx.checked);
        let Some(atlas) = art.atlases.get(&self.atlas).or(art.atlases.values().next()) else {
            look::tool_bar(ui, |ui| self.button(ui, ArtCommand::AddImages, cx));
            return look::empty_state(ui, Icon::ImagePlus, &tr!("art-none"), &tr!("art-none.hint"));
        };
        self.atlas.clone_from(&atlas.name);
        self.page = self.page.min(atlas.pages.len().saturating_sub(1));
        self.weights.follow(cx);
        look::tool_bar(ui, |ui| self.controls(ui, art, atlas, cx));

        let width = ui.available_width();
        let side = |panel: egui::Panel, share: f32, max: f32| {
            panel.frame(Frame::new()).resizable(false).exact_size((width * share).min(max))
        };
        let list = side(egui::Panel::left("sprites"), 0.22, 250.0).show(ui, |ui| {
            let names = sprite_list::names(art, atlas, &self.search);
            sprite_list::show(ui, &names, self.sprite.as_deref(), found, cx)
        });
        side(egui::Panel::right("sprite"), 0.32, 320.0).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                look::padded(ui, |ui| self.inspector(ui, atlas, cx));
            });
        });
        let on_page = self.view.show(ui, atlas, self.page, self.sprite.as_deref(), cx);
        if let Some(name) = list.inner {
            self.turn_to(art, name);
        } else if let Some(clicked) = on_page {
            self.sprite = clicked.map(str::to_owned);
            self.seeking = true;
        }
    }

    fn run(&mut self, command: ArtCommand, cx: &mut PanelContext) {
        match command {
            ArtCommand::AddImages => cx.open(AddImagesDialog::new(Vec::new(), &self.atlas)),
            ArtCommand::RenameSprite => {
                if let Some(sprite) = &self.sprite {
                    cx.open(RenameDialog::new(Thing::new(Subject::Sprite, sprite), cx));
                }
            }
            ArtCommand::RemoveImage => {
                if let (Some(file), Some(sprite)) = (self.selected_file(cx), self.sprite.take()) {
                    cx.edit(tr!("art-step-remove", sprite = sprite), |draft| draft.remove(file));
                }
            }
            ArtCommand::Fit => self.view.fit(),
            ArtCommand::Outlines => self.view.outlines ^= true,
            ArtCommand::Play => self.sprite_view.playing ^= true,
            ArtCommand::OnionSkin => self.sprite_view.onion_skin ^= true,
        }
    }

    fn status(&self, command: ArtCommand, cx: &PanelContext) -> Status {
        match command {
            ArtCommand::AddImages | ArtCommand::Fit => Status::Ready,
            ArtCommand::RenameSprite => Status::ready_if(self.sprite.is_some()),
            ArtCommand::RemoveImage => Status::ready_if(self.selected_file(cx).is_some()),
            ArtCommand::Outlines => Status::on_if(self.view.outlines),
            ArtCommand::Play => Status::on_if(self.sprite_view.playing),
            ArtCommand::OnionSkin => Status::on_if(self.sprite_view.onion_skin),
        }
    }

    fn reveal(&mut self, place: &Place, _: &PanelContext) {
        if let Some(sprite) = place.file.as_deref().and_then(art::sprite_name) {
            self.show_sprite(sprite);
        }
    }

    fn is_busy(&self) -> bool {
        self.weights.is_busy()
    }

    fn tick(&mut self, _: &mut PanelContext) {
        self.weights.collect();
    }
}

impl ArtPanel {
    pub fn selected_sprite(&self) -> Option<&str> {
        self.sprite.as_deref()
    }

    pub(crate) fn show_sprite(&mut self, name: &str) {
        self.sprite = Some(name.to_owned());
        self.search.clear();
        self.seeking = true;
    }

    /// Returns whether the sprite that was sought has just been found.
    fn seek(&mut self, art: &Art, checked: bool) -> bool {
        let sought = self.sprite.clone().filter(|_| self.seeking);
        let found = sought.is_some_and(|name| self.turn_to(art, &name));
        self.seeking &= !found && !checked;
        found
    }

    /// Selects a sprite, on its own atlas and page. Returns whether it is on one.
    fn turn_to(&mut self, art: &Art, name: &str) -> bool {
        let holder = art.atlases.values().find_map(|atlas| Some((atlas, atlas.frames.get(name)?)));
        let Some((atlas, frame)) = holder else { return false };
        (self.atlas, self.page, self.sprite) =
            (atlas.name.clone(), frame.page, Some(name.to_owned()));
        true
    }

    /// A sprite that is composed from layers has no file.
    fn selected_file<'a>(&self, cx: &PanelContext<'a>) -> Option<&'a str> {
        let sprite = self.sprite.as_deref()?;
        cx.sources
            .images()
            .map(|(file, _)| file)
            .find(|file| art::sprite_name(file) == Some(sprite))
    }

    fn controls(&mut self, ui: &mut Ui, art: &Art, atlas: &Atlas, cx: &mut PanelContext) {
        look::search_field(ui, &mut self.search, &tr!("art-search"), 170.0);
        look::divider(ui);
        let chooser = ComboBox::from_id_salt("atlas").selected_text(look::strong(&atlas.name));
        let chooser = chooser.width(130.0).show_ui(ui, |ui| {
            for name in art.atlases.keys() {
                if ui.selectable_value(&mut self.atlas, name.clone(), name).changed() {
                    (self.page, self.sprite) = (0, None);
                }
            }
        });
        chooser.response.accessible_name(tr!("art-atlas"));
        if atlas.pages.len() > 1 {
            let label = |page: usize| tr!("art-page", page = page + 1, pages = atlas.pages.len());
            let pages = ComboBox::from_id_salt("page").show_index(
                ui,
                &mut self.page,
                atlas.pages.len(),
                label,
            );
            pages.accessible_name(tr!("art-page.name"));
        }
        for group in [
            &[ArtCommand::Fit, ArtCommand::Outlines][..],
            &[ArtCommand::AddImages, ArtCommand::RenameSprite, ArtCommand::RemoveImage],
        ] {
            look::divider(ui);
            for &command in group {
                self.button(ui, command, cx);
            }
        }
    }

    fn inspector(&mut self, ui: &mut Ui, atlas: &Atlas, cx: &mut PanelContext) {
        if let Some(name) = self.sprite.clone().filter(|name| atlas.frames.contains_key(name)) {
            let frames = sprite_view::frames_with(atlas, &name);
            ui.add(egui::Label::new(look::strong(&name)).wrap());
            let drawn = self.sprite_view.show(ui, &frames, &name, cx);
            if frames.len() > 1 {
                ui.horizontal_wrapped(|ui| {
                    self.button(ui, ArtCommand::Play, cx);
                    self.button(ui, ArtCommand::OnionSkin, cx);
                    if let Some(frame) = self.sprite_view.frame_buttons(ui, &frames, &name) {
                        self.show_sprite(frame);
                    }
                });
            }
            if let Some(drawn) = drawn {
                self.points.show(ui, &drawn, atlas, &name, cx);
            }
            ui.separator();
        }
        self.weights.show(ui, atlas);
    }
}
