//! All that the screen says, in English and Chinese.

use bistro_engine::view::{Frame, Language};

use crate::content::Mode;
use crate::round::{Cause, Round};

#[derive(Clone, Copy)]
pub struct Words(pub Language);

bistro_engine::phrases! {
    title "BIG FISH" "大鱼吃小鱼"
    more "More" "更多"
    play "Play" "开始游戏"
    watch "Watch the computer" "观看电脑游戏"
    watch_on "Watch the rest" "继续观战"
    again "Play again" "再玩一次"
    menu "Menu" "返回菜单"
    pause "Pause" "暂停"
    paused "Paused" "已暂停"
    resume "Resume" "继续"
    revive "Watch an ad to revive" "看广告复活"
    you "You" "你"
    score "Score" "得分"
    eat "Eat" "吃掉"
    avoid "Avoid" "躲开"
    take "Power-ups" "道具"
    finding "Finding rivals…" "正在匹配对手…"
    ready "Get ready!" "准备！"
    won "You win!" "你赢了！"
    draw "A draw" "平局"
    largest_wins "The largest wins" "最大的鱼获胜"
    keys "Swim with the arrows or W A S D, or hold the mouse" "用方向键、W A S D 或按住鼠标游动"
    stick "Swim with the stick, or hold the water" "用摇杆或按住水面游动"
    colours "Eat rivals with green scores, and flee from red ones" "绿色分数的对手可以吃，红色的快躲开"
    take_over "The computer is swimming. Steer to take over." "电脑正在操控，按方向即可接手"
}

impl Words {
    pub fn rank(self, rank: usize, of: usize) -> String {
        self.0.pick(format!("Rank {rank} of {of}"), format!("第 {rank} 名 / 共 {of} 名"))
    }

    pub fn left(self, count: usize) -> String {
        self.0.pick(format!("{count} left"), format!("剩余 {count} 条"))
    }

    pub fn wins(self, name: &str) -> String {
        self.0.pick(format!("{name} wins"), format!("{name}获胜"))
    }

    pub fn out(self, name: &str) -> String {
        self.0.pick(format!("{name} (out)"), format!("{name}（出局）"))
    }

    pub fn back_in(self, seconds: u64) -> String {
        self.0.pick(format!("Back in {seconds} s"), format!("{seconds} 秒后复活"))
    }

    pub fn death(self, cause: Cause, by: &str) -> String {
        match cause {
            Cause::Eaten => self.0.pick(format!("{by} ate you"), format!("你被{by}吃掉了")),
            Cause::Tail => {
                self.0.pick(format!("You hit {by}'s tail"), format!("你撞上了{by}的尾巴"))
            }
            Cause::Harm => self.0.pick("You were poisoned", "你中毒了").into(),
        }
    }

    /// What is special about a mode, and how it is won.
    pub fn rules_of(self, mode: &Mode) -> [&'static str; 2] {
        let what = if mode.tail > 0 && mode.followers > 0 {
            (
                "Lead a crowd, grow a tail, and touch no other tail!",
                "带领鱼群，长出尾巴，别碰到对手的尾巴！",
            )
        } else if mode.tail > 0 {
            (
                "What you eat becomes your tail. Touch no other tail!",
                "吃掉的鱼会变成尾巴，别碰到对手的尾巴！",
            )
        } else if mode.followers > 0 {
            (
                "Your crowd eats for you, and hunts smaller crowds.",
                "鱼群会替你觅食，还会围捕更小的鱼群。",
            )
        } else {
            ("Eat to grow. The higher score eats the lower.", "越吃越大，分数高的吃掉分数低的。")
        };
        let goal = if mode.is_endless() {
            ("It never ends. How large can you get?", "没有终点，看看你能长多大！")
        } else if mode.return_seconds > 0.0 {
            ("Be the largest when the time is up.", "时间结束时，最大的鱼获胜。")
        } else {
            ("Be the last alive, or the largest at the end.", "活到最后，或在结束时成为最大的鱼。")
        };
        [what, goal].map(|(english, chinese)| self.0.pick(english, chinese))
    }
}

pub fn mode_name<'a>(frame: Frame<'a>, mode: &'a Mode) -> &'a str {
    frame.text_of("modes", mode.id, "name", &mode.name)
}

pub fn swimmer_name<'a>(frame: Frame<'a>, round: &'a Round, index: usize) -> &'a str {
    match round.rival_at(index) {
        Some(rival) => frame.text_of("rivals", rival.id, "name", &rival.name),
        None if index == 0 => Words(frame.language).you(),
        None => "?",
    }
}
