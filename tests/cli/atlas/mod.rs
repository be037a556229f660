//! Tests of atlas.
