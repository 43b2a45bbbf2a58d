//! Effects on the PC speaker, which makes one square wave at one volume.
//!
//! The speaker uses the same deck, voices and clips as a sound card, but its samples are *steps*.
//! A step lasts for one timer interrupt, and is a 16-bit word:
//!
//! | Bits | Meaning |
//! |---|---|
//! | 0 to 13 | The timer chip's divisor for the pitch, or zero for silence |
//! | 14 and 15 | Noise: the divisor varies at random by up to this many quarters of itself |

pub mod file;
mod player;

pub use player::Player;
pub(super) use player::adapt_voice;

pub const STEP_BYTES: u16 = 2;
pub const NOISE_SHIFT: u32 = 14;
pub const LARGEST_DIVISOR: u16 = (1 << NOISE_SHIFT) - 1;
pub const MOST_NOISE: u16 = u16::MAX >> NOISE_SHIFT;
