//! A computer captain: whom to fight, where to steer and when to fire.

use super::Skill;
use super::pilotage::{is_open_between, is_standing_into_danger, safe_course};
use crate::games::naval::sim::{
    Class, FULL_RUDDER, Input, Phase, STRAIT_RADIUS, Scenario, Sea, Seat, Ship, ShipId, Telegraph,
    Turret, World, are_within, flight_ticks, onward, place, seconds,
};
use crate::math::{Angle, Random, Vec2, carry_struct};

/// A captain's jobs come round once in this many ticks, and the captains take turns at each.
const ROUND_TICKS: u16 = 16;
/// By class: where her guns tell most against what they cost her.
const BEST_RANGES: [i32; 3] = [115, 135, 155];
/// Beyond this a ship that turns away outlasts the torpedo.
const TORPEDO_RANGE: i32 = 135;
/// How far off the bow a target has to be for every turret to reach her.
const AFT_GUNS_BEAR_DEGREES: i32 = 52;
const WEAVE_TICKS: u16 = seconds(3);
/// Long enough for an onlooker to read a screen.
const READING_TICKS: u16 = seconds(2);

pub struct Captain {
    id: ShipId,
    skill: Skill,
    random: Random,
    orders: Input,
    course: Angle,
    /// Whether it stands in for a person, and so lingers over the screens between battles.
    is_watched: bool,
}

carry_struct!(Captain {
    id,
    skill,
    random,
    orders,
    course,
    is_watched
});

impl Captain {
    pub fn new(unit: ShipId, skill: Skill, seed: u32) -> Self {
        Self {
            id: unit,
            skill,
            random: Random::new(seed ^ (u32::from(unit.number()) + 1) << 24),
            orders: Input::default(),
            course: Angle::ZERO,
            is_watched: false,
        }
    }

    /// One outside the world, whose orders travel as a person's do.
    pub fn pilot(seat: Seat, seed: u32) -> Self {
        Self {
            is_watched: true,
            ..Self::new(seat.unit(), Skill::Admiral, !seed)
        }
    }

    /// Call it once for each tick of the world.
    #[inline(never)]
    pub fn orders(&mut self, world: &World) -> Input {
        let ship = world.ship(self.id);
        if world.phase.is_menu() {
            self.attend_screen(world);
        } else if ship.is_afloat() {
            if world.phase_ticks == 0 {
                self.course = ship.heading;
                self.orders.telegraph = Telegraph::Fast;
            }
            match (world.phase_ticks + u16::from(self.id.number()) * 4) % ROUND_TICKS {
                0 => self.choose_target(world, ship),
                1 => self.choose_course(world, ship),
                2 | 10 => self.shoot(world, ship),
                3 => self.direct_repairs(ship),
                _ => {}
            }
            self.steer(ship);
            if let Some(target) = world.target_of(ship) {
                self.orders.aim += target.velocity();
            }
        }
        self.orders
    }

    fn attend_screen(&mut self, world: &World) {
        let has_read = !self.is_watched || world.phase_ticks >= READING_TICKS;
        if has_read && self.orders.done_with != world.screen_number() {
            self.orders.done_with = world.screen_number();
            if world.phase == Phase::Briefing {
                self.orders.class = Some(Class::ALL[self.random.below(3) as usize]);
            }
        }
    }

    /// The nearest enemy, with a leaning to the present one and away from one that is beset.
    #[inline(never)]
    fn choose_target(&mut self, world: &World, ship: &Ship) {
        let mut best = (i32::MAX, None);
        for enemy in world.ships() {
            if !world.can_target(self.id, enemy.id) {
                continue;
            }
            let mut cost = (enemy.position - ship.position).length().round();
            for other in world.ships().iter().filter(|other| other.is_afloat()) {
                if other.orders.target == Some(enemy.id) {
                    cost += if other.id == self.id { -30 } else { 45 };
                }
            }
            if cost < best.0 {
                best = (cost, Some(enemy.id));
            }
        }
        self.orders.target = best.1;
    }

    #[inline(never)]
    fn choose_course(&mut self, world: &World, ship: &Ship) {
        let must_hold = world.scenario == Scenario::HoldTheStrait;
        let is_straying = !are_within(ship.point(30, 0), Sea::MIDDLE, STRAIT_RADIUS - 25);
        let wanted = match (self.escape_course(world, ship), world.target_of(ship)) {
            (Some(escape), _) if !must_hold => escape,
            _ if must_hold && is_straying => (Sea::MIDDLE - ship.position).bearing(),
            (Some(escape), _) => escape,
            (None, Some(target)) => self.fighting_course(world, ship, target),
            (None, None) => ship.heading,
        };
        self.course = safe_course(world, ship, wanted);
        self.orders.telegraph = if is_standing_into_danger(world, ship) {
            Telegraph::Slow
        } else if must_hold && ship.is_in_strait() {
            Telegraph::Medium
        } else {
            Telegraph::Fast
        };
    }

    /// Away from a torpedo that has been seen, and that can still reach her.
    fn escape_course(&self, world: &World, ship: &Ship) -> Option<Angle> {
        let threat = world.torpedoes().iter().find(|torpedo| {
            let reach = self.skill.talent().lookout.min(torpedo.run_left.into());
            torpedo.run_left > 0
                && torpedo.target == self.id
                && are_within(torpedo.position, ship.position, reach)
        })?;
        Some((ship.position - threat.position).bearing())
    }

    /// Broadside on at her best range, and slanting in or out to get there.
    fn fighting_course(&self, world: &World, ship: &Ship, target: &Ship) -> Angle {
        let way = target.position - ship.position;
        let (bearing, range) = (way.bearing(), way.length().round());
        let mut off_degrees = (85 - (range - BEST_RANGES[ship.class as usize])).clamp(0, 125);
        if off_degrees > 0 {
            let weave = self.skill.talent().weave_degrees;
            let leg = world.phase_ticks / WEAVE_TICKS + u16::from(self.id.number());
            off_degrees += [-weave, weave][usize::from(leg % 2)];
        }
        if range < ship.design().gun_range - 15 {
            off_degrees = off_degrees.max(AFT_GUNS_BEAR_DEGREES);
        }
        let side = (ship.heading - bearing).signed_steps().signum() | 1;
        bearing + Angle::from_degrees(off_degrees * side)
    }

    /// Eases the helm early, since she goes on swinging while the rudder comes back.
    fn steer(&mut self, ship: &Ship) {
        const NEAR_ENOUGH: i32 = Angle::from_degrees(4).signed_steps();
        let to_go = (self.course - ship.heading).signed_steps() - ship.swing * FULL_RUDDER / 2;
        let side = i8::from(to_go > NEAR_ENOUGH) - i8::from(to_go < -NEAR_ENOUGH);
        self.orders.helm = side * Input::HARD_OVER;
    }

    #[inline(never)]
    fn shoot(&mut self, world: &World, ship: &Ship) {
        let Some(target) = world.target_of(ship) else {
            return;
        };
        let talent = self.skill.talent();
        let range_of = |place: Vec2| (place - ship.position).length().round();
        let range = range_of(target.position);
        let gun_range = ship.design().gun_range;
        let first_guess = self.lead(target, flight_ticks(range.min(gun_range)));
        let flight = flight_ticks(range_of(first_guess).min(gun_range));
        let mut error = || self.random.between(-talent.aim_error, talent.aim_error);
        let error = place(error(), error());
        self.orders.aim = self.lead(target, flight) + error;

        if self.random.below(talent.hesitation) != 0 {
            return;
        }
        let is_ready = |turret: &Turret| turret.bears && turret.reload_ticks < 8;
        if are_within(self.orders.aim, ship.position, gun_range + 6)
            && ship.turrets().iter().any(is_ready)
        {
            self.orders.fire();
        }
        if ship.tube_ticks == 0
            && range < TORPEDO_RANGE
            && is_open_between(&world.sea, ship.position, target.position)
        {
            self.orders.launch();
        }
    }

    /// Where the captain expects `target` to be in `ticks`.
    fn lead(&self, target: &Ship, ticks: i32) -> Vec2 {
        let talent = self.skill.talent();
        let mut way = target.forward;
        if talent.allows_for_turns {
            // A helm is seldom held over for a whole flight.
            let turned = Angle::from_steps((target.swing * ticks / 3) as u16);
            way = Vec2::from_bearing(target.heading + turned);
        }
        let run = target.speed * (ticks * talent.lead_percent) / 100;
        onward(target.position, way, run.round())
    }

    /// The party finishes a job unless another is far worse.
    #[inline(never)]
    fn direct_repairs(&mut self, ship: &Ship) {
        let harm = |place: Option<_>| place.map_or(0, |place| ship.harm_percent(place));
        let (worst, present) = (ship.worst_compartment(), harm(self.orders.repair));
        let margin = if present == 0 { 0 } else { present + 30 };
        if harm(worst) >= self.skill.talent().repairs_at_percent.max(margin) {
            self.orders.repair = worst;
        }
    }
}
