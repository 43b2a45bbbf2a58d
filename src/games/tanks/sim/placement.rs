//! Where the tanks start.

use super::{Aim, HEIGHT_UNITS_PER_CELL, Tank, TankId, Terrain, offset};
use crate::math::{Angle, Fixed, Random, Vec2};

const CANDIDATES: u8 = 96;
/// No tank starts much further than this from its nearest enemy, who is then in sight and range.
const FURTHEST_CELLS: i32 = 95;
/// Any steep or walled-in place is better than one this near an enemy.
const NEAREST_CELLS: i32 = 30;
/// The same for an ally, who is best at about [`NEAREST_CELLS`]: in sight, but clear of most blasts.
const NEAREST_ALLY_CELLS: i32 = 18;
/// No tank starts this near a structure, which would stop its first shot.
const NEAREST_STRUCTURE_CELLS: u8 = 8;
/// On ground lower than this, in height units, the smallest crater would fill.
const SAFE_HEIGHT: i32 = 3 * HEIGHT_UNITS_PER_CELL;
/// A place has a view if the ground falls away by this many height units on some side.
const GOOD_OUTLOOK: i32 = 48;
const DIRECTIONS: [(i8, i8); 8] = [
    (2, 0),
    (2, 2),
    (0, 2),
    (-2, 2),
    (-2, 0),
    (-2, -2),
    (0, -2),
    (2, -2),
];

/// The best of some random places: well apart from the enemies in `placed` and near the allies,
/// level, open and well above the pools.
pub(super) fn choose_place(
    terrain: &Terrain,
    placed: &[Tank],
    is_enemy: &dyn Fn(TankId) -> bool,
    random: &mut Random,
) -> Vec2 {
    let enemies = mask_of(placed, is_enemy);
    let mut best = (i32::MIN, Vec2::ZERO);
    for _ in 0..CANDIDATES {
        let [x, y, ..] = random.bits().to_le_bytes();
        let place = Vec2::new(Fixed::from_int(x.into()), Fixed::from_int(y.into()));
        let room = nearest(placed, enemies, place).map_or(FURTHEST_CELLS, |(cells, _)| cells);
        let crowding = if room < NEAREST_CELLS { 500 } else { 0 };
        let mut spacing = room.min(2 * FURTHEST_CELLS - room) * 2 - crowding;
        if let Some((cells, _)) = nearest(placed, !enemies, place) {
            let crowding = if cells < NEAREST_ALLY_CELLS { 500 } else { 0 };
            spacing -= (cells - NEAREST_CELLS).abs() * 4 + crowding;
        }
        if spacing > best.0 {
            let score = spacing - awkwardness(terrain, x, y);
            if score > best.0 && !terrain.has_structure_near(place, NEAREST_STRUCTURE_CELLS) {
                best = (score, place);
            }
        }
    }
    best.1
}

/// Points a tank at its nearest enemy, with a shot that falls short of it.
pub(super) fn starting_aim(tank: &Tank, tanks: &[Tank], is_enemy: &dyn Fn(TankId) -> bool) -> Aim {
    let enemy = nearest(tanks, mask_of(tanks, is_enemy), tank.position.flat());
    Aim {
        heading: enemy.map_or(Angle::ZERO, |(_, way)| way.bearing()),
        elevation: Angle::from_degrees(45),
        power: Aim::MAX_POWER / 2,
    }
}

/// A bit for each of `tanks` that is wanted. Asking once keeps the search for a place quick.
fn mask_of(tanks: &[Tank], is_wanted: &dyn Fn(TankId) -> bool) -> u32 {
    let bit = |tank: &Tank| u32::from(is_wanted(tank.id)) << tank.id.index();
    tanks.iter().map(bit).sum()
}

/// The distance in whole cells and the way to the nearest of the tanks in `mask`.
fn nearest(tanks: &[Tank], mask: u32, place: Vec2) -> Option<(i32, Vec2)> {
    let mut best = (i32::MAX, Vec2::ZERO);
    for tank in tanks {
        if mask & 1 << tank.id.index() == 0 {
            continue;
        }
        let way = offset(place, tank.position.flat());
        let squared = way.x.floor().pow(2) + way.y.floor().pow(2);
        if squared < best.0 {
            best = (squared, way);
        }
    }
    (best.0 < i32::MAX).then(|| ((best.0 as u32).isqrt() as i32, best.1))
}

/// Zero for a level place with an open view all round.
fn awkwardness(terrain: &Terrain, x: u8, y: u8) -> i32 {
    let height = |east: i8, south: i8| {
        let (x, y) = (x.wrapping_add_signed(east), y.wrapping_add_signed(south));
        i32::from(terrain.heights().get(x, y))
    };
    let here = height(0, 0);
    if here < HEIGHT_UNITS_PER_CELL {
        return 1000;
    }
    let (mut tilt, mut wall, mut outlook) = (0, 0, 0);
    for &(east, south) in &DIRECTIONS {
        tilt = tilt.max((height(east, south) - here).abs());
        wall = wall.max(height(east * 3, south * 3) - here - 12);
        wall = wall.max(height(east * 7, south * 7) - here - 28);
        outlook = outlook.max(here - height(east * 7, south * 7));
    }
    let dullness = (GOOD_OUTLOOK - outlook).max(0) / 2;
    tilt * 3 + wall * 2 + dullness + (SAFE_HEIGHT - here).max(0) * 8
}
