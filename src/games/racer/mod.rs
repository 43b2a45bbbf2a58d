//! Skidlap: a scrolling racer, with a track editor.

pub mod ai;
pub mod art;
mod calendar;
mod controls;
mod editor;
mod game;
mod radio;
pub mod records;
mod screens;
pub mod sim;
pub mod slots;
pub mod sounds;
mod timekeeper;
mod view;

pub use game::Racer;
