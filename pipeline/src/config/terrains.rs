//! The kinds of ground that a cell can be: floor, wall, and those that `bistro.toml` adds.

use bistro_base::names::half_width;
use bistro_base::problems::{Cause, Problem};
use bistro_base::tr;
use bistro_base::words::Language;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Config;

pub const FLOOR: char = '.';
pub const WALL: char = '#';

/// A kind of ground: `[[terrains]]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    /// The character that stands for it in a room's grid.
    pub symbol: char,
    /// The number that stands for it in `position.json`.
    pub value: i32,
    #[serde(default)]
    pub name: String,
    /// Its name for those who read English, where `name` is in another language.
    #[serde(default, rename = "name@en")]
    pub english_name: Option<String>,
    /// Its name for those who read Chinese.
    #[serde(default, rename = "name@zh-CN")]
    pub chinese_name: Option<String>,
    /// Its colour in the editor, such as `"#4aa3df"`.
    #[serde(default, alias = "colour")]
    #[schemars(with = "Option<String>")]
    pub color: Option<Color>,
    #[serde(default)]
    pub walkable: bool,
    /// A sprite that is drawn on each cell of it. With `autotile`, the start of its sprites' names.
    #[serde(default)]
    pub sprite: Option<String>,
    /// Picks each cell's sprite, `<sprite>_<number>`, by which of its neighbours it joins.
    #[serde(default)]
    pub autotile: Option<Autotile>,
    /// The symbols of other terrains that it joins, as it does its own cells.
    #[serde(default)]
    pub joins: Vec<char>,
    /// Whether it joins what lies beyond the room's edge.
    #[serde(default)]
    pub joins_outside: bool,
    /// How many pictures a cell may choose among: `<name>`, `<name>_v2` and so on.
    #[serde(default)]
    pub variants: Option<u8>,
    /// Another number shuffles the variants.
    #[serde(default)]
    pub seed: u32,
    /// Whether the games leave it undrawn, because the room's background already shows it.
    #[serde(default)]
    pub invisible: bool,
}

/// Which neighbours decide a cell's sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Autotile {
    /// The four at its sides, which takes 16 sprites.
    Edges,
    /// Those at its corners too, which takes 47.
    Blob,
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Color(pub [u8; 3]);

/// Every terrain of a project, floor and wall first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrains(Vec<Terrain>);

impl Terrain {
    pub fn new(symbol: char, value: i32, walkable: bool) -> Self {
        Self {
            symbol,
            value,
            name: String::new(),
            english_name: None,
            chinese_name: None,
            color: None,
            walkable,
            sprite: None,
            autotile: None,
            joins: Vec::new(),
            joins_outside: false,
            variants: None,
            seed: 0,
            invisible: false,
        }
    }

    /// Its name in the reader's language, or what to call it for want of one.
    pub fn label(&self) -> String {
        let translated = match Language::current() {
            Language::English => &self.english_name,
            Language::Chinese => &self.chinese_name,
        };
        let name = translated.as_ref().filter(|it| !it.is_empty()).unwrap_or(&self.name);
        match self.symbol {
            _ if !name.is_empty() => name.clone(),
            FLOOR => tr!("terrain-floor"),
            WALL => tr!("terrain-wall"),
            symbol => symbol.to_string(),
        }
    }

    /// The name that a reader edits: the one in their language, if there is one.
    pub fn name_mut(&mut self) -> &mut String {
        let translated = match Language::current() {
            Language::English => &mut self.english_name,
            Language::Chinese => &mut self.chinese_name,
        };
        translated.as_mut().unwrap_or(&mut self.name)
    }

    /// Whether this is its name in any language.
    fn is_called(&self, text: &str) -> bool {
        let mut names = self.english_name.iter().chain(&self.chinese_name).chain([&self.name]);
        names.any(|name| name.eq_ignore_ascii_case(text))
    }

    /// Why a room's file, or a client reading the bundle, could not tell it from one of `others`.
    pub fn clash_with(&self, others: &[Self]) -> Option<Problem> {
        let problem =
            Problem::error("bad-terrain").arg("symbol", self.symbol).arg("value", self.value);
        if others.iter().any(|other| other.symbol == self.symbol) {
            return Some(problem);
        }
        if matches!((self.value, self.walkable), (0, false) | (1, true)) {
            return Some(problem.form("reserved"));
        }
        let other = others.iter().find(|it| it.value == self.value && it.walkable != self.walkable);
        other.map(|other| problem.form("value").arg("other", other.symbol))
    }

    /// Its colour, or one that its value picks.
    pub fn rgb(&self) -> [u8; 3] {
        match (self.color, self.symbol) {
            (Some(Color(rgb)), _) => rgb,
            (None, FLOOR) => [0xe9, 0xdf, 0xcc],
            (None, WALL) => [0x4a, 0x44, 0x58],
            (None, _) => Color::spare(self.value.unsigned_abs() as usize).0,
        }
    }
}

impl Config {
    /// Warns of the terrains' keys that need format 2, and forgets what they say.
    pub(super) fn drop_later_terrain_keys(&mut self, problems: &mut Vec<Problem>) {
        for (index, terrain) in std::mem::take(&mut self.terrains).into_iter().enumerate() {
            let keys = [
                ("autotile", terrain.autotile.is_some()),
                ("joins", !terrain.joins.is_empty()),
                ("joins_outside", terrain.joins_outside),
                ("variants", terrain.variants.is_some()),
                ("seed", terrain.seed != 0),
                ("invisible", terrain.invisible),
            ];
            for (key, _) in keys.into_iter().filter(|(_, is_set)| *is_set) {
                let problem = Problem::warning("needs-format-2").because(Cause::LaterFormat);
                let place = self.place(&["terrains", &index.to_string(), key]);
                problems.push(problem.arg("name", key).at(place));
            }
            let Terrain { name, english_name, chinese_name, color, sprite, .. } = terrain;
            let plain = Terrain::new(terrain.symbol, terrain.value, terrain.walkable);
            self.terrains.push(Terrain {
                name,
                english_name,
                chinese_name,
                color,
                sprite,
                ..plain
            });
        }
    }
}

impl Color {
    /// For what has been given none.
    pub(super) fn spare(number: usize) -> Self {
        const SPARE: [[u8; 3]; 8] = [
            [0x4a, 0xa3, 0xdf],
            [0x6f, 0xb8, 0x5c],
            [0xd9, 0x8a, 0x4b],
            [0xa9, 0x7f, 0xd1],
            [0xe0, 0xc3, 0x4f],
            [0x52, 0xbf, 0xb0],
            [0xd9, 0x6f, 0x96],
            [0x94, 0xa3, 0xb8],
        ];
        Self(SPARE[number % SPARE.len()])
    }
}

impl Default for Terrains {
    fn default() -> Self {
        Self(vec![Terrain::new(FLOOR, 0, true), Terrain::new(WALL, 1, false)])
    }
}

impl Terrains {
    /// A terrain with the symbol of the floor or the wall takes its place.
    pub fn new(added: &[Terrain]) -> Self {
        let mut all = Self::default().0;
        for terrain in added {
            match all.iter_mut().find(|known| known.symbol == terrain.symbol) {
                Some(known) => *known = terrain.clone(),
                None => all.push(terrain.clone()),
            }
        }
        Self(all)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Terrain> {
        self.0.iter()
    }

    pub fn by_symbol(&self, symbol: char) -> Option<&Terrain> {
        self.iter().find(|terrain| terrain.symbol == symbol)
    }

    /// The first with this value.
    pub fn by_value(&self, value: i32) -> Option<&Terrain> {
        self.iter().find(|terrain| terrain.value == value)
    }

    /// What a sheet's cell means: a symbol, a value or a name, tried in that order.
    pub(crate) fn typed_as(&self, text: &str) -> Option<&Terrain> {
        let meaning = |text: &str| {
            let number =
                text.parse::<f64>().ok().filter(|number| f64::from(*number as i32) == *number);
            let by_symbol = text.parse().ok().and_then(|symbol| self.by_symbol(symbol));
            by_symbol
                .or_else(|| self.by_value(number? as i32))
                .or_else(|| self.iter().find(|terrain| terrain.is_called(text)))
        };
        meaning(text).or_else(|| meaning(&text.chars().map(half_width).collect::<String>()))
    }

    pub fn is_walkable(&self, symbol: char) -> bool {
        self.by_symbol(symbol).is_some_and(|terrain| terrain.walkable)
    }

    /// A character that no terrain has yet.
    pub fn spare_symbol(&self) -> Option<char> {
        let candidates = ('a'..='z').chain('A'..='Z').chain('\u{4e00}'..='\u{9fa5}');
        candidates.into_iter().find(|symbol| self.by_symbol(*symbol).is_none())
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#').chars();
        let digits: Option<Vec<_>> = digits.map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r * 17, g * 17, b * 17])),
            Some(six @ [_, _, _, _, _, _]) => Ok(Self([0, 2, 4].map(|i| six[i] * 16 + six[i + 1]))),
            _ => Err(tr!("terrain-bad-color", found = text)),
        }
    }
}

impl From<Color> for String {
    fn from(Color([r, g, b]): Color) -> Self {
        format!("#{r:02x}{g:02x}{b:02x}")
    }
}
