//! Commands in two steps: one that may refuse and changes nothing, and one that cannot fail.

use super::Turn;
use crate::content::{Category, Checked, Item, Millis};
use crate::game::state::{Doing, State};
use crate::game::{Command, Date, Event, Quest, Refusal, Stage};

/// A command that is allowed, with its ids turned into indexes.
pub(in crate::game) enum Approved {
    Invite,
    Tap(usize),
    Collect(usize),
    Buy(Category, usize),
    ClaimAchievement(usize),
    ClaimTask(usize),
    NewDate(Date),
    Give(u64, u64),
    OwnEverything,
    Away(Millis),
    Boost(usize),
}

pub(in crate::game) fn approve(
    content: &Checked,
    state: &State,
    command: Command,
) -> Result<Approved, Refusal> {
    match command {
        Command::Invite if state.is_full() => Err(Refusal::Full),
        Command::Invite if state.now < state.invite_ready => {
            Err(Refusal::CoolingDown(state.invite_ready))
        }
        Command::Invite => Ok(Approved::Invite),
        Command::Tap(customer) => {
            let slot = state.slot_of(customer).ok_or(Refusal::Unknown)?;
            let is_eating = matches!(state.guests[slot].doing, Doing::Eating { .. });
            is_eating.then_some(Approved::Tap(slot)).ok_or(Refusal::NotEating)
        }
        Command::Collect(id) => {
            let index = state.floor.piles.iter().position(|pile| pile.id == id);
            index.map(Approved::Collect).ok_or(Refusal::Unknown)
        }
        Command::Buy(item) => approve_purchase(content, state, item),
        Command::Claim(quest) => approve_claim(content, state, quest),
        Command::NewDate(date) => match &state.day {
            Some(day) if date <= day.date => Err(Refusal::NotLater),
            _ => Ok(Approved::NewDate(date)),
        },
        Command::Give { gold, diamonds } => Ok(Approved::Give(gold, diamonds)),
        Command::OwnEverything => Ok(Approved::OwnEverything),
        Command::Away(_) if content.draft.format == 1 => Err(Refusal::Unknown),
        Command::Away(time) => Ok(Approved::Away(time)),
        Command::Boost(id) => {
            let row = content.catalogue.boosts.row(id.0).ok_or(Refusal::Unknown)?;
            state.boost(content, row).state.allows().map(|()| Approved::Boost(row))
        }
    }
}

fn approve_purchase(content: &Checked, state: &State, item: Item) -> Result<Approved, Refusal> {
    let (shop, row) = (item.category(), content.catalogue.row(item).ok_or(Refusal::Unknown)?);
    if state.owned.has(shop, row) {
        return Err(Refusal::Owned);
    }
    if let Some(next) = state.owned.next_in_group(content, shop, row).filter(|next| *next != row) {
        return Err(match shop {
            Category::Upgrade => Refusal::NeedsUpgrade(content.draft.upgrades[next].id),
            _ => Refusal::NeedsLevel(content.draft.furniture[next].id),
        });
    }
    if let Some(unmet) = state.unmet(content, content.unlocks.of(shop, row)).next() {
        return Err(Refusal::Locked(unmet.condition));
    }
    let offer = content.draft.offer(shop, row);
    match (
        offer.gold.saturating_sub(state.ledger.wallet),
        offer.diamonds.saturating_sub(state.diamonds),
    ) {
        (0, 0) => Ok(Approved::Buy(shop, row)),
        (0, diamonds) => Err(Refusal::ShortOfDiamonds(diamonds)),
        (gold, _) => Err(Refusal::ShortOfGold(gold)),
    }
}

fn approve_claim(content: &Checked, state: &State, quest: Quest) -> Result<Approved, Refusal> {
    let found = match quest {
        Quest::Achievement(id) => {
            let row = content.catalogue.achievements.row(id.0);
            row.map(|row| (state.achievements[row], Approved::ClaimAchievement(row)))
        }
        Quest::Task(id) => state.day.as_ref().and_then(|day| {
            let index =
                day.tasks.iter().position(|task| content.draft.daily_tasks[task.0].id == id)?;
            Some((day.tasks[index].1, Approved::ClaimTask(index)))
        }),
    };
    match found.ok_or(Refusal::Unknown)? {
        (Stage::Reached, approved) => Ok(approved),
        (Stage::Claimed, _) => Err(Refusal::Claimed),
        (Stage::Locked | Stage::Open, _) => Err(Refusal::NotReached),
    }
}

impl<O: FnMut(Millis, Event)> Turn<'_, O> {
    pub(in crate::game) fn carry_out(&mut self, command: Approved) {
        match command {
            Approved::Invite => self.invite(),
            Approved::Tap(slot) => self.hurry(slot),
            Approved::Collect(index) => self.lift(index),
            Approved::Buy(shop, row) => self.buy(shop, row),
            Approved::ClaimAchievement(row) => self.claim_achievement(row),
            Approved::ClaimTask(index) => self.claim_task(index),
            Approved::NewDate(date) => self.begin_day(date),
            Approved::Give(gold, diamonds) => self.award(gold, diamonds),
            Approved::OwnEverything => self.own(self.content.draft.shop_rows()),
            Approved::Away(time) => self.come_back(time),
            Approved::Boost(row) => self.use_boost(row),
        }
    }
}
