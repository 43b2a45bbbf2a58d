//! The benchmark's fixed scene: four burning ships circle an island, and exchange shells and
//! torpedoes. No rule moves them.

use super::sea::Feature::{self, Island, Shoal};
use super::world::SHELLS_PER_SHIP;
use super::{
    Cause, Class, Compartment, Event, Events, Phase, Scenario, Sea, Shell, Ship, ShipId, Torpedo,
    World, onward,
};
use crate::math::{Angle, Vec2};

const FEATURES: [Feature; 4] = [
    Island([50, 42, 3, 3]),
    Island([60, 26, 4, 2]),
    Shoal([66, 40, 3, 5]),
    Island([65, 54, 3, 3]),
];
/// Each ship's class, her distance from the middle of the sea, and her first bearing from it.
const FLEET: [(Class, i32, i32); 4] = [
    (Class::Cruiser, 150, 0),
    (Class::Battleship, 100, 14),
    (Class::Destroyer, 200, 12),
    (Class::Battleship, 190, -14),
];
/// How far the fleet goes round the island in a frame, in angle steps.
const STEPS_A_FRAME: u32 = 40;
/// A turret fires once in this many frames, and its shell flies for half of them.
const SALVO_FRAMES: u16 = 80;
const FLIGHT_FRAMES: u16 = SALVO_FRAMES / 2;
const TORPEDO_FRAMES: u16 = 70;
/// The numbers of the compartments that are on fire.
const BURNING: [usize; 2] = [3, 6];

impl World {
    /// Replaces a battle that has just been started with four seats.
    pub fn arrange_scene(&mut self) {
        (self.scenario, self.fleet) = (Scenario::LastAfloat, FLEET.len() as u8);
        self.sea.lay_out(&FEATURES);
        for (unit, (class, ..)) in self.ids().zip(FLEET) {
            let mut ship = Ship::new(unit, class, Sea::MIDDLE, Angle::ZERO);
            ship.speed = class.design().top_speed;
            ship.orders.target = Some(ShipId::new((unit.number() + 1) % self.fleet));
            for index in BURNING {
                ship.damage[index] = Compartment::numbered(index).strength(class.design()) * 3 / 4;
            }
            self.ships[unit.index()] = ship;
        }
        self.enter(Phase::Battle);
        self.pose_scene(0, &mut Events::default());
    }

    /// Puts everything where it is in this frame of the scene.
    #[inline(never)]
    pub fn pose_scene(&mut self, frame: u32, events: &mut Events) {
        events.clear();
        // The clock goes round, and never shows the 0 of a battle that has yet to begin.
        self.phase_ticks = (frame % 0x1000) as u16 + 1;
        let round = Angle::from_steps(frame.wrapping_mul(STEPS_A_FRAME) as u16);
        for (ship, &(_, distance, degrees)) in self.ships.iter_mut().zip(&FLEET) {
            let bearing = round + Angle::from_degrees(degrees);
            let outward = Vec2::from_bearing(bearing);
            ship.position = onward(Sea::MIDDLE, outward, distance);
            (ship.heading, ship.forward) = (bearing + Angle::QUARTER_TURN, outward.right());
        }
        for unit in self.ids() {
            self.pose_weapons(unit, events);
        }
    }

    /// Each ship attacks the next. One shell in each salvo hits, and the others fall beyond.
    fn pose_weapons(&mut self, unit: ShipId, events: &mut Events) {
        let target = ShipId::new((unit.number() + 1) % self.fleet);
        let (from, to) = (self.ship(unit).position, self.ship(target).position);
        let (bearing, range) = ((to - from).bearing(), (to - from).length().round());
        let way = Vec2::from_bearing(bearing);
        let clock = self.phase_ticks + 20 * u16::from(unit.number());
        let run = clock % TORPEDO_FRAMES;
        self.torpedoes[unit.index()] = Torpedo {
            by: unit,
            target,
            position: onward(from, way, run.into()),
            velocity: way,
            run_left: TORPEDO_FRAMES - run,
        };

        let ship = &mut self.ships[unit.index()];
        ship.laid_on = to;
        for turret in 0..ship.turrets().len() {
            let age = (clock + 3 * turret as u16) % SALVO_FRAMES;
            let to_train = (bearing - ship.turret_bearing(turret)).signed_steps();
            ship.turrets[turret].train += to_train;
            ship.turrets[turret].reload_ticks = SALVO_FRAMES - age;
            let flown = (range + 16 * turret as i32) * i32::from(age) / i32::from(FLIGHT_FRAMES);
            let place = onward(from, way, flown);
            self.shells[unit.index() * SHELLS_PER_SHIP + turret] = Shell {
                by: unit,
                position: place,
                velocity: way + way,
                flight_ticks: FLIGHT_FRAMES,
                ticks_left: FLIGHT_FRAMES.saturating_sub(age),
            };
            events.push(match (age, turret as u8) {
                (0, turret) => Event::Fired { unit, turret },
                (FLIGHT_FRAMES, 0) => Event::Hit {
                    victim: target,
                    by: unit,
                    cause: Cause::Shell,
                    compartment: Compartment::numbered(BURNING[0]),
                    place,
                },
                (FLIGHT_FRAMES, _) => Event::Missed { by: unit, place },
                _ => continue,
            });
        }
    }
}
