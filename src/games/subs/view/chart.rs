//! The sea from above: the chart that a key opens, and the ground of a briefing's.

use super::Scene;
use super::instruments::SMALL;
use super::markers::WAYPOINT;
use crate::campaign::Chart;
use crate::far::FarBlock;
use crate::far::relief::GRID_SIDE;
use crate::games::subs::art::panel::VIEW;
use crate::games::subs::art::sea::SEABED;
use crate::games::subs::sim::{
    CELL, Contact, Errand, Kind, LANDMARK_SPACING, MARGIN, SURFACE, Seabed, Waypoint, place_at,
};
use crate::gfx::Canvas;
use crate::gfx::colours::{BLACK, CYAN, FIRE, STEEL, WHITE, player};
use crate::hal::Area;
use crate::math::{Vec2, Vec3};
use crate::mission::Goal;

/// It looks square, since pixels are tall.
const MAP: Area = Area::new(VIEW.x, VIEW.y, VIEW.width, 160);

#[inline(never)]
fn pixel_of(scene: &Scene, place: &Vec3) -> (i32, i32) {
    let side = scene.world.seabed.side;
    (
        MAP.x + place.x.floor() * MAP.width / side,
        MAP.y + place.y.floor() * MAP.height / side,
    )
}

/// `light` has the seabed's shades.
#[inline(never)]
pub fn draw(canvas: &mut Canvas, scene: &Scene, light: &FarBlock) {
    let (world, seabed) = (scene.world, &scene.world.seabed);
    draw_seabed(canvas, seabed, light);
    for square in 0..(seabed.side / LANDMARK_SPACING + 1) * 16 {
        if let Some((x, y)) = seabed.landmark_near(
            square % 16 * LANDMARK_SPACING,
            square / 16 * LANDMARK_SPACING,
        ) {
            let (x, y) = pixel_of(scene, &Vec3::from_ints(x, y, 0));
            canvas.plot(x, y, BLACK);
        }
    }
    draw_objectives(canvas, scene);
    let own = pixel_of(scene, &scene.hull.place);
    for &id in world.afloat() {
        let (body, colour) = (&world[id], scene.colour_of(id).shade(3));
        let (x, y) = pixel_of(scene, &body.place);
        if scene.boat.contacts.contains(id) {
            let size = if body.kind == Kind::Boat { 3 } else { 2 };
            canvas.fill(Area::new(x - 2, y - 2, size + 2, size + 2), BLACK);
            canvas.fill(Area::new(x - 1, y - 1, size, size), colour);
        } else if id
            .as_boat()
            .is_some_and(|unit| scene.boat.contact(unit) == Contact::Bearing)
        {
            let way = Vec2::from_bearing(scene.hull.course_to(&body.place).0);
            canvas.line(
                own,
                (own.0 + (way.x * 60).round(), own.1 + (way.y * 50).round()),
                WHITE,
            );
        }
    }
    let forward = &scene.hull.forward;
    canvas.line(
        own,
        (
            own.0 + (forward.x * 9).round(),
            own.1 + (forward.y * 8).round(),
        ),
        WHITE,
    );
    canvas.disc(own.0, own.1, 3, BLACK);
    canvas.disc(
        own.0,
        own.1,
        2,
        if scene.blink() {
            WHITE
        } else {
            player(scene.hull.team.colour()).shade(3)
        },
    );

    canvas.fill(
        Area {
            y: MAP.bottom(),
            ..VIEW
        },
        STEEL.shade(1),
    );
    let (style, y) = (SMALL.coloured(FIRE.shade(13)), MAP.bottom() + 2);
    canvas.text(style, VIEW.x + 2, y, b"NORTH IS UP");
    if !world.setup.is_arena {
        let (layer, crush) = (
            i32::from(world.layer_depth),
            i32::from(scene.boat.rating.crush_depth),
        );
        canvas.print(
            style.right_aligned(),
            VIEW.right() - 2,
            y,
            format_args!("LAYER {layer}   CRUSH DEPTH {crush}"),
        );
    }
}

#[inline(never)]
fn draw_seabed(canvas: &mut Canvas, seabed: &Seabed, light: &FarBlock) {
    // In 256ths of a cell.
    let step = seabed.side * 256 / CELL / MAP.width;
    let (mut shades, mut pixels, mut last_row) = ([0; GRID_SIDE], [0; MAP.width as usize], -1);
    for y in 0..MAP.height {
        let row = (y * seabed.side / MAP.height + MARGIN + CELL / 2) / CELL;
        if core::mem::replace(&mut last_row, row) != row {
            light.read((row * GRID_SIDE as i32) as u16, &mut shades);
            let mut column = (MARGIN + CELL / 2) * 256 / CELL;
            for pixel in &mut pixels {
                *pixel = SEABED.first + shades[(column >> 8) as usize % GRID_SIDE];
                column += step;
            }
        }
        canvas.write_row(MAP.x, MAP.y + y, &pixels);
    }
}

/// The main objectives are yellow, and the bonuses cyan.
#[inline(never)]
fn draw_objectives(canvas: &mut Canvas, scene: &Scene) {
    let (world, tracker) = (scene.world, &scene.world.tracker);
    for (objective, progress) in tracker.active_objectives() {
        let colour = if objective.is_bonus {
            CYAN.lightest()
        } else {
            WAYPOINT
        };
        if let Some(zone) = objective.goal.zone().map(|zone| tracker.mission.zone(zone)) {
            let (x, y) = pixel_of(scene, &place_at(zone.centre));
            let radius = (i32::from(zone.radius) * MAP.width / world.seabed.side).max(3);
            canvas.ring(x + 1, y + 1, radius, &[BLACK; _]);
            canvas.ring(x, y, radius, &[colour; _]);
        } else if objective.goal != Goal::Protect {
            for number in tracker.remaining(objective, progress) {
                draw_waypoint(
                    canvas,
                    scene,
                    world.locate(scene.local, number, Errand::Attack),
                    colour,
                );
            }
        }
    }
    draw_waypoint(canvas, scene, scene.boat.waypoint, WAYPOINT);
}

/// A square to search is drawn at its true size.
#[inline(never)]
fn draw_waypoint(canvas: &mut Canvas, scene: &Scene, waypoint: Option<Waypoint>, colour: u8) {
    if let Some(waypoint) = waypoint {
        let (x, y) = pixel_of(scene, &waypoint.place);
        let (across, down) = if waypoint.is_rough { (10, 8) } else { (3, 3) };
        for (offset, colour) in [(1, BLACK), (0, colour)] {
            let square = Area::new(
                x - across + offset,
                y - down + offset,
                2 * across + 1,
                2 * down + 1,
            );
            canvas.bevel(square, colour, colour);
        }
    }
}

/// The speaker's portrait has all the free colours, so the depths are a dither of the shared blues.
#[inline(never)]
pub fn draw_for_briefing(canvas: &mut Canvas, chart: &Chart, seabed: &Seabed) {
    const DEPTHS: [u8; 7] = [
        STEEL.shade(1),
        player(0).first,
        CYAN.first,
        player(6).first,
        player(6).shade(1),
        CYAN.shade(1),
        player(6).shade(2),
    ];
    const DITHER: [[i32; 2]; 2] = [[0, 8], [12, 4]];

    let area = chart.area;
    canvas.begin(area);
    let at = |corner: u16, pixel: i32| i32::from(corner) + pixel * chart.span as i32 / area.width;
    for row in 0..area.height {
        let mut west = seabed.height(at(chart.corner.x, -1), at(chart.corner.y, row));
        for column in 0..area.width {
            let height = seabed.height(at(chart.corner.x, column), at(chart.corner.y, row));
            // In sixteenths of a colour. Slopes that face west are lit.
            let level =
                height * 16 * DEPTHS.len() as i32 / (SURFACE - 400) + (height - west) / 12 - 12;
            let shade =
                (level + DITHER[row as usize % 2][column as usize % 2]).max(0) as usize / 16;
            canvas.plot(
                area.x + column,
                area.y + row,
                DEPTHS[shade.min(DEPTHS.len() - 1)],
            );
            west = height;
        }
    }
}
