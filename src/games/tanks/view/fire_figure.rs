//! Burning napalm in the forward view.

use super::actors::{Actors, square};
use super::cloud_figure::{Cloud, HOTTEST};
use super::figures::{Figures, Subject};
use super::particles::Stuff;
use super::sprites::Sprites;
use crate::games::tanks::art::sprites as art;
use crate::games::tanks::sim::{Fire, Flame};
use crate::gfx::colours::FIRE;
use crate::gfx::terrain::Spot;
use crate::gfx::{Canvas, Placement};
use crate::math::{Fixed, Vec2};

/// A patch that would be wider than this, in pixels, is drawn as several smaller flames. One
/// picture would show its pixels, and look like a cut-out.
const WIDEST_SINGLE: i32 = 30;
/// On HIGH, and on LOW.
const NEAR_FLAMES: [u8; 2] = [3, 2];
/// In pixels.
pub const WIDEST_FLAME: i32 = 52;

/// A number that is always the same for one flame, and unlike its neighbours'.
pub fn quirk(flame: Flame) -> u8 {
    let mixed = u16::from_le_bytes([flame.x, flame.y]).wrapping_mul(0x9E37);
    (mixed >> 8 ^ mixed >> 3) as u8
}

/// Its colour as a dot, on the map or far away.
pub fn flicker(flame: Flame, ticks: u32) -> u8 {
    FIRE.shade(
        7 + quirk(flame)
            .wrapping_add((ticks / 3) as u8 & 7)
            .wrapping_mul(3)
            % 8,
    )
}

impl Actors<'_> {
    /// When there is no room for more figures, the rest of the flames are drawn at once as dots.
    pub(super) fn list_flames(&self, canvas: &mut Canvas, fire: &Fire, figures: &mut Figures) {
        // A fiercer fire is brighter, and a greater one is taller.
        let warhead = fire.charge().warhead();
        let whole = Cloud {
            stuff: Stuff::Fire,
            slide: (16 + warhead.damage / 2).min(HOTTEST as u8),
            size: 2 * warhead.radius_cells + 6,
            is_thin: false,
            is_mirrored: false,
        };
        for &flame in fire
            .flames()
            .iter()
            .step_by(1 + usize::from(self.is_hurried))
        {
            let quirk = quirk(flame);
            let Some(spot) = self.see_flame(flame, quirk) else {
                continue;
            };
            if figures.is_full() {
                if self.is_clear_of_ground(&Spot {
                    y: spot.y - 2,
                    ..spot
                }) {
                    canvas.fill(square(&spot, 3), flicker(flame, self.ticks));
                }
            } else if (whole.cells() * spot.scale).floor() <= WIDEST_SINGLE {
                figures.insert(spot, Subject::Flame(whole, quirk));
            } else {
                for part in 0..NEAR_FLAMES[usize::from(self.is_low_detail)] {
                    let quirk = quirk.wrapping_add(part * 91);
                    let size = whole.size * (6 - part) / 8;
                    if let Some(spot) = self.see_flame(flame, quirk) {
                        figures.insert(spot, Subject::Flame(Cloud { size, ..whole }, quirk));
                    }
                }
            }
        }
    }

    /// Each stands a little off its patch's middle, which hides the grid.
    #[inline(never)]
    fn see_flame(&self, flame: Flame, quirk: u8) -> Option<Spot> {
        let nudge = |bits: u8| Fixed::from_int(i32::from(bits & 7) - 4) / 3;
        let place = flame.place() + Vec2::new(nudge(quirk), nudge(quirk >> 3));
        let height = self.world.terrain().height_at(place);
        self.camera.see(place.at_height(height))
    }

    pub(super) fn draw_flame(
        &self,
        canvas: &mut Canvas,
        sprites: &mut Sprites,
        (flame, quirk): (&Cloud, u8),
        spot: &Spot,
    ) {
        // The frames go round twice, the second time mirrored.
        let (frames, beat) = (
            sprites.flames.len(),
            (self.ticks / 3) as usize + usize::from(quirk),
        );
        let width = (flame.cells() * spot.scale).min(Fixed::from_int(WIDEST_FLAME));
        let placement = Placement {
            mirrored: (beat / frames).is_multiple_of(2),
            ..Placement::upright(spot.x, spot.y, width / art::flame(0).width)
        };
        // The ground just in front of a flame must not cut its foot off.
        let floors = self.renderer.floors(spot.depth * 3 / 4 - flame.cells());
        sprites.take_colours(flame.stuff, flame.slide.into());
        let grain = self.grain_for(width.floor(), false);
        let sprite = sprites.flames[beat % frames];
        canvas.sprite_in_blocks(
            &sprites.sheet,
            sprite,
            &placement,
            &sprites.recolour,
            floors,
            grain,
        );
    }
}
