//! End-to-end tests of the real `bistro` binary.

mod adopt;
mod atlas;
mod balance;
mod bundle;
mod client;
mod docs;
mod exchange;
#[path = "../folder.rs"]
mod folder;
mod games;
mod harness;
mod lab;
mod leaks;
mod maps;
mod objects;
mod player;
mod project;
mod rename;
mod restaurant;
mod review;
mod samples;
mod site;
mod systems;
mod tables;
#[path = "../visitor.rs"]
mod visitor;
mod writing;
