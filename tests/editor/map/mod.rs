//! The map panel.
