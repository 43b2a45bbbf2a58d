//! On a network, a mission's world waits until everybody has read the briefing.
//!
//! The relay makes ticks from the start, and drops a station that does not take them. So the first
//! ticks carry only who is ready, and every station finds the same one on which to begin.

use crate::math::seconds;
use crate::net::{Input, Inputs, Node, Status};

/// The input of a player who has closed the briefing.
const READY: Input = [0xA5; _];
/// Nobody holds the others up for longer.
const LONGEST_WAIT: u32 = seconds(45) as u32;

#[derive(Default)]
pub(super) struct BriefingWait {
    is_over: bool,
}

impl BriefingWait {
    pub fn say_ready(node: &mut Node) {
        node.set_input(&READY);
    }

    /// Takes the ticks that have arrived, up to the last one of the wait, and returns whether the
    /// wait goes on.
    #[inline(never)]
    pub fn goes_on(&mut self, node: &mut Node) -> bool {
        let mut inputs: Inputs = [None; _];
        while !self.is_over {
            if node.is_snapshot_due() {
                // There is no world yet, so whoever is joining is turned away for now.
                node.give_snapshot(0);
            }
            if !node.next_tick(&mut inputs) {
                break;
            }
            let are_all_ready = inputs.iter().flatten().all(|input| *input == READY);
            self.is_over = are_all_ready || node.ticks_taken() >= LONGEST_WAIT;
        }
        !self.is_over && node.status() == Status::Playing
    }
}

/// A player's "ready" is repeated until their first real input arrives, and means nothing to a game.
pub(super) fn forget_readiness(inputs: &mut Inputs) {
    for input in inputs.iter_mut().flatten().filter(|input| **input == READY) {
        *input = Input::default();
    }
}
