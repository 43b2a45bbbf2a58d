//! What a battle adds to a player's career.

use super::ai::Contest;
use crate::campaign::{Career, Counter, Tally};
use crate::far::text;
use crate::math::Seat;

impl Career for Contest {
    const COUNTERS: &'static [Counter] = &[
        Counter {
            key: text!("kills"),
            label: text!("Ships destroyed"),
        },
        Counter {
            key: text!("losses"),
            label: text!("Ships lost"),
        },
    ];

    fn tally(&self, seat: Seat) -> Tally {
        let ship = self.world.ship(seat.unit());
        Tally {
            has_won: self.world.ranking()[0] == seat.unit(),
            counts: [ship.kills.into(), ship.deaths.into(), 0],
        }
    }
}
