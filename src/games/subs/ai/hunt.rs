//! A world with a captain standing by in every boat.

use super::Skill;
use super::captain::Captain;
use crate::far::Arena;
use crate::games::subs::sim::{
    BoatId, Fit, Input, MAX_BOATS, MAX_SEATS, Orders, Phase, Seat, Setup, UnitSetting, Wish,
    WishCounts, World, seconds,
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
            captains: blank_units(Captain::default),
            heard: Default::default(),
        }
    }

    /// The boats take the skills in turn.
    pub fn start(&mut self, setup: &Setup, skills: &[Skill; MAX_SEATS]) {
        self.world.start(setup);
        self.appoint_captains(skills);
    }

    /// The world's tracker has been started.
    pub fn start_mission(&mut self, seed: u32, has_timed_menus: bool) {
        self.world.start_mission(seed, has_timed_menus);
        self.appoint_captains(&[Skill::default(); _]);
    }

    #[inline(never)]
    fn appoint_captains(&mut self, skills: &[Skill; MAX_SEATS]) {
        for (unit, captain) in BoatId::all(MAX_BOATS as u8).zip(&mut self.captains) {
            let listed = self
                .world
                .unit_of(unit)
                .map(|unit| Skill::ALL[usize::from(UnitSetting::Skill.of(unit))]);
            let skill = listed.unwrap_or(skills[unit.index() % MAX_SEATS]);
            *captain = Captain::new(unit, skill, self.world.setup.seed);
        }
        self.heard = Default::default();
    }

    /// The computer has each boat that has no seat, or whose seat has no input on this tick.
    #[inline(never)]
    pub fn step(&mut self, inputs: &[Option<[u8; 8]>]) {
        let mut orders = [Orders::default(); MAX_BOATS];
        let world = &mut self.world;
        let is_under_way = matches!(world.phase, Phase::Hunt | Phase::Ending);
        for (unit, orders) in world.units().zip(&mut orders) {
            let seat = unit.seat(world.setup.seats);
            let bytes = seat.and_then(|seat| inputs.get(seat.index())?.as_ref());
            world.boats[unit.index()].has_person = bytes.is_some();
            if let Some(bytes) = bytes {
                *orders = Input::from_bytes(bytes).orders(&mut self.heard[unit.index()]);
                if world.setup.is_mission && is_under_way {
                    world.count_orders(unit, orders);
                }
                continue;
            }
            if seat.is_some() {
                // Whoever takes the seat next starts their counts from zero.
                self.heard[unit.index()] = [0; _];
            }
            if is_under_way {
                self.captains[unit.index()].orders(world, orders);
            }
        }
        world.step(&orders);
    }
}

/// A captain outside the world, whose inputs travel as a person's do.
pub struct Pilot {
    captain: Captain,
    input: Input,
}

impl Pilot {
    pub fn new(seat: Seat, skill: Skill, seed: u32) -> Self {
        Self {
            captain: Captain::new(seat.unit(), skill, !seed),
            input: Input::default(),
        }
    }

    /// Call it once a tick.
    #[inline(never)]
    pub fn input(&mut self, world: &World) -> Input {
        let (mut orders, input) = (Orders::default(), &mut self.input);
        if world.phase == Phase::Dock {
            (input.class, input.fit) = (
                world.boat(self.captain.id).class,
                Fit::even(world.refit_points()),
            );
        } else {
            self.captain.orders(world, &mut orders);
        }
        (input.helm, input.planes) = (orders.helm, orders.planes);
        (input.throttle, input.weapon) = (orders.throttle, orders.weapon);
        for wish in Wish::ALL {
            if orders.wishes[wish as usize] {
                input.wish(wish);
            }
        }
        // It leaves the standings up for long enough that an onlooker can read them.
        input.is_ready = world.phase == Phase::Dock
            || world.phase == Phase::Standings && world.phase_ticks > seconds(7);
        *input
    }
}
