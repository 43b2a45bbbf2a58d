//! What the world's events look like: flashes, splashes, wakes, smoke and shaking.

use super::Scene;
use super::camera::{Camera, to_pixels};
use super::figures::SINKING_TICKS;
use super::particles::{
    BUBBLES, BURST, FIREBALL, FLASH, Layer, RAFT, RIPPLE, SMOKE, SOOT, SPLASH, SPOUT, WAKE,
};
use crate::games::naval::art::panel::VIEW;
use crate::games::naval::sim::{Cause, Class, Compartment, Event, Ship, ShipId, World, onward};
use crate::gfx::Wash;
use crate::hal::Area;
use crate::math::{Fixed, Random, Vec2};

/// How far a ship goes between two patches of her wake.
const WAKE_SPACING: i32 = 6;
/// A compartment smokes when it is this badly damaged.
const SMOKING_PERCENT: i32 = 30;
/// By class, from a turret's middle to its muzzles.
const BARREL_LENGTHS: [i32; 3] = [8, 10, 13];

pub struct Effects {
    /// Those on the water lie under the ships.
    pub surface: Layer,
    pub air: Layer,
    random: Random,
    /// The sea's pixels that are in view or soon may be. Nothing is shown elsewhere.
    stage: Area,
    /// The ticks of shaking that are left, and the glare of an explosion.
    jolt: i32,
    glare: u8,
}

impl Effects {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            surface: Layer::default(),
            air: Layer::default(),
            random: Random::new(0),
            stage: Area::default(),
            jolt: 0,
            glare: 0,
        }
    }

    pub fn clear(&mut self) {
        self.surface.puffs.clear();
        self.air.puffs.clear();
        (self.jolt, self.glare) = (0, 0);
    }

    pub fn shake(&self) -> (i32, i32) {
        let size = (self.jolt + 3) / 4;
        let (across, down) = [(1, 0), (-1, 1), (0, -1), (-1, 0)][self.jolt as usize % 4];
        (across * size, down * size)
    }

    pub fn wash(&self) -> Wash {
        match self.glare {
            0 => Wash::NONE,
            amount => Wash {
                colour: [63, 56, 40],
                amount,
            },
        }
    }

    #[inline(never)]
    pub fn step(&mut self, scene: &Scene, watched: &Ship, camera: &Camera) {
        let world = scene.world;
        let (x, y) = camera.corner;
        self.stage = Area { x, y, ..VIEW }.inset(-40);
        self.jolt = (self.jolt - 1).max(0);
        self.glare = self.glare.saturating_sub(3);
        self.surface.puffs.step();
        self.air.puffs.step();
        for ship in world.ships() {
            if !self.is_on_stage(ship.position) {
                continue;
            }
            if ship.is_afloat() {
                self.follow(ship, world.phase_ticks + u16::from(ship.id.number()));
            } else if ship.sunk_ticks < SINKING_TICKS {
                self.founder(ship);
            }
        }
        for torpedo in world.torpedoes() {
            if torpedo.run_left % 5 == 1 && self.is_on_stage(torpedo.position) {
                let tail = onward(torpedo.position, torpedo.velocity, -4);
                self.surface.add(BUBBLES, tail, 0);
            }
        }
        for event in scene.events {
            self.react(event, world, watched.id);
        }
    }

    #[inline(never)]
    fn is_on_stage(&self, place: Vec2) -> bool {
        let (x, y) = to_pixels(place);
        self.stage.contains(x, y)
    }

    /// Her wake, and the smoke of her damage.
    fn follow(&mut self, ship: &Ship, ticks: u16) {
        let design = ship.design();
        if ship.speed > Fixed::ratio(1, 8) {
            let spacing_ticks = Fixed::from_int(WAKE_SPACING).to_bits() / ship.speed.to_bits();
            if i32::from(ticks) % spacing_ticks == 0 {
                let wake = WAKE.in_trail(i32::from(ticks) / spacing_ticks);
                self.surface.add(wake, ship.point(-design.length / 2, 0), 0);
            }
        }
        // The compartments take turns, so the worse she is the more she smokes.
        if ticks.is_multiple_of(3) {
            let compartment = Compartment::numbered(usize::from(ticks) % Compartment::COUNT);
            if ship.harm_percent(compartment) >= SMOKING_PERCENT {
                let (along, across) = compartment.middle(design);
                // A compartment's turn comes round once in this many ticks.
                let round = i32::from(ticks) / (3 * Compartment::COUNT as i32);
                let soot = SOOT.in_trail(round + compartment.index() as i32);
                self.air.add(soot, ship.point(along, across), 0);
            }
        }
    }

    #[inline(never)]
    fn founder(&mut self, ship: &Ship) {
        if !ship.sunk_ticks.is_multiple_of(6) {
            return;
        }
        let (half_length, beam) = (ship.design().length * 2 / 5, ship.design().beam);
        let along = self.random.between(-half_length, half_length);
        let place = ship.point(along, 0);
        match ship.sunk_ticks * 10 / SINKING_TICKS {
            0..3 => self.air.add(BURST, place, 0),
            3..5 => self.air.add(SOOT, place, 0),
            5..7 => self.air.add(SMOKE, place, 0),
            _ => self.surface.add(RIPPLE, place, 0),
        }
        if ship.sunk_ticks.is_multiple_of(42) {
            let side = if along < 0 { -beam } else { beam };
            self.surface.add(RAFT, ship.point(along, side), 0);
        } else {
            self.surface.add(WAKE, place, 40);
        }
    }

    #[inline(never)]
    fn react(&mut self, event: &Event, world: &World, watched: ShipId) {
        match *event {
            Event::Fired { unit, turret } => {
                let (ship, turret) = (world.ship(unit), usize::from(turret));
                let way = Vec2::from_bearing(ship.turret_bearing(turret));
                let mount = ship.point(ship.design().mounts[turret], 0);
                let mut muzzle = onward(mount, way, BARREL_LENGTHS[ship.class as usize]);
                muzzle.y -= Fixed::from_int(3);
                if self.is_on_stage(muzzle) {
                    self.air.add(SMOKE, onward(muzzle, way, 3), 3);
                    self.air.add(FLASH, muzzle, 0);
                }
                if unit == watched && ship.class == Class::Battleship {
                    self.jolt = self.jolt.max(3);
                }
            }
            Event::Missed { place, .. } if self.is_on_stage(place) => {
                let is_ashore = world.sea.is_land(place);
                self.air
                    .add(if is_ashore { BURST } else { SPLASH }, place, 0);
            }
            Event::Launched { unit, .. } => self.air.add(SMOKE, world.ship(unit).position, 0),
            Event::TorpedoLost { place, has_burst } => {
                self.surface.add(RIPPLE, place, 0);
                if has_burst {
                    self.air.add(SPOUT, place, 0);
                }
            }
            Event::Hit {
                victim,
                cause,
                place,
                ..
            } if self.is_on_stage(place) => {
                if cause == Cause::Torpedo {
                    self.surface.add(RIPPLE, place, 4);
                    self.air.add(FIREBALL, place, 3);
                }
                self.air
                    .add(if cause == Cause::Shell { BURST } else { SPOUT }, place, 0);
                if victim == watched {
                    self.jolt = self.jolt.max(if cause == Cause::Shell { 4 } else { 14 });
                }
            }
            Event::Sunk {
                victim,
                has_blown_up,
                ..
            } if self.is_on_stage(world.ship(victim).position) => {
                self.wreck(world.ship(victim), has_blown_up);
            }
            _ => {}
        }
    }

    fn wreck(&mut self, ship: &Ship, has_blown_up: bool) {
        let (fireballs, glare) = if has_blown_up { (6, 21) } else { (2, 0) };
        (self.jolt, self.glare) = (3 * fireballs as i32, glare);
        for fireball in 0..fireballs {
            let along = ship.design().length * (2 - fireball as i32) / 8;
            let place = ship.point(along, self.random.between(-6, 6));
            self.air.add(FIREBALL, place, fireball * 5);
        }
    }
}
