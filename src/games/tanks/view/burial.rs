//! A buried tank: a pennant over the heap from outside, and a cut through the earth from inside.

use super::actors::Actors;
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::sim::{Drive, Tank, World};
use crate::gfx::Canvas;
use crate::gfx::colours::{self, BLACK, EARTH, Ramp, STEEL};
use crate::gfx::terrain::Spot;
use crate::hal::Area;
use crate::math::{Angle, Fixed};

/// The height of the aerial that still shows, in cells.
const AERIAL_CELLS: i32 = 2;
/// A flag is drawn no taller than this, so that a near one hides little.
const TALLEST_FLAG_ROWS: i32 = 28;
/// The cut's top edge lies this many rows above the tank's tracks, and rises as the tank is deeper.
const LEAST_COVER_ROWS: i32 = 18;
const MOST_COVER_ROWS: i32 = 62;
const ROWS_PER_CELL: i32 = 6;
/// The wavy border between two layers lies within this many rows.
const BORDER_ROWS: i32 = 8;
const STONES: i32 = 40;
const CLODS: i32 = 17;
const LAYER_ROWS: i32 = 22;

/// How far a tank's tracks are below the surface, in cells.
pub fn depth_of(tank: &Tank, world: &World) -> Fixed {
    world.terrain().height_at(tank.position.flat()) - tank.position.z
}

impl Actors<'_> {
    /// `spot` is the surface over the tank.
    pub(super) fn draw_pennant(&self, canvas: &mut Canvas, tank: &Tank, spot: &Spot) {
        let colours = colours::player(self.world.colour_of(tank.id));
        self.draw_flag(canvas, colours, spot, AERIAL_CELLS);
    }

    /// A pennant on a pole that is so many `cells` tall.
    #[inline(never)]
    pub(super) fn draw_flag(&self, canvas: &mut Canvas, colours: Ramp, spot: &Spot, cells: i32) {
        let height = (spot.scale * cells).round().clamp(6, TALLEST_FLAG_ROWS);
        let top = Spot {
            y: spot.y - height,
            ..*spot
        };
        if !self.is_clear_of_ground(&top) {
            return;
        }
        canvas.fill(Area::new(top.x, top.y, 1, height), STEEL.shade(12));
        let rows = height / 2;
        for row in 0..rows {
            let length = (row.min(rows - 1 - row) + 1) * 2;
            let shade = colours.shade(if row < rows / 2 { 4 } else { 2 });
            canvas.fill(Area::new(top.x + 1, top.y + row, length, 1), shade);
        }
    }

    /// The earth round the chased tank, whose tracks are at `spot`. It sinks as the tank digs.
    pub(super) fn draw_cut(&self, canvas: &mut Canvas, tank: &Tank, spot: &Spot) {
        let cover = (depth_of(tank, self.world) * ROWS_PER_CELL).round();
        let surface = spot.y - (LEAST_COVER_ROWS + cover).min(MOST_COVER_ROWS);
        let pennant = Spot {
            y: surface + BORDER_ROWS / 2,
            depth: Fixed::ZERO,
            ..*spot
        };
        self.draw_pennant(canvas, tank, &pennant);

        for layer in 0..3 {
            let top = surface + layer * LAYER_ROWS;
            let border = Area::new(VIEW.x, top, VIEW.width, BORDER_ROWS);
            let Some(border) = border.overlap(&VIEW) else {
                continue;
            };
            let mut tops = [0; VIEW.width as usize];
            for (x, tops) in (layer * 17..).zip(tops.chunks_mut(4)) {
                let wave = Angle::from_steps((x * 3300) as u16).sin() * 2;
                tops.fill((3 + wave.round() + (scatter(x) & 1)) as u8);
            }
            let shade = 2 - layer as u8;
            canvas.begin(border);
            canvas.silhouette(&tops, EARTH.shade(shade + 2), EARTH.shade(shade));
            canvas.begin(VIEW);
            let height = if layer == 2 { VIEW.height } else { LAYER_ROWS };
            canvas.fill(
                Area {
                    y: border.bottom(),
                    height,
                    ..VIEW
                },
                EARTH.shade(shade),
            );
        }
        for stone in 0..STONES {
            let x = VIEW.x + scatter(stone) * VIEW.width / 256;
            let y = surface + BORDER_ROWS + scatter(stone + STONES) * 90 / 256;
            let width = 2 + stone % 4;
            canvas.fill(Area::new(x, y + 1, width + 1, 2), BLACK);
            canvas.fill(Area::new(x, y, width, 2), EARTH.shade(2 + stone as u8 % 3));
        }
    }

    /// Clods that lie against the chased tank's hull, and are drawn after it.
    pub(super) fn draw_clods(&self, canvas: &mut Canvas, spot: &Spot) {
        // They shift while the tracks turn.
        let is_digging = self.watched.tank.moving != Drive::Stop;
        let shift = i32::from(is_digging) * (self.ticks / 4 % 64) as i32;
        // The dark ones go over the light ones, and leave only a ragged rim of those.
        for (shade, drop) in [(2, 0), (0, 2)] {
            for clod in 0..CLODS {
                let aside = (clod - CLODS / 2) * 5;
                // They heap up against the tracks, and fall away further out.
                let heap = 14 - (aside.abs() - 20).abs() * 2 / 3;
                let y = spot.y + 14 - heap + scatter(clod + shift) % 4;
                canvas.disc(spot.x + aside, y + drop, 6, EARTH.shade(shade));
                canvas.fill(Area::new(spot.x + aside - 3, y + 6, 7, 14), EARTH.shade(0));
            }
        }
    }
}

/// From 0 to 255, with no pattern that the eye can see.
fn scatter(number: i32) -> i32 {
    let mixed = (number as u32).wrapping_mul(0x9E37_79B1);
    ((mixed ^ mixed >> 13).wrapping_mul(0x85EB_CA6B) >> 24) as i32
}
