//! The well that says what the sonar knows of the nearest enemy.

use super::instruments::{AMBER, RED, SMALL, clear};
use super::scene::KIND_NAMES;
use super::{CLASS_NAMES, Scene};
use crate::games::subs::art::panel::TARGET;
use crate::games::subs::sim::{BoatId, Contact, Errand, SURFACE};
use crate::gfx::Canvas;
use crate::gfx::colours::{CYAN, FIRE, GREEN, STEEL};
use crate::gfx::faces;
use crate::hal::Area;

const ROWS: [i32; 3] = [TARGET.y + 1, TARGET.y + 8, TARGET.y + 14];
const BAR_WIDTH: i32 = 40;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    clear(canvas, TARGET);
    let Some(id) = scene.subject() else {
        let style = SMALL.coloured(STEEL.shade(7)).centred();
        return canvas.text(style, TARGET.x + TARGET.width / 2, ROWS[1], b"NO CONTACT");
    };
    let (body, unit) = (&scene.world[id], id.as_boat());
    let contact = unit.map_or(Contact::Fix, |unit| scene.boat.contact(unit));
    let mut x = TARGET.x + 2;
    let title = match (unit, contact) {
        (None, _) => KIND_NAMES[body.kind as usize].as_bytes(),
        (Some(unit), Contact::Named) => {
            if let Some(face) = scene.face(unit) {
                scene.roster.faces.draw(
                    canvas,
                    face,
                    Area {
                        width: faces::SMALL.width,
                        ..TARGET
                    },
                );
                x += faces::SMALL.width;
            }
            scene.name(unit).as_bytes()
        }
        (_, Contact::Fix) => b"UNKNOWN",
        _ => b"FAINT SOUND",
    };
    canvas.text(
        SMALL.coloured(scene.colour_of(id).lightest()),
        x,
        ROWS[0],
        title,
    );
    let figures = SMALL.coloured(FIRE.shade(13));
    if contact >= Contact::Fix {
        let (range, depth) = (
            scene.hull.range_to(&body.place) / 10 * 10,
            (SURFACE - body.place.z.floor()) / 10 * 10,
        );
        canvas.print(
            figures,
            x,
            ROWS[1],
            format_args!("RANGE {range} DEPTH {depth}"),
        );
    } else {
        let bearing = scene.hull.course_to(&body.place).0.tenths_of_degree() as i32 / 10;
        canvas.print(figures, x, ROWS[1], format_args!("BEARING {bearing}"));
    }
    if let Some(unit) = unit {
        draw_state(canvas, scene, unit, x);
    }
}

/// Its hull once it has a name, and until then how near it is to having one.
#[inline(never)]
fn draw_state(canvas: &mut Canvas, scene: &Scene, unit: BoatId, x: i32) {
    let (world, boat, contact) = (
        scene.world,
        scene.world.boat(unit),
        scene.boat.contact(unit),
    );
    let right = SMALL.right_aligned();
    let (length, colour) = if contact == Contact::Named {
        let class = CLASS_NAMES[boat.class as usize].as_bytes();
        if class != scene.name(unit).as_bytes() {
            canvas.text(
                right.coloured(STEEL.shade(11)),
                TARGET.right() - 1,
                ROWS[0],
                class,
            );
        }
        let hull = i32::from(world.hull(unit).life);
        (
            hull * BAR_WIDTH / i32::from(boat.rating.hull).max(1),
            if hull > 45 {
                GREEN.shade(2)
            } else {
                RED.shade(3)
            },
        )
    } else {
        (
            scene.boat.firmness_of(unit, BAR_WIDTH).min(BAR_WIDTH),
            CYAN.shade(2),
        )
    };
    canvas.fill(Area::new(x, ROWS[2] + 1, BAR_WIDTH, 4), STEEL.shade(3));
    canvas.fill(Area::new(x, ROWS[2] + 1, length, 4), colour);
    if contact < Contact::Fix || boat.rating.hearing == 0 || !world.are_enemies(scene.local, unit) {
        return;
    }

    // A boat that has heard something gives itself away by how it moves.
    let (word, ramp) = match boat.contact(scene.local) {
        Contact::None => ("UNAWARE", GREEN),
        Contact::Bearing => ("SUSPICIOUS", AMBER),
        _ => ("ALERT", RED),
    };
    let style = right.coloured(ramp.shade(3));
    if ramp == GREEN
        && scene
            .boat
            .waypoint
            .is_some_and(|it| it.errand == Errand::Trail)
    {
        let percent = i32::from(boat.trailed_ticks) * 100 / i32::from(world.trail_ticks()).max(1);
        canvas.print(
            style,
            TARGET.right() - 1,
            ROWS[2],
            format_args!("TRAIL {}%", percent.min(100)),
        );
    } else {
        canvas.text(style, TARGET.right() - 1, ROWS[2], word.as_bytes());
    }
}
