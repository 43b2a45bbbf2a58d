//! The rules: tracks, cars, laps and points.
//!
//! A track is a grid of spots, sixteen units apart both ways. A tile lies between four of them.

mod brush;
mod car;
mod contact;
mod course;
mod ground;
mod input;
mod progress;
mod scene;
mod shelf;
mod spot;
mod track;
mod world;

pub use car::{Car, Events, NITROS, TOP_SPEED};
pub use course::{Course, Flaw};
pub use ground::Ground;
pub use input::Input;
pub use progress::Progress;
pub use shelf::Shelf;
pub use spot::{COLUMNS, ROWS, SPACING, Spot, Way};
pub use track::{SEASONS, Track};
pub use world::{COUNTDOWN_TICKS, LAPS, LIGHT_TICKS, Mode, Phase, Setup, Verdict, World};

use crate::math::UnitId;
pub use crate::math::{Seat, seconds};

pub const MOST_SEATS: usize = 4;
pub const MOST_CARS: usize = 8;
const _: () = assert!(MOST_SEATS <= Seat::MOST && MOST_SEATS <= MOST_CARS);

pub type CarId = UnitId<MOST_CARS>;
