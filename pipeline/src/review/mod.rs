//! Differences and three-way merges, by meaning rather than by bytes.
