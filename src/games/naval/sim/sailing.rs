//! How ships move, and what happens when they run into something.

use super::damage::Blow;
use super::{Cause, Compartment, Events, Sea, Ship, ShipId, World, are_within, tenths};
use crate::math::{Angle, Fixed, Vec2};

/// The rudder moves one step a tick.
pub const FULL_RUDDER: i32 = 16;
/// From the telegraph's ring to the engines' answer.
pub(super) const ANSWER_TICKS: u16 = tenths(6);
/// A ship with no way on can still work herself round, at this share of her best rate.
const TURNING_AT_REST_PERCENT: i32 = 40;
/// What running into something at one unit a tick costs.
const CRASH_DAMAGE: i32 = 70;
/// Anything slower only scrapes the paint.
const HARMLESS_SPEED: Fixed = Fixed::ratio(1, 4);
const FENDER_TICKS: u16 = tenths(25);
/// How near to the sea's edge a ship's middle can come.
const EDGE: i32 = 24;

impl Ship {
    #[inline(never)]
    pub(super) fn sail(&mut self) {
        let design = self.design();
        self.answer_ticks = self.answer_ticks.saturating_sub(1);
        self.fender_ticks = self.fender_ticks.saturating_sub(1);
        if self.answer_ticks == 0 {
            self.engines = self.orders.telegraph;
        }
        let mut percent = self.engines.speed_percent();
        if self.is_in_shallows {
            percent = percent * design.shallows_speed_percent / 100;
        }
        let wanted = self.top_speed() * percent / 100;
        let pickup = design.top_speed / design.ticks_to_top_speed;
        self.speed += (wanted - self.speed).max(-pickup).min(pickup);

        self.rudder += (i32::from(self.orders.helm) - self.rudder).signum();
        self.swing = 0;
        if self.rudder != 0 {
            let way = (self.speed * (100 - TURNING_AT_REST_PERCENT)).to_bits();
            let bite = TURNING_AT_REST_PERCENT + way / design.top_speed.to_bits();
            self.swing = self.turning() * bite * self.rudder / (100 * FULL_RUDDER);
            self.heading = self.heading + Angle::from_steps(self.swing as u16);
            self.forward = Vec2::from_bearing(self.heading);
        }
        self.position = Sea::nearest_within(self.position + self.velocity(), EDGE);
    }

    /// A wreck loses her way as she goes down.
    pub(super) fn drift(&mut self, sea: &Sea) {
        self.sunk_ticks = self.sunk_ticks.saturating_add(1);
        self.speed = self.speed * 31 / 32;
        if sea.rough_level(self.point(self.design().length / 2, 0)) >= Sea::SHORE {
            self.speed = Fixed::ZERO;
        }
        self.position += self.velocity();
    }

    /// The damage of running into something now, if there is any.
    fn crash(&mut self) -> Option<u16> {
        let damage = (self.speed * CRASH_DAMAGE).round() as u16;
        let hurts = self.fender_ticks == 0 && self.speed > HARMLESS_SPEED;
        if hurts {
            self.fender_ticks = FENDER_TICKS;
        }
        self.speed = self.speed * 3 / 4;
        hurts.then_some(damage)
    }
}

impl World {
    /// Land pushes a ship off, so that she can always turn away from it.
    #[inline(never)]
    pub(super) fn sound_the_bottom(&mut self, unit: ShipId, events: &mut Events) {
        let ship = &mut self.ships[unit.index()];
        ship.is_in_shallows = self.sea.rough_level(ship.position) >= Sea::SHALLOWS;
        let reach = ship.design().length * 7 / 16;
        for along in [-reach, 0, reach] {
            let ship = &mut self.ships[unit.index()];
            let place = super::onward(ship.position, ship.forward, along);
            if self.sea.rough_level(place) < Sea::SHALLOWS || !self.sea.is_land(place) {
                continue;
            }
            let downhill = self.sea.downhill(place);
            ship.position += downhill;
            if along > 0
                && let Some(damage) = ship.crash()
            {
                let toward_land = -downhill.dot(ship.forward.right());
                let bow = Compartment::nearest(ship.design(), Fixed::from_int(along), toward_land);
                let blow = Blow {
                    by: unit,
                    cause: Cause::Rocks,
                    damage,
                    place,
                };
                self.strike(unit, bow, &blow, events);
            }
        }
    }

    /// Pushes a ship out of any other that she has run into. A bow hurts both.
    #[inline(never)]
    pub(super) fn fend_off(&mut self, unit: ShipId, events: &mut Events) {
        for other in self.ids().filter(|&other| other != unit) {
            let (ship, obstacle) = (self.ship(unit), self.ship(other));
            let reach = ship.design().length * 7 / 16;
            let both = reach + obstacle.design().length / 2;
            if !are_within(ship.position, obstacle.position, both) {
                continue;
            }
            let touch = [reach, 0, -reach].into_iter().find_map(|along| {
                let place = ship.point(along, 0);
                Some((along, place, obstacle.compartment_at(place, 3)?))
            });
            let Some((along, place, struck)) = touch else {
                continue;
            };
            let away = Vec2::from_bearing((ship.position - obstacle.position).bearing());
            let ship = &mut self.ships[unit.index()];
            ship.position += away * Fixed::HALF;
            if along > 0
                && let Some(damage) = ship.crash()
            {
                let toward_other = -away.dot(ship.forward.right());
                let bow = Compartment::nearest(ship.design(), Fixed::from_int(along), toward_other);
                for (victim, by, compartment) in [(other, unit, struck), (unit, other, bow)] {
                    let blow = Blow {
                        by,
                        cause: Cause::Ramming,
                        damage,
                        place,
                    };
                    self.strike(victim, compartment, &blow, events);
                }
            }
        }
    }
}
