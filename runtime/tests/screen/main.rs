//! The restaurant's screen, driven through its draw list with no painter.

mod boosts;
mod conformance;
mod driver;
mod growth;
mod idle_content;
mod panels;
mod room;
mod scrolling;
mod welcome_back;
mod words;
