//! The shell's own commands, and the one list in which they join those of the panels.

use std::path::PathBuf;

use bistro_base::problems::Place;
use bistro_base::tr;
use bistro_base::words::Language;
use egui::{Key, Modifiers, ThemePreference};

use super::Tab;
use crate::look::Icon;
use crate::panel::{Spec, Status};

/// Anything that a menu, a key or the palette can set off.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    Shell(ShellCommand),
    /// A panel's command, by its place among them.
    Panel(Tab, usize),
    Open(PathBuf),
    Reveal(Place),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    View,
    Panel(Tab),
    Help,
}

/// One line of the list of commands.
pub struct Entry {
    pub(super) action: Action,
    pub menu: Menu,
    pub spec: Spec,
    pub status: Status,
}

impl Menu {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::File, Self::Edit, Self::View]
            .into_iter()
            .chain(Tab::ALL.map(Self::Panel))
            .chain([Self::Help])
    }

    pub fn title(self) -> String {
        match self {
            Self::File => tr!("shell-menu-file"),
            Self::Edit => tr!("shell-menu-edit"),
            Self::View => tr!("shell-menu-view"),
            Self::Panel(tab) => tab.title(),
            Self::Help => tr!("shell-menu-help"),
        }
    }

    pub(super) fn shell_commands(self) -> Vec<ShellCommand> {
        use ShellCommand::*;
        match self {
            Self::File => vec![
                NewProject,
                OpenProject,
                OpenSample,
                Save,
                SaveAs,
                Revert,
                SettleConflicts,
                ImportTable,
                ImportRoom,
                Adopt,
                Export,
                ExportTo,
                ExportRoom,
                OpenFolder,
                Quit,
            ],
            Self::Edit => vec![Undo, Redo, Settings],
            Self::View => {
                let themes =
                    [ThemePreference::System, ThemePreference::Light, ThemePreference::Dark];
                let languages = [None, Some(Language::English), Some(Language::Chinese)];
                let tabs =
                    Tab::ALL.map(Show).into_iter().chain([Maximise, ResetLayout, Larger, Smaller]);
                tabs.chain(themes.map(Theme)).chain(languages.map(SetLanguage)).collect()
            }
            Self::Panel(_) => Vec::new(),
            Self::Help => vec![Palette, Shortcuts],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ShellCommand {
    NewProject,
    OpenProject,
    OpenSample,
    Save,
    SaveAs,
    Revert,
    SettleConflicts,
    ImportTable,
    ImportRoom,
    Adopt,
    Export,
    ExportTo,
    ExportRoom,
    OpenFolder,
    Quit,
    Undo,
    Redo,
    Settings,
    Show(Tab),
    Maximise,
    ResetLayout,
    Larger,
    Smaller,
    Theme(ThemePreference),
    /// `None` follows the system.
    SetLanguage(Option<Language>),
    Palette,
    Shortcuts,
}

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

impl ShellCommand {
    #[rustfmt::skip]
    pub fn spec(self) -> Spec {
        let new = Spec::new;
        match self {
            Self::NewProject => new(Icon::FilePlus, tr!("shell-new")).keys(CTRL, Key::N),
            Self::OpenProject => new(Icon::FolderOpen, tr!("shell-open")).keys(CTRL, Key::O),
            Self::OpenSample => new(Icon::ChefHat, tr!("shell-open-sample")),
            Self::Save => new(Icon::Save, tr!("shell-save")).keys(CTRL, Key::S).starts_group(),
            Self::SaveAs => new(Icon::SaveAll, tr!("shell-save-as")).keys(CTRL_SHIFT, Key::S),
            Self::Revert => new(Icon::RotateCcw, tr!("shell-revert")).tip(tr!("shell-revert.tip")),
            Self::SettleConflicts => new(Icon::GitMerge, tr!("merging-command")),
            Self::ImportTable => new(Icon::Sheet, tr!("shell-import-table")).keys(CTRL, Key::I).starts_group(),
            Self::ImportRoom => new(Icon::Grid2x2Plus, tr!("shell-import-room")),
            Self::Adopt => new(Icon::FolderInput, tr!("shell-adopt")),
            Self::Export => new(Icon::Package, tr!("shell-export")).tip(tr!("shell-export.tip")).keys(CTRL, Key::E).starts_group(),
            Self::ExportTo => new(Icon::FolderOutput, tr!("shell-export-to")).keys(CTRL_SHIFT, Key::E),
            Self::ExportRoom => new(Icon::FileOutput, tr!("shell-export-room")),
            Self::OpenFolder => new(Icon::ExternalLink, tr!("shell-open-folder")).starts_group(),
            Self::Quit => new(Icon::LogOut, tr!("shell-quit")).keys(CTRL, Key::Q),
            Self::Undo => new(Icon::Undo2, tr!("shell-undo")).keys(CTRL, Key::Z),
            Self::Redo => new(Icon::Redo2, tr!("shell-redo")).keys(CTRL, Key::Y).keys(CTRL_SHIFT, Key::Z),
            Self::Settings => new(Icon::Settings, tr!("shell-settings")).keys(CTRL, Key::Comma).starts_group(),
            Self::Show(tab) => new(tab.icon(), tr!("shell-show", panel = tab.title())).keys(CTRL, DIGITS[tab as usize]),
            Self::Maximise => new(Icon::Maximize2, tr!("shell-maximise")).tip(tr!("shell-maximise.tip")).keys(CTRL, Key::Num0).starts_group(),
            Self::ResetLayout => new(Icon::LayoutDashboard, tr!("shell-reset-layout")),
            Self::Larger => new(Icon::AArrowUp, tr!("shell-larger")).keys(CTRL, Key::Plus).keys(CTRL, Key::Equals),
            Self::Smaller => new(Icon::AArrowDown, tr!("shell-smaller")).keys(CTRL, Key::Minus),
            Self::Theme(ThemePreference::System) => new(Icon::SunMoon, tr!("shell-theme-system")).starts_group(),
            Self::Theme(ThemePreference::Light) => new(Icon::Sun, tr!("shell-theme-light")),
            Self::Theme(ThemePreference::Dark) => new(Icon::Moon, tr!("shell-theme-dark")),
            Self::SetLanguage(None) => new(Icon::Languages, tr!("shell-language-system")).starts_group(),
            Self::SetLanguage(Some(Language::English)) => new(Icon::Languages, tr!("shell-language-english")),
            Self::SetLanguage(Some(Language::Chinese)) => new(Icon::Languages, tr!("shell-language-chinese")),
            Self::Palette => new(Icon::Search, tr!("shell-palette")).keys(CTRL, Key::K).keys(CTRL_SHIFT, Key::P),
            Self::Shortcuts => new(Icon::Keyboard, tr!("shell-shortcuts")).key(Key::F1),
        }
        .global()
    }
}

const DIGITS: [Key; Tab::ALL.len()] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];
