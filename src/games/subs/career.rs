//! Pingdeep's part in a player's career.

use super::ai::Hunt;
use super::campaign::CAMPAIGN;
use super::sim::{Fit, Upgrade};
use crate::campaign::{Campaign, Career, Counter, PossessionList, Possessions, Tally};
use crate::far::text;
use crate::math::Seat;

/// The key under which the level of each upgrade is saved, which must never change.
const UPGRADE_KEYS: [&str; Upgrade::ALL.len()] =
    ["hull", "silencing", "sonar", "motors", "loader", "racks"];

impl Career for Hunt {
    const CAMPAIGN: Option<&'static Campaign> = Some(&CAMPAIGN);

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

    /// The dock opens with the boat as it was last fitted.
    fn restore_possessions(&mut self, seat: Seat, owned: &Possessions) {
        let mut fit = Fit::default();
        owned.for_each(|key, level| {
            if let Some(place) = UPGRADE_KEYS
                .iter()
                .position(|known| known.as_bytes() == key)
            {
                fit = fit.with(Upgrade::ALL[place], level.min(Fit::TOP_LEVEL.into()) as u8);
            }
        });
        self.world
            .bring_refit(seat.unit(), owned.medal_points(), fit);
    }

    fn list_possessions(&self, seat: Seat, list: &mut PossessionList) {
        if self.world.has_dock() {
            let fit = self.world.boat(seat.unit()).fit;
            for (key, upgrade) in UPGRADE_KEYS.into_iter().zip(Upgrade::ALL) {
                list.set(format_args!("{key}"), fit.level(upgrade).into());
            }
        }
    }
}
