//! Rooms to and from other tools' formats.
