//! A draft that has been checked, with what was worked out from it.

use std::sync::Arc;

/// What a game's content is made of. Clones are cheap, and two are equal if their drafts are.
#[derive(Debug)]
pub struct Checked<Draft, Derived>(Arc<(Draft, Derived)>);

impl<Draft, Derived> Checked<Draft, Derived> {
    /// `derived` must follow from `draft` alone.
    pub fn new(draft: Draft, derived: Derived) -> Self {
        Self(Arc::new((draft, derived)))
    }

    /// The rooms, tables and settings, as they were given.
    pub fn draft(&self) -> &Draft {
        &self.0.0
    }

    /// What was worked out from them.
    pub fn derived(&self) -> &Derived {
        &self.0.1
    }
}

impl<Draft, Derived> Clone for Checked<Draft, Derived> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<Draft: PartialEq, Derived> PartialEq for Checked<Draft, Derived> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.draft() == other.draft()
    }
}
