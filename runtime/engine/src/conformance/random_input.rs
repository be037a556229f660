//! Commands that nobody meant: from random taps and keys in a view, and from garbling earlier ones.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::chance::Chance;
use crate::draw::{DrawList, Rect, RegionId, Role, Vec2, vec2};
use crate::simulation::Simulation;
use crate::time::Millis;
use crate::view::{Art, Frame, Input, Key, Language, SpriteSize, Touch, View};

type Command<V> = <<V as View>::Game as Simulation>::Command;

pub(super) struct RandomInput<V> {
    view: V,
    chance: Chance,
    time: f64,
    touchable: Vec<RegionId>,
    seat: Option<u8>,
}

/// Has about half of the sprites that it is asked for.
pub(super) struct SomeArt;

impl Art for SomeArt {
    fn size_of(&self, name: &str) -> Option<SpriteSize> {
        let size = Vec2::splat(32.0);
        let trimmed = Rect::from_min_size(Vec2::ZERO, size);
        name.len().is_multiple_of(2).then_some(SpriteSize { size, trimmed })
    }
}

impl<V: View> RandomInput<V> {
    pub fn new(seed: u64) -> Self {
        let (view, chance) = (V::default(), Chance(!seed));
        Self { view, chance, time: 0.0, touchable: Vec::new(), seat: None }
    }

    pub fn in_seat(self, seat: u8) -> Self {
        Self { seat: Some(seat), ..self }
    }

    pub fn view(&self) -> &V {
        &self.view
    }

    /// What the view makes of a few frames of taps and keys.
    pub fn meant(&mut self, game: &V::Game) -> Vec<Command<V>> {
        let mut commands = Vec::new();
        for _ in 0..3 {
            let (input, language) =
                (self.input(), self.chance.pick(&[Language::English, Language::Chinese]));
            let show = |frame: Frame| self.view.show(game, frame);
            let (list, given) = Frame::run(V::SIZE, &input, &SomeArt, language, show);
            check_list(&list);
            let touchable = list.regions.iter().filter(|region| region.role != Role::Text);
            self.touchable = touchable.map(|region| region.id).collect();
            commands.extend(given);
        }
        commands
    }

    /// One of the earlier commands, with other numbers in it.
    pub fn garbled(&mut self, earlier: &[(Millis, Command<V>)]) -> Option<Command<V>> {
        let mut json = json!(earlier.get(self.chance.below(earlier.len()))?.1);
        self.garble(&mut json);
        serde_json::from_value(json).ok()
    }

    fn input(&mut self) -> Input {
        let chance = &mut self.chance;
        let mut way = || vec2(chance.below(3) as f32 - 1.0, chance.below(3) as f32 - 1.0);
        let (stick, moved) = (way() * 0.7, way() * 300.0);
        let mut keys = vec![Key::Up, Key::Down, Key::Left, Key::Right, Key::Space, Key::Enter];
        keys.extend("WASDFJKL12".chars().map(Key::Char));
        let count = chance.below(4);
        chance.draw(&mut keys, count);
        let region = self.touchable.get(chance.below(self.touchable.len()));
        let touch = region.map(|region| match chance.below(4) {
            0 => Touch { held: true, dragged: Some(moved), ..Touch::none(*region) },
            1 => Touch { hovered: true, wheel: moved, ..Touch::none(*region) },
            _ => Touch { hovered: true, tapped: true, ..Touch::none(*region) },
        });
        let at = V::SIZE * vec2(chance.below(101) as f32, chance.below(101) as f32) / 100.0;
        let touch = touch.map(|touch| Touch { at: Some(at), ..touch });
        self.time += 0.25;
        Input {
            time: self.time,
            elapsed: 0.25,
            touches: Vec::from_iter(touch),
            keys_held: keys.clone(),
            keys_pressed: keys,
            stick,
            seat: self.seat,
            ..Input::default()
        }
    }

    fn garble(&mut self, json: &mut Value) {
        match json {
            Value::Number(_) if self.chance.below(2) == 0 => {
                *json = self.chance.pick(&[-1, 0, 1, 2, 3, 7, 255, 65_535, i64::MAX]).into();
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.garble(item)),
            Value::Object(keys) => keys.values_mut().for_each(|value| self.garble(value)),
            _ => {}
        }
    }
}

fn check_list(list: &DrawList) {
    assert!(!list.items.is_empty(), "a view draws something");
    let mut ids = BTreeSet::new();
    for region in &list.regions {
        assert!(ids.insert(region.id), "no two regions have one id: {region:?}");
        let is_named = region.role == Role::Surface || !region.label.is_empty();
        assert!(is_named, "a button or a text has a label: {region:?}");
    }
}
