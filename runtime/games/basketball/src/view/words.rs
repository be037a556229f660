//! All that the screen says, in English and Chinese.

use bistro_engine::view::Language;

use crate::content::LevelId;
use crate::side::Side;

#[derive(Clone, Copy)]
pub struct Words(pub Language);

bistro_engine::phrases! {
    title "ONE ON ONE" "篮球单挑"
    play "Play" "开始比赛"
    two_players "Two players" "双人对战"
    watch "Watch" "观战"
    you "YOU" "你"
    rival "RIVAL" "对手"
    own_before "Your previous player" "上一位球员"
    own_after "Your next player" "下一位球员"
    rival_before "Previous rival" "上一位对手"
    rival_after "Next rival" "下一位对手"
    speed "Speed" "速度"
    jump "Jump" "起跳"
    aim "Aim" "投篮"
    pause "Pause" "暂停"
    paused "Paused" "已暂停"
    resume "Resume" "继续"
    give_up "Give up" "放弃比赛"
    again "Again" "再来一场"
    menu "Menu" "菜单"
    run "Run" "移动"
    shoot "Shoot" "投篮"
    hold_to_shoot "Hold, then let go to shoot" "按住起跳，松开投篮"
    layup "Lay up" "上篮"
    dunk "Dunk" "扣篮"
    jump_to_block "Jump to block" "起跳盖帽"
    jump_for_ball "Jump for the ball" "起跳争球"
    dash "Dash" "突破"
    drive "Drive" "突破"
    steal "Steal" "抢断"
    skill "Skill" "技能"
    score_here "Score here" "投这个篮"
    perfect "Perfect!" "完美出手！"
    dunked "Dunk!" "扣篮！"
    blocked "Blocked!" "盖帽！"
    stole "Steal!" "抢断！"
    stopped "Stopped!" "防住了！"
    rebound "Rebound" "篮板"
    too_long "Time's up!" "进攻超时！"
    you_win "You win!" "你赢了！"
    you_lose "You lose" "你输了"
    draw "A draw" "平局"
}

impl Words {
    pub fn team(self, side: Side) -> &'static str {
        self.0.pick(["Blue", "Red"], ["蓝方", "红方"])[side.index()]
    }

    pub fn first_to(self, points: u32) -> String {
        self.0.pick(format!("First to {points}"), format!("先得 {points} 分者胜"))
    }

    pub fn level(self, level: LevelId) -> String {
        self.0.pick(format!("Level {level}"), format!("{level} 级"))
    }

    pub fn person(self, side: Side) -> String {
        let number = side.index() + 1;
        self.0.pick(format!("Player {number}"), format!("玩家 {number}"))
    }

    pub fn court(self, name: &str) -> String {
        self.0.pick(format!("Court: {name}"), format!("球场：{name}"))
    }

    pub fn wins(self, name: &str) -> String {
        self.0.pick(format!("{name} wins!"), format!("{name}获胜！"))
    }
}
