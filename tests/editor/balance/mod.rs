//! The balance panel.
