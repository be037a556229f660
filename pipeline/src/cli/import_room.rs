//! `bistro import --room`.
