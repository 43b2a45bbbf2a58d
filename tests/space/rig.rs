//! A staged scene in open space.

use fronts::games::space::sim::{
    Event, Events, Input, MOST_SHIPS, Outfit, Setup, Ship, ShipId, World, seconds,
};
use fronts::math::{Axes, Vec3};

pub fn setup(seed: u32, seats: u8) -> Setup {
    Setup {
        seed,
        seats,
        unseated: 0,
        people: [None; _],
        sector: (seed % 3) as u8,
        winning_score: 10,
        battle_ticks: seconds(360),
        has_timed_standings: false,
    }
}

/// Two Lancers at rest, well clear of any body. Ship 0 faces the tail of ship 1.
pub struct Duel {
    pub world: World,
    pub inputs: [Input; MOST_SHIPS],
    /// All that has happened.
    pub events: Vec<Event>,
}

impl Duel {
    pub fn new(seed: u32, range: i32) -> Self {
        let (mut world, outfit) = (World::default(), Outfit::new(1, 0, None));
        world.start(&Setup {
            people: [Some(outfit); _],
            sector: 0,
            ..setup(seed, 2)
        });
        for (seat, x) in [(0, -120), (1, range - 120)] {
            let ship = world.ship_mut(ShipId::new(seat));
            (ship.position, ship.axes) = (Vec3::from_ints(x, -20, 90), Axes::WORLD);
            ship.grace_ticks = 0;
        }
        let input = Input {
            is_live: true,
            target: ShipId::new(1),
            outfit,
            ..Input::default()
        };
        let mut duel = Self {
            world,
            inputs: [input; _],
            events: Vec::new(),
        };
        duel.run(1);
        duel
    }

    pub fn run(&mut self, ticks: i32) -> &mut Self {
        let mut events = Events::default();
        for _ in 0..ticks {
            events.clear();
            self.world.step(&self.inputs, &mut events);
            self.events.extend(events.as_slice());
        }
        self
    }

    pub fn ship(&self, seat: u8) -> &Ship {
        self.world.ship(ShipId::new(seat))
    }
}
