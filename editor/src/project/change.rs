//! What a form asks to have done to `bistro.toml`, and the step in the history that it becomes.

use bistro_base::tr;
use bistro_pipeline::config::TomlFile;
use bistro_pipeline::project::Sources;
use serde_json::Value as Json;

use crate::panel::PanelContext;

#[derive(Clone)]
pub(super) struct Change {
    /// What the history calls the thing that changes.
    pub label: String,
    pub path: Vec<String>,
    pub action: Action,
    /// How many of the path's first keys name something that stays even if it is left empty.
    pub kept: usize,
    /// A column that the path is in, with its constraints each under a key.
    pub column: Option<(Vec<String>, Json)>,
}

#[derive(Clone)]
pub(super) enum Action {
    /// `null` takes the key out.
    Set(Json),
    /// Like `Set`, as part of a drag.
    Drag(Json),
    Add(Json),
    Push(Json),
    Delete,
    MoveTo(usize),
    Rename(String),
}

impl Change {
    pub fn apply(&self, cx: &mut PanelContext) {
        let name = self.label.as_str();
        let step = match self.action {
            Action::Set(_) | Action::Drag(_) | Action::Rename(_) => {
                tr!("form-step.set", name = name)
            }
            Action::Add(_) | Action::Push(_) => tr!("form-step.add", name = name),
            Action::Delete => tr!("form-step.delete", name = name),
            Action::MoveTo(_) => tr!("form-step.move", name = name),
        };
        let change = |draft: &mut Sources| draft.edit_config(|config| self.write(config));
        match self.action {
            Action::Drag(_) => cx.try_gesture(step, change),
            _ => cx.try_edit(step, change),
        };
    }

    fn write(&self, config: &mut TomlFile) {
        let path = &self.path;
        if *path == ["name"] {
            config.keep_save_key();
        }
        let was_short = self.column.as_ref().filter(|(column, options)| {
            let is_short = !config.get(column).is_some_and(|spec| spec.is_object());
            config.set(column, options.clone());
            is_short
        });
        match &self.action {
            Action::Set(Json::Null) | Action::Delete => config.remove_within(path, self.kept),
            Action::Set(value) | Action::Drag(value) | Action::Add(value) => {
                config.set(path, value.clone())
            }
            Action::Push(item) => config.push(path, item.clone()),
            Action::MoveTo(index) => config.move_to(path, *index),
            Action::Rename(name) => config.rename(path, name),
        }
        // A column that has only a type goes on being written as that type.
        if let Some((column, _)) = was_short
            && let Some(Json::Object(options)) = config.get(column)
            && let (1, Some(kind)) = (options.len(), options.get("type"))
        {
            config.set(column, kind.clone());
        }
    }
}
