//! The game's own words.

use bistro_engine::view::{Language, Translations};
use bistro_runtime::content::{Category, Condition, Effect, MAX_AMOUNT, Millis};
use bistro_runtime::game::Refusal;
use bistro_runtime::screen::{Label, Scope};

use crate::driver::Driver;
use crate::idle_content::idle;

#[test]
fn the_screen_speaks_each_frames_language() {
    let mut driver = Driver::new(|_| {});
    assert!(driver.has("Gold: 400") && driver.draws_text("Invite"));
    driver.language = Language::Chinese;
    assert!(driver.frame(&[]).has("金币：400") && driver.draws_text("揽客"));
    assert!(driver.tap("菜品").rest().has("购买Noodles"));
}

#[test]
fn counts_and_amounts_are_worded_for_each_language() {
    for (label, english, chinese) in [
        (Label::Serve(1), "Serve a customer", "招待 1 位顾客"),
        (Label::Serve(2), "Serve 2 customers", "招待 2 位顾客"),
        (Label::ServeGuest("Li", 1), "Serve Li once", "招待Li 1 次"),
        (Label::InviteCount(1), "Invite a customer", "揽客 1 次"),
        (Label::OwnCount(Some(Category::Food), 3), "Dishes on the menu: 3", "拥有 3 道菜"),
        (Label::OwnCount(None, 3), "Things owned: 3", "拥有 3 件物品"),
        (Label::Tip(0), "No tip", "没有小费"),
        (Label::Gold(2_500_000), "Gold: 2,500,000", "金币：2,500,000"),
        (Label::PerMeal(2_500_000), "Earns 2.5M a meal", "每份收入 250万"),
        (Label::Refused(Refusal::ShortOfDiamonds(1)), "You need one more diamond", "还差 1 颗钻石"),
        (Label::Buy("{name}"), "Buy {name}", "购买{name}"),
        (Label::Amount(MAX_AMOUNT as u64), "1,000T", "1,000万亿"),
        (Label::Needs(Condition::Served(2_000_000), ""), "Serve 2M customers", "招待 200万 位顾客"),
        (Label::Effect(Effect::Tip, 10_000, Scope::All), "Customers tip ×10", "顾客小费 ×10"),
        (
            Label::Effect(Effect::FoodIncome, 1125, Scope::Several(3)),
            "3 dishes pay ×1.125",
            "3 道菜品收入 ×1.125",
        ),
        (
            Label::Effect(Effect::OfflineRate, 125, Scope::All),
            "+12.5% of income while away",
            "离线收益比例 +12.5%",
        ),
        (
            Label::Effect(Effect::OfflineHours, 1500, Scope::All),
            "Earns 1 h 30 min longer while away",
            "离线收益时长 +1 小时 30 分钟",
        ),
        (Label::Away(Millis(86_459_000)), "You were away for 1 d", "你离开了 1 天"),
        (Label::Lasts(Millis::ZERO), "For 0 s", "持续 0 秒"),
        (Label::Countdown(Millis(3_599_001)), "1:00:00", "1:00:00"),
    ] {
        assert_eq!(
            [Language::English, Language::Chinese].map(|it| label.words(it)),
            [english, chinese]
        );
    }
}

#[test]
fn every_row_and_room_goes_by_its_translated_name() {
    let mut driver = Driver::new(idle);
    let text = r#"{
        "foods": {"2": {"name": "Nouilles"}}, "skins": {"1": {"name": "Savant"}},
        "furniture": {"1": {"name": "Guéridon"}}, "achievements": {"3": {"name": "Deux plats"}},
        "upgrades": {"1": {"name": "Recettes"}}, "areas": {"1": {"name": "La plage"}},
        "boosts": {"1": {"name": "Doublé"}}, "rooms": {"mid": {"name": "Salle"}, "left1": {"name": "Plage"}}
    }"#;
    driver.translations = Translations::from_json(text.as_bytes()).unwrap();
    for label in ["Room: Salle", "Go to Plage", "Savant #1", "Look at Guéridon"] {
        assert!(driver.frame(&[]).has(label), "{label}");
    }
    assert!(driver.tap("Foods").rest().tap("Buy Nouilles").has("Done: Deux plats!"));
    assert!(driver.tap("Achievements").rest().has("Claim Deux plats"));
    assert!(driver.tap("Furniture").rest().has("Open La plage") && driver.draws_text("Salle"));
    assert!(driver.has("Buy Oak table"), "the plain text stands in");
    assert!(driver.tap("Upgrades").rest().has("Buy Recettes"));
    assert!(driver.tap("Boosts").rest().has("Use Doublé"));
}
