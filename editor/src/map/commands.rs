//! Everything that the map can be told to do, with its words and keys. The keys are Tiled's where
//! Tiled has the same tool.

use bistro_base::tr;
use egui::{Key, Modifiers};

use super::ToolKind;
use crate::look::Icon;
use crate::panel::{Command, Direction, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapCommand {
    Take(ToolKind),
    Cut,
    Copy,
    Paste,
    /// The selection or, without one, the room.
    Duplicate,
    Delete,
    SelectAll,
    FlipHorizontally,
    FlipVertically,
    Nudge(Direction),
    SaveStamp,
    AddRoom,
    DuplicateRoom,
    RenameRoom,
    ResizeRoom,
    DeleteRoom,
    AddTerrain,
    AddLayer,
    Toggle(ViewOption),
    FitWorld,
    FitRoom,
    ZoomIn,
    ZoomOut,
}

/// What can be shown or hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ViewOption {
    Art,
    Grid,
    Rulers,
    CutOff,
    WalkTime,
    Heat,
    Inspector,
}

impl Command for MapCommand {
    const ALL: &[Self] = &[
        Self::Take(ToolKind::Move),
        Self::Take(ToolKind::Brush),
        Self::Take(ToolKind::Eraser),
        Self::Take(ToolKind::Fill),
        Self::Take(ToolKind::Rectangle),
        Self::Take(ToolKind::Picker),
        Self::Take(ToolKind::Select),
        Self::Take(ToolKind::Stamp),
        Self::Take(ToolKind::Door),
        Self::Take(ToolKind::Furniture),
        Self::Take(ToolKind::Object),
        Self::Take(ToolKind::Marker),
        Self::Take(ToolKind::Route),
        Self::Take(ToolKind::Probe),
        Self::Cut,
        Self::Copy,
        Self::Paste,
        Self::Duplicate,
        Self::Delete,
        Self::SelectAll,
        Self::FlipHorizontally,
        Self::FlipVertically,
        Self::Nudge(Direction::Left),
        Self::Nudge(Direction::Right),
        Self::Nudge(Direction::Up),
        Self::Nudge(Direction::Down),
        Self::SaveStamp,
        Self::AddRoom,
        Self::DuplicateRoom,
        Self::RenameRoom,
        Self::ResizeRoom,
        Self::DeleteRoom,
        Self::AddTerrain,
        Self::AddLayer,
        Self::Toggle(ViewOption::Art),
        Self::Toggle(ViewOption::Grid),
        Self::Toggle(ViewOption::Rulers),
        Self::Toggle(ViewOption::CutOff),
        Self::Toggle(ViewOption::WalkTime),
        Self::Toggle(ViewOption::Heat),
        Self::Toggle(ViewOption::Inspector),
        Self::FitWorld,
        Self::FitRoom,
        Self::ZoomIn,
        Self::ZoomOut,
    ];

    fn spec(self) -> Spec {
        let with_command = |icon, label, key| Spec::new(icon, label).keys(Modifiers::COMMAND, key);
        match self {
            Self::Take(tool) => tool.spec(),
            Self::Toggle(option) => option.spec(),
            Self::Cut => with_command(Icon::Scissors, tr!("map-cut"), Key::X).starts_group(),
            Self::Copy => with_command(Icon::Copy, tr!("map-copy"), Key::C),
            Self::Paste => with_command(Icon::ClipboardPaste, tr!("map-paste"), Key::V),
            Self::Duplicate => with_command(Icon::CopyPlus, tr!("map-duplicate"), Key::D)
                .tip(tr!("map-duplicate.tip")),
            Self::Nudge(direction) => {
                let (icon, key, way) = direction.arrow();
                Spec::new(icon, tr!("map-nudge", way = way)).key(key)
            }
            Self::SaveStamp => {
                Spec::new(Icon::Stamp, tr!("map-save-stamp")).keys(Modifiers::SHIFT, Key::S)
            }
            Self::Delete => {
                Spec::new(Icon::Trash2, tr!("map-delete")).key(Key::Delete).key(Key::Backspace)
            }
            Self::SelectAll => with_command(Icon::SquareDashed, tr!("map-select-all"), Key::A),
            // The icons are named for the mirror's axis.
            Self::FlipHorizontally => {
                Spec::new(Icon::FlipVertical2, tr!("map-flip-horizontally")).key(Key::X)
            }
            Self::FlipVertically => {
                Spec::new(Icon::FlipHorizontal2, tr!("map-flip-vertically")).key(Key::Y)
            }
            Self::AddRoom => {
                Spec::new(Icon::SquarePlus, tr!("map-add-room")).key(Key::N).starts_group()
            }
            Self::DuplicateRoom => Spec::new(Icon::CopyPlus, tr!("map-duplicate-room"))
                .tip(tr!("map-duplicate-room.tip")),
            Self::RenameRoom => Spec::new(Icon::Pencil, tr!("map-rename-room")).key(Key::F2),
            Self::ResizeRoom => Spec::new(Icon::Scaling, tr!("map-resize-room")),
            Self::DeleteRoom => {
                Spec::new(Icon::Trash2, tr!("map-delete-room")).tip(tr!("map-delete-room.tip"))
            }
            Self::AddTerrain => Spec::new(Icon::Plus, tr!("map-add-terrain")),
            Self::AddLayer => Spec::new(Icon::Layers, tr!("map-add-layer")),
            Self::FitWorld => Spec::new(Icon::Maximize, tr!("map-fit-world"))
                .key(Key::Num0)
                .key(Key::Home)
                .starts_group(),
            Self::FitRoom => Spec::new(Icon::Focus, tr!("map-fit-room")).key(Key::Num1),
            Self::ZoomIn => {
                Spec::new(Icon::ZoomIn, tr!("map-zoom-in")).key(Key::Plus).key(Key::Equals)
            }
            Self::ZoomOut => Spec::new(Icon::ZoomOut, tr!("map-zoom-out")).key(Key::Minus),
        }
    }
}

impl ToolKind {
    fn spec(self) -> Spec {
        let (icon, key, label, tip) = match self {
            Self::Move => (Icon::MousePointer2, Key::V, tr!("map-move"), tr!("map-move.tip")),
            Self::Brush => (Icon::Brush, Key::B, tr!("map-brush"), tr!("map-brush.tip")),
            Self::Eraser => (Icon::Eraser, Key::E, tr!("map-eraser"), tr!("map-eraser.tip")),
            Self::Fill => (Icon::PaintBucket, Key::F, tr!("map-fill"), tr!("map-fill.tip")),
            Self::Rectangle => {
                (Icon::Square, Key::P, tr!("map-rectangle"), tr!("map-rectangle.tip"))
            }
            Self::Picker => (Icon::Pipette, Key::I, tr!("map-picker"), tr!("map-picker.tip")),
            Self::Select => (Icon::SquareDashed, Key::R, tr!("map-select"), tr!("map-select.tip")),
            Self::Stamp => (Icon::Stamp, Key::S, tr!("map-stamp"), tr!("map-stamp.tip")),
            Self::Door => (Icon::DoorOpen, Key::D, tr!("map-door"), tr!("map-door.tip")),
            Self::Furniture => {
                (Icon::Armchair, Key::T, tr!("map-furniture"), tr!("map-furniture.tip"))
            }
            Self::Object => (Icon::Shapes, Key::O, tr!("map-object"), tr!("map-object.tip")),
            Self::Marker => (Icon::MapPin, Key::M, tr!("map-marker"), tr!("map-marker.tip")),
            Self::Route => (Icon::Route, Key::L, tr!("map-route"), tr!("map-route.tip")),
            Self::Probe => (Icon::Footprints, Key::W, tr!("map-probe"), tr!("map-probe.tip")),
        };
        Spec::new(icon, label).tip(tip).key(key)
    }
}

impl Direction {
    pub(super) fn step(self) -> [i32; 2] {
        match self {
            Self::Left => [-1, 0],
            Self::Right => [1, 0],
            Self::Up => [0, -1],
            Self::Down => [0, 1],
        }
    }
}

impl ViewOption {
    pub(super) const AT_FIRST: [Self; 5] =
        [Self::Art, Self::Grid, Self::Rulers, Self::CutOff, Self::Inspector];

    pub(super) fn is_heat(self) -> bool {
        matches!(self, Self::WalkTime | Self::Heat)
    }

    fn spec(self) -> Spec {
        match self {
            Self::Art => Spec::new(Icon::Image, tr!("map-art")).key(Key::A).starts_group(),
            Self::Grid => Spec::new(Icon::Grid3x3, tr!("map-grid"))
                .key(Key::G)
                .keys(Modifiers::COMMAND, Key::G),
            Self::Rulers => Spec::new(Icon::Ruler, tr!("map-rulers")).key(Key::C),
            Self::CutOff => {
                Spec::new(Icon::Ban, tr!("map-cut-off")).tip(tr!("map-cut-off.tip")).key(Key::U)
            }
            Self::WalkTime => Spec::new(Icon::Flame, tr!("map-walk-time"))
                .tip(tr!("map-walk-time.tip"))
                .key(Key::H),
            Self::Heat => Spec::new(Icon::Activity, tr!("map-heat")).tip(tr!("map-heat.tip")),
            Self::Inspector => Spec::new(Icon::PanelRight, tr!("map-inspector")),
        }
    }
}
