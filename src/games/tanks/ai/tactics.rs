//! A computer player's choices: whom to attack, what to mend, and where to go.

use super::errands;
use super::rivals::Prey;
use crate::games::tanks::sim::{
    Command, Item, MAX_TANKS, Player, Tank, TankId, Terrain, World, offset,
};
use crate::math::{Angle, Fixed, Random, Vec2};

/// What counts for or against a target, as if it were this many cells nearer or further.
const LOYALTY_CELLS: i32 = 45;
const REVENGE_CELLS: i32 = 25;
const GRUDGE_CELLS: i32 = 35;
const LEADER_CELLS: i32 = 40;
const CROWDING_CELLS: i32 = 25;
/// The most that a habit counts for. It outweighs any distance, but not fair play.
const OBSESSION_CELLS: i32 = 400;
/// So much that a second computer player turns on a person only when nobody else is left.
const FAIR_PLAY_CELLS: i32 = 1000;
/// This many may join in against the leader before it counts as a crowd.
const GANG: u8 = 2;

/// How many computer players are after each tank.
#[derive(Default)]
pub(super) struct Hunters([u8; MAX_TANKS]);

impl Hunters {
    pub fn add(&mut self, target: TankId) {
        self.0[target.index()] += 1;
    }
}

pub(super) fn chance(random: &mut Random, percent: u8) -> bool {
    random.below(100) < percent.into()
}

pub(super) fn range(from: &Tank, to: &Tank) -> Fixed {
    offset(from.position.flat(), to.position.flat()).length()
}

/// How many cells nearer a habit makes an enemy seem.
fn attraction(prey: Prey, me: &Tank, enemy: &Tank) -> i32 {
    let record = &enemy.record;
    let cells = match prey {
        Prey::Offender if me.record.killed_by == Some(enemy.id) => OBSESSION_CELLS,
        Prey::Offender if me.last_attacker == Some(enemy.id) => OBSESSION_CELLS / 2,
        Prey::Anyone | Prey::Offender => 0,
        Prey::Weakest => OBSESSION_CELLS - 2 * (i32::from(enemy.health) + i32::from(enemy.shield)),
        Prey::Champion => 120 * i32::from(record.rounds_won) + 30 * i32::from(record.kills),
    };
    cells.min(OBSESSION_CELLS)
}

pub(super) fn choose_target(
    world: &World,
    me: &Tank,
    current: Option<TankId>,
    hunters: &Hunters,
    prey: Prey,
) -> Option<TankId> {
    let leader = world.ranking()[0];
    let mut best = (i32::MAX, None);
    for enemy in world.enemies_of(me.id) {
        let unit = Some(enemy.id);
        let mut cost = range(me, enemy).floor() - attraction(prey, me, enemy);
        let mut rivals = hunters.0[enemy.id.index()];
        if unit == current {
            cost -= LOYALTY_CELLS;
            rivals = rivals.saturating_sub(1);
        }
        if unit == me.last_attacker {
            cost -= REVENGE_CELLS;
        }
        if unit == me.record.killed_by {
            cost -= GRUDGE_CELLS;
        }
        if enemy.id == leader && enemy.record.rounds_won > 0 {
            cost -= LEADER_CELLS;
            rivals = rivals.saturating_sub(GANG);
        }
        cost += i32::from(rivals)
            * match world.player_of(enemy.id) {
                Player::Person => FAIR_PLAY_CELLS,
                Player::Computer(_) => CROWDING_CELLS,
            };
        if cost < best.0 {
            best = (cost, unit);
        }
    }
    best.1
}

/// A shield when there is none, or else a battery when none of it would be wasted.
pub(super) fn upkeep(me: &Tank) -> Option<Command> {
    if me.shield == 0
        && let Some(shield) = me.spare_shield()
    {
        return Some(Command::Use(Item::Shield(shield)));
    }
    let is_worn = me.health <= Tank::MAX_HEALTH - Tank::BATTERY_POINTS;
    (is_worn && me.stock.count(Item::BATTERY) > 0).then_some(Command::Use(Item::BATTERY))
}

/// Of a few headings within 60 degrees of `wanted`, the one with the gentlest ground ahead
/// and nothing in the way.
pub(super) fn choose_route(world: &World, me: &Tank, wanted: Angle, random: &mut Random) -> Angle {
    let mut best = (Fixed::MAX, wanted);
    for _ in 0..4 {
        let heading = wanted + Angle::from_degrees(random.between(-60, 60));
        let stride = Vec2::from_bearing(heading) * Fixed::from_int(3);
        let (mut place, mut steepest) = (me.position, Fixed::ZERO);
        for _ in 0..4 {
            let next = place.flat() + stride;
            let height = world.terrain().height_at(next);
            steepest = steepest.max((height - place.z).abs());
            place = next.at_height(height);
        }
        if !errands::is_open(world.terrain(), me, heading, 12) {
            steepest += Terrain::CEILING;
        }
        if steepest < best.0 {
            best = (steepest, heading);
        }
    }
    best.1
}
