//! Plays the game with simulated players, and measures its pacing.
