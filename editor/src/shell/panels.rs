//! The panels, and one way to address any of them.

use bistro_base::tr;
use egui::Ui;
use serde::{Deserialize, Serialize};

use super::history_panel::HistoryPanel;
use crate::atlas::ArtPanel;
use crate::balance::BalancePanel;
use crate::behaviour::BehaviourPanel;
use crate::look::Icon;
use crate::map::MapPanel;
use crate::panel::{Command, Panel, PanelContext, Spec, Status};
use crate::preview::PreviewPanel;
use crate::problems::ProblemsPanel;
use crate::project::ProjectPanel;
use crate::tables::TablesPanel;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    Map,
    Tables,
    Art,
    Preview,
    Balance,
    Problems,
    History,
    Project,
    /// Its tab is there only for a game with a behaviour tree.
    Behaviour,
}

impl Tab {
    pub const ALL: [Self; 9] = [
        Self::Map,
        Self::Tables,
        Self::Art,
        Self::Preview,
        Self::Balance,
        Self::Problems,
        Self::History,
        Self::Project,
        Self::Behaviour,
    ];

    pub fn title(self) -> String {
        match self {
            Self::Map => tr!("shell-tab-map"),
            Self::Tables => tr!("shell-tab-tables"),
            Self::Art => tr!("shell-tab-art"),
            Self::Preview => tr!("shell-tab-preview"),
            Self::Balance => tr!("shell-tab-balance"),
            Self::Problems => tr!("shell-tab-problems"),
            Self::History => tr!("shell-tab-history"),
            Self::Project => tr!("form-tab"),
            Self::Behaviour => tr!("behaviour-tab"),
        }
    }

    pub(super) fn icon(self) -> Icon {
        match self {
            Self::Map => Icon::Map,
            Self::Tables => Icon::Table2,
            Self::Art => Icon::Images,
            Self::Preview => Icon::Gamepad2,
            Self::Balance => Icon::ChartLine,
            Self::Problems => Icon::ListChecks,
            Self::History => Icon::History,
            Self::Project => Icon::Settings,
            Self::Behaviour => Icon::Network,
        }
    }
}

#[derive(Default)]
pub struct Panels {
    pub map: MapPanel,
    pub tables: TablesPanel,
    pub art: ArtPanel,
    pub preview: PreviewPanel,
    pub balance: BalancePanel,
    pub problems: ProblemsPanel,
    pub project: ProjectPanel,
    pub behaviour: BehaviourPanel,
    history: HistoryPanel,
}

impl Panels {
    pub(super) fn get(&mut self, tab: Tab) -> &mut dyn AnyPanel {
        match tab {
            Tab::Map => &mut self.map,
            Tab::Tables => &mut self.tables,
            Tab::Art => &mut self.art,
            Tab::Preview => &mut self.preview,
            Tab::Balance => &mut self.balance,
            Tab::Problems => &mut self.problems,
            Tab::History => &mut self.history,
            Tab::Project => &mut self.project,
            Tab::Behaviour => &mut self.behaviour,
        }
    }
}

/// A [`Panel`] whose commands go by their place in [`Panel::commands`].
pub(super) trait AnyPanel {
    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext);
    fn tick(&mut self, cx: &mut PanelContext);
    fn reveal(&mut self, place: &bistro_base::problems::Place, cx: &PanelContext);
    fn is_busy(&self) -> bool;
    fn has_commands(&self) -> bool;
    fn commands(&self, cx: &PanelContext) -> Vec<(Spec, Status)>;
    fn run(&mut self, command: usize, cx: &mut PanelContext);
}

impl<P: Panel> AnyPanel for P {
    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        Panel::show(self, ui, cx);
    }

    fn tick(&mut self, cx: &mut PanelContext) {
        Panel::tick(self, cx);
    }

    fn reveal(&mut self, place: &bistro_base::problems::Place, cx: &PanelContext) {
        Panel::reveal(self, place, cx);
    }

    fn is_busy(&self) -> bool {
        Panel::is_busy(self)
    }

    fn has_commands(&self) -> bool {
        !P::Command::ALL.is_empty()
    }

    fn commands(&self, cx: &PanelContext) -> Vec<(Spec, Status)> {
        let commands = Panel::commands(self).into_iter();
        commands.map(|command| (self.spec(command), self.status(command, cx))).collect()
    }

    fn run(&mut self, command: usize, cx: &mut PanelContext) {
        if let Some(command) = Panel::commands(self).get(command) {
            Panel::run(self, *command, cx);
        }
    }
}
