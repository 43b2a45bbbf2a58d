//! Which weapon a computer player fires. Each weapon's own row says what it is for.

use core::mem::discriminant;

use super::tactics::{chance, range};
use super::talent::Talent;
use crate::games::tanks::sim::{Condition, Player, Tank, Usage, Weapon, World, seconds, within};
use crate::math::{Fixed, Random};

/// Nobody hurries with a tracer until the battle is this old.
const OPENING_TICKS: u32 = seconds(15) as u32;
/// After a miss by less than this, the lie of the land hardly matters.
const NEAR_MISS: Fixed = Fixed::from_int(9);

/// How its shots at this target have gone.
#[derive(Clone, Copy)]
pub(super) struct Ranging {
    pub shots_seen: u8,
    pub last_miss: Fixed,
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

/// The first weapon in the tank's stock that has this use.
#[inline(never)]
fn weapon_for(usage: &Usage, me: &Tank) -> Option<Weapon> {
    let has_use = |weapon: &Weapon| discriminant(&weapon.spec().usage) == discriminant(usage);
    let mut weapons = Weapon::ALL.iter().copied().filter(has_use);
    weapons.find(|&weapon| me.stock.has(weapon))
}

/// A weapon that needs no aim, if now is the time for one.
pub(super) fn point_blank_weapon(world: &World, me: &Tank) -> Option<Weapon> {
    if me.buried {
        return weapon_for(&Usage::DiggingOut, me);
    }
    let weapon = weapon_for(&Usage::PointBlank, me)?;
    let reach = weapon.spec().warhead.radius() * 3 / 4;
    let is_close = |enemy: &Tank| within(me.position, enemy.position, reach).is_some();
    world.enemies_of(me.id).any(is_close).then_some(weapon)
}

/// Ranging shots are cheap ones. Better weapons follow as the misses shrink, but none that would
/// reach back to the gun, and no nuke where a missile would do.
#[inline(never)]
pub(super) fn choose_weapon(
    world: &World,
    me: &Tank,
    target: &Tank,
    ranging: Ranging,
    talent: &Talent,
    random: &mut Random,
) -> Weapon {
    // A person gets more warning: no quick tracer, and one more ranging shot.
    let is_person = world.player_of(target.id) == Player::Person;
    let may_hurry = !is_person && world.phase_ticks() > OPENING_TICKS;
    if ranging.shots_seen == 0
        && may_hurry
        && let Some(weapon) = weapon_for(&Usage::Ranging, me)
    {
        return weapon;
    }
    let shots_seen = ranging.shots_seen.saturating_sub(is_person.into());
    let strength = u16::from(target.health) + u16::from(target.shield);
    let range = range(me, target);
    // What runs downhill is no use against a tank above where the shots are falling.
    let lies_low = me
        .last_impact
        .is_some_and(|impact| impact.z + Fixed::HALF > target.position.z);
    for &weapon in &BY_RANK {
        let Usage::Attack(occasion) = &weapon.spec().usage else {
            break;
        };
        let reach = Fixed::from_int(occasion.reach.into());
        let suits = match occasion.condition {
            Condition::Daring => chance(random, talent.nuke_percent),
            Condition::InTheOpen => !target.buried,
            Condition::Downhill => (lies_low || ranging.last_miss < NEAR_MISS) && !target.buried,
            Condition::Always => true,
        };
        if suits
            && me.stock.has(weapon)
            && shots_seen >= occasion.shots
            && strength > occasion.strength.into()
            && ranging.last_miss < reach
            && range > reach
            && chance(random, occasion.percent)
        {
            return weapon;
        }
    }
    weapon_for(&Usage::Fallback, me).unwrap_or_default()
}
