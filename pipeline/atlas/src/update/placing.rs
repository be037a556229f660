//! Finds room on the game's page for the frames that cannot stay where they are.

use std::cmp::Reverse;

use bistro_base::problems::{Place, Problem};

use super::free_space::FreeSpace;
use super::{Change, Tile, Update};
use crate::Frame;
use crate::pixels::{self, Rect, area};

/// Where each tile that moves goes, by its index, and the page's size.
type Placing = (Vec<(usize, [u32; 2])>, [u32; 2]);

impl Update<'_> {
    pub(super) fn place(&mut self, page: Option<usize>) -> Result<(), Problem> {
        let stays = |tile: &&Tile| tile.change != Change::Moved;
        let staying: Vec<_> =
            self.tiles.iter().filter(stays).map(|it| it.frame.rect_on_page()).collect();
        if staying.len() == self.tiles.len() {
            return Ok(());
        }
        let side = self.atlas.settings.page_side();
        // A place that no frame has had yet spares some writes.
        let placing = (self.place_around(self.old.iter().map(Frame::rect_on_page), self.size))
            .or_else(|| {
                self.place_around(staying.iter().copied(), self.size.map(|it| it.max(side)))
            });
        let own_page = page.or(Some(0).filter(|_| self.atlas.pages.len() == 1));
        match (placing, own_page) {
            (Some((places, size)), own) if own.is_none() || !staying.is_empty() => {
                for (index, at) in places {
                    (self.tiles[index].frame.at, self.tiles[index].frame.rotated) = (at, false);
                }
                self.size = size;
            }
            (_, Some(page)) => self.pack_afresh(page)?,
            (_, None) => {
                let problem = Problem::error("atlas-full").arg("atlas", &self.atlas.name);
                return Err(problem.arg("side", side).at(Place::file(&self.image.path)));
            }
        }
        Ok(())
    }

    /// Takes the layout that the packer has found.
    fn pack_afresh(&mut self, page: usize) -> Result<(), Problem> {
        for (tile, frame) in self.tiles.iter_mut().zip(self.atlas.frames_on(page)) {
            (tile.frame, tile.change) = (frame.clone(), Change::Moved);
        }
        self.size = self.rounded(self.atlas.pages[page].size());
        let turned = self.tiles.iter().find(|tile| tile.frame.rotated);
        match turned.zip(self.documents.iter().find(|(it, _)| !it.has_rotation())) {
            Some((tile, (document, _))) => {
                let problem = Problem::error("bad-atlas").form("upright");
                Err(problem.arg("frame", &tile.frame.key).at(Place::file(document.file())))
            }
            None => Ok(()),
        }
    }

    /// Each goes where it makes the page grow least, the largest first.
    fn place_around(&self, taken: impl Iterator<Item = Rect>, limit: [u32; 2]) -> Option<Placing> {
        let (padding, extrude) = (self.atlas.settings.padding, self.atlas.settings.extrude);
        // With its extruded edge, and the gap to its right and below it.
        let padded = |size: [u32; 2]| size.map(|length| length + 2 * extrude + padding);
        let spaced = |rect: Rect| Rect { size: padded(rect.size), ..rect.widened(extrude) };
        let mut space = FreeSpace::around(taken.map(spaced), limit.map(|side| side + padding));
        let moved = self.tiles.iter().enumerate().filter(|(_, it)| it.change == Change::Moved);
        let mut moved: Vec<_> = moved.map(|(index, tile)| (index, tile.frame.size)).collect();
        moved.sort_by_key(|(_, size)| Reverse(area(*size)));
        let (mut places, mut page) = (Vec::new(), self.size);
        for (index, size) in moved {
            let page_with = |rect: Rect| {
                let drawn = Rect { size: rect.size.map(|length| length - padding), ..rect };
                self.rounded(pixels::extent(page, [drawn].into_iter()))
            };
            let cost = |rect: &Rect| (area(page_with(*rect)), rect.at[1], rect.at[0]);
            let best = space.places(padded(size)).min_by_key(cost)?;
            page = page_with(best);
            space.take(best);
            places.push((index, best.at.map(|at| at + extrude)));
        }
        Some((places, page))
    }

    /// A page whose sides were powers of two may need to be so, for mipmaps or compression.
    fn rounded(&self, size: [u32; 2]) -> [u32; 2] {
        let was_so =
            Rect::whole(&self.canvas).size.iter().all(|it| it.is_power_of_two() && *it > 1);
        if was_so || self.atlas.settings.pot { size.map(u32::next_power_of_two) } else { size }
    }
}
