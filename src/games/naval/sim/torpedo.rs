//! Torpedoes: slow, sure and short-lived.

use super::class::degrees_a_second;
use super::damage::Blow;
use super::{Cause, Event, Events, ShipId, World, are_within};
use crate::math::{Angle, Vec2, carry_struct};

const DAMAGE: u16 = 150;
/// It steers once in this many ticks.
const STEERING_TICKS: u16 = 4;
const TURN: Angle = Angle::from_steps(degrees_a_second(60) as u16 * STEERING_TICKS);

/// It runs one unit a tick, which is little more than a destroyer does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Torpedo {
    pub by: ShipId,
    pub target: ShipId,
    pub position: Vec2,
    /// A unit vector.
    pub velocity: Vec2,
    /// How much further it can run. At 0 there is no torpedo.
    pub run_left: u16,
}

carry_struct!(Torpedo {
    by,
    target,
    position,
    velocity,
    run_left
});

impl Torpedo {
    pub const RUN: u16 = 220;
}

impl World {
    /// Does nothing unless the tube is loaded and a target chosen.
    #[inline(never)]
    pub(super) fn launch_torpedo(&mut self, unit: ShipId, events: &mut Events) {
        let ship = self.ship(unit);
        let Some(target) = self.target_of(ship).filter(|_| ship.tube_ticks == 0) else {
            return;
        };
        let torpedo = Torpedo {
            by: unit,
            target: target.id,
            position: ship.position,
            velocity: Vec2::from_bearing((target.position - ship.position).bearing()),
            run_left: Torpedo::RUN,
        };
        let slots = &mut self.torpedoes[..self.fleet.into()];
        if let Some(free) = slots.iter_mut().find(|old| old.run_left == 0) {
            *free = torpedo;
            let ship = &mut self.ships[unit.index()];
            ship.tube_ticks = ship.torpedo_reload_ticks();
            let target = torpedo.target;
            events.push(Event::Launched { unit, target });
        }
    }

    #[inline(never)]
    pub(super) fn run_torpedo(&mut self, index: usize, events: &mut Events) {
        let torpedo = &mut self.torpedoes[index];
        let target = &self.ships[torpedo.target.index()];
        if torpedo.run_left.is_multiple_of(STEERING_TICKS) && target.is_afloat() {
            let wanted = (target.position - torpedo.position).bearing();
            let course = torpedo.velocity.bearing().turned_toward(wanted, TURN);
            torpedo.velocity = Vec2::from_bearing(course);
        }
        torpedo.position += torpedo.velocity;
        torpedo.run_left -= 1;

        let (by, place, has_run_out) = (torpedo.by, torpedo.position, torpedo.run_left == 0);
        if let Some((victim, compartment)) = self.struck_at(place, by) {
            self.torpedoes[index].run_left = 0;
            let blow = Blow {
                by,
                cause: Cause::Torpedo,
                damage: DAMAGE,
                place,
            };
            self.strike(victim, compartment, &blow, events);
        } else if has_run_out || self.sea.is_land(place) {
            self.torpedoes[index].run_left = 0;
            let has_burst = !has_run_out;
            events.push(Event::TorpedoLost { place, has_burst });
        }
    }

    pub(super) fn countermine(&mut self, burst: Vec2, reach: i32, events: &mut Events) {
        for torpedo in &mut self.torpedoes[..self.fleet.into()] {
            if torpedo.run_left > 0 && are_within(torpedo.position, burst, reach) {
                torpedo.run_left = 0;
                events.push(Event::TorpedoLost {
                    place: torpedo.position,
                    has_burst: true,
                });
            }
        }
    }
}
