//! Boosts, and time away, which pays and runs them down.

use super::Turn;
use crate::content::{Effect, Millis, scale};
use crate::game::Event;

impl<O: FnMut(Millis, Event)> Turn<'_, O> {
    pub(super) fn use_boost(&mut self, row: usize) {
        let (boost, now) = (&self.content.draft.boosts[row], self.state.now);
        let thousandths = self.content.upgrades.boosts[row].thousandths;
        self.state.diamonds -= boost.price_diamond.unsigned_abs();
        let usage = &mut self.state.boosts[row];
        usage.used_today = usage.used_today.saturating_add(1);
        usage.ready = now + Millis::from_seconds(boost.cooldown_seconds);
        let gold =
            if boost.effect == Effect::Offline { self.multiply_offline(thousandths) } else { 0 };
        self.tell(Event::Boosted { boost: boost.id, ad: boost.ad, gold });
        match boost.effect {
            Effect::Offline => {}
            Effect::Customers => {
                let room = self.state.effects.max_customers.saturating_sub(self.state.inside.len());
                (0..room.min(thousandths as usize / 1000)).for_each(|_| self.bring_invited());
            }
            _ => {
                self.state.boosts[row].until = Some(now + Millis::from_seconds(boost.seconds));
                self.apply_boosts();
            }
        }
    }

    /// Returns the gold that this adds.
    fn multiply_offline(&mut self, thousandths: u64) -> u64 {
        let Some(payment) = &mut self.state.offline else { return 0 };
        let whole = scale(payment.gold, [thousandths], [1000]);
        let bonus = self.state.ledger.admit(whole - payment.gold);
        payment.bonus = Some(bonus);
        self.award(bonus, 0);
        bonus
    }

    /// Ends the boosts whose time is up.
    pub(super) fn end_boosts(&mut self) {
        for (row, boost) in self.content.draft.boosts.iter().enumerate() {
            if self.state.boosts[row].until.take_if(|until| *until <= self.state.now).is_some() {
                self.tell(Event::BoostEnded(boost.id));
            }
        }
        self.apply_boosts();
    }

    pub(super) fn come_back(&mut self, away: Millis) {
        let payment = self.state.payment_for(self.content, away);
        self.state.offline = (payment.gold > 0).then_some(payment);
        self.award(payment.gold, 0);
        self.tell(Event::Returned { away, gold: payment.gold });
        let now = self.state.now;
        let run_down = |time: &mut Millis| *time = (*time - away).max(now.min(*time));
        run_down(&mut self.state.invite_ready);
        for usage in &mut self.state.boosts {
            run_down(&mut usage.ready);
            usage.until.iter_mut().for_each(run_down);
        }
        self.end_boosts();
    }
}
