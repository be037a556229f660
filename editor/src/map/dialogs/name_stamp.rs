//! Asks for the name of a new stamp, or for another one.

use std::sync::Arc;

use bistro_base::tr;
use bistro_pipeline::project::Sources;
use bistro_pipeline::selection::{Clip, stamps};

use crate::look;
use crate::map::side::Form;
use crate::panel::{Dialog, PanelContext, Request};

pub struct NameStamp {
    subject: Subject,
    name: String,
    has_started: bool,
}

enum Subject {
    New(Arc<Clip>),
    Existing(String),
}

impl NameStamp {
    pub fn for_new(clip: Arc<Clip>, sources: &Sources) -> Self {
        let mut names = (1..).map(|number: usize| tr!("map-stamp-number", number = number));
        let name = names.find(|name| stamps::check_name(sources, name, None).is_ok());
        Self { subject: Subject::New(clip), name: name.unwrap_or_default(), has_started: false }
    }

    pub fn for_existing(name: &str) -> Self {
        Self { subject: Subject::Existing(name.into()), name: name.into(), has_started: false }
    }

    fn confirm(&self, cx: &mut PanelContext) -> bool {
        let name = self.name.trim();
        match &self.subject {
            Subject::New(clip) => {
                let step = tr!("map-step-save-stamp", name = name);
                let saved = cx.try_edit(step, |draft| stamps::add(draft, name, clip));
                if saved {
                    cx.notify(tr!("map-stamp-saved", name = name));
                    cx.request(Request::ChooseStamp(name.to_owned()));
                }
                saved
            }
            Subject::Existing(old) => {
                let step = tr!("map-step-rename-stamp", name = old);
                cx.try_edit(step, |draft| stamps::rename(draft, old, name))
            }
        }
    }
}

impl Dialog for NameStamp {
    fn show(&mut self, ctx: &egui::Context, cx: &mut PanelContext) -> bool {
        let (title, verb, old) = match &self.subject {
            Subject::New(_) => (tr!("map-new-stamp"), tr!("map-add"), None),
            Subject::Existing(old) => {
                (tr!("map-stamp-title"), tr!("map-rename"), Some(old.clone()))
            }
        };
        look::modal(ctx, &title, super::WIDTH, |ui| {
            let field = Form::new(ui, "stamp").live_text(&tr!("map-name"), &mut self.name);
            look::focus_at_first(&field, &self.name, &mut self.has_started);
            ui.weak(tr!("map-stamp-note"));
            let objection = stamps::check_name(cx.sources, self.name.trim(), old.as_deref()).err();
            super::footer(ui, &verb, objection, || self.confirm(cx))
        })
    }
}
