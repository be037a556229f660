//! Project files in, checked content and a bundle out.
//!
//! This library is internal to Bistro and may change in any release. What Bistro promises is the
//! `bistro` command line, its file formats and the API of `bistro-runtime`.

pub mod adopt;
pub mod art;
pub mod balance;
pub mod bundle;
pub mod check;
pub mod cli;
pub mod client;
pub mod config;
pub mod definition;
pub mod exchange;
pub mod export_plan;
mod full_check;
pub mod games;
pub mod into_game;
pub mod lab;
mod luban;
pub mod maps;
pub mod project;
pub mod review;
pub mod room_files;
pub mod selection;
pub mod serve;
pub mod site;
pub mod tables;
pub mod tune;
pub mod write_back;
mod xml;

bistro_base::catalogue![
    "adopt",
    "art",
    "balance",
    "bundle",
    "client",
    "definition",
    "exchange",
    "luban",
    "maps",
    "project",
    "rename",
    "review",
    "selection",
    "site",
    "sounds",
    "tables",
    "write_back",
];
