//! Craterfall's part in a player's career.

use super::ai::Contest;
use super::campaign::CAMPAIGN;
use super::sim::Item;
use crate::campaign::{Campaign, Career, Counter, PossessionList, Possessions, Tally};
use crate::far::text;
use crate::math::Seat;

/// The keys of a career's possessions, which must never change.
const CASH: &str = "cash";
const MEDAL_POINTS_PAID: &str = "medals_paid";
const ITEM_PREFIX: &str = "item.";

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

    fn restore_possessions(&mut self, seat: Seat, owned: &Possessions) {
        let (world, unit) = (self.world_mut(), seat.unit());
        let mut points_paid = 0;
        owned.for_each(|key, count| {
            if key == CASH.as_bytes() {
                world.bring_savings(unit, count);
            } else if key == MEDAL_POINTS_PAID.as_bytes() {
                points_paid = count;
            } else if let Some(item) = key
                .strip_prefix(ITEM_PREFIX.as_bytes())
                .and_then(Item::from_key)
            {
                world.bring_from_arsenal(unit, item, count);
            }
        });
        world.pay_for_medals(unit, owned.medal_points(), points_paid);
    }

    fn list_possessions(&self, seat: Seat, list: &mut PossessionList) {
        let (world, tank) = (self.world(), self.world().tank_of(seat));
        list.set(format_args!("{CASH}"), tank.cash);
        list.set(
            format_args!("{MEDAL_POINTS_PAID}"),
            world.medal_points_paid(),
        );
        // Without a shop the arsenal stayed at home, and what was issued is handed back.
        if world.has_shop() {
            for &item in Item::ALL.iter().filter(|item| !item.is_unlimited()) {
                let count = tank.stock.count(item).into();
                list.set(format_args!("{ITEM_PREFIX}{}", item.key()), count);
            }
        }
    }
}
