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

pub struct StillPicture {
    pub pixels: FarBlock,
    /// Of the last frame.
    camera: Option<Camera>,
    /// The columns in which `pixels` does not show what that camera sees.
    stale: Range<i32>,
}

impl StillPicture {
    pub const BYTES: usize = VIEW_SIZE * VIEW_SIZE;

    pub fn new(pixels: FarBlock) -> Self {
        Self {
            pixels,
            camera: None,
            stale: ALL_COLUMNS,
        }
    }

    pub fn invalidate(&mut self) {
        self.stale = ALL_COLUMNS;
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
    pub fn take_stale_columns(&mut self, camera: &Camera) -> Option<Range<i32>> {
        let last = self.camera.replace(*camera);
        let Some(last) = last.filter(|last| last.stands_with(camera)) else {
            self.invalidate();
            return None;
        };
        if last.horizon != camera.horizon {
            self.invalidate();
        }
        Some(core::mem::replace(&mut self.stale, 0..0))
    }
}
