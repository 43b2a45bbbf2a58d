//! One computer pilot. It makes plans a few times a second, and steers on every tick.

use super::Skill;
use crate::games::space::sim::{
    FULL, ION_SPEED, Input, LASER_RANGE, Munition, Phase, Preset, Ship, ShipId, World, seconds,
};
use crate::math::{Fixed, Random, Vec3, carry_enum, carry_struct};

/// The pilots take turns to plan.
const PLAN_TICKS: i32 = 8;
/// Nearer than this, it veers off and comes round for another pass.
const TOO_CLOSE: i32 = 20;
/// It minds a body that it would come this near to, this many ticks from now.
const CLEARANCE: i32 = 16;
const FORESIGHT_TICKS: [i32; 2] = [16, 44];
const ION_RANGES: core::ops::Range<i32> = 35..130;
/// A target seems this much farther off for each other ship that is after it.
const CROWDING: i32 = 130;
/// For this long into a battle, people who have not shot at it are its last choice, so that a
/// newcomer has time to find the controls.
const COURTESY_TICKS: i32 = seconds(15);
const COURTESY_RANGE: i32 = 4000;
/// It veers off this many ticks sooner from a target that is closing.
const VEERING_TICKS: i32 = 11;
const THREAT_RANGE: i32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Plan {
    Pursue,
    /// With an ion charge, aimed at where the target will be.
    Bombard,
    /// Along `course`, after a pass or a beating.
    BreakAway,
    Flee,
    /// Along `course`, away from a body.
    PullUp,
}

carry_enum!(Plan {
    Pursue,
    Bombard,
    BreakAway,
    Flee,
    PullUp
});

pub struct Brain {
    skill: Skill,
    random: Random,
    plan: Plan,
    /// Plans to go before it thinks again.
    patience: u8,
    target: ShipId,
    course: Vec3,
    /// How far off its aim is, for each unit of range.
    error: Vec3,
    /// Left and up.
    slide: [i8; 2],
    preset: Preset,
}

carry_struct!(Brain {
    skill,
    random,
    plan,
    patience,
    target,
    course,
    error,
    slide,
    preset,
});

impl Brain {
    #[inline(never)]
    pub fn new(skill: Skill, seed: u32) -> Self {
        Self {
            skill,
            random: Random::new(seed),
            plan: Plan::Pursue,
            patience: 0,
            target: ShipId::default(),
            course: Vec3::ZERO,
            error: Vec3::ZERO,
            slide: [0; 2],
            preset: Preset::Even,
        }
    }

    /// Sets all of `input` but its outfit, and counts on from its launches.
    #[inline(never)]
    pub fn fly(&mut self, world: &World, unit: ShipId, input: &mut Input) {
        let ship = world.ship(unit);
        input.is_live = true;
        input.is_ready = world.phase() == Phase::Standings && world.phase_ticks() > seconds(4);
        input.fires_laser = false;
        if !ship.is_flying() {
            (self.plan, self.patience, self.target) = (Plan::Pursue, 0, unit);
            return;
        }
        if (world.phase_ticks() + i32::from(unit.number())) % PLAN_TICKS == 0 {
            self.choose_target(world, unit);
            self.make_plan(world, ship, input);
            self.mind_bodies(world, ship);
            self.mind_ions(world, unit, input);
        }
        (input.target, input.power) = (self.target, self.preset.power());
        (input.throttle, input.slide) = (Input::FULL_LEVER, self.slide);
        let target = world.ship(self.target);
        if !matches!(self.plan, Plan::Pursue | Plan::Bombard) {
            self.turn_to(ship, &self.course, input);
            if self.plan != Plan::Flee {
                (input.throttle, input.slide) = thrust_along(ship, &self.course);
            }
        } else if self.target == unit {
            self.turn_to(ship, &ship.position.to(&Vec3::ZERO), input);
        } else {
            self.attack(ship, target, input);
        }
    }

    fn chance(&mut self, sixteenths: u32) -> bool {
        self.random.below(16) < sixteenths
    }

    /// The nearest, with a liking for the one it has and for whoever is shooting at it, and none for
    /// one that others are after already.
    #[inline(never)]
    fn choose_target(&mut self, world: &World, unit: ShipId) {
        let ship = world.ship(unit);
        let (mut best, mut least) = (unit, Fixed::MAX);
        for (other, enemy) in world.ids().zip(world.ships()) {
            if other == unit || !enemy.is_flying() {
                continue;
            }
            let way = ship.position.to(&enemy.position);
            let mut cost = way.x.abs() + way.y.abs() + way.z.abs();
            if other == self.target {
                cost = cost / 2;
            }
            if Some(other) == ship.attacker && ship.grudge_ticks > 0 {
                cost = cost * 2 / 3;
            } else if enemy.is_person && world.phase_ticks() < COURTESY_TICKS {
                cost += Fixed::from_int(COURTESY_RANGE);
            }
            if enemy.grace_ticks > 0 {
                cost = cost * 3;
            }
            for (third, rival) in world.ids().zip(world.ships()) {
                if third != unit && third != other && rival.target == other && rival.is_flying() {
                    cost += Fixed::from_int(CROWDING);
                }
            }
            if cost < least {
                (best, least) = (other, cost);
            }
        }
        self.target = best;
    }

    #[inline(never)]
    fn make_plan(&mut self, world: &World, ship: &Ship, input: &mut Input) {
        let talent = self.skill.talent();
        if self.chance(8) {
            let dazzle = if ship.dazzled_ticks > 0 { 4 } else { 1 };
            self.error = self.random.scatter(talent.wobble * dazzle);
        }
        if self.chance(4) {
            let jinks = self.plan == Plan::Flee || self.chance(talent.jinking);
            for slide in &mut self.slide {
                *slide = self.random.between(-1, 1) as i8 * i8::from(jinks);
            }
        }
        if self.patience > 0 {
            self.patience -= 1;
            if self.plan == Plan::Flee && ship.mines > 0 && self.chance(talent.alertness / 4 + 1) {
                input.launch(Munition::Mine);
            }
            return;
        }

        let target = world.ship(self.target);
        let way = ship.position.to(&target.position);
        let range = way.length().floor();
        let closing = target.velocity.to(&ship.velocity).dot(way) / range.max(1);
        let is_too_close = range - (closing * VEERING_TICKS).floor() < TOO_CLOSE;
        let weakest = ship.shields[0].min(ship.shields[1]);
        let is_hurt = ship.shaken_ticks > 30 && weakest < ship.usual_shield() / 4;
        let is_drained = ship.laser_bank < FULL / 8;
        (self.plan, self.patience) = if is_hurt && self.chance(talent.caution / 3) {
            (Plan::Flee, 9)
        } else if is_too_close || is_drained && self.chance(2) {
            (Plan::BreakAway, 2)
        } else if ship.stock(Munition::Ion) > 0
            && ION_RANGES.contains(&range)
            && self.chance(talent.alertness / 4 + 1)
        {
            (Plan::Bombard, 2)
        } else {
            (Plan::Pursue, 0)
        };
        // Onward and to one side, which needs the least turning.
        self.course = self.random.scatter(Fixed::HALF);
        self.course.advance(&ship.axes.forward, Fixed::HALF);
        self.course.advance(&ship.axes.up, Fixed::ONE);

        if self.chance(talent.alertness) {
            self.preset = match self.plan {
                Plan::Flee => Preset::Run,
                _ if range > LASER_RANGE && weakest < ship.usual_shield() / 2 => Preset::Defend,
                _ if range > LASER_RANGE * 3 / 2 => Preset::Run,
                _ if ship.laser_bank < FULL / 2 => Preset::Attack,
                _ => Preset::Even,
            };
        }
    }

    #[inline(never)]
    fn mind_bodies(&mut self, world: &World, ship: &Ship) {
        for ticks in FORESIGHT_TICKS {
            let mut later = ship.position;
            later.advance(&ship.velocity, Fixed::from_int(ticks));
            if let Some(body) = world.sector().body_near(&later, CLEARANCE) {
                // Out from the surface, and round the side that it is already making for.
                self.course = body.centre.to(&later).unit();
                let outward = body.centre.to(&ship.position).unit();
                self.course.advance(&outward, Fixed::HALF);
                (self.plan, self.patience) = (Plan::PullUp, 1);
                if self.preset == Preset::Run {
                    self.preset = Preset::Even;
                }
                return;
            }
        }
    }

    #[inline(never)]
    fn mind_ions(&mut self, world: &World, unit: ShipId, input: &mut Input) {
        let ship = world.ship(unit);
        let is_hunted = world.ordnance().any(|ion| {
            ion.quarry == Some(unit) && ion.position.is_within(&ship.position, THREAT_RANGE)
        });
        if is_hunted && ship.flares > 0 && self.chance(self.skill.talent().alertness) {
            input.launch(Munition::Flare);
        }
    }

    #[inline(never)]
    fn attack(&mut self, ship: &Ship, target: &Ship, input: &mut Input) {
        let talent = self.skill.talent();
        let mut aim = ship.position.to(&target.position);
        let range = aim.length();
        aim.advance(&self.error, range);
        let is_lined_up = |way: &Vec3| {
            let local = ship.axes.to_local(way);
            local.y.abs().max(local.z.abs()) < local.x * talent.trigger_cone
        };
        input.fires_laser =
            range.floor() < talent.firing_range && target.grace_ticks == 0 && is_lined_up(&aim);

        if self.plan == Plan::Bombard {
            aim.advance(&target.velocity, range / ION_SPEED);
            if is_lined_up(&aim) {
                input.launch(Munition::Ion);
                self.plan = Plan::Pursue;
            }
        }
        let drift = ship.velocity.to(&target.velocity);
        aim.advance(&drift, Fixed::from_int(talent.lead_ticks));
        self.turn_to(ship, &aim, input);
        // It stays on a tail that it has found.
        let is_on_tail = aim.dot(target.axes.forward) > Fixed::ZERO;
        if is_on_tail && range.floor() < 2 * TOO_CLOSE + 8 {
            input.throttle = 0;
        }
    }

    #[inline(never)]
    fn turn_to(&self, ship: &Ship, way: &Vec3, input: &mut Input) {
        /// It aims to close the angle in this many ticks.
        const SETTLING_TICKS: i32 = 5;

        let (local, most) = (ship.axes.to_local(way), self.skill.talent().stick);
        // For what is abeam or behind, any angle is enough for the whole stick.
        let ahead = local.x.max((local.y.abs() + local.z.abs()) / 2);
        let full = (ahead * ship.turn_rate() * SETTLING_TICKS).to_bits() / Input::FULL_STICK;
        let stick = |aside: Fixed| (aside.to_bits() / full.max(1)).clamp(-most, most) as i8;
        (input.yaw, input.pitch) = (stick(local.y), stick(local.z));
        // Banking into a hard turn is only for the look of it.
        input.roll = -input.yaw / most as i8 * Input::FULL_LEVER;
    }
}

/// The thrusters that push most nearly along `course`, whichever way the ship faces.
#[inline(never)]
fn thrust_along(ship: &Ship, course: &Vec3) -> (i8, [i8; 2]) {
    let local = ship.axes.to_local(course);
    let push = |part: Fixed| (part * 3).round().signum() as i8;
    (
        push(local.x) * Input::FULL_LEVER,
        [push(local.y), push(local.z)],
    )
}
