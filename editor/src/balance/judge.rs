//! Judges one build's goals in the background, and plays again only the runs that an edit affects.

use std::sync::Arc;

use bistro_base::problems::{Problem, Severity};
use bistro_base::progress::Progress;
use bistro_base::words::Language;
use bistro_engine::Millis;
use bistro_pipeline::balance::goals::{Times, Trial, Verdict};
use bistro_pipeline::balance::{DAY, Playable, Question};
use bistro_pipeline::config::Config;
use egui::Context;

use crate::jobs::{Cores, Job, on_own_threads};

/// Goals whose runs are cut off by this time are judged first, so as not to wait for the long ones.
const SHORT_RUN: Millis = DAY;

#[derive(Clone)]
pub(super) struct JudgedGoal {
    pub trial: Trial,
    /// It may be from before the last edit.
    pub verdict: Option<Verdict>,
    times: Option<Times>,
    pub is_current: bool,
}

impl JudgedGoal {
    fn set_times(&mut self, times: Times, is_current: bool) {
        self.verdict = Some(Verdict::new(&self.trial, &times));
        (self.times, self.is_current) = (Some(times), is_current);
    }
}

/// All that a trial's times depend on, besides the game.
fn runs_of(trial: &Trial) -> (&Question, &serde_json::Value) {
    (&trial.question, &trial.goal.reach)
}

#[derive(Default)]
pub(super) struct Judge {
    build: Option<(Arc<dyn Playable>, Arc<Config>)>,
    /// That of the goals' words.
    language: Language,
    pub goals: Vec<JudgedGoal>,
    /// One for each goal that makes no sense.
    pub mistakes: Vec<Problem>,
    job: Option<Job<Option<Vec<Times>>>>,
    /// The position in `goals` of each trial that the job plays.
    playing: Vec<usize>,
    has_crashed: bool,
}

impl Judge {
    /// Moves on to this build, and to the reader's language.
    pub fn follow(&mut self, game: &Arc<dyn Playable>, config: &Arc<Config>) {
        let same_game = self.build.as_ref().filter(|old| Arc::ptr_eq(&old.0, game));
        if same_game.is_some_and(|old| Arc::ptr_eq(&old.1, config)) && self.is_worded() {
            return;
        }
        let (is_same_game, language) = (same_game.is_some(), Language::current());
        let (trials, mistakes) = game.trials(config);
        let goals = trials.into_iter().map(|trial| {
            let old = self.goals.iter().find(|old| runs_of(&old.trial) == runs_of(&trial));
            let mut goal = JudgedGoal { trial, verdict: None, times: None, is_current: false };
            if let Some(JudgedGoal { times: Some(times), is_current, .. }) = old {
                goal.set_times(times.clone(), *is_current && is_same_game);
            }
            goal
        });
        let build = Some((Arc::clone(game), Arc::clone(config)));
        *self = Self { build, language, goals: goals.collect(), mistakes, ..Self::default() };
    }

    /// Whether its goals are worded in the reader's language.
    pub fn is_worded(&self) -> bool {
        self.language == Language::current()
    }

    /// What it knows, without the work under way.
    pub fn copy(&self) -> Self {
        let (goals, mistakes) = (self.goals.clone(), self.mistakes.clone());
        Self {
            build: self.build.clone(),
            language: self.language,
            goals,
            mistakes,
            ..Self::default()
        }
    }

    /// Starts on the goals that are still to be judged, unless it is at work.
    pub fn advance(&mut self, ctx: &Context, cores: Cores) {
        let Some((game, _)) = self.build.clone().filter(|_| self.job.is_none() && !self.is_done())
        else {
            return;
        };
        let waiting = (0..self.goals.len()).filter(|at| !self.goals[*at].is_current);
        let (short, long): (Vec<_>, Vec<_>) =
            waiting.partition(|at| self.goals[*at].trial.question.length <= SHORT_RUN);
        let chosen = if short.is_empty() { long } else { short };
        let trials: Vec<_> = chosen.iter().map(|at| self.goals[*at].trial.clone()).collect();
        let play = move |it: &Progress| on_own_threads(cores, || game.times(&trials, it));
        (self.job, self.playing) = (Some(Job::spawn(ctx, play)), chosen);
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// Takes in verdicts that have arrived, and says whether any have.
    pub fn poll(&mut self) -> bool {
        let Some(result) = Job::finish(&mut self.job) else { return false };
        let times = result.ok().flatten();
        self.has_crashed = times.is_none();
        for (at, times) in self.playing.iter().zip(times.unwrap_or_default()) {
            self.goals[*at].set_times(times, true);
        }
        true
    }

    pub fn is_done(&self) -> bool {
        self.has_crashed || self.goals.iter().all(|goal| goal.is_current)
    }

    pub fn progress(&self) -> Option<&Progress> {
        self.job.as_ref().map(Job::progress)
    }

    /// How the same goal fares here, if that is known.
    pub fn verdict_on(&self, trial: &Trial) -> Option<&Verdict> {
        let same = self.goals.iter().find(|own| own.is_current && own.trial.goal == trial.goal);
        same?.verdict.as_ref()
    }

    /// What the check does not list. They are warnings, as none of them stops an export.
    pub fn problems(&self) -> Vec<Problem> {
        let Some((game, config)) = &self.build else { return Vec::new() };
        let mistakes = self.mistakes.iter().filter(|it| !config.pacing_errors.contains(it));
        let verdicts = self.goals.iter().filter_map(|goal| goal.verdict.as_ref());
        let missed = verdicts.filter_map(|verdict| verdict.problem(&**game, config));
        mistakes.cloned().chain(missed).map(|it| it.with_severity(Severity::Warning)).collect()
    }
}
