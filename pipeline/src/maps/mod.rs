//! Rooms and doors: their files, their checks and the world they make.
