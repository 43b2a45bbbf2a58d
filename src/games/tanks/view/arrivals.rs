//! A vehicle that a mission brings on is shown coming down by parachute.
//!
//! To the rules it is on the ground at once. It lands before its gun is loaded, so nobody can tell.

use super::effects::Effects;
use super::particles::Stuff::{Dust, Smoke};
use super::sprays::{self, Spray, clouds};
use crate::games::tanks::sim::{Event, MAX_TANKS, TankId, World, seconds};
use crate::math::Fixed;

const DESCENT_TICKS: u8 = seconds(3) as u8 - 10;
const CELLS_A_TICK: Fixed = Fixed::ratio(1, 6);

/// It covers the sudden going of a vehicle that leaves the field.
const DEPARTURE: &[Spray] = &[
    clouds(1, Dust, 120).timed(0, 44),
    clouds(3, Smoke, 80).flying(3, 1).timed(0, 36),
];

/// For each vehicle, the ticks until it lands.
#[derive(Default)]
pub struct Arrivals([u8; MAX_TANKS]);

impl Arrivals {
    pub fn is_descending(&self, unit: TankId) -> bool {
        self.0[unit.index()] > 0
    }

    /// How far above its true place a vehicle is shown.
    pub fn height_of(&self, unit: TankId) -> Fixed {
        CELLS_A_TICK * i32::from(self.0[unit.index()])
    }
}

impl Effects {
    /// Call it on each tick of a mission.
    #[inline(never)]
    pub(super) fn lower_arrivals(&mut self, world: &World) {
        for tank in world.tanks() {
            let ticks = &mut self.arrivals.0[tank.id.index()];
            if *ticks > 0 {
                *ticks = if tank.is_alive() { *ticks - 1 } else { 0 };
                if *ticks == 0 {
                    self.spray_small(sprays::LANDING, tank.position);
                }
            }
        }
    }

    pub(super) fn react_to_mission(&mut self, event: &Event, world: &World) {
        match *event {
            Event::Arrived { unit } if !world.tank(unit).buried => {
                self.arrivals.0[unit.index()] = DESCENT_TICKS;
            }
            Event::Left { unit } => self.spray_small(DEPARTURE, world.tank(unit).centre()),
            Event::StructureBuilt { index } => {
                let structure = &world.terrain().structures()[usize::from(index)];
                self.spray(DEPARTURE, structure.centre(), 6, true);
            }
            _ => {}
        }
    }
}
