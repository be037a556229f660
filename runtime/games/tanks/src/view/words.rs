//! All that the screen says, in English and Chinese.

use bistro_engine::view::Language;

use crate::battle::Ending;
use crate::side::Side;

#[derive(Clone, Copy)]
pub struct Words(pub Language);

bistro_engine::phrases! {
    title "TANK BATTLE" "坦克大战"
    arena "Arena" "竞技场"
    previous_stage "Previous stage" "上一关"
    next_stage "Next stage" "下一关"
    one_player "One player" "单人游戏"
    two_players "Two players" "双人游戏"
    with_computer "With the computer" "与电脑并肩作战"
    two_opposed "Two players, red against blue" "双人对战"
    two_together "Two players on one side" "双人同队"
    watch "Watch" "观战"
    again "Again" "再来一次"
    paused "Paused" "已暂停"
    resume "Resume" "继续"
    give_up "Give up" "放弃战斗"
    menu "Menu" "菜单"
    fire "Fire" "开火"
    drive "Drive" "移动"
    space "Space" "空格"
    enter "Enter" "回车"
    join "Press 2 to join" "按 2 加入"
    empty_seat "Empty" "空位"
    you "You" "你"
    computer "Computer" "电脑"
    power "Power" "火力"
    cleared "Stage cleared!" "过关！"
    all_cleared "Victory!" "全部通关！"
    game_over "Game over" "游戏结束"
    draw "A draw" "平局"
}

impl Words {
    pub fn stage(self, number: usize) -> String {
        self.0.pick(format!("Stage {number}"), format!("第 {number} 关"))
    }

    pub fn wave(self, number: u32) -> String {
        self.0.pick(format!("Wave {number}"), format!("第 {number} 波"))
    }

    pub fn person(self, number: usize) -> String {
        self.0.pick(format!("Player {number}"), format!("玩家 {number}"))
    }

    pub fn kills(self, count: u32) -> String {
        self.0.pick(format!("{count} destroyed"), format!("击毁 {count}"))
    }

    pub fn enemies_left(self, count: usize) -> String {
        self.0.pick(format!("Enemies left: {count}"), format!("剩余敌人：{count}"))
    }

    pub fn standing(self, name: &str, lives: u32, score: u32, power: i64) -> String {
        self.0.pick(
            format!("{name}: lives {lives}, score {score}, power {power}"),
            format!("{name}：生命 {lives}，得分 {score}，火力 {power}"),
        )
    }

    pub fn side(self, side: Side) -> &'static str {
        match side {
            Side::Players => self.0.pick("Players", "玩家"),
            Side::Enemies => self.0.pick("Enemies", "敌人"),
            Side::Red => self.0.pick("Red", "红方"),
            Side::Blue => self.0.pick("Blue", "蓝方"),
        }
    }

    pub fn wins(self, side: Side) -> String {
        let side = self.side(side);
        self.0.pick(format!("{side} wins!"), format!("{side}获胜！"))
    }

    pub fn ending(self, ending: Ending) -> &'static str {
        match ending {
            Ending::Cleared => self.0.pick("Every enemy is destroyed", "敌人已全部消灭"),
            Ending::Base => self.0.pick("The base has fallen", "基地被摧毁"),
            Ending::Lives => self.0.pick("The last tank is lost", "最后一辆坦克被击毁"),
            Ending::Time => self.0.pick("Time is up", "时间到"),
        }
    }
}
