//! The textures that the ground is painted with, and their edges.

use std::f32::consts::TAU;

use fronts::games::racer::art::place::{LEVELS, Material, SHADES, TILE_HEIGHT, TILE_WIDTH};
use glam::{Vec2, vec2};
use serde::Deserialize;

use super::place::{Draft, Ink};
use crate::colour::{Colour, Gradient, ease};
use crate::palette::Palette;

const WIDTH: i32 = 2 * TILE_WIDTH;
const HEIGHT: i32 = 2 * TILE_HEIGHT;
/// How far outside a border, and how far inside it, an edge can show anything of its own.
const RIM_REACH: (i32, i32) = (-7, 6);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pattern: Pattern,
    colours: Gradient,
    /// A colour for each pixel of the edge, from the outside in. An empty one leaves the texture.
    #[serde(default)]
    rim: Vec<String>,
    /// How many pixels of the rim lie outside the border.
    #[serde(default)]
    outside: i32,
    /// How many pixels the edge wanders for each shade of the texture.
    #[serde(default)]
    ragged: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Pattern {
    Grass,
    Grit,
    Drifts,
    Ripples,
    Waves,
    Ruts,
    Ice,
    Cobbles,
    Planks,
    Slabs,
    Paving,
    Stripes,
}

/// From -0.5 to 0.5, and unrelated from one point to the next.
pub fn speck(x: i32, y: i32, seed: u64) -> f32 {
    let (x, y) = ((x + 64) as u64, (y + 64) as u64);
    fastrand::Rng::with_seed(x * 7919 + y * 104_729 + seed * 15_485_863).f32() - 0.5
}

/// Smooth blotches, so many across and down a texture, that join up at its sides.
fn blotch(x: i32, y: i32, (across, down): (i32, i32), seed: u64) -> f32 {
    let place = vec2(
        (x * across) as f32 / WIDTH as f32,
        (y * down) as f32 / HEIGHT as f32,
    );
    let (cell, within) = (
        place.floor(),
        place.fract().map(|part| ease(0.0, 1.0, part)),
    );
    let row = |y: f32| {
        let [left, right] =
            [cell.x, cell.x + 1.0].map(|x| speck(x as i32 % across, y as i32 % down, seed));
        left + (right - left) * within.x
    };
    row(cell.y) + (row(cell.y + 1.0) - row(cell.y)) * within.y
}

impl Pattern {
    fn shade(self, x: i32, y: i32) -> u8 {
        let (grit, turn) = (
            speck(x, y, 1),
            vec2(x as f32 / WIDTH as f32, y as f32 / HEIGHT as f32) * TAU,
        );
        // The tone of a block in courses of this size, unless the pixel is in a joint.
        let block = |width: i32, height: i32, stagger: i32| {
            let along = (x + y / height * stagger) % WIDTH;
            (along % width != 0 && y % height != 0).then(|| speck(along / width, y / height, 2))
        };
        let level = match self {
            Self::Grass => {
                4.0 + 1.7 * speck(x, (y + x % 2) / 2, 3) + grit + 0.9 * blotch(x, y, (8, 7), 4)
            }
            Self::Grit => 3.5 + 1.6 * grit + 9.0 * grit.powi(3),
            Self::Drifts => 5.0 + 1.2 * blotch(x, y, (4, 14), 5) + 0.7 * grit + 7.0 * grit.powi(3),
            Self::Ripples => {
                4.5 + 0.8 * (4.0 * turn.y + 1.4 * (2.0 * turn.x).sin()).sin() + 1.5 * grit
            }
            Self::Waves => return wave_shade(x, y, turn),
            Self::Ruts => 3.5 + 4.0 * blotch(x, y, (6, 9), 6) + 1.6 * grit,
            Self::Ice => {
                3.6 + 2.0 * blotch(x, y, (4, 4), 7)
                    + 3.0
                        * ease(0.85, 1.0, (3.0 * turn.x + 3.0 * turn.y).sin())
                        * ease(-0.1, 0.2, blotch(x, y, (4, 4), 8))
            }
            Self::Cobbles => {
                block(4, 4, 2).map_or(1.4, |tone| 4.2 + 2.4 * tone + f32::from(y % 4 == 1))
            }
            Self::Planks => {
                block(32, 4, 11).map_or(0.8, |tone| 4.4 + 2.2 * tone + 1.4 * speck(x / 3, y, 9))
            }
            Self::Slabs => {
                block(32, 28, 0).map_or(2.6, |_| 4.2 + 1.2 * grit + blotch(x, y, (8, 7), 10))
            }
            Self::Paving => block(8, 7, 4).map_or(3.0, |tone| 4.6 + 1.2 * tone + 0.7 * grit),
            Self::Stripes => return stripe_shade(x, y),
        };
        level.round().clamp(0.0, f32::from(SHADES - 1)) as u8
    }
}

/// The upper four shades go round, so a crest's light runs along it.
fn wave_shade(x: i32, y: i32, turn: Vec2) -> u8 {
    let swell = (3.0 * turn.y + 1.2 * (2.0 * turn.x).sin()).sin();
    if swell > 0.88 && blotch(x, y, (4, 3), 11) > -0.08 {
        4 + (x / 2 + y / 7) as u8 % 4
    } else {
        (1.7 + 0.7 * swell + 0.9 * speck(x / 2, y, 12)).round() as u8
    }
}

/// The road's shade in the low two bits, and which stripe it is above them.
fn stripe_shade(x: i32, y: i32) -> u8 {
    let (across, down) = (x % TILE_WIDTH * TILE_HEIGHT, y % TILE_HEIGHT * TILE_WIDTH);
    let whole = TILE_WIDTH * TILE_HEIGHT;
    let along = [across, down, across + down, across - down + whole]
        [(x / TILE_WIDTH + y / TILE_HEIGHT * 2) as usize];
    (Pattern::Grit.shade(x, y).clamp(2, 5) - 2) | u8::from(along % whole < whole / 2) << 2
}

impl Look {
    pub fn paint(&self, draft: &mut Draft, palette: &mut Palette, material: Material) {
        palette.set_ramp(material.ramp(), &self.colours);
        draft.paint(material.texture(), |x, y| {
            Ink::Entry(material.ramp().shade(self.pattern.shade(x, y)))
        });
        draft.paint(material.edge(), |level, shade| {
            let (inside, shade) = (level - LEVELS / 2, shade as u8);
            match material {
                Material::Ground => shadow(inside, shade),
                Material::Kerb => kerb(inside, shade),
                _ => self
                    .edge(inside, shade)
                    .unwrap_or(Ink::Entry(material.ramp().shade(shade))),
            }
        });
    }

    /// `None` where the texture shows.
    fn edge(&self, inside: i32, shade: u8) -> Option<Ink> {
        let wander = ((f32::from(shade) - 3.5) * self.ragged).round() as i32;
        let Ok(step) = usize::try_from(inside + self.outside + wander) else {
            return (inside <= RIM_REACH.1).then_some(Ink::CLEAR);
        };
        if inside < RIM_REACH.0 {
            return Some(Ink::CLEAR);
        }
        let colour = self.rim.get(step).filter(|_| inside <= RIM_REACH.1)?;
        Colour::try_from(colour.clone()).ok().map(Ink::Colour)
    }
}

/// A bridge's.
fn shadow(inside: i32, shade: u8) -> Ink {
    match inside + i32::from(shade % 2) {
        ..=0 => Ink::CLEAR,
        _ => Ink::Entry(Material::Road.ramp().shade(shade % 2)),
    }
}

fn kerb(inside: i32, shade: u8) -> Ink {
    let stripe = |brightness: u8| Material::Kerb.ramp().shade((shade & 4) + brightness);
    Ink::Entry(match inside {
        ..-4 => return Ink::CLEAR,
        -4 => Material::Ground.ramp().shade(1),
        -3 => stripe(if shade < 4 { 0 } else { 1 }),
        -2..=1 => stripe(if shade < 4 { 1 } else { 3 }),
        2 => Material::Road.ramp().shade(1),
        _ => Material::Road.ramp().shade(2 + shade % 4),
    })
}
