//! The rules, tried on a firing range.

mod arsenal;
mod crates;
mod gear;
mod inputs;
mod land;
mod munitions;
mod niches;
mod pool;
mod pools;
mod shells;
mod shop;
mod structures;
mod tanks;
mod teams;
mod turns;
mod war;

use std::vec::Vec;

use super::wind::Wind;
use super::*;
use crate::far::Arena;
use crate::math::{Angle, Archive, Fixed, Vec2, Vec3};

const GUNNER: TankId = TankId::new(0);
const GUNNER_S_SEAT: Seat = Seat(0);
const TARGET: TankId = TankId::new(1);
/// The height of the range's level ground, in cells.
const PLAIN: i32 = 16;

fn place(x: i32, y: i32) -> Vec2 {
    Vec2::new(Fixed::from_int(x), Fixed::from_int(y))
}

fn on_plain(x: i32, y: i32) -> Vec3 {
    place(x, y).at_height(Fixed::from_int(PLAIN))
}

fn aim(heading: i32, elevation: i32, power: u16) -> Aim {
    Aim {
        heading: Angle::from_degrees(heading),
        elevation: Angle::from_degrees(elevation),
        power,
    }
}

/// A battle, with a log of its events.
struct Range {
    world: World,
    log: Vec<Event>,
}

impl Range {
    /// As the battle begins.
    fn generated(seed: u32, seats: u8) -> Self {
        Self::on(None, seed, seats)
    }

    fn on(landscape: Option<Landscape>, seed: u32, seats: u8) -> Self {
        let mut world = World::new(&mut Arena::on_host(World::PARAGRAPHS));
        world.start(&Setup {
            seed,
            seats,
            landscape,
            quick: true,
            ..Setup::default()
        });
        let mut range = Self {
            world,
            log: Vec::new(),
        };
        while range.world.phase() == Phase::Generating {
            range.wait(1);
        }
        range
    }

    /// Level ground and still air. The gunner is at (50, 50), loaded and facing east, and the
    /// target at (150, 150).
    fn new() -> Self {
        let mut range = Self::generated(1, 2);
        range.world.wind = Wind::default();
        range.world.setup.rules.supply_seconds = 0;
        range.tank(GUNNER).position = on_plain(50, 50);
        range.tank(GUNNER).aim = aim(90, 45, 600);
        range.tank(GUNNER).reload_ticks = 0;
        range.tank(TARGET).position = on_plain(150, 150);
        range.shape(|_| PLAIN * HEIGHT_UNITS_PER_CELL);
        range
    }

    /// Gives each column of the map a height.
    fn shape(&mut self, height: impl Fn(i32) -> i32) {
        let row = core::array::from_fn(|x| height(x as i32).clamp(0, 255) as u8);
        self.world.terrain.begin_again(None);
        for y in 0..=255 {
            self.world.terrain.lay_row(y, &row);
        }
    }

    fn tank(&mut self, unit: TankId) -> &mut Tank {
        self.world.tank_mut(unit)
    }

    fn ground(&self, x: i32, y: i32) -> f64 {
        self.world.terrain.height_at(place(x, y)).to_f64()
    }

    /// Gives the gunner the same orders for some ticks.
    fn order(&mut self, gunner: Orders, ticks: u32) {
        let mut orders = [Orders::default(); MAX_TANKS];
        orders[GUNNER.index()] = gunner;
        let mut events = Events::default();
        for _ in 0..ticks {
            self.world.step(&orders, &mut events);
            self.log.extend(events.as_slice());
        }
    }

    fn wait(&mut self, ticks: u32) {
        self.order(Orders::default(), ticks);
    }

    fn command(&mut self, command: Command) {
        self.order(
            Orders {
                command: Some(command),
                ..Orders::default()
            },
            1,
        );
    }

    fn drive(&mut self, drive: Drive, ticks: u32) {
        self.order(
            Orders {
                drive,
                ..Orders::default()
            },
            ticks,
        );
    }

    /// Fires, and waits for the impact.
    fn shoot(&mut self, weapon: Weapon) -> Vec3 {
        self.command(Command::Fire(weapon));
        while self.world.shell_of(GUNNER).is_some() {
            self.wait(1);
        }
        self.tank(GUNNER).last_impact.unwrap()
    }

    /// Sets off one of the gunner's weapons, and lets the dust settle.
    fn set_off(&mut self, weapon: Weapon, place: Vec3) {
        let mut events = Events::default();
        self.world
            .explode(place, Charge::Weapon(weapon), GUNNER, false, &mut events);
        self.world.tend_field(&mut events);
        self.log.extend(events.as_slice());
        self.wait(80);
    }

    fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.log.iter().filter(|event| wanted(event)).count()
    }

    fn refusals(&self, why: Refusal) -> usize {
        self.count(|event| *event == Event::Refused { unit: GUNNER, why })
    }

    fn checksum(&mut self) -> u32 {
        Archive::checksum(&mut self.world)
    }
}
