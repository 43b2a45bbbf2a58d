//! What the view remembers of the last few seconds: beams, blasts, wrecks and blows.

use super::Sight;
use super::figures::Pose;
use crate::games::space::sim::{
    Cause, Event, FULL, Fate, MOST_SHIPS, Munition, Ship, ShipId, System, World, seconds,
};
use crate::gfx::{Particle, Particles, Wash};
use crate::math::{Axes, Fixed, Random, Vec3};

pub const BEAM_TICKS: u8 = 4;
pub const FLICKER_TICKS: u8 = 7;
pub const WRECK_TICKS: i32 = seconds(3) + 2;
const BLOW_TICKS: u8 = 24;
pub const BURSTS: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Sparks,
    Fire,
    /// Fire, with sparks and a shock wave.
    Blast,
    Smoke,
    /// An ion charge's end, or a ship's arrival.
    Discharge,
}

#[derive(Clone, Copy)]
pub struct Burst {
    pub kind: Kind,
    /// In whole units.
    pub radius: u8,
    /// Decides which way its sparks fly.
    pub seed: u8,
    /// Where it began. It drifts on from there at a steady velocity.
    pub start: Vec3,
    pub velocity: Vec3,
}

impl Particle for Burst {
    const BLANK: Self = Self {
        kind: Kind::Sparks,
        radius: 0,
        seed: 0,
        start: Vec3::ZERO,
        velocity: Vec3::ZERO,
    };

    /// A ship's or a mine's end matters more than smoke and sparks do.
    fn is_essential(&self) -> bool {
        self.kind == Kind::Blast
    }
}

/// What shows of one ship, beside its hull. The ticks count down.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    pub beam_ticks: u8,
    pub beam_reach: u8,
    pub flicker_ticks: u8,
    pub flash_ticks: u8,
    pub wreck_ticks: i32,
    /// The wreck's, which drifts on.
    pub wreck: Pose,
    pub wreck_velocity: Vec3,
    pub wreck_hull: usize,
}

pub struct Effects {
    random: Random,
    pub signs: [Signs; MOST_SHIPS],
    pub bursts: Particles<Burst, BURSTS>,
    bursts_made: u8,
    /// Where the last blow to the viewer came from.
    pub blow: Vec3,
    pub blow_ticks: u8,
    /// Since the viewer hit somebody.
    pub score_ticks: u8,
    pub shake: [i32; 2],
    jolt: i32,
    /// How the viewer last faced while alive, and for how long they have not been.
    last_axes: Axes,
    dead_ticks: i32,
}

impl Default for Effects {
    #[inline(always)]
    fn default() -> Self {
        Self {
            random: Random::new(0),
            signs: [Signs::default(); _],
            bursts: Particles::default(),
            bursts_made: 0,
            blow: Vec3::ZERO,
            blow_ticks: 0,
            score_ticks: 0,
            shake: [0; 2],
            jolt: 0,
            last_axes: Axes::WORLD,
            dead_ticks: 0,
        }
    }
}

impl Effects {
    pub fn start(&mut self, seed: u32) {
        self.random = Random::new(!seed);
        self.signs.fill(Signs::default());
        self.bursts.clear();
        (
            self.blow_ticks,
            self.score_ticks,
            self.jolt,
            self.dead_ticks,
        ) = (0, 0, 0, 0);
    }

    #[inline(never)]
    pub fn step(&mut self, world: &World, viewer: ShipId) {
        let run_down = |ticks: &mut u8| *ticks = ticks.saturating_sub(1);
        self.bursts.step();
        for (unit, ship) in world.ids().zip(world.ships()) {
            let signs = &mut self.signs[unit.index()];
            run_down(&mut signs.beam_ticks);
            run_down(&mut signs.flicker_ticks);
            run_down(&mut signs.flash_ticks);
            if signs.wreck_ticks > 0 {
                signs.wreck_ticks -= 1;
                signs.wreck.position += signs.wreck_velocity;
                let (age, wreck) = (WRECK_TICKS - signs.wreck_ticks, *signs);
                if age < 30 && age % 7 == 0 {
                    let place =
                        wreck.wreck.position + self.random.scatter(Fixed::from_int(3 + age / 5));
                    self.add(Kind::Fire, 4, &place, &wreck.wreck_velocity);
                }
            }
            let is_holed = ship.health[System::Hull as usize] < FULL / 2 && unit != viewer;
            let leaks = ship.fate == Fate::Adrift || ship.is_flying() && is_holed;
            if leaks && (world.phase_ticks() + i32::from(unit.number())) % 8 == 0 {
                self.add(
                    Kind::Smoke,
                    2,
                    &ship.position,
                    &(ship.velocity * Fixed::HALF),
                );
            }
        }
        run_down(&mut self.blow_ticks);
        run_down(&mut self.score_ticks);
        self.jolt = (self.jolt - 1).max(0);
        for shake in &mut self.shake {
            *shake = self.random.between(-self.jolt, self.jolt) / 2;
        }
        self.dead_ticks += 1;
        if world.ship(viewer).is_flying() {
            (self.last_axes, self.dead_ticks) = (world.ship(viewer).axes, 0);
        }
    }

    #[inline(never)]
    pub fn note(&mut self, event: &Event, world: &World, viewer: ShipId) {
        match *event {
            Event::Beam { unit, reach } => {
                let signs = &mut self.signs[unit.index()];
                (signs.beam_ticks, signs.beam_reach) = (BEAM_TICKS, reach);
            }
            Event::Burst { munition, ref at } => match munition {
                Munition::Ion => self.add(Kind::Discharge, 9, at, &Vec3::ZERO),
                Munition::Flare => self.add(Kind::Sparks, 6, at, &Vec3::ZERO),
                Munition::Mine => self.add(Kind::Blast, 13, at, &Vec3::ZERO),
            },
            Event::Hit {
                unit,
                by,
                cause,
                system,
                from,
            } => {
                let (ship, signs) = (world.ship(unit), &mut self.signs[unit.index()]);
                match system {
                    None => signs.flicker_ticks = FLICKER_TICKS,
                    Some(_) => signs.flash_ticks = 3,
                }
                if unit == viewer {
                    (self.blow, self.blow_ticks) = (from, BLOW_TICKS);
                    let is_light = system.is_none() && cause == Cause::Laser;
                    self.jolt = if is_light { 3 } else { 8 };
                } else if system.is_some() {
                    self.add(Kind::Sparks, 9, &ship.position, &ship.velocity);
                }
                if by == viewer && unit != viewer {
                    self.score_ticks = 5;
                }
            }
            Event::BrokeUp { unit } => {
                let (ship, signs) = (world.ship(unit), &mut self.signs[unit.index()]);
                let velocity = ship.velocity * Fixed::HALF;
                (signs.wreck.position, signs.wreck.axes) = (ship.position, ship.axes);
                (signs.wreck_ticks, signs.wreck_velocity) = (WRECK_TICKS, velocity);
                signs.wreck_hull = ship.outfit.hull_number();
                self.add(Kind::Blast, 11, &ship.position, &velocity);
            }
            Event::Spawned { unit } if unit != viewer => {
                self.add(Kind::Discharge, 12, &world.ship(unit).position, &Vec3::ZERO);
            }
            _ => {}
        }
    }

    #[inline(never)]
    fn add(&mut self, kind: Kind, radius: u8, position: &Vec3, velocity: &Vec3) {
        let life = match kind {
            Kind::Sparks | Kind::Discharge => 12,
            Kind::Fire | Kind::Smoke => 20,
            Kind::Blast => 28,
        };
        self.bursts_made = self.bursts_made.wrapping_add(1);
        let burst = Burst {
            kind,
            radius,
            seed: self.bursts_made,
            start: *position,
            velocity: *velocity,
        };
        self.bursts.add(&burst, 0, life);
    }

    /// In the cockpit, or drawing back from what is left of it.
    #[inline(never)]
    pub fn eye(&self, sight: &Sight) -> Pose {
        let mut eye = sight.pose(sight.ship);
        if !sight.ship.is_flying() {
            let signs = &self.signs[sight.unit.index()];
            if sight.ship.fate == Fate::Gone && signs.wreck_ticks > 0 {
                eye.position = sight.place(&signs.wreck.position, &signs.wreck_velocity);
            }
            let back = Fixed::from_int(32) + (Fixed::from_int(self.dead_ticks) + sight.lag) / 8;
            eye.axes = self.last_axes;
            eye.position.advance(&eye.axes.forward, -back);
            eye.position.advance(&eye.axes.up, -back / 7);
        }
        eye
    }

    /// It changes in few steps, since each costs a whole palette.
    pub fn wash(&self, ship: &Ship) -> Wash {
        if ship.dazzled_ticks > 0 {
            Wash {
                colour: [63, 62, 56],
                amount: (ship.dazzled_ticks / 8 * 4).min(20),
            }
        } else if self.jolt > 5 {
            Wash {
                colour: [63, 8, 0],
                amount: 6,
            }
        } else {
            Wash::NONE
        }
    }
}
