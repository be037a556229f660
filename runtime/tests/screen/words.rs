//! The game's own words.

use bistro_engine::view::Language;
use bistro_runtime::content::Category;
use bistro_runtime::game::Refusal;
use bistro_runtime::screen::Label;

use crate::driver::Driver;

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
    ] {
        assert_eq!(
            [Language::English, Language::Chinese].map(|it| label.words(it)),
            [english, chinese]
        );
    }
}
