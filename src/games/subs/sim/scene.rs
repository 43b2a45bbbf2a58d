//! The fixed scene of `/SCENE`: a hunt that is posed by formulas, and not played.
//!
//! The first boat sails north along a valley, and looks from side to side. Each of the others
//! circles a place ahead of it, with a torpedo running, and with a monster or a decoy alongside.

use super::{BoatId, Body, BodyId, BodySet, Event, Kind, Species, World};
use crate::math::{Angle, Fixed, Vec2};

/// The voyage starts again after this many frames.
const VOYAGE_FRAMES: u32 = 512;
const START: Vec2 = Vec2::new(Fixed::from_int(5000), Fixed::from_int(8000));
/// In units a frame, as are the next. They are the scene's own, so the rules do not change them.
const BOAT_SPEED: i32 = 8;
const TORPEDO_SPEED: i32 = 16;
/// Each torpedo runs for this many frames, and then bursts.
const RUN_FRAMES: i32 = 80;

/// An angle that goes round once in `period` frames.
fn cycle(frame: i32, period: i32) -> Angle {
    Angle::from_steps((frame * (0x1_0000 / period)) as u16)
}

impl World {
    /// Replaces a hunt that has just been started.
    pub fn arrange_scene(&mut self) {
        self.seabed.lay(&mut |x, y| {
            let ridges = (cycle(x - 32, 18).cos() * -45).floor();
            let hills = (cycle(x + 2 * y, 13).sin() * cycle(y - x, 9).sin() * 22).floor();
            (75 + ridges + hills) as u8
        });
        for boat in &mut self.boats {
            boat.contacts = BodySet::ALL;
            boat.decoys = 3;
        }
        self.boats[0].in_sights = Some(BodyId::of(BoatId::new(2), Kind::Boat));
        self.setup.winning_score = 100;
        self.setup.time_limit_ticks = 10_000;
        self.pose_scene(0);
    }

    /// Moves everything to its place in `frame`.
    #[inline(never)]
    pub fn pose_scene(&mut self, frame: u32) {
        let frame = (frame % VOYAGE_FRAMES) as i32;
        self.events.clear();
        (self.phase_ticks, self.hunt_ticks) = (frame as u16, frame as u16);
        let eye = START + Vec2::from_bearing(Angle::ZERO) * Fixed::from_int(frame * BOAT_SPEED);
        let sway = |period, steps: i32| {
            Angle::from_steps((cycle(frame, period).sin() * steps).floor() as u16)
        };
        let mut own = Body::new(eye.at_height(Fixed::from_int(900)), Angle::ZERO, 100);
        own.face(sway(256, 3000), sway(128, 1200));
        own.speed = Fixed::from_int(BOAT_SPEED);
        self[BodyId::of(BoatId::new(0), Kind::Boat)] = own;
        for unit in BoatId::all(self.setup.boats()).skip(1) {
            self.pose_rival(unit, eye, frame);
        }
    }

    #[inline(never)]
    fn pose_rival(&mut self, unit: BoatId, eye: Vec2, frame: i32) {
        let number = i32::from(unit.number());
        let bearing = Angle::from_degrees((number * 2 % 5 - 2) * 10);
        let centre = eye + Vec2::from_bearing(bearing) * Fixed::from_int(600 + number * 380);
        let round = cycle(frame + number * 50, 256);
        let place = centre + Vec2::from_bearing(round) * Fixed::from_int(300);
        let height = Fixed::from_int(780 + number * 110);
        let mut boat = Body::new(place.at_height(height), round + Angle::QUARTER_TURN, 100);
        boat.speed = Fixed::from_int(BOAT_SPEED);
        self[BodyId::of(unit, Kind::Boat)] = boat;

        let (torpedo, age) = (
            BodyId::of(unit, Kind::Torpedo),
            (frame + number * 16) % RUN_FRAMES,
        );
        let course = Angle::from_degrees(number * 70);
        let mut body = Body::new(centre.at_height(height), course, 100);
        body.place = body.ahead(Fixed::from_int((age - RUN_FRAMES * 3 / 4) * TORPEDO_SPEED));
        body.speed = Fixed::from_int(TORPEDO_SPEED);
        self[torpedo] = body;
        if age == RUN_FRAMES - 1 {
            self.events.push(Event::Burst(torpedo));
        }

        let (kind, species) = match number % 3 {
            0 => (Kind::Monster, Species::Kraken),
            1 => (Kind::Decoy, Species::default()),
            _ => (Kind::Monster, Species::Angler),
        };
        self[BodyId::of(unit, kind)] = Body {
            place: boat.ahead(Fixed::from_int(-600)),
            species,
            ..boat
        };
    }
}
