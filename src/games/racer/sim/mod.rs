//! The rules: tracks, cars, laps and points.
//!
//! A track is a grid of spots, sixteen units apart both ways. A tile lies between four of them.

mod brush;
mod car;
mod contact;
mod course;
mod crossing;
mod event;
mod fixture;
mod garage;
mod ground;
mod hazard;
mod input;
mod model;
mod packing;
mod pickups;
mod place;
mod progress;
mod race;
mod scene;
mod setup;
mod spot;
mod survey;
mod track;
mod weapons;
mod world;

pub use car::{Car, Events, MOST_DAMAGE, NITROS, TOP_SPEED};
pub use course::{Course, Mark};
pub use crossing::{Crossing, Passage};
pub use event::{EventSetting, MOST_CRATES};
pub use fixture::{Fixture, FixtureKind, MOST_FIXTURES, Refusal};
pub use garage::{Garage, Part};
pub use ground::{Ground, Surface};
pub use hazard::{Hazard, HazardStyle, MOST_HAZARDS};
pub use input::Input;
pub use model::{BEST_GRADE, Build, Handling, Model};
pub use packing::Packing;
pub use pickups::{Goods, Pickup};
pub use place::Place;
pub use progress::{Progress, Trouble};
pub use setup::{Entrant, MOST_LAPS, MOST_RACES, Mode, Round, Setup};
pub use spot::{COLUMNS, ROWS, SPACING, SPOTS, Spot, Way, are_within};
pub use survey::Flaw;
pub use track::{NAME_BYTES, Track};
pub use weapons::{Weapon, Weapons};
pub use world::{COUNTDOWN_TICKS, LIGHT_TICKS, Phase, Verdict, World};

use crate::math::UnitId;
pub use crate::math::{Seat, seconds};

pub const MOST_SEATS: usize = 4;
pub const MOST_CARS: usize = 8;
const _: () = assert!(MOST_SEATS <= Seat::MOST && MOST_SEATS <= MOST_CARS);

pub type CarId = UnitId<MOST_CARS>;
