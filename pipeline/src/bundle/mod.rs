//! Encodes a checked project as the files that ship, and puts them in place.
