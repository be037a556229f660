//! Bringing in an existing game.
