//! A tank, and how it takes damage.

use super::{
    Aids, Aim, Cause, Charge, Chassis, Drive, Event, Events, Item, MAX_TANKS, Record, Rules,
    Shield, Stock, TankId, World, seconds,
};
use crate::far::swap;
use crate::math::{Fixed, Vec3, carry_struct};
use crate::mission::UnitNumber;

/// Guns start empty, so that everyone has time to look round and raise a shield.
const FIRST_LOAD_TICKS: u16 = seconds(3);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tank {
    pub id: TankId,
    pub chassis: Chassis,
    /// In a mission, it has yet to arrive or it has left. It has no health, but it is no wreck.
    pub is_absent: bool,
    /// What it stands for in a mission.
    pub mission_unit: Option<UnitNumber>,
    /// What a mission takes off its speed of driving and of loading.
    pub(super) slowness_percent: u8,
    /// The middle of its underside.
    pub position: Vec3,
    pub aim: Aim,
    /// At zero it is a wreck, which stays on the map but is in nobody's way.
    pub health: u8,
    /// The points left in the shield that is up.
    pub shield: u8,
    /// The shield last raised.
    pub shield_kind: Shield,
    /// Not counting the cans in its stock.
    pub(super) fuel: u16,
    /// Until the gun is loaded.
    pub reload_ticks: u16,
    pub stock: Stock,
    pub cash: u32,
    pub record: Record,
    /// The way that its tracks turned on the last tick.
    pub moving: Drive,
    /// The ground is above its gun, so a shell would burst at once.
    pub buried: bool,
    /// Its parachute is open.
    pub parachuting: bool,
    /// Where its latest shell first came down or burst; `None` until it has.
    pub last_impact: Option<Vec3>,
    /// The last enemy to hurt it.
    pub last_attacker: Option<TankId>,
    /// In cells a tick; zero on the ground.
    pub(super) fall_speed: Fixed,
    pub(super) fallen: Fixed,
    /// Who is to blame if it falls now.
    pub(super) undermined_by: Option<TankId>,
    /// A riot bomb took the ground away, and those hurt nobody.
    pub(super) lands_softly: bool,
    /// It has been told why it cannot drive.
    pub(super) stalled: bool,
    /// About to go off at the tank itself.
    pub(super) primed: Option<Charge>,
    /// Armed for its next shot.
    pub aids: Aids,
    /// It has fitted an armour plate for this round.
    pub armoured: bool,
    /// The tick of the battle from which its flak may fire again.
    pub(super) flak_ready_tick: u32,
    /// Until its jump jet burns out.
    pub(super) jump_ticks: u8,
}

carry_struct!(Tank {
    id,
    chassis,
    is_absent,
    mission_unit,
    slowness_percent,
    position,
    aim,
    health,
    shield,
    shield_kind,
    fuel,
    reload_ticks,
    stock,
    cash,
    record,
    moving,
    buried,
    parachuting,
    last_impact,
    last_attacker,
    fall_speed,
    fallen,
    undermined_by,
    lands_softly,
    stalled,
    primed,
    aids,
    armoured,
    flak_ready_tick,
    jump_ticks
});

impl Tank {
    pub const MAX_HEALTH: u8 = 100;
    /// What it starts each round with.
    pub const FREE_FUEL: u16 = 300;
    pub const FUEL_PER_CAN: u16 = 100;
    pub const PIVOT_HEIGHT: Fixed = Fixed::ratio(14, 10);
    pub const BARREL_LENGTH: Fixed = Fixed::ratio(26, 10);
    /// To shells and other tanks, it is a ball of this radius.
    pub const RADIUS: Fixed = Fixed::ratio(18, 10);
    pub(super) const CENTRE_HEIGHT: Fixed = Fixed::ratio(8, 10);

    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// It is off the ground, in a fall or a jump.
    pub fn is_falling(&self) -> bool {
        self.fall_speed > Fixed::ZERO || self.is_jumping()
    }

    pub fn centre(&self) -> Vec3 {
        self.position
            .flat()
            .at_height(self.position.z + Self::CENTRE_HEIGHT)
    }

    /// Where the barrel turns, and where a shell starts.
    pub fn pivot(&self) -> Vec3 {
        self.position
            .flat()
            .at_height(self.position.z + Self::PIVOT_HEIGHT)
    }

    pub fn muzzle(&self) -> Vec3 {
        self.pivot() + self.aim.direction() * Self::BARREL_LENGTH
    }

    /// Cans included.
    pub fn fuel_left(&self) -> u16 {
        self.fuel + u16::from(self.stock.count(Item::FUEL)) * Self::FUEL_PER_CAN
    }

    /// How fast it drives and loads, as a percentage of the usual.
    pub fn pace_percent(&self) -> i32 {
        100 - i32::from(self.slowness_percent)
    }

    /// Something for a computer player to aim at, where there is no vehicle.
    pub fn stand_in(position: Vec3) -> Self {
        Self {
            id: TankId::new(MAX_TANKS as u8 - 1),
            position,
            health: Self::MAX_HEALTH,
            ..Self::default()
        }
    }

    pub(super) fn take_the_field(&mut self, position: Vec3, rules: &Rules) {
        self.position = position;
        self.health = Self::MAX_HEALTH;
        self.fuel = Self::FREE_FUEL;
        self.reload_ticks = FIRST_LOAD_TICKS.min(rules.reload_ticks());
    }

    /// Takes it off the field, with all that lasts from round to round.
    pub(super) fn withdraw(&mut self) {
        *self = Self {
            id: self.id,
            mission_unit: self.mission_unit,
            stock: self.stock.clone(),
            cash: self.cash,
            record: self.record.clone(),
            ..Self::default()
        };
    }

    pub(super) fn destroy(
        &mut self,
        charge: Charge,
        by: Option<TankId>,
        cause: Cause,
        events: &mut Events,
    ) {
        self.health = 0;
        self.shield = 0;
        self.primed = Some(charge);
        events.push(Event::Destroyed {
            victim: self.id,
            by,
            cause,
        });
    }
}

impl World {
    #[inline(never)]
    pub(super) fn hurt(
        &mut self,
        victim: TankId,
        points: u8,
        by: Option<TankId>,
        cause: Cause,
        events: &mut Events,
    ) {
        if points > 0 && self.tank(victim).is_alive() {
            swap::rules(|| self.deal_damage(victim, points, by, cause, events));
        }
    }

    /// Once a side stands alone, nothing takes the last point of its tanks' health.
    fn deal_damage(
        &mut self,
        victim: TankId,
        points: u8,
        by: Option<TankId>,
        cause: Cause,
        events: &mut Events,
    ) {
        let is_friendly = by.is_some_and(|attacker| self.are_allies(attacker, victim));
        let is_spared = is_friendly && !self.setup.friendly_fire;
        let least_health = u8::from(self.is_decided);
        let tank = self.tank_mut(victim);
        if is_spared {
            return;
        }
        let (shield, hull) = tank.absorb(points, cause, events);
        let hull = hull.min(tank.health - least_health);
        if shield == 0 && hull == 0 {
            return;
        }
        tank.shield -= shield;
        tank.health -= hull;
        events.push(Event::Hurt {
            victim,
            by,
            shield,
            hull,
            cause,
        });
        if shield > 0 && tank.shield == 0 {
            events.push(Event::ShieldCollapsed { unit: victim });
        }
        let is_kill = !tank.is_alive();
        if is_kill {
            tank.destroy(Charge::Wreck, by, cause, events);
        }
        let Some(attacker) = by.filter(|&attacker| attacker != victim) else {
            return;
        };
        let taken = u32::from(shield + hull);
        if is_friendly {
            return self.tank_mut(attacker).record.fine(taken, is_kill);
        }
        tank.last_attacker = by;
        if is_kill {
            tank.record.killed_by = by;
        }
        self.tank_mut(attacker).record.credit(taken, is_kill);
    }
}
