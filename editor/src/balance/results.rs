//! Keeps the panel's results up to date, and chooses what they are compared with.

use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_base::tr;
use bistro_base::words::Language;
use bistro_pipeline::balance::{HeatMap, Playable, Question, Study, Summary};
use bistro_pipeline::check::{Checker, Snapshot};
use bistro_pipeline::config::spoken;
use bistro_pipeline::project::{Sources, Variant};
use egui::Context;

use super::judge::Judge;
use crate::jobs::{Cores, Rerun, on_own_threads};
use crate::panel::PanelContext;

/// All that a study depends on. Its results hold words, so that includes the language.
#[derive(Clone)]
pub(super) struct Request {
    pub game: Arc<dyn Playable>,
    pub question: Question,
    language: Language,
}

impl Request {
    pub fn new(game: &Arc<dyn Playable>, question: &Question) -> Self {
        Self { game: Arc::clone(game), question: question.clone(), language: Language::current() }
    }

    pub fn with_paybacks(&self) -> Self {
        Self { question: Question { paybacks: true, ..self.question.clone() }, ..self.clone() }
    }
}

impl PartialEq for Request {
    fn eq(&self, other: &Self) -> bool {
        (&self.question, self.language) == (&other.question, other.language)
            && self.game.is_same_as(&*other.game)
    }
}

/// The result is `Err` if the build lacks the player or the scenario.
pub(super) type Studying = Rerun<Request, Result<Study, Problem>>;

pub(super) fn want_study(studying: &mut Studying, ctx: &Context, request: Request) {
    studying.want(ctx, request, |it, progress| {
        on_own_threads(Cores::All, || it.game.study(&it.question, progress).transpose())
    });
}

/// The results for one build.
#[derive(Default)]
pub(super) struct Results {
    pub study: Studying,
    pub goals: Judge,
}

impl Results {
    pub fn study(&self) -> Option<&Study> {
        self.study.result()?.as_ref().ok()
    }

    pub fn progress(&self) -> Option<&Progress> {
        self.study.progress().or(self.goals.progress())
    }

    fn as_before(&self, kind: BeforeKind) -> Option<Before<'_>> {
        Some(Before { kind, summary: &self.study()?.summary, goals: &self.goals })
    }
}

/// What the results on show are compared with.
pub(super) struct Before<'a> {
    pub kind: BeforeKind,
    pub summary: &'a Summary,
    pub goals: &'a Judge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BeforeKind {
    Saved,
    Pinned,
    /// The project as it is, while the slider tries another number.
    Unchanged,
}

impl BeforeKind {
    fn words(self, part: &str) -> String {
        let kind = match self {
            Self::Saved => "saved",
            Self::Pinned => "pinned",
            Self::Unchanged => "unchanged",
        };
        tr!(&format!("balance-before-{kind}.{part}"))
    }

    pub fn verdict_words(self, is_met: bool) -> String {
        self.words(if is_met { "met" } else { "missed" })
    }
}

impl Before<'_> {
    /// Its name in a legend. Pinned runs may be another player's, or of another length.
    pub fn legend(&self, after: &Summary) -> String {
        let (name, Summary { player, seconds, .. }) = (self.kind.words("legend"), self.summary);
        match (player, seconds) == (&after.player, &after.seconds) {
            true => name,
            false => format!("{name} ({player}, {})", spoken(*seconds)),
        }
    }
}

#[derive(Default)]
pub(super) struct Comparison {
    pub now: Results,
    saved: Results,
    saved_build: Rerun<(Sources, Variant), Snapshot>,
    /// Whether the saved project plays differently from the one being edited.
    differs: bool,
    pub pinned: Option<(Summary, Judge)>,
    heat: Rerun<Request, HeatMap>,
}

impl Comparison {
    pub fn study(&mut self, cx: &PanelContext, build: &Snapshot, question: &Question) {
        let Some(game) = &build.playable else { return };
        let request = Request::new(game, question);
        want_study(&mut self.now.study, cx.ctx, request.clone());
        self.differs = false;
        if build.sources == *cx.saved || self.pinned.is_some() {
            self.saved.study.cancel();
            return self.saved.goals.cancel();
        }
        self.saved_build.want(
            cx.ctx,
            (cx.saved.clone(), cx.variant.clone()),
            |(sources, variant), _| Some(Checker::default().check_game(sources, variant)),
        );
        let saved = self.saved_build.result().filter(|_| self.saved_build.progress().is_none());
        if let Some(saved) = saved.filter(|saved| saved.config.game == build.config.game)
            && let Some(as_saved) = saved.playable.as_ref().filter(|saved| *saved != game)
        {
            self.differs = true;
            want_study(&mut self.saved.study, cx.ctx, Request::new(as_saved, question));
            self.saved.goals.follow(as_saved, &saved.config);
            if self.now.goals.is_done() {
                self.saved.goals.advance(cx.ctx, Cores::All);
            }
        }
    }

    /// Keeps the present verdicts as the saved project's, so that an edit need not repeat them.
    pub fn keep_goals_as_saved(&mut self) {
        self.saved.goals = self.now.goals.copy();
    }

    /// Stops what only the open panel shows.
    pub fn pause(&mut self) {
        self.saved.goals.cancel();
    }

    pub fn count_heat(&mut self, ctx: &Context, game: &Arc<dyn Playable>, question: &Question) {
        self.heat.want(ctx, Request::new(game, question), |it, progress| {
            let heat = on_own_threads(Cores::All, || it.game.heat(&it.question, progress));
            heat.unwrap_or(Some(HeatMap::default()))
        });
    }

    pub fn forget_heat(&mut self) {
        self.heat = Rerun::default();
    }

    /// Takes in the studies that have arrived, and gives the heat map if that is new.
    pub fn poll(&mut self) -> Option<HeatMap> {
        self.now.study.poll();
        self.saved.study.poll();
        self.saved.goals.poll();
        self.saved_build.poll();
        self.heat.poll().then(|| self.heat.result().cloned())?
    }

    /// The saved project's results, while they are the right ones to compare with.
    pub fn saved(&self) -> Option<&Results> {
        let [saved, now] =
            [&self.saved, &self.now].map(|results| Some(&results.study.latest()?.0.question));
        let is_ready = self.saved.study.progress().is_none() && saved == now;
        (self.differs && is_ready).then_some(&self.saved)
    }

    pub fn before(&self, is_trying: bool) -> Option<Before<'_>> {
        match &self.pinned {
            Some((summary, goals)) => Some(Before { kind: BeforeKind::Pinned, summary, goals }),
            None if is_trying => self.now.as_before(BeforeKind::Unchanged),
            None => self.saved()?.as_before(BeforeKind::Saved),
        }
    }

    /// `Some` while any work is under way, the present goals' aside.
    pub fn progress(&self) -> Option<&Progress> {
        let others = [self.saved_build.progress(), self.saved.progress(), self.heat.progress()];
        others.into_iter().fold(self.now.study.progress(), Option::or)
    }
}
