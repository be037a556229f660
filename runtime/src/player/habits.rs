//! How a simulated player behaves.

use serde::{Deserialize, Serialize};

use crate::content::Millis;

/// A simulated player's habits: a row of the `players` table. The default never does anything.
///
/// At each look the player goes through the six actions, from claiming to boosting. Each thing
/// that could be done is done with its action's chance, from 0 to 1, and takes its seconds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Habits {
    /// What goals and the command line call this player.
    pub name: String,
    /// The pause between one look's last action and the next look. With 0 they never look.
    pub look_seconds: f64,
    /// How long the game stays open at a time. With 0 it is never closed.
    pub open_minutes: f64,
    /// How long it is closed in between.
    pub closed_minutes: f64,
    /// What they save up for.
    pub strategy: Strategy,
    /// The chance of claiming each waiting award.
    pub claim_chance: f64,
    /// The time that a claim takes.
    pub claim_seconds: f64,
    /// The chance of collecting each pile.
    pub collect_chance: f64,
    /// The time that collecting takes.
    pub collect_seconds: f64,
    /// The chance of buying what they have saved up for, and after that the next thing.
    pub buy_chance: f64,
    /// The time that a purchase takes.
    pub buy_seconds: f64,
    /// The chance of tapping each bubble.
    pub tap_chance: f64,
    /// The time that a tap takes.
    pub tap_seconds: f64,
    /// The chance of inviting a customer.
    pub invite_chance: f64,
    /// The time that an invitation takes.
    pub invite_seconds: f64,
    /// The chance of using each boost that is ready.
    pub boost_chance: f64,
    /// The time that a boost takes, its advertisement included.
    pub boost_seconds: f64,
}

/// How a simulated player chooses the next purchase, among those that are unlocked and that they
/// have the diamonds for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Strategy {
    /// The lowest price in gold.
    #[default]
    Cheapest,
    /// The shortest estimated time to save up for it and then earn its price back. An area, a row or
    /// a star counts for what it unlocks too.
    Payback,
    /// Any, each as likely.
    Random,
}

impl Habits {
    /// The built-in players: `idle`, `active` and `casual`.
    pub fn built_in() -> Vec<Self> {
        let active = Self {
            name: "active".into(),
            look_seconds: 3.0,
            open_minutes: 0.0,
            closed_minutes: 0.0,
            strategy: Strategy::Payback,
            claim_chance: 0.8,
            claim_seconds: 2.0,
            collect_chance: 0.9,
            collect_seconds: 0.5,
            buy_chance: 0.8,
            buy_seconds: 2.0,
            tap_chance: 0.5,
            tap_seconds: 0.3,
            invite_chance: 0.2,
            invite_seconds: 0.5,
            boost_chance: 0.5,
            boost_seconds: 15.0,
        };
        let casual = Self {
            name: "casual".into(),
            look_seconds: 15.0,
            open_minutes: 15.0,
            closed_minutes: 225.0,
            strategy: Strategy::Cheapest,
            claim_chance: 0.4,
            claim_seconds: 4.0,
            collect_chance: 0.7,
            collect_seconds: 1.0,
            buy_chance: 0.6,
            buy_seconds: 5.0,
            tap_chance: 0.1,
            tap_seconds: 0.5,
            invite_chance: 0.1,
            invite_seconds: 1.0,
            boost_chance: 0.2,
            boost_seconds: 30.0,
        };
        vec![Self { name: "idle".into(), ..Self::default() }, active, casual]
    }

    /// The time on the player's clock after this much play, closed hours included.
    pub fn clock_time(&self, played: Millis) -> Millis {
        let Some((open, closed)) = self.sittings() else { return played };
        played + closed.times(played.0.saturating_sub(1) / open.0)
    }

    /// How much is played in this much of the player's clock.
    pub fn play_time(&self, clock: Millis) -> Millis {
        let Some((open, closed)) = self.sittings() else { return clock };
        let round = (open + closed).0;
        open.times(clock.0 / round) + Millis(clock.0 % round).min(open)
    }

    /// How long the game is open at a time, and how long closed, if it is ever closed.
    pub(super) fn sittings(&self) -> Option<(Millis, Millis)> {
        let [open, closed] = [self.open_minutes, self.closed_minutes]
            .map(|minutes| Millis::from_seconds(minutes * 60.0));
        (open > Millis::ZERO).then_some((open, closed))
    }
}
