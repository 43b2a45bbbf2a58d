//! How a boat answers its orders.

use super::{
    BoatId, Body, BodyId, HARD_OVER, Kind, Obstacle, Orders, Phase, SURFACE, Throttle, Wish, World,
};
use crate::far::swap;
use crate::math::{Angle, Fixed, Vec3};

pub const STEEPEST: Angle = Angle::from_degrees(27);
/// How near a boat's middle comes to the seabed and to the surface.
pub const CLEARANCE: i32 = 130;

const ACCELERATION: Fixed = Fixed::ratio(1, 7);
/// Steps of heading a tick with the helm hard over: this much at rest, and more for each unit of
/// speed. That is 20 degrees a second, and 56 at flank speed.
const SWING_AT_REST: i32 = 100;
const SWING_PER_SPEED: i32 = 15;
/// The tanks move a boat up or down even at rest.
const BALLAST_SPEED: Fixed = Fixed::from_int(4);
/// How fast a boat that touches the seabed rides up it.
const RIDE_UP: i32 = 5;
const WRECK_SINKS: Fixed = Fixed::from_int(3);
/// Within this of the edge, the helm brings a boat that is heading out about.
const EDGE: i32 = 450;
const WIRE_TURN: i32 = 330;
const WIRE_STEEPEST: i32 = Angle::from_degrees(42).signed_steps();

fn share(whole: i32, lever: i8) -> i32 {
    whole * i32::from(lever) / i32::from(HARD_OVER)
}

impl World {
    #[inline(never)]
    pub(super) fn command_boat(&mut self, unit: BoatId, orders: &Orders) {
        self.boat_mut(unit).count_down();
        if self.hull(unit).is_there() {
            let boat = self.boat_mut(unit);
            (boat.throttle, boat.weapon) = (orders.throttle, orders.weapon);
            if self.is_on_wire(unit) {
                guide(&mut self[BodyId::torpedo(unit)], orders);
                self.steer(unit, 0, 0);
            } else {
                self.steer(unit, orders.helm, orders.planes);
            }
            if orders.wishes != [false; Wish::ALL.len()] && self.phase == Phase::Hunt {
                swap::rules(|| self.grant_wishes(unit, orders));
            }
        } else if self.boat(unit).wreck_ticks == 0 && !self.setup.is_mission {
            swap::rules(|| self.replace_boat(unit));
        } else {
            let floor = self.seabed.under(&self.hull(unit).place) + Fixed::from_int(CLEARANCE / 2);
            let wreck = self.hull_mut(unit);
            if wreck.place.z > floor {
                wreck.place.z -= WRECK_SINKS;
                wreck.face(
                    wreck.heading,
                    wreck.pitch.turned_toward(-STEEPEST, Angle::from_steps(60)),
                );
            }
        }
    }

    /// Whether a boat's helm and planes are steering its torpedo.
    #[inline(never)]
    pub fn is_on_wire(&self, unit: BoatId) -> bool {
        let torpedo = &self[BodyId::torpedo(unit)];
        torpedo.is_there() && torpedo.kind == Kind::Wire && self.hull(unit).is_there()
    }

    #[inline(never)]
    fn steer(&mut self, unit: BoatId, mut helm: i8, planes: i8) {
        let (side, index) = (self.seabed.side, unit.index());
        let (boat, body) = (&mut self.boats[index], &mut self.bodies[index]);
        boat.obstacle = Obstacle::None;
        let is_leaving = |place: Fixed, forward: Fixed| {
            let way = if body.speed < Fixed::ZERO {
                -forward
            } else {
                forward
            };
            let limit = const { Fixed::ratio(1, 4) };
            place.floor() < EDGE && way < limit || place.floor() > side - EDGE && way > -limit
        };
        if is_leaving(body.place.x, body.forward.x) || is_leaving(body.place.y, body.forward.y) {
            helm = helm_toward_middle(body, side);
            boat.obstacle = Obstacle::Edge;
        }

        let hardest = SWING_AT_REST + (body.speed.abs() * SWING_PER_SPEED).floor();
        let wanted = share(hardest * i32::from(boat.rating.turn) / 100, helm);
        let swing = wanted + (i32::from(boat.swing) - wanted) * 5 / 6;
        boat.swing = swing as i16;
        let speed = boat.throttle.speed() * i32::from(boat.rating.speed) / 100;
        body.speed += (speed - body.speed).clamp(-ACCELERATION, ACCELERATION);
        let wanted = if boat.class.is_ship() {
            0
        } else {
            share(STEEPEST.signed_steps(), planes)
        };
        let pitch = wanted + (body.pitch.signed_steps() - wanted) * 21 / 22;
        if swing != 0 || pitch != body.pitch.signed_steps() {
            body.face(
                body.heading + Angle::from_steps(swing as u16),
                Angle::from_steps(pitch as u16),
            );
        }
        if !boat.class.is_building() {
            let mut travel = body.velocity();
            // Going astern must not turn a climb into a dive.
            travel.z = body.forward.z * (body.speed.abs() + BALLAST_SPEED);
            self.shift_boat(unit, &travel);
        }
    }

    /// Moves a boat as far as the seabed, the surface and the ocean's edge let it.
    #[inline(never)]
    pub(super) fn shift_boat(&mut self, unit: BoatId, travel: &Vec3) {
        let from = self.hull(unit).place;
        let mut to = from + *travel;
        let within = |part: Fixed| part.clamp(Fixed::ZERO, Fixed::from_int(self.seabed.side));
        (to.x, to.y) = (within(to.x), within(to.y));
        if self.boat(unit).class.is_ship() {
            self.hull_mut(unit).place = to;
            return;
        }

        let (floor, roof) = self.seabed.water_at(&to);
        let (lowest, highest) = (floor + CLEARANCE, roof - CLEARANCE);
        let (into_floor, into_roof) = (lowest - to.z.floor(), to.z.floor() - highest);
        let mut is_blocked = false;
        if into_floor > 0 {
            to.z = Fixed::from_int(lowest.min(from.z.floor() + RIDE_UP));
            is_blocked =
                lowest > to.z.floor().min(highest) && floor > self.seabed.water_at(&from).0;
        } else if into_roof > 4 * RIDE_UP {
            // The side of an ice keel.
            is_blocked = roof < self.seabed.water_at(&from).1;
        }
        to.z = to.z.min(Fixed::from_int(if is_blocked {
            SURFACE - CLEARANCE
        } else {
            highest
        }));
        if is_blocked {
            (to.x, to.y) = (from.x, from.y);
            self.boat_mut(unit).obstacle = Obstacle::Ground;
        }
        let body = self.hull_mut(unit);
        body.place = to;
        if is_blocked || into_floor > RIDE_UP {
            let (speed, crawl) = (body.speed, Throttle::Slow.speed());
            body.speed = speed.min(if is_blocked { Fixed::ONE } else { crawl });
            if speed >= crawl * 2 && self.boat(unit).bump_ticks == 0 {
                swap::rules(|| self.run_aground(unit, (speed - crawl).floor() as u16));
            }
        }
    }

    /// Whether a boat that holds its course will strike something within about three seconds.
    #[inline(never)]
    pub fn is_heading_for_rocks(&self, unit: BoatId) -> bool {
        let hull = self.hull(unit);
        let stride = (hull.speed * 28).floor();
        hull.speed > Throttle::Slow.speed()
            && (1..5).any(|step| {
                let place = hull.ahead(stride * step);
                let (floor, roof) = self.seabed.water_at(&place);
                place.z.floor() < floor + CLEARANCE / 2 || roof < SURFACE && place.z.floor() > roof
            })
    }
}

#[inline(never)]
fn helm_toward_middle(body: &Body, side: i32) -> i8 {
    let (home, _) = body.course_to(&Vec3::from_ints(side / 2, side / 2, 0));
    let astern = if body.speed < Fixed::ZERO {
        Angle::HALF_TURN
    } else {
        Angle::ZERO
    };
    if (home - body.heading + astern).signed_steps() < 0 {
        -HARD_OVER
    } else {
        HARD_OVER
    }
}

/// Steers a wire-guided torpedo.
#[inline(never)]
fn guide(torpedo: &mut Body, orders: &Orders) {
    let wanted = share(WIRE_STEEPEST, orders.planes);
    let pitch = wanted + (torpedo.pitch.signed_steps() - wanted) * 15 / 16;
    let turn = Angle::from_steps(share(WIRE_TURN, orders.helm) as u16);
    torpedo.face(torpedo.heading + turn, Angle::from_steps(pitch as u16));
}
