//! The people at this PC other than the one in the local seat.

use super::Simulation;
use super::match_state::LocalSeat;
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

    /// For people who take turns: makes `seat` the local seat, with the controller as that person
    /// left it. A pilot never gives up its seat.
    pub fn pass_controls(&mut self, local: &mut LocalSeat<S>, seat: Seat) {
        if local.is_person() {
            core::mem::swap(&mut local.controller, self.controller(local.seat));
            core::mem::swap(&mut local.controller, self.controller(seat));
            local.seat = seat;
        }
    }
}
