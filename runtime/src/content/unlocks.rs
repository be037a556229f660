//! Reads what each item and boost waits for: its `requires`, and the area that it stands in.

use super::{
    Catalogue, Category, Condition, Draft, Fault, Flaw, Item, Layout, Position, Upgrade, Upgrades,
    never_holds,
};

#[derive(Debug)]
pub(crate) struct Unlocks {
    /// For each row of each shop.
    items: [Vec<Vec<Condition>>; 5],
    /// For each row of `boosts`.
    pub(crate) boosts: Vec<Vec<Condition>>,
    /// For each room, its row of `areas`.
    pub(crate) area_of_room: Vec<Option<usize>>,
    /// For each row of `upgrades`, where it stands, if it is staff and has a marker.
    pub(crate) posts: Vec<Option<Position>>,
}

impl Unlocks {
    pub(super) fn new(
        draft: &Draft,
        catalogue: &Catalogue,
        layout: &Layout,
        upgrades: &Upgrades,
        flaws: &mut Vec<Flaw>,
    ) -> Self {
        let area_of_room = areas(draft, flaws);
        let posts = draft.upgrades.iter().map(|it| post(draft, it, &area_of_room)).collect();
        let mut read = |table, row, texts: &[String]| {
            let read = texts.iter().map(|text| condition(text, catalogue));
            let mut refuse = |fault| flaws.push(Flaw::in_row(table, row, "requires", fault));
            Vec::from_iter(read.filter_map(|it| it.map_err(&mut refuse).ok()))
        };
        let items = Category::ALL.map(|shop| {
            let rows = 0..draft.rows_in(shop);
            rows.map(|row| read(shop.table(), row, draft.shop_row(shop, row).requires)).collect()
        });
        let boosts = draft.boosts.iter().enumerate();
        let boosts = boosts.map(|(row, boost)| read("boosts", row, &boost.requires)).collect();
        let mut unlocks = Self { items, boosts, area_of_room, posts };
        unlocks.add_areas(draft);
        never_holds::check(draft, catalogue, layout, upgrades, &unlocks, flaws);
        unlocks
    }

    #[inline]
    pub(crate) fn of(&self, shop: Category, row: usize) -> &[Condition] {
        &self.items[shop as usize][row]
    }

    fn add_areas(&mut self, draft: &Draft) {
        for (index, room) in draft.world.rooms.iter().enumerate() {
            let Some(area) = self.area_of_room[index] else { continue };
            let area = Condition::Owns(Item::Area(draft.areas[area].id));
            for (shop, row) in draft.shop_rows() {
                let is_here = match shop {
                    Category::Furniture => {
                        room.furniture.iter().any(|it| it.group == draft.furniture[row].group)
                    }
                    Category::Upgrade => self.posts[row].is_some_and(|post| post.room == index),
                    _ => false,
                };
                let conditions = &mut self.items[shop as usize][row];
                if is_here && !conditions.contains(&area) {
                    conditions.insert(0, area);
                }
            }
        }
    }
}

fn condition(text: &str, catalogue: &Catalogue) -> Result<Condition, Fault> {
    match Condition::parse(text).ok_or_else(|| Fault::BadCondition(text.into()))? {
        Condition::Owns(item) if catalogue.row(item).is_none() => {
            Err(Fault::UnknownId { table: item.category().table(), id: item.id() })
        }
        Condition::Claimed(id) if catalogue.achievements.row(id.0).is_none() => {
            Err(Fault::UnknownId { table: "achievements", id: id.0 })
        }
        condition => Ok(condition),
    }
}

fn areas(draft: &Draft, flaws: &mut Vec<Flaw>) -> Vec<Option<usize>> {
    let (rooms, first) = (&draft.world.rooms, draft.furniture.first().map(|it| &it.group));
    let mut area_of_room = vec![None; rooms.len()];
    for (row, area) in draft.areas.iter().enumerate() {
        let fault = match rooms.iter().position(|room| room.id == area.room) {
            None => Fault::AreaRoomMissing,
            Some(room) if area_of_room[room].is_some() => Fault::AreaRoomRepeated,
            Some(room) if rooms[room].furniture.iter().any(|it| Some(&it.group) == first) => {
                Fault::AreaHoldsFirstTable
            }
            Some(room) => {
                area_of_room[room] = Some(row);
                continue;
            }
        };
        flaws.push(Flaw::in_row("areas", row, "room", fault(area.room.clone())));
    }
    area_of_room
}

/// The first cell of the group's marker, in a room that is always open if there is one.
fn post(draft: &Draft, upgrade: &Upgrade, area_of_room: &[Option<usize>]) -> Option<Position> {
    let posts = draft.world.rooms.iter().enumerate().filter_map(|(index, room)| {
        Some(Position::new(index, *room.markers.get(&upgrade.group)?.first()?))
    });
    posts.min_by_key(|post| area_of_room[post.room].is_some()).filter(|_| !upgrade.icon.is_empty())
}
