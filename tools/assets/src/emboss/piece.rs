//! One shape of an embossing, with what it does to the surface under it.

use anyhow::Result;
use fastrand::Rng;
use glam::{Affine2, Vec2, vec2};
use serde::Deserialize;

use super::outline::{self, STRETCH, Shape};
use super::{Cell, Embossing, Surface};
use crate::colour::ease;
use crate::font::Fonts;
use crate::turbulence::Turbulence;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    shape: Shape,
    /// Moves the edge outward. It rounds corners, and gives a line half its width.
    #[serde(default)]
    grow: f32,
    /// Keeps only a band this wide, inside the edge.
    hollow: Option<f32>,
    /// Makes the edge wander: the size of its bends, and how far it strays.
    ragged: Option<[f32; 2]>,
    /// Keeps only patches of the shape.
    patches: Option<Patches>,
    /// Keeps only what lies on these paints.
    #[serde(default)]
    over: Vec<String>,

    /// Without one, the piece keeps the paint that is under it.
    paint: Option<String>,
    /// Whether it cuts a hole, through which the layers behind are seen.
    #[serde(default)]
    cut: bool,
    /// The height of its foot. Without one, it follows the surface under it.
    level: Option<f32>,
    /// The height of its top above its foot. Below zero it is engraved.
    #[serde(default)]
    raise: f32,
    /// The width of its sloping edge.
    #[serde(default)]
    bevel: f32,
    /// Whether that edge is curved, as on a pipe or a rivet.
    #[serde(default)]
    round: bool,
    /// Added to the paint's tone.
    #[serde(default)]
    tint: f32,
    /// The width over which the tint fades in from the edge.
    #[serde(default)]
    blur: f32,

    /// The number of copies, and the step across and down from each to the next.
    repeat: Option<(u8, f32, f32)>,
    /// The same again, for copies of that whole row.
    rows: Option<(u8, f32, f32)>,
    /// The number of copies, the degrees from each to the next, and the place they turn about.
    spin: Option<(u8, f32, f32, f32)>,
    /// The column on whose other side every copy has a twin.
    mirror: Option<f32>,
    /// How far each copy may stray at random, across and down.
    #[serde(default)]
    scatter: Vec2,
    /// How much each copy's tone may differ at random.
    #[serde(default)]
    vary: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Patches {
    seed: u32,
    /// The width and height of a usual one.
    size: Vec2,
    /// From 0, none, to 1.
    cover: f32,
}

impl Piece {
    pub(super) fn press(
        &self,
        surface: &mut Surface,
        embossing: &Embossing,
        fonts: &Fonts,
        random: &mut Rng,
    ) -> Result<()> {
        let outline = self.shape.outline(fonts)?;
        let paint = self.paint.as_deref();
        let paint = paint.map(|name| embossing.paint_number(name)).transpose()?;
        let over = self.over.iter().map(|name| embossing.paint_number(name));
        let over = over.collect::<Result<Vec<_>>>()?;
        let turbulence = Turbulence::new(self.patches.as_ref().map_or(1, |patches| patches.seed));

        let stray = self.ragged.map_or(0.0, |[_, stray]| stray);
        let (low, high) = outline.bounds();
        let (low, high) = (low - self.grow - stray, high + self.grow + stray);
        for placement in self.copies(random) {
            let tint = self.tint + self.vary * (2.0 * random.f32() - 1.0);
            let corners = [low, high, vec2(low.x, high.y), vec2(high.x, low.y)];
            let placed = corners.map(|corner| placement.transform_point2(corner));
            let to_shape = placement.inverse();
            surface.change(outline::bounds(placed.into_iter()), |point, cell| {
                if !over.is_empty() && !cell.paint.is_some_and(|under| over.contains(&under)) {
                    return;
                }
                let distance = outline.distance(to_shape.transform_point2(point));
                let depth = self.depth(distance, point, &turbulence);
                if depth > 0.0 {
                    self.mark(cell, depth, paint, tint);
                }
            });
        }
        Ok(())
    }

    /// How far inside the piece a point is, if it is `distance` outside the bare shape.
    fn depth(&self, distance: f32, point: Vec2, turbulence: &Turbulence) -> f32 {
        let mut depth = self.grow - distance;
        if let Some([size, stray]) = self.ragged {
            depth += stray * turbulence.at((point / size).extend(0.0), 3);
        }
        if let Some(width) = self.hollow {
            depth = depth.min(width - depth);
        }
        if let Some(Patches { size, cover, .. }) = self.patches.as_ref().filter(|_| depth > 0.0) {
            let thickness = turbulence.at((point / *size).extend(0.0), 3) + 2.0 * cover - 1.0;
            depth = depth.min(thickness * size.min_element() / 2.0);
        }
        depth
    }

    fn mark(&self, cell: &mut Cell, depth: f32, paint: Option<usize>, tint: f32) {
        if self.cut {
            *cell = Cell::HOLE;
            return;
        }
        let climbed = (depth / self.bevel).min(1.0);
        let profile = if self.round {
            (climbed * (2.0 - climbed)).sqrt()
        } else {
            climbed
        };
        cell.height = self.level.unwrap_or(cell.height) + self.raise * profile;
        if paint.is_some() {
            (cell.paint, cell.tint) = (paint, 0.0);
        }
        cell.tint += tint * ease(0.0, self.blur, depth);
    }

    fn copies(&self, random: &mut Rng) -> Vec<Affine2> {
        let row = |row: Option<(u8, f32, f32)>| {
            let (count, across, down) = row.unwrap_or((1, 0.0, 0.0));
            (0..count).map(move |number| vec2(across, down) * f32::from(number))
        };
        let (turns, degrees, x, y) = self.spin.unwrap_or((1, 0.0, 0.0, 0.0));
        let pivot = Affine2::from_translation(vec2(x, y) * STRETCH);
        let mut copies = Vec::new();
        for offset in row(self.rows).flat_map(|start| row(self.repeat).map(move |at| start + at)) {
            let stray = (vec2(random.f32(), random.f32()) * 2.0 - 1.0) * self.scatter;
            let moved = Affine2::from_translation((offset + stray.round()) * STRETCH);
            copies.extend((0..turns).map(|turn| {
                let turned = Affine2::from_angle((degrees * f32::from(turn)).to_radians());
                moved * pivot * turned * pivot.inverse()
            }));
        }
        if let Some(column) = self.mirror {
            let flip = Affine2::from_translation(vec2(2.0 * column, 0.0))
                * Affine2::from_scale(vec2(-1.0, 1.0));
            copies.extend(copies.clone().into_iter().map(|copy| flip * copy));
        }
        copies
    }
}
