//! A way of looking at something, and how the camera moves from one to another.

use crate::games::tanks::sim::{World, offset_3d, wrapped};
use crate::math::{Angle, Fixed, Vec2, Vec3};

/// The eye keeps this far above the ground.
const CLEARANCE: Fixed = Fixed::ratio(3, 2);
/// The line of sight is checked against the ground this often.
const SIGHT_STRIDE_CELLS: i32 = 3;

/// A way of looking at a subject: from `distance` behind and `height` above, with the subject on
/// row `row` of the view.
#[derive(Clone, Copy, Default)]
pub struct Framing {
    pub subject: Vec3,
    pub heading: Angle,
    pub distance: Fixed,
    pub height: Fixed,
    pub row: Fixed,
}

impl Framing {
    #[inline(never)]
    pub fn new(subject: Vec3, heading: Angle, distance: i32, height: i32, row: i32) -> Self {
        let [distance, height, row] = [distance, height, row].map(Fixed::from_int);
        Self {
            subject,
            heading,
            distance,
            height,
            row,
        }
    }

    pub fn lerp(&self, other: &Self, amount: Fixed) -> Self {
        Self {
            subject: self.subject + offset_3d(self.subject, other.subject) * amount,
            heading: self.heading.lerp(other.heading, amount),
            distance: self.distance.lerp(other.distance, amount),
            height: self.height.lerp(other.height, amount),
            row: self.row.lerp(other.row, amount),
        }
    }

    /// A step toward `goal`. It slows down to about a pixel a tick and no further, so that the
    /// camera soon comes to rest and the landscape need not be cast again.
    pub fn eased_toward(&self, goal: &Self) -> Self {
        const LEAST_STEP_CELLS: Fixed = Fixed::ratio(1, 16);
        let gap = (goal.height - self.height)
            .abs()
            .max((goal.distance - self.distance).abs())
            .max((goal.row - self.row).abs() * LEAST_STEP_CELLS);
        if gap <= LEAST_STEP_CELLS {
            *goal
        } else {
            self.lerp(goal, (LEAST_STEP_CELLS / gap).max(Fixed::ratio(1, 6)))
        }
    }

    pub fn eye(&self) -> Vec3 {
        let behind = self.subject.flat() - Vec2::from_bearing(self.heading) * self.distance;
        wrapped(behind).at_height(self.subject.z + self.height)
    }

    /// The least height from which the ground behind the subject is below the eye, and does not
    /// hide the subject.
    pub fn height_to_see_from(&self, world: &World) -> Fixed {
        let strides = (self.distance.floor() / SIGHT_STRIDE_CELLS).max(1);
        let back = Vec2::from_bearing(self.heading) * (self.distance / strides);
        let mut place = self.subject.flat() - back;
        let mut height = Fixed::ZERO;
        for stride in 2..=strides {
            place = place - back;
            height = height.max(self.rise_at(place, world) * strides / stride);
        }
        // From any higher, a cliff would be all that there was to see.
        height.min(self.distance).max(self.least_height(world))
    }

    /// What keeps the eye out of the ground.
    pub fn least_height(&self, world: &World) -> Fixed {
        self.rise_at(self.eye().flat(), world) + CLEARANCE
    }

    fn rise_at(&self, place: Vec2, world: &World) -> Fixed {
        world.terrain().height_at(place) - self.subject.z
    }
}
