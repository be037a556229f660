//! What a click or a release would put down, shown in its place, and in red if it would be refused.

use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_engine::world::Location;
use bistro_pipeline::room_files::area::Area;
use bistro_pipeline::selection::{Clip, Contents};

use crate::map::draw::MapPainter;
use crate::map::tool_context::ToolContext;

/// A larger clip is tried only when it is put down, since trying it would stall the frame.
const MAX_TRIED: i32 = 1 << 16;

pub(super) struct Ghost {
    /// Without one, only the outline is shown.
    pub clip: Option<Arc<Clip>>,
    pub room: Contents,
    pub area: Area,
    pub misfit: Option<Problem>,
}

impl Ghost {
    /// The clip with its top left cell at `at`. It is tried again only if something has changed.
    pub fn of(
        clip: &Arc<Clip>,
        at: &Location,
        earlier: Option<Self>,
        context: &ToolContext,
    ) -> Option<Self> {
        let (room, rules) = (context.scene.contents(&at.room)?, context.scene.rules());
        let area = clip.landing(room.area(), at.at, rules);
        let is_same =
            |it: &Self| (it.clip.as_ref(), &it.room, it.area) == (Some(clip), &room, area);
        earlier.filter(is_same).or_else(|| {
            let tried = Some(clip).filter(|_| area.count() <= MAX_TRIED);
            let misfit = tried.and_then(|it| it.misfit(context.cx.sources, &room, area.at, rules));
            Some(Self { clip: Some(clip.clone()), room, area, misfit })
        })
    }

    pub fn place(&self) -> Location {
        Location::new(&self.room.id, self.area.at)
    }

    pub fn draw(&self, map_painter: &MapPainter) {
        let Some(room) = map_painter.scene.rooms.get(&self.room.id) else { return };
        if let Some(clip) = &self.clip {
            map_painter.faded(0.8).clip(clip, room.rect(self.area));
        }
        match (&self.misfit, &self.clip) {
            (Some(problem), _) => map_painter.refusal(room, self.area, &problem.message()),
            (None, Some(clip)) if !clip.cells.is_empty() => map_painter.measure(room, self.area),
            (None, _) => map_painter.cursor(room, self.area),
        }
    }
}
