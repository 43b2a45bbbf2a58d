//! Two ways for a tank to move without its tracks: the jump jet and the teleporter.

use super::{Event, Events, Footing, Item, Refusal, Supply, Tank, TankId, World, wrapped};
use crate::math::{Fixed, Vec2};

const JUMP_TICKS: u8 = 72;
/// In cells a tick, which comes to 250 m.
const JUMP_SPEED: Fixed = Fixed::ratio(256, 10 * JUMP_TICKS as i32);
/// What the climb loses in a tick, in cells a tick. The top of the jump is about 10 cells up.
const JUMP_CURVE: Fixed = Fixed::ratio(1, 64);
/// How fast a jump climbs the side of a structure, in cells a tick.
const WALL_CLIMB: Fixed = Fixed::HALF;

/// A teleporter takes the best of this many random places.
const DESTINATIONS: u8 = 16;
/// Any place that is this far from every enemy is far enough.
const FAR_ENOUGH: Fixed = Fixed::from_int(70);
/// A slope of 45 degrees counts against a place as if an enemy were this many cells nearer.
const SLOPE_PENALTY_CELLS: i32 = 60;

impl Tank {
    /// Its jump jet is burning.
    pub fn is_jumping(&self) -> bool {
        self.jump_ticks > 0
    }

    /// Ends any fall or burial, as it leaves the place where it was.
    fn break_free(&mut self) {
        self.fall_speed = Fixed::ZERO;
        self.fallen = Fixed::ZERO;
        self.parachuting = false;
        self.buried = false;
        self.undermined_by = None;
    }

    pub(super) fn start_jump(&mut self, events: &mut Events) -> Result<(), Refusal> {
        if self.is_jumping() {
            return Err(Refusal::NotNeeded);
        }
        self.take_one(Item::Supply(Supply::JumpJet))?;
        self.break_free();
        self.jump_ticks = JUMP_TICKS;
        events.push(Event::Jumped { unit: self.id });
        Ok(())
    }
}

impl World {
    /// One tick of a jump. The tank goes the way that it faces, and skims over any ground that is
    /// higher than its arc. It climbs over a structure, and flies on until it is clear of it. What
    /// is left of the drop at the end does it no harm.
    #[inline(never)]
    pub(super) fn jump(&mut self, unit: TankId) {
        let tank = &mut self.tanks[unit.index()];
        let climb = JUMP_CURVE * (i32::from(tank.jump_ticks) - i32::from(JUMP_TICKS / 2));
        let onward = Vec2::from_bearing(tank.aim.heading) * JUMP_SPEED;
        let mut place = wrapped(tank.position.flat() + onward);
        let ground = self.terrain.height_at(place);
        let mut height = (tank.position.z + climb).max(ground);
        if let Some(structure) = self.terrain.obstacle(place.at_height(ground), Tank::RADIUS) {
            let roof = structure.centre().z + structure.kind.height() / 2;
            if tank.position.z + WALL_CLIMB < roof {
                (place, height) = (tank.position.flat(), tank.position.z + WALL_CLIMB);
            } else {
                height = height.max(roof);
            }
            tank.jump_ticks = tank.jump_ticks.max(2);
        }
        tank.position = place.at_height(height);
        tank.lands_softly = true;
        tank.jump_ticks -= 1;
        if !tank.is_jumping() {
            (tank.fall_speed, tank.fallen) = (-climb, Fixed::ONE);
        }
    }

    #[inline(never)]
    pub(super) fn teleport(&mut self, unit: TankId, events: &mut Events) -> Result<(), Refusal> {
        self.tank_mut(unit)
            .take_one(Item::Supply(Supply::Teleporter))?;
        let from = self.tank(unit).position;
        let mut best = (-Fixed::MAX, from.flat());
        for _ in 0..DESTINATIONS {
            let [x, y, ..] = self.random.bits().to_le_bytes();
            let place = Vec2::new(Fixed::from_int(x.into()), Fixed::from_int(y.into()));
            let nearest = self.nearest_enemy(unit, place, -Fixed::ONE, FAR_ENOUGH, false);
            let room = nearest.map_or(FAR_ENOUGH, |(_, distance)| distance);
            let mut score = room - self.terrain.downhill(place).length() * SLOPE_PENALTY_CELLS;
            if self.terrain.footing(place) != Footing::Dry
                || self.terrain.has_structure_near(place, 5)
                || self.tank(unit).is_over(place, FAR_ENOUGH / 2)
            {
                score -= FAR_ENOUGH * 2;
            }
            if score > best.0 {
                best = (score, place);
            }
        }
        let tank = &mut self.tanks[unit.index()];
        tank.break_free();
        tank.jump_ticks = 0;
        tank.position = best.1.at_height(self.terrain.height_at(best.1));
        events.push(Event::Teleported { unit, from });
        Ok(())
    }
}
