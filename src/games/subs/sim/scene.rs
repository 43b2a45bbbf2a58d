//! The fixed scene of `/SCENE`: a hunt that is posed by formulas, and not played.
//!
//! The first boat sails north along a valley, and looks from side to side. Each of the others
//! circles a place ahead of it, with a torpedo running, and with a monster or a decoy alongside.

use super::{BoatId, Body, BodyId, BodySet, Class, Event, Kind, Sea, World};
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
            let ridges = (cycle(x - 25, 18).cos() * -45).floor();
            let hills = (cycle(x + 2 * y, 13).sin() * cycle(y - x, 9).sin() * 22).floor();
            (75 + ridges + hills) as u8
        });
        (self.seabed.sea, self.setup.sea) = (Sea::Reef, Sea::Reef);
        for (boat, &class) in self.boats.iter_mut().zip(Class::SUBMARINES.iter().cycle()) {
            (boat.contacts, boat.firmness, boat.known) = (BodySet::ALL, [u8::MAX; _], u16::MAX);
            (boat.class, boat.grace_ticks) = (class, 0);
        }
        self.boats[0].in_sights = Some(BodyId::boat(BoatId::new(2)));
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
        let mut own = Body::new(
            Kind::Boat,
            &eye.at_height(Fixed::from_int(900)),
            Angle::ZERO,
            100,
        );
        own.face(sway(256, 3000), sway(128, 1200));
        own.speed = Fixed::from_int(BOAT_SPEED);
        self.pose(BodyId::boat(BoatId::new(0)), BoatId::new(0), &own);
        for unit in BoatId::all(self.setup.boats()).skip(1) {
            self.pose_rival(unit, eye, frame);
        }
        self.call_the_roll();
    }

    fn pose(&mut self, id: BodyId, owner: BoatId, body: &Body) {
        self[id] = Body {
            owner: Some(owner),
            team: self.hull(owner).team,
            ..*body
        };
    }

    #[inline(never)]
    fn pose_rival(&mut self, unit: BoatId, eye: Vec2, frame: i32) {
        let number = i32::from(unit.number());
        let bearing = Angle::from_degrees((number * 2 % 5 - 2) * 10);
        let centre = eye + Vec2::from_bearing(bearing) * Fixed::from_int(600 + number * 380);
        let round = cycle(frame + number * 50, 256);
        let place = centre + Vec2::from_bearing(round) * Fixed::from_int(300);
        let height = Fixed::from_int(780 + number * 110);
        let mut boat = Body::new(
            Kind::Boat,
            &place.at_height(height),
            round + Angle::QUARTER_TURN,
            100,
        );
        boat.speed = Fixed::from_int(BOAT_SPEED);
        self.pose(BodyId::boat(unit), unit, &boat);

        let (torpedo, age) = (BodyId::torpedo(unit), (frame + number * 16) % RUN_FRAMES);
        let course = Angle::from_degrees(number * 70);
        let mut body = Body::new(Kind::Homing, &centre.at_height(height), course, 100);
        body.place = body.ahead((age - RUN_FRAMES * 3 / 4) * TORPEDO_SPEED);
        body.speed = Fixed::from_int(TORPEDO_SPEED);
        self.pose(torpedo, unit, &body);
        if age == RUN_FRAMES - 1 {
            self.events.push(Event::Burst(torpedo));
        }

        let kind = [Kind::Kraken, Kind::Decoy, Kind::Angler][number as usize % 3];
        let beside = Body {
            place: boat.ahead(-600),
            kind,
            ..boat
        };
        self.pose(BodyId(BodyId::FIRST_IN_POOL + unit.number()), unit, &beside);
    }
}
