//! The computer's drivers.
//!
//! A driver has no memory and no waypoints. It steers for a spot a little way along the course,
//! slows for the bend beyond that, and sends an input like anyone else's.

use super::sim::{
    Car, CarId, Course, Input, LAPS, MOST_CARS, MOST_SEATS, NITROS, Phase, Spot, TOP_SPEED, Way,
    World,
};
use crate::math::{Angle, Fixed, Random, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skill {
    Rookie,
    #[default]
    Pro,
    Champion,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Rookie, Self::Pro, Self::Champion];

    fn talent(self) -> &'static Talent {
        &TALENTS[self as usize]
    }
}

struct Talent {
    /// The fastest that it dares to go without a boost.
    pace: Fixed,
    /// What it gives up for each degree of bend.
    caution: Fixed,
    nitros_a_lap: u8,
}

static TALENTS: [Talent; 3] = [
    Talent {
        pace: Fixed::ratio(36, 10),
        caution: Fixed::ratio(22, 1000),
        nitros_a_lap: 1,
    },
    Talent {
        pace: Fixed::ratio(42, 10),
        caution: Fixed::ratio(24, 1000),
        nitros_a_lap: 2,
    },
    Talent {
        pace: Fixed::ratio(52, 10),
        caution: Fixed::ratio(28, 1000),
        nitros_a_lap: 3,
    },
];

/// Pace varies by this much from one driver to another, and from one lap to the next.
const FLAIR: Fixed = Fixed::ratio(25, 100);
const FORM: Fixed = Fixed::ratio(2, 10);
const SLOWEST: Fixed = Fixed::ratio(19, 10);
const BRAKES_ABOVE: Fixed = Fixed::HALF;
/// In degrees: a bend that needs no slowing, and a road straight enough for a nitro.
const GENTLE_BEND: i32 = 24;
const STRAIGHT: i32 = 14;
const NEAR_ENOUGH: i32 = 3;
/// A car this far ahead and to either side is in the way.
const IN_THE_WAY: Vec2 = Vec2::new(Fixed::from_int(14), Fixed::from_int(48));
const SWERVE: Fixed = Fixed::from_int(18);
/// How long `/AUTO` leaves the standings on show.
const READING_TICKS: u32 = 110;

/// Steps the world. The computer drives each car that has no seat, whose seat has no input, or that
/// has finished.
pub fn step(world: &mut World, inputs: &[Option<Input>; MOST_SEATS], skill: Skill) {
    let (mut all, mut people) = ([Input::default(); MOST_CARS], [false; MOST_CARS]);
    for unit in world.ids() {
        let (index, car) = (unit.index(), world.car(unit));
        let is_done = world.phase() == Phase::Racing && car.progress.finish.is_some();
        let input = unit
            .seat(world.setup().seats)
            .and_then(|seat| inputs[seat.index()]);
        people[index] = input.is_some();
        all[index] = match input {
            Some(input) if !is_done => input,
            Some(_) => drive(world, unit, Skill::Rookie, car.input),
            None => drive(world, unit, skill, car.input),
        };
    }
    world.step(&all, people);
}

/// What a driver does next, whose `last` input may not have reached the world yet.
pub fn drive(world: &World, unit: CarId, skill: Skill, last: Input) -> Input {
    let mut input = Input {
        nitro_serial: last.nitro_serial,
        ..Input::default()
    };
    match world.phase() {
        Phase::Racing => race(world, unit, skill.talent(), &mut input),
        Phase::Standings | Phase::Verdict if world.phase_ticks() > READING_TICKS => {
            input.menu_read = world.menu_number();
        }
        _ => {}
    }
    input
}

fn race(world: &World, unit: CarId, talent: &Talent, input: &mut Input) {
    let (car, course) = (world.car(unit), &world.course);
    let speed = car.speed.max(Fixed::ZERO).round();
    let near = course.ahead(foothold(car, course), 2 + speed / 2);
    let far = course.ahead(near, 2 + speed);

    let error = degrees_off(car, aim(world, car, near) - car.place) - (car.slip * 6).round();
    if error.abs() > NEAR_ENOUGH {
        input.steer = error.signum() as i8 * Input::FULL;
    }

    let beyond = degrees_off(car, far.place() - near.place());
    let bend = beyond.abs().max(error.abs());
    let lap = car.progress.lap.min(LAPS);
    let luck = |occasion| Random::new(world.setup().seed ^ u32::from_le_bytes(occasion));
    let mut pace = talent.pace
        + luck([0, 0, 0, unit.number()]).spread(FLAIR)
        + luck([0, world.race() + 1, lap, unit.number()]).spread(FORM);
    if car.boost > 0 && bend < GENTLE_BEND {
        pace = TOP_SPEED * 2;
    }
    let wanted = (pace - talent.caution * (bend - GENTLE_BEND).max(0)).max(SLOWEST);
    input.pedal = match car.speed - wanted {
        excess if excess > BRAKES_ABOVE && bend > GENTLE_BEND => -Input::FULL,
        excess if excess < Fixed::ZERO => Input::FULL,
        _ => 0,
    };

    let may_boost = NITROS - car.nitros < lap * talent.nitros_a_lap
        && (car.boost, car.spin) == (0, 0)
        && car.progress.finish.is_none()
        && input.nitro_serial == car.input.nitro_serial;
    if may_boost && bend < STRAIGHT && speed >= 3 {
        let horizon = course.ahead(far, 9).place();
        if degrees_off(car, horizon - car.place).abs() < STRAIGHT {
            input.nitro_serial = input.nitro_serial.wrapping_add(1);
        }
    }
}

/// The nearest bit of the road that the car should be on.
fn foothold(car: &Car, course: &Course) -> Spot {
    let here = Spot::nearest(car.place);
    for reach in 0..3 {
        for way in Way::all() {
            let spot = here.steps(way, reach);
            if car.progress.has_earned(spot, course) {
                return spot;
            }
        }
    }
    car.progress.checkpoint
}

/// `near`, or a point beside it that leads past a slower car.
fn aim(world: &World, car: &Car, near: Spot) -> Vec2 {
    for other in world.cars() {
        let apart = other.place - car.place;
        if other.speed >= car.speed || apart.x.abs().max(apart.y.abs()) > IN_THE_WAY.y {
            continue;
        }
        let forward = Vec2::from_bearing(car.heading);
        let aside = apart.dot(forward.right());
        if apart.dot(forward) > Fixed::ZERO && aside.abs() < IN_THE_WAY.x {
            let away = if aside > Fixed::ZERO { -SWERVE } else { SWERVE };
            for swerve in [away, -away] {
                let point = near.place() + forward.right() * swerve;
                if world.course.way(Spot::nearest(point)).is_some() {
                    return point;
                }
            }
        }
    }
    near.place()
}

/// How far to the right of the car's heading `direction` points.
#[inline(never)]
fn degrees_off(car: &Car, direction: Vec2) -> i32 {
    (direction.bearing() - car.heading).signed_steps() / Angle::from_degrees(1).signed_steps()
}
