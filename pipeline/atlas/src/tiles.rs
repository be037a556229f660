//! Which sprites share pixels, and which must share a page.

use std::collections::{BTreeMap, BTreeSet};

use crate::animations::{Animations, connected};
use crate::layout::{Item, Rules};

/// What is to be placed for one sprite.
pub(super) struct Picture {
    /// Equal for sprites that may share pixels.
    pub(super) identity: u128,
    /// With its extruded edge.
    pub(super) size: [u32; 2],
}

/// The boxes to lay out. Each item's id is an index into `shown_by`.
pub(super) struct Tiles<'a> {
    pictures: &'a [Picture],
    rules: Rules,
    pub(super) groups: Vec<Vec<Item>>,
    /// The sprites that show each tile.
    pub(super) shown_by: Vec<Vec<usize>>,
    /// The animations that no page can hold.
    pub(super) split: Vec<&'a str>,
}

impl<'a> Tiles<'a> {
    pub(super) fn group(pictures: &'a [Picture], animations: &'a Animations, rules: Rules) -> Self {
        let (groups, shown_by, split) = Default::default();
        let mut tiles = Self { pictures, rules, groups, shown_by, split };
        let all: Vec<usize> = (0..pictures.len()).collect();
        let twins = tiles.twins(&all);
        let frames = || animations.values().cloned();
        let animated = connected(all.len(), frames());
        for sprites in connected(all.len(), frames().chain(twins)) {
            if tiles.try_add(&sprites) {
                continue;
            }
            // A shared frame has tied animations together. A copy for each is better than a split.
            let is_here = |set: &&Vec<usize>| sprites.binary_search(&set[0]).is_ok();
            for set in animated.iter().filter(is_here) {
                if !tiles.try_add(set) {
                    tiles.add_loose(set, animations);
                }
            }
        }
        tiles
    }

    /// These sprites, gathered by the pixels that they show.
    fn twins(&self, sprites: &[usize]) -> Vec<Vec<usize>> {
        let mut alike = BTreeMap::<u128, Vec<usize>>::new();
        for sprite in sprites {
            alike.entry(self.pictures[*sprite].identity).or_default().push(*sprite);
        }
        let mut twins: Vec<_> = alike.into_values().collect();
        twins.sort_unstable();
        twins
    }

    /// Adds these sprites as one group, if they can share a page.
    fn try_add(&mut self, sprites: &[usize]) -> bool {
        let twins = self.twins(sprites);
        let item =
            |(id, twins): (usize, &Vec<usize>)| Item { id, size: self.pictures[twins[0]].size };
        let group: Vec<Item> = (self.shown_by.len()..).zip(&twins).map(item).collect();
        let fits = group.len() == 1 || self.rules.fits(&group);
        if fits {
            self.groups.push(group);
            self.shown_by.extend(twins);
        }
        fits
    }

    /// Adds an animation that is too large for a page, keeping whole what pairs of it can be.
    fn add_loose(&mut self, sprites: &[usize], animations: &'a Animations) {
        let mut left: BTreeSet<usize> = sprites.iter().copied().collect();
        let mut within: Vec<_> =
            animations.iter().filter(|(_, it)| left.contains(&it[0])).collect();
        within.sort_by_key(|(_, frames)| frames.len());
        for (name, frames) in within {
            if frames.iter().all(|frame| left.contains(frame)) && self.try_add(frames) {
                left.retain(|sprite| !frames.contains(sprite));
            } else {
                self.split.push(name);
            }
        }
        for twins in self.twins(&Vec::from_iter(left)) {
            self.try_add(&twins);
        }
    }
}
