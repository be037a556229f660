//! The lines of the preview's log.

use std::sync::Arc;

use bistro_base::tr;
use bistro_editor::look::Icon;
use bistro_editor::sessions::Inspect;
use bistro_pipeline::balance::Names;

use super::content::Garden;
use super::definition::Moles;
use super::simulation::Event;

impl Inspect for Moles {
    fn sentence(garden: &Arc<Garden>, names: &Names, event: Event) -> (Icon, String) {
        let name = |id| garden.kind(id).map_or("?", |kind| names.row("moles", id, &kind.name));
        match event {
            Event::Whacked { kind } => (Icon::Hammer, tr!("moles-whacked", name = name(kind))),
            Event::Escaped { kind, .. } => (Icon::Wind, tr!("moles-escaped", name = name(kind))),
            Event::Ended { score } => (Icon::Trophy, tr!("moles-ended", score = score)),
        }
    }
}
