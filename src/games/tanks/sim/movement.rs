//! Driving, falling and being buried.

use super::{
    Cause, Chassis, Drive, Event, Events, Footing, Item, Refusal, Tank, TankId, World, offset,
    within, wrapped,
};
use crate::far::swap;
use crate::math::{Fixed, Vec2};

/// In cells a tick: about four cells a second.
const DRIVE_SPEED: Fixed = Fixed::ratio(1, 9);
/// Through water or lava.
const WADING_SPEED: Fixed = Fixed::ratio(2, 27);
/// The most that a tank climbs in a tick's drive: a slope of 50 degrees.
const STEEPEST_CLIMB: Fixed = Fixed::ratio(12, 90);
/// A tick's drive burns one unit of fuel, and this many more for each cell climbed.
const FUEL_PER_CELL_CLIMBED: i32 = 36;
/// How far a buried tank works its way up in a tick's drive.
const DIGGING_SPEED: Fixed = Fixed::ratio(1, 40);
/// The tracks keep to ground that drops no more than this in a tick.
const GRIP: Fixed = Fixed::ratio(1, 5);
const HARMLESS_FALL: Fixed = Fixed::ratio(3, 2);
const DAMAGE_PER_CELL_FALLEN: i32 = 6;
/// A parachute is not wasted on a shorter fall than this.
const PARACHUTE_FALL: Fixed = Fixed::from_int(2);
/// In cells a tick.
const PARACHUTE_SPEED: Fixed = Fixed::ratio(1, 24);

impl Footing {
    /// In cells a tick.
    pub fn driving_speed(self) -> Fixed {
        if self == Self::Dry {
            DRIVE_SPEED
        } else {
            WADING_SPEED
        }
    }
}

impl World {
    pub(super) fn drive(&mut self, unit: TankId, drive: Drive, events: &mut Events) {
        let outcome = if drive == Drive::Stop || self.tank(unit).is_falling() {
            Ok(Drive::Stop)
        } else {
            self.try_to_drive(unit, drive).map(|()| drive)
        };
        let tank = self.tank_mut(unit);
        if let (Err(why), false) = (outcome, tank.stalled) {
            events.push(Event::Refused { unit, why });
        }
        tank.stalled = outcome.is_err();
        tank.moving = outcome.unwrap_or(Drive::Stop);
    }

    fn try_to_drive(&mut self, unit: TankId, drive: Drive) -> Result<(), Refusal> {
        let tank = self.tank(unit);
        let footing = self.terrain.footing(tank.position.flat());
        // Running dry in a pool would be certain death, so a tank can always crawl out of one.
        if tank.fuel_left() == 0 && !footing.is_harmful() || !tank.chassis.can_drive() {
            return Err(Refusal::NoFuel);
        }
        let from = tank.position;
        let mut to = from;
        if tank.buried {
            to.z += DIGGING_SPEED;
        } else {
            let (mut pace, mut steepest) = (footing.driving_speed(), STEEPEST_CLIMB);
            if tank.slowness_percent > 0 {
                pace = pace * tank.pace_percent() / 100;
                steepest = steepest * tank.pace_percent() / 100;
            }
            let speed = if drive == Drive::Forward { pace } else { -pace };
            let place = wrapped(from.flat() + Vec2::from_bearing(tank.aim.heading) * speed);
            to = place.at_height(from.z.max(self.terrain.height_at(place)));
            if to.z - from.z > steepest {
                return Err(Refusal::TooSteep);
            }
            if footing != Footing::DeepWater && self.terrain.footing(place) == Footing::DeepWater {
                return Err(Refusal::TooDeep);
            }
            if let Some(structure) = self.terrain.obstacle(to, Tank::RADIUS) {
                // A tank that is already touching it may still draw away.
                let toward = offset(from.flat(), structure.place());
                if toward.dot(offset(from.flat(), place)) > Fixed::ZERO {
                    return Err(Refusal::Obstructed);
                }
            }
            for other in self.survivors().filter(|other| other.id != unit) {
                // Tanks that already touch may still part.
                if let Some(gap) = within(to, other.position, Tank::RADIUS * 2)
                    && within(from, other.position, gap).is_none()
                {
                    return Err(Refusal::Blocked);
                }
            }
        }
        let cost = match tank.chassis {
            Chassis::Truck => 0,
            _ => 1 + ((to.z - from.z) * FUEL_PER_CELL_CLIMBED).round() as u16,
        };
        let tank = self.tank_mut(unit);
        tank.position = to;
        if tank.fuel < cost && tank.stock.take(Item::FUEL) {
            tank.fuel += Tank::FUEL_PER_CAN;
        }
        tank.fuel = tank.fuel.saturating_sub(cost);
        // Whoever put it in a pool is to blame until it is out.
        if !footing.is_harmful() {
            tank.undermined_by = None;
        }
        tank.lands_softly = false;
        Ok(())
    }

    /// Brings a tank or a wreck to terms with the ground under it.
    pub(super) fn settle(&mut self, unit: TankId, events: &mut Events) {
        if self.tank(unit).is_jumping() {
            return swap::bookkeeping(|| self.jump(unit));
        }
        let rules = &self.setup.rules;
        let tank = &mut self.tanks[unit.index()];
        let ground = self.terrain.height_at(tank.position.flat());
        let clearance = tank.position.z - ground;
        let buried = -clearance > Tank::PIVOT_HEIGHT;
        if buried && !tank.buried && tank.is_alive() {
            events.push(Event::Buried { unit });
        }
        tank.buried = buried;

        let would_hurt = rules.fall_damage && !tank.lands_softly && !tank.parachuting;
        if clearance > tank.fall_speed + GRIP {
            if would_hurt && tank.fallen + clearance > PARACHUTE_FALL {
                tank.open_parachute(events);
            }
            return tank.fall(rules.gravity());
        }
        if !buried {
            tank.position.z = ground;
        }
        if tank.is_falling() {
            let drop = tank.land(clearance, events);
            if would_hurt && self.terrain.footing(tank.position.flat()) != Footing::DeepWater {
                let points = ((drop - HARMLESS_FALL) * DAMAGE_PER_CELL_FALLEN).round();
                let by = tank.undermined_by;
                self.hurt(unit, points.clamp(0, 255) as u8, by, Cause::Fall, events);
            }
        }
    }
}

impl Tank {
    fn open_parachute(&mut self, events: &mut Events) {
        if self.is_alive() && self.stock.take(Item::PARACHUTE) {
            self.parachuting = true;
            events.push(Event::ParachuteOpened { unit: self.id });
        }
    }

    fn fall(&mut self, gravity: Fixed) {
        self.parachuting &= self.is_alive();
        self.fall_speed += gravity;
        if self.parachuting {
            self.fall_speed = self.fall_speed.min(PARACHUTE_SPEED);
        }
        self.position.z -= self.fall_speed;
        self.fallen += self.fall_speed;
    }

    /// Returns the whole drop, of which `clearance` was still to go.
    fn land(&mut self, clearance: Fixed, events: &mut Events) -> Fixed {
        let drop = core::mem::take(&mut self.fallen) + clearance.max(Fixed::ZERO);
        self.fall_speed = Fixed::ZERO;
        self.parachuting = false;
        if self.is_alive() && drop > Fixed::HALF {
            let unit = self.id;
            events.push(Event::Landed { unit, drop });
        }
        drop
    }
}
