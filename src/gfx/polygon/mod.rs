//! Filled shapes in three dimensions: convex polygons, translucent discs and globes.
//!
//! A point "in view" is in the space that [`Lens::in_view`] gives: `x` to the right, `y` up and `z`
//! ahead of the eye.

mod clip;
mod globe;
mod model;
#[cfg(test)]
mod tests;

use core::ops::Range;

pub(crate) use clip::Polygon;
pub(crate) use globe::Globe;
pub(crate) use model::Projection;

use super::Canvas;
use super::canvas::offset;
use super::solid::Lens;
use crate::far::FarBlock;
use crate::far::spans::{self, Slant};
pub(crate) use crate::far::spans::{Corner, Spans};
use crate::hal::Area;
use crate::math::{Axes, Fixed, Vec3};

/// What is nearer to the eye than this is cut off.
pub const NEAR: Fixed = Fixed::HALF;
/// And so is what lies this many times farther aside than ahead, which keeps every corner in range.
/// The last of the cutting is done row by row.
const GUARD: i32 = 2;
const LONGEST_FOCAL: i32 = 320;

impl Lens {
    /// Looking along `axes`, through the middle of `area`. It sees 2,000 units, and nothing may lie
    /// farther off than 5,000.
    #[inline(never)]
    pub(crate) fn along(eye: &Vec3, axes: &Axes, area: &Area, focal: i32) -> Self {
        debug_assert!(focal <= LONGEST_FOCAL);
        Self {
            eye: *eye,
            right: axes.left.to(&Vec3::ZERO),
            up: axes.up * Fixed::ratio(5, 6),
            forward: axes.forward,
            centre: (area.x + area.width / 2, area.y + area.height / 2),
            focal,
            nearest: NEAR,
            farthest: Fixed::from_int(2000),
        }
    }

    /// A direction of the world, in view.
    #[inline(never)]
    pub(crate) fn turned(&self, vector: &Vec3) -> Vec3 {
        Vec3::new(
            vector.dot(self.right),
            vector.dot(self.up),
            vector.dot(self.forward),
        )
    }

    #[inline(never)]
    pub(crate) fn in_view(&self, place: &Vec3) -> Vec3 {
        self.turned(&self.eye.to(place))
    }

    #[inline(always)]
    fn project(&self, point: &Vec3) -> Corner {
        // Only what is close needs its lowest bits, and only what is far would overflow with them.
        let shift = if point.z.floor() < 256 { 7 } else { 11 };
        let depth = point.z.to_bits() >> shift;
        let scaled = |aside: Fixed| (aside.to_bits() >> shift) * (self.focal << 4) / depth;
        [
            ((self.centre.0 << 4) + scaled(point.x)) as i16,
            ((self.centre.1 << 4) - scaled(point.y)) as i16,
        ]
    }
}

/// Draws shapes in one area of a canvas, as a lens sees them.
pub struct Stage<'a> {
    pub canvas: &'a mut Canvas,
    pub lens: Lens,
    spans: &'a mut Spans,
}

impl<'a> Stage<'a> {
    /// Nothing is drawn outside the canvas's clip area as it is now.
    #[inline(never)]
    pub(crate) fn new(canvas: &'a mut Canvas, spans: &'a mut Spans, lens: Lens) -> Self {
        let clip = canvas.clip;
        spans.set_window(clip.x..clip.right(), clip.y..clip.bottom());
        Self {
            canvas,
            lens,
            spans,
        }
    }

    /// Confines the shapes that follow to a part of the canvas's clip area.
    pub(crate) fn confine(&mut self, columns: Range<i32>, rows: Range<i32>) {
        self.spans.set_window(columns, rows);
    }

    /// Covers the stage with rows copied from a strip in `sheet`, which makes slanting bands. The top
    /// row starts `along` the strip, and each starts `step` on from the last, as far as `starts` allows.
    #[inline(never)]
    pub(crate) fn slant(
        &mut self,
        sheet: &FarBlock,
        starts: Range<i32>,
        along: Fixed,
        step: Fixed,
    ) {
        let clip = self.canvas.clip;
        let slant = Slant {
            along: along.to_bits(),
            step: step.to_bits(),
            strip: starts.start as u16,
            farthest: (starts.len() - 1) as u16,
            offset: offset(clip.x, clip.y),
            width: clip.width as u16,
            rows: clip.height as u16,
        };
        spans::slant(&mut self.canvas.pixels, sheet, &slant);
    }

    /// A convex polygon. It shows only if it goes clockwise.
    #[inline(never)]
    pub(crate) fn fill(&mut self, corners: &[Corner], colour: u8) {
        self.spans.trace(corners);
        self.spans.fill(&mut self.canvas.pixels, colour);
    }

    #[inline(never)]
    pub(crate) fn outline(&mut self, corners: &[Corner], colour: u8) {
        let pixel = |corner: &Corner| (i32::from(corner[0] >> 4), i32::from(corner[1] >> 4));
        let Some(mut last) = corners.last().map(pixel) else {
            return;
        };
        for corner in corners.iter().map(pixel) {
            self.canvas.line(last, corner, colour);
            last = corner;
        }
    }

    /// Chooses the pixels of a convex polygon, as [`disc`](Self::disc) does those of a disc.
    pub(crate) fn trace(&mut self, corners: &[Corner]) -> &mut Self {
        self.spans.trace(corners);
        self
    }

    /// Chooses the pixels for [`paint`](Self::paint) or [`tint`](Self::tint).
    #[inline(never)]
    pub(crate) fn disc(&mut self, x: i32, y: i32, radius: i32) -> &mut Self {
        self.spans.disc(x, y, radius);
        self
    }

    #[inline(never)]
    pub(crate) fn paint(&mut self, colour: u8) {
        self.spans.fill(&mut self.canvas.pixels, colour);
    }

    /// `row` of the sheet says what each colour becomes. A sparse tint leaves out every other row.
    #[inline(never)]
    pub(crate) fn tint(&mut self, sheet: &FarBlock, row: u8, is_sparse: bool) {
        self.spans
            .tint(&mut self.canvas.pixels, sheet, row, is_sparse);
    }
}
