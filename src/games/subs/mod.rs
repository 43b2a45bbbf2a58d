//! Pingdeep: a submarine hunt, seen from the boat.

pub mod ai;
pub mod art;
pub mod sim;
pub mod sounds;

mod campaign;
mod career;
mod controls;
mod game;
mod missions;
mod screens;
mod view;

pub use game::Subs;
pub use missions::MISSIONS;
pub use screens::{BestScores, ScoreEntry, Verdict};
pub use view::MODELS_FILE;
