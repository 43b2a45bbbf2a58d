//! A copy of the bare landscape, for frames in which the camera has not moved.
//!
//! That is most of a reload. Copying the picture takes about a twentieth of the time that casting
//! it does, but needs 32 KB, so only a PC with memory to spare has one.

use core::ops::Range;

use super::Camera;
use crate::far::FarBlock;
use crate::far::terrain::VIEW_SIZE;
use crate::math::Vec2;

const ALL_COLUMNS: Range<i32> = 0..VIEW_SIZE as i32;
const WIDE_COLUMNS: i32 = VIEW_SIZE as i32 / 2;

pub struct StillPicture {
    pub pixels: FarBlock,
    /// Of the last frame.
    camera: Option<Camera>,
    /// The columns in which `pixels` does not show what that camera sees.
    stale: Range<i32>,
    /// Those columns show the same view, only before the ground changed, so they may wait a frame.
    may_wait: bool,
    /// Which half goes first when they do. The two take turns, so that neither waits for ever.
    is_left_next: bool,
}

impl StillPicture {
    pub const BYTES: usize = VIEW_SIZE * VIEW_SIZE;

    pub fn new(pixels: FarBlock) -> Self {
        Self {
            pixels,
            camera: None,
            stale: ALL_COLUMNS,
            may_wait: false,
            is_left_next: true,
        }
    }

    pub fn invalidate(&mut self) {
        self.stale = ALL_COLUMNS;
        self.may_wait = false;
    }

    pub fn invalidate_near(&mut self, centre: Vec2, radius: i32) {
        let Some(camera) = &self.camera else { return };
        let changed = camera.columns_near(centre, radius);
        if self.stale.is_empty() {
            self.stale = changed;
        } else if !changed.is_empty() {
            self.stale = self.stale.start.min(changed.start)..self.stale.end.max(changed.end);
        }
    }

    /// The columns that the caller has to cast and copy into the picture. `None` if the camera has
    /// moved, because a copy would probably be of no use to the next frame. Looking up only slides
    /// the horizon, which then stays where it is for some frames.
    ///
    /// With `is_spread`, half of a wide change is left for the next frame.
    pub fn take_stale_columns(&mut self, camera: &Camera, is_spread: bool) -> Option<Range<i32>> {
        let last = self.camera.replace(*camera);
        let Some(last) = last.filter(|last| last.stands_with(camera)) else {
            self.invalidate();
            return None;
        };
        if last.horizon != camera.horizon {
            self.invalidate();
        }
        let Range { start, end } = core::mem::replace(&mut self.stale, 0..0);
        let may_wait = core::mem::replace(&mut self.may_wait, true);
        if !(is_spread && may_wait && end - start > WIDE_COLUMNS) {
            return Some(start..end);
        }
        let middle = start.midpoint(end);
        let mut halves = [start..middle, middle..end];
        self.is_left_next = !self.is_left_next;
        if self.is_left_next {
            halves.reverse();
        }
        let [now, later] = halves;
        self.stale = later;
        Some(now)
    }
}
