//! Which weapon a computer player fires, and what equipment it uses. Each weapon's own row says
//! what it is for.

use core::mem::discriminant;

use super::tactics::{chance, range};
use super::talent::Talent;
use super::tastes::Tastes;
use crate::games::tanks::sim::{
    Aid, Aids, Command, Condition, Delivery, Effect, Field, Item, Player, Shell, Supply, Tank,
    Usage, Weapon, World, offset, seconds, within,
};
use crate::math::{Angle, Fixed, Random, Vec2, carry_struct};

/// Nobody hurries with a tracer, or strikes at close quarters, until the battle is this old.
const OPENING_TICKS: u32 = seconds(15) as u32;
/// After a miss by less than this, the lie of the land hardly matters.
const NEAR_MISS: Fixed = Fixed::from_int(9);
/// No weapon's occasion needs the target to be further off than this, unless its blast does.
const SAFE_RANGE: Fixed = Fixed::from_int(30);
/// A shield with fewer points than this is not worth a weapon of its own.
const STRONG_SHIELD: u8 = 40;
/// The ground this many cells in front of the target shows whether the way to it is level.
const APPROACH: Fixed = Fixed::from_int(8);
const LEVEL_ENOUGH: Fixed = Fixed::from_int(3);
const HIGH_GROUND: Fixed = Fixed::from_int(9);
/// Guidance is wasted after a miss by less than the first, and cannot mend one by more than the second.
const GUIDED_MISS: (Fixed, Fixed) = (Fixed::from_int(4), Fixed::from_int(25));
/// An enemy whose last shot fell this near has the range.
const RANGED: Fixed = Fixed::from_int(9);
/// With no more health and shield than this, a tank runs or hides.
const IN_DANGER: u16 = 75;
const CHARGING_RANGE: Fixed = Fixed::from_int(45);
const CHARGING_FUEL: u16 = 50;

/// How its shots at this target have gone.
#[derive(Clone, Copy)]
pub(super) struct Ranging {
    pub shots_seen: u8,
    pub last_miss: Fixed,
}

/// What it means to fire next.
#[derive(Clone, Copy, Default)]
pub(super) struct Shot {
    pub weapon: Weapon,
    pub aids: Aids,
}

carry_struct!(Shot { weapon, aids });

impl Shot {
    /// How far beyond or short of the target it is meant to land, when it is fired along `heading`.
    pub fn overshoot(self, heading: Angle) -> Vec2 {
        let spec = self.weapon.spec();
        let cells = match spec.delivery {
            _ if self.aids.has(Aid::PlumbBob) => 8,
            _ if spec.warhead.effect == Effect::Wall => -6,
            Delivery::Skimmer | Delivery::Tunneller => -6,
            _ => 0,
        };
        Vec2::from_bearing(heading) * Fixed::from_int(cells)
    }

    fn feels_the_wind(self) -> bool {
        !self.aids.has(Aid::WindVane) && self.weapon.spec().delivery != Delivery::Beam
    }

    /// How far beside the target to aim, given the allowance that earlier shots have taught.
    pub fn beside(self, me: &Tank, target: &Tank, allowance: Vec2) -> Vec2 {
        let onward = offset(me.position.flat(), target.position.flat()).bearing();
        let overshoot = self.overshoot(onward);
        if self.feels_the_wind() {
            allowance + overshoot
        } else {
            overshoot
        }
    }

    /// Whether it lands where a plain shell would, so that its miss shows how to correct the next.
    pub fn teaches_range(self) -> bool {
        self.feels_the_wind()
            && !self.aids.has(Aid::PlumbBob)
            && !self.aids.has(Aid::HeatSeeker)
            && self.weapon.spec().delivery != Delivery::Glider
    }

    /// The next aid to arm or disarm, until the tank has just those of this shot.
    pub fn arming(self, me: &Tank) -> Option<Command> {
        let differs = |aid: &Aid| me.aids.has(*aid) != self.aids.has(*aid);
        let aid = Aid::ALL.iter().copied().find(differs)?;
        Some(Command::Use(Item::Aid(aid)))
    }
}

/// The weapons, with those for an attack first and in the order of their rank.
static BY_RANK: [Weapon; Weapon::COUNT] = {
    const fn rank(weapon: Weapon) -> u8 {
        match weapon.spec().usage {
            Usage::Attack(occasion) => occasion.rank,
            _ => u8::MAX,
        }
    }
    let mut weapons = Weapon::ALL;
    let mut unplaced = 1;
    while unplaced < weapons.len() {
        let mut place = unplaced;
        while place > 0 && rank(weapons[place]) < rank(weapons[place - 1]) {
            weapons.swap(place, place - 1);
            place -= 1;
        }
        unplaced += 1;
    }
    weapons
};

/// The last weapon in the tank's stock that has this use. The later rows are the better at it.
#[inline(never)]
fn weapon_for(usage: &Usage, me: &Tank) -> Option<Weapon> {
    let has_use = |weapon: &Weapon| discriminant(&weapon.spec().usage) == discriminant(usage);
    let mut weapons = Weapon::ALL.iter().copied().filter(has_use);
    weapons.rfind(|&weapon| me.stock.has(weapon))
}

/// A weapon that needs no aim, if now is the time for one.
pub(super) fn point_blank_weapon(world: &World, me: &Tank) -> Option<Weapon> {
    if me.buried {
        return weapon_for(&Usage::DiggingOut, me);
    }
    if world.phase_ticks() > OPENING_TICKS
        && let Some(weapon) = weapon_for(&Usage::PointBlank, me)
    {
        let reach = weapon.spec().warhead.radius() * 3 / 4;
        let is_close = |enemy: &Tank| within(me.position, enemy.position, reach).is_some();
        if world.enemies_of(me.id).any(is_close) {
            return Some(weapon);
        }
    }
    if is_in_danger(world, me) && !world.is_hidden(me) {
        return weapon_for(&Usage::Cover, me);
    }
    None
}

/// Whether the target is near enough to be worth driving at with a weapon that needs no aim. As
/// with any heavy weapon, ranging shots give the target warning first, and a person gets one more.
pub(super) fn would_charge(world: &World, me: &Tank, target: &Tank, shots_seen: u8) -> bool {
    let is_person = world.player_of(target.id) == Player::Person;
    shots_seen > u8::from(is_person)
        && me.is_over(target.position.flat(), CHARGING_RANGE)
        && me.fuel_left() > CHARGING_FUEL
        && !world.has_turns()
        && weapon_for(&Usage::PointBlank, me).is_some()
}

/// Whether it is weak, and the last enemy to hurt it has the range.
fn is_in_danger(world: &World, me: &Tank) -> bool {
    let attacker = me.last_attacker.map(|unit| world.tank(unit));
    let impact = attacker.and_then(|tank| tank.last_impact.filter(|_| tank.is_alive()));
    strength(me) <= IN_DANGER && impact.is_some_and(|place| me.is_over(place.flat(), RANGED))
}

fn strength(tank: &Tank) -> u16 {
    u16::from(tank.health) + u16::from(tank.shield)
}

/// A jump or a teleport, if it is buried, burning or in danger.
#[inline(never)]
pub(super) fn escape(world: &World, me: &Tank) -> Option<Command> {
    let means = [Supply::JumpJet, Supply::Teleporter].map(Item::Supply);
    let item = means.into_iter().find(|&item| me.stock.count(item) > 0)?;
    let is_burning = world.fires().iter().any(|fire| fire.reaches(me));
    let must_leave = me.buried || is_burning || is_in_danger(world, me);
    (must_leave && !me.is_falling()).then_some(Command::Use(item))
}

/// All that goes into the choice of a shot.
pub(super) struct Situation<'a> {
    pub world: &'a World,
    pub me: &'a Tank,
    pub target: &'a Tank,
    pub ranging: Ranging,
    pub talent: &'a Talent,
    pub tastes: &'a Tastes,
}

impl Situation<'_> {
    /// Ranging shots are cheap ones. Better weapons follow as the misses shrink, but none that
    /// would reach back to the gun, and no nuke where a missile would do.
    #[inline(never)]
    pub fn choose_shot(&self, random: &mut Random) -> Shot {
        // A person gets more warning: no quick tracer, and one more ranging shot.
        let is_person = self.world.player_of(self.target.id) == Player::Person;
        let may_hurry = !is_person && self.world.phase_ticks() > OPENING_TICKS;
        let Some(shots_seen) = self.ranging.shots_seen.checked_sub(is_person.into()) else {
            return Shot::default();
        };
        let mut shot = Shot::default();
        let favourite = self.attack(shots_seen, Tastes::FAVOURITE, random);
        if let Some(weapon) = favourite.or_else(|| self.attack(shots_seen, 0, random)) {
            shot.weapon = weapon;
        } else if shots_seen == 0 && may_hurry {
            shot.weapon = weapon_for(&Usage::Ranging, self.me).unwrap_or_default();
        }
        if shots_seen > 0 && shot.weapon.spec().warhead.damage > 0 {
            shot.aids = self.aids_for(shot.weapon);
        }
        shot
    }

    /// The first weapon whose occasion has come, of those that it likes at least this much.
    #[inline(never)]
    fn attack(&self, shots_seen: u8, least_weight: u8, random: &mut Random) -> Option<Weapon> {
        let range = range(self.me, self.target);
        for &weapon in &BY_RANK {
            let spec = weapon.spec();
            let Usage::Attack(occasion) = &spec.usage else {
                break;
            };
            if shots_seen < occasion.shots || !self.me.stock.has(weapon) {
                continue;
            }
            if self.tastes.weight(Item::Weapon(weapon)) < least_weight {
                continue;
            }
            let reach = Fixed::from_int(occasion.reach.into());
            let safe_range = reach.min(SAFE_RANGE).max(spec.warhead.radius() * 2);
            let percent = self.tastes.scale(occasion.percent, Item::Weapon(weapon));
            if strength(self.target) > occasion.strength.into()
                && self.ranging.last_miss < reach
                && range > safe_range
                && self.holds(occasion.condition, random)
                && chance(random, percent)
            {
                return Some(weapon);
            }
        }
        None
    }

    fn holds(&self, condition: Condition, random: &mut Random) -> bool {
        let Self { me, target, .. } = *self;
        let is_shielded = target.shield >= STRONG_SHIELD;
        match condition {
            Condition::Always => true,
            Condition::Daring => {
                let nuke = Item::Weapon(Weapon::Nuke);
                chance(random, self.tastes.scale(self.talent.nuke_percent, nuke))
            }
            Condition::InTheOpen => !target.buried,
            Condition::Downhill => {
                // What runs downhill is no use against a tank above where the shots are falling.
                let lies_low = me
                    .last_impact
                    .is_some_and(|impact| impact.z + Fixed::HALF > target.position.z);
                (lies_low || self.ranging.last_miss < NEAR_MISS) && !target.buried
            }
            Condition::Level => {
                let back = offset(target.position.flat(), me.position.flat()).bearing();
                let approach = target.position.flat() + Vec2::from_bearing(back) * APPROACH;
                (self.world.terrain().height_at(approach) - target.position.z).abs() < LEVEL_ENOUGH
            }
            Condition::Shielded => is_shielded,
            Condition::Sheltered => is_shielded || target.buried,
            Condition::HighGround => {
                target.position.z > HIGH_GROUND && self.world.rules().fall_damage
            }
            Condition::InBeamRange => {
                let would_tell = me.stock.count(Item::BATTERY) >= Shell::MOST_BATTERIES_DRAINED
                    || strength(target) <= Weapon::Laser.spec().warhead.damage.into();
                would_tell && range(me, target) < Shell::BEAM_RANGE && !self.world.is_hidden(target)
            }
        }
    }

    /// Guidance while its shots still miss, and a fuse against a field.
    fn aids_for(&self, weapon: Weapon) -> Aids {
        let (least, most) = GUIDED_MISS;
        let miss = self.ranging.last_miss;
        let mut aids = Aids::default();
        // Later guidance replaces earlier, so the best comes last.
        for &aid in Aid::ALL.iter().rev() {
            let would_help = match aid {
                Aid::ContactFuse => self.target.field() != Field::Plain,
                Aid::WindVane => miss > NEAR_MISS * 3 / 2,
                Aid::PlumbBob if miss < NEAR_MISS => false,
                _ => miss > least && miss < most && !self.world.is_hidden(self.target),
            };
            if would_help && aid.suits(weapon) && self.me.stock.count(Item::Aid(aid)) > 0 {
                aids.toggle(aid);
            }
        }
        aids
    }
}
