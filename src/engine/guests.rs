//! The people at this PC other than the one in the local seat.

use super::Simulation;
use crate::math::Seat;

/// A controller for each of the first `PEOPLE` seats. The local seat's own is in the match's state,
/// so its place here is unused. A game resets this when a match starts.
pub struct Guests<S: Simulation, const PEOPLE: usize> {
    controllers: [S::Controller; PEOPLE],
}

impl<S: Simulation, const PEOPLE: usize> Default for Guests<S, PEOPLE> {
    #[inline(never)]
    fn default() -> Self {
        Self {
            controllers: core::array::from_fn(|_| S::Controller::default()),
        }
    }
}

impl<S: Simulation, const PEOPLE: usize> Guests<S, PEOPLE> {
    pub fn controller(&mut self, seat: Seat) -> &mut S::Controller {
        &mut self.controllers[seat.index()]
    }
}
