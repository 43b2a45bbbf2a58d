//! What cars leave behind them: skid marks, smoke, dust, spray, sparks and flame.

use super::painter::Painter;
use super::{Point, Scene, Scenery};
use crate::engine::Frame;
use crate::games::racer::art::place::Material;
use crate::games::racer::art::sheet::{self, BURST_FRAMES, PUFF_FRAMES};
use crate::games::racer::sim::{Car, CarId, Ground, MOST_CARS, Weapon, are_within};
use crate::gfx::colours::{CYAN, FIRE, Ramp, STEEL};
use crate::gfx::{Particle, Particles};
use crate::math::{Fixed, Random, Vec2};
use crate::settings::Detail;

const PUFFS: usize = 14;
const PUFF_TICKS: u16 = 12;
const TICKS_A_BURST_FRAME: usize = 3;
/// From a car's middle to its back wheels.
const TO_AXLE: Fixed = Fixed::from_int(6);
const TO_WHEEL: Fixed = Fixed::from_int(4);
/// Cars further off than this leave nothing behind.
const IN_SIGHT: i32 = 230;
/// With more damage than this, a car smokes.
const SMOKING_DAMAGE: u8 = 50;
const SOOT: Ramp = Ramp {
    first: STEEL.shade(1),
    shades: 6,
};

#[derive(Clone, Copy)]
struct Puff {
    /// Where it began. It moves on from there by `drift` on each tick.
    start: Vec2,
    drift: Vec2,
    ramp: Ramp,
    /// Every other puff is left out at low detail.
    is_detail: bool,
}

impl Particle for Puff {
    const BLANK: Self = Self {
        start: Vec2::ZERO,
        drift: Vec2::ZERO,
        ramp: Ramp {
            first: 0,
            shades: 0,
        },
        is_detail: false,
    };
}

pub struct Traces {
    random: Random,
    /// Where the last rocket burst, and the ticks since.
    burst: Option<(Vec2, usize)>,
    /// Where each car's back wheels were, while it is leaving marks.
    wheels: [Option<[Point; 2]>; MOST_CARS],
    puffs: Particles<Puff, PUFFS>,
    is_next_puff_detail: bool,
}

impl Traces {
    pub fn new() -> Self {
        Self {
            random: Random::new(0),
            burst: None,
            wheels: [None; _],
            puffs: Particles::default(),
            is_next_puff_detail: false,
        }
    }

    pub fn reseed(&mut self, seed: u32) {
        self.random = Random::new(seed);
    }

    pub fn clear(&mut self) {
        (self.burst, self.wheels) = (None, [None; _]);
        self.puffs.clear();
    }

    pub fn step(&mut self, scene: &Scene, scenery: &mut Scenery) {
        let world = scene.world;
        self.puffs.step();
        let older = self.burst.map(|(place, ticks)| (place, ticks + 1));
        self.burst = (world.weapons.burst.map(|place| (place, 0)))
            .or(older.filter(|it| it.1 < BURST_FRAMES * TICKS_A_BURST_FRAME));
        for shot in world.weapons.shots() {
            if shot.weapon == Weapon::Rocket && world.phase_ticks().is_multiple_of(2) {
                self.puff(shot.place - shot.velocity, Vec2::ZERO, STEEL);
            }
        }
        for (unit, car) in world.cars().iter().enumerate() {
            // The cars take turns, which spreads the work over the ticks.
            let turn = world.phase_ticks() as usize + unit;
            let is_seen_from =
                |watcher: CarId| are_within(car.place, world.car(watcher).place, IN_SIGHT);
            let is_seen = is_seen_from(scene.local) || scene.partner.is_some_and(is_seen_from);
            if !is_seen || car.events.put_back || car.flight > 0 {
                self.wheels[unit] = None;
                continue;
            }
            if turn.is_multiple_of(2) {
                match mark_colour(car).filter(|_| !world.is_on_underpass(car)) {
                    Some(colour) => self.mark_ground(unit, car, colour, scenery),
                    None => self.wheels[unit] = None,
                }
            }
            self.throw_up(car, turn);
        }
    }

    #[inline(never)]
    fn mark_ground(&mut self, unit: usize, car: &Car, colour: u8, scenery: &mut Scenery) {
        let forward = Vec2::from_bearing(car.heading);
        let (axle, side) = (car.place - forward * TO_AXLE, forward.right() * TO_WHEEL);
        let now = [Point::of(axle - side), Point::of(axle + side)];
        if let Some(before) = self.wheels[unit].replace(now) {
            for (from, to) in before.into_iter().zip(now) {
                scenery.mark(from, to, colour);
            }
        }
    }

    fn throw_up(&mut self, car: &Car, turn: usize) {
        if let Some((speed, side)) = car.events.impact
            && (speed > Fixed::ONE || turn.is_multiple_of(8))
        {
            let ramp = if speed > Fixed::ONE * 2 { FIRE } else { STEEL };
            self.puff(car.place + side * TO_AXLE, car.velocity, ramp);
        }
        if car.events.splashed {
            for _ in 0..4 {
                self.puff(car.place, car.velocity, CYAN);
            }
        }
        if car.events.landed {
            for _ in 0..3 {
                self.puff(car.place, Vec2::ZERO, STEEL);
            }
        }
        if !turn.is_multiple_of(4) {
            return;
        }
        let is_moving = car.speed.abs() > Fixed::HALF;
        let ramp = match car.ground {
            Ground::Water | Ground::Gap => CYAN,
            Ground::Puddle if is_moving => CYAN,
            Ground::Grass if is_moving => Material::Ground.ramp(),
            Ground::Sand if is_moving => Material::Sand.ramp(),
            Ground::Surface if is_skidding(car) => Material::Surface.ramp(),
            _ if is_skidding(car) => STEEL,
            _ if car.damage > SMOKING_DAMAGE && turn.is_multiple_of(8) => SOOT,
            _ => return,
        };
        let axle = car.place - Vec2::from_bearing(car.heading) * TO_AXLE;
        self.puff(axle, Vec2::ZERO, ramp);
    }

    #[inline(never)]
    fn puff(&mut self, place: Vec2, carried: Vec2, ramp: Ramp) {
        let wildness = Fixed::HALF + (carried.x.abs() + carried.y.abs()) / 4;
        let scatter = Vec2::new(self.random.spread(wildness), self.random.spread(wildness));
        let puff = Puff {
            start: place,
            drift: carried * const { Fixed::ratio(1, 3) } + scatter,
            ramp,
            is_detail: self.is_next_puff_detail,
        };
        self.is_next_puff_detail ^= true;
        let life = if ramp == FIRE {
            PUFF_TICKS / 2
        } else {
            PUFF_TICKS
        };
        self.puffs.add(&puff, 0, life);
    }

    pub fn draw_puffs(&self, painter: &mut Painter, frame: &Frame) {
        for (_, puff, age) in self.puffs.iter() {
            if puff.is_detail && frame.detail == Detail::Low {
                continue;
            }
            // Sparks have a short life, and show only the thinner pictures at the end of the row.
            let ticks_left = (age.life - age.ticks) as usize;
            let faded = usize::from(PUFF_TICKS) - ticks_left;
            let picture = sheet::PUFF + faded * PUFF_FRAMES / usize::from(PUFF_TICKS);
            let place = puff.start + puff.drift * (Fixed::from_int(age.ticks) + frame.between);
            painter.recoloured(picture, place, STEEL, puff.ramp);
        }
        if let Some((place, ticks)) = self.burst {
            painter.sprite(sheet::BURST + ticks / TICKS_A_BURST_FRAME, place);
        }
    }
}

fn mark_colour(car: &Car) -> Option<u8> {
    match car.ground {
        Ground::Grass => Some(Material::Ground.ramp().shade(1)),
        Ground::Sand => Some(Material::Sand.ramp().shade(2)),
        Ground::Water | Ground::Puddle | Ground::Gap => None,
        _ if !is_skidding(car) => None,
        Ground::Surface => Some(Material::Surface.ramp().shade(1)),
        _ => Some(Material::Road.ramp().shade(0)),
    }
}

pub fn is_skidding(car: &Car) -> bool {
    car.is_sliding || car.input.pedal < 0 && car.speed > Fixed::from_int(2)
}
