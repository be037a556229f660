//! Keeps the panel's results up to date: for the project as it is, and as it was last saved.

use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_base::words::Language;
use bistro_pipeline::balance::goals::{self, Verdict};
use bistro_pipeline::balance::{HeatMap, Playable, Question, Study};
use bistro_pipeline::check::{Checker, Snapshot};
use bistro_pipeline::config::Config;
use bistro_pipeline::project::{Sources, Variant};
use egui::Context;

use crate::jobs::Rerun;
use crate::panel::PanelContext;

/// All that a study depends on. Its results hold words, so that includes the language.
#[derive(Clone)]
pub(super) struct Request {
    pub game: Arc<dyn Playable>,
    pub question: Question,
    language: Language,
}

impl Request {
    fn new(build: &Snapshot, question: &Question) -> Option<Self> {
        let (game, question) = (build.playable.clone()?, question.clone());
        Some(Self { game, question, language: Language::current() })
    }
}

impl PartialEq for Request {
    fn eq(&self, other: &Self) -> bool {
        (&self.question, self.language) == (&other.question, other.language)
            && self.game.is_same_as(&*other.game)
    }
}

/// The results for one build.
#[derive(Default)]
pub(super) struct Results {
    /// `Err` if the build lacks the player or the scenario.
    pub study: Rerun<Request, Result<Study, Problem>>,
    pub goals: Rerun<(Arc<dyn Playable>, Arc<Config>, Language), (Vec<Verdict>, Vec<Problem>)>,
}

impl Results {
    fn want(&mut self, ctx: &Context, build: &Snapshot, request: Request) {
        let inputs = (Arc::clone(&request.game), Arc::clone(&build.config), request.language);
        self.goals.want(ctx, inputs, |(game, config, _), it| goals::judge(&**game, config, it));
        self.study
            .want(ctx, request, |it, progress| it.game.study(&it.question, progress).transpose());
    }

    pub fn study(&self) -> Option<&Study> {
        self.study.result()?.as_ref().ok()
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
pub(super) struct Comparison {
    pub now: Results,
    saved: Results,
    saved_build: Rerun<(Sources, Variant), Snapshot>,
    /// Whether the saved project plays differently from the one being edited.
    differs: bool,
    heat: Rerun<Request, HeatMap>,
}

impl Comparison {
    pub fn study(&mut self, cx: &PanelContext, build: &Snapshot, question: &Question) {
        let Some(request) = Request::new(build, question) else { return };
        self.now.want(cx.ctx, build, request.clone());
        self.differs = false;
        if build.sources == *cx.saved {
            return;
        }
        self.saved_build.want(
            cx.ctx,
            (cx.saved.clone(), cx.variant.clone()),
            |(sources, variant), progress| {
                Some(Checker::default().check(sources, variant, progress))
            },
        );
        let saved = self.saved_build.result().filter(|_| self.saved_build.progress().is_none());
        if let Some(saved) = saved.filter(|saved| saved.config.game == build.config.game)
            && let Some(as_saved) = Request::new(saved, question).filter(|saved| *saved != request)
        {
            self.differs = true;
            self.saved.want(cx.ctx, saved, as_saved);
        }
    }

    pub fn count_heat(&mut self, ctx: &Context, build: &Snapshot, question: &Question) {
        let Some(request) = Request::new(build, question) else { return };
        self.heat.want(ctx, request, |it, progress| {
            it.game.heat(&it.question, progress).unwrap_or(Some(HeatMap::default()))
        });
    }

    pub fn forget_heat(&mut self) {
        self.heat = Rerun::default();
    }

    /// Takes in whatever has arrived, and gives the heat map if that is new.
    pub fn poll(&mut self) -> Option<HeatMap> {
        self.now.poll();
        self.saved.poll();
        self.saved_build.poll();
        self.heat.poll().then(|| self.heat.result().cloned())?
    }

    /// The saved project's results, while they are the right ones to compare with.
    pub fn saved(&self) -> Option<&Results> {
        let [saved, now] =
            [&self.saved, &self.now].map(|results| Some(&results.study.latest()?.0.question));
        (self.differs && self.saved.progress().is_none() && saved == now).then_some(&self.saved)
    }

    /// `Some` while any work is under way.
    pub fn progress(&self) -> Option<&Progress> {
        let others = [self.saved_build.progress(), self.saved.progress(), self.heat.progress()];
        others.into_iter().fold(self.now.progress(), Option::or)
    }
}
