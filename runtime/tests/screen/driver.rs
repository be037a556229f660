//! A game and its screen, with a player's hands.

use std::path::Path;

use bistro_engine::draw::{DrawList, Rect, Region, RegionId, Role, Shape, Vec2};
use bistro_engine::view::{
    AdStatus, Art, Frame, Input, Language, SpriteSize, Touch, Translations, View,
};
use bistro_runtime::content::{Content, Draft, Millis};
use bistro_runtime::game::{Command, Game};
use bistro_runtime::screen::Screen;

const FRAME_SECONDS: f32 = 1.0 / 60.0;

/// The frozen bundle, with a change.
pub fn content(change: impl FnOnce(&mut Draft)) -> Content {
    let bundle = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/frozen/bundle");
    let frozen = Content::from_bundle(|path| std::fs::read(bundle.join(path)).ok()).unwrap();
    let mut draft = frozen.draft().clone();
    change(&mut draft);
    Content::new(draft).unwrap()
}

/// Has every sprite but those in `missing/`.
struct SquareArt;

impl Art for SquareArt {
    fn size_of(&self, name: &str) -> Option<SpriteSize> {
        let size = Vec2::splat(80.0);
        let trimmed = Rect::from_min_size(Vec2::ZERO, size);
        (!name.starts_with("missing/")).then_some(SpriteSize { size, trimmed })
    }
}

pub struct Driver {
    pub game: Game,
    pub screen: Screen,
    pub language: Language,
    pub translations: Translations,
    pub ad: AdStatus,
    /// The last frame.
    pub list: DrawList,
    /// All that the screen has given. Each has been applied.
    pub commands: Vec<Command>,
    time: f64,
}

impl Driver {
    pub fn new(change: impl FnOnce(&mut Draft)) -> Self {
        let game = Game::new(content(change), 1);
        let (screen, language, translations, ad, list, commands) = Default::default();
        let mut driver =
            Self { game, screen, language, translations, ad, list, commands, time: 0.0 };
        driver.play_until(|game| game.customers().len() > 0);
        driver
    }

    pub fn frame(&mut self, touches: &[Touch]) -> &mut Self {
        self.time += f64::from(FRAME_SECONDS);
        let (time, touches) = (self.time, touches.to_vec());
        let input =
            Input { time, elapsed: FRAME_SECONDS, touches, ad: self.ad, ..Input::default() };
        let show =
            |frame: Frame| self.screen.show(&self.game, frame.translated(&self.translations));
        let (list, commands) = Frame::run(Screen::SIZE, &input, &SquareArt, self.language, show);
        self.list = list;
        for command in commands {
            self.game.apply(command, |_, _| {}).unwrap();
            self.commands.push(command);
        }
        self
    }

    /// Draws frames with the same touches, for as long as the screen asks for them.
    #[track_caller]
    pub fn hold(&mut self, touches: &[Touch]) -> &mut Self {
        assert!((0..600).any(|_| !self.frame(touches).list.is_animating), "it never comes to rest");
        self
    }

    #[track_caller]
    pub fn rest(&mut self) -> &mut Self {
        self.hold(&[])
    }

    #[track_caller]
    pub fn play_until(&mut self, done: impl Fn(&Game) -> bool) -> &mut Self {
        let came = (0..5000).any(|_| {
            self.game.advance_to(self.game.next_event_at(), |_, _| {});
            done(&self.game)
        });
        assert!(came, "it never came to that");
        self.frame(&[])
    }

    /// Gives a command that does not come from the screen.
    #[track_caller]
    pub fn apply(&mut self, command: Command) -> &mut Self {
        self.game.apply(command, |_, _| {}).unwrap();
        self.frame(&[])
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.game.advance_to(self.game.now() + Millis(seconds * 1000), |_, _| {});
        self.frame(&[])
    }

    pub fn has(&self, label: &str) -> bool {
        self.list.regions.iter().any(|region| region.label == label)
    }

    #[track_caller]
    pub fn region(&self, label: &str) -> &Region {
        let found = self.list.regions.iter().find(|region| region.label == label);
        found.unwrap_or_else(|| panic!("no {label:?} in {:#?}", self.list.regions))
    }

    /// The one that a drag or the wheel at this point goes to.
    pub fn surface_at(&self, point: Vec2) -> RegionId {
        let is_there = |it: &&Region| it.role == Role::Surface && it.rect.contains(point);
        self.list.regions.iter().rfind(is_there).unwrap().id
    }

    /// Taps the middle of a region, which must not lie under another, and draws one frame more.
    #[track_caller]
    pub fn tap(&mut self, label: &str) -> &mut Self {
        let center = self.region(label).rect.center();
        assert_eq!(self.region_at(center).label, label, "it is covered");
        self.tap_at(center)
    }

    pub fn tap_at(&mut self, point: Vec2) -> &mut Self {
        self.frame(&[Touch { tapped: true, ..Touch::none(self.region_at(point).id) }]).frame(&[])
    }

    fn region_at(&self, point: Vec2) -> &Region {
        let is_there = |it: &&Region| it.role != Role::Text && it.rect.contains(point);
        self.list.regions.iter().rfind(is_there).unwrap()
    }

    /// Moves over ten frames, stays there for `pause` frames, and has not yet let go.
    pub fn drag(&mut self, from: Vec2, by: Vec2, pause: u32) -> &mut Self {
        let held = Touch { held: true, ..Touch::none(self.surface_at(from)) };
        for step in 1..=10 + pause {
            self.frame(&[Touch { dragged: Some(by * step.min(10) as f32 / 10.0), ..held }]);
        }
        self
    }

    pub fn wheel(&mut self, at: Vec2, wheel: Vec2) -> &mut Self {
        self.frame(&[Touch { wheel, ..Touch::none(self.surface_at(at)) }])
    }

    /// How many times its own size this text is drawn at, if it is drawn.
    pub fn scale_of(&self, words: &str) -> Option<f32> {
        let is_it = |shape: &Shape| matches!(shape, Shape::Text { text, .. } if text == words);
        self.list.items.iter().find(|item| is_it(&item.shape)).map(|item| item.transform.scale)
    }

    pub fn draws_text(&self, words: &str) -> bool {
        self.scale_of(words).is_some()
    }

    /// The place on the screen and the opacity of each copy of a sprite.
    pub fn sprites(&self, name: &str) -> Vec<(Rect, f32)> {
        let copies = self.list.items.iter().filter_map(|item| match &item.shape {
            Shape::Sprite(it) if it.name == name => {
                Some((item.transform.rect(it.rect), item.opacity))
            }
            _ => None,
        });
        copies.collect()
    }
}
