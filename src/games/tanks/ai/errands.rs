//! Driving for a reason: out of lava or deep water, or to a supply crate.

use crate::far::swap;
use crate::games::tanks::sim::{Drive, Tank, Terrain, World, offset};
use crate::math::{Angle, Fixed, Random, Vec2};

/// A way is looked at in steps of this many cells.
const STRIDE_CELLS: i32 = 2;
/// The most that the ground may rise or fall in a step, in cells.
const STEEPEST_STRIDE: Fixed = Fixed::from_int(2);
/// A tank drives a cell in this many ticks, and half as many again through a pool.
pub(super) const TICKS_PER_CELL: i32 = 9;
/// It looks this many ways for a shore, as far as this many steps.
const ESCAPE_WAYS: i32 = 12;
const ESCAPE_STRIDES: i32 = 12;
/// It goes no further than this for a crate.
const FETCHING_RANGE: Fixed = Fixed::from_int(26);
/// What it expects a cell to cost in fuel, with some climbing.
const FUEL_PER_CELL: i32 = 12;

/// A drive in a straight line.
pub(super) struct Errand {
    pub heading: Angle,
    pub gear: Drive,
    pub ticks: u16,
}

impl Errand {
    /// It goes in reverse if that takes less turning.
    fn new(me: &Tank, bearing: Angle, ticks: i32) -> Self {
        let is_behind = (bearing - me.aim.heading).cos() < Fixed::ZERO;
        let (heading, gear) = if is_behind {
            (bearing + Angle::HALF_TURN, Drive::Back)
        } else {
            (bearing, Drive::Forward)
        };
        Self {
            heading,
            gear,
            ticks: ticks as u16,
        }
    }
}

/// The quickest way out of a pool, if there is a shore in reach that a tank can climb.
pub(super) fn escape(terrain: &Terrain, me: &Tank, random: &mut Random) -> Option<Errand> {
    swap::decisions(|| search_for_shore(terrain, me, random))
}

fn search_for_shore(terrain: &Terrain, me: &Tank, random: &mut Random) -> Option<Errand> {
    // A way that has just failed is not tried again in exactly the same way.
    let first = me.aim.heading + Angle::from_degrees(random.between(-10, 10));
    let mut best = (i32::MAX, None);
    for way in 0..ESCAPE_WAYS {
        let bearing = first + Angle::from_degrees(way * 360 / ESCAPE_WAYS);
        let stride = Vec2::from_bearing(bearing) * Fixed::from_int(STRIDE_CELLS);
        let mut place = me.position.flat();
        let is_ashore = |_: &i32| {
            place += stride;
            !terrain.footing(place).is_harmful()
        };
        let Some(strides) = (1..ESCAPE_STRIDES + 1).find(is_ashore) else {
            continue;
        };
        // A twelfth of a turn takes about as long as a step.
        let turns = way % (ESCAPE_WAYS / 2);
        let mut cost = strides + turns.min(ESCAPE_WAYS / 2 - turns);
        if terrain.height_at(place) - terrain.height_at(place - stride) > STEEPEST_STRIDE {
            cost += ESCAPE_STRIDES;
        }
        if cost < best.0 {
            let ticks = (strides + 1) * STRIDE_CELLS * TICKS_PER_CELL * 3 / 2;
            best = (cost, Some(Errand::new(me, bearing, ticks)));
        }
    }
    best.1
}

/// The way to a crate that has landed nearby.
#[inline(never)]
pub(super) fn way_to_crate(world: &World, me: &Tank) -> Option<Vec2> {
    let landed = world.crates().iter().filter(|it| !it.is_falling);
    landed
        .map(|supplies| offset(me.position.flat(), supplies.position.flat()))
        .find(|way| way.x.abs().max(way.y.abs()) <= FETCHING_RANGE)
}

/// The drive along that way, if the tank can make it.
pub(super) fn fetch(terrain: &Terrain, me: &Tank, way: Vec2) -> Option<Errand> {
    swap::decisions(|| {
        // It takes the crate from a little short of it.
        let (cells, bearing) = (way.length().round() - 1, way.bearing());
        let can_get_there = cells <= FETCHING_RANGE.floor()
            && cells * FUEL_PER_CELL <= me.fuel_left().into()
            && is_open(terrain, me, bearing, cells);
        can_get_there.then(|| {
            Errand::new(
                me,
                bearing,
                cells * TICKS_PER_CELL * 100 / me.pace_percent(),
            )
        })
    })
}

/// Whether a tank could drive so many cells along `bearing` without harm.
#[inline(never)]
pub(super) fn is_open(terrain: &Terrain, me: &Tank, bearing: Angle, cells: i32) -> bool {
    let stride = Vec2::from_bearing(bearing) * Fixed::from_int(STRIDE_CELLS);
    let mut place = me.position;
    (0..cells / STRIDE_CELLS).all(|_| {
        let (next, height_before) = (place.flat() + stride, place.z);
        place = next.at_height(terrain.height_at(next));
        (place.z - height_before).abs() <= STEEPEST_STRIDE
            && !terrain.footing(next).is_harmful()
            && terrain.obstacle(place, Tank::RADIUS).is_none()
    })
}

/// Whether driving on in `gear` would soon take a tank from safe ground into a pool.
#[inline(never)]
pub(super) fn is_at_the_brink(terrain: &Terrain, me: &Tank, gear: Drive) -> bool {
    let (here, ahead) = (me.position.flat(), Vec2::from_bearing(me.aim.heading));
    // The very next step may clip the corner of a cell that the longer look passes by.
    let is_harmful = |cells: Fixed| {
        let way = ahead * if gear == Drive::Back { -cells } else { cells };
        terrain.footing(here + way).is_harmful()
    };
    let step = terrain.footing(here).driving_speed();
    !is_harmful(Fixed::ZERO) && (is_harmful(step) || is_harmful(Fixed::HALF))
}
