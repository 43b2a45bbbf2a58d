//! A world with a captain standing by in every seat.

use super::Skill;
use super::captain::Captain;
use crate::far::Arena;
use crate::games::subs::sim::{
    Input, MAX_SEATS, Orders, Phase, Setup, Wish, WishCounts, World, seconds,
};
use crate::math::carry_struct;

/// All that has to be the same on every station.
pub struct Hunt {
    pub world: World,
    captains: [Captain; MAX_SEATS],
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

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            world: World::new(arena),
            captains: core::array::from_fn(|_| Captain::new(0, Skill::default(), 0)),
            heard: Default::default(),
        }
    }

    pub fn start(&mut self, setup: &Setup, skills: &[Skill; MAX_SEATS]) {
        self.world.start(setup);
        for (seat, captain) in (0..).zip(&mut self.captains) {
            *captain = Captain::new(seat, skills[usize::from(seat)], setup.seed);
        }
        self.heard = Default::default();
    }

    /// A seat with no input is the computer's for this tick.
    #[inline(never)]
    pub fn step(&mut self, inputs: &[Option<[u8; 8]>]) {
        let mut orders = [Orders::default(); MAX_SEATS];
        for (seat, orders) in orders[..self.world.setup.seats.into()]
            .iter_mut()
            .enumerate()
        {
            *orders = match inputs.get(seat) {
                Some(Some(bytes)) => Input::from_bytes(bytes).orders(&mut self.heard[seat]),
                _ => {
                    // Whoever takes the seat next starts their counts from zero.
                    self.heard[seat] = [0; _];
                    self.captains[seat].orders(&self.world)
                }
            };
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
    pub fn new(seat: u8, seed: u32) -> Self {
        Self {
            captain: Captain::new(seat, Skill::SeaWolf, !seed),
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
