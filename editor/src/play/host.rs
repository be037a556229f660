//! Gives the game's view its art from the atlases and its words from the catalogue.

use bistro_base::tr;
use bistro_base::words::Language;
use bistro_pipeline::art::Art;
use bistro_runtime::content::Category;
use bistro_runtime::game::{Date, Refusal};
use bistro_runtime::view::{Host, Label, Sprite};

use crate::look;
use crate::panel::Textures;

pub(crate) struct GameHost<'a> {
    pub textures: &'a Textures,
    pub art: &'a Art,
}

impl Host for GameHost<'_> {
    fn sprite(&self, name: &str) -> Option<Sprite> {
        self.textures.sprite(self.art, name)
    }

    fn bold_font(&self) -> egui::FontFamily {
        look::strong_font(1.0).family
    }

    fn words(&self, label: Label<'_>) -> String {
        match label {
            Label::Amount(number) => amount(number),
            Label::Gold(gold) => tr!("game-gold", gold = grouped(gold)),
            Label::Diamonds(count) => tr!("game-diamonds", count = grouped(count)),
            Label::Invite => tr!("game-invite"),
            Label::Shop(Category::Food) => tr!("game-foods"),
            Label::Shop(Category::Furniture) => tr!("game-furniture"),
            Label::Shop(Category::Skin) => tr!("game-customers"),
            Label::Achievements => tr!("game-achievements"),
            Label::DailyTasks => tr!("game-daily-tasks"),
            Label::Waiting(panel) => tr!("game-waiting", panel = panel),
            Label::Close => tr!("game-close"),
            Label::Empty => tr!("game-empty"),
            Label::Welcome => tr!("game-welcome"),
            Label::GoTo(room) => tr!("game-go-to", room = room),
            Label::Room(room) => tr!("game-room", room = room),
            Label::Collect(gold) => tr!("game-collect", gold = grouped(gold)),
            Label::Hurry(dish) => tr!("game-hurry", dish = dish),
            Label::Wanted(dish) => tr!("game-wanted", dish = dish),
            Label::Customer(kind, number) => tr!("game-customer", kind = kind, number = number),
            Label::Furniture(name) => tr!("game-look-at", name = name),
            Label::Buy(name) => tr!("game-buy", name = name),
            Label::Free => tr!("game-free"),
            Label::Owned => tr!("game-owned"),
            Label::PerMeal(gold) => tr!("game-per-meal", gold = amount(gold)),
            Label::Tip(0) => tr!("game-no-tip"),
            Label::Tip(gold) => tr!("game-tip", gold = amount(gold)),
            Label::PerVisit(gold) => tr!("game-per-visit", gold = amount(gold)),
            Label::Claim => tr!("game-claim"),
            Label::ClaimAward(name) => tr!("game-claim-award", name = name),
            Label::Claimed => tr!("game-claimed"),
            Label::OwnItem(name) => tr!("game-own-item", name = name),
            Label::OwnCount(shop, count) => {
                tr!("game-own-count", shop = shop.map_or("all", Category::table), count = count)
            }
            Label::Serve(count) => tr!("game-serve", count = count),
            Label::ServeGuest(guest, count) => {
                tr!("game-serve-guest", guest = guest, count = count)
            }
            Label::Earn(gold) => tr!("game-earn", gold = amount(gold)),
            Label::InviteCount(count) => tr!("game-invite-count", count = count),
            Label::Reached(name) => tr!("game-reached", name = name),
            Label::Refused(refusal) => reason(refusal),
            _ => String::new(),
        }
    }
}

fn reason(refusal: Refusal) -> String {
    match refusal {
        Refusal::Full => tr!("game-full"),
        Refusal::CoolingDown(_) => tr!("game-cooling-down"),
        Refusal::ShortOfGold(gold) => tr!("game-short-of-gold", gold = amount(gold)),
        Refusal::ShortOfDiamonds(count) => tr!("game-short-of-diamonds", count = count),
        Refusal::NotReached => tr!("game-not-reached"),
        _ => tr!("game-refused"),
    }
}

/// The date on this computer's calendar.
pub(crate) fn today() -> Date {
    let since_1970 = chrono::Local::now().date_naive() - chrono::NaiveDate::default();
    Date(since_1970.num_days().try_into().unwrap_or_default())
}

/// A number in full, with its thousands marked.
pub(crate) fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// From a million up, three or four figures and a unit. Chinese counts in ten thousands. It rounds
/// down, so a counter never shows gold that is not there.
pub(crate) fn amount(number: u64) -> String {
    let step: u32 = if Language::current() == Language::Chinese { 4 } else { 3 };
    if number < 1_000_000 {
        return grouped(number);
    }
    let power = (number.ilog10() / step * step).min(12);
    let whole = number / 10_u64.pow(power);
    let decimals = 2_u32.saturating_sub(whole.ilog10());
    let figures = match number / 10_u64.pow(power - decimals) % 10_u64.pow(decimals) {
        0 => grouped(whole),
        fraction => {
            format!("{whole}.{fraction:00$}", decimals as usize).trim_end_matches('0').to_owned()
        }
    };
    tr!("game-large-amount", figures = figures, power = power)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_amounts_are_cut_short_in_each_language_s_own_units() {
        let amounts =
            || [999_999, 1_059_999, 12_000_000, 340_500_000, 2_500_000_000_000_000].map(amount);
        assert_eq!(amounts(), ["999,999", "1.05M", "12M", "340M", "2,500T"]);
        Language::Chinese.make_current();
        assert_eq!(amounts(), ["999,999", "105万", "1,200万", "3.4亿", "2,500万亿"]);
    }
}
