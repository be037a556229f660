//! The game's words, in English and Chinese.

use bistro_engine::view::{Language, amount, grouped};

use super::Label;
use crate::content::Category;
use crate::game::Refusal;

/// Formats whichever of two sentences is in the language.
macro_rules! sentence {
    ($language:expr, $english:literal, $chinese:literal $(, $name:ident = $value:expr)?) => {
        match $language {
            Language::English => format!($english $(, $name = $value)?),
            Language::Chinese => format!($chinese $(, $name = $value)?),
        }
    };
}

impl Label<'_> {
    /// The game's own words for it.
    pub fn words(self, language: Language) -> String {
        let pick = |english: &str, chinese: &str| language.pick(english, chinese).to_owned();
        let short = |number| amount(number, language);
        match self {
            Self::Amount(number) => short(number),
            Self::Gold(gold) => sentence!(language, "Gold: {n}", "金币：{n}", n = grouped(gold)),
            Self::Diamonds(count) => {
                sentence!(language, "Diamonds: {n}", "钻石：{n}", n = grouped(count))
            }
            Self::Invite => pick("Invite", "揽客"),
            Self::Shop(Category::Food) => pick("Foods", "菜品"),
            Self::Shop(Category::Furniture) => pick("Furniture", "家具"),
            Self::Shop(Category::Skin) => pick("Customers", "顾客"),
            Self::Shop(Category::Upgrade) => pick("Upgrades", "升级"),
            Self::Shop(Category::Area) => pick("Areas", "区域"),
            Self::Achievements => pick("Achievements", "成就"),
            Self::DailyTasks => pick("Daily tasks", "每日任务"),
            Self::Waiting(panel) => {
                sentence!(language, "{panel}: something to claim", "{panel}：有奖励可领")
            }
            Self::Close => pick("Back to the restaurant", "返回餐厅"),
            Self::Empty => pick("Nothing here yet", "这里还空着"),
            Self::Welcome => pick("Welcome!", "欢迎光临！"),

            Self::GoTo(room) => sentence!(language, "Go to {room}", "前往{room}"),
            Self::Room(room) => sentence!(language, "Room: {room}", "房间：{room}"),
            Self::Collect(gold) => {
                sentence!(language, "Collect {n} gold", "收取 {n} 金币", n = grouped(gold))
            }
            Self::Hurry(dish) => sentence!(language, "Hurry {dish}", "加速：{dish}"),
            Self::Wanted(dish) => {
                sentence!(language, "Not on the menu: {dish}", "菜单上没有：{dish}")
            }
            Self::Customer(kind, number) => format!("{kind} #{number}"),
            Self::Furniture(name) => sentence!(language, "Look at {name}", "查看{name}"),

            Self::Buy(name) => sentence!(language, "Buy {name}", "购买{name}"),
            Self::Free => pick("Free", "免费"),
            Self::Owned => pick("Owned", "已拥有"),
            Self::PerMeal(gold) => {
                sentence!(language, "Earns {n} a meal", "每份收入 {n}", n = short(gold))
            }
            Self::Tip(0) => pick("No tip", "没有小费"),
            Self::Tip(gold) => {
                sentence!(language, "{n} in tips a meal", "每餐小费 {n}", n = short(gold))
            }
            Self::PerVisit(gold) => {
                sentence!(language, "Earns {n} a visit", "每次参观收入 {n}", n = short(gold))
            }

            Self::Claim => pick("Claim", "领取"),
            Self::ClaimAward(name) => sentence!(language, "Claim {name}", "领取“{name}”的奖励"),
            Self::Claimed => pick("Claimed", "已领取"),
            Self::OwnItem(name) => sentence!(language, "Get {name}", "获得{name}"),
            Self::OwnCount(shop, count) => {
                let things = match shop {
                    Some(Category::Food) => pick("Dishes on the menu", "道菜"),
                    Some(Category::Furniture) => pick("Furniture bought", "件家具"),
                    Some(Category::Skin) => pick("Kinds of customer", "种顾客"),
                    Some(Category::Upgrade) => pick("Upgrades bought", "项升级"),
                    Some(Category::Area) => pick("Areas opened", "个区域"),
                    None => pick("Things owned", "件物品"),
                };
                sentence!(language, "{things}: {count}", "拥有 {count} {things}")
            }
            Self::Serve(1) => pick("Serve a customer", "招待 1 位顾客"),
            Self::Serve(count) => {
                sentence!(language, "Serve {count} customers", "招待 {count} 位顾客")
            }
            Self::ServeGuest(guest, 1) => {
                sentence!(language, "Serve {guest} once", "招待{guest} 1 次")
            }
            Self::ServeGuest(guest, count) => {
                sentence!(language, "Serve {guest} {count} times", "招待{guest} {count} 次")
            }
            Self::Earn(gold) => {
                sentence!(language, "Collect {n} gold in all", "累计收取 {n} 金币", n = short(gold))
            }
            Self::InviteCount(1) => pick("Invite a customer", "揽客 1 次"),
            Self::InviteCount(count) => {
                sentence!(language, "Invite {count} customers", "揽客 {count} 次")
            }
            Self::Reached(name) => sentence!(language, "Done: {name}!", "达成：{name}！"),
            Self::Refused(refusal) => reason(refusal, language),
        }
    }
}

fn reason(refusal: Refusal, language: Language) -> String {
    let pick = |english: &str, chinese: &str| language.pick(english, chinese).to_owned();
    match refusal {
        Refusal::Full => pick("The restaurant is full", "餐厅已经客满了"),
        Refusal::CoolingDown(_) => {
            pick("Wait a moment before inviting again", "稍等一会儿再揽客吧")
        }
        Refusal::ShortOfGold(gold) => sentence!(
            language,
            "You need {n} more gold",
            "还差 {n} 金币",
            n = amount(gold, language)
        ),
        Refusal::ShortOfDiamonds(1) => pick("You need one more diamond", "还差 1 颗钻石"),
        Refusal::ShortOfDiamonds(count) => {
            sentence!(language, "You need {count} more diamonds", "还差 {count} 颗钻石")
        }
        Refusal::NotReached => pick("Not there yet. Keep going!", "还没有达成，继续加油！"),
        _ => pick("That cannot be done now", "现在还不能这样做"),
    }
}
