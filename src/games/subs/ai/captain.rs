//! One computer captain. It reads its own boat, its sonar's contacts and its echo sounder, and
//! nothing else of the world.

use super::Skill;
use crate::games::subs::sim::{
    BoatId, Body, BodyId, CEILING, CLEARANCE, HARD_OVER, Kind, LISTENING_TICKS, OCEAN_SIDE, Orders,
    STEEPEST, Throttle, Wish, World,
};
use crate::math::{Angle, Fixed, Random, Vec2, Vec3, carry_struct};

/// It plans as often as its sonar listens, and only steers in between.
const PLAN_TICKS: u16 = LISTENING_TICKS as u16;
/// Nearer than this it sheers off, or counts a place as reached.
const CLOSE: i32 = 650;
/// A decoy is dropped, and the hard turn made, when a torpedo is this near.
const DECOY_RANGE: i32 = 1000;
const BREAK_RANGE: i32 = 1200;

pub(super) struct Captain {
    id: BoatId,
    skill: Skill,
    random: Random,
    clock: u16,
    /// Where it last heard a boat, or else a place to search.
    goal: Vec3,
    heading: Angle,
    pitch: Angle,
    throttle: Throttle,
    /// Each counts how long something has been so.
    aim_ticks: u16,
    alarm_ticks: u16,
    silent_ticks: u16,
    circling_ticks: u16,
}

carry_struct!(Captain {
    id,
    skill,
    random,
    clock,
    goal,
    heading,
    pitch,
    throttle,
    aim_ticks,
    alarm_ticks,
    silent_ticks,
    circling_ticks,
});

/// How far apart two headings are, in degrees.
fn degrees_between(one: Angle, other: Angle) -> i32 {
    ((one - other).signed_steps().abs() * 360) >> 16
}

/// A place to search, well clear of the cliffs.
#[inline(never)]
fn somewhere(random: &mut Random) -> Vec3 {
    let mut part = |least, most| Fixed::from_int(random.between(least, most));
    let far_side = OCEAN_SIDE - 2500;
    Vec3::new(part(2500, far_side), part(2500, far_side), part(600, 1400))
}

fn count(ticks: &mut u16, is_so: bool) {
    *ticks = if is_so {
        ticks.saturating_add(PLAN_TICKS)
    } else {
        0
    };
}

impl Captain {
    #[inline(never)]
    pub fn new(unit: BoatId, skill: Skill, seed: u32) -> Self {
        let mut random = Random::new(seed.wrapping_mul(7).wrapping_add(unit.number().into()));
        Self {
            id: unit,
            skill,
            goal: somewhere(&mut random),
            random,
            clock: 0,

            heading: Angle::ZERO,
            pitch: Angle::ZERO,
            throttle: Throttle::default(),
            aim_ticks: 0,
            alarm_ticks: 0,
            silent_ticks: 0,
            circling_ticks: 0,
        }
    }

    /// Call it once a tick.
    #[inline(never)]
    pub fn orders(&mut self, world: &World) -> Orders {
        let mut orders = Orders::default();
        let own = world.hull(self.id);
        self.clock = (self.clock + 1) % PLAN_TICKS;
        if self.clock == u16::from(self.id.number()) % PLAN_TICKS && own.is_there() {
            if let Some(wish) = self.plan(world).filter(|&wish| world.can(self.id, wish)) {
                orders.wishes[wish as usize] = true;
            }
            self.avoid_seabed(world);
        }
        let hard = i32::from(HARD_OVER);
        // Easing off as the boat swings keeps it from overshooting.
        let to_turn = (self.heading - own.heading).signed_steps();
        let to_turn = to_turn - i32::from(world.boat(self.id).swing) * 4;
        let planes = self.pitch.signed_steps() * hard / STEEPEST.signed_steps();
        orders.helm = (to_turn / 128).clamp(-hard, hard) as i8;
        orders.planes = planes.clamp(-hard, hard) as i8;
        orders.throttle = self.throttle;
        orders
    }

    /// Sets the course and the throttle.
    #[inline(never)]
    fn plan(&mut self, world: &World) -> Option<Wish> {
        let (own, boat) = (world.hull(self.id), world.boat(self.id));
        let quarry = (world.contacts(self.id))
            .filter(|id| id.kind() == Kind::Boat)
            .min_by_key(|&id| own.distance_squared(&world[id]));
        count(&mut self.silent_ticks, quarry.is_none());
        count(&mut self.alarm_ticks, boat.threat.is_some());

        let shot = self.take_aim(world);
        let ping = match quarry {
            Some(quarry) => {
                self.stalk(world, &world[quarry]);
                None
            }
            None => self.search(world),
        };
        let is_alarmed = self.alarm_ticks > self.skill.talent().alarm_ticks;
        let defence = (boat.threat.filter(|_| is_alarmed)).and_then(|id| self.evade(world, id));
        defence.or(shot).or(ping)
    }

    fn take_aim(&mut self, world: &World) -> Option<Wish> {
        let (own, talent) = (world.hull(self.id), self.skill.talent());
        let is_worth_a_shot = |id: BodyId| {
            let target = &world[id];
            matches!(id.kind(), Kind::Boat | Kind::Monster)
                && own.distance_squared(target) < talent.firing_range.pow(2)
                && degrees_between(own.course_to(&target.place).0, own.heading) < 22
                && !(talent.is_cunning && world.seabed.hides(&own.place, &target.place))
        };
        let in_sights = world.boat(self.id).in_sights;
        count(&mut self.aim_ticks, in_sights.is_some_and(is_worth_a_shot));
        (self.aim_ticks >= talent.aim_ticks).then_some(Wish::Fire)
    }

    #[inline(never)]
    fn search(&mut self, world: &World) -> Option<Wish> {
        let (own, talent) = (world.hull(self.id), self.skill.talent());
        if (self.goal - own.place).flat().length().floor() < CLOSE {
            self.goal = somewhere(&mut self.random);
        }
        (self.heading, self.pitch) = own.course_to(&self.goal);
        self.throttle = talent.cruise;
        (self.silent_ticks > talent.patience_ticks).then_some(Wish::Ping)
    }

    #[inline(never)]
    fn stalk(&mut self, world: &World, quarry: &Body) {
        let (own, talent) = (world.hull(self.id), self.skill.talent());
        self.goal = quarry.place;
        (self.heading, self.pitch) = own.course_to(&self.goal);
        let squared = own.distance_squared(quarry);
        let is_lined_up = degrees_between(self.heading, own.heading) < 30;
        let is_closing = degrees_between(self.heading, quarry.heading) > 100;
        self.throttle = talent.chase;
        let is_near = squared < (2 * CLOSE).pow(2);
        count(&mut self.circling_ticks, is_near && !is_lined_up);
        if self.circling_ticks > talent.circle_ticks {
            // Two boats can chase each other's tails for ever. A slow one turns inside the other.
            self.throttle = Throttle::Slow;
        } else if squared < CLOSE * CLOSE {
            self.heading = Self::abeam_of(self.heading, own);
        } else if is_lined_up && (is_closing || is_near) {
            // There is no need to hurry, and a slow boat may not be heard.
            self.throttle = Throttle::Slow;
        }
    }

    /// Whichever heading at right angles to `bearing` is the smaller turn.
    fn abeam_of(bearing: Angle, own: &Body) -> Angle {
        if (own.heading - bearing).signed_steps() < 0 {
            bearing - Angle::QUARTER_TURN
        } else {
            bearing + Angle::QUARTER_TURN
        }
    }

    #[inline(never)]
    fn evade(&mut self, world: &World, id: BodyId) -> Option<Wish> {
        let (own, threat, talent) = (world.hull(self.id), &world[id], self.skill.talent());
        let (bearing, pitch) = own.course_to(&threat.place);
        let off_bow = degrees_between(bearing, own.heading);
        let squared = own.distance_squared(threat);

        let would_shoot = talent.is_cunning || id.kind() == Kind::Monster;
        if would_shoot && off_bow < 50 && world.can(self.id, Wish::Fire) {
            (self.heading, self.pitch) = (bearing, pitch);
            return (world.boat(self.id).in_sights == Some(id)).then_some(Wish::Fire);
        }
        // It runs across the threat's path, and at the last turns inside its circle.
        self.throttle = Throttle::Flank;
        self.heading = Self::abeam_of(bearing, own);
        if squared < BREAK_RANGE * BREAK_RANGE {
            self.heading = self.heading.turned_toward(bearing, Angle::from_degrees(25));
        }
        let is_astern = off_bow > 110 && squared < DECOY_RANGE * DECOY_RANGE;
        (talent.is_wary && is_astern).then_some(Wish::Decoy)
    }

    /// Climbs over whatever lies ahead, and turns away from what is too high for that.
    #[inline(never)]
    fn avoid_seabed(&mut self, world: &World) {
        let own = world.hull(self.id);
        let ground_at = |heading: Angle, distance: i32| {
            let out = Vec2::from_bearing(heading) * Fixed::from_int(distance);
            world
                .seabed
                .under(&(own.place + out.at_height(Fixed::ZERO)))
        };
        for distance in [200, 500, 850] {
            let safe = ground_at(own.heading, distance) + CLEARANCE * 2;
            let climb = Angle::atan2(safe - own.place.z, Fixed::from_int(distance));
            if climb.signed_steps() > self.pitch.signed_steps() {
                self.pitch = climb;
            }
            if safe > CEILING || climb.signed_steps() > Angle::from_degrees(42).signed_steps() {
                let aside = Angle::from_degrees(50);
                let (left, right) = (own.heading - aside, own.heading + aside);
                let is_left_lower = ground_at(left, 700) < ground_at(right, 700);
                self.heading = if is_left_lower { left } else { right };
                if distance < 850 {
                    self.throttle = Throttle::Slow;
                }
                return;
            }
        }
    }
}
