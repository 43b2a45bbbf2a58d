//! A world with a captain standing by in every boat.

use super::Skill;
use super::captain::Captain;
use crate::far::Arena;
use crate::games::subs::sim::{
    BoatId, Input, MAX_BOATS, MAX_SEATS, Orders, Phase, Seat, Setup, Wish, WishCounts, World,
    seconds,
};
use crate::math::{blank_units, carry_struct};

/// All that has to be the same on every station.
pub struct Hunt {
    pub world: World,
    captains: [Captain; MAX_BOATS],
    /// The counts of each person's last input.
    heard: [WishCounts; MAX_SEATS],
}

carry_struct!(Hunt {
    world,
    captains,
    heard
});

impl Hunt {
    pub const PARAGRAPHS: u16 = World::PARAGRAPHS;

    #[inline(never)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            world: World::new(arena),
            captains: blank_units(|| Captain::new(BoatId::default(), Skill::default(), 0)),
            heard: Default::default(),
        }
    }

    /// The boats take the skills in turn.
    pub fn start(&mut self, setup: &Setup, skills: &[Skill; MAX_SEATS]) {
        self.world.start(setup);
        for (unit, captain) in BoatId::all(MAX_BOATS as u8).zip(&mut self.captains) {
            *captain = Captain::new(unit, skills[unit.index() % MAX_SEATS], setup.seed);
        }
        self.heard = Default::default();
    }

    /// The computer has each boat that has no seat, or whose seat has no input on this tick.
    #[inline(never)]
    pub fn step(&mut self, inputs: &[Option<[u8; 8]>]) {
        let mut orders = [Orders::default(); MAX_BOATS];
        for unit in BoatId::all(self.world.setup.boats()) {
            if let Some(seat) = unit.seat(self.world.setup.seats) {
                let heard = &mut self.heard[seat.index()];
                if let Some(Some(bytes)) = inputs.get(seat.index()) {
                    orders[unit.index()] = Input::from_bytes(bytes).orders(heard);
                    continue;
                }
                // Whoever takes the seat next starts their counts from zero.
                *heard = [0; _];
            }
            orders[unit.index()] = self.captains[unit.index()].orders(&self.world);
        }
        self.world.step(&orders);
    }
}

/// A captain outside the world, whose inputs travel as a person's do.
pub struct Pilot {
    captain: Captain,
    input: Input,
}

impl Pilot {
    pub fn new(seat: Seat, seed: u32) -> Self {
        Self {
            captain: Captain::new(seat.unit(), Skill::SeaWolf, !seed),
            input: Input::default(),
        }
    }

    /// Call it once a tick.
    #[inline(never)]
    pub fn input(&mut self, world: &World) -> Input {
        let orders = self.captain.orders(world);
        let input = &mut self.input;
        (input.helm, input.planes, input.throttle) = (orders.helm, orders.planes, orders.throttle);
        for wish in Wish::ALL {
            if orders.wishes[wish as usize] {
                input.wish(wish);
            }
        }
        // It leaves the standings up for long enough that an onlooker can read them.
        input.has_read_standings =
            world.phase == Phase::Standings && world.phase_ticks > seconds(7);
        *input
    }
}
