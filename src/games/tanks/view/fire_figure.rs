//! Burning napalm in the forward view.

use super::actors::Actors;
use super::particles::Stuff;
use super::sprites::Sprites;
use crate::games::tanks::art::sprites as art;
use crate::games::tanks::sim::Flame;
use crate::gfx::colours::FIRE;
use crate::gfx::terrain::Spot;
use crate::gfx::{Canvas, Placement};
use crate::math::{Fixed, Vec2};

/// A little more than a patch of napalm, so that the flames join up.
pub const FLAME_CELLS: Fixed = Fixed::ratio(7, 2);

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
    /// Each stands a little off its patch's middle, which hides the grid.
    pub(super) fn see_flame(&self, flame: Flame) -> Option<Spot> {
        let nudge = |bits: u8| Fixed::from_int(i32::from(bits & 7) - 4) / 4;
        let quirk = quirk(flame);
        let place = flame.place() + Vec2::new(nudge(quirk), nudge(quirk >> 3));
        let height = self.world.terrain().height_at(place);
        self.camera.see(place.at_height(height))
    }

    pub(super) fn draw_flame(
        &self,
        canvas: &mut Canvas,
        sprites: &mut Sprites,
        quirk: u8,
        spot: &Spot,
    ) {
        let frame = (self.ticks / 3).wrapping_add(quirk.into()) as usize % sprites.flames.len();
        let scale = FLAME_CELLS / art::flame(0).width * spot.scale;
        let placement = Placement {
            mirrored: quirk & 64 != 0,
            ..Placement::upright(spot.x, spot.y, scale)
        };
        let floors = self.renderer.floors(spot.depth - FLAME_CELLS);
        sprites.take_colours(Stuff::Fire, 28);
        let grain = self.grain_for((FLAME_CELLS * spot.scale).floor(), false);
        canvas.sprite_in_blocks(
            &sprites.sheet,
            sprites.flames[frame],
            &placement,
            &sprites.recolour,
            floors,
            grain,
        );
    }
}
