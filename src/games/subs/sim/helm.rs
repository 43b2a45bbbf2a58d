//! How a boat is launched, and how it answers its orders.

use super::homing::{DECOY_TICKS, TORPEDO_SPEED};
use super::{
    Boat, BoatId, Body, BodyId, Cause, Event, FULL_HULL, HARD_OVER, Kind, OCEAN_SIDE, Orders,
    PING_REST_TICKS, Phase, SURFACE, TORPEDO_TICKS, Throttle, Wish, World, seconds,
};
use crate::math::{Angle, Fixed, Vec2, Vec3};

pub const STEEPEST: Angle = Angle::from_degrees(27);
/// How near a boat's middle comes to the seabed and to the surface.
pub const CLEARANCE: Fixed = Fixed::from_int(130);
pub const CEILING: Fixed = Fixed::from_int(SURFACE - 130);

const ACCELERATION: Fixed = Fixed::ratio(1, 7);
/// Steps of heading a tick with the helm hard over: this much at rest, and more for each unit of
/// speed. That is 20 degrees a second, and 56 at flank speed.
const SWING_AT_REST: i32 = 100;
const SWING_PER_SPEED: i32 = 15;
/// The tanks move a boat up or down even at rest.
const BALLAST_SPEED: Fixed = Fixed::from_int(2);
/// How fast a boat that touches the seabed rides up it.
const RIDE_UP: Fixed = Fixed::from_int(5);
const WRECK_SINKS: Fixed = Fixed::from_int(3);
const DECOYS: u8 = 3;

/// Boats start on a circle round the middle of the ocean, and face inward.
const START_RADIUS: i32 = 3800;
const START_HEIGHT: i32 = 950;

impl World {
    pub(super) fn launch_fleet(&mut self) {
        let first = self.random.angle();
        for unit in BoatId::all(self.setup.boats()) {
            let round = 0x1_0000 * u32::from(unit.number()) / u32::from(self.setup.boats());
            let body = self.boat_at(first + Angle::from_steps(round as u16));
            self.launch_boat(unit, &body);
        }
    }

    #[inline(never)]
    fn boat_at(&mut self, bearing: Angle) -> Body {
        let middle = Fixed::from_int(OCEAN_SIDE / 2);
        let out = Vec2::from_bearing(bearing) * Fixed::from_int(START_RADIUS);
        let height = Fixed::from_int(START_HEIGHT + self.random.between(-150, 150));
        let place = (Vec2::new(middle, middle) + out).at_height(height);
        let mut body = Body::new(place, bearing + Angle::HALF_TURN, FULL_HULL);
        // So that it can hold its course for the first few seconds.
        for stretch in 0..4 {
            let ground = self
                .seabed
                .under(&body.ahead(Fixed::from_int(stretch * 350)));
            body.place.z = body.place.z.max(ground + CLEARANCE * 2);
        }
        body.speed = Throttle::default().speed();
        body
    }

    fn launch_boat(&mut self, unit: BoatId, body: &Body) {
        let id = BodyId::of(unit, Kind::Boat);
        self[id] = *body;
        let boat = self.boat_mut(unit);
        *boat = Boat {
            decoys: DECOYS,
            tally: boat.tally,
            ..Boat::default()
        };
        self.events.push(Event::Appeared(id));
    }

    /// At whichever of a few places has the most room round it.
    #[inline(never)]
    fn replace_boat(&mut self, unit: BoatId) {
        let (mut best, mut most_room) = (Body::default(), -1);
        for _ in 0..5 {
            let bearing = self.random.angle();
            let body = self.boat_at(bearing);
            let others = self.ids().map(|id| &self[id]).filter(|it| it.is_there());
            let room = others.map(|other| body.distance_squared(other)).min();
            if room.unwrap_or(0) > most_room {
                (best, most_room) = (body, room.unwrap_or(0));
            }
        }
        self.launch_boat(unit, &best);
    }

    #[inline(never)]
    pub(super) fn command_boat(&mut self, unit: BoatId, orders: &Orders) {
        let id = BodyId::of(unit, Kind::Boat);
        self.boat_mut(unit).count_down();
        if self[id].is_there() {
            self.steer(unit, orders);
            self.mend(unit);
            for wish in Wish::ALL {
                if orders.wishes[wish as usize] && self.phase == Phase::Hunt {
                    self.grant(unit, wish);
                }
            }
        } else if self.boat(unit).wreck_ticks == 0 {
            self.replace_boat(unit);
        } else {
            let floor = self.seabed.under(&self[id].place) + CLEARANCE / 2;
            let wreck = &mut self[id];
            wreck.place.z = floor.max(wreck.place.z - WRECK_SINKS);
            wreck.pitch = wreck.pitch.turned_toward(-STEEPEST, Angle::from_steps(60));
        }
    }

    #[inline(never)]
    fn steer(&mut self, unit: BoatId, orders: &Orders) {
        let id = BodyId::of(unit, Kind::Boat);
        let share = |whole: i32, part: i8| whole * i32::from(part) / i32::from(HARD_OVER);
        let hardest = SWING_AT_REST + (self[id].speed.abs() * SWING_PER_SPEED).floor();
        let boat = self.boat_mut(unit);
        let (wanted, swing) = (share(hardest, orders.helm), i32::from(boat.swing));
        let swing = wanted + (swing - wanted) * 5 / 6;
        (boat.swing, boat.throttle) = (swing as i16, orders.throttle);

        let body = &mut self[id];
        body.speed += (orders.throttle.speed() - body.speed).clamp(-ACCELERATION, ACCELERATION);
        let wanted = share(STEEPEST.signed_steps(), orders.planes);
        let pitch = wanted + (body.pitch.signed_steps() - wanted) * 21 / 22;
        body.face(
            body.heading + Angle::from_steps(swing as u16),
            Angle::from_steps(pitch as u16),
        );
        let mut travel = body.forward * body.speed;
        // Going astern must not turn a climb into a dive.
        travel.z = body.forward.z * (body.speed.abs() + BALLAST_SPEED * 2);
        self.shift_boat(unit, &travel);
    }

    /// Moves a boat as far as the seabed, the surface and the ocean's edge let it.
    #[inline(never)]
    pub(super) fn shift_boat(&mut self, unit: BoatId, travel: &Vec3) {
        let id = BodyId::of(unit, Kind::Boat);
        let from = self[id].place;
        let mut to = from + *travel;
        let within = |part: Fixed| part.clamp(Fixed::ZERO, Fixed::from_int(OCEAN_SIDE));
        (to.x, to.y) = (within(to.x), within(to.y));

        let lowest = self.seabed.under(&to) + CLEARANCE;
        let depth_in = lowest - to.z;
        if depth_in > Fixed::ZERO {
            to.z = lowest.min(from.z + RIDE_UP);
            let is_uphill = lowest > self.seabed.under(&from) + CLEARANCE;
            if is_uphill && lowest > to.z.min(CEILING) {
                (to.x, to.y) = (from.x, from.y);
            }
        }
        to.z = to.z.min(CEILING);
        self[id].place = to;
        if depth_in > RIDE_UP {
            self.run_aground(unit);
        }
    }

    /// Whether a wish would be granted now.
    #[inline(never)]
    pub fn can(&self, unit: BoatId, wish: Wish) -> bool {
        let boat = self.boat(unit);
        let is_out = |kind| self[BodyId::of(unit, kind)].is_there();
        self.hull(unit).is_there()
            && match wish {
                Wish::Fire => boat.reload_ticks == 0 && !is_out(Kind::Torpedo),
                Wish::Ping => boat.ping_ticks == 0,
                Wish::Decoy => boat.decoys > 0 && !is_out(Kind::Decoy),
                Wish::Abandon => true,
            }
    }

    #[inline(never)]
    fn grant(&mut self, unit: BoatId, wish: Wish) {
        if !self.can(unit, wish) {
            return self.events.push(Event::Refused(unit, wish));
        }
        let boat = self.boat_mut(unit);
        match wish {
            Wish::Fire => {
                boat.loud_ticks = seconds(3);
                boat.tally.shots += 1;
                self.release(BodyId::of(unit, Kind::Torpedo), 220, TORPEDO_TICKS);
                self[BodyId::of(unit, Kind::Torpedo)].speed = TORPEDO_SPEED;
            }
            Wish::Ping => {
                boat.ping_ticks = PING_REST_TICKS;
                self.events.push(Event::Pinged(unit));
            }
            Wish::Decoy => {
                boat.decoys -= 1;
                self.release(BodyId::of(unit, Kind::Decoy), -260, DECOY_TICKS);
            }
            Wish::Abandon => self.hurt(unit, FULL_HULL, Cause::Abandoned),
        }
    }

    /// Puts a body in the water, a little below the line of its boat.
    #[inline(never)]
    fn release(&mut self, id: BodyId, ahead: i32, life: u16) {
        let mut body = *self.hull(id.owner());
        body.place = body.ahead(Fixed::from_int(ahead));
        body.place.z -= Fixed::from_int(40);
        (body.speed, body.life) = (Fixed::ZERO, life);
        self[id] = body;
        self.events.push(Event::Appeared(id));
    }
}
