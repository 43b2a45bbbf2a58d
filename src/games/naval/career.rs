//! What a series of battles adds to a player's career.

use super::ai::Contest;
use crate::campaign::{Career, Counter, Tally};
use crate::far::text;
use crate::math::Seat;

impl Career for Contest {
    const COUNTERS: &'static [Counter] = &[
        Counter {
            key: text!("battles_won"),
            label: text!("Battles won"),
        },
        Counter {
            key: text!("sinkings"),
            label: text!("Ships sunk"),
        },
        Counter {
            key: text!("damage"),
            label: text!("Damage dealt"),
        },
    ];

    fn tally(&self, seat: Seat) -> Tally {
        let ([winner, ..], _) = self.world.ranking();
        let record = &self.world.records[seat.index()];
        Tally {
            has_won: winner == seat.unit(),
            counts: [record.wins, record.kills, record.damage],
        }
    }
}
