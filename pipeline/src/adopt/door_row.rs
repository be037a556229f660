//! One row of a game's table of doors.
//!
//! Such tables differ in their column names, so a row is read by its values and by the words in those
//! names: two rooms' ids, and the cell in the first or in both, as `x` and `y` or as an index into the
//! room's flat array.

use bistro_base::json::unquoted;
use bistro_base::names::same_name;
use bistro_engine::world::Cell;
use heck::ToSnakeCase;
use serde_json::Value as Json;

use crate::export_plan::DOOR_FACTS;
use crate::project::Sources;
use crate::room_files::DoorEnd;

const ROOM_WORDS: &[&str] = &["map", "room", "scene", "房间", "地图", "场景"];
const CELL_WORDS: &[&str] = &[
    "at", "cell", "col", "grid", "idx", "index", "pos", "row", "x", "y", "格", "位置", "坐标",
    "索引", "行", "列",
];
const Y_WORDS: &[&str] = &["y", "row", "行"];
const NEAR_WORDS: &[&str] = &["from", "src", "起点"];
const FAR_WORDS: &[&str] = &["to", "target", "dest", "dst", "目标", "终点"];

/// A door's cell, the room that it leads to, and where in that room if the row says.
pub(super) struct Way {
    /// Its own keys are the row's other columns.
    pub from: DoorEnd,
    pub to_room: String,
    pub to: Option<Cell>,
    pub one_way: Option<bool>,
    /// The row as `[export.doors]` gives it again.
    pub pattern: Json,
}

/// A value of the row, and what the export calls it, or each of its numbers.
struct Column<'a> {
    name: String,
    value: &'a Json,
    facts: Vec<String>,
}

impl Way {
    pub fn read(row: &Json, sources: &Sources, flip_y: bool) -> Option<Self> {
        let mut columns = Vec::new();
        map_values(row, "", &mut |name, value| {
            columns.push(Column { name: name.to_owned(), value, facts: Vec::new() });
            Json::Null
        });
        let (mut rooms, mut numbers, mut one_way) = (Vec::new(), Vec::new(), None);
        for (index, column) in columns.iter_mut().enumerate() {
            let text = unquoted(column.value);
            let is_number = text.parse::<i32>().is_ok();
            let names_room = column.says(ROOM_WORDS) && !column.says(CELL_WORDS);
            let is_about_place =
                [ROOM_WORDS, CELL_WORDS, NEAR_WORDS, FAR_WORDS].iter().any(|it| column.says(it));
            if same_name(&column.name, "one_way") || column.name == "单向" {
                let is_no = ["", "null", "false", "0", "no", "否"].contains(&&*text.to_lowercase());
                one_way = Some(!is_no);
                column.facts.push(if is_number { "one_way_number" } else { "one_way" }.into());
            } else if is_about_place && sources.room(&text).is_some() && (names_room || !is_number)
            {
                rooms.push((index, text));
            } else if is_about_place && !names_room {
                let found: Result<Vec<i32>, _> = parts(&text).map(str::parse).collect();
                numbers.extend(found.into_iter().flatten().map(|number| (index, number)));
            }
        }

        // Keys may be in any order, such as the alphabet's.
        rooms.sort_by_key(|(index, _)| columns[*index].is_far());
        let [(near_index, near_room), (far_index, to_room)] = <[_; 2]>::try_from(rooms).ok()?;
        columns[near_index].facts.push("room".into());
        columns[far_index].facts.push("to_room".into());
        let (mut far, mut near): (Vec<_>, Vec<_>) =
            numbers.into_iter().partition(|(index, _)| columns[*index].is_far());
        if far.is_empty() {
            let has_y = near.iter().any(|(index, _)| columns[*index].says(Y_WORDS));
            let is_pair = matches!(near[..], [(first, _), (second, _), ..] if first == second);
            let length = if has_y || is_pair || near.len() == 4 { 2 } else { 1 };
            far = near.split_off(near.len().min(length));
        }
        let mut cell = |room: &str, prefix: &str, numbers: &[(usize, i32)]| {
            let [width, height] = sources.room(room)?.grid.size();
            let ([x, y], facts): (_, &[&str]) = match *numbers {
                [(_, index)] => ([index % width, index / width], &["index"]),
                [(first, y), (_, x)] if columns[first].says(Y_WORDS) => ([x, y], &["y", "x"]),
                [(_, x), (_, y)] => ([x, y], &["x", "y"]),
                _ => return None,
            };
            for ((index, _), fact) in numbers.iter().zip(facts) {
                columns[*index].facts.push(format!("{prefix}{fact}"));
            }
            Some(Cell { x, y: if flip_y { (height - 1).checked_sub(y)? } else { y } })
        };
        let mut from = DoorEnd::new(&near_room, cell(&near_room, "", &near)?);
        let to = if far.is_empty() { None } else { Some(cell(&to_room, "to_", &far)?) };

        let mut patterns = columns.iter().map(|column| column.pattern(&mut from));
        let pattern = map_values(row, "", &mut |_, _| patterns.next().unwrap_or_default());
        Some(Self { from, to_room, to, one_way, pattern })
    }
}

impl Column<'_> {
    fn says(&self, words: &[&str]) -> bool {
        let snake = self.name.to_snake_case();
        let own = snake.split(|c: char| !c.is_ascii_alphabetic());
        // `toroom` is two words.
        let mut own = own.flat_map(|word| match word.strip_prefix("to") {
            Some(rest) if ROOM_WORDS.contains(&rest) || CELL_WORDS.contains(&rest) => ["to", rest],
            _ => [word, ""],
        });
        own.any(|word| words.contains(&word))
            || words.iter().any(|word| !word.is_ascii() && self.name.contains(word))
    }

    fn is_far(&self) -> bool {
        self.says(FAR_WORDS) || self.name.ends_with('2')
    }

    /// A column that means nothing to Bistro becomes one of the end's own keys.
    fn pattern(&self, end: &mut DoorEnd) -> Json {
        let mut holes = self.facts.iter().map(|fact| format!("{{{fact}}}"));
        match self.value {
            _ if self.facts.is_empty() => {
                let mut key = self.name.replace(['{', '}'], "_");
                if self.says(&["id", "编号"]) && !end.extra.contains_key("id") {
                    key = "id".into();
                } else {
                    while key == "at" || DOOR_FACTS.contains(&&*key) || end.extra.contains_key(&key)
                    {
                        key.push('_');
                    }
                }
                end.extra.insert(key.clone(), self.value.clone());
                format!("{{{key}}}").into()
            }
            Json::Array(_) => holes.collect(),
            Json::String(text) if self.facts.len() > 1 => {
                let (mut pattern, mut rest) = (String::new(), text.as_str());
                for (part, hole) in parts(text).zip(holes) {
                    let (before, after) = rest.split_once(part).unwrap_or_default();
                    (pattern, rest) = (pattern + before + &hole, after);
                }
                (pattern + rest).into()
            }
            _ => holes.next().into(),
        }
    }
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| "[]()（）,，|; ".contains(c)).filter(|part| !part.is_empty())
}

/// Replaces each value that is not an object. The `x` of `to` has the name `to_x`.
fn map_values<'a>(
    json: &'a Json,
    name: &str,
    replace: &mut impl FnMut(&str, &'a Json) -> Json,
) -> Json {
    let Json::Object(members) = json else { return replace(name, json) };
    let member = |(key, value): (&String, &'a Json)| {
        let name = if name.is_empty() { key.clone() } else { format!("{name}_{key}") };
        (key.clone(), map_values(value, &name, replace))
    };
    Json::Object(members.iter().map(member).collect())
}
