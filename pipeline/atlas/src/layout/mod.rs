//! Where boxes go: on as few pages as possible, then on as small ones. It knows nothing of pixels.

mod shapes;
mod skyline;

use shapes::{Random, Shapes};
use skyline::Slot;

use crate::pixels::area;

#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// The longest side of a page; a power of two if `pot`.
    pub(super) side: u32,
    /// The gap between two boxes.
    pub(super) padding: u32,
    pub(super) rotate: bool,
    pub(super) pot: bool,
}

/// A box to place. `id` is the caller's, and comes back in its [`Placement`].
#[derive(Clone, Copy)]
pub(super) struct Item {
    pub(super) id: usize,
    pub(super) size: [u32; 2],
}

pub(super) struct Placement {
    pub(super) id: usize,
    pub(super) at: [u32; 2],
    pub(super) rotated: bool,
}

pub(super) struct PagePlan {
    pub(super) size: [u32; 2],
    pub(super) placements: Vec<Placement>,
}

/// What to look for in a page that cannot hold all that is left.
#[derive(Clone, Copy)]
enum Aim {
    Fullest,
    Densest,
}

/// Some of the groups, laid out on one page.
struct Selection {
    plan: PagePlan,
    groups: Vec<usize>,
    area: u64,
}

/// Whether so little of the room is wasted that searching on is not worth the time.
fn is_tight(used: u64, room: u64) -> bool {
    used * 200 >= room * 199
}

impl Rules {
    /// Whether these boxes can share a page.
    pub(super) fn fits(&self, group: &[Item]) -> bool {
        self.single_pages(&[group]).next().is_some()
    }

    /// Lays out groups, each of which [`fits`](Self::fits) and is kept on one page.
    pub(super) fn arrange(&self, groups: &[Vec<Item>]) -> Vec<PagePlan> {
        let groups: Vec<&[Item]> = groups.iter().map(Vec::as_slice).collect();
        if let Some(plan) = self.single_pages(&groups).last() {
            return vec![plan];
        }
        let cost = |pages: &Vec<PagePlan>| {
            (pages.len(), pages.iter().map(|page| area(page.size)).sum::<u64>())
        };
        let fullest = self.several_pages(groups.clone(), Aim::Fullest);
        let needed = groups.iter().map(|group| self.area_of(group)).sum();
        if is_tight(needed, cost(&fullest).1) {
            return fullest;
        }
        std::cmp::min_by_key(fullest, self.several_pages(groups, Aim::Densest), cost)
    }

    fn several_pages(&self, mut groups: Vec<&[Item]>, aim: Aim) -> Vec<PagePlan> {
        let mut pages = Vec::new();
        while !groups.is_empty() {
            let Selection { plan, groups: placed, .. } = self.select(&groups, aim);
            let mut index = 0..;
            groups.retain(|_| index.next().is_some_and(|at| placed.binary_search(&at).is_err()));
            pages.push(plan);
            if let Some(last) = self.single_pages(&groups).last() {
                pages.push(last);
                break;
            }
        }
        pages
    }

    /// Layouts of all the groups on one page, each smaller than the one before.
    fn single_pages(&self, groups: &[&[Item]]) -> impl Iterator<Item = PagePlan> {
        // More than a page's worth is enough to tell that there is no such layout.
        let shapes = self.shapes(self.first_groups(groups, 101));
        let limit = self.side + self.padding;
        let tries = if shapes.area <= area([limit, limit]) { shapes.tries() } else { 0 };
        let (narrowest, widest) = self.widths_to_try(&shapes);
        let (mut random, mut smallest) = (Random::default(), u64::MAX);
        (0..tries).filter_map(move |attempt| {
            let width = match attempt {
                0 => limit,
                _ if self.pot => random.between(narrowest, widest),
                _ => {
                    shapes.row_width(random.between(narrowest, widest), &mut random).max(narrowest)
                }
            };
            let bin = self.bin_smaller_than(smallest, width);
            if area(bin) < shapes.area {
                return None;
            }
            let slots = shapes.fill(bin, &mut random);
            let whole = slots.len() == shapes.boxes;
            let plan = whole.then(|| self.assign(groups, &shapes, slots).plan)?;
            smallest = area(plan.size);
            Some(plan)
        })
    }

    /// From half to one and a half times the side of a square, unless the boxes call for more.
    fn widths_to_try(&self, shapes: &Shapes) -> (u32, u32) {
        let limit = u64::from(self.side + self.padding);
        let [least_width, least_height] = shapes.least_bin().map(u64::from);
        let square = shapes.area.isqrt();
        let slender = (square / 2).min(shapes.area / least_height.max(1));
        let narrowest = slender.max(least_width).max(shapes.area.div_ceil(limit));
        let widest = (square * 3 / 2).max(narrowest * 5 / 4);
        (narrowest.min(limit) as u32, widest.min(limit) as u32)
    }

    /// The tallest bin of about this width whose page has less than this area.
    fn bin_smaller_than(&self, page_area: u64, width: u32) -> [u32; 2] {
        let [width, _] = self.page_size([width, width]);
        let height = ((page_area - 1) / u64::from(width)).min(self.side.into()) as u32;
        let height = height.checked_ilog2().filter(|_| self.pot).map_or(height, |log| 1 << log);
        [width + self.padding, height + self.padding]
    }

    /// The best page that can be made from the groups at the front of the queue.
    fn select(&self, groups: &[&[Item]], aim: Aim) -> Selection {
        let limit = self.side + self.padding;
        let mut random = Random::default();
        let offer = |percent: u32| self.first_groups(groups, percent);
        let tries = (0..self.shapes(offer(250)).tries()).map(|_| {
            let offered = offer(random.between(80, 250));
            let shapes = self.shapes(offered);
            let bin = match aim {
                Aim::Fullest => [limit, limit],
                Aim::Densest => [(); 2]
                    .map(|()| shapes.row_width(random.between(limit * 3 / 4, limit), &mut random)),
            };
            self.assign(offered, &shapes, shapes.fill(bin, &mut random))
        });
        let best = tries.filter(|page| page.area > 0).max_by_key(|page| {
            let density = (page.area << 20) / area(page.plan.size);
            match aim {
                Aim::Fullest => (page.area, density),
                Aim::Densest => (density, page.area),
            }
        });
        // A try may place part of every group and the whole of none. The first then goes alone.
        let mut best = best.unwrap_or_else(|| Selection {
            plan: PagePlan { size: [limit, limit], placements: Vec::new() },
            groups: vec![0],
            area: 0,
        });
        if is_tight(best.area, area(best.plan.size)) {
            return best;
        }
        let chosen: Vec<_> = best.groups.iter().map(|index| groups[*index]).collect();
        let tighter = self.single_pages(&chosen).last();
        if let Some(plan) = tighter.filter(|plan| area(plan.size) <= area(best.plan.size)) {
            best.plan = plan;
        }
        best
    }

    /// The groups that first cover this percentage of a page.
    fn first_groups<'a>(&self, groups: &'a [&'a [Item]], percent: u32) -> &'a [&'a [Item]] {
        let mut wanted = (area([self.side + self.padding; 2]) * u64::from(percent)).div_ceil(100);
        let last = groups.iter().position(|group| {
            wanted = wanted.saturating_sub(self.area_of(group));
            wanted == 0
        });
        last.map_or(groups, |last| &groups[..=last])
    }

    /// Gives slots to each group for which there are enough.
    fn assign(&self, groups: &[&[Item]], shapes: &Shapes, slots: Vec<Slot>) -> Selection {
        let mut free = vec![Vec::new(); shapes.counts.len()];
        for slot in slots.into_iter().rev() {
            free[slot.orientation.shape].push(slot);
        }
        let (mut placements, mut placed, mut extent, mut covered) =
            (Vec::new(), Vec::new(), [0, 0], 0);
        for (index, group) in groups.iter().enumerate() {
            let take = |item| free[shapes.shape_of(self.cell(item))?].pop();
            let taken: Vec<Slot> = group.iter().map_while(take).collect();
            if taken.len() < group.len() {
                taken.into_iter().rev().for_each(|slot| free[slot.orientation.shape].push(slot));
                continue;
            }
            placed.push(index);
            for (item, Slot { orientation, at }) in group.iter().zip(taken) {
                extent = [
                    extent[0].max(at[0] + orientation.width),
                    extent[1].max(at[1] + orientation.height),
                ];
                covered += area([orientation.width, orientation.height]);
                placements.push(Placement {
                    id: item.id,
                    at,
                    rotated: orientation.width != self.cell(item)[0],
                });
            }
        }
        let plan = PagePlan { size: self.page_size(extent), placements };
        Selection { plan, groups: placed, area: covered }
    }

    fn shapes(&self, groups: &[&[Item]]) -> Shapes {
        Shapes::new(groups.iter().copied().flatten().map(|item| self.cell(item)), self.rotate)
    }

    fn area_of(&self, group: &[Item]) -> u64 {
        group.iter().map(|item| area(self.cell(item))).sum()
    }

    /// A box with the gap to its right and below it. Bins are larger than pages by the same gap.
    fn cell(&self, item: &Item) -> [u32; 2] {
        item.size.map(|length| length + self.padding)
    }

    fn page_size(&self, extent: [u32; 2]) -> [u32; 2] {
        extent.map(|length| {
            let length = length.saturating_sub(self.padding).max(1);
            if self.pot { length.next_power_of_two() } else { length }
        })
    }
}
