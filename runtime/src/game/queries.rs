//! What can be seen of a game, for drawing it and for deciding what to do next.

use super::state::{Aim, Doing, Guest};
use super::{Counts, CustomerId, Date, Flight, Game, Ledger, Pile, Quest, Stage, rules};
use crate::content::{
    Checked, FoodId, Furniture, FurnitureId, Item, Millis, Position, SkinId, Stop,
};

/// Somebody in the restaurant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Customer {
    /// What [`Command::Tap`](super::Command::Tap) takes.
    pub id: CustomerId,
    /// Their kind.
    pub skin: SkinId,
    /// What they are doing.
    pub activity: Activity,
    /// Where they began it: the entrance, a spot, or the start of a walk.
    pub at: Position,
    /// When they began it.
    pub since: Millis,
    /// When it ends. Nobody in the queue knows.
    pub until: Option<Millis>,
}

/// What a [`Customer`] is doing. Furniture is named at its present level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// Waiting for a table.
    Queueing {
        /// How many are ahead.
        index: usize,
    },
    /// Taking even steps along [`Content::route`](crate::content::Content::route), at the pace that
    /// they set off with.
    Walking {
        /// Where the walk ends.
        to: Position,
        /// What for.
        errand: Errand,
    },
    /// Eating, with the dish in a bubble.
    Eating {
        /// Where.
        table: FurnitureId,
        /// What.
        food: FoodId,
    },
    /// Showing that their dish is not on the menu.
    Refusing {
        /// Where.
        table: FurnitureId,
        /// The dish.
        food: FoodId,
    },
    /// Looking at decor.
    Visiting {
        /// Which.
        decor: FurnitureId,
    },
}

/// What a walk is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Errand {
    /// To eat at this table.
    Table(FurnitureId),
    /// To look at this decor.
    Decor(FurnitureId),
    /// To go home.
    Exit,
}

/// How an achievement or a task stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Which.
    pub quest: Quest,
    /// How far it has come.
    pub stage: Stage,
    /// What has been counted, up to `goal`.
    pub progress: u64,
    /// What it takes.
    pub goal: u64,
}

impl Standing {
    fn new(quest: Quest, stage: Stage, (counted, goal): (u64, u64)) -> Self {
        let progress = if stage >= Stage::Reached { goal } else { counted.min(goal) };
        Self { quest, stage, progress, goal }
    }
}

impl Game {
    /// The gold that the player can spend.
    pub fn gold(&self) -> u64 {
        self.state.ledger.wallet
    }

    /// The player's diamonds.
    pub fn diamonds(&self) -> u64 {
        self.state.diamonds
    }

    /// Where all the gold came from and went.
    pub fn ledger(&self) -> Ledger {
        self.state.ledger
    }

    /// Lifetime totals.
    pub fn counts(&self) -> Counts {
        self.state.counts
    }

    /// Whether the player has this.
    pub fn owns(&self, item: Item) -> bool {
        let row = self.content.checked().catalogue.row(item);
        row.is_some_and(|row| self.state.owned.has(item.category(), row))
    }

    /// The highest owned level of a group of furniture.
    pub fn owned_level(&self, group: &str) -> Option<&Furniture> {
        let piece = *self.content.checked().layout.by_group.get(group)?;
        self.state.owned.has_piece(piece).then(|| self.level(piece))
    }

    /// Everyone inside, in order of arrival.
    pub fn customers(&self) -> impl ExactSizeIterator<Item = Customer> {
        self.state.inside.iter().map(|slot| self.describe(&self.state.guests[*slot]))
    }

    /// Those who are eating, in order of arrival.
    pub(crate) fn eaters(&self) -> impl Iterator<Item = CustomerId> {
        let guests = self.state.inside.iter().map(|slot| &self.state.guests[*slot]);
        guests.filter(|guest| matches!(guest.doing, Doing::Eating { .. })).map(|guest| guest.id)
    }

    /// One customer, if they are still inside.
    pub fn customer(&self, id: CustomerId) -> Option<Customer> {
        self.state.slot_of(id).map(|slot| self.describe(&self.state.guests[slot]))
    }

    /// The cell that a customer is on, or has last stepped onto.
    pub fn position_of(&self, customer: &Customer) -> Position {
        match customer.activity {
            Activity::Walking { to, .. } => {
                let walk = self.content.checked().walk(customer.at, to);
                let whole = customer.until.unwrap_or_default() - customer.since;
                walk.map_or(to, |it| {
                    Checked::reached_after(&it, self.now() - customer.since, whole)
                })
            }
            _ => customer.at,
        }
    }

    /// The gold on the floor, oldest first.
    pub fn piles(&self) -> &[Pile] {
        &self.state.floor.piles
    }

    /// The gold on its way to the counter.
    pub fn flights(&self) -> &[Flight] {
        &self.state.floor.flights
    }

    /// Waiters show their welcome bubble before this time.
    pub fn greeting_until(&self) -> Millis {
        self.state.greeting_until
    }

    /// Every achievement, in its table's order.
    pub fn achievements(&self) -> impl ExactSizeIterator<Item = Standing> {
        let content = self.content.checked();
        content.draft.achievements.iter().zip(&self.state.achievements).map(|(row, stage)| {
            let progress = rules::progress(content, &self.state, row);
            Standing::new(Quest::Achievement(row.id), *stage, progress)
        })
    }

    /// Today's tasks. There are none until the game has been told a date.
    pub fn tasks(&self) -> impl Iterator<Item = Standing> {
        self.state.day.iter().flat_map(|day| {
            day.tasks.iter().map(|&(row, stage)| {
                let task = &self.content.draft().daily_tasks[row];
                let progress = (day.counts[task.kind as usize], task.count.unsigned_abs());
                Standing::new(Quest::Task(task.id), stage, progress)
            })
        })
    }

    /// The achievements and tasks whose awards are waiting.
    pub fn claimable(&self) -> impl Iterator<Item = Quest> {
        let draft = self.content.draft();
        let achievements = self.state.achievements.iter().zip(&draft.achievements);
        let achievements = achievements.filter(|(stage, _)| **stage == Stage::Reached);
        let tasks = self.state.day.iter().flat_map(|day| &day.tasks);
        let tasks = tasks.filter(|(_, stage)| *stage == Stage::Reached);
        let tasks = tasks.map(|(row, _)| Quest::Task(draft.daily_tasks[*row].id));
        achievements.map(|(_, row)| Quest::Achievement(row.id)).chain(tasks)
    }

    /// The latest date that the game has been told.
    pub fn date(&self) -> Option<Date> {
        self.state.day.as_ref().map(|day| day.date)
    }

    /// The skin that `serve_skin` tasks count today.
    pub fn guest_of_the_day(&self) -> Option<SkinId> {
        self.state.day.as_ref().map(|day| self.content.draft().skins[day.guest].id)
    }

    fn level(&self, piece: usize) -> &Furniture {
        &self.content.draft().furniture[self.state.owned.top_row(piece)]
    }

    fn describe(&self, guest: &Guest) -> Customer {
        let content = self.content.checked();
        let (id, dish) = (|piece| self.level(piece).id, |row: usize| content.draft.foods[row].id);
        let spot = |piece| content.position(Stop::at_piece(piece));
        let (activity, at) = match guest.doing {
            Doing::Queueing => {
                let index =
                    self.state.queue.partition_point(|slot| self.state.guests[*slot].id < guest.id);
                (Activity::Queueing { index }, content.layout.entrance)
            }
            Doing::Walking { from, to } => {
                let errand = match to {
                    Aim::Table(table) => Errand::Table(id(table)),
                    Aim::Decor(decor) => Errand::Decor(id(decor)),
                    Aim::Exit => Errand::Exit,
                };
                (Activity::Walking { to: content.position(to.stop()), errand }, from)
            }
            Doing::Eating { table, food } => {
                (Activity::Eating { table: id(table), food: dish(food) }, spot(table))
            }
            Doing::Refusing { table, food } => {
                (Activity::Refusing { table: id(table), food: dish(food) }, spot(table))
            }
            Doing::Visiting(decor) => (Activity::Visiting { decor: id(decor) }, spot(decor)),
        };
        let until = (!matches!(guest.doing, Doing::Queueing)).then_some(guest.until);
        let skin = content.draft.skins[guest.skin].id;
        Customer { id: guest.id, skin, activity, at, since: guest.since, until }
    }
}
