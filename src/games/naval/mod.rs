//! Keelfire: warships seen from above, with damage mapped to ten compartments.

pub mod ai;
pub mod art;
pub mod sim;
pub mod sounds;

mod career;
mod controls;
mod game;
mod screens;
mod view;

pub use game::Naval;
