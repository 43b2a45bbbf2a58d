//! Embossings: flat shapes that are raised, engraved and painted one over another, and then lit
//! from the upper left. Backdrops and medals are made this way.

mod outline;
mod piece;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use fastrand::Rng;
use fronts::hal::Area;
use glam::{Vec2, Vec3, vec2, vec3};
use serde::Deserialize;

use crate::colour::Gradient;
use crate::font::Fonts;
use crate::painting::Painting;
use crate::picture::places;
use crate::turbulence::Turbulence;
pub use outline::Outline;
use outline::STRETCH;
use piece::Piece;

/// Cells along each side of a pixel.
const SAMPLES: i32 = 2;
/// Towards the light: to the right, down, and towards the viewer.
const LIGHT: Vec3 = vec3(-0.5, -0.6, 0.62);
/// The share of a flat surface's brightness that is left in shadow.
const AMBIENT: f32 = 0.45;
/// In cells.
const LONGEST_SHADOW: i32 = 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Embossing {
    paints: BTreeMap<String, Paint>,
    pieces: Vec<Piece>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Paint {
    /// From deep shadow to the brightest glint.
    colours: Gradient,
    /// Where among them a flat surface in full light is, from 0 to 1.
    tone: f32,
    #[serde(default)]
    gloss: f32,
    /// Whether it shines by itself, and so has no shading.
    #[serde(default)]
    glows: bool,
    /// The width and height of its streaks or specks, and how much they change the tone.
    grain: Option<[f32; 3]>,
}

#[derive(Clone, Copy)]
struct Cell {
    paint: Option<usize>,
    height: f32,
    tint: f32,
}

impl Cell {
    const HOLE: Self = Self {
        paint: None,
        height: 0.0,
        tint: 0.0,
    };
}

struct Surface {
    /// In cells.
    area: Area,
    cells: Vec<Cell>,
}

impl Embossing {
    pub fn paint(&self, painting: &mut Painting, fonts: &Fonts) -> Result<()> {
        let mut surface = Surface::new(painting.area);
        for (number, piece) in (1..).zip(&self.pieces) {
            (piece.press(&mut surface, self, fonts, &mut Rng::with_seed(number)))
                .with_context(|| format!("piece {number}"))?;
        }
        let (paints, turbulence) = (Vec::from_iter(self.paints.values()), Turbulence::new(2));
        for (x, y) in places(painting.area) {
            let (mut light, mut painted) = (Vec3::ZERO, 0.0);
            for (column, row) in places(Area::new(x * SAMPLES, y * SAMPLES, SAMPLES, SAMPLES)) {
                let cell = surface.cell(column, row);
                let Some(paint) = cell.paint.map(|number| paints[number]) else {
                    continue;
                };
                // The grain is taken at the pixel, or averaging would smooth it away.
                let grain = paint.grain.map_or(0.0, |[width, height, strength]| {
                    strength * turbulence.at(vec3(x as f32 / width, y as f32 / height, 0.0), 2)
                });
                let mut tone = paint.tone + cell.tint + grain;
                if !paint.glows {
                    let (diffuse, glint) = surface.lighting(column, row);
                    tone = tone * diffuse + paint.gloss * glint;
                }
                light += paint.colours.at(tone).0;
                painted += 1.0;
            }
            if painted > 0.0 {
                painting.cover(x, y, light / painted, painted / (SAMPLES * SAMPLES) as f32);
            }
        }
        Ok(())
    }

    fn paint_number(&self, name: &str) -> Result<usize> {
        (self.paints.keys().position(|known| known == name))
            .with_context(|| format!("no paint is called \"{name}\""))
    }
}

impl Surface {
    fn new(pixels: Area) -> Self {
        let [x, y, width, height] =
            [pixels.x, pixels.y, pixels.width, pixels.height].map(|side| side * SAMPLES);
        Self {
            area: Area::new(x, y, width, height),
            cells: vec![Cell::HOLE; (width * height) as usize],
        }
    }

    /// Gives `change` every cell between two corners, with its place as the eye sees it.
    fn change(&mut self, (low, high): (Vec2, Vec2), mut change: impl FnMut(Vec2, &mut Cell)) {
        let scale = SAMPLES as f32 / STRETCH;
        let (low, high) = ((low * scale).floor(), (high * scale).ceil());
        let [x, y, right, bottom] = [low.x, low.y, high.x, high.y].map(|side| side as i32);
        let within = Area::new(x, y, right - x, bottom - y).overlap(&self.area);
        for (column, row) in places(within.unwrap_or_default()) {
            let offset = self.offset(column, row);
            let point = (vec2(column as f32, row as f32) + 0.5) / scale;
            change(point, &mut self.cells[offset]);
        }
    }

    /// How brightly a cell is lit, where a flat one in the open gets 1, and how much it glints.
    fn lighting(&self, column: i32, row: i32) -> (f32, f32) {
        let height = |across, down| self.cell(column + across, row + down).height;
        let slope = vec2(height(1, 0) - height(-1, 0), height(0, 1) - height(0, -1));
        let normal = (-slope * SAMPLES as f32 / 2.0).extend(1.0).normalize();
        let light = LIGHT.normalize();

        let rise_per_cell = light.z / light.truncate().length() * 1.5 / SAMPLES as f32;
        let overhang = (1..=LONGEST_SHADOW)
            .map(|step| height(-step, -step) - height(0, 0) - rise_per_cell * step as f32)
            .fold(0.0, f32::max);
        let open = 1.0 - (overhang * 1.5).min(1.0);
        let facing = normal.dot(light).max(0.0) / light.z;
        let glint = normal.dot((light + Vec3::Z).normalize()).max(0.0).powi(30);
        (AMBIENT + (1.0 - AMBIENT) * facing * open, glint * open)
    }

    /// Outside the surface, its edge goes on.
    fn cell(&self, column: i32, row: i32) -> Cell {
        let column = column.clamp(self.area.x, self.area.right() - 1);
        self.cells[self.offset(column, row.clamp(self.area.y, self.area.bottom() - 1))]
    }

    fn offset(&self, column: i32, row: i32) -> usize {
        ((row - self.area.y) * self.area.width + column - self.area.x) as usize
    }
}
