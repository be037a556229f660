//! Everything that the screen says, apart from any language.

use crate::content::{Category, Condition, Effect, Millis};
use crate::game::Refusal;

/// Something that the view says, on the screen or to a screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Label<'a> {
    /// A number, short enough for a button: `12,500` or `3.4M`.
    Amount(u64),
    /// The name of the gold counter, with what it holds.
    Gold(u64),
    /// The name of the diamond counter, with what it holds.
    Diamonds(u64),
    /// The Invite button.
    Invite,
    /// The title of a shop.
    Shop(Category),
    /// The title of the achievements.
    Achievements,
    /// The title of the daily tasks.
    DailyTasks,
    /// The name of the red dot on the panel with this title.
    Waiting(&'a str),
    /// The name of the button that closes a panel.
    Close,
    /// What a panel with no rows says.
    Empty,
    /// A waiter's greeting.
    Welcome,
    /// The name of the arrow that leads to this room.
    GoTo(&'a str),
    /// The name of the sign of this room, which leads to the next one.
    Room(&'a str),
    /// The name of a pile of this much gold.
    Collect(u64),
    /// The name of the bubble of someone who eats this dish.
    Hurry(&'a str),
    /// The name of the bubble of someone who wanted this dish, which is not owned.
    Wanted(&'a str),
    /// The name of a customer: their kind and their number.
    Customer(&'a str, u64),
    /// The name of this piece of furniture or member of staff, which leads to its place in the shop.
    Furniture(&'a str),
    /// The name of the button that buys this.
    Buy(&'a str),
    /// A price of nothing.
    Free,
    /// The mark on what has been bought.
    Owned,
    /// A dish's income.
    PerMeal(u64),
    /// A table's or a customer's tip.
    Tip(u64),
    /// Decor's income.
    PerVisit(u64),
    /// The button that takes an award.
    Claim,
    /// The name of the button that takes this award.
    ClaimAward(&'a str),
    /// The mark on an award that has been taken.
    Claimed,
    /// A goal: to own this.
    OwnItem(&'a str),
    /// A goal: to own this many things from one shop, or from all three.
    OwnCount(Option<Category>, u64),
    /// A goal: to serve this many customers.
    Serve(u64),
    /// A goal: to serve the guest of the day, who is named, this many times.
    ServeGuest(&'a str, u64),
    /// A goal: to collect this much gold.
    Earn(u64),
    /// A goal: to invite this many customers.
    InviteCount(u64),
    /// The news that this achievement or task has been reached.
    Reached(&'a str),
    /// Why a tap did nothing.
    Refused(Refusal),

    /// The name of the star rating, with what it is.
    Rating(u64),
    /// The stars that a purchase adds, beside a star.
    StarsGained(u64),
    /// The name of the dot on the button with this title, behind which something can be had.
    Available(&'a str),
    /// The level of an upgrade that is owned, and its highest.
    Level(u64, u64),
    /// An upgrade, at this level.
    AtLevel(&'a str, u64),
    /// What an upgrade or a boost does, with its value in thousandths.
    Effect(Effect, u64, Scope<'a>),
    /// What the owned level of an upgrade does, given in words.
    Now(&'a str),
    /// What a locked thing needs. If that is a row, it has this name.
    Needs(Condition, &'a str),
    /// A need in words, with what has been counted and what it takes.
    Progress(&'a str, u64, u64),
    /// A need in words, and how many more there are.
    AndMore(&'a str, u64),
    /// The name of the sign on the shutter of this area.
    Shuttered(&'a str),
    /// What that sign says.
    NotOpen,

    /// The title of the boosts.
    Boosts,
    /// The name of the button that uses this boost.
    Use(&'a str),
    /// The button of a boost that needs an advertisement.
    WatchAd,
    /// How long a boost lasts.
    Lasts(Millis),
    /// How many more times a boost can be used on this date.
    LeftToday(u64),
    /// A time that is running out: `4:05`.
    Countdown(Millis),
    /// The name of the mark of this boost, which runs for this much longer.
    Running(&'a str, Millis),
    /// The caption of a running boost's countdown.
    TimeLeft,
    /// The caption of a cooldown.
    ReadyIn,
    /// The mark on a boost that has had all its uses for this date.
    UsedUp,
    /// The mark on an `offline` boost that has no payment to multiply.
    AfterTimeAway,

    /// The title of the dialog about offline earnings.
    WelcomeBack,
    /// How long the player was away.
    Away(Millis),
    /// The caption of the offline earnings.
    EarnedMeanwhile,
    /// That caption, when only this much of the absence counted.
    EarnedInFirst(Millis),
    /// The name of the offline earnings, with what they are.
    OfflineGold(u64),
    /// The button that multiplies them, by this many thousandths.
    Multiply(u64),
    /// The button that closes that dialog.
    Continue,
}

/// The rows that an effect applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope<'a> {
    /// All of its table.
    All,
    /// The one with this name.
    One(&'a str),
    /// This many.
    Several(u64),
}
