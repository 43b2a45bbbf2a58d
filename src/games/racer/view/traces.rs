//! What cars leave behind them: skid marks, smoke, dust, spray, sparks and flame.

use super::{Painter, Point, Pose, Scene};
use crate::engine::Frame;
use crate::games::racer::art::seasons::{GRASS, ROAD, SAND};
use crate::games::racer::art::sheet::{self, PUFF_FRAMES};
use crate::games::racer::sim::{Car, CarId, Ground, MOST_CARS};
use crate::gfx::colours::{CYAN, FIRE, Ramp, STEEL};
use crate::gfx::{Particle, Particles, Sprite};
use crate::math::{Fixed, Random, Vec2};
use crate::settings::Detail;

const MARKS: usize = 128;
/// The newest that are in view, so that a pile-up costs no more than a bend.
const MARKS_DRAWN: usize = 36;
const PUFFS: usize = 12;
const PUFF_TICKS: u16 = 12;
/// From a car's middle to its back wheels.
const TO_AXLE: Fixed = Fixed::from_int(6);
const TO_WHEEL: Fixed = Fixed::from_int(4);
/// Cars further off than this leave no puffs.
const IN_SIGHT: Vec2 = Vec2::new(Fixed::from_int(240), Fixed::from_int(160));

/// A short line on the ground, in pixels from the track's corner.
#[derive(Clone, Copy)]
struct Mark {
    x: i16,
    y: i16,
    across: i8,
    down: i8,
    colour: u8,
}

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
    marks: [Mark; MARKS],
    marks_made: usize,
    /// Where each car's back wheels were, while it is leaving marks.
    wheels: [Option<[Point; 2]>; MOST_CARS],
    puffs: Particles<Puff, PUFFS>,
    is_next_puff_detail: bool,
}

impl Traces {
    pub fn new() -> Self {
        let mark = Mark {
            x: 0,
            y: 0,
            across: 0,
            down: 0,
            colour: 0,
        };
        Self {
            random: Random::new(0),
            marks: [mark; _],
            marks_made: 0,
            wheels: [None; _],
            puffs: Particles::default(),
            is_next_puff_detail: false,
        }
    }

    pub fn reseed(&mut self, seed: u32) {
        self.random = Random::new(seed);
    }

    pub fn clear(&mut self) {
        (self.marks_made, self.wheels) = (0, [None; _]);
        self.puffs.clear();
    }

    pub fn step(&mut self, scene: &Scene) {
        let world = scene.world;
        self.puffs.step();
        for (unit, car) in world.cars().iter().enumerate() {
            // The cars take turns, which spreads the work over the ticks.
            let turn = world.phase_ticks() as usize + unit;
            if car.events.put_back {
                self.wheels[unit] = None;
            } else if turn.is_multiple_of(2) {
                self.mark_ground(unit, car);
            }
            let is_seen_from = |watcher: CarId| {
                let apart = car.place - world.car(watcher).place;
                apart.x.abs() < IN_SIGHT.x && apart.y.abs() < IN_SIGHT.y
            };
            if is_seen_from(scene.local) || scene.partner.is_some_and(is_seen_from) {
                self.throw_up(car, turn);
            }
        }
    }

    fn mark_ground(&mut self, unit: usize, car: &Car) {
        let colour = match car.ground {
            Ground::Grass => GRASS.shade(2),
            Ground::Sand => SAND.shade(3),
            Ground::Water | Ground::Puddle => return self.wheels[unit] = None,
            _ if is_skidding(car) => ROAD.shade(1),
            _ => return self.wheels[unit] = None,
        };
        let forward = Vec2::from_bearing(car.heading);
        let (axle, side) = (car.place - forward * TO_AXLE, forward.right() * TO_WHEEL);
        let now = [Point::of(axle - side), Point::of(axle + side)];
        let Some(before) = self.wheels[unit].replace(now).filter(|&old| old != now) else {
            return;
        };
        for (from, to) in before.iter().zip(&now) {
            self.marks[self.marks_made % MARKS] = Mark {
                x: from.x as i16,
                y: from.y as i16,
                across: (to.x - from.x) as i8,
                down: (to.y - from.y) as i8,
                colour,
            };
            self.marks_made += 1;
        }
    }

    fn throw_up(&mut self, car: &Car, turn: usize) {
        if let Some((speed, side)) = car.events.impact
            && (speed > Fixed::HALF || turn.is_multiple_of(3))
        {
            self.puff(car.place + side * TO_AXLE, car.velocity, FIRE);
        }
        if car.events.splashed {
            for _ in 0..4 {
                self.puff(car.place, car.velocity, CYAN);
            }
        }
        if !turn.is_multiple_of(4) {
            return;
        }
        let is_moving = car.speed.abs() > Fixed::HALF;
        let ramp = match car.ground {
            Ground::Water => CYAN,
            Ground::Puddle if is_moving => CYAN,
            Ground::Grass | Ground::Sand if is_moving => SAND,
            _ if is_skidding(car) => STEEL,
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

    pub fn draw_skid_marks(&self, painter: &mut Painter, detail: Detail) {
        let mut allowed = match detail {
            Detail::High => MARKS_DRAWN,
            Detail::Low => MARKS_DRAWN / 3,
        };
        for number in (self.marks_made.saturating_sub(MARKS)..self.marks_made).rev() {
            let mark = &self.marks[number % MARKS];
            let (x, y) = (mark.x.into(), mark.y.into());
            let from = Point { x, y } + painter.origin;
            if painter.near_view.contains(from.x, from.y) {
                let to = (
                    from.x + i32::from(mark.across),
                    from.y + i32::from(mark.down),
                );
                painter.canvas.line((from.x, from.y), to, mark.colour);
                allowed -= 1;
                if allowed == 0 {
                    break;
                }
            }
        }
    }

    pub fn draw_puffs(&self, painter: &mut Painter, frame: &Frame) {
        for (_, puff, age) in self.puffs.iter() {
            if puff.is_detail && frame.detail == Detail::Low {
                continue;
            }
            // Sparks have a short life, and show only the thinner pictures at the end of the row.
            let ticks_left = (age.life - age.ticks) as usize;
            let faded = usize::from(PUFF_TICKS) - ticks_left;
            let sprite = puff_sprite(faded * PUFF_FRAMES / usize::from(PUFF_TICKS));
            let place = puff.start + puff.drift * (Fixed::from_int(age.ticks) + frame.between);
            painter.sprite(sprite, place, Fixed::ONE, STEEL, puff.ramp);
        }
    }
}

pub fn is_skidding(car: &Car) -> bool {
    car.is_sliding || car.input.pedal < 0 && car.speed > Fixed::from_int(2)
}

fn puff_sprite(frame: usize) -> Sprite {
    let area = sheet::puff(frame);
    Sprite::whole(area, area.width / 2, area.height / 2 + 1)
}

/// Tongues from the exhaust, each smaller than the last, which flicker with `ticks_left`.
pub fn draw_flame(painter: &mut Painter, pose: Pose, ticks_left: u8) {
    let backward = Vec2::ZERO - Vec2::from_bearing(pose.heading);
    let flicker = i32::from(ticks_left % 3);
    for tongue in (0..3).rev() {
        let place = pose.place + backward * Fixed::from_int(12 + tongue * (4 + flicker));
        let scale = Fixed::ONE * (12 - 3 * tongue - flicker) / 12;
        painter.sprite(puff_sprite(0), place, scale, STEEL, FIRE);
    }
}
