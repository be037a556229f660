//! The art panel.
