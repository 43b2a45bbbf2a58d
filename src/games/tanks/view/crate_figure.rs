//! A supply crate in the forward view, and the parachute that it comes down on.

use super::actors::Actors;
use super::sprites::Sprites;
use crate::games::tanks::art::props::{CRATE, FRAMES};
use crate::games::tanks::art::sprites as art;
use crate::games::tanks::sim::Crate;
use crate::gfx::colours::{self, GREEN};
use crate::gfx::terrain::Spot;
use crate::gfx::{Canvas, Placement};
use crate::hal::Area;
use crate::math::{Angle, Fixed};

/// Pixels to a cell. A distant crate is drawn no smaller than this, so that it can be found.
const LEAST_SCALE: Fixed = Fixed::ratio(3, 2);
const CANOPY_CELLS: Fixed = Fixed::from_int(6);
/// How far up the screen its lid is.
const LID_CELLS: Fixed = Fixed::ratio(13, 10);
/// A lamp on a mast this tall blinks over a crate that has landed.
const LAMP_CELLS: Fixed = Fixed::ratio(5, 2);

impl Actors<'_> {
    pub(super) fn draw_crate(
        &self,
        canvas: &mut Canvas,
        sprites: &mut Sprites,
        supplies: &Crate,
        spot: &Spot,
    ) {
        let scale = spot.scale.max(LEAST_SCALE);
        let front = spot.depth - Fixed::from_int(2);
        let floors = self.renderer.floors(front);
        let recolour = sprites
            .recolour
            .swapping(colours::player(0), colours::player(0));
        let lid = spot.y - (LID_CELLS * scale).round();
        let frame = FRAMES[CRATE];
        let size = scale * i32::from(frame.cells) / frame.area().width;
        let placement = Placement::upright(spot.x, spot.y, size);
        canvas.sprite(
            self.renderer.props(),
            self.crate_sprite,
            &placement,
            recolour,
            floors,
        );

        if supplies.is_falling {
            let canopy = Placement {
                lean: Angle::from_steps((self.ticks as u16).wrapping_mul(700)).sin() / 6,
                ..Placement::upright(spot.x, lid, scale * (CANOPY_CELLS / art::PARACHUTE.width))
            };
            return canvas.sprite(&sprites.sheet, sprites.parachute, &canopy, recolour, floors);
        }
        let lamp = Spot {
            y: spot.y - (LAMP_CELLS * scale).round(),
            depth: front,
            ..*spot
        };
        if self.is_clear_of_ground(&lamp) {
            canvas.fill(Area::new(lamp.x, lamp.y, 1, lid - lamp.y), GREEN.first);
            let bulb = Area::new(lamp.x - 1, lamp.y - 2, 3, 3);
            canvas.fill(bulb, beacon(self.ticks));
        }
    }
}

/// The blinking colour of a crate's lamp, which is also its mark on the map.
pub fn beacon(ticks: u32) -> u8 {
    if ticks & 8 == 0 {
        GREEN.lightest()
    } else {
        GREEN.shade(1)
    }
}
