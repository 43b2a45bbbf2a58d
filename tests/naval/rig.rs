//! A world in which a test gives all the orders.

use fronts::far::Arena;
use fronts::games::naval::sim::{
    Cause, Class, Compartment, Event, Events, Input, MOST_SHIPS, Scenario, Section, Setup, Ship,
    ShipId, Side, Telegraph, World, place,
};
use fronts::math::{Angle, Fixed, Vec2};

/// Deep water for a long way round, in the first scenario.
pub const OPEN_WATER: Vec2 = place(400, 470);
/// The middle of a small island there.
pub const ISLAND: Vec2 = place(768, 496);

pub struct Rig {
    pub world: World,
    pub orders: [Input; MOST_SHIPS],
}

impl Rig {
    /// Both ships lie stopped and heading north, with the second 120 to the east of the first.
    pub fn duel(first: Class, second: Class) -> Self {
        let mut rig = Self::start(Scenario::LastAfloat, 2, [first, second, first, second]);
        rig.moor(0, OPEN_WATER, 0);
        rig.moor(1, OPEN_WATER + place(120, 0), 0);
        rig
    }

    pub fn start(scenario: Scenario, seats: u8, classes: [Class; 4]) -> Self {
        let mut world = World::new(&mut Arena::on_host(World::PARAGRAPHS));
        world.start(&Setup {
            seats,
            scenario: Some(scenario),
            classes,
            is_quick: true,
            ..Setup::default()
        });
        let orders = [Input::default(); _];
        Self { world, orders }
    }

    pub fn moor(&mut self, seat: u8, at: Vec2, degrees: i32) {
        let ship = &mut self.world.ships[usize::from(seat)];
        *ship = Ship::new(
            ShipId::new(seat),
            ship.class,
            at,
            Angle::from_degrees(degrees),
        );
        (ship.speed, ship.engines) = (Fixed::ZERO, Telegraph::Stop);
    }

    pub fn ship(&self, seat: u8) -> &Ship {
        self.world.ship(ShipId::new(seat))
    }

    /// Returns what happened.
    pub fn run(&mut self, ticks: u16) -> Vec<Event> {
        let (mut events, mut all) = (Events::default(), Vec::new());
        for _ in 0..ticks {
            self.world.step(&self.orders, &mut events);
            all.extend(events.as_slice());
        }
        all
    }

    /// Damages both halves of a section of the first ship.
    pub fn harm(&mut self, section: Section, percent: u16) {
        let ship = &mut self.world.ships[0];
        for side in [Side::Port, Side::Starboard] {
            let compartment = Compartment { section, side };
            ship.damage[compartment.index()] = compartment.strength(ship.design()) * percent / 100;
        }
    }

    /// Drops one of the second ship's shells on a compartment of the first, from that side.
    pub fn shell(&mut self, compartment: Compartment) -> Vec<Event> {
        let ship = self.ship(0);
        let (along, across) = compartment.middle(ship.design());
        let from = ship.point(along, across.signum() * 100);
        self.world
            .fire_shell(ShipId::new(1), from, ship.point(along, 0), 30);
        self.run(30)
    }
}

pub fn hits(events: &[Event]) -> Vec<(Cause, Compartment)> {
    let hit = |event: &Event| match *event {
        Event::Hit {
            cause, compartment, ..
        } => Some((cause, compartment)),
        _ => None,
    };
    events.iter().filter_map(hit).collect()
}
