//! Places on a track's grid, and the eight ways between them.

use crate::math::{Angle, Fixed, Vec2, carry_struct};

pub const COLUMNS: i32 = 80;
pub const ROWS: i32 = 60;
pub const SPOTS: usize = (COLUMNS * ROWS) as usize;
/// Units from one spot to the next.
pub const SPACING: i32 = 16;

/// It may lie off the track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

carry_struct!(Spot { x, y });

impl Spot {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline(never)]
    pub fn nearest(place: Vec2) -> Self {
        let nearest = |units: Fixed| (units.floor() + SPACING / 2).div_euclid(SPACING);
        Self::new(nearest(place.x), nearest(place.y))
    }

    /// The top left corner of the tile that `place` is on.
    pub fn of_tile(place: Vec2) -> Self {
        let before = |units: Fixed| units.floor().div_euclid(SPACING);
        Self::new(before(place.x), before(place.y))
    }

    pub const fn place(self) -> Vec2 {
        Vec2::new(
            Fixed::from_int(self.x * SPACING),
            Fixed::from_int(self.y * SPACING),
        )
    }

    /// In reading order, if it is on the track.
    #[inline(always)]
    pub fn index(self) -> Option<u16> {
        let is_inside = (self.x as u32) < COLUMNS as u32 && (self.y as u32) < ROWS as u32;
        is_inside.then(|| (self.y * COLUMNS + self.x) as u16)
    }

    pub fn at_index(index: u16) -> Self {
        Self::new(i32::from(index) % COLUMNS, i32::from(index) / COLUMNS)
    }

    #[inline(always)]
    pub fn step(self, way: Way) -> Self {
        self.steps(way, 1)
    }

    #[inline(always)]
    pub fn steps(self, way: Way, count: i32) -> Self {
        let (x, y) = way.offset();
        Self::new(self.x + x * count, self.y + y * count)
    }

    /// The square of the distance to `other`, in spots.
    pub fn distance_squared(self, other: Self) -> i32 {
        let (across, down) = (self.x - other.x, self.y - other.y);
        across * across + down * down
    }

    /// Visits the spots of the track that lie within `reach` both ways.
    #[inline(never)]
    pub fn each_within(self, reach: i32, visit: &mut dyn FnMut(Self)) {
        for y in (self.y - reach).max(0)..(self.y + reach + 1).min(ROWS) {
            for x in (self.x - reach).max(0)..(self.x + reach + 1).min(COLUMNS) {
                visit(Self::new(x, y));
            }
        }
    }

    pub fn each(visit: &mut dyn FnMut(Self)) {
        Self::default().each_within(COLUMNS, visit);
    }
}

/// Eighths of a turn, clockwise from north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Way(u8);

impl Way {
    pub const COUNT: usize = 8;
    pub const EAST: Self = Self(2);
    pub const SOUTH: Self = Self(4);

    pub const fn new(eighths: u8) -> Self {
        Self(eighths % 8)
    }

    pub const fn nearest(bearing: Angle) -> Self {
        Self::new(((bearing.steps() >> 12) as u8).div_ceil(2))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    pub const fn eighths(self) -> u8 {
        self.0
    }

    pub const fn turned(self, eighths: u8) -> Self {
        Self::new(self.0 + eighths)
    }

    pub const fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }

    pub const fn bearing(self) -> Angle {
        Angle::from_steps(self.0 as u16 * 0x2000)
    }

    /// What a step this way adds to a spot's [`index`](Spot::index).
    #[inline(always)]
    pub(super) fn index_step(self) -> i16 {
        const ROW: i16 = COLUMNS as i16;
        static STEPS: [i16; 8] = [-ROW, 1 - ROW, 1, ROW + 1, ROW, ROW - 1, -1, -ROW - 1];
        STEPS[usize::from(self.0 % 8)]
    }

    #[inline(always)]
    fn offset(self) -> (i32, i32) {
        static ACROSS: [i8; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        static DOWN: [i8; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        let way = usize::from(self.0 % 8);
        (ACROSS[way].into(), DOWN[way].into())
    }
}

/// Whether two places are less than `reach` apart both across and down. It costs much less than
/// their distance does.
#[inline(always)]
pub fn are_within(one: Vec2, other: Vec2, reach: i32) -> bool {
    let is_near = |apart: Fixed| ((apart.floor() + reach) as u32) < 2 * reach as u32;
    is_near(one.x - other.x) && is_near(one.y - other.y)
}

/// Some of a track's spots.
pub(super) struct SpotSet([u8; SPOTS / 8]);

impl SpotSet {
    pub const EMPTY: Self = Self([0; _]);

    pub fn contains(&self, spot: Spot) -> bool {
        let has = |index: u16| self.0[usize::from(index / 8)] & 1 << (index % 8) != 0;
        spot.index().is_some_and(has)
    }

    pub fn insert(&mut self, spot: Spot) {
        if !self.contains(spot) {
            self.toggle(spot);
        }
    }

    pub fn toggle(&mut self, spot: Spot) {
        if let Some(index) = spot.index() {
            self.0[usize::from(index / 8)] ^= 1 << (index % 8);
        }
    }
}
