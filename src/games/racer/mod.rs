//! Skidlap: a scrolling racer, with a career and a track editor.

pub mod ai;
pub mod art;
mod calendar;
mod career;
mod contest;
mod controls;
mod cups;
mod editor;
mod game;
mod ghost_file;
pub mod library;
pub mod missions;
mod radio;
pub mod records;
mod screens;
pub mod sim;
pub mod sounds;
mod storage;
mod timekeeper;
mod track_list;
mod view;

pub use game::Racer;
#[cfg(not(target_os = "none"))]
pub use view::whole::picture_of_track;
