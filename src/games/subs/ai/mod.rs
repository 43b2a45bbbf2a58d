//! The computer's captains.

mod captain;
mod defence;
mod habits;
mod hunt;
mod navigation;
mod shooting;
mod tactics;
mod talent;

pub use habits::Character;
pub use hunt::{Hunt, Pilot};
pub use talent::Skill;
