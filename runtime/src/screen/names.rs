//! The names of the project's rows and rooms, in the player's language.

use super::context::Context;
use crate::content::{Boost, Item};
use crate::game::Quest;

impl<'a> Context<'a> {
    pub fn item_name(&self, item: Item) -> &'a str {
        let plain = self.content().offer(item).map_or("", |offer| offer.name);
        self.frame().text_of(item.category().table(), item.id(), "name", plain)
    }

    pub fn quest_name(&self, quest: Quest) -> &'a str {
        let content = self.content();
        let (table, id, plain) = match quest {
            Quest::Achievement(id) => {
                ("achievements", id.0, content.achievement(id).map_or("", |row| &row.name))
            }
            Quest::Task(id) => {
                ("daily_tasks", id.0, content.daily_task(id).map_or("", |row| &row.name))
            }
        };
        self.frame().text_of(table, id, "name", plain)
    }

    pub fn boost_name(&self, boost: &'a Boost) -> &'a str {
        self.frame().text_of("boosts", boost.id, "name", &boost.name)
    }

    pub fn room_name(&self, room: usize) -> &'a str {
        self.frame().room_name(&self.content().world().rooms[room])
    }
}
