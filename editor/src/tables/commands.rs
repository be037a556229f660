//! The panel's commands, and what each is called.

use TablesCommand::*;
use bistro_base::tr;
use bistro_pipeline::tables::Table;
use bistro_pipeline::write_back::sideways::has_sideways_records;
use egui::{Key, Modifiers};

use crate::look::Icon;
use crate::panel::{Command, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablesCommand {
    NewTable,
    DeleteTable,
    AddRow,
    Duplicate,
    DeleteRows,
    AddRecord,
    DuplicateRecords,
    DeleteRecords,
    AddColumn,
    RenameColumn,
    MoveColumnLeft,
    MoveColumnRight,
    DeleteColumn,
    EditText,
    EditList,
    Clear,
    Cut,
    Copy,
    Paste,
    PasteValues,
    SelectAll,
    SelectColumn,
    FillDown,
    FillSeries,
    Scale,
    Filter,
    Replace,
    OnlyProblems,
    ShowUses,
    GoToTarget,
    ShowForm,
    ShowPlot,
    OpenOutside,
}

impl TablesCommand {
    /// Those that add, copy and delete what this table has many of.
    pub(super) fn for_records_of(table: &Table) -> [Self; 3] {
        match has_sideways_records(table) {
            true => [AddRecord, DuplicateRecords, DeleteRecords],
            false => [AddRow, Duplicate, DeleteRows],
        }
    }
}

impl Command for TablesCommand {
    const ALL: &[Self] = &[
        NewTable,
        DeleteTable,
        AddRow,
        Duplicate,
        DeleteRows,
        AddRecord,
        DuplicateRecords,
        DeleteRecords,
        AddColumn,
        RenameColumn,
        MoveColumnLeft,
        MoveColumnRight,
        DeleteColumn,
        EditText,
        EditList,
        Clear,
        Cut,
        Copy,
        Paste,
        PasteValues,
        SelectAll,
        SelectColumn,
        FillDown,
        FillSeries,
        Scale,
        Filter,
        Replace,
        OnlyProblems,
        ShowUses,
        GoToTarget,
        ShowForm,
        ShowPlot,
        OpenOutside,
    ];

    fn spec(self) -> Spec {
        let control = Modifiers::COMMAND;
        match self {
            NewTable => Spec::new(Icon::Grid2x2Plus, tr!("tables-new-table")),
            DeleteTable => Spec::new(Icon::Grid2x2X, tr!("tables-delete-table")),
            AddRow => Spec::new(Icon::Plus, tr!("tables-add-row"))
                .keys(control, Key::Enter)
                .key(Key::Insert),
            Duplicate => Spec::new(Icon::CopyPlus, tr!("tables-duplicate"))
                .tip(tr!("tables-duplicate-tip"))
                .keys(control | Modifiers::SHIFT, Key::D),
            DeleteRows => Spec::new(Icon::Trash2, tr!("tables-delete-rows"))
                .keys(control, Key::Delete)
                .keys(control, Key::Backspace),
            AddRecord => Spec::new(Icon::Plus, tr!("tables-add-record")),
            DuplicateRecords => Spec::new(Icon::CopyPlus, tr!("tables-duplicate-records"))
                .tip(tr!("tables-duplicate-tip")),
            DeleteRecords => Spec::new(Icon::Trash2, tr!("tables-delete-records")),
            AddColumn => {
                Spec::new(Icon::BetweenVerticalStart, tr!("tables-add-column")).starts_group()
            }
            RenameColumn => Spec::new(Icon::TextCursorInput, tr!("tables-rename-column")),
            MoveColumnLeft => Spec::new(Icon::ArrowLeft, tr!("tables-move-left"))
                .keys(Modifiers::ALT, Key::ArrowLeft),
            MoveColumnRight => Spec::new(Icon::ArrowRight, tr!("tables-move-right"))
                .keys(Modifiers::ALT, Key::ArrowRight),
            DeleteColumn => Spec::new(Icon::Trash2, tr!("tables-delete-column"))
                .tip(tr!("tables-delete-column.tip")),
            EditText => {
                Spec::new(Icon::Pencil, tr!("tables-edit-text")).key(Key::F2).starts_group()
            }
            EditList => Spec::new(Icon::ListOrdered, tr!("tables-edit-list"))
                .keys(Modifiers::ALT, Key::ArrowDown),
            Clear => {
                Spec::new(Icon::Eraser, tr!("tables-clear")).key(Key::Delete).key(Key::Backspace)
            }
            Cut => Spec::new(Icon::Scissors, tr!("tables-cut")).keys(control, Key::X),
            Copy => Spec::new(Icon::Copy, tr!("tables-copy")).keys(control, Key::C),
            Paste => Spec::new(Icon::ClipboardPaste, tr!("tables-paste"))
                .tip(tr!("tables-paste-tip"))
                .keys(control, Key::V),
            PasteValues => Spec::new(Icon::ClipboardType, tr!("tables-paste-values"))
                .keys(control | Modifiers::SHIFT, Key::V),
            SelectAll => {
                Spec::new(Icon::SquareDashed, tr!("tables-select-all")).keys(control, Key::A)
            }
            SelectColumn => Spec::new(Icon::Columns3, tr!("tables-select-column"))
                .keys(Modifiers::CTRL, Key::Space),
            FillDown => Spec::new(Icon::ArrowDownToLine, tr!("tables-fill-down"))
                .tip(tr!("tables-fill-down.tip"))
                .keys(control, Key::D)
                .starts_group(),
            FillSeries => Spec::new(Icon::ArrowDown01, tr!("tables-fill-series"))
                .tip(tr!("tables-fill-series.tip")),
            Scale => Spec::new(Icon::Percent, tr!("tables-scale")).tip(tr!("tables-scale.tip")),
            Filter => {
                Spec::new(Icon::Search, tr!("tables-find")).keys(control, Key::F).starts_group()
            }
            // macOS keeps Cmd+H for itself.
            Replace => Spec::new(Icon::Replace, tr!("tables-replace"))
                .keys(control, Key::H)
                .keys(control | Modifiers::SHIFT, Key::H),
            OnlyProblems => Spec::new(Icon::TriangleAlert, tr!("tables-only-problems")),
            ShowUses => {
                Spec::new(Icon::Waypoints, tr!("tables-show-uses")).keys(Modifiers::SHIFT, Key::F12)
            }
            GoToTarget => {
                Spec::new(Icon::CornerDownRight, tr!("tables-go-to-target")).key(Key::F12)
            }
            ShowForm => Spec::new(Icon::PanelRight, tr!("tables-show-form")).starts_group(),
            ShowPlot => Spec::new(Icon::ChartLine, tr!("tables-plot")),
            OpenOutside => Spec::new(Icon::ExternalLink, tr!("tables-open-outside"))
                .tip(tr!("tables-open-outside-tip")),
        }
    }
}
