//! Hits, sinkings and the repair party.

use super::{Cause, Compartment, Event, Events, Phase, Section, Ship, ShipId, World, tenths};
use crate::math::Vec2;

/// For the repair party to reach a compartment.
pub(super) const WALKING_TICKS: u16 = tenths(15);
/// For it to mend one point.
const MENDING_TICKS: u16 = 4;

pub(super) struct Blow {
    pub by: ShipId,
    pub cause: Cause,
    /// Before armour.
    pub damage: u16,
    pub place: Vec2,
}

impl World {
    /// The ship at `place`, other than `shooter`'s own, and the compartment there.
    #[inline(never)]
    pub(super) fn struck_at(&self, place: Vec2, shooter: ShipId) -> Option<(ShipId, Compartment)> {
        let mut others = self.ships().iter().filter(|ship| ship.id != shooter);
        others.find_map(|ship| Some((ship.id, ship.compartment_at(place, 0)?)))
    }

    #[inline(never)]
    pub(super) fn strike(
        &mut self,
        victim: ShipId,
        compartment: Compartment,
        blow: &Blow,
        events: &mut Events,
    ) {
        let Blow { by, cause, .. } = *blow;
        let is_enemy = self.are_enemies(victim, by);
        let ship = &mut self.ships[victim.index()];
        if !ship.is_afloat() {
            return;
        }
        events.push(Event::Hit {
            victim,
            by,
            cause,
            compartment,
            place: blow.place,
        });
        // The winner does not sink while the guns fall silent.
        if self.phase != Phase::Battle {
            return;
        }
        let design = ship.design();
        let kept_out = match cause {
            Cause::Shell => blow.damage * design.armour_percent / 100,
            _ => 0,
        };
        let damage = (blow.damage - kept_out).min(design.hull - ship.flooding);
        let strength = compartment.strength(design);
        let harm = &mut ship.damage[compartment.index()];
        // No one blow wrecks a sound compartment, so a magazine always gives warning.
        *harm = (*harm + damage.min(strength * 2 / 3)).min(strength);
        let has_blown_up = compartment.section == Section::Magazine && *harm == strength;
        ship.flooding = if has_blown_up {
            design.hull
        } else {
            ship.flooding + damage
        };
        let is_sunk = ship.flooding == design.hull;
        if is_sunk {
            ship.sunk_ticks = 1;
            events.push(Event::Sunk {
                victim,
                by,
                has_blown_up,
            });
        }
        if is_enemy {
            let record = &mut self.records[by.index()];
            record.damage += u32::from(damage);
            record.hits += u32::from(cause == Cause::Shell);
            record.kills += u32::from(is_sunk);
        }
    }
}

impl Ship {
    pub(super) fn mend(&mut self, events: &mut Events) {
        self.party_ticks = self.party_ticks.saturating_sub(1);
        if let Some(compartment) = self.orders.repair
            && let harm @ 1.. = &mut self.damage[compartment.index()]
            && self.party_ticks == 0
        {
            *harm -= 1;
            self.party_ticks = MENDING_TICKS;
            if *harm == 0 {
                let unit = self.id;
                events.push(Event::Mended { unit, compartment });
            }
        }
    }
}
