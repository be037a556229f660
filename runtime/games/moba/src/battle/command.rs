//! What players can do, and what that changes.

use bistro_engine::fixed::Point;
use serde::{Deserialize, Serialize};

use super::shop::Offer;
use super::state::{Errand, Order};
use super::{Battle, Driver, Event, Observer, Seat, State, aim};
use crate::content::{ItemId, MatchId};

/// Something that a player does. Seats count from 0, blue's first. All but `computer` and `start`
/// take the seat for a person, and all but `start` set a waiting battle going.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Walks a hero in one direction, until it is told otherwise.
    Steer {
        /// Whose.
        seat: u8,
        /// Across and down, of any length. At `[0, 0]` it stands, and strikes what is in reach.
        way: [i8; 2],
    },
    /// Has a hero find its own way to a place.
    Go {
        /// Whose.
        seat: u8,
        /// In 12,288ths of a cell from the top left corner.
        to: Point,
    },
    /// Has a hero chase and strike an enemy.
    Attack {
        /// Whose.
        seat: u8,
        /// The enemy's `number`. With `None`, the best of those in sight.
        target: Option<u32>,
    },
    /// Casts a skill in the next tick. It aims itself.
    Cast {
        /// Whose.
        seat: u8,
        /// Its place among the hero's skills, from 0.
        slot: u8,
    },
    /// Has a hero stand for a while, and then be at its base. Being hurt stops it.
    Recall {
        /// Whose.
        seat: u8,
    },
    /// Buys an item, anywhere on the field.
    Buy {
        /// For whom.
        seat: u8,
        /// What.
        item: ItemId,
    },
    /// Sells an item.
    Sell {
        /// Whose.
        seat: u8,
        /// What.
        item: ItemId,
    },
    /// Gives a seat to a computer player.
    Computer {
        /// Which.
        seat: u8,
        /// The player's name.
        player: String,
    },
    /// Sets up the match with this id, which waits.
    Start(MatchId),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// Only `start` can be given after the end.
    #[error("the battle is over")]
    Over,
    /// The match has no such seat.
    #[error("no such seat")]
    UnknownSeat,
    /// No row of `matches` has this id.
    #[error("no such match")]
    UnknownMatch,
    /// No computer player has this name.
    #[error("no such player")]
    UnknownPlayer,
    /// The hero has no skill in this slot.
    #[error("no such skill")]
    UnknownSkill,
    /// There is no such item to buy, or the hero has none to sell.
    #[error("no such item")]
    UnknownItem,
    /// The hero is dead.
    #[error("the hero is dead")]
    Dead,
    /// The hero is stunned.
    #[error("the hero is stunned")]
    Stunned,
    /// The skill needs a higher level.
    #[error("the level is too low")]
    NotLearnt,
    /// The skill is cooling down.
    #[error("the skill is not ready")]
    NotReady,
    /// The hero has too little mana.
    #[error("too little mana")]
    NoMana,
    /// Nobody is in the skill's range, or that fighter cannot be attacked.
    #[error("no target")]
    NoTarget,
    /// The hero has too little gold.
    #[error("too little gold")]
    NoGold,
    /// All six of the hero's slots are full.
    #[error("no room for the item")]
    NoRoom,
}

impl Command {
    /// The seat that a person gives it for.
    pub fn seat(&self) -> Option<u8> {
        match *self {
            Self::Steer { seat, .. }
            | Self::Go { seat, .. }
            | Self::Attack { seat, .. }
            | Self::Cast { seat, .. }
            | Self::Recall { seat }
            | Self::Buy { seat, .. }
            | Self::Sell { seat, .. } => Some(seat),
            Self::Computer { .. } | Self::Start(_) => None,
        }
    }
}

/// A command that has been found possible.
enum ValidCommand {
    Order(Order),
    Cast(u8),
    Buy(Offer),
    Sell(usize),
}

impl Battle {
    pub(crate) fn carry_out(
        &mut self,
        command: Command,
        observer: Observer,
    ) -> Result<(), Refusal> {
        match command {
            Command::Start(id) => {
                self.row = self.content.rules().match_row(id).ok_or(Refusal::UnknownMatch)?;
                let (now, chance) = (self.state.now, self.state.chance.clone());
                let state = State::new(self.content.rules(), self.row, now, chance);
                *self = Self::with(self.content.clone(), self.row, state);
            }
            Command::Computer { seat, player } => {
                self.open_seat(seat)?;
                self.content.rules().player(&player).ok_or(Refusal::UnknownPlayer)?;
                self.hand_over(seat.into(), Driver::Computer(player), observer);
            }
            _ => {
                let (seat, valid) = self.validate(&command)?;
                self.hand_over(seat, Driver::Person, observer);
                match valid {
                    ValidCommand::Order(order) => self.state.seats[seat].order = order,
                    ValidCommand::Cast(slot) => self.state.seats[seat].wish = Some(slot),
                    ValidCommand::Buy(offer) => self.play(observer).buy(seat, offer),
                    ValidCommand::Sell(slot) => self.play(observer).sell(seat, slot),
                }
            }
        }
        Ok(())
    }

    /// Why a person's command would be refused now, if it would.
    pub fn refusal_of(&self, command: &Command) -> Option<Refusal> {
        self.validate(command).err()
    }

    fn open_seat(&self, seat: u8) -> Result<&Seat, Refusal> {
        let seat = self.state.seats.get(usize::from(seat)).ok_or(Refusal::UnknownSeat)?;
        self.state.finish.map_or(Ok(seat), |_| Err(Refusal::Over))
    }

    fn validate(&self, command: &Command) -> Result<(usize, ValidCommand), Refusal> {
        let index = command.seat().ok_or(Refusal::UnknownSeat)?;
        let (seat, rules) = (self.open_seat(index)?, self.content.rules());
        let (fighters, tick) = (&self.state.fighters, self.state.tick);
        let hero = &fighters[usize::from(index)];
        let valid = match *command {
            Command::Steer { way: [0, 0], .. } => ValidCommand::Order(Order::Hold),
            Command::Steer { way, .. } => ValidCommand::Order(Order::Steer(way)),
            Command::Buy { item, .. } => {
                rules.items.get(item).ok_or(Refusal::UnknownItem)?;
                let offer = Offer::of(rules, &seat.items, item);
                offer.check(seat).map(|()| ValidCommand::Buy(offer))?
            }
            Command::Sell { item, .. } => {
                let slot = seat.items.iter().position(|held| *held == item);
                ValidCommand::Sell(slot.ok_or(Refusal::UnknownItem)?)
            }
            _ if !hero.is_alive() => return Err(Refusal::Dead),
            Command::Go { to, .. } => {
                ValidCommand::Order(Order::Go(self.layout().ground.nearest_open(to)))
            }
            Command::Attack { target: None, .. } => ValidCommand::Order(Order::Fight),
            Command::Attack { target: Some(number), .. } => {
                let found = fighters.iter().position(|it| it.number == number);
                let found = found.filter(|index| fighters[*index].is_open_to(hero.who.side));
                ValidCommand::Order(Order::Attack(found.ok_or(Refusal::NoTarget)?))
            }
            Command::Cast { slot, .. } => {
                let skill = &rules.skills[aim::ready_skill(rules, hero, slot.into(), tick + 1)?];
                if skill.range > 0 {
                    aim::best_target(fighters, 0..fighters.len(), hero, skill, skill.range)
                        .ok_or(Refusal::NoTarget)?;
                }
                ValidCommand::Cast(slot)
            }
            Command::Recall { .. } => ValidCommand::Order(Order::Recall(tick + rules.recall)),
            Command::Computer { .. } | Command::Start(_) => return Err(Refusal::UnknownSeat),
        };
        Ok((index.into(), valid))
    }

    fn hand_over(&mut self, index: usize, driver: Driver, observer: Observer) {
        let state = &mut self.state;
        if !std::mem::replace(&mut state.has_begun, true) {
            observer(state.now, Event::Began(state.match_id));
        }
        let seat = &mut state.seats[index];
        if seat.driver != driver {
            let (hero, is_computer) = (state.fighters[index].who, driver != Driver::Person);
            (seat.driver, seat.order, seat.mind.errand) = (driver, Order::Hold, Errand::Lane);
            observer(state.now, Event::Seated { hero, is_computer });
        }
    }
}
