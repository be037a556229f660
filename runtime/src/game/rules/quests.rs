//! Achievements and daily tasks.

use super::Turn;
use crate::content::{Achievement, AchievementKind, Checked, Item, Millis, TaskKind};
use crate::game::owned::insert_sorted;
use crate::game::state::{Day, State};
use crate::game::{Date, Event, Quest, Stage};

/// What has been counted towards an achievement, and what it takes.
#[inline]
pub(in crate::game) fn progress(content: &Checked, state: &State, row: &Achievement) -> (u64, u64) {
    let done = match row.kind {
        AchievementKind::UnlockItem => {
            let owned = row.category.zip(row.target).and_then(|(shop, id)| {
                Some(state.owned.has(shop, content.catalogue.row(Item::new(shop, id))?))
            });
            return (u64::from(owned == Some(true)), 1);
        }
        AchievementKind::UnlockCount => state.owned.count(row.category),
        AchievementKind::Serve => state.counts.served,
        AchievementKind::Earn => state.ledger.earned(),
        AchievementKind::Invite => state.counts.invited,
    };
    (done, row.count.unsigned_abs())
}

impl<O: FnMut(Millis, Event)> Turn<'_, O> {
    /// Opens each locked achievement that no unclaimed one stands before.
    pub(in crate::game) fn open_achievements(&mut self) {
        let links = self.content.catalogue.next.iter().zip(&self.state.achievements);
        let mut may_open = vec![None; self.state.achievements.len()];
        for (next, stage) in links.filter_map(|(next, stage)| Some(((*next)?, *stage))) {
            *may_open[next].get_or_insert(false) |= stage == Stage::Claimed;
        }
        for row in (0..may_open.len()).filter(|row| may_open[*row] != Some(false)) {
            self.open(row);
        }
    }

    fn open(&mut self, row: usize) {
        if self.state.achievements[row] == Stage::Locked {
            self.state.achievements[row] = Stage::Open;
            if !self.reach_if_met(row) {
                let kind = self.content.draft.achievements[row].kind;
                insert_sorted(&mut self.state.open[kind as usize], row);
            }
        }
    }

    /// Looks at the open achievements of one kind.
    #[inline]
    pub(super) fn review(&mut self, kind: AchievementKind) {
        let mut index = 0;
        while let Some(&row) = self.state.open[kind as usize].get(index) {
            if self.reach_if_met(row) {
                self.state.open[kind as usize].remove(index);
            } else {
                index += 1;
            }
        }
    }

    fn reach_if_met(&mut self, row: usize) -> bool {
        let achievement = &self.content.draft.achievements[row];
        let (done, goal) = progress(self.content, self.state, achievement);
        if done >= goal {
            self.state.achievements[row] = Stage::Reached;
            self.tell(Event::Reached(Quest::Achievement(achievement.id)));
        }
        done >= goal
    }

    pub(super) fn claim_achievement(&mut self, row: usize) {
        let Achievement { id, award_gold, award_diamond, .. } =
            self.content.draft.achievements[row];
        self.state.achievements[row] = Stage::Claimed;
        self.pay(Quest::Achievement(id), award_gold, award_diamond);
        if let Some(next) = self.content.catalogue.next[row] {
            self.open(next);
        }
    }

    /// Claims the task at this index among today's.
    pub(super) fn claim_task(&mut self, index: usize) {
        let Some(day) = &mut self.state.day else { return };
        day.tasks[index].1 = Stage::Claimed;
        let task = &self.content.draft.daily_tasks[day.tasks[index].0];
        self.pay(Quest::Task(task.id), task.award_gold, task.award_diamond);
    }

    fn pay(&mut self, quest: Quest, gold: i64, diamonds: i64) {
        let (gold, diamonds) = (gold.unsigned_abs(), diamonds.unsigned_abs());
        self.award(gold, diamonds);
        self.tell(Event::Claimed { quest, gold, diamonds });
    }

    pub(super) fn begin_day(&mut self, date: Date) {
        let draft = &self.content.draft;
        let mut tasks = (0..draft.daily_tasks.len()).map(|row| (row, Stage::Open)).collect();
        self.state.chance.draw(&mut tasks, draft.settings.daily_task_count as usize);
        let (skins, weights) = (&self.state.owned.skins, &self.content.rules.weights);
        let coming =
            Vec::from_iter(skins.iter().copied().filter(|skin| weights.get(*skin) != Some(&0)));
        let guest = self.state.chance.pick(if coming.is_empty() { skins } else { &coming });
        self.state.boosts.iter_mut().for_each(|usage| usage.used_today = 0);
        self.state.day = Some(Day { date, guest, tasks, counts: [0; 4] });
        self.tell(Event::NewDay(date));
    }

    /// Adds to one of today's totals, and looks at the open tasks of that kind.
    #[inline]
    pub(in crate::game) fn count_today(&mut self, kind: TaskKind, amount: u64) {
        let Some(day) = &mut self.state.day else { return };
        let total = day.counts[kind as usize].saturating_add(amount);
        day.counts[kind as usize] = total;
        for (row, stage) in day.tasks.iter_mut().filter(|task| task.1 == Stage::Open) {
            let task = &self.content.draft.daily_tasks[*row];
            if task.kind == kind && total >= task.count.unsigned_abs() {
                *stage = Stage::Reached;
                (self.observer)(self.state.now, Event::Reached(Quest::Task(task.id)));
            }
        }
    }
}
