//! From places in the landscape to pixels.

use core::ops::Range;

use super::steps::VIEW_DISTANCE;
use crate::far::terrain::VIEW_SIZE;
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec2, Vec3};

/// One cell, one cell away, covers this many pixels. It makes the view 70 degrees wide.
pub const FOCAL_PIXELS: i32 = 128;
const MAP_CELLS: i32 = 256;
const CENTRE: i32 = VIEW_SIZE as i32 / 2;
const NEAREST_DEPTH: Fixed = Fixed::from_int(2);

/// The camera never tilts or rolls, which keeps every column of the view upright in the world.
/// It looks up or down by sliding the horizon.
#[derive(Clone, Copy)]
pub struct Camera {
    pub(super) view: Area,
    pub(super) eye: Vec3,
    pub(super) heading: Angle,
    /// The row of the view that is level with the eye.
    pub(super) horizon: i32,
    forward: Vec2,
    pub(super) right: Vec2,
    /// The middle of what is in view.
    focus: Vec2,
}

/// Where a place appears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// On the screen, though perhaps outside the view.
    pub x: i32,
    pub y: i32,
    /// In cells, straight ahead.
    pub depth: Fixed,
    /// Pixels to a cell.
    pub scale: Fixed,
}

impl Camera {
    /// `view` is 180 pixels each way.
    pub fn new(view: Area, eye: Vec3, heading: Angle, horizon: i32) -> Self {
        let forward = Vec2::from_bearing(heading);
        let focus = eye.flat() + forward * Fixed::from_int(72);
        Self {
            view,
            eye,
            heading,
            horizon,
            forward,
            right: forward.right(),
            focus,
        }
    }

    /// The columns of the view in which anything within `radius` cells of `centre` may show.
    pub(super) fn columns_near(&self, centre: Vec2, radius: i32) -> Range<i32> {
        // The map wraps, and the view is wide enough to take in two copies of one place. They are
        // among the four that lie round the focus.
        let nearest = self.nearest_to_focus(centre);
        let beyond = |part: Fixed, focus: Fixed| {
            part + Fixed::from_int(if part < focus { MAP_CELLS } else { -MAP_CELLS })
        };
        let (mut first, mut end) = (VIEW_SIZE as i32, 0);
        for x in [nearest.x, beyond(nearest.x, self.focus.x)] {
            for y in [nearest.y, beyond(nearest.y, self.focus.y)] {
                let columns = self.columns_near_offset(Vec2::new(x, y) - self.eye.flat(), radius);
                if !columns.is_empty() {
                    (first, end) = (first.min(columns.start), end.max(columns.end));
                }
            }
        }
        first..end
    }

    fn columns_near_offset(&self, offset: Vec2, radius: i32) -> Range<i32> {
        // Rounding down loses up to a cell.
        let reach = radius + 1;
        let depth = offset.dot(self.forward).floor();
        let aside = offset.dot(self.right).floor();
        let (nearest, farthest) = ((depth - reach).max(1), depth + reach);
        if farthest < 1 || nearest > VIEW_DISTANCE {
            return 0..0;
        }
        let (left, right) = (aside - reach, aside + reach);
        let first = left * FOCAL_PIXELS / if left < 0 { nearest } else { farthest };
        let last = right * FOCAL_PIXELS / if right > 0 { nearest } else { farthest };
        (CENTRE + first - 1).max(0)..(CENTRE + last + 2).min(VIEW_SIZE as i32)
    }

    /// Since the map wraps, a place lies in many directions. This is the one most likely in view.
    #[inline(always)]
    fn nearest_to_focus(&self, place: Vec2) -> Vec2 {
        let wrapped = |distance: Fixed| Fixed::from_bits(distance.to_bits() << 8 >> 8);
        let from_focus = place - self.focus;
        self.focus + Vec2::new(wrapped(from_focus.x), wrapped(from_focus.y))
    }

    pub fn heading(&self) -> Angle {
        self.heading
    }

    pub fn eye(&self) -> Vec3 {
        self.eye
    }

    /// Roughly the bearing of whatever shows in the screen's column `x`.
    pub fn bearing_at(&self, x: i32) -> Angle {
        /// The mean over the view's width.
        const STEPS_PER_PIXEL: i32 = 73;
        self.heading + Angle::from_steps(((x - self.view.x - CENTRE) * STEPS_PER_PIXEL) as u16)
    }

    /// `None` if the place is behind the eye, far to one side, or beyond the last of the ground.
    pub fn see(&self, place: Vec3) -> Option<Spot> {
        let flat = self.nearest_to_focus(place.flat());
        let offset = flat.at_height(place.z) - self.eye;
        self.project(offset, Fixed::from_int(VIEW_DISTANCE))
    }

    /// As [`see`](Self::see), for a place given from the eye.
    pub fn see_offset(&self, offset: Vec3) -> Option<Spot> {
        self.project(offset, Fixed::MAX)
    }

    #[inline(never)]
    fn project(&self, offset: Vec3, too_far: Fixed) -> Option<Spot> {
        let depth = offset.x * self.forward.x + offset.y * self.forward.y;
        if depth < NEAREST_DEPTH || depth >= too_far {
            return None;
        }
        let aside = offset.x * self.right.x + offset.y * self.right.y;
        if aside.abs() > depth + Fixed::from_int(24) {
            return None;
        }
        // Giving up the last four bits of each makes this a plain 32-bit division.
        let scale = ((FOCAL_PIXELS as u32) << 24) / (depth.to_bits() as u32 >> 4);
        let scale = Fixed::from_bits((scale << 4) as i32);
        let rise = offset.z.clamp(Fixed::from_int(-400), Fixed::from_int(400));
        Some(Spot {
            x: self.view.x + CENTRE + (aside * scale).floor(),
            y: self.view.y + self.horizon - (rise * scale).round(),
            depth,
            scale,
        })
    }

    /// How far the ray through the middle of some columns goes for each cell of depth.
    pub(super) fn ray(&self, column: i32, columns: i32) -> Vec2 {
        let half_pixels = (column - CENTRE) * 2 + columns;
        self.forward + self.right * (Fixed::from_int(half_pixels) / (FOCAL_PIXELS * 2))
    }
}
