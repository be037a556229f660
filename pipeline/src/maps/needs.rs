//! What a game asks of its rooms.

/// The default is that of a project with no game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RoomNeeds {
    /// Whether visitors come in at the first cell of the route [`QUEUE`](super::QUEUE), and walk
    /// through doors to the furniture. The game then judges the furniture's spots itself.
    pub has_visitors: bool,
    /// The size in pixels of the page that each room fills, if rooms are pages.
    pub page: Option<[f32; 2]>,
    /// The size in cells of a new room, if the game has only one.
    pub size: Option<[i32; 2]>,
    /// The markers that mean something to the game.
    pub markers: &'static [MarkerKind],
    /// The game's table whose rows each belong to the room in their column `room`.
    pub table: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkerKind {
    pub name: &'static str,
    /// Each cell of the marker is the top left one of a block this large.
    pub size: [i32; 2],
}

impl MarkerKind {
    /// A marker of single cells.
    pub const fn cell(name: &'static str) -> Self {
        Self { name, size: [1, 1] }
    }
}

impl RoomNeeds {
    /// The default, for a constant to start from.
    pub const NONE: Self =
        Self { has_visitors: false, page: None, size: None, markers: &[], table: None };

    pub fn marker_size(&self, name: &str) -> [i32; 2] {
        self.markers.iter().find(|kind| kind.name == name).map_or([1, 1], |kind| kind.size)
    }
}
