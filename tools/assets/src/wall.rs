//! The wall behind the launcher's pages: courses of riveted plates between two girders.

use anyhow::{Result, ensure};
use fastrand::Rng;
use fronts::gfx::backdrop::{BODY, FOOTER, HEADER};
use fronts::gfx::colours::{EARTH, STEEL};
use fronts::hal::Area;
use glam::{vec2, vec3};
use serde::Deserialize;

use crate::colour::ease;
use crate::dither;
use crate::picture::{Picture, places};
use crate::turbulence::Turbulence;

/// What a rivet and a bolt add to the shade, from their top left corners.
const RIVET: [[f32; 3]; 3] = [[3.4, 1.2, -0.6], [1.2, 0.0, -2.0], [-0.6, -2.0, -1.4]];
const BOLT: [[f32; 5]; 5] = [
    [0.0, 3.0, 4.0, 1.0, 0.0],
    [3.0, 7.0, 3.0, 1.0, -2.0],
    [3.0, 3.0, 2.0, 0.0, -3.0],
    [1.0, 1.0, 0.0, -1.0, -3.0],
    [0.0, -2.0, -3.0, -3.0, -1.0],
];
/// The width of the bolted end of a girder.
const GIRDER_END: i32 = 11;

/// Shades are those of steel.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    /// A plate's width and height.
    plate: [u8; 2],
    /// Rivets along a plate's top and bottom edges.
    rivets: u8,
    /// In the middle of the wall and in its corners.
    shades: [f32; 2],
    /// The strength of brush marks and stains, in shades.
    wear: f32,
    girder: f32,
    /// Behind the title and the hints.
    recess: f32,
}

impl Wall {
    pub fn paint(&self) -> Result<Picture> {
        ensure!(
            self.plate.iter().all(|&side| side >= 12),
            "a plate is at least 12 pixels each way"
        );
        ensure!(
            self.rivets >= 2,
            "a plate has at least two rivets along an edge"
        );
        let turbulence = Turbulence::new(3);
        let mut picture = Picture::new(Area::SCREEN.width, Area::SCREEN.height);
        picture.paint(Area::SCREEN, |x, y| {
            let streaks = turbulence.at(vec3(x as f32 * 0.07, y as f32 * 0.9, 0.0), 3);
            let shade = match [HEADER, FOOTER].iter().find(|girder| girder.contains(x, y)) {
                Some(&girder) => self.girder(girder, x, y - girder.y, streaks),
                None => self.plates(x, y - BODY.y, &turbulence) + self.wear * streaks,
            };
            let grain = 0.7 * (dither::threshold(x, y) - 0.5);
            STEEL.shade((shade + grain).round() as u8)
        });
        // A line of brass along the inner edge of each girder, brightest in the middle.
        for row in [HEADER.bottom() - 1, FOOTER.y] {
            for (x, y) in places(Area::new(0, row, BODY.width, 1)) {
                let shine = ease(200.0, 0.0, (x - BODY.width / 2).abs() as f32);
                picture.set(
                    x,
                    y,
                    EARTH.shade((1.0 + 3.0 * shine + dither::threshold(x, y)) as u8),
                );
            }
        }
        Ok(picture)
    }

    fn plates(&self, x: i32, y: i32, turbulence: &Turbulence) -> f32 {
        let [width, height] = self.plate.map(i32::from);
        let course = y / height;
        let along = x + course % 2 * width / 2;
        let (left, top) = (along % width, y % height);
        let (right, bottom) = (width - 1 - left, height - 1 - top);

        let from_middle = vec2(x as f32 / BODY.width as f32, y as f32 / BODY.height as f32) - 0.5;
        let gloom = ease(0.1, 0.75, from_middle.length());
        let shadow = 1.8 * ease(6.0, 0.0, y as f32);
        let batch = Rng::with_seed((course * 31 + along / width) as u64).f32() - 0.5;
        let stains = turbulence.at(vec3(x as f32 * 0.11, y as f32 * 0.025, course as f32), 3);
        let bulge = 0.5 - (top as f32 / height as f32 + left as f32 / width as f32) / 2.0;
        let face = self.shades[0] + (self.shades[1] - self.shades[0]) * gloom - shadow
            + 0.5 * batch
            + self.wear * 0.6 * stains
            + 1.1 * bulge;

        let last = i32::from(self.rivets) - 1;
        let columns = (0..=last).map(|rivet| left - 3 - rivet * (width - 10) / last);
        let mut rivets = columns.flat_map(|across| [(across, top - 3), (across, top + 7 - height)]);
        let relief = match (left.min(top), right.min(bottom)) {
            (_, 0) => -4.0,
            (_, 1) => -0.9,
            (0, _) => 1.7,
            _ => rivets.find_map(|(x, y)| stamp(&RIVET, x, y)).unwrap_or(0.0),
        };
        face + relief * (1.0 - 0.4 * gloom)
    }

    fn girder(&self, girder: Area, x: i32, y: i32, streaks: f32) -> f32 {
        let recess = Area::new(
            GIRDER_END,
            2,
            girder.width - 2 * GIRDER_END,
            girder.height - 4,
        );
        let face = self.girder + 0.5 - y as f32 / girder.height as f32 * 1.5 + self.wear * streaks;
        if recess.contains(x, y) {
            let is_shadowed = x == recess.x || y == recess.y;
            return if is_shadowed { 0.0 } else { self.recess };
        }
        let bolt_x = if x < GIRDER_END {
            x
        } else {
            x - recess.right()
        } - 3;
        let bolt = stamp(&BOLT, bolt_x, y - (girder.height - 5) / 2).unwrap_or(0.0);
        let is_lit = x == 0 || y == 0 || recess.contains(x - 1, y - 1);
        face + if is_lit { 2.0 } else { bolt }
    }
}

fn stamp<const SIDE: usize>(pattern: &[[f32; SIDE]; SIDE], x: i32, y: i32) -> Option<f32> {
    let row = pattern.get(usize::try_from(y).ok()?)?;
    row.get(usize::try_from(x).ok()?).copied()
}
