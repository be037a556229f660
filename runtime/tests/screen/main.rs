//! The restaurant's screen, driven through its draw list with no painter.

mod conformance;
mod driver;
mod panels;
mod room;
mod scrolling;
mod words;
