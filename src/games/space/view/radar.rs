//! The two radars. The middle of one is dead ahead, and of the other dead astern. Their rims are
//! abeam, and in both a blip lies the way that the pilot should turn.

use super::{SPRITES_TOP, Sight};
use crate::far::FarBlock;
use crate::games::space::art::panel::RADARS;
use crate::games::space::art::sprites;
use crate::games::space::sim::{LASER_RANGE, Munition};
use crate::gfx::Canvas;
use crate::gfx::colours::{self, CYAN, WHITE};
use crate::hal::Area;
use crate::math::{Fixed, Vec3};

/// How far from its middle a radar's rim is, across and up.
const REACH: [i32; 2] = [24, 12];
const MINE_RANGE: i32 = 70;

#[inline(never)]
pub(super) fn draw(canvas: &mut Canvas, sight: &Sight, sheet: &FarBlock) {
    for (which, area) in RADARS.iter().enumerate() {
        let mut blank = sprites::radar(which);
        blank.y += SPRITES_TOP;
        canvas.begin(*area);
        canvas.copy(sheet, blank, area.x, area.y);
    }
    let ship = sight.ship;
    if !ship.is_flying() || ship.dazzled_ticks > 0 {
        return;
    }
    for thing in sight.world.ordnance() {
        if thing.quarry == Some(sight.unit) {
            draw_blip(
                canvas,
                sight,
                &thing.position,
                CYAN.shade(2 + u8::from(sight.blinks())),
                2,
            );
        } else if thing.munition == Munition::Mine
            && thing.position.is_within(&ship.position, MINE_RANGE)
        {
            draw_blip(
                canvas,
                sight,
                &thing.position,
                colours::player(1).shade(3),
                1,
            );
        }
    }
    for (unit, other) in sight.world.ids().zip(sight.world.ships()) {
        if unit == sight.unit || !other.is_flying() {
            continue;
        }
        let is_near = other.position.is_within(&ship.position, LASER_RANGE);
        let (colour, size) = (
            colours::player(other.colour).shade(3),
            2 + i32::from(is_near),
        );
        if sight.blinks()
            && sight
                .target
                .is_some_and(|target| core::ptr::eq(target, other))
        {
            draw_blip(canvas, sight, &other.position, WHITE, size + 2);
        }
        draw_blip(canvas, sight, &other.position, colour, size);
    }
}

#[inline(never)]
fn draw_blip(canvas: &mut Canvas, sight: &Sight, place: &Vec3, colour: u8, size: i32) {
    let way = sight.ship.axes.to_local(&sight.ship.position.to(place));
    let area = &RADARS[usize::from(way.x < Fixed::ZERO)];
    // A stereographic projection, which needs no angles.
    let scale = ((way.length() + way.x.abs()).to_bits() >> 8).max(1);
    let x = area.x + (area.width - size) / 2 - (way.y.to_bits() >> 8) * REACH[0] / scale;
    let y = area.y + (area.height - size) / 2 - (way.z.to_bits() >> 8) * REACH[1] / scale;
    canvas.begin(*area);
    canvas.fill(Area::new(x, y, size, size), colour);
}
