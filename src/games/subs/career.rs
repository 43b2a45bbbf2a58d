//! What a hunt adds to a player's career.

use super::ai::Hunt;
use crate::campaign::{Career, Counter, Tally};
use crate::far::text;
use crate::math::Seat;

impl Career for Hunt {
    const COUNTERS: &'static [Counter] = &[
        Counter {
            key: text!("sinkings"),
            label: text!("Boats sunk"),
        },
        Counter {
            key: text!("monsters"),
            label: text!("Monsters killed"),
        },
        Counter {
            key: text!("losses"),
            label: text!("Boats lost"),
        },
    ];

    fn tally(&self, seat: Seat) -> Tally {
        let boat = &self.world.boat(seat.unit()).tally;
        Tally {
            has_won: self.world.place_of(seat.unit()) == 0,
            counts: [boat.sinkings, boat.monsters, boat.losses].map(u32::from),
        }
    }
}
