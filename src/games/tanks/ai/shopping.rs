//! What a computer player buys.

use super::rivals::Habits;
use super::tastes::Tastes;
use crate::games::tanks::sim::{Aid, Item, Shield, Tank, Weapon, World};
use crate::math::Random;

/// Every list begins with these.
const STAPLES: [Item; 2] = [Item::Weapon(Weapon::Missile), Item::BATTERY];
/// So many items are drawn by lot to come before a shield, and so many in all.
const FAVOURITES: u8 = 2;
const DRAWS: u8 = 8;
/// A hoarder has much more to spend, when at last it does.
const SPREE_DRAWS: u8 = 30;
const SHIELD: Item = Item::Shield(Shield::Light);

/// The first thing on its list that it lacks and can pay for. The list has the staples, a few
/// favourites, a shield, and then more for whatever cash is left. Between the first round and the
/// last, it saves for the shield sooner than spend on what follows.
pub(super) fn next_purchase(world: &World, me: &Tank, habits: &Habits) -> Option<Item> {
    let is_wanted = |item: Item| {
        me.stock.count(item) < item.goods().wish.count && world.may_buy(me.id, item).is_ok()
    };
    if let Some(staple) = STAPLES.into_iter().find(|&item| is_wanted(item)) {
        return Some(staple);
    }
    let (round, setup) = (world.round(), world.setup());
    if habits.hoards && round < setup.rounds {
        return None;
    }
    // The same lots are drawn on every tick of one visit, so the list needs no memory.
    let visit = u32::from_le_bytes([0, 0, round, me.id.number()]);
    let mut lots = Random::new(Random::new(setup.seed).bits() ^ visit);
    let chances = chances(world, &habits.tastes());
    for draws in 0..if habits.hoards { SPREE_DRAWS } else { DRAWS } {
        if draws == FAVOURITES && me.spare_shield().is_none() {
            if is_wanted(SHIELD) {
                return Some(SHIELD);
            } else if round > 1 && round < setup.rounds {
                return None;
            }
        }
        let item = draw(&chances, &mut lots)?;
        if is_wanted(item) {
            return Some(item);
        }
    }
    None
}

/// For each item, the sum of its chance and those of the items before it.
fn chances(world: &World, tastes: &Tastes) -> [u16; Item::COUNT] {
    let mut sums = [0; Item::COUNT];
    let mut sum = 0;
    for (slot, &item) in sums.iter_mut().zip(&Item::ALL) {
        let is_pointless = item == Item::Aid(Aid::WindVane) && world.rules().strongest_wind == 0
            || item == Item::PARACHUTE && !world.rules().fall_damage;
        if world.is_on_sale(item) && !is_pointless {
            sum += u16::from(item.goods().wish.appeal) * u16::from(tastes.weight(item));
        }
        *slot = sum;
    }
    sums
}

fn draw(chances: &[u16; Item::COUNT], lots: &mut Random) -> Option<Item> {
    let lot = lots.below(chances[Item::COUNT - 1].into()) as u16;
    let index = chances.iter().position(|&sum| lot < sum)?;
    Some(Item::ALL[index])
}
