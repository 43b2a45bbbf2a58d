//! A tank that stands in water or lava is drawn sunk in it, with ripples round it.

use super::actors::Actors;
use super::field_effects::pool_at;
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::sim::{Footing, Tank};
use crate::gfx::Canvas;
use crate::gfx::ground::material_ramp;
use crate::gfx::terrain::Spot;
use crate::hal::Area;
use crate::math::Fixed;

/// A tank that has fewer pixels to a cell than this is too small for any of it to show.
const LEAST_SCALE: Fixed = Fixed::from_int(3);
/// Half the width of the hull, in cells.
const HULL_CELLS: Fixed = Fixed::ratio(17, 10);
const RIPPLES: i32 = 3;

impl Actors<'_> {
    /// The row of the view from which a tank is under the surface.
    pub(super) fn waterline(&self, tank: &Tank, spot: &Spot) -> Option<u8> {
        if spot.scale < LEAST_SCALE {
            return None;
        }
        // The near end of a tank's picture lies below its middle.
        let below_middle = match pool_at(self.world, tank.position) {
            Footing::Dry => return None,
            Footing::Shallows => spot.scale / 3,
            Footing::DeepWater | Footing::Lava => Fixed::ZERO,
        };
        let surface = Spot {
            y: spot.y + below_middle.round(),
            depth: spot.depth - HULL_CELLS * 2,
            ..*spot
        };
        self.is_clear_of_ground(&surface)
            .then_some((surface.y - VIEW.y) as u8)
    }

    pub(super) fn draw_ripples(&self, canvas: &mut Canvas, spot: &Spot, waterline: u8) {
        let hull = (spot.scale * HULL_CELLS).round();
        let y = VIEW.y + i32::from(waterline);
        let foam = material_ramp(0).lightest();
        canvas.fill(Area::new(spot.x - hull, y - 1, hull * 2, 1), foam);
        for ripple in 0..RIPPLES {
            // Each spreads from the hull, and fades as it goes.
            let age = (self.ticks as i32 / 3 + ripple * 4) % (RIPPLES * 4);
            let (half_width, drop) = (hull + hull * age / 24, hull * age / 32);
            let colour = foam - 1 - age as u8 / 2;
            let front = Area::new(spot.x - half_width + 3, y + drop, half_width * 2 - 6, 1);
            canvas.fill(front, colour);
            for x in [front.x - 4, front.right()] {
                canvas.fill(Area::new(x, front.y - 1, 4, 1), colour);
            }
        }
    }
}
