//! The look of what happens to the battlefield: splashes, falling structures and crates.

use super::effects::Effects;
use super::particles::Stuff::{Dust, Fire, Mud, Plasma, Smoke, Soot};
use super::sprays::{Spray, clouds, specks, streaks, wave};
use crate::games::tanks::sim::{Cause, Effect, Event, Footing, Warhead, World};
use crate::math::{Fixed, Vec3};

/// A blast of this radius or more keeps its own look in a pool, with a splash as well.
const GREATEST_SMOTHERED: u8 = 10;

const WATER_PLUME: &[Spray] = &[
    clouds(1, Smoke, 110).flying(0, 9).timed(0, 40),
    clouds(1, Smoke, 76).flying(0, 17).timed(0, 36),
    clouds(2, Plasma, 80).flying(3, 3).timed(0, 20),
    streaks(8, Plasma).flying(3, 8).timed(0, 40),
    wave(Plasma, 200).timed(0, 40),
];
const LAVA_PLUME: &[Spray] = &[
    clouds(1, Fire, 110).flying(0, 4).timed(0, 34),
    clouds(1, Fire, 72).flying(0, 12).timed(0, 30),
    streaks(10, Fire).flying(3, 8).timed(0, 44),
    wave(Fire, 170).timed(0, 30),
];
const COLLAPSE: &[Spray] = &[
    clouds(2, Dust, 84).flying(3, 1).timed(0, 50),
    clouds(1, Soot, 80).flying(0, 3).timed(10, 90),
    specks(9, Smoke, 7).flying(3, 6).timed(0, 44),
];
const SPLINTERS: &[Spray] = &[
    specks(5, Mud, 6).flying(3, 5).timed(0, 36),
    clouds(1, Dust, 70).timed(0, 26),
];
const WAKE: &[Spray] = &[specks(4, Smoke, 3).flying(2, 3).timed(0, 16)];
const STEAM: &[Spray] = &[clouds(1, Smoke, 26).flying(3, 3).timed(0, 22)];
const FLARING: &[Spray] = &[
    clouds(2, Fire, 36).flying(5, 3).timed(0, 20),
    specks(3, Fire, 3).flying(2, 5).timed(0, 24),
];
const UNPACKING: &[Spray] = &[streaks(7, Smoke).flying(3, 6).timed(0, 22)];

/// What a blast has landed in, if it is low enough to throw it up.
#[inline(never)]
pub fn pool_at(world: &World, place: Vec3) -> Footing {
    let terrain = world.terrain();
    if place.z - terrain.height_at(place.flat()) < Fixed::ONE {
        terrain.footing(place.flat())
    } else {
        Footing::Dry
    }
}

/// Whether a blast shows only as a splash.
pub fn is_smothered(world: &World, place: Vec3, warhead: &Warhead) -> bool {
    warhead.effect == Effect::Blast
        && warhead.radius_cells <= GREATEST_SMOTHERED
        && pool_at(world, place) != Footing::Dry
}

/// What the tracks of a moving tank throw up, if that is not dust.
pub fn wake(world: &World, place: Vec3) -> Option<&'static [Spray]> {
    matches!(
        pool_at(world, place),
        Footing::Shallows | Footing::DeepWater
    )
    .then_some(WAKE)
}

impl Effects {
    #[inline(never)]
    pub(super) fn react_to_field(&mut self, event: &Event, world: &World) {
        match *event {
            Event::Exploded { place, charge, .. } => {
                let radius = charge.warhead().radius_cells.min(GREATEST_SMOTHERED);
                self.splash(world, place, radius);
            }
            Event::Landed { unit, .. } => self.splash(world, world.tank(unit).position, 3),
            Event::Hurt {
                victim,
                cause: cause @ (Cause::Lava | Cause::Flood),
                ..
            } => {
                let sprays = if cause == Cause::Lava { FLARING } else { STEAM };
                self.spray_small(sprays, world.tank(victim).centre());
            }
            Event::StructureFell { index } => {
                let structure = &world.terrain().structures()[usize::from(index)];
                if structure.kind.is_building() {
                    self.spray(COLLAPSE, structure.centre(), 6, true);
                } else {
                    self.spray_small(SPLINTERS, structure.centre());
                }
            }
            Event::CrateLost { place } => self.spray_small(SPLINTERS, place),
            Event::CrateTaken { unit, .. } => self.spray_small(UNPACKING, world.tank(unit).pivot()),
            _ => {}
        }
    }

    fn splash(&mut self, world: &World, place: Vec3, radius: u8) {
        match pool_at(world, place) {
            Footing::Dry => {}
            Footing::Lava => self.spray(LAVA_PLUME, place, radius, true),
            Footing::Shallows | Footing::DeepWater => self.spray(WATER_PLUME, place, radius, true),
        }
    }
}
