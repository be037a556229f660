//! The flags that every project command takes.
