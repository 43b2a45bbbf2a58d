//! Firing.

use super::damage::Blow;
use super::{Cause, Circuit, Event, Events, FULL, Fate, Input, Munition, Ship, ShipId, World};
use crate::math::{Fixed, Vec3};

pub const LASER_RANGE: i32 = 160;
const _: () = assert!(
    LASER_RANGE <= u8::MAX as i32,
    "an event gives a beam's reach in a byte"
);
/// What one ion charge takes from its bank.
pub const ION_ENERGY: i32 = FULL;
const LASER_ENERGY: i32 = FULL / 12;
const LASER_TICKS: u8 = 8;
/// Beyond this a beam weakens, to half at the end of its range.
const FULL_DAMAGE_RANGE: i32 = 70;
/// A beam widens by one unit in this many.
const BEAM_SPREAD: i32 = 70;
const LAUNCH_TICKS: u8 = 6;

impl World {
    #[inline(never)]
    pub(super) fn fire(&mut self, unit: ShipId, input: &Input, events: &mut Events) {
        let ship = self.ship_mut(unit);
        if input.fires_laser && ship.laser_ticks == 0 && ship.laser_bank >= LASER_ENERGY {
            self.fire_laser(unit, events);
        }
        for munition in Munition::ALL {
            let (ship, count) = (self.ship_mut(unit), input.launches[munition as usize]);
            // One that is asked for too soon waits its turn.
            if ship.launch_ticks > 0 || ship.launches[munition as usize] == count {
                continue;
            }
            ship.launches[munition as usize] = count;
            if ship.stock(munition) == 0 {
                events.push(Event::Empty { unit });
                continue;
            }
            match munition {
                Munition::Ion => ship.ion_bank -= ION_ENERGY,
                Munition::Flare => ship.flares -= 1,
                Munition::Mine => ship.mines -= 1,
            }
            (ship.launch_ticks, ship.grace_ticks) = (LAUNCH_TICKS, 0);
            self.launch(unit, munition);
            events.push(Event::Launched { unit, munition });
        }
    }

    fn fire_laser(&mut self, unit: ShipId, events: &mut Events) {
        let (victim, reach) = self.in_sights(unit);
        events.push(Event::Beam {
            unit,
            reach: reach as u8,
        });
        let ship = self.ship_mut(unit);
        ship.laser_bank -= LASER_ENERGY;
        (ship.laser_ticks, ship.grace_ticks) = (LASER_TICKS, 0);
        ship.shots = ship.shots.saturating_add(1);
        if let Some(victim) = victim {
            ship.hits = ship.hits.saturating_add(1);
            let strength = (ship.strength(Circuit::Laser) + Fixed::from_int(2)) / 3;
            let fading = 2 * (LASER_RANGE - FULL_DAMAGE_RANGE);
            let left = fading - (reach - FULL_DAMAGE_RANGE).max(0);
            let blow = Blow {
                by: unit,
                cause: Cause::Laser,
                points: (strength * (ship.hull().laser_damage * left) / fading).round(),
                from: ship.position,
            };
            self.strike(victim, &blow, events);
        }
    }

    /// Whom a ship's laser would hit now, and how far the beam would go.
    #[inline(never)]
    pub fn in_sights(&self, unit: ShipId) -> (Option<ShipId>, i32) {
        let ship = self.ship(unit);
        let (mut victim, mut reach) = (None, LASER_RANGE);
        for body in &self.sector().bodies {
            let radius = Fixed::from_int(body.radius);
            if let Some(along) = ship.beam_meets(&body.centre, radius, reach) {
                reach = along;
            }
        }
        for (other, target) in self.ids().zip(self.ships()) {
            if other != unit
                && target.fate != Fate::Gone
                && let Some(along) = ship.beam_meets(&target.position, target.hull().radius, reach)
            {
                (victim, reach) = (Some(other), along);
            }
        }
        (victim, reach)
    }
}

impl Ship {
    /// How far ahead the laser enters a ball, if that is within `reach`.
    #[inline(never)]
    fn beam_meets(&self, centre: &Vec3, radius: Fixed, reach: i32) -> Option<i32> {
        let offset = self.position.to(centre);
        let ahead = offset.dot(self.axes.forward);
        if ahead <= Fixed::ZERO || (ahead - radius).floor() >= reach {
            return None;
        }
        let square = |length: Fixed| (length.to_bits() >> 12).pow(2);
        let miss = square(offset.dot(self.axes.left)) + square(offset.dot(self.axes.up));
        let room = u32::try_from(square(radius + ahead / BEAM_SPREAD) - miss).ok()?;
        let along = ahead.floor() - (room.isqrt() >> 4) as i32;
        (along < reach).then_some(along.max(0))
    }
}
