//! Voidrage: space combat with six degrees of freedom.

pub mod ai;
pub mod art;
pub mod models;
pub mod sim;
pub mod sounds;

mod career;
mod controls;
mod game;
mod screens;
mod view;

pub use game::Space;
