//! What an item costs a hero, who may hold some of its parts.

use bistro_engine::fixed::scale;

use super::state::SLOTS;
use super::{Refusal, Seat};
use crate::content::{ItemId, Rules, WHOLE};

/// What buying one item takes.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub item: ItemId,
    pub price: u32,
    /// For each of the hero's slots, whether what is in it is used up.
    pub uses: [bool; SLOTS],
}

impl Offer {
    pub fn of(rules: &Rules, held: &[ItemId], item: ItemId) -> Self {
        let mut offer = Self { item, price: rules.items[item].price, uses: [false; SLOTS] };
        offer.use_parts(rules, held, item);
        offer
    }

    /// A part that is not held is bought with the item, from whatever of its own parts are.
    fn use_parts(&mut self, rules: &Rules, held: &[ItemId], item: ItemId) {
        for part in &rules.items[item].recipe {
            match (0..held.len()).find(|slot| held[*slot] == *part && !self.uses[*slot]) {
                Some(slot) => {
                    self.uses[slot] = true;
                    self.price -= rules.items[*part].price;
                }
                None => self.use_parts(rules, held, *part),
            }
        }
    }

    pub fn check(&self, seat: &Seat) -> Result<(), Refusal> {
        if seat.items.len() >= SLOTS && !self.uses.contains(&true) {
            return Err(Refusal::NoRoom);
        }
        if seat.gold < self.price { Err(Refusal::NoGold) } else { Ok(()) }
    }
}

pub(crate) fn sale_price(rules: &Rules, item: ItemId) -> u32 {
    scale(rules.items[item].price as i32, rules.sell_share, WHOLE) as u32
}

/// The next step of a hero's build.
#[derive(Clone, Copy)]
pub(crate) struct Advice {
    /// The first item of the build that it lacks, or a part of that which it can afford.
    pub offer: Offer,
    /// A slot that must be sold first, to make room. It holds something that the build does not need.
    pub sells: Option<usize>,
}

impl Advice {
    pub fn of(rules: &Rules, build: &[ItemId], seat: &Seat) -> Option<Self> {
        // What an earlier item of the build claims is no part of a later one.
        let (mut spare, mut count) = ([ItemId(0); SLOTS], seat.items.len());
        spare[..count].copy_from_slice(&seat.items);
        let wanted = *build.iter().find(|item| {
            let Some(slot) = spare[..count].iter().position(|it| it == *item) else {
                return !seat.items.iter().any(|held| is_part_of(rules, **item, *held));
            };
            count -= 1;
            spare.swap(slot, count);
            false
        })?;
        let (whole, has_room) = (Offer::of(rules, &seat.items, wanted), seat.items.len() < SLOTS);
        if whole.price <= seat.gold {
            let is_useless = |item: &ItemId| !build.contains(item);
            let needs_room = whole.check(seat).is_err();
            let sells = seat.items.iter().position(is_useless).filter(|_| needs_room);
            return Some(Self { offer: whole, sells });
        }
        let recipe = &rules.items[wanted].recipe;
        let copies = |items: &[ItemId], part| items.iter().filter(|it| **it == part).count();
        let lacking =
            recipe.iter().filter(|it| copies(&spare[..count], **it) < copies(recipe, **it));
        let mut parts = lacking.map(|part| Offer::of(rules, &seat.items, *part));
        let part = parts.find(|part| has_room && part.price <= seat.gold);
        Some(Self { offer: part.unwrap_or(whole), sells: None })
    }
}

fn is_part_of(rules: &Rules, part: ItemId, item: ItemId) -> bool {
    rules.items[item].recipe.iter().any(|it| *it == part || is_part_of(rules, part, *it))
}
