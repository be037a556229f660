//! The game's words, in English and Chinese.

use bistro_engine::view::{Language, amount, grouped};

use super::Label;
use crate::content::{Category, Condition, Item};
use crate::game::Refusal;
use times::{countdown, duration};

/// Formats whichever of two sentences is in the language.
macro_rules! sentence {
    ($language:expr, $english:literal, $chinese:literal $(, $name:ident = $value:expr)?) => {
        match $language {
            Language::English => format!($english $(, $name = $value)?),
            Language::Chinese => format!($chinese $(, $name = $value)?),
        }
    };
}

// After the macro, which they use.
mod effects;
mod times;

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

            Self::Rating(stars) => {
                sentence!(language, "Stars: {n}", "星级：{n}", n = grouped(stars))
            }
            Self::StarsGained(stars) => format!("+{}", short(stars)),
            Self::Available(title) => {
                sentence!(language, "{title}: something is available", "{title}：有可用的项目")
            }
            Self::Level(owned, of) => sentence!(language, "Lv {owned}/{of}", "{owned}/{of} 级"),
            Self::AtLevel(name, level) => {
                sentence!(language, "{name}, level {level}", "{name}（{level} 级）")
            }
            Self::Effect(effect, value, scope) => effects::effect(effect, value, scope, language),
            Self::Now(effect) => sentence!(language, "Now: {effect}", "当前：{effect}"),
            Self::Needs(condition, name) => need(condition, name, language),
            Self::Progress(need, done, goal) => format!("{need} · {}/{}", short(done), short(goal)),
            Self::AndMore(need, more) => {
                sentence!(language, "{need}, and {more} more", "{need}，另有 {more} 项")
            }
            Self::Shuttered(area) => {
                sentence!(language, "{area} is not open yet", "{area}尚未开放")
            }
            Self::NotOpen => pick("Not open yet", "尚未开放"),

            Self::Boosts => pick("Boosts", "加成"),
            Self::Use(name) => sentence!(language, "Use {name}", "使用{name}"),
            Self::WatchAd => pick("Watch ad", "看广告"),
            Self::Lasts(time) => {
                sentence!(language, "For {t}", "持续 {t}", t = duration(time, language))
            }
            Self::LeftToday(uses) => {
                sentence!(language, "{n} left today", "今日剩 {n} 次", n = short(uses))
            }
            Self::Countdown(left) => countdown(left),
            Self::Running(name, left) => {
                sentence!(language, "{name}: {t} left", "{name}：剩余 {t}", t = countdown(left))
            }
            Self::TimeLeft => pick("Running", "生效中"),
            Self::ReadyIn => pick("Ready in", "冷却中"),
            Self::UsedUp => pick("Back tomorrow", "明天再来"),
            Self::AfterTimeAway => pick("After time away", "离线归来可用"),

            Self::WelcomeBack => pick("Welcome back!", "欢迎回来！"),
            Self::Away(time) => {
                sentence!(
                    language,
                    "You were away for {t}",
                    "你离开了 {t}",
                    t = duration(time, language)
                )
            }
            Self::EarnedMeanwhile => {
                pick("Meanwhile, the restaurant earned", "这段时间里，餐厅赚到了")
            }
            Self::EarnedInFirst(time) => sentence!(
                language,
                "In the first {t}, the restaurant earned",
                "在前 {t}里，餐厅赚到了",
                t = duration(time, language)
            ),
            Self::OfflineGold(gold) => {
                sentence!(language, "Earned while away: {n}", "离线收益：{n}", n = grouped(gold))
            }
            Self::Multiply(by) => {
                sentence!(language, "Make it ×{n}", "收益 ×{n}", n = effects::decimal(by))
            }
            Self::Continue => pick("Continue", "继续营业"),
        }
    }
}

fn need(condition: Condition, name: &str, language: Language) -> String {
    let short = |number| amount(number, language);
    match condition {
        Condition::Served(1) => Label::Serve(1).words(language),
        Condition::Served(count) => {
            sentence!(language, "Serve {n} customers", "招待 {n} 位顾客", n = short(count))
        }
        Condition::Earned(gold) => Label::Earn(gold).words(language),
        Condition::Stars(1) => language.pick("Earn a star", "达到 1 星").to_owned(),
        Condition::Stars(stars) => {
            sentence!(language, "Reach {n} stars", "达到 {n} 星", n = short(stars))
        }
        Condition::Owns(Item::Area(_)) => sentence!(language, "Open {name}", "开放{name}"),
        Condition::Owns(_) => Label::OwnItem(name).words(language),
        Condition::Claimed(_) => sentence!(language, "Claim “{name}”", "领取成就“{name}”"),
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
