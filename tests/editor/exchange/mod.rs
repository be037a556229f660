//! Importing and exporting a room.
