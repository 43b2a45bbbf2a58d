//! The scope, with the boat in the middle and facing up, and the echo sounder beside it.

use super::Scene;
use super::markers::WAYPOINT;
use super::sheets::in_memory;
use crate::far::FarBlock;
use crate::games::subs::art::panel::{RADAR, SOUNDER};
use crate::games::subs::art::sea::WATER;
use crate::games::subs::art::sprites::RADAR_FACE;
use crate::games::subs::sim::{Contact, Kind, LOCK_RANGE, PING_REST_TICKS, SURFACE, hypot};
use crate::gfx::Canvas;
use crate::gfx::colours::{CYAN, EARTH, FIRE, GREEN, STEEL, WHITE, player};
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec2, Vec3};

const CENTRE: (i32, i32) = (RADAR.x + RADAR.width / 2, RADAR.y + RADAR.height / 2);
const RADIUS: i32 = 38;
/// The outer ring is at a homing torpedo's range. Beyond it the scale is coarser, out to the rim.
const RING: i32 = 24;
const RIM_RANGE: i32 = 9000;
/// The sweep goes round in this many ticks.
pub const SWEEP_TICKS: u16 = 128;
/// A contact within this height of the boat counts as level with it.
const LEVEL: i32 = 220;

// The widths of a blip's rows.
const LEVEL_BLIP: [u8; 3] = [3, 3, 3];
const ABOVE_BLIP: [u8; 3] = [1, 3, 5];
const BELOW_BLIP: [u8; 3] = [5, 3, 1];

/// How many pixels from the middle a range is.
#[inline(never)]
fn pixels(range: i32) -> i32 {
    match range - LOCK_RANGE {
        ..0 => range * RING / LOCK_RANGE,
        beyond => (RING + beyond * (RADIUS - RING) / (RIM_RANGE - LOCK_RANGE)).min(RADIUS),
    }
}

/// The pixel for a place, or with `radius`, the one that is so far out toward it.
#[inline(never)]
fn pixel_of(scene: &Scene, forward: &Vec2, place: &Vec3, radius: Option<i32>) -> (i32, i32) {
    let own = &scene.hull.place;
    let (east, south) = (
        place.x.floor() - own.x.floor(),
        place.y.floor() - own.y.floor(),
    );
    let range = hypot(east, south);
    let (x, y) = (forward.x.to_bits() >> 8, forward.y.to_bits() >> 8);
    let radius = radius.unwrap_or_else(|| pixels(range));
    let scaled = |part: i32| (part * radius / (range + 1) + 128) >> 8;
    (
        CENTRE.0 + scaled(south * x - east * y),
        CENTRE.1 - scaled((east * x + south * y) * 5 / 6),
    )
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, scene: &Scene, sheet: &FarBlock) {
    canvas.begin(RADAR);
    canvas.copy(sheet, in_memory(RADAR_FACE), RADAR.x, RADAR.y);
    let sweep = Angle::from_steps(scene.clock().wrapping_mul(u16::MAX / SWEEP_TICKS + 1));
    let arm = Vec2::from_bearing(sweep) * Fixed::from_int(RADIUS);
    canvas.line(
        CENTRE,
        (CENTRE.0 + arm.x.round(), CENTRE.1 + (arm.y * 5 / 6).round()),
        GREEN.shade(2),
    );
    if !scene.hull.is_there() {
        return;
    }

    let since_ping = i32::from(PING_REST_TICKS - scene.boat.ping_ticks);
    if since_ping < RADIUS {
        canvas.ring(CENTRE.0, CENTRE.1, since_ping + 1, &[CYAN.lightest(); 8]);
    }
    // A ring of dots shows how far the boat can be heard.
    let noise = pixels(scene.boat.noise.into());
    let colour = FIRE.shade(if noise > RING { 6 } else { 10 });
    for sine in [(50, 251), (142, 213), (213, 142), (251, 50)] {
        let (across, down) = ((sine.0 * noise) >> 8, sine.1 * noise / 307);
        for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            canvas.plot(CENTRE.0 + across * x, CENTRE.1 + down * y, colour);
        }
    }

    let (world, forward) = (scene.world, &Vec2::from_bearing(scene.hull.heading));
    if let Some(waypoint) = &scene.boat.waypoint {
        let (x, y) = pixel_of(scene, forward, &waypoint.place, None);
        canvas.bevel(Area::new(x - 2, y - 2, 5, 5), WAYPOINT, WAYPOINT);
    }
    for &id in world.afloat() {
        let body = &world[id];
        if id
            .as_boat()
            .is_some_and(|unit| scene.boat.contact(unit) == Contact::Bearing)
        {
            let end = |radius| pixel_of(scene, forward, &body.place, Some(radius));
            canvas.line(
                end(8),
                end(RADIUS),
                STEEL.shade(if scene.blink() { 13 } else { 10 }),
            );
        }
        if !scene.boat.contacts.contains(id) {
            continue;
        }
        let is_threat = scene.boat.threat == Some(id) && scene.blink();
        let colour = if is_threat {
            FIRE.shade(5)
        } else {
            scene.colour_of(id).shade(3)
        };
        let (x, y) = pixel_of(scene, forward, &body.place, None);
        if body.kind != Kind::Boat && !body.kind.is_monster() {
            canvas.fill(Area::new(x, y, 2, 2), colour);
            continue;
        }
        let widths = match (body.place.z - scene.hull.place.z).floor() {
            height if height > LEVEL => &ABOVE_BLIP,
            height if height < -LEVEL => &BELOW_BLIP,
            _ => &LEVEL_BLIP,
        };
        for (row, &width) in (y - 1..).zip(widths) {
            let width = i32::from(width);
            canvas.fill(Area::new(x - width / 2, row, width, 1), colour);
        }
    }
    let own = Area::new(CENTRE.0, CENTRE.1 - 2, 1, 5);
    canvas.fill(own, player(scene.hull.team.colour()).shade(4));
}

/// The boat is at the left edge, and the next 2,600 units of its course run to the right. The water is
/// darker under the layer, and red below the boat's crush depth.
#[inline(never)]
pub fn draw_sounder(canvas: &mut Canvas, scene: &Scene) {
    const UNITS_PER_PAIR: i32 = 200;

    canvas.begin(SOUNDER);
    let row = |depth: i32| depth.max(0) * (SOUNDER.height - 2) / SURFACE;
    let mut fill_from = |depth: i32, colour: u8, edge: u8| {
        let top = SOUNDER.y + row(depth);
        canvas.fill(Area { y: top, ..SOUNDER }, colour);
        canvas.fill(Area::new(SOUNDER.x, top, SOUNDER.width, 1), edge);
    };
    fill_from(0, CYAN.shade(1), WATER.lightest());
    if scene.world.layer_depth > 0 {
        fill_from(scene.world.layer_depth.into(), CYAN.first, CYAN.shade(2));
    }
    if !scene.world.setup.is_arena {
        fill_from(
            scene.boat.rating.crush_depth.into(),
            FIRE.shade(1),
            FIRE.shade(5),
        );
    }
    let step = Vec2::from_bearing(scene.hull.heading) * Fixed::from_int(UNITS_PER_PAIR);
    let (mut x, mut y) = (scene.hull.place.x.floor(), scene.hull.place.y.floor());
    let mut tops = [0; SOUNDER.width as usize];
    for pair in tops.as_chunks_mut().0 {
        *pair = [row(SURFACE - scene.world.seabed.height(x, y)) as u8; 2];
        (x, y) = (x + step.x.round(), y + step.y.round());
    }
    canvas.silhouette(&tops, EARTH.shade(4), EARTH.shade(1));

    let y = SOUNDER.y + row(SURFACE - scene.hull.place.z.floor());
    canvas.fill(Area::new(SOUNDER.x, y - 1, 7, 2), WHITE);
    canvas.fill(Area::new(SOUNDER.x + 3, y - 3, 2, 2), WHITE);
    for x in [10, 14, 18] {
        let rise = (scene.hull.forward.z * x * 3).round();
        canvas.plot(SOUNDER.x + x, y - rise, WHITE);
    }
}
