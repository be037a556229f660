//! Play on a phone: a server that follows the project, unsaved edits included, and its dialog.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use bistro_base::problems::{Problem, Severity};
use bistro_base::tr;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::serve::{DEFAULT_PORT, News, QrCode, Reach, Server};
use egui::{Color32, Context, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::jobs::Job;
use crate::look::{self, Icon};
use crate::panel::{Dialog, PanelContext};

/// Another editor, or `bistro serve`, may have the usual port.
const MAX_PORTS_TRIED: u16 = 20;
const CODE_WIDTH: f32 = 246.0;

/// The panel and the dialog each hold a clone. Serving goes on while the dialog is closed.
#[derive(Clone, Default)]
pub(super) struct Phone(Rc<RefCell<State>>);

#[derive(Default)]
enum State {
    #[default]
    Off,
    Starting(Job<Result<(Server, Receiver<Problem>), Problem>>),
    Serving(Serving),
    Failed(Problem),
}

struct Serving {
    server: Server,
    /// The snapshot that was last given to `job`.
    sent: Option<Arc<Snapshot>>,
    /// One at a time, so a fast drag queues nothing up.
    job: Option<Job<Result<(), Vec<Problem>>>>,
    /// How many errors the last job found. `None` until the first has ended.
    errors: Option<usize>,
    /// Which of the computer's networks the code is for.
    network: usize,
    /// Those of matches, and the latest of them.
    problems: Receiver<Problem>,
    problem: Option<Problem>,
}

impl Phone {
    pub fn is_on(&self) -> bool {
        matches!(*self.0.borrow(), State::Starting(_) | State::Serving(_))
    }

    /// Starts serving, unless it has, and shows the dialog.
    pub fn open(&self, cx: &mut PanelContext) {
        if !self.is_on() {
            let (root, window) = (cx.root.to_owned(), cx.ctx.clone());
            self.0.replace(State::Starting(Job::spawn(cx.ctx, move |_| start(&root, &window))));
        }
        cx.open(self.clone());
    }

    pub fn tick(&self, cx: &PanelContext) {
        let state = &mut *self.0.borrow_mut();
        if let State::Starting(job) = state
            && let Some(started) = job.poll()
        {
            let serving = |(server, problems)| {
                let (sent, job, errors, network, problem) = Default::default();
                Serving { server, sent, job, errors, network, problems, problem }
            };
            *state = started.flatten().map(serving).map_or_else(State::Failed, State::Serving);
        }
        if let State::Serving(serving) = state {
            serving.follow(cx);
        }
    }
}

fn start(root: &Path, window: &Context) -> Result<(Server, Receiver<Problem>), Problem> {
    let on = |port| {
        let (window, (sender, problems)) = (window.clone(), mpsc::channel());
        let server = Server::start(root, Reach::Network, port, move |news| {
            if let News::Problem(problem) = news {
                let _ = sender.send(problem);
            }
            window.request_repaint();
        });
        Ok((server?, problems))
    };
    let others = DEFAULT_PORT + 1..DEFAULT_PORT + MAX_PORTS_TRIED;
    on(DEFAULT_PORT).or_else(|problem| others.map(on).find_map(Result::ok).ok_or(problem))
}

impl Serving {
    fn follow(&mut self, cx: &PanelContext) {
        self.problem = self.problems.try_iter().last().or(self.problem.take());
        if let Some(ended) = Job::finish(&mut self.job) {
            let errors = ended.unwrap_or_else(|crash| Err(vec![crash])).err().unwrap_or_default();
            self.errors = Some(errors.iter().filter(|problem| problem.is_error()).count());
        }
        let is_sent = |snapshot| self.sent.as_ref().is_some_and(|sent| Arc::ptr_eq(sent, snapshot));
        if let Some(snapshot) = cx.snapshot.filter(|it| self.job.is_none() && !is_sent(it)).cloned()
        {
            self.sent = Some(Arc::clone(&snapshot));
            let publisher = self.server.publisher().clone();
            self.job =
                Some(Job::spawn(cx.ctx, move |progress| publisher.publish(&snapshot, progress)));
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let Some(errors) = self.errors else { return preparing(ui) };
        let addresses = self.server.network_addresses();
        let address = addresses.get(self.network).cloned().unwrap_or_else(|| self.server.address());
        match addresses.is_empty() {
            true => warning(ui, &tr!("serve-no-network")),
            false => drop(ui.label(tr!("phone-scan"))),
        }
        ui.vertical_centered(|ui| {
            QrCode::of(&address).iter().for_each(|code| paint_code(ui, code));
            ui.label(egui::RichText::new(&address).monospace().size(11.0));
            let pages = self.server.pages();
            let colour = if pages > 0 { look::palette(ui).good } else { look::palette(ui).weak };
            ui.colored_label(colour, tr!("phone-pages", count = pages));
        });
        if errors > 0 {
            warning(ui, &tr!("phone-errors", count = errors));
        }
        if let Some(problem) = &self.problem {
            warning(ui, &problem.message());
            problem.help().into_iter().for_each(|help| _ = ui.weak(help));
        }
        ui.weak(tr!("phone-hint"));
        ui.horizontal_wrapped(|ui| {
            if look::button(ui, Icon::Copy, &tr!("phone-copy")).clicked() {
                ui.copy_text(address);
            }
            if look::button(ui, Icon::ExternalLink, &tr!("phone-open-here")).clicked() {
                let page = self.server.local_address();
                if let Err(error) = open::that_detached(&page) {
                    cx.warn(tr!("shell-cannot-open", path = page, cause = error.to_string()));
                }
            }
            if addresses.len() > 1
                && look::button(ui, Icon::Wifi, &tr!("phone-next-network")).clicked()
            {
                self.network = (self.network + 1) % addresses.len();
            }
        });
    }
}

impl Dialog for Phone {
    fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        look::modal(ctx, &tr!("phone-play"), 440.0, |ui| {
            match &mut *self.0.borrow_mut() {
                State::Serving(serving) => serving.show(ui, cx),
                // Its help is for the command line.
                State::Failed(problem) => warning(ui, &problem.message()),
                State::Off | State::Starting(_) => preparing(ui),
            }
            look::modal_buttons(ui, |ui| {
                let closed = look::primary_button(ui, &tr!("shell-close")).clicked();
                let stopped = self.is_on() && ui.button(tr!("phone-stop")).clicked();
                if stopped {
                    self.0.take();
                }
                !closed && !stopped
            })
        })
    }

    fn is_busy(&self) -> bool {
        match &*self.0.borrow() {
            State::Starting(_) => true,
            State::Serving(serving) => serving.job.is_some(),
            State::Off | State::Failed(_) => false,
        }
    }
}

fn preparing(ui: &mut Ui) {
    ui.horizontal(|ui| {
        ui.spinner();
        ui.label(tr!("phone-preparing"));
    });
}

fn warning(ui: &mut Ui, words: &str) {
    ui.horizontal_wrapped(|ui| {
        ui.label(look::severity_icon(ui, Severity::Warning));
        ui.label(words);
    });
}

/// Black on white in any theme, and in whole pixels, so that a camera reads it.
fn paint_code(ui: &mut Ui, code: &QrCode) {
    let (scale, count) = (ui.pixels_per_point(), code.size() as f32);
    let side = (CODE_WIDTH * scale / count).floor().max(1.0) / scale;
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side * count), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("phone-code")));
    ui.painter().rect_filled(rect, 6, Color32::WHITE);
    let corner = (rect.min * scale).round() / scale;
    let mut mesh = egui::Mesh::default();
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    for (x, y) in squares.filter(|(x, y)| code.is_dark(*x, *y)) {
        let square =
            Rect::from_min_size(corner + vec2(x as f32, y as f32) * side, Vec2::splat(side));
        mesh.add_colored_rect(square, Color32::BLACK);
    }
    ui.painter().add(mesh);
}
