//! Finding the way to a distant place, one short leg at a time.

use super::errands::{self, Errand, TICKS_PER_CELL};
use super::tactics::chance;
use crate::games::tanks::sim::{Drive, Item, Supply, Tank, World, offset};
use crate::math::{Angle, Fixed, Random, Vec2};

/// A leg is this many cells long at most, and the way has to be open a little further.
const LEG_CELLS: i32 = 5;
const LOOKING_CELLS: i32 = 8;
/// It tries headings this far apart, so many to each side.
const DETOUR_DEGREES: i32 = 22;
const DETOURS: i32 = 5;
/// It keeps this far from the middle of another vehicle.
const BERTH: Fixed = Fixed::from_int(4);
/// A jump covers about this much ground.
const JUMP_LENGTH: Fixed = Fixed::from_int(26);
/// The chance that it gives up on driving out of a hole, each time that it comes to a stop.
const JUMP_PERCENT: u8 = 30;

pub(super) const JUMP_JET: Item = Item::Supply(Supply::JumpJet);

/// The next leg toward `goal`: straight if that way is open, or else with the smallest detour.
/// `is_stuck` says that the last leg came to a stop, though it looked open.
#[inline(never)]
pub(super) fn next_leg(
    world: &World,
    me: &Tank,
    goal: Vec2,
    is_stuck: bool,
    random: &mut Random,
) -> Errand {
    let way = offset(me.position.flat(), goal);
    let (cells, straight) = (way.length().round().max(2), way.bearing());
    // Keeping to the side that it has turned to already takes it round an obstacle, where choosing
    // afresh each time would send it back and forth.
    let side = if (me.aim.heading - straight).signed_steps() < 0 {
        -1
    } else {
        1
    };
    let mut headings = (0..2 * DETOURS + 1).map(|attempt| {
        let detours = if attempt <= DETOURS {
            attempt
        } else {
            DETOURS - attempt
        };
        straight + Angle::from_degrees(side * detours * DETOUR_DEGREES)
    });
    let is_open = |heading: &Angle| {
        errands::is_open(world.terrain(), me, *heading, cells.min(LOOKING_CELLS))
            && !is_blocked(world, me, *heading)
    };
    // With no open way, a try in any direction may still get it out of a crater.
    let heading = headings
        .find(is_open)
        .filter(|_| !is_stuck)
        .unwrap_or_else(|| straight + Angle::from_degrees(random.between(-120, 120)));
    Errand {
        heading,
        gear: Drive::Forward,
        ticks: (cells.min(LEG_CELLS) * TICKS_PER_CELL * 100 / me.pace_percent()) as u16,
    }
}

/// Whether a tank that is stuck should jump now: it faces its goal, and would come down safely.
#[inline(never)]
pub(super) fn would_jump(world: &World, me: &Tank, goal: Vec2, random: &mut Random) -> bool {
    let (here, ahead) = (me.position.flat(), Vec2::from_bearing(me.aim.heading));
    me.stock.count(JUMP_JET) > 0
        && !me.is_falling()
        && (offset(here, goal).bearing() - me.aim.heading).cos() > Fixed::HALF
        && !world
            .terrain()
            .footing(here + ahead * JUMP_LENGTH)
            .is_harmful()
        && chance(random, JUMP_PERCENT)
}

/// Whether a vehicle that is standing still is just ahead.
fn is_blocked(world: &World, me: &Tank, heading: Angle) -> bool {
    let ahead = me.position.flat() + Vec2::from_bearing(heading) * (BERTH + Fixed::HALF);
    let is_in_the_way = |other: &Tank| other.moving == Drive::Stop && other.is_over(ahead, BERTH);
    world.survivors().any(is_in_the_way)
}
