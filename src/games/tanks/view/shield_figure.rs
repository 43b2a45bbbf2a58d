//! Each kind of shield in the forward view.

use super::actors::Actors;
use super::sprites::Sprites;
use crate::games::tanks::art::sprites as art;
use crate::games::tanks::sim::{Shield, Tank};
use crate::gfx::colours::{self, CYAN, GREEN, Ramp, STEEL};
use crate::gfx::terrain::Spot;
use crate::gfx::{Canvas, Floors, Placement};
use crate::math::Fixed;

const SHIELD_CELLS: Fixed = Fixed::ratio(11, 2);
/// A repulsor sends out a ring in this many ticks.
const PULSE_TICKS: u32 = 16;

/// As in the shop's pictures.
fn colours_of(shield: Shield) -> Ramp {
    const PURPLE: Ramp = colours::player(5);
    const PINK: Ramp = colours::player(7);
    const SILVER: Ramp = Ramp {
        first: STEEL.shade(10),
        shades: 6,
    };
    match shield {
        Shield::Light => CYAN,
        Shield::Medium => GREEN,
        Shield::Heavy => PURPLE,
        Shield::Repulsor => PINK,
        Shield::Mirror => SILVER,
    }
}

impl Actors<'_> {
    /// `foot` is where the tank stands. Without `floors`, the camera is chasing the tank, and the
    /// full bubble would be in the player's way.
    pub(super) fn draw_shield(
        &self,
        canvas: &mut Canvas,
        sprites: &mut Sprites,
        tank: &Tank,
        foot: &Spot,
        floors: Option<Floors>,
    ) {
        let ramp = colours_of(tank.shield_kind);
        let radius = (SHIELD_CELLS * foot.scale / 2).round();
        let middle = Spot {
            y: foot.y - radius / 4,
            depth: foot.depth - SHIELD_CELLS / 2,
            ..*foot
        };
        let glints = core::array::from_fn(|step| {
            ramp.lightest() - [0, 0, 1, 1, 2, 2, 1, 1][(step + self.ticks as usize / 2) % 8]
        });
        if let Some(floors) = floors {
            let shimmer = Placement {
                mirrored: self.ticks & 8 != 0,
                ..Placement::upright(
                    foot.x,
                    foot.y,
                    foot.scale * (SHIELD_CELLS / art::SHIELD.width),
                )
            };
            let recolour = sprites.recolour.swapping(CYAN, ramp);
            canvas.sprite(&sprites.sheet, sprites.shield, &shimmer, recolour, floors);
            if !self.is_clear_of_ground(&middle) {
                return;
            }
        } else {
            canvas.ring(middle.x, middle.y, radius, &glints);
        }

        match tank.shield_kind {
            Shield::Repulsor => {
                let pulse = radius * (self.ticks % PULSE_TICKS) as i32 / (2 * PULSE_TICKS as i32);
                canvas.ring(middle.x, middle.y, radius + pulse, &glints);
            }
            // A star of light twinkles on its shoulder.
            Shield::Mirror => {
                let (x, y) = (middle.x - radius * 2 / 3, middle.y - radius * 3 / 5);
                let ray = 1 + radius * (self.ticks as i32 % 16 - 8).abs() / 24;
                canvas.line((x - ray, y), (x + ray, y), colours::WHITE);
                canvas.line((x, y - ray), (x, y + ray), colours::WHITE);
            }
            _ => {}
        }
    }
}
