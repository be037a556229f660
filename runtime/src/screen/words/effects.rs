//! What an upgrade or a boost does, in plain words.

use bistro_engine::view::{Language, grouped};

use super::times::duration;
use crate::content::{Effect, Millis};
use crate::screen::Scope;

pub(super) fn effect(effect: Effect, thousandths: u64, scope: Scope, language: Language) -> String {
    let value = decimal(thousandths);
    match effect {
        Effect::FoodIncome | Effect::TableIncome | Effect::DecorIncome | Effect::Tip => {
            income(effect, &value, scope, language)
        }
        Effect::ArrivalSpeed => {
            sentence!(language, "Customers come ×{value} as often", "客流量 ×{value}")
        }
        Effect::EatSpeed => sentence!(language, "Meals go ×{value} as fast", "用餐速度 ×{value}"),
        Effect::WalkSpeed => {
            sentence!(language, "Customers walk ×{value} as fast", "顾客步速 ×{value}")
        }
        Effect::MaxCustomers => {
            sentence!(language, "Room for {value} more", "可多容纳 {value} 位顾客")
        }
        Effect::OfflineRate => {
            let percent = decimal(thousandths.saturating_mul(100));
            sentence!(language, "+{percent}% of income while away", "离线收益比例 +{percent}%")
        }
        Effect::OfflineHours => {
            let time = duration(Millis(thousandths).times(3600), language);
            sentence!(language, "Earns {time} longer while away", "离线收益时长 +{time}")
        }
        Effect::Collect => {
            sentence!(language, "Collects gold every {value} s", "每 {value} 秒收一次金币")
        }
        Effect::Customers => {
            sentence!(language, "Invites {value} at once", "立即招揽 {value} 位顾客")
        }
        Effect::Offline => sentence!(language, "Offline earnings ×{value}", "离线收益 ×{value}"),
    }
}

fn income(effect: Effect, value: &str, scope: Scope, language: Language) -> String {
    let (all, several, (chinese, unit)) = match effect {
        Effect::FoodIncome => ("Dishes pay", "dishes pay", ("菜品收入", "道")),
        Effect::TableIncome => ("Tables pay", "tables pay", ("餐桌收入", "张")),
        Effect::DecorIncome => ("Decor pays", "pieces of decor pay", ("装饰收入", "件")),
        _ => ("Customers tip", "kinds of customer tip", ("顾客小费", "种")),
    };
    match scope {
        Scope::All => sentence!(language, "{all} ×{value}", "{chinese} ×{value}"),
        Scope::One(name) if effect == Effect::Tip => {
            sentence!(language, "{name} tips ×{value}", "{name}的小费 ×{value}")
        }
        Scope::One(name) => sentence!(language, "{name} pays ×{value}", "{name}的收入 ×{value}"),
        Scope::Several(count) => {
            sentence!(language, "{count} {several} ×{value}", "{count} {unit}{chinese} ×{value}")
        }
    }
}

pub(super) fn decimal(thousandths: u64) -> String {
    let figures = format!("{}.{:03}", grouped(thousandths / 1000), thousandths % 1000);
    figures.trim_end_matches('0').trim_end_matches('.').to_owned()
}
