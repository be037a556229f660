//! Plays the project with one number changed: the first day of one run at once, then the rest of
//! that run, and then all the runs.

use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_engine::Millis;
use bistro_pipeline::balance::{DAY, Playable, Question, Study};
use bistro_pipeline::lab::{Change, Lab};
use egui::Context;

use super::results::{Request, Results, Studying, want_study};
use crate::jobs::{Cores, Latest, on_own_threads};

/// The first run stops here, so that its curve keeps up with the slider.
const FIRST_LENGTH: Millis = DAY;

#[derive(Clone)]
struct Asked {
    lab: Arc<Lab>,
    change: Change,
    question: Question,
}

impl PartialEq for Asked {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.lab, &other.lab)
            && (&self.change, &self.question) == (&other.change, &other.question)
    }
}

struct FirstRun {
    change: Change,
    request: Request,
    study: Study,
}

#[derive(Default)]
pub(super) struct WhatIf {
    /// It is never cancelled, or a steady drag would show nothing until it stopped.
    first: Latest<Asked, Result<FirstRun, Vec<Problem>>>,
    whole_run: Studying,
    pub full: Results,
    stage: Stage,
}

/// The last that is done for the present number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    #[default]
    None,
    FirstRun,
    WholeRun,
    AllRuns,
}

impl WhatIf {
    /// The other runs wait while the slider `is_held`, as they would slow the next first run.
    pub fn follow(
        &mut self,
        ctx: &Context,
        lab: &Arc<Lab>,
        change: Change,
        question: &Question,
        is_held: bool,
    ) {
        let asked = Asked { lab: Arc::clone(lab), change, question: question.clone() };
        self.first.follow(ctx, Some(asked.clone()), first_run);
        let first = self.first.answer_if(|answered| *answered == asked);
        let game = first.and_then(|first| Some(Arc::clone(&first.as_ref().ok()?.request.game)));
        self.stage = match game {
            Some(game) => self.refine(ctx, &game, &asked, is_held),
            None => Stage::None,
        };
        if self.stage == Stage::None {
            self.whole_run.cancel();
        }
        if self.stage == Stage::None || is_held && self.stage < Stage::AllRuns {
            self.full.study.cancel();
        }
        match self.stage {
            Stage::AllRuns => self.full.goals.advance(ctx, Cores::All),
            _ => self.full.goals.cancel(),
        }
    }

    fn refine(
        &mut self,
        ctx: &Context,
        game: &Arc<dyn Playable>,
        asked: &Asked,
        is_held: bool,
    ) -> Stage {
        let (question, mut stage) = (&asked.question, Stage::FirstRun);
        if question.length > FIRST_LENGTH {
            let one_run = Question { runs: 1, ..question.clone() };
            want_study(&mut self.whole_run, ctx, Request::new(game, &one_run));
            if self.whole_run.progress().is_some() {
                return stage;
            }
            stage = Stage::WholeRun;
        }
        if is_held {
            return stage;
        }
        want_study(&mut self.full.study, ctx, Request::new(game, question));
        self.full.goals.follow(game, &asked.lab.base().config);
        if self.full.study.progress().is_some() { stage } else { Stage::AllRuns }
    }

    pub fn poll(&mut self) {
        self.first.collect();
        self.whole_run.poll();
        self.full.study.poll();
        self.full.goals.poll();
    }

    /// The best results so far, and the runs that they are of.
    pub fn latest(&self) -> Option<(&Request, &Study)> {
        let refined = match self.stage {
            Stage::AllRuns => self.full.study.latest(),
            Stage::WholeRun => self.whole_run.latest(),
            Stage::None | Stage::FirstRun => None,
        };
        let refined = refined.and_then(|(request, study)| Some((request, study.as_ref().ok()?)));
        refined.or_else(|| self.first.answer()?.as_ref().ok().map(|it| (&it.request, &it.study)))
    }

    /// The change that [`latest`](Self::latest) is of.
    pub fn shown_change(&self) -> Option<&Change> {
        Some(&self.first.answer()?.as_ref().ok()?.change)
    }

    /// Whether all the runs of the present number have been played.
    pub fn is_complete(&self) -> bool {
        self.stage == Stage::AllRuns
    }

    /// Whether the present number is known to give a game that can be played.
    pub fn is_playable(&self) -> bool {
        self.stage > Stage::None
    }

    /// Why the game cannot be played with this number.
    pub fn errors(&self) -> &[Problem] {
        self.first.answer().and_then(|it| it.as_ref().err()).map_or(&[], Vec::as_slice)
    }

    pub fn progress(&self) -> Option<&Progress> {
        self.whole_run.progress().or(self.full.progress())
    }

    pub fn is_busy(&self) -> bool {
        self.first.is_busy() || self.progress().is_some()
    }
}

fn first_run(Asked { lab, change, question }: Asked) -> Result<FirstRun, Vec<Problem>> {
    let question = Question { runs: 1, length: question.length.min(FIRST_LENGTH), ..question };
    on_own_threads(Cores::All, || {
        let game: Arc<dyn Playable> = lab.playable_with(std::slice::from_ref(&change))?;
        let study = game.study(&question, &Progress::default()).map_err(|it| vec![it])?;
        let request = Request::new(&game, &question);
        Ok(FirstRun { change, request, study: study.ok_or_else(Vec::new)? })
    })
}
