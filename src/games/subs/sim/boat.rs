//! What a boat has beside its bodies.

use super::{BodyId, BodySet, Throttle};
use crate::math::carry_struct;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u16,
    pub sinkings: u16,
    pub losses: u16,
    pub monsters: u16,
    pub shots: u16,
    /// On other boats and on monsters.
    pub hits: u16,
}

carry_struct!(Tally {
    score,
    sinkings,
    losses,
    monsters,
    shots,
    hits
});

/// Each `_ticks` counts down to zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boat {
    pub throttle: Throttle,
    /// Steps of heading a tick.
    pub swing: i16,
    pub decoys: u8,
    pub reload_ticks: u16,
    /// Until it can ping again.
    pub ping_ticks: u16,
    /// A launch makes it as loud as flank speed does.
    pub loud_ticks: u16,
    /// One collision hurts once.
    pub bump_ticks: u16,
    /// Until a new boat takes the sunk one's place.
    pub wreck_ticks: u16,
    /// The last other boat to hurt it gets the credit if it is lost in this time.
    pub blame_ticks: u16,
    pub blamed: BodyId,
    /// The bodies that its sonar shows.
    pub contacts: BodySet,
    /// The contact that a torpedo would lock on to.
    pub in_sights: Option<BodyId>,
    /// The nearest torpedo or monster that has locked on to it.
    pub threat: Option<BodyId>,
    pub tally: Tally,
}

carry_struct!(Boat {
    throttle,
    swing,
    decoys,
    reload_ticks,
    ping_ticks,
    loud_ticks,
    bump_ticks,
    wreck_ticks,
    blame_ticks,
    blamed,
    contacts,
    in_sights,
    threat,
    tally,
});

impl Boat {
    pub(super) fn count_down(&mut self) {
        for ticks in [
            &mut self.reload_ticks,
            &mut self.ping_ticks,
            &mut self.loud_ticks,
            &mut self.bump_ticks,
            &mut self.wreck_ticks,
            &mut self.blame_ticks,
        ] {
            *ticks = ticks.saturating_sub(1);
        }
    }
}
