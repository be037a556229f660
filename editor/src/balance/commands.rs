//! What the balance panel can be told to do.

use bistro_base::tr;

use super::goal_form::GoalForm;
use super::pages::Page;
use super::slider::Slider;
use super::tune::TuneDialog;
use super::{BalancePanel, Overlay};
use crate::look::Icon;
use crate::panel::{Command, PanelContext, Request, Spec, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BalanceCommand {
    Slider,
    Pin,
    Heat,
    AddGoal,
    Tune,
}

impl BalanceCommand {
    pub(super) const IN_TOOL_BAR: [Self; 4] = [Self::Slider, Self::Pin, Self::Heat, Self::Tune];
}

impl Command for BalanceCommand {
    const ALL: &[Self] = &[Self::Slider, Self::Pin, Self::Heat, Self::AddGoal, Self::Tune];

    fn spec(self) -> Spec {
        match self {
            Self::Slider => Spec::new(Icon::SlidersHorizontal, tr!("balance-slider"))
                .tip(tr!("balance-slider.tip")),
            Self::Pin => Spec::new(Icon::Pin, tr!("balance-pin")).tip(tr!("balance-pin.tip")),
            Self::Heat => Spec::new(Icon::Flame, tr!("balance-heat")).tip(tr!("balance-heat.tip")),
            Self::AddGoal => Spec::new(Icon::Flag, tr!("balance-add-goal")).starts_group(),
            Self::Tune => {
                Spec::new(Icon::WandSparkles, tr!("balance-tune")).tip(tr!("balance-tune.tip"))
            }
        }
    }
}

impl BalancePanel {
    pub(super) fn carry_out(&mut self, command: BalanceCommand, cx: &mut PanelContext) {
        match command {
            BalanceCommand::Slider if self.slider.is_some() => self.slider = None,
            BalanceCommand::Slider => {
                self.slider.insert(Slider::default()).picker.chosen = self.selected_cell.clone();
                if self.page == Page::Sweep {
                    self.page = Page::Charts;
                }
                cx.request(Request::ShowBalance);
            }
            BalanceCommand::Pin if self.results.pinned.is_some() => self.results.pinned = None,
            BalanceCommand::Pin => {
                let shown = self.shown();
                self.results.pinned = shown.map(|it| (it.study.summary.clone(), it.goals.copy()));
            }
            BalanceCommand::Heat if self.overlay == Overlay::Off => self.overlay = Overlay::Asked,
            BalanceCommand::Heat => {
                self.overlay = Overlay::Off;
                self.results.forget_heat();
                cx.request(Request::ShowHeat(None));
            }
            BalanceCommand::AddGoal => GoalForm::open(cx, None),
            BalanceCommand::Tune => cx.open(TuneDialog::default()),
        }
    }

    pub(super) fn status_of(&self, command: BalanceCommand) -> Status {
        let Some((build, game)) = self.build.as_ref().zip(self.game()) else {
            return Status::Unavailable;
        };
        match command {
            BalanceCommand::Slider => Status::on_if(self.slider.is_some()),
            BalanceCommand::Pin if self.results.pinned.is_some() => Status::On,
            BalanceCommand::Pin if self.shown().is_some() => Status::Off,
            BalanceCommand::Pin => Status::Unavailable,
            BalanceCommand::Heat => Status::on_if(self.overlay != Overlay::Off),
            BalanceCommand::AddGoal => Status::Ready,
            BalanceCommand::Tune => Status::ready_if(game.can_tune(&build.config)),
        }
    }
}
