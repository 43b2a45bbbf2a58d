//! Puts the vehicles and badges of missions into the battle's sprite sheet.
//!
//! There is no memory for a second sheet. So every other view of a tank is dropped, the rest are
//! moved up into the first row of frames, and the mission's vehicles take the second row. The
//! badges go into corners that the sheet leaves empty.

use crate::far::{FarBlock, swap};
use crate::games::tanks::art::{mission, sprites};
use crate::games::tanks::sim::Duty;
use crate::gfx::{Canvas, Colours, Sheet, Sprite};
use crate::hal::{Area, DataError, Files};

const VIEWS_IN_ROW: i32 = 8;
const VEHICLES_TOP: i32 = sprites::tank(VIEWS_IN_ROW).y;
const _: () = assert!(sprites::tank(0).height == mission::VEHICLE_ROWS);
const _: () = assert!(Duty::Escort as i32 + 1 == mission::BADGES);

/// Where a mission finds the picture that is nearest to one of a tank's views.
pub fn tank_frame(view: i32) -> Area {
    sprites::tank(match view / 2 {
        VIEWS_IN_ROW => view,
        kept => kept,
    })
}

/// A landmark has none.
pub fn badge_of(duty: Duty) -> Option<Area> {
    match duty {
        Duty::Landmark => None,
        Duty::Held | Duty::Contested => Some(badge(Duty::Hold as i32)),
        _ => Some(badge(duty as i32)),
    }
}

/// Half of the badges lie to the right of the mine, and half to the right of the parachute.
#[inline(never)]
fn badge(number: i32) -> Area {
    let (mine, parachute) = (sprites::MINE, sprites::PARACHUTE);
    let along = number / 2 * mission::BADGE_PITCH;
    let (x, y) = match number % 2 {
        0 => (mine.right() + along, mine.y),
        _ => (parachute.right(), parachute.y + along),
    };
    Area {
        x,
        y,
        ..mission::badge(0)
    }
}

/// `sheet` has just been filled with the usual sprites.
pub fn add_to(
    sheet: &mut FarBlock,
    files: &mut dyn Files,
    canvas: &mut Canvas,
) -> Result<(), DataError> {
    let mut take_row = |y, row: &mut [u8]| swap::pictures(|| place_row(sheet, y, row));
    let (file, size) = (mission::FILE, mission::SIZE);
    canvas.read_picture(files, file, size, Colours::Shared, &mut take_row)
}

fn place_row(sheet: &mut FarBlock, y: i32, row: &[u8]) {
    if y < mission::VEHICLE_ROWS {
        let mut pixels = [0; sprites::tank(0).width as usize];
        for kept in 0..VIEWS_IN_ROW {
            let from = sprites::tank(2 * kept);
            sheet.read_pixels(from.x, from.y + y, &mut pixels);
            sheet.write_pixels(sprites::tank(kept).x, y, &pixels);
        }
        return sheet.write_pixels(0, VEHICLES_TOP + y, row);
    }
    for (number, pixels) in (0..mission::BADGES).zip(row.chunks(mission::BADGE_PITCH as usize)) {
        let place = badge(number);
        sheet.write_pixels(place.x, place.y + y - mission::VEHICLE_ROWS, pixels);
    }
}

pub fn cut_vehicles(sheet: &FarBlock, vehicles: &mut [Sprite; mission::FRAMES.len()]) {
    for (sprite, frame) in vehicles.iter_mut().zip(&mission::FRAMES) {
        let area = Area {
            y: VEHICLES_TOP,
            ..frame.area()
        };
        *sprite = Sprite::cut(sheet, area, frame.foot.into());
    }
}
