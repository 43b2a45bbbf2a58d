//! Joysticks and pads: from the game port's pulses to positions, presses and menu keys.
//! `docs/joysticks.md` is the guide.

mod axis;
mod input;
mod pad;
mod sticks;
#[cfg(test)]
mod tests;

pub use axis::{Calibration, FULL};
pub use input::{StickInput, StickInputs};
pub use pad::Pad;
pub use sticks::{Arrangement, MOST_STICKS, StickSetup, Sticks};
