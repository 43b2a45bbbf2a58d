//! Craterfall's computer players, and the match that seats them beside people.

mod armoury;
mod brain;
mod contest;
mod duty;
mod errands;
mod gunnery;
mod navigation;
mod pilot;
mod rivals;
mod shopping;
mod tactics;
mod talent;
mod tastes;

pub use contest::Contest;
pub use pilot::Pilot;
pub use rivals::Rival;
