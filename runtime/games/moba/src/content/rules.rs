//! Checked content in the battle's own units: ticks, fixed-point distances and thousandths. It
//! holds all that can change how a battle goes, and no name or art but the players' names.

use std::ops::Index;
use std::sync::Arc;

use bistro_engine::fixed::thousandths;
use serde::Serialize;

use super::{
    Draft, Effect, Item, ItemId, Layout, Match, MatchId, Player, Skill, SkillId, SkillType,
    StateId, Target, Unit, UnitId, UnitKind, UnitState,
};
use crate::ground::{CELL, TICKS};
use crate::side::Side;

#[derive(Debug, Serialize)]
pub(crate) struct Rules {
    pub units: ById<UnitId, UnitRules>,
    pub skills: ById<SkillId, SkillRules>,
    pub states: ById<StateId, StateRules>,
    pub items: ById<ItemId, ItemRules>,
    pub matches: Vec<MatchRules>,
    /// `average` is among them.
    pub players: Vec<PlayerRules>,
    /// That of the largest unit.
    pub max_radius: i32,
    pub time_limit: u32,
    pub first_wave: u32,
    pub minion_gap: u32,
    pub growth_gap: u32,
    pub sight: i32,
    pub leash: i32,
    pub luck: i32,
    pub pay: u32,
    pub share_range: i32,
    pub assist_share: i32,
    pub sell_share: i32,
    pub level_experience: u32,
    pub max_level: u32,
    pub respawn: u32,
    pub respawn_per_level: u32,
    pub recall: u32,
    pub health_regain: i32,
    pub mana_regain: i32,
    pub base_regain: i32,
    pub base_range: i32,
    pub gather: u32,
}

/// Rows in order of id. A battle names only rows that exist, since a save is cleared of the others.
#[derive(Debug, Serialize)]
pub(crate) struct ById<Id, Row> {
    ids: Vec<Id>,
    rows: Vec<Row>,
}

impl<Id: Ord, Row> ById<Id, Row> {
    pub fn get(&self, id: Id) -> Option<&Row> {
        Some(&self.rows[self.ids.binary_search(&id).ok()?])
    }
}

impl<Id: Ord, Row> Index<Id> for ById<Id, Row> {
    type Output = Row;

    fn index(&self, id: Id) -> &Row {
        self.get(id).expect("a battle names only rows that exist")
    }
}

impl<Id: Ord + Copy, Row> FromIterator<(Id, Row)> for ById<Id, Row> {
    fn from_iter<I: IntoIterator<Item = (Id, Row)>>(rows: I) -> Self {
        let mut rows = Vec::from_iter(rows);
        rows.sort_by_key(|row| row.0);
        let (ids, rows) = rows.into_iter().unzip();
        Self { ids, rows }
    }
}

/// A state, and its ticks.
pub(crate) type Lasting = Option<(StateId, u32)>;

#[derive(Debug, Serialize)]
pub(crate) struct UnitRules {
    pub kind: UnitKind,
    pub health: i32,
    pub mana: i32,
    pub attack: i32,
    pub armour: i32,
    pub speed: i32,
    pub range: i32,
    pub swing: u32,
    pub radius: i32,
    pub growth: i32,
    pub missile_speed: i32,
    pub skills: Vec<SkillId>,
    pub states: Vec<StateId>,
    pub gold: i32,
    pub experience: u32,
    pub drop: Option<(ItemId, i32)>,
    pub reward: Lasting,
    pub build: Vec<ItemId>,
}

#[derive(Debug, Serialize)]
pub(crate) struct SkillRules {
    pub kind: SkillType,
    pub target: Target,
    pub cooldown: u32,
    pub mana: i32,
    pub level: u32,
    pub range: i32,
    pub radius: i32,
    /// Above zero it heals.
    pub health: i32,
    /// What, how many, and for how long.
    pub summons: Option<(UnitId, i32, u32)>,
    pub effect: Lasting,
    pub missile_speed: i32,
}

#[derive(Debug, Serialize)]
pub(crate) struct StateRules {
    pub stacks: u8,
    pub speed: i32,
    pub attack: i32,
    pub haste: i32,
    pub armour: i32,
    pub stuns: bool,
    pub passives: Vec<SkillId>,
}

#[derive(Debug, Serialize)]
pub(crate) struct ItemRules {
    pub price: u32,
    pub recipe: Vec<ItemId>,
    pub attack: i32,
    pub health: i32,
    pub mana: i32,
    pub armour: i32,
    pub speed: i32,
    pub haste: i32,
    pub power: i32,
    pub state: Option<StateId>,
}

#[derive(Debug, Serialize)]
pub(crate) struct MatchRules {
    pub id: MatchId,
    pub layout: Arc<Layout>,
    /// Each seat's, blue's first.
    pub heroes: Vec<(Side, UnitId)>,
    pub base: UnitId,
    pub tower: UnitId,
    pub wave: Vec<UnitId>,
    pub wave_gap: u32,
    pub siege: Vec<UnitId>,
    /// What lives at a camp and at a lair, and the ticks until it returns.
    pub monsters: [(Vec<UnitId>, u32); 2],
    pub gold: u32,
}

#[derive(Debug, Serialize)]
pub(crate) struct PlayerRules {
    pub name: String,
    pub reaction: u32,
    pub casting: i32,
    pub nerve: i32,
    pub retreat: i32,
    pub teamwork: i32,
    pub hunting: i32,
}

fn ticks(seconds: f64) -> u32 {
    TICKS.ticks_in(seconds) as u32
}

/// Rounds up, so that what was typed as more than nothing is not nothing.
pub(super) fn length(cells: f64) -> i32 {
    (cells * f64::from(CELL)).ceil() as i32
}

fn per_tick(cells_a_second: f64) -> i32 {
    length(cells_a_second / f64::from(TICKS.0))
}

fn lasting(effect: &Effect) -> Lasting {
    Some((effect.state?, ticks(effect.seconds)))
}

impl Rules {
    /// `layouts` has one for each match.
    pub(super) fn new(draft: &Draft, players: &[Player], layouts: Vec<Arc<Layout>>) -> Self {
        let it = &draft.settings;
        Self {
            units: draft.units.iter().map(|row| (row.id, row.into())).collect(),
            skills: draft.skills.iter().map(|row| (row.id, row.into())).collect(),
            states: draft.states.iter().map(|row| (row.id, row.into())).collect(),
            items: draft.items.iter().map(|row| (row.id, row.into())).collect(),
            matches: draft.matches.iter().zip(layouts).map(MatchRules::new).collect(),
            players: players.iter().map(PlayerRules::from).collect(),
            max_radius: draft.units.iter().map(|row| length(row.stats.radius)).max().unwrap_or(0),
            time_limit: ticks(it.time_limit_seconds),
            first_wave: ticks(it.first_wave_seconds),
            minion_gap: ticks(it.minion_seconds),
            growth_gap: ticks(it.growth_seconds),
            sight: length(it.sight),
            leash: length(it.leash),
            luck: thousandths(it.luck),
            pay: it.gold_per_second as u32,
            share_range: length(it.share_range),
            assist_share: thousandths(it.assist_share),
            sell_share: thousandths(it.sell_share),
            level_experience: it.level_experience as u32,
            max_level: it.max_level as u32,
            respawn: ticks(it.respawn_seconds),
            respawn_per_level: ticks(it.respawn_level_seconds),
            recall: ticks(it.recall_seconds),
            health_regain: thousandths(it.health_regain),
            mana_regain: thousandths(it.mana_regain),
            base_regain: thousandths(it.base_regain),
            base_range: length(it.base_range),
            gather: ticks(it.gather_seconds),
        }
    }

    pub fn match_row(&self, id: MatchId) -> Option<usize> {
        self.matches.iter().position(|it| it.id == id)
    }

    pub fn player(&self, name: &str) -> Option<&PlayerRules> {
        self.players.iter().find(|player| player.name == name)
    }

    /// The experience from this level to the next.
    pub fn experience_for(&self, level: u32) -> u32 {
        self.level_experience.saturating_mul(level + 1) / 2
    }
}

impl From<&Unit> for UnitRules {
    fn from(row: &Unit) -> Self {
        Self {
            kind: row.kind,
            health: row.stats.health as i32,
            mana: row.stats.mana as i32,
            attack: row.stats.attack as i32,
            armour: row.stats.armour as i32,
            speed: if row.kind == UnitKind::Building { 0 } else { per_tick(row.stats.speed) },
            range: length(row.stats.range),
            swing: ticks(row.stats.attack_seconds),
            radius: length(row.stats.radius),
            growth: thousandths(row.growth),
            missile_speed: per_tick(row.missile_speed),
            skills: row.skills.clone(),
            states: row.states.clone(),
            gold: row.gold as i32,
            experience: row.experience as u32,
            drop: row.drop.item.map(|item| (item, thousandths(row.drop.chance))),
            reward: lasting(&row.reward),
            build: row.build.clone(),
        }
    }
}

impl Skill {
    /// Only a `damage` or an `enchant` has a choice.
    pub fn aimed_at(&self) -> Target {
        match self.kind {
            SkillType::Damage | SkillType::Enchant => self.target,
            SkillType::Heal => Target::Ally,
            SkillType::Summon => Target::Caster,
            SkillType::Leap => Target::Enemy,
        }
    }
}

impl From<&Skill> for SkillRules {
    fn from(row: &Skill) -> Self {
        let unit = row.unit.filter(|_| row.kind == SkillType::Summon);
        Self {
            kind: row.kind,
            target: row.aimed_at(),
            cooldown: ticks(row.cooldown),
            mana: row.mana as i32,
            level: row.level as u32,
            range: if row.aimed_at() == Target::Caster { 0 } else { length(row.range) },
            radius: if row.aimed_at() == Target::Caster { 0 } else { length(row.radius) },
            health: match row.kind {
                SkillType::Heal => row.amount as i32,
                SkillType::Damage | SkillType::Leap => -row.amount as i32,
                SkillType::Summon | SkillType::Enchant => 0,
            },
            summons: unit.map(|unit| (unit, row.count as i32, ticks(row.seconds))),
            effect: lasting(&row.effect),
            missile_speed: per_tick(row.missile_speed),
        }
    }
}

impl From<&UnitState> for StateRules {
    fn from(row: &UnitState) -> Self {
        Self {
            stacks: row.stacks as u8,
            speed: thousandths(row.speed),
            attack: thousandths(row.attack),
            haste: thousandths(row.haste),
            armour: row.armour as i32,
            stuns: row.stuns,
            passives: row.passives.clone(),
        }
    }
}

impl From<&Item> for ItemRules {
    fn from(row: &Item) -> Self {
        Self {
            price: row.price as u32,
            recipe: row.recipe.clone(),
            attack: row.bonus.attack as i32,
            health: row.bonus.health as i32,
            mana: row.bonus.mana as i32,
            armour: row.bonus.armour as i32,
            speed: per_tick(row.bonus.speed),
            haste: thousandths(row.bonus.haste),
            power: thousandths(row.bonus.power),
            state: row.bonus.state,
        }
    }
}

impl MatchRules {
    fn new((row, layout): (&Match, Arc<Layout>)) -> Self {
        let blue = row.blue.iter().map(|hero| (Side::Blue, *hero));
        Self {
            id: row.id,
            layout,
            heroes: blue.chain(row.red.iter().map(|hero| (Side::Red, *hero))).collect(),
            base: row.base,
            tower: row.tower,
            wave: row.wave.clone(),
            wave_gap: ticks(row.wave_seconds),
            siege: row.siege.clone(),
            monsters: [
                (row.camp.clone(), ticks(row.camp_seconds)),
                (row.lair.clone(), ticks(row.lair_seconds)),
            ],
            gold: row.gold as u32,
        }
    }

    /// What lives at a camp, and the ticks until it returns.
    pub fn monsters_of(&self, camp: usize) -> &(Vec<UnitId>, u32) {
        &self.monsters[usize::from(self.layout.camps[camp].is_lair)]
    }

    /// A seat's place among its own side's.
    pub fn place_of(&self, seat: usize) -> usize {
        self.heroes[..seat].iter().filter(|it| it.0 == self.heroes[seat].0).count()
    }
}

impl From<&Player> for PlayerRules {
    fn from(row: &Player) -> Self {
        Self {
            name: row.name.clone(),
            reaction: ticks(row.reaction_seconds),
            casting: thousandths(row.casting),
            nerve: thousandths(row.nerve),
            retreat: thousandths(row.retreat),
            teamwork: thousandths(row.teamwork),
            hunting: thousandths(row.hunting),
        }
    }
}
