//! Copying, pasting, clearing and flipping the selected cells. On the clipboard they are the same
//! rows of symbols as in a room's file, so they can go to another project or a text editor.

use bistro_base::tr;
use bistro_pipeline::config::{FLOOR, Terrains};
use bistro_pipeline::room_files::{Grid, check_size};

use super::ToolKind;
use super::area::{self, Flip};
use super::tool_context::{Selection, Step, ToolContext};

pub(super) fn copy(work: &ToolContext) -> Option<Grid> {
    let (site, area) = work.tool_options.selection.cells(work.scene)?;
    let cells = area.copy_from(&site.grid);
    work.cx.ctx.copy_text(Vec::from(cells.clone()).join("\n"));
    Some(cells)
}

pub(super) fn clear(work: &mut ToolContext, step: String) {
    if let Some((site, area)) = work.tool_options.selection.cells(work.scene) {
        work.paint(Step::Whole, step, &site.id, |grid| area.fill(grid, FLOOR));
    }
}

/// The cells follow the pointer until a click puts them down.
pub(super) fn paste(work: &mut ToolContext, copied: Option<&Grid>) {
    let cells = match work.cx.pasted {
        Some(text) => parse(text, &work.scene.terrains),
        None => copied.cloned(),
    };
    if cells.is_none() {
        return work.cx.notify(tr!("map-nothing-to-paste"));
    }
    work.tool_options.floating = cells;
    work.tool_options.selection = Selection::Nothing;
    work.tool_options.take(ToolKind::Select);
}

pub(super) fn flip(work: &mut ToolContext, flip: Flip) {
    if let Some(cells) = &mut work.tool_options.floating {
        *cells = flip.of(cells);
    } else if let Some((site, area)) = work.tool_options.selection.cells(work.scene) {
        work.paint(Step::Whole, tr!("map-step-flip"), &site.id, |grid| {
            area::stamp(grid, area.at, &flip.of(&area.copy_from(grid)));
        });
    }
}

fn parse(text: &str, terrains: &Terrains) -> Option<Grid> {
    let cells = Grid::from_rows(text.lines());
    check_size(cells.width() as usize, cells.height() as usize).ok()?;
    let is_sound = |row: &[char]| {
        row.len() == cells.width() as usize
            && row.iter().all(|it| terrains.by_symbol(*it).is_some())
    };
    let all_sound = cells.rows().all(is_sound);
    all_sound.then_some(cells)
}
