//! Keeps the panel's results up to date: for the project as it is, and as it was last saved.

use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_pipeline::balance::{self, Plan, Setup, Study, Verdict};
use bistro_pipeline::check::{Checker, Snapshot};
use bistro_pipeline::config::{Config, DEFAULT_PLAYER};
use bistro_pipeline::project::{Sources, Variant};
use bistro_runtime::content::{Content, Millis};
use egui::Context;

use super::rerun::Rerun;
use crate::panel::{Desk, Traffic};

/// What the tool bar asks for. Players and scenarios go by name, since an edit may change them.
#[derive(Clone, Debug)]
pub(super) struct Question {
    pub player: String,
    pub scenario: Option<String>,
    pub length: Millis,
    pub runs: u32,
}

impl Default for Question {
    fn default() -> Self {
        Self {
            player: DEFAULT_PLAYER.to_owned(),
            scenario: None,
            length: Millis(2 * 3_600_000),
            runs: 20,
        }
    }
}

/// A build that can be played.
pub(super) struct Build {
    pub snapshot: Arc<Snapshot>,
    pub content: Content,
    pub setup: Setup,
}

impl Build {
    pub fn of(snapshot: Arc<Snapshot>) -> Option<Self> {
        Some(Self { content: snapshot.content.clone()?, setup: Setup::of(&snapshot), snapshot })
    }

    /// Always from seed 1, so that two builds are compared on the same seeds.
    fn trial(&self, question: &Question) -> Option<Trial> {
        let player = self.setup.player(&question.player).ok()?.clone();
        let mut plan = Plan::new(player, question.length, question.runs);
        if let Some(name) = &question.scenario {
            plan.scenario = self.setup.scenarios.get(name)?.clone();
        }
        Some(Trial { content: self.content.clone(), plan })
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Trial {
    pub content: Content,
    pub plan: Plan,
}

pub(super) type Judged = (Vec<Verdict>, Vec<Problem>);

/// The results for one build.
#[derive(Default)]
pub(super) struct Results {
    pub study: Rerun<Trial, Study>,
    pub goals: Rerun<(Content, Arc<Config>, Setup), Judged>,
}

impl Results {
    fn want(&mut self, ctx: &Context, build: &Build, trial: Trial) {
        self.study.want(ctx, trial, |trial, progress| {
            balance::study(&trial.content, &trial.plan, progress)
        });
        let snapshot = Arc::clone(&build.snapshot);
        let inputs = (build.content.clone(), Arc::clone(&snapshot.config), build.setup.clone());
        self.goals.want(ctx, inputs, move |_, progress| balance::judge_goals(&snapshot, progress));
    }

    fn poll(&mut self) {
        self.study.poll();
        self.goals.poll();
    }

    fn progress(&self) -> Option<&Progress> {
        self.study.progress().or(self.goals.progress())
    }
}

#[derive(Default)]
pub(super) struct Lab {
    pub now: Results,
    saved: Results,
    saved_build: Rerun<(Sources, Variant), Option<Build>>,
    /// Whether the saved project plays differently from the one being edited.
    differs: bool,
    traffic: Rerun<Trial, Traffic>,
}

impl Lab {
    pub fn study(&mut self, desk: &Desk, build: &Build, question: &Question) {
        let Some(trial) = build.trial(question) else { return };
        self.now.want(desk.ctx, build, trial.clone());
        self.differs = false;
        if build.snapshot.sources == *desk.saved {
            return;
        }
        self.saved_build.want(
            desk.ctx,
            (desk.saved.clone(), desk.variant.clone()),
            |(sources, variant), progress| {
                Some(Build::of(Checker::default().check(sources, variant, progress).into()))
            },
        );
        let saved = self.saved_build.result().filter(|_| self.saved_build.progress().is_none());
        if let Some(Some(saved)) = saved
            && let Some(saved_trial) = saved.trial(question).filter(|saved| *saved != trial)
        {
            self.differs = true;
            self.saved.want(desk.ctx, saved, saved_trial);
        }
    }

    pub fn count_traffic(&mut self, ctx: &Context, build: &Build, question: &Question) {
        let Some(trial) = build.trial(question) else { return };
        self.traffic.want(ctx, trial, |Trial { content, plan }, progress| {
            let mut traffic = Traffic::default();
            for (position, walks) in plan.traffic(content, progress)? {
                let room = content.world().rooms[position.room].id.clone();
                traffic.steps.entry(room).or_default().insert(position.at.into(), walks);
            }
            Some(traffic)
        });
    }

    pub fn forget_traffic(&mut self) {
        self.traffic = Rerun::default();
    }

    /// Takes in whatever has arrived, and gives the foot traffic if that is new.
    pub fn poll(&mut self) -> Option<Traffic> {
        self.now.poll();
        self.saved.poll();
        self.saved_build.poll();
        self.traffic.poll().then(|| self.traffic.result().cloned())?
    }

    /// The saved project's results, while they are the right ones to compare with.
    pub fn saved(&self) -> Option<&Results> {
        let asked = |results: &Results| {
            let plan = &results.study.latest()?.0.plan;
            Some((plan.length, plan.runs, plan.player.name.clone()))
        };
        let comparable = self.saved.progress().is_none() && asked(&self.saved) == asked(&self.now);
        (self.differs && comparable).then_some(&self.saved)
    }

    /// `Some` while any work is under way.
    pub fn progress(&self) -> Option<&Progress> {
        let others = [self.saved_build.progress(), self.saved.progress(), self.traffic.progress()];
        others.into_iter().fold(self.now.progress(), Option::or)
    }
}
