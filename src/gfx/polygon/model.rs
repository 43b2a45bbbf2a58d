//! Projecting many points of one model.

use super::{Corner, Lens, NEAR};
use crate::math::{Fixed, Vec3};

/// The bits that are dropped from a depth.
const SHIFT: u32 = 7;
/// A corner is kept within this many sixteenths of a pixel of the lens's centre.
const REACH: i32 = 512 << 4;

/// A model's place in view, with the lens already multiplied in.
pub struct Projection {
    /// For across, down and depth: what each of a point's three parts adds, and then the origin's.
    rows: [[i32; 4]; 3],
    centre: [i32; 2],
}

impl Projection {
    /// `frame` is in view: the model's three steps and its origin, which is within 800 units.
    #[inline(never)]
    pub fn new(lens: &Lens, frame: &[Vec3; 4]) -> Self {
        let scaled = |aside: Fixed| (aside.to_bits() >> (SHIFT - 4)) * lens.focal;
        let mut rows = [[0; 4]; 3];
        for (part, vector) in frame.iter().enumerate() {
            rows[0][part] = scaled(vector.x);
            rows[1][part] = -scaled(vector.y);
            rows[2][part] = vector.z.to_bits() >> SHIFT;
        }
        Self {
            rows,
            centre: [lens.centre.0 << 4, lens.centre.1 << 4],
        }
    }

    /// `None` if the point is behind the eye or far to one side.
    #[inline(always)]
    pub fn corner(&self, point: [i8; 3]) -> Option<Corner> {
        let [across, down, ahead] = &self.rows;
        let (a, b, c) = (
            i32::from(point[0]),
            i32::from(point[1]),
            i32::from(point[2]),
        );
        let depth = ahead[0] * a + ahead[1] * b + ahead[2] * c + ahead[3];
        if depth < NEAR.to_bits() >> SHIFT {
            return None;
        }
        let x = (across[0] * a + across[1] * b + across[2] * c + across[3]) / depth;
        let y = (down[0] * a + down[1] * b + down[2] * c + down[3]) / depth;
        if ((x + REACH) | (y + REACH)) as u32 >= 2 * REACH as u32 {
            return None;
        }
        Some([(self.centre[0] + x) as i16, (self.centre[1] + y) as i16])
    }

    /// Returns false if any is behind the eye or far to one side, so that its faces need cutting.
    #[inline(never)]
    pub fn project(&self, points: &[[i8; 3]; 8], corners: &mut [Corner; 8]) -> bool {
        for (corner, &point) in corners.iter_mut().zip(points) {
            let Some(projected) = self.corner(point) else {
                return false;
            };
            *corner = projected;
        }
        true
    }
}
