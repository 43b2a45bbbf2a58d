//! Worlds to try things in.

use fronts::far::Arena;
use fronts::games::subs::ai::{Hunt, Skill};
use fronts::games::subs::sim::{
    BoatId, Body, BodyId, Event, FULL_HULL, Kind, MAX_BOATS, MAX_SEATS, Orders, Setup, Throttle,
    Wish, World, seconds,
};
use fronts::math::{Angle, Fixed, Vec3};

/// Above every ridge.
pub const OPEN_WATER: i32 = 2200;

pub fn usual(seed: u32, seats: u8) -> Setup {
    Setup {
        seed,
        seats,
        unseated: 0,
        winning_score: 500,
        time_limit_ticks: seconds(360),
        monster_seconds: 60,
        timed_standings: false,
    }
}

pub fn hunt(setup: &Setup, skills: [Skill; MAX_SEATS]) -> Hunt {
    let mut hunt = Hunt::new(&mut Arena::on_host(Hunt::PARAGRAPHS));
    hunt.start(setup, &skills);
    hunt
}

pub fn place(x: i32, y: i32, z: i32) -> Vec3 {
    Vec3::new(Fixed::from_int(x), Fixed::from_int(y), Fixed::from_int(z))
}

pub const fn boat(seat: u8) -> BodyId {
    BodyId::of(BoatId::new(seat), Kind::Boat)
}

pub const fn torpedo(seat: u8) -> BodyId {
    BodyId::of(BoatId::new(seat), Kind::Torpedo)
}

/// Boats that lie still until they are told otherwise, with no monsters.
pub struct Trial {
    pub world: World,
    pub orders: [Orders; MAX_BOATS],
    pub events: Vec<Event>,
}

impl Trial {
    /// Each boat is its X, its Y and its heading in degrees.
    pub fn of(boats: &[(i32, i32, i32)]) -> Self {
        let mut world = World::new(&mut Arena::on_host(World::PARAGRAPHS));
        world.start(&Setup {
            monster_seconds: 0,
            ..usual(1, boats.len() as u8)
        });
        for (seat, &(x, y, heading)) in (0..).zip(boats) {
            let heading = Angle::from_degrees(heading);
            world[boat(seat)] = Body::new(place(x, y, OPEN_WATER), heading, FULL_HULL);
        }
        let stopped = Orders {
            throttle: Throttle::Stop,
            ..Orders::default()
        };
        Self {
            world,
            orders: [stopped; _],
            events: Vec::new(),
        }
    }

    pub fn under_way(&mut self, seat: u8, throttle: Throttle) {
        self.orders[usize::from(seat)].throttle = throttle;
        self.world[boat(seat)].speed = throttle.speed();
    }

    /// It takes a tick.
    pub fn wish(&mut self, seat: u8, wish: Wish) {
        self.orders[usize::from(seat)].wishes[wish as usize] = true;
        self.run(1);
        self.orders[usize::from(seat)].wishes = [false; _];
    }

    pub fn run(&mut self, ticks: u16) {
        for _ in 0..ticks {
            self.world.step(&self.orders);
            self.events.extend(self.world.events.as_slice());
        }
    }

    /// Returns the ticks that it took.
    pub fn run_until(&mut self, is_done: impl Fn(&World) -> bool) -> u16 {
        for ticks in 0..seconds(120) {
            if is_done(&self.world) {
                return ticks;
            }
            self.run(1);
        }
        panic!("it never happened");
    }

    pub fn run_out(&mut self, id: BodyId) -> u16 {
        self.run_until(|world| !world[id].is_there())
    }

    pub fn hull(&self, seat: u8) -> u16 {
        self.world.hull(BoatId::new(seat)).life
    }

    pub fn hears(&self, seat: u8, id: BodyId) -> bool {
        self.world
            .contacts(BoatId::new(seat))
            .any(|contact| contact == id)
    }
}
