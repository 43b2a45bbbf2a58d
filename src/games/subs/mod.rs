//! Pingdeep: a submarine hunt, seen from the boat.

pub mod ai;
pub mod art;
pub mod sim;
pub mod sounds;

mod career;
mod controls;
mod game;
mod screens;
mod view;

pub use game::Subs;
pub use screens::BestScores;
