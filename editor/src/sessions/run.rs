//! A timeline with whoever is playing it. What may take long, such as a jump in time, is done on
//! another thread, and the last moment stays on show until that is done.

use std::collections::VecDeque;

use bistro_engine::recording::Start;
use bistro_engine::{Computer, Millis, Profile, Save, Simulation, Timeline};
use egui::Context;

use crate::jobs::Job;

pub(super) type Events<G> = VecDeque<(Millis, <G as Simulation>::Event)>;

pub(super) enum Action<G: Simulation> {
    Pass(Millis),
    Step,
    Apply(G::Command),
    HandOver(Option<Player<G>>),
    JumpTo(Millis),
    StepBack,
    /// A shortcut for testing, which may skip hours.
    Cheat(fn(&G) -> G::Command),
}

#[derive(Clone)]
pub(super) struct Player<G: Simulation> {
    pub profile: Profile<G>,
    pub seed: u64,
}

pub(super) struct Run<G: Simulation> {
    ctx: Context,
    state: State<G>,
    /// What is still to be done, in order.
    queue: VecDeque<Action<G>>,
}

enum State<G: Simulation> {
    Idle(Box<Playing<G>>),
    Working(Job<Box<Playing<G>>>, Box<LastShown<G>>),
    /// Only for as long as it takes to go from the one to the other.
    Between,
}

struct Playing<G: Simulation> {
    timeline: Timeline<G>,
    player: Option<Player<G>>,
    /// Made anew whenever the game that it was planning for is gone.
    computer: Option<G::Computer>,
}

/// What is shown while a job has the timeline.
struct LastShown<G: Simulation> {
    game: G,
    events: Events<G>,
    times: [Millis; 3],
    player: Option<Player<G>>,
}

impl<G: Simulation> Run<G> {
    pub fn new(ctx: &Context, timeline: Timeline<G>, player: Option<Player<G>>) -> Self {
        let state = State::Idle(Box::new(Playing { timeline, player, computer: None }));
        Self { ctx: ctx.clone(), state, queue: VecDeque::new() }
    }

    /// `None` while a job has it.
    pub fn timeline(&self) -> Option<&Timeline<G>> {
        match &self.state {
            State::Idle(playing) => Some(&playing.timeline),
            _ => None,
        }
    }

    /// The game that is on show, and its latest events.
    pub fn shown(&self) -> Option<(&G, &Events<G>)> {
        match &self.state {
            State::Working(_, last) => Some((&last.game, &last.events)),
            _ => self.timeline().map(|timeline| (timeline.game(), timeline.events())),
        }
    }

    /// When it began, the moment that is shown or is being jumped to, and when it ends.
    pub fn times(&self) -> Option<[Millis; 3]> {
        let [began, now, end] = match &self.state {
            State::Working(_, last) => last.times,
            _ => times_of(self.timeline()?),
        };
        let target = self.queue.iter().rev().find_map(Action::target);
        Some([began, target.unwrap_or(now).clamp(began, end), end])
    }

    /// Goes on in a timeline that was made from the present moment.
    pub fn continue_in(&mut self, timeline: Timeline<G>) {
        if let State::Idle(playing) = &mut self.state {
            let earlier = std::mem::replace(&mut playing.timeline, timeline);
            playing.timeline.take_events_of(earlier);
        }
    }

    /// It waits for [`go_on`](Self::go_on). Of jumps in a row, only the last is made.
    pub fn enqueue(&mut self, action: Action<G>) {
        match (self.queue.back_mut(), action) {
            (Some(Action::JumpTo(earlier)), Action::JumpTo(time)) => *earlier = time,
            (Some(Action::Pass(earlier)), Action::Pass(time)) => *earlier = *earlier + time,
            (_, action) => self.queue.push_back(action),
        }
    }

    /// Takes the timeline back from a job that has ended.
    pub fn collect(&mut self) {
        let State::Working(job, last) = &mut self.state else { return };
        // After a panic, the game goes on from the moment on show.
        let anew = || {
            let timeline = Timeline::new(Start::Save(Save::of(&last.game)), last.game.clone());
            Box::new(Playing { timeline, player: last.player.clone(), computer: None })
        };
        if let Some(playing) = job.poll() {
            self.state = State::Idle(playing.unwrap_or_else(|_| anew()));
        }
    }

    /// Carries out the actions, as far as the first that may take long.
    pub fn go_on(&mut self) {
        while let State::Idle(playing) = &mut self.state
            && let Some(action) = self.queue.pop_front()
        {
            match action {
                Action::JumpTo(_) | Action::StepBack | Action::Cheat(_) => self.start_job(action),
                _ => playing.carry_out(action),
            }
        }
    }

    fn start_job(&mut self, action: Action<G>) {
        let State::Idle(mut playing) = std::mem::replace(&mut self.state, State::Between) else {
            return;
        };
        let (timeline, player) = (&playing.timeline, playing.player.clone());
        let [began, now, end] = times_of(timeline);
        let times = [began, action.target().unwrap_or(now), end];
        let (game, events) = (timeline.game().clone(), timeline.events().clone());
        let job = Job::spawn(&self.ctx, move |_| {
            playing.carry_out(action);
            playing
        });
        self.state = State::Working(job, Box::new(LastShown { game, events, times, player }));
    }
}

fn times_of<G: Simulation>(timeline: &Timeline<G>) -> [Millis; 3] {
    [timeline.began(), timeline.game().now(), timeline.end()]
}

impl<G: Simulation> Action<G> {
    fn target(&self) -> Option<Millis> {
        if let Self::JumpTo(time) = self { Some(*time) } else { None }
    }
}

impl<G: Simulation> Playing<G> {
    fn carry_out(&mut self, action: Action<G>) {
        match action {
            Action::Pass(time) => self.pass(time),
            Action::Step => {
                // A game that is waiting has no next event, though a computer player may be about to act.
                let next = Some(self.timeline.next_happening()).filter(|next| *next < Millis::END);
                self.pass(next.map_or(Millis(1), |next| next - self.timeline.game().now()));
            }
            Action::Apply(command) => self.apply(command),
            Action::HandOver(player) => self.hand_over(player),
            Action::JumpTo(time) => self.timeline.jump_to(time),
            Action::StepBack => self.timeline.jump_to(self.timeline.last_happening()),
            Action::Cheat(command) => self.apply(command(self.timeline.game())),
        }
    }

    fn pass(&mut self, time: Millis) {
        let (until, timeline) = (self.timeline.game().now() + time, &mut self.timeline);
        let Some(Player { profile, seed }) = &self.player else { return timeline.play_to(until) };
        let take_over =
            || Computer::take_over(std::slice::from_ref(profile), timeline.game(), *seed);
        let computer = self.computer.get_or_insert_with(take_over);
        timeline.let_play(computer, until);
    }

    fn apply(&mut self, command: G::Command) {
        let in_the_past = self.timeline.game().now() < self.timeline.end();
        if self.timeline.apply(command) && in_the_past {
            self.computer = None;
        }
    }

    fn hand_over(&mut self, player: Option<Player<G>>) {
        let leaving = self.computer.take();
        self.player = player;
        if self.player.is_some() {
            return self.timeline.forget_the_future();
        }
        let commands = leaving.map(|computer| computer.hand_back(self.timeline.game()));
        commands.into_iter().flatten().for_each(|command| self.apply(command));
    }
}
