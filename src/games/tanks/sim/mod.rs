//! The rules of Craterfall. `docs/tanks-rules.md` gives them in words.
//!
//! Lengths are in cells, with `x` to the east, `y` to the south and `z` up. Time is in ticks.

mod accounts;
mod ballistics;
mod blast;
mod chassis;
mod commands;
mod crater;
mod crates;
mod defences;
mod digging;
mod escape;
mod events;
mod field;
mod forecast;
mod generator;
mod guidance;
mod input;
mod items;
mod landscape;
mod leavings;
mod mission;
mod movement;
mod napalm;
mod placement;
mod planting;
mod pools;
mod rebound;
mod relief;
mod resume;
mod scene;
mod setup;
mod shell;
mod shop;
mod space;
mod splitting;
mod stock;
mod structures;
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
pub use chassis::Chassis;
pub use crater::Patch;
pub use crates::{Crate, MAX_CRATES};
pub use events::{Cause, Event, Events, Refusal};
pub use guidance::Aids;
pub use input::{Command, Drive, Input, Orders};
pub use items::{
    Aid, Charge, Condition, Delivery, Effect, Field, Handling, Item, Kind, Occasion, Shield,
    Supply, Usage, Warhead, Weapon, WeaponSpec, Wish,
};
pub use landscape::{Landscape, Liquid};
pub use leavings::{Cloud, Mine};
pub use mission::{
    Body, Counter, Duty, Landform, Muster, Setting, Tactic, Task, UnitKind, UnitSetting, Verb,
    place_at,
};
pub use napalm::{Fire, Flame};
pub use pools::Footing;
pub use resume::Holding;
pub use setup::{Economy, MAX_SEATS, MAX_TANKS, Mode, Player, Rules, Setup, Skill, TankId};
pub use shell::{Course, MAX_SHELLS, Shell};
pub use shop::Offer;
pub use space::{metres, offset, offset_3d, within, wrapped};
pub use stock::Stock;
pub use structures::{MAX_STRUCTURES, Soundness, Structure, StructureKind};
pub use tank::Tank;
pub use teams::Team;
pub use terrain::{HEIGHT_UNITS_PER_CELL, Terrain};
pub use turns::{CYCLES_BEFORE_SUDDEN_DEATH, Countdown};
pub use war::Phase;
pub use world::{SUDDEN_DEATH_TICKS, World};

pub use crate::math::{Seat, seconds};
