//! The rules of Craterfall. `docs/tanks-rules.md` gives them in words.
//!
//! Lengths are in cells, with `x` to the east, `y` to the south and `z` up. Time is in ticks.

mod accounts;
mod ballistics;
mod blast;
mod commands;
mod crater;
mod events;
mod generator;
mod input;
mod items;
mod landscape;
mod movement;
mod napalm;
mod placement;
mod rebound;
mod scene;
mod setup;
mod shell;
mod space;
mod stock;
mod tank;
mod teams;
mod terrain;
#[cfg(test)]
mod tests;
mod turns;
mod war;
mod wind;
mod world;

pub use accounts::Record;
pub use ballistics::{Aim, Flight};
pub use crater::Patch;
pub use events::{Cause, Event, Events, Refusal};
pub use input::{Command, Drive, Input, Orders};
pub use items::{
    BlastLook, BlastSound, Charge, Condition, Delivery, Effect, GunSound, Item, Occasion,
    ShellLook, Shield, Supply, Taste, Usage, Warhead, Weapon, WeaponSpec, Wish,
};
pub use landscape::Landscape;
pub use napalm::{Fire, Flame};
pub use setup::{Economy, MAX_SEATS, MAX_TANKS, Mode, Player, Rules, Setup, Skill, TankId};
pub use shell::{Course, MAX_SHELLS, Shell};
pub use space::{metres, offset, offset_3d, within, wrapped};
pub use stock::Stock;
pub use tank::Tank;
pub use teams::Team;
pub use terrain::{HEIGHT_UNITS_PER_CELL, Terrain};
pub use turns::{CYCLES_BEFORE_SUDDEN_DEATH, Countdown};
pub use war::Phase;
pub use world::{SUDDEN_DEATH_TICKS, World};

pub use crate::math::{Seat, seconds};
