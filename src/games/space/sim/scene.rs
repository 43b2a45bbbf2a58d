//! The fixed scene of `/SCENE`: a battle that is posed by formulas, and not played.
//!
//! The first ship looks from side to side, with the planet in view. Each of the others circles a
//! place ahead of it, farther off than the one before, and fires, is hit and launches in its turn.

use super::{Cause, Event, Events, FULL, Munition, Ordnance, Outfit, Phase, ShipId, System, World};
use crate::math::{Angle, Axes, Fixed, Vec3};

/// Everything repeats after this many frames.
const LOOP_FRAMES: u32 = 256;
/// Whatever a ship launches lasts this many frames, and then bursts.
const RUN_FRAMES: i32 = 128;

/// A point that goes round the level circle of radius one in `period` frames.
#[inline(never)]
fn circle(frame: i32, period: i32) -> Vec3 {
    let angle = Angle::from_steps((frame * (0x1_0000 / period)) as u16);
    Vec3::new(angle.cos(), angle.sin(), Fixed::ZERO)
}

impl World {
    /// Replaces a match that has just been started.
    pub fn arrange_scene(&mut self) {
        self.setup.sector = 0;
        self.setup.winning_score = 10;
        self.setup.battle_ticks = 10_000;
        self.phase = Phase::Battle;
        for unit in self.ids() {
            let ship = self.ship_mut(unit);
            ship.next_outfit = Outfit::new(unit.number() % 3, 0, None);
            ship.refit();
            (ship.colour, ship.target) = (unit.number(), ShipId::new(2));
            (ship.grace_ticks, ship.is_burning) = (0, true);
        }
        // This one trails smoke.
        self.ships[3].health[System::Hull as usize] = FULL / 4;
    }

    /// Moves everything to its place in `frame`.
    #[inline(never)]
    pub fn pose_scene(&mut self, frame: u32, events: &mut Events) {
        let frame = (frame % LOOP_FRAMES) as i32;
        events.clear();
        self.phase_ticks = frame;
        let (own, sway) = (&mut self.ships[0], circle(frame, 256));
        own.position = sway * Fixed::from_int(6);
        own.axes = Axes::facing(&Vec3::new(Fixed::ONE, sway.y / 4, sway.x / 8));
        own.laser_bank = FULL - frame * 30;
        for unit in self.ids() {
            let number = i32::from(unit.number());
            if (frame + number * 5) % 16 == 0 {
                events.push(Event::Beam { unit, reach: 90 });
            }
            if number > 0 {
                self.pose_rival(unit, frame + number * 37, events);
            }
        }
    }

    #[inline(never)]
    fn pose_rival(&mut self, unit: ShipId, frame: i32, events: &mut Events) {
        let number = i32::from(unit.number());
        let distance = 26 + number * 14;
        let (left, up) = (number * 2 % 5 - 2, number % 3 - 1);
        let centre = Vec3::from_ints(distance, left * distance / 7, up * distance / 6);
        let heading = circle(frame + 32, 128);
        let ship = self.ship_mut(unit);
        ship.position = centre;
        (ship.position).advance(&circle(frame, 128), Fixed::from_int(12));
        (ship.axes, ship.velocity) = (Axes::facing(&heading), heading * Fixed::HALF);
        if frame % 64 == 0 {
            events.push(Event::Hit {
                unit,
                by: ShipId::new(0),
                cause: Cause::Laser,
                system: (number % 2 == 0).then_some(System::Hull),
                from: Vec3::ZERO,
            });
        }

        let (munition, age) = (Munition::ALL[unit.index() % 3], frame % RUN_FRAMES);
        let velocity = circle(number, 7) * Fixed::ratio(1, 5);
        let mut position = centre;
        position.advance(&velocity, Fixed::from_int(age));
        self.ordnance[unit.index()] = Some(Ordnance {
            munition,
            owner: unit,
            quarry: None,
            age,
            position,
            velocity,
        });
        if age == RUN_FRAMES - 1 {
            events.push(Event::Burst {
                munition,
                at: position,
            });
        }
    }
}
