//! Craterfall's part in a player's career.

use super::ai::Contest;
use super::campaign::CAMPAIGN;
use crate::campaign::{Campaign, Career, Counter, Tally};
use crate::far::text;
use crate::math::Seat;

impl Career for Contest {
    const CAMPAIGN: Option<&'static Campaign> = Some(&CAMPAIGN);

    const COUNTERS: &'static [Counter] = &[
        Counter {
            key: text!("rounds_won"),
            label: text!("Rounds won"),
        },
        Counter {
            key: text!("kills"),
            label: text!("Kills"),
        },
        Counter {
            key: text!("damage"),
            label: text!("Damage dealt"),
        },
    ];

    fn tally(&self, seat: Seat) -> Tally {
        let (world, unit) = (self.world(), seat.unit());
        let record = &world.tank(unit).record;
        Tally {
            has_won: !world.are_enemies(world.ranking()[0], unit),
            counts: [record.rounds_won.into(), record.kills.into(), record.damage],
        }
    }
}
