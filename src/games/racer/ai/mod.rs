//! The computer's drivers.
//!
//! A driver has no memory and no waypoints. It steers for a spot a little way along the course,
//! slows for the bend beyond that, and sends an input like anyone else's.

mod driving;
mod rivals;

pub use rivals::{NAMES, RIVALS};

use super::sim::{CarId, Input, MOST_CARS, MOST_SEATS, Phase, World};
use driving::Driver;

/// How long `/AUTO` leaves the standings on show.
const READING_TICKS: u32 = 110;
/// For a lap of honour.
const STROLLING_PACE: u8 = 70;
/// For `/AUTO`, which drives as a good player would.
pub const PILOT_PACE: u8 = 104;

/// How hard the rivals drive outside the career.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skill {
    #[default]
    Novice,
    Rookie,
    Pro,
    Champion,
}

impl Skill {
    pub const ALL: [Self; 4] = [Self::Novice, Self::Rookie, Self::Pro, Self::Champion];

    pub fn pace(self) -> u8 {
        match self {
            Self::Novice => 64,
            Self::Rookie => 77,
            Self::Pro => 90,
            Self::Champion => 108,
        }
    }
}

/// Steps the world. The computer drives each car that has no seat, whose seat has no input, or that
/// has finished.
pub fn step(world: &mut World, inputs: &[Option<Input>; MOST_SEATS]) {
    let (mut all, mut people) = ([Input::default(); MOST_CARS], [false; MOST_CARS]);
    for unit in world.ids() {
        let (index, car, entrant) = (unit.index(), world.car(unit), world.entrant(unit));
        let is_done = world.phase() == Phase::Racing && car.progress.finish.is_some();
        let input = entrant.seat.and_then(|seat| inputs[seat.index()]);
        people[index] = input.is_some();
        all[index] = match input {
            Some(input) if !is_done => input,
            Some(_) => pilot(world, unit, STROLLING_PACE, car.input),
            // Half of the rivals think on each tick, and the others hold the wheel as it is.
            None if (world.phase_ticks() as usize + index) % 2 == 1 => car.input,
            None => drive(
                Driver::new(world, unit, entrant.pace, entrant.character),
                car.input,
            ),
        };
    }
    world.step(&all, people);
}

/// What a driver with no faults does next, whose `last` input may not have reached the world yet.
pub fn pilot(world: &World, unit: CarId, pace: u8, last: Input) -> Input {
    drive(Driver::new(world, unit, pace, None), last)
}

#[inline(never)]
fn drive(driver: Driver, last: Input) -> Input {
    let mut input = Input {
        nitro_serial: last.nitro_serial,
        weapon_serial: last.weapon_serial,
        ..Input::default()
    };
    let world = driver.world;
    match world.phase() {
        Phase::Racing => driver.race(&mut input),
        Phase::Standings | Phase::Verdict if world.phase_ticks() > READING_TICKS => {
            input.menu_read = world.menu_number();
        }
        _ => {}
    }
    input
}
