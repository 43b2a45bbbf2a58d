//! Craterfall: real-time 3D artillery on terrain that blows apart.

pub mod ai;
pub mod art;
pub mod campaign_art;
pub mod sim;
pub mod sounds;

mod banter;
mod campaign;
mod career;
mod controls;
mod game;
mod hot_seat;
mod missions;
mod naming;
mod saving;
mod screens;
mod view;

pub use banter::TALK_FILE;
#[cfg(not(target_os = "none"))]
pub use banter::list_talk;
pub use game::Tanks;
pub use missions::MISSIONS;
