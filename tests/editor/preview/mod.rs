//! The preview panel.
