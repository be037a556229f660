//! Plays the project with one number changed: a first run at once, and then all of them.

use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_engine::Millis;
use bistro_pipeline::balance::{Playable, Question, Study};
use bistro_pipeline::lab::{Change, Lab};
use egui::Context;

use super::results::{Request, Results, want_study};
use crate::jobs::{Cores, Latest, on_own_threads};

/// The first run stops here, so that its curve keeps up with the slider.
const FIRST_LENGTH: Millis = Millis(86_400_000);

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
    pub full: Results,
    /// Whether `first` is the answer to the present question, and whether `full` is.
    is_first_current: bool,
    is_full_current: bool,
}

impl WhatIf {
    /// The full runs wait while the slider `is_held`, as they would slow the next first run.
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
        (self.is_first_current, self.is_full_current) = (first.is_some(), false);
        let Some(Ok(first)) = first.filter(|_| !is_held) else {
            self.full.study.cancel();
            return self.full.goals.cancel();
        };
        let game = &first.request.game;
        want_study(&mut self.full.study, ctx, Request::new(game, question));
        self.full.goals.follow(game, &lab.base().config);
        self.is_full_current = self.full.study.progress().is_none();
        if self.is_full_current {
            self.full.goals.advance(ctx, Cores::All);
        }
    }

    pub fn poll(&mut self) {
        self.first.collect();
        self.full.study.poll();
        self.full.goals.poll();
    }

    /// The best results so far, and the runs that they are of.
    pub fn latest(&self) -> Option<(&Request, &Study)> {
        let full = self.full.study.latest().filter(|_| self.is_full_current);
        let full = full.and_then(|(request, study)| Some((request, study.as_ref().ok()?)));
        full.or_else(|| self.first.answer()?.as_ref().ok().map(|it| (&it.request, &it.study)))
    }

    /// The change that [`latest`](Self::latest) is of.
    pub fn shown_change(&self) -> Option<&Change> {
        Some(&self.first.answer()?.as_ref().ok()?.change)
    }

    /// Whether all the runs of the present number have been played.
    pub fn is_complete(&self) -> bool {
        self.is_full_current
    }

    /// Whether the present number is known to give a game that can be played.
    pub fn is_playable(&self) -> bool {
        self.is_first_current && self.errors().is_empty()
    }

    /// Why the game cannot be played with this number.
    pub fn errors(&self) -> &[Problem] {
        self.first.answer().and_then(|it| it.as_ref().err()).map_or(&[], Vec::as_slice)
    }

    pub fn progress(&self) -> Option<&Progress> {
        self.full.progress()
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
