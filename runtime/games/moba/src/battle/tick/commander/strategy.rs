//! Where on the map a computer player wants its hero: on which lane, how far along, or at a camp.

use bistro_engine::fixed::Point;

use super::survey::{Force, Survey};
use crate::battle::tick::Play;
use crate::battle::{Fighter, Role};
use crate::content::{PlayerRules, WHOLE};
use crate::ground::CELL;
use crate::side::Side;

/// How far a hero leaves its way for a camp, and for a lair.
const DETOURS: [i32; 2] = [8 * CELL, 14 * CELL];
/// How near a base an enemy hero is taken to be attacking it.
const RAID: i32 = 12 * CELL;

impl Play<'_> {
    /// Each side picks a lane to push, by preference one where it has made way. Those with the
    /// teamwork go there, and the rest keep to their own.
    pub(super) fn regroup(&mut self) {
        let lanes = self.layout.lanes.len();
        for side in Side::BOTH {
            let appeal = |lane| {
                let left = self.state.outermost_tower(self.layout, side.opponent(), lane);
                let left = left.unwrap_or(0) * 100 / self.layout.lane(lane, side).last();
                (left + self.state.chance.below(40), lane)
            };
            let chosen = (0..lanes).map(appeal).min().map_or(0, |it| it.1);
            for seat in (0..self.state.seats.len()).filter(|it| self.setup.heroes[*it].0 == side) {
                let joins = self
                    .player_of(seat)
                    .is_some_and(|it| self.state.chance.in_thousand(it.teamwork));
                let own = (self.setup.place_of(seat) + lanes / 2) % lanes;
                self.state.seats[seat].mind.lane = if joins { chosen } else { own };
            }
        }
    }

    /// Whether enemy heroes are storming its base while it is far off. It stays if it is winning
    /// a race for the other base.
    pub(super) fn is_needed_at_home(&self, seat: usize, side: Side) -> bool {
        let (heroes, buildings) = self.state.fighters.split_at(self.state.seats.len());
        let [ours, theirs] = [side, side.opponent()].map(|it| &buildings[it.index()]);
        let is_raider = |it: &&Fighter| it.is_open_to(Some(side)) && it.at.is_within(ours.at, RAID);
        let is_racing = !theirs.is_shielded
            && theirs.health <= ours.health
            && heroes[seat].at.is_within(theirs.at, RAID);
        heroes.iter().filter(is_raider).count() > usize::from(ours.is_shielded)
            && !heroes[seat].at.is_within(ours.at, RAID)
            && !is_racing
    }

    /// Its own lane, unless the enemy is at the gates on another and it is not at theirs.
    fn lane_for(&self, seat: usize, side: Side) -> usize {
        let progress = |lane: usize, side: Side| {
            self.scratch.fronts[lane][side.index()] * 100 / self.layout.lane(lane, side).last()
        };
        let (own, hero) = (self.state.seats[seat].mind.lane, &self.state.fighters[seat]);
        let threats = (0..self.layout.lanes.len()).map(|it| (progress(it, side.opponent()), it));
        let [home, theirs] =
            [side, side.opponent()].map(|it| self.layout.base(it).distance_squared(hero.at));
        match threats.max_by_key(|(progress, lane)| (*progress, *lane == own)) {
            Some((85.., lane)) if home < theirs => lane,
            _ => own,
        }
    }

    /// Just behind its side's foremost minions, or by its tower if they are further back, but no
    /// further than the enemy's have come.
    pub(super) fn place_in_lane(&self, seat: usize, side: Side, survey: &Survey) -> Point {
        let lane = self.lane_for(seat, side);
        let (path, fronts) = (self.layout.lane(lane, side), self.scratch.fronts[lane]);
        let tower = self.state.outermost_tower(self.layout, side, lane).unwrap_or(1);
        let theirs = path.last() - fronts[side.opponent().index()];
        let front = fronts[side.index()].saturating_sub(1).max(tower).min(theirs);
        let mut back = (0..=front).rev().map(|index| path.waypoint(index));
        back.find(|at| !survey.is_exposed(*at)).unwrap_or(path.waypoint(0))
    }

    /// A camp nearby that the hero and the allies round it could clear, if it feels like it.
    pub(super) fn camp_for(
        &mut self,
        seat: usize,
        player: &PlayerRules,
        survey: &Survey,
    ) -> Option<usize> {
        let hero = &self.state.fighters[seat];
        let sites = self.layout.camps.iter().zip(&self.state.camps).enumerate();
        let near = sites.filter(|(_, (site, camp))| {
            camp.fills_at.is_none()
                && hero.at.is_within(site.at, DETOURS[usize::from(site.is_lair)])
        });
        let nearest = near.min_by_key(|(_, (site, _))| (!site.is_lair, hero.at.distance(site.at)));
        let (index, (site, camp)) = nearest.filter(|_| hero.health_share() > WHOLE * 2 / 3)?;
        let helps = camp
            .foe
            .is_some_and(|it| self.setup.heroes[usize::from(it)].0 == self.setup.heroes[seat].0);
        if helps && site.is_lair {
            return Some(index);
        }
        let monsters = Force::of(self.monsters_at(index).map(|it| &self.state.fighters[it]));
        let ours = if site.is_lair { survey.ours } else { Force::of([hero]) };
        // It is asked at every look, so that a keen hunter goes within a few seconds.
        let is_able = ours.beats(monsters, WHOLE / 3);
        (is_able && self.state.chance.in_thousand(player.hunting / 4)).then_some(index)
    }

    pub(super) fn monsters_at(&self, camp: usize) -> impl Iterator<Item = usize> {
        let around = self.around(self.layout.camps[camp].at, 2 * self.rules.leash);
        around.filter(move |(_, it)| it.role == Role::Monster { camp }).map(|it| it.0)
    }
}
