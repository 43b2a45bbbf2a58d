//! One computer captain. It reads its own boat, its sonar's contacts, its waypoint and its echo
//! sounder, and nothing else of the world.

use super::habits::Habit;
use super::{Character, Skill};
use crate::games::subs::sim::{
    Boat, BoatId, Body, BodyId, Duty, HARD_OVER, LISTENING_TICKS, Orders, STEEPEST, Throttle,
    Weapon, Wish, World,
};
use crate::math::{Angle, Random, Vec3, carry_struct};

/// It plans as often as its sonar listens, and only steers in between.
pub(super) const PLAN_TICKS: u16 = LISTENING_TICKS as u16;

#[derive(Default)]
pub(super) struct Captain {
    pub id: BoatId,
    pub skill: Skill,
    pub random: Random,
    /// Where it last heard a boat, or else a place to search. Its height is zero if there is none.
    pub goal: Vec3,
    pub heading: Angle,
    pub pitch: Angle,
    pub throttle: Throttle,
    pub weapon: Weapon,
    /// How many stops of its route it has passed.
    pub stops: u8,
    /// Each counts how long something has been so.
    pub aim_ticks: u16,
    pub alarm_ticks: u16,
    pub silent_ticks: u16,
    pub circling_ticks: u16,
    pub astray_ticks: u16,
}

carry_struct!(Captain {
    id,
    skill,
    random,
    goal,
    heading,
    pitch,
    throttle,
    weapon,
    stops,
    aim_ticks,
    alarm_ticks,
    silent_ticks,
    circling_ticks,
    astray_ticks,
});

/// What a captain plans by.
pub(super) struct Outlook<'a> {
    pub world: &'a World,
    pub own: &'a Body,
    pub boat: &'a Boat,
    pub habit: &'static Habit,
    pub duty: Duty,
}

/// How far apart two headings are, in degrees.
#[inline(never)]
pub(super) fn degrees_between(one: Angle, other: Angle) -> i32 {
    ((one - other).signed_steps().abs() * 360) >> 16
}

#[inline(never)]
pub(super) fn count(ticks: &mut u16, is_so: bool) {
    *ticks = if is_so {
        ticks.saturating_add(PLAN_TICKS)
    } else {
        0
    };
}

impl Captain {
    #[inline(never)]
    pub fn new(unit: BoatId, skill: Skill, seed: u32) -> Self {
        Self {
            id: unit,
            skill,
            random: Random::new(seed.wrapping_mul(13).wrapping_add(unit.number().into())),
            ..Self::default()
        }
    }

    /// Call it once a tick.
    #[inline(never)]
    pub fn orders(&mut self, world: &World, orders: &mut Orders) {
        let (own, boat) = (world.hull(self.id), world.boat(self.id));
        if !own.is_there() {
            return;
        }
        // Just after its sonar has listened.
        let is_due = world.phase_ticks % PLAN_TICKS == u16::from(self.id.number()) % PLAN_TICKS;
        if is_due || world.phase_ticks == 0 {
            let outlook = Outlook {
                world,
                own,
                boat,
                habit: Character::at(boat.captain).habit(),
                duty: world.unit_of(self.id).map_or(Duty::Hunt, Duty::of),
            };
            self.plan(&outlook, orders);
        }

        let is_on_wire = world.is_on_wire(self.id);
        let (steered, swing, steepest) = match is_on_wire {
            true => (&world[BodyId::torpedo(self.id)], 0, Angle::from_degrees(42)),
            false => (own, boat.swing.into(), STEEPEST),
        };
        let hard = i32::from(HARD_OVER);
        // Easing off as the boat swings keeps it from overshooting.
        let to_turn = (self.heading - steered.heading).signed_steps() - swing * 4;
        let planes = self.pitch.signed_steps() * hard / steepest.signed_steps();
        orders.helm = (to_turn / if is_on_wire { 48 } else { 128 }).clamp(-hard, hard) as i8;
        orders.planes = planes.clamp(-hard, hard) as i8;
        (orders.throttle, orders.weapon) = (self.throttle, self.weapon);
    }

    /// Sets the course, the throttle and the weapon. Each step may overrule those before it.
    #[inline(never)]
    fn plan(&mut self, outlook: &Outlook, orders: &mut Orders) {
        let world = outlook.world;
        let quarry = self.choose_quarry(outlook);
        count(&mut self.silent_ticks, quarry.is_none());
        count(&mut self.alarm_ticks, outlook.boat.threat.is_some());

        let mut wish = self.go_about_duty(outlook);
        if let Some(quarry) = quarry {
            wish = self.engage(outlook, quarry);
        }
        wish = self.take_aim(outlook, quarry).or(wish);
        if outlook.boat.class.is_submarine() {
            self.avoid_mines(outlook);
            let is_alarmed =
                self.alarm_ticks > self.skill.talent().alarm_ticks && outlook.duty != Duty::Pass;
            if let Some(threat) = outlook.boat.threat.filter(|_| is_alarmed) {
                wish = self.evade(outlook, threat).or(wish);
            }
        }
        if !outlook.boat.class.is_ship() && !outlook.boat.class.is_building() {
            self.avoid_seabed(outlook);
        }
        wish = self.mind_torpedo(outlook, quarry).or(wish);
        match wish {
            Some(Wish::Fire) => {
                orders.wishes[Wish::Fire as usize] = world.can_fire(self.id, self.weapon)
            }
            Some(wish) => orders.wishes[wish as usize] = world.can(self.id, wish),
            None => {}
        }
    }
}
