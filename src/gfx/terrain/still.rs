//! A copy of the bare landscape, for frames in which the camera has not moved.
//!
//! That is most of a reload. Copying the picture takes about a twentieth of the time that casting
//! it does, but needs 32 KB, so only a PC with memory to spare has one.
//!
//! While the camera creeps along behind a tank, the far zone takes several frames to move by a
//! pixel. The copy then serves as a *backdrop*, over which only the near zone is cast.

use core::ops::Range;

use super::Camera;
use super::camera::FOCAL_PIXELS;
use super::steps::FAR_START_CELLS;
use crate::far::FarBlock;
use crate::far::terrain::VIEW_SIZE;
use crate::math::{Fixed, Vec2, Vec3};

const ALL_COLUMNS: Range<i32> = 0..VIEW_SIZE as i32;
const WIDE_COLUMNS: i32 = VIEW_SIZE as i32 / 2;

/// What a frame has to cast, and what it does with the copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Work {
    /// These columns are cast over the copy, and then go into it.
    Columns(Range<i32>),
    /// The camera has moved so far that a copy would probably be of no use to the next frame.
    Everything,
    /// Everything is cast, and all but the near props goes into the copy.
    NewBackdrop,
    /// The near zone is cast over the copy.
    Foreground,
}

/// What a frame may leave for a later one.
#[derive(Clone, Copy, Default)]
pub struct Leeway {
    /// A wide change to the ground may be shown half in one frame and half in the next.
    pub spreads_changes: bool,
    /// How many quarters of a pixel the nearest of the far zone may lag behind the camera.
    pub lag_quarters: u8,
    /// A coarse view that is on the move may show distant ground in less detail.
    pub is_hurried: bool,
}

#[derive(Clone, Copy)]
struct Viewpoint {
    eye: Vec3,
    horizon: i32,
}

impl Viewpoint {
    /// Whether the far zone looks the same to `camera`, to within so many quarters of a pixel. The
    /// heading is taken to be the same.
    #[inline(never)]
    fn suits(&self, camera: &Camera, lag_quarters: u8) -> bool {
        // Moving forward spreads the view outward, most of all at its sides.
        const SIDE_PIXELS: i32 = VIEW_SIZE as i32 / 2;
        let moved = |now: Fixed, before: Fixed| (now - before).abs().to_bits() >> 8;
        let (now, before) = (&camera.eye, &self.eye);
        let along = moved(now.x, before.x).max(moved(now.y, before.y));
        let shift = along * SIDE_PIXELS + moved(now.z, before.z) * FOCAL_PIXELS;
        let slid = (camera.horizon - self.horizon).abs();
        shift + slid * FAR_START_CELLS * 256 < i32::from(lag_quarters) * FAR_START_CELLS * 64
    }

    fn of(camera: &Camera) -> Self {
        Self {
            eye: camera.eye,
            horizon: camera.horizon,
        }
    }
}

pub struct StillPicture {
    pub pixels: FarBlock,
    /// Of the last frame.
    camera: Option<Camera>,
    /// From where `pixels` was cast, if it is a backdrop.
    backdrop: Option<Viewpoint>,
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
            backdrop: None,
            stale: ALL_COLUMNS,
            may_wait: false,
            is_left_next: true,
        }
    }

    pub fn invalidate(&mut self) {
        self.stale = ALL_COLUMNS;
        self.may_wait = false;
        self.backdrop = None;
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

    /// The caller has to do the work that this returns.
    pub fn plan(&mut self, camera: &Camera, leeway: Leeway) -> Work {
        let backdrop = self.backdrop.take();
        let last = self.camera.replace(*camera);
        let Some(last) = last.filter(|last| last.heading == camera.heading) else {
            self.invalidate();
            return Work::Everything;
        };
        if last.eye == camera.eye {
            // Looking up only slides the horizon, which then stays where it is for some frames.
            if last.horizon != camera.horizon {
                self.invalidate();
            }
            return Work::Columns(self.take_stale_columns(leeway.spreads_changes));
        }
        self.invalidate();
        if backdrop.is_some_and(|it| it.suits(camera, leeway.lag_quarters)) {
            self.backdrop = backdrop;
            Work::Foreground
        } else if Viewpoint::of(&last).suits(camera, leeway.lag_quarters) {
            self.backdrop = Some(Viewpoint::of(camera));
            Work::NewBackdrop
        } else {
            Work::Everything
        }
    }

    /// With `is_spread`, half of a wide change is left for the next frame.
    fn take_stale_columns(&mut self, is_spread: bool) -> Range<i32> {
        let Range { start, end } = core::mem::replace(&mut self.stale, 0..0);
        let may_wait = core::mem::replace(&mut self.may_wait, true);
        if !(is_spread && may_wait && end - start > WIDE_COLUMNS) {
            return start..end;
        }
        let middle = start.midpoint(end);
        let mut halves = [start..middle, middle..end];
        self.is_left_next = !self.is_left_next;
        if self.is_left_next {
            halves.reverse();
        }
        let [now, later] = halves;
        self.stale = later;
        now
    }
}
