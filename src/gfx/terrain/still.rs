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

/// Stale columns are noted in groups of this many.
const GROUP_COLUMNS: i32 = 8;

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
#[derive(Clone, Copy)]
pub struct Leeway {
    /// While the camera rests, no more columns than this are cast to show a change to the ground.
    pub columns_a_frame: u8,
    /// How many quarters of a pixel the nearest of the far zone may lag behind the camera.
    pub lag_quarters: u8,
    /// A coarse view that is on the move may show distant ground in less detail.
    pub is_hurried: bool,
}

impl Leeway {
    /// Every frame is exactly what it would be without a copy.
    pub const NONE: Self = Self {
        columns_a_frame: VIEW_SIZE as u8,
        lag_quarters: 0,
        is_hurried: false,
    };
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
    /// Whether `pixels` shows what that camera sees, but for changes to the ground.
    is_valid: bool,
    /// A bit for each group of columns in which the ground has changed.
    stale: u32,
    /// Casting sweeps from left to right and round again, so that no group waits for ever.
    next_group: u32,
}

impl StillPicture {
    pub const BYTES: usize = VIEW_SIZE * VIEW_SIZE;

    pub fn new(pixels: FarBlock) -> Self {
        Self {
            pixels,
            camera: None,
            backdrop: None,
            is_valid: false,
            stale: 0,
            next_group: 0,
        }
    }

    pub fn invalidate(&mut self) {
        self.is_valid = false;
        self.backdrop = None;
    }

    pub fn invalidate_near(&mut self, centre: Vec2, radius: i32) {
        let Some(camera) = &self.camera else { return };
        let changed = camera.columns_near(centre, radius);
        if !changed.is_empty() {
            let (first, last) = (changed.start, changed.end - 1);
            self.stale |= (2 << (last / GROUP_COLUMNS)) - (1 << (first / GROUP_COLUMNS));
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
            return Work::Columns(self.take_stale_columns(leeway.columns_a_frame));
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

    fn take_stale_columns(&mut self, most: u8) -> Range<i32> {
        if !core::mem::replace(&mut self.is_valid, true) {
            self.stale = 0;
            return 0..VIEW_SIZE as i32;
        }
        if usize::from(most) >= VIEW_SIZE || self.stale >> self.next_group == 0 {
            self.next_group = 0;
        }
        let mut taken = 0..0;
        while self.stale >> self.next_group != 0 {
            let group = self.next_group;
            let first = group as i32 * GROUP_COLUMNS;
            if self.stale & 1 << group != 0 {
                if taken.is_empty() {
                    taken.start = first;
                } else if first - taken.start >= most.into() {
                    break;
                }
                self.stale &= !(1 << group);
                taken.end = first + GROUP_COLUMNS;
            }
            self.next_group += 1;
        }
        taken
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::far::{Arena, paragraphs_for};
    use crate::hal::Area;
    use crate::math::Angle;

    const LEEWAY: Leeway = Leeway {
        columns_a_frame: 64,
        lag_quarters: 4,
        is_hurried: false,
    };

    fn picture() -> StillPicture {
        let mut arena = Arena::on_host(paragraphs_for(StillPicture::BYTES));
        StillPicture::new(arena.take(StillPicture::BYTES))
    }

    /// It has driven so many tenths of a cell.
    fn camera(tenths: i32, heading: Angle) -> Camera {
        let eye = Vec3::new(
            Fixed::from_int(100),
            Fixed::ratio(1000 - tenths, 10),
            Fixed::ONE,
        );
        Camera::new(Area::new(0, 0, 180, 180), eye, heading, 90)
    }

    #[test]
    fn a_backdrop_lasts_until_it_would_be_a_pixel_out_and_rest_is_cast_afresh() {
        use Work::*;
        let mut still = picture();
        let mut plan = |tenths, heading, leeway| still.plan(&camera(tenths, heading), leeway);
        let drive = [0, 1, 2, 3, 4, 6, 7, 7, 7].map(|tenths| plan(tenths, Angle::ZERO, LEEWAY));
        assert_eq!(
            drive[..4],
            [Everything, NewBackdrop, Foreground, Foreground]
        );
        assert_eq!(drive[4..7], [Foreground, NewBackdrop, Foreground]);
        assert_eq!(drive[7..], [Columns(0..180), Columns(0..0)]);

        assert_eq!(plan(8, Angle::ZERO, Leeway::NONE), Everything);
        assert_eq!(plan(9, Angle::ZERO, LEEWAY), NewBackdrop);
        assert_eq!(plan(10, Angle::from_degrees(1), LEEWAY), Everything);
        assert_eq!(plan(30, Angle::from_degrees(1), LEEWAY), Everything);
    }

    #[test]
    fn a_wide_change_that_keeps_coming_is_cast_in_turns_that_leave_out_no_column() {
        let (mut still, camera) = (picture(), camera(0, Angle::ZERO));
        still.plan(&camera, LEEWAY);
        still.plan(&camera, LEEWAY);
        let mut after_a_change = |leeway| {
            still.invalidate_near(camera.eye.flat(), 20);
            still.plan(&camera, leeway)
        };
        let turns: Vec<_> = (0..4).map(|_| after_a_change(LEEWAY)).collect();
        assert_eq!(turns, [0..64, 64..128, 128..184, 0..64].map(Work::Columns));
        assert_eq!(after_a_change(Leeway::NONE), Work::Columns(0..184));
    }
}
