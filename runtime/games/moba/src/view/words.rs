//! All that the screen says, in English and Chinese.

use bistro_engine::view::Language;

use crate::battle::Refusal;
use crate::content::{Bonus, Skill, SkillType, Target, UnitState};
use crate::side::Side;

#[derive(Clone, Copy)]
pub struct Words(pub Language);

bistro_engine::phrases! {
    title "LANE BATTLE" "兵线之战"
    previous_map "Previous map" "上一张地图"
    next_map "Next map" "下一张地图"
    choose_hero "Choose your hero" "选择你的英雄"
    play "Start" "开始"
    watch "Watch" "观战"
    again "Again" "再来一局"
    menu "Menu" "菜单"
    paused "Paused" "已暂停"
    resume "Resume" "继续"
    give_up "Give up" "放弃本局"
    you "You" "你"
    attack "Attack" "攻击"
    walk "Move" "移动"
    or_click "or click" "或点击地面"
    skills "Skills" "技能"
    space "Space" "空格"
    home "Home" "回城"
    going_home "Going home…" "正在回城…"
    map "Small map" "小地图"
    shop "Shop" "商店"
    close "Close" "关闭"
    more "More" "更多"
    made_from "Made from" "合成自"
    advised "Next" "推荐"
    take_over "Move to take this hero over" "移动即可接管这名英雄"
    shielded "Destroy the towers in front of it first" "先摧毁它前方的防御塔"
    tower_warning "The tower is firing at you. Let your minions go first!" "防御塔正在攻击你，让小兵先上！"
    base_warning "Your base is under attack!" "我方基地正在遭受攻击！"
    victory "Victory!" "胜利！"
    defeat "Defeat" "失败"
    draw "A draw" "平局"
    record "Kills / deaths / assists" "击杀 / 死亡 / 助攻"
}

impl Words {
    pub fn side(self, side: Side) -> &'static str {
        self.0.pick(["Blue", "Red"], ["蓝方", "红方"])[side.index()]
    }

    pub fn of_side(self, side: Option<Side>, name: &str) -> String {
        let Some(side) = side.map(|side| self.side(side)) else { return name.into() };
        self.0.pick(format!("{side} {name}"), format!("{side}{name}"))
    }

    pub fn goal(self, enemy: Side) -> String {
        let side = self.side(enemy);
        self.0.pick(
            format!("Follow your minions, and destroy the {} base", enemy.name()),
            format!("跟随小兵推进，摧毁{side}基地"),
        )
    }

    pub fn wins(self, side: Side) -> String {
        let side = self.side(side);
        self.0.pick(format!("{side} wins!"), format!("{side}获胜！"))
    }

    pub fn versus(self, [blue, red]: [usize; 2]) -> String {
        self.0.pick(format!("{blue} against {red}"), format!("{blue} 对 {red}"))
    }

    pub fn opponents(self, name: &str) -> String {
        self.0.pick(format!("Enemy: {name}"), format!("对手：{name}"))
    }

    pub fn level(self, level: i64) -> String {
        self.0.pick(format!("Lv {level}"), format!("{level} 级"))
    }

    pub fn back_in(self, seconds: u32) -> String {
        self.0.pick(format!("Back in {seconds}"), format!("{seconds} 秒后复活"))
    }

    pub fn felled(self, by: &str, victim: &str, is_building: bool) -> String {
        match is_building {
            true => self.0.pick(format!("{victim} has fallen"), format!("{victim}已被摧毁")),
            false => self.0.pick(format!("{by} defeated {victim}"), format!("{by}击败了{victim}")),
        }
    }

    pub fn buy(self, what: &str) -> String {
        self.0.pick(format!("Buy {what}"), format!("购买 {what}"))
    }

    pub fn buy_for(self, price: u32) -> String {
        self.0.pick(format!("Buy for {price}"), format!("{price} 购买"))
    }

    pub fn sell_for(self, price: u32) -> String {
        self.0.pick(format!("Sell for {price}"), format!("{price} 出售"))
    }

    pub fn held(self, name: &str) -> String {
        self.0.pick(format!("Your {name}"), format!("你的{name}"))
    }

    pub fn standing(self, name: &str, level: u32, health: i32, gold: u32) -> String {
        self.0.pick(
            format!("{name}: level {level}, health {health}, gold {gold}"),
            format!("{name}：{level} 级，生命 {health}，金币 {gold}"),
        )
    }

    pub fn score(self, [blue, red]: [u32; 2]) -> String {
        self.0.pick(format!("Blue {blue}, red {red}"), format!("蓝方 {blue}，红方 {red}"))
    }

    /// Not what the screen shows already, such as a cooldown or a death.
    pub fn refusal(self, refusal: Refusal) -> Option<&'static str> {
        Some(match refusal {
            Refusal::Stunned => self.0.pick("Stunned", "眩晕中"),
            Refusal::NotLearnt => self.0.pick("Your level is too low", "等级不足"),
            Refusal::NoMana => self.0.pick("Not enough mana", "法力不足"),
            Refusal::NoTarget => self.0.pick("No enemy in range", "范围内没有敌人"),
            Refusal::NoGold => self.0.pick("Not enough gold", "金币不足"),
            Refusal::NoRoom => self.0.pick("No free slot", "装备栏已满"),
            _ => return None,
        })
    }

    /// What a skill does. `unit` and `state` are the names of those that it has.
    pub fn skill(self, skill: &Skill, amount: i64, unit: &str, state: Option<&str>) -> String {
        let (pick, count, seconds) =
            (|en, zh| self.0.pick(en, zh), skill.count, skill.effect.seconds);
        let deed = match skill.kind {
            SkillType::Damage => pick(format!("{amount} damage"), format!("{amount} 伤害")),
            SkillType::Leap => {
                pick(format!("Leap, {amount} damage"), format!("突进，{amount} 伤害"))
            }
            SkillType::Heal => pick(format!("Heals {amount}"), format!("治疗 {amount}")),
            SkillType::Summon => {
                pick(format!("Calls {unit} × {count}"), format!("召唤{unit} × {count}"))
            }
            SkillType::Enchant => String::new(),
        };
        let state =
            state.map(|it| pick(format!("{it} for {seconds} s"), format!("{it} {seconds} 秒")));
        let area = match (skill.aimed_at(), skill.radius > 0.0, skill.range > 0.0) {
            (Target::Caster, ..) | (_, false, _) => "",
            (Target::Ally, ..) => self.0.pick("allies nearby", "附近友军"),
            (_, _, true) => self.0.pick("in an area", "范围效果"),
            (_, _, false) => self.0.pick("all around", "周围敌人"),
        };
        let parts = [&deed, state.as_deref().unwrap_or(""), area];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ")
    }

    /// What a state does to its bearer's numbers.
    pub fn state(self, state: &UnitState) -> Vec<String> {
        let factors = [
            (state.speed, "speed", "移速"),
            (state.attack, "attack", "攻击"),
            (state.haste, "attack rate", "攻速"),
        ];
        let factors = factors.into_iter().filter(|it| it.0 != 1.0);
        let mut parts =
            Vec::from_iter(factors.map(|(by, en, zh)| format!("{} ×{by}", self.0.pick(en, zh))));
        let armour = self.0.pick("armour", "护甲");
        parts.extend((state.armour != 0).then(|| format!("{armour} {:+}", state.armour)));
        parts.extend(state.stuns.then(|| self.0.pick("cannot act", "无法行动").into()));
        let (stacks, en, zh) = (state.stacks, "stacks to", "最多叠加");
        parts.extend((stacks > 1).then(|| format!("{} {stacks}", self.0.pick(en, zh))));
        parts
    }

    pub fn every(self, seconds: f64, what: &str) -> String {
        self.0.pick(format!("Every {seconds} s: {what}"), format!("每 {seconds} 秒：{what}"))
    }

    pub fn cost(self, skill: &Skill) -> String {
        let (mana, seconds) = (skill.mana, skill.cooldown);
        self.0.pick(
            format!("{mana} mana · every {seconds} s"),
            format!("{mana} 法力 · 冷却 {seconds} 秒"),
        )
    }

    /// A line for each number that an item adds to.
    pub fn bonus(self, bonus: &Bonus) -> Vec<String> {
        let lines = [
            (bonus.attack as f64, "", "attack", "攻击"),
            (bonus.health as f64, "", "health", "生命"),
            (bonus.mana as f64, "", "mana", "法力"),
            (bonus.armour as f64, "", "armour", "护甲"),
            (bonus.speed, "", "speed", "移速"),
            ((bonus.haste * 100.0).round(), "%", "attack rate", "攻速"),
            ((bonus.power * 100.0).round(), "%", "skill power", "技能强度"),
        ];
        let given = lines.into_iter().filter(|line| line.0 > 0.0);
        given
            .map(|(value, unit, en, zh)| format!("+{value}{unit} {}", self.0.pick(en, zh)))
            .collect()
    }
}
