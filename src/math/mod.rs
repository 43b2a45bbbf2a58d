//! Integer arithmetic that gives the same bits on a 386 and on the host.

mod angle;
mod archive;
mod axes;
mod bit_field;
mod carry;
mod checksum;
mod fixed;
mod list;
mod random;
mod rank;
mod ticks;
mod units;
mod vector;

pub use angle::Angle;
pub use archive::{Archive, Carry};
pub use axes::Axes;
pub use bit_field::{BitField, join_words, split_words};
pub use checksum::Checksum;
pub use fixed::Fixed;
pub use list::List;
pub use random::Random;
pub use rank::rank;
pub use ticks::{MENU_TICKS, seconds, tenths, ticks_to_millis, whole_seconds};
pub use units::{Seat, UnitId, blank_units};
pub use vector::{Vec2, Vec3};

#[doc(inline)]
pub use crate::{carry_enum, carry_struct, list_variants};
