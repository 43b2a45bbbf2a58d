//! The hills, pits, pools and plains that a mission adds to its generated map.
//!
//! A landform covers the ground within its radius of a path, which runs from its place through the
//! zones of its route. It is strongest on the path, and fades to nothing at the radius.

use super::terms::{Landform, UnitKind, UnitSetting};
use crate::games::tanks::sim::HEIGHT_UNITS_PER_CELL;
use crate::math::{Fixed, Vec2};
use crate::mission::{Mission, Point, Tracker, Unit};

/// The nearness of a cell on the path. It falls with the square of the distance.
const ON_THE_PATH: i32 = 255;
const DEFAULT_RADIUS: u16 = 20;

impl Landform {
    /// In cells.
    fn default_height(self) -> u16 {
        match self {
            Self::Hill => 12,
            Self::Plain => 6,
            Self::Mound | Self::Pit | Self::Pool => 4,
        }
    }

    /// What the landform makes of `ground`, in height units, at a cell of this nearness.
    fn shape(self, unit: &Unit, ground: i32, nearness: i32) -> i32 {
        let cells = match UnitSetting::Height.of(unit) {
            UnitSetting::NO_HEIGHT => self.default_height(),
            cells => cells,
        };
        let height = i32::from(cells) * HEIGHT_UNITS_PER_CELL;
        let dome = |size: i32, nearness: i32| size * nearness.pow(2) / ON_THE_PATH.pow(2);
        // This reaches its most at half the radius, which leaves the middle level.
        let widened = (nearness * 4 / 3).min(ON_THE_PATH);
        match self {
            Self::Hill | Self::Mound => ground + dome(height, nearness),
            Self::Pit => ground - dome(height, nearness),
            Self::Pool => ground - dome(ground, widened),
            Self::Plain => ground + dome(height - ground, widened),
        }
    }
}

/// Applies a mission's landforms to one row of a new map, in the order of its file. Outside a
/// mission there are none.
#[inline(never)]
pub(in crate::games::tanks::sim) fn shape_row(tracker: &Tracker, y: u8, heights: &mut [u8; 256]) {
    for number in tracker.on_field() {
        let unit = tracker.mission.unit(number);
        if let UnitKind::Landform(landform) = UnitKind::of(unit)
            && let Some(row) = landform_row(&tracker.mission, unit, y)
        {
            for (height, &nearness) in heights.iter_mut().zip(&row) {
                if nearness > 0 {
                    let shaped = landform.shape(unit, (*height).into(), nearness.into());
                    *height = shaped.clamp(0, u8::MAX.into()) as u8;
                }
            }
        }
    }
}

/// How deep the mounds lie over a place, in cells.
pub(super) fn depth_of_mounds(tracker: &Tracker, place: Vec2) -> Fixed {
    let (x, y) = (place.x.round() as u8, place.y.round() as u8);
    let mut depth = 0;
    for number in tracker.on_field() {
        let unit = tracker.mission.unit(number);
        if UnitKind::of(unit) == UnitKind::Landform(Landform::Mound)
            && let Some(row) = landform_row(&tracker.mission, unit, y)
        {
            depth = Landform::Mound.shape(unit, depth, row[usize::from(x)].into());
        }
    }
    Fixed::from_int(depth) / HEIGHT_UNITS_PER_CELL
}

/// Whether a cell is within `radius` of a unit or of its route.
pub(super) fn is_near_path(mission: &Mission, unit: &Unit, radius: i32, x: u8, y: u8) -> bool {
    legs(mission, unit).any(|leg| {
        let Some(south) = leg.rows_to(y, radius) else {
            return false;
        };
        let east = x.wrapping_sub(leg.start[0]);
        // The cell may be either way round the map.
        [i32::from(east), i32::from(east) - 256]
            .iter()
            .any(|&east| leg.nearness(east, south, radius) > 0)
    })
}

/// The nearness of each cell in a row, unless the landform is nowhere near that row.
#[inline(never)]
fn landform_row(mission: &Mission, unit: &Unit, y: u8) -> Option<[u8; 256]> {
    let radius = match UnitSetting::Radius.of(unit) {
        0 => DEFAULT_RADIUS,
        cells => cells,
    };
    let radius = i32::from(radius);
    let mut row = None;
    for leg in legs(mission, unit) {
        // A long, wide leg can reach the same row both ways round the map.
        let south = i32::from(y.wrapping_sub(leg.start[1]));
        for south in [south, south - 256] {
            if !leg.reach(1, radius).contains(&south) {
                continue;
            }
            let row = row.get_or_insert([0; 256]);
            for east in leg.reach(0, radius) {
                let cell = &mut row[usize::from(leg.start[0].wrapping_add(east as u8))];
                *cell = leg.nearness(east, south, radius).max(*cell);
            }
        }
    }
    row
}

/// A unit with no route has one leg, of no length.
fn legs<'a>(mission: &'a Mission, unit: &'a Unit) -> impl Iterator<Item = Leg> + 'a {
    let stop = |number: Option<u8>| match number.and_then(|number| unit.route.stop(number)) {
        Some(zone) => mission.zone(zone).centre,
        None => unit.place,
    };
    (0..unit.route.length().max(1))
        .map(move |number| Leg::new(stop(number.checked_sub(1)), stop(Some(number))))
}

/// A straight piece of a path. It takes the shortest way, across the map's edge if need be.
struct Leg {
    start: [u8; 2],
    /// East and south, in cells.
    way: [i32; 2],
    /// A unit vector and the length, in 256ths.
    direction: [i32; 2],
    length: i32,
}

impl Leg {
    #[inline(never)]
    fn new(from: Point, to: Point) -> Self {
        let shortest = |from: u16, to: u16| i32::from(to.wrapping_sub(from) as i8);
        let way = [shortest(from.x, to.x), shortest(from.y, to.y)];
        let length = ((way[0].pow(2) + way[1].pow(2)) as u32 * 256).isqrt() as i32 * 16;
        Self {
            start: [from.x as u8, from.y as u8],
            way,
            direction: match length {
                0 => [256, 0],
                _ => way.map(|cells| cells * 256 * 256 / length),
            },
            length,
        }
    }

    /// The cells from the start, along one axis, that can be within `radius`.
    fn reach(&self, axis: usize, radius: i32) -> core::ops::Range<i32> {
        self.way[axis].min(0) - radius..self.way[axis].max(0) + radius + 1
    }

    /// How far south of the start a row is, if it can be within a small radius.
    fn rows_to(&self, y: u8, radius: i32) -> Option<i32> {
        let south = i32::from(y.wrapping_sub(self.start[1]));
        let is_in_reach = |south: &i32| self.reach(1, radius).contains(south);
        [south, south - 256].into_iter().find(is_in_reach)
    }

    /// For a cell so far from the start: [`ON_THE_PATH`] on the leg, and zero from `radius` on.
    #[inline(always)]
    fn nearness(&self, east: i32, south: i32, radius: i32) -> u8 {
        let along = east * self.direction[0] + south * self.direction[1];
        let across = east * self.direction[1] - south * self.direction[0];
        let beyond = (-along).max(along - self.length).max(0);
        let squared = (across >> 4).pow(2) + (beyond >> 4).pow(2);
        (ON_THE_PATH - squared / radius.pow(2)).max(0) as u8
    }
}
