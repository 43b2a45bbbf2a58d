//! The radar, with the boat in the middle and facing up, and the echo sounder beside it.

use super::Scene;
use crate::far::FarBlock;
use crate::games::subs::art::panel::{RADAR, SOUNDER};
use crate::games::subs::art::sea::WATER;
use crate::games::subs::art::sprites::RADAR_FACE;
use crate::games::subs::sim::{BodyId, Kind, PING_REST_TICKS, RADAR_RANGE, SURFACE};
use crate::gfx::Canvas;
use crate::gfx::colours::{CYAN, EARTH, FIRE, GREEN, Ramp, WHITE, player};
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec2};

const CENTRE: (i32, i32) = (RADAR.x + RADAR.width / 2, RADAR.y + RADAR.height / 2);
const RADIUS: i32 = 38;
/// The sweep goes round in this many ticks.
pub const SWEEP_TICKS: u16 = 128;
/// A contact within this height of the boat counts as level with it.
const LEVEL: i32 = 220;

// The widths of a blip's rows.
const LEVEL_BLIP: [u8; 3] = [3, 3, 3];
const ABOVE_BLIP: [u8; 3] = [1, 3, 5];
const BELOW_BLIP: [u8; 3] = [5, 3, 1];

/// Those that are no boat's own have colours that no seat has.
pub fn colour_of(id: BodyId) -> Ramp {
    player(match id.kind() {
        Kind::Boat => id.owner().colour(),
        Kind::Torpedo => 8,
        Kind::Monster => 7,
        Kind::Decoy => 6,
    })
}

/// The pixel for an offset from the middle, in pixels across.
fn pixel(offset: Vec2) -> (i32, i32) {
    (
        CENTRE.0 + offset.x.round(),
        CENTRE.1 + (offset.y * 5 / 6).round(),
    )
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, scene: &Scene, sheet: &FarBlock) {
    canvas.begin(RADAR);
    canvas.copy(sheet, RADAR_FACE, RADAR.x, RADAR.y);
    let sweep = Angle::from_steps(scene.clock().wrapping_mul(u16::MAX / SWEEP_TICKS + 1));
    for (lag, shade) in [(800, 1), (0, 3)] {
        let arm = Vec2::from_bearing(sweep - Angle::from_steps(lag)) * Fixed::from_int(RADIUS);
        canvas.line(CENTRE, pixel(arm), GREEN.shade(shade));
    }
    if !scene.hull.is_there() {
        return;
    }

    let since_ping = i32::from(PING_REST_TICKS - scene.boat.ping_ticks);
    if since_ping < RADIUS {
        canvas.ring(CENTRE.0, CENTRE.1, since_ping + 1, &[CYAN.lightest(); 8]);
    }
    // A ring of dots shows how far the boat can be heard.
    let (noise, colour) = match scene.boat.is_pinging() {
        true => (RADAR_RANGE, FIRE.shade(6)),
        false => (scene.world.noise(scene.local), FIRE.shade(10)),
    };
    for sine in [(0, 256), (98, 237), (181, 181), (237, 98), (256, 0)] {
        let part = |sine: i32| sine * noise * RADIUS / RADAR_RANGE;
        let (across, down) = (part(sine.0) >> 8, part(sine.1) / 307);
        for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            canvas.plot(CENTRE.0 + across * x, CENTRE.1 + down * y, colour);
        }
    }

    let forward = Vec2::from_bearing(scene.hull.heading);
    for id in scene.world.contacts(scene.local) {
        let offset = scene.world[id].place - scene.hull.place;
        let flat = offset.flat() * const { Fixed::ratio(RADIUS, RADAR_RANGE) };
        let mut flat = Vec2::new(flat.dot(forward.right()), -flat.dot(forward));
        if flat.dot(flat).floor() > RADIUS * RADIUS {
            flat = flat * (Fixed::from_int(RADIUS) / flat.length());
        }
        // It flares as the sweep goes by.
        let since_swept = (sweep - flat.bearing()).steps();
        let mut colour = colour_of(id).shade(if since_swept < 0x3000 { 4 } else { 3 });
        if scene.threat() == Some(id) && scene.blink() {
            colour = FIRE.shade(5);
        }
        let widths = match offset.z.floor() {
            height if height > LEVEL => &ABOVE_BLIP,
            height if height < -LEVEL => &BELOW_BLIP,
            _ => &LEVEL_BLIP,
        };
        let (x, y) = pixel(flat);
        if matches!(id.kind(), Kind::Torpedo | Kind::Decoy) {
            canvas.fill(Area::new(x, y, 2, 2), colour);
            continue;
        }
        for (row, &width) in (y - 1..).zip(widths) {
            let width = i32::from(width);
            canvas.fill(Area::new(x - width / 2, row, width, 1), colour);
        }
    }
    let own = Area::new(CENTRE.0, CENTRE.1 - 2, 1, 5);
    canvas.fill(own, player(scene.local.colour()).shade(4));
}

/// The boat is at the left edge, and the next 2,600 units of its course run to the right.
#[inline(never)]
pub fn draw_sounder(canvas: &mut Canvas, scene: &Scene) {
    const BANDS: i32 = 6;
    const UNITS_PER_PAIR: i32 = 200;

    canvas.begin(SOUNDER);
    for band in 0..BANDS {
        let height = SOUNDER.height / BANDS;
        let area = Area::new(SOUNDER.x, SOUNDER.y + band * height, SOUNDER.width, height);
        canvas.fill(area, WATER.shade((BANDS - 1 - band) as u8 * 3));
    }
    let row = |height: Fixed| (SURFACE - height.floor()).max(0) * (SOUNDER.height - 2) / SURFACE;
    let step = Vec2::from_bearing(scene.hull.heading) * Fixed::from_int(UNITS_PER_PAIR);
    let mut place = scene.hull.place;
    let mut tops = [0; SOUNDER.width as usize];
    for pair in tops.as_chunks_mut().0 {
        *pair = [row(scene.world.seabed.under(&place)) as u8; 2];
        place += step.at_height(Fixed::ZERO);
    }
    canvas.silhouette(&tops, EARTH.shade(4), EARTH.shade(1));

    let y = SOUNDER.y + row(scene.hull.place.z);
    let colour = player(scene.local.colour()).shade(3);
    canvas.fill(Area::new(SOUNDER.x, y - 1, 7, 2), colour);
    canvas.fill(Area::new(SOUNDER.x + 3, y - 3, 2, 2), colour);
    for x in [10, 14, 18] {
        let rise = (scene.hull.forward.z * x * 3).round();
        canvas.plot(SOUNDER.x + x, y - rise, WHITE);
    }
}
