//! The game alone in its window.
