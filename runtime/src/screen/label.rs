//! Everything that the screen says, apart from any language.

use crate::content::Category;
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
    /// The name of this piece of furniture, which leads to its place in the shop.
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
}
