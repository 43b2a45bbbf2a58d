//! The fixed scene of `/SCENE`: a battle that is posed by formulas, and not played.
//!
//! The first tank stands in the middle of the map, and the others in a fan to the north of it.
//! Each of those keeps a shell in the air, aimed at the ground nearer the middle.

use super::{
    Aim, Charge, Event, Events, Fire, Flame, Flight, Landscape, Phase, Shell, Tank, World,
};
use crate::math::{Angle, Fixed, Vec2};

const MIDDLE: Vec2 = Vec2::new(Fixed::from_int(128), Fixed::from_int(128));
/// The scene's own, so that it does not change with the rules'.
const GRAVITY: Fixed = Fixed::ratio(9, 1000);
const FLIGHT_FRAMES: u16 = 128;
/// Between one tank's shot and the next one's.
const FRAMES_APART: u16 = 14;
/// The first tank turns one way and back in this many frames, and then rests for as long.
const SWEEP_FRAMES: u32 = 128;

impl World {
    /// Replaces a match that has just been started.
    pub fn arrange_scene(&mut self) {
        self.generator.skip(Landscape::Alpine);
        self.terrain.begin_again(None);
        let waves: [i8; 256] = core::array::from_fn(|cell| {
            (Angle::from_steps(cell as u16 * 256).sin() * 127).round() as i8
        });
        let wave = |cell: usize| i32::from(waves[cell % 256]);
        for y in 0..256 {
            let row = core::array::from_fn(|x| {
                let mountains = -wave(y + 192) * (160 + wave(x * 3)) / 512;
                let hills = wave(x * 7 + y * 2) * wave(y * 6 + 64) / 1024;
                (100 + mountains + hills + wave(x * 13 + y * 17) / 32) as u8
            });
            self.terrain.lay_row(y as u8, &row);
        }

        self.wind.now = Vec2::new(Fixed::from_int(6), Fixed::from_int(-3));
        for index in 0..self.tanks().len() {
            let number = index as i32;
            let bearing = Angle::from_degrees((number * 4 % 9 - 4) * 9);
            let distance = if number == 0 { 0 } else { 24 + number * 8 };
            let place = MIDDLE + Vec2::from_bearing(bearing) * Fixed::from_int(distance);
            let tank = &mut self.tanks[index];
            tank.position = place.at_height(self.terrain.height_at(place));
            tank.health = Tank::MAX_HEALTH - index as u8 * 5;
            tank.shield = if index % 3 == 0 { 40 } else { 0 };
            tank.aim = Aim {
                heading: bearing + Angle::HALF_TURN,
                elevation: Angle::from_degrees(40),
                power: 600,
            };
            if index > 0 {
                self.shells.push(Shell {
                    owner: tank.id,
                    ticks: index as u16 * FRAMES_APART % FLIGHT_FRAMES,
                    ..Shell::default()
                });
            }
        }
        self.fires[1] = Fire::pool(Flame { x: 134, y: 88 });
        self.enter(Phase::Battle);
    }

    /// Moves everything to its place in `frame`. The frames come in order, from 0.
    #[inline(never)]
    pub fn pose_scene(&mut self, frame: u32, events: &mut Events) {
        events.clear();
        self.phase_ticks = frame;
        let swept = (frame % (2 * SWEEP_FRAMES)).min(SWEEP_FRAMES);
        let swing = Angle::from_steps((swept * (0x1_0000 / SWEEP_FRAMES)) as u16).sin();
        self.tanks[0].aim.heading = Angle::from_steps((swing * 4000).floor() as u16);

        for shell in self.shells.as_mut_slice() {
            let gun = self.tanks[shell.owner.index()].position;
            let flat = (MIDDLE - gun.flat()) * Fixed::ratio(1, 2 * FLIGHT_FRAMES as i32);
            shell.ticks = shell.ticks % FLIGHT_FRAMES + 1;
            let (flown, whole) = (i32::from(shell.ticks), i32::from(FLIGHT_FRAMES));
            let place = gun.flat() + flat * Fixed::from_int(flown);
            shell.flight = Flight {
                position: place.at_height(gun.z + GRAVITY * (flown * (whole - flown) / 2)),
                velocity: flat.at_height(GRAVITY * (whole / 2 - flown)),
            };
            if flown == whole {
                let is_great = shell.owner.index() == 7;
                events.push(Event::Exploded {
                    place: place.at_height(self.terrain.height_at(place)),
                    charge: if is_great {
                        Charge::SelfDestruct
                    } else {
                        Charge::Wreck
                    },
                    owner: shell.owner,
                    air_burst: false,
                    piece: 0,
                });
            }
        }
    }
}
