//! Planets and moons.
//!
//! A globe's picture shows it from along the world's `x` axis, with its lighting painted in. A point
//! of the surface takes its colour from its `y` and `z`, so the far side mirrors the near one, and
//! bands and phases are right from every side. Across a row that is nearly linear, so a few straight
//! runs through the picture do for each.

use super::Stage;
use crate::far::FarBlock;
use crate::far::spans::{self, FACETS, GlobeRow};
use crate::gfx::canvas::offset;
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec3};

/// An edge that is farther than this from straight ahead is drawn as if it were here.
const WIDEST: i32 = Angle::from_degrees(70).signed_steps();
/// The view's corners are nearer than this to straight ahead, so a globe beyond it cannot show.
const OUT_OF_SIGHT: i32 = Angle::from_degrees(46).signed_steps();
/// The cosine and the sine of that angle, for a first test that needs no angles.
const SIGHT_COSINE: Fixed = Fixed::ratio(694, 1000);
const SIGHT_SINE: Fixed = Fixed::ratio(719, 1000);

/// Across and outward, in 256ths, where the facets meet on a half circle.
const JOINTS: [(i32, i32); FACETS + 1] = [
    (-256, 20),
    (-207, 158),
    (-79, 250),
    (79, 250),
    (207, 158),
    (256, 20),
];

pub struct Globe<'a> {
    pub centre: &'a Vec3,
    pub radius: Fixed,
    /// A square in the sheet, with a margin of two pixels round the globe.
    pub picture: &'a Area,
    /// If it would cover more pixels than this, it is drawn with half as many each way.
    pub most_fine_pixels: i32,
}

impl Stage<'_> {
    /// `sheet` is a whole segment. The clip area's sides are even, and it is under 256 wide.
    #[inline(never)]
    pub(crate) fn globe(&mut self, sheet: &FarBlock, globe: &Globe) {
        let lens = &self.lens;
        let offset = lens.eye.to(globe.centre);
        // Most globes are plainly out of sight, and are found so without any roots or angles.
        let across = offset.dot(lens.right).abs().max(offset.dot(lens.up).abs());
        let beyond = across * SIGHT_COSINE - offset.dot(lens.forward) * SIGHT_SINE;
        // The margin covers the rounding of the lens's axes.
        if beyond > globe.radius * Fixed::ratio(17, 16) {
            return;
        }
        let (toward, up) = (offset.unit(), lens.up * Fixed::ratio(6, 5));
        let (x, y) = (toward.dot(lens.right), toward.dot(up));
        let (ahead, aside) = (toward.dot(lens.forward), (x * x + y * y).sqrt());
        let sine = (globe.radius / offset.length()).min(Fixed::ratio(99, 100));
        let cosine = (Fixed::ONE - sine * sine).sqrt();

        // Perspective makes an ellipse of it. This circle shares its nearest and farthest points.
        let bearing = i32::from(Angle::atan2(aside, ahead).steps());
        let spread = Angle::atan2(sine, cosine).signed_steps();
        if bearing - spread > OUT_OF_SIGHT {
            return;
        }
        let near = tangent(bearing - spread) * lens.focal;
        let far = tangent(bearing + spread) * lens.focal;
        let out = (near + far) / 2;
        let outward = |part: Fixed| out * (part / aside.max(Fixed::from_bits(64)));
        let disc = Disc {
            x: (lens.centre.0 << 4) + (outward(x).to_bits() >> 12),
            y: (lens.centre.1 << 4) - (outward(y).to_bits() >> 12) * 5 / 6,
            radius: ((far - near).to_bits() >> 13).max(16),
        };

        // The screen's axes, swung round to face the globe, and scaled to the cap that shows.
        let texels = Fixed::from_int(globe.picture.width / 2 - 2);
        let between = toward + lens.forward;
        let swung = |axis: &Vec3, part: Fixed| {
            let mut axis = *axis;
            axis.advance(&between, -part / (Fixed::ONE + ahead));
            in_sheet(&axis, texels * cosine)
        };
        let [middle_u, middle_v] = in_sheet(&toward, -texels * sine);
        let half = globe.picture.width / 2;
        let cap = Cap {
            middle: [
                middle_u + ((globe.picture.x + half) << 16),
                middle_v + ((globe.picture.y + half) << 16),
            ],
            right: swung(&lens.right, x),
            up: swung(&up, y),
            outward: in_sheet(&toward, -texels * (Fixed::ONE - sine)),
        };
        self.paint_cap(sheet, &disc, &cap, globe.most_fine_pixels);
    }

    #[inline(never)]
    fn paint_cap(&mut self, sheet: &FarBlock, disc: &Disc, cap: &Cap, most_fine_pixels: i32) {
        let clip = self.canvas.clip;
        let (reach, rise) = ((disc.radius >> 4) + 1, (disc.radius >> 4) * 5 / 6 + 2);
        let (left, top) = ((disc.x >> 4) - reach, (disc.y >> 4) - rise);
        let Some(shown) = Area::new(left, top, 2 * reach, 2 * rise).overlap(&clip) else {
            return;
        };
        let is_coarse = shown.width * shown.height > most_fine_pixels;
        let shift = i32::from(is_coarse);
        let (radius, centre_y) = (disc.radius >> shift, (disc.y - (clip.y << 4)) >> shift);
        let mut row = GlobeRow {
            centre: (disc.x - (clip.x << 4)) >> shift,
            end_cell: clip.width >> shift,
            is_coarse,
            ..GlobeRow::default()
        };
        for (index, facet) in row.facets.iter_mut().enumerate() {
            let ((start, start_height), (end, end_height)) = (JOINTS[index], JOINTS[index + 1]);
            let steepness = Fixed::from_int(end_height - start_height) / (end - start);
            let height = Fixed::from_bits(start_height << 8) - steepness * start / 256;
            facet.end = end;
            for axis in 0..2 {
                let outward = Fixed::from_bits(cap.outward[axis]);
                facet.bulge[axis] = (outward * height).to_bits() / radius;
                facet.slope[axis] = (cap.right[axis] + (outward * steepness).to_bits()) / radius;
            }
        }
        let per_rise = [cap.up[0] / radius, cap.up[1] / radius];

        row.half_width = radius;
        for y in (shown.y - clip.y) >> shift..(shown.bottom() - clip.y) >> shift {
            let rise = (centre_y - y * 16 - 8) * 6 / 5;
            let square = radius * radius - rise * rise;
            if square <= 0 {
                continue;
            }
            row.half_width = root_near(square, row.half_width);
            row.cell = ((row.centre - row.half_width + 8) >> 4).max(0);
            if row.cell < row.end_cell {
                row.origin[0] = cap.middle[0] + rise * per_rise[0];
                row.origin[1] = cap.middle[1] + rise * per_rise[1];
                row.offset = offset(clip.x + (row.cell << shift), clip.y + (y << shift));
                spans::globe_row(&mut self.canvas.pixels, sheet, &mut row);
            }
        }
    }
}

/// On the screen, in sixteenths of a pixel.
struct Disc {
    x: i32,
    y: i32,
    radius: i32,
}

/// The part of a globe that shows, as places and reaches in the sheet, in 16.16.
struct Cap {
    middle: [i32; 2],
    right: [i32; 2],
    up: [i32; 2],
    outward: [i32; 2],
}

/// The picture has the world's `y` to its right, and `z` up.
#[inline(never)]
fn in_sheet(vector: &Vec3, scale: Fixed) -> [i32; 2] {
    [(vector.y * scale).to_bits(), -(vector.z * scale).to_bits()]
}

#[inline(never)]
fn tangent(steps: i32) -> Fixed {
    let angle = Angle::from_steps(steps.clamp(-WIDEST, WIDEST) as u16);
    angle.sin() / angle.cos()
}

/// Newton's method, which from the last row's answer mostly needs one step.
#[inline(always)]
fn root_near(square: i32, mut guess: i32) -> i32 {
    loop {
        let better = ((guess + square / guess) >> 1).max(1);
        if (better - guess).abs() < 16 {
            return better;
        }
        guess = better;
    }
}
