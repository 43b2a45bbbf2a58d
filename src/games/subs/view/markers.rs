//! What is written on the glass: the sights, the waypoint, tags on the contacts, and the lock.

use super::camera::{FOCAL_DOWN, MIDDLE, Mount};
use super::figures::Stage;
use super::instruments::SMALL;
use super::scoreboard;
use crate::far::swap;
use crate::games::subs::art::panel::VIEW;
use crate::games::subs::sim::{BodyId, Contact, Waypoint};
use crate::gfx::colours::{FIRE, GREEN, STEEL, WHITE, player};
use crate::gfx::{Canvas, Font, Symbol, Typed};
use crate::hal::Area;
use crate::math::{Fixed, List, Vec3};

const RED: u8 = FIRE.shade(5);
pub const WAYPOINT: u8 = player(2).shade(3);
/// In the order of the errands.
const ERRANDS: [&str; 7] = ["TARGET", "GO", "HOLD", "FETCH", "GUARD", "LISTEN", "TRAIL"];

/// The tags that have been drawn, each as its middle column, half its width and its top row.
type Tags = List<[i16; 3], 9>;

/// Where something is on the glass, or would be if the view were wider.
struct Mark {
    x: i32,
    y: i32,
    /// Its distance ahead of the eye.
    depth: i32,
    is_in_view: bool,
}

/// It works at any range, where the lens sees only what is near.
#[inline(never)]
fn mark_of(stage: &Stage, place: &Vec3) -> Mark {
    let (lens, eye) = (&stage.eye.lens, stage.eye.place());
    let (east, south) = (
        place.x.floor() - eye.x.floor(),
        place.y.floor() - eye.y.floor(),
    );
    let along =
        |axis: &Vec3| (east * (axis.x.to_bits() >> 4) + south * (axis.y.to_bits() >> 4)) >> 12;
    let (aside, depth) = (along(&lens.right), along(&lens.forward));
    // A place with no height is level with the eye.
    let rise = if place.z == Fixed::ZERO {
        0
    } else {
        (place.z - eye.z).floor()
    };
    let distance = depth.max(aside.abs()).max(-depth).max(1);
    let x = lens.centre.0
        + if depth > aside.abs() {
            aside * lens.focal / depth
        } else {
            (aside | 1).signum() * 200
        };
    let y = lens.centre.1 - rise * FOCAL_DOWN / distance;
    Mark {
        x,
        y,
        depth,
        is_in_view: (VIEW.x..VIEW.right()).contains(&x),
    }
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, stage: &Stage) {
    let (scene, world) = (stage.scene, stage.scene.world);
    if !scene.is_hunting() {
        return swap::reactions(|| scoreboard::draw_verdict(canvas, scene));
    }
    for (x, y, width, height) in [(-9, 0, 5, 1), (5, 0, 5, 1), (0, -7, 1, 4), (0, 4, 1, 4)] {
        canvas.fill(
            Area::new(MIDDLE.0 + x, MIDDLE.1 + y, width, height),
            GREEN.shade(2),
        );
    }
    let mut tags = Tags::default();
    if stage.eye.mount != Mount::Bow {
        let caption = if stage.eye.mount == Mount::Stern {
            "LOOKING ASTERN"
        } else {
            "ON THE WIRE"
        };
        // As the first tag it keeps its place, and the names make way for it.
        let at = (MIDDLE.0, VIEW.y + 32);
        tag(canvas, &mut tags, at, caption.as_bytes(), GREEN.lightest());
        bracket(canvas, MIDDLE, 56, GREEN.shade(2));
    }

    let (target, threat) = (scene.target(), scene.threat());
    let wanted = scene
        .boat
        .waypoint
        .filter(|waypoint| !waypoint.is_rough)
        .and_then(|waypoint| waypoint.body);
    for &id in world.afloat() {
        let contact = id
            .as_boat()
            .map_or(Contact::None, |unit| scene.boat.contact(unit));
        if contact == Contact::None && Some(id) != target && Some(id) != threat {
            continue;
        }
        let mut place = stage.place_of(&world[id]);
        if contact == Contact::Bearing {
            place.z = Fixed::ZERO;
        }
        let (mark, colour) = (mark_of(stage, &place), scene.colour_of(id).shade(3));
        if !mark.is_in_view {
            point_toward(
                canvas,
                &mark,
                if Some(id) == threat && scene.blink() {
                    RED
                } else {
                    colour
                },
            );
            continue;
        }
        let reach = (world.radius(id) * stage.eye.lens.focal / mark.depth + 4).min(40);
        match (id.as_boat(), contact) {
            (Some(unit), Contact::Named) => tag(
                canvas,
                &mut tags,
                (mark.x, mark.y - reach - 8),
                scene.name(unit).as_bytes(),
                colour,
            ),
            (_, Contact::Fix) => tag(
                canvas,
                &mut tags,
                (mark.x, mark.y - reach - 8),
                b"UNKNOWN",
                colour,
            ),
            (_, Contact::Bearing) => {
                canvas.fill(Area::new(mark.x, mark.y - 14, 1, 28), STEEL.shade(11));
                tag(canvas, &mut tags, (mark.x + 1, mark.y - 21), b"?", colour);
            }
            _ => {}
        }
        if Some(id) == threat && scene.blink() {
            bracket(canvas, (mark.x, mark.y), reach + 2, RED);
        }
        if Some(id) == target {
            // A new lock closes in on its target for as long as it is held.
            let (slack, colour) = match (scene.torpedo.is_there(), scene.torpedo.hold) {
                (false, _) => (0, GREEN.lightest()),
                (true, 0) => (0, FIRE.shade(11)),
                (true, hold) => (i32::from(hold) / 2, WHITE),
            };
            bracket(canvas, (mark.x, mark.y), reach + slack, colour);
        }
    }
    if let Some(waypoint) = &scene.boat.waypoint {
        // In a hunt, it is needed only until the sonar has the enemy.
        if world.setup.is_mission || wanted.is_none() {
            draw_waypoint(canvas, stage, waypoint, &mut tags);
        }
    }
}

#[inline(never)]
fn draw_waypoint(canvas: &mut Canvas, stage: &Stage, waypoint: &Waypoint, tags: &mut Tags) {
    let body = waypoint
        .body
        .filter(|_| !waypoint.is_rough)
        .map(|id| &stage.scene.world[id]);
    let place = body.map_or(waypoint.place, |body| stage.place_of(body));
    let mark = mark_of(stage, &place);
    if !mark.is_in_view {
        return point_toward(
            canvas,
            &Mark {
                y: mark.y + 8,
                ..mark
            },
            WAYPOINT,
        );
    }
    let y = mark.y.clamp(VIEW.y + 30, VIEW.bottom() - 24);
    let is_tagged = |id: BodyId| id.as_boat().is_some() && stage.scene.boat.contacts.contains(id);
    if !waypoint.body.is_some_and(is_tagged) {
        for (x, row) in [(-4, 0), (0, -4), (4, 0), (0, 4)] {
            canvas.line((mark.x + x, y + row), (mark.x - row, y + x), WAYPOINT);
        }
    }
    let word = if waypoint.is_rough {
        "SEARCH"
    } else {
        ERRANDS[waypoint.errand as usize]
    };
    let range = stage.scene.hull.map_range_to(&place) / 100 * 100;
    let words = Typed::new(format_args!("{word} {range}"));
    tag(canvas, tags, (mark.x, y + 14), words.as_bytes(), WAYPOINT);
}

/// Writes words near a place, within the view, and higher up if they would overprint others.
#[inline(never)]
fn tag(canvas: &mut Canvas, tags: &mut Tags, (x, y): (i32, i32), words: &[u8], colour: u8) {
    const LINE: i32 = 7;
    /// A mission's objectives are written above this.
    const HEADROOM: i32 = 23;

    let half_width = canvas.text_width(Font::Tiny, words) / 2 + 1;
    let x = x.clamp(VIEW.x + half_width, VIEW.right() - half_width);
    let mut y = y.clamp(VIEW.y + HEADROOM, VIEW.bottom() - LINE);
    let is_taken = |y: i32| {
        tags.as_slice()
            .iter()
            .any(|&[other_x, other_half, other_y]| {
                (x - i32::from(other_x)).abs() < half_width + i32::from(other_half)
                    && (y - i32::from(other_y)).abs() < LINE
            })
    };
    let step = if y < VIEW.y + HEADROOM + 5 * LINE {
        LINE
    } else {
        -LINE
    };
    while is_taken(y) {
        y += step;
    }
    if tags.room() > 0 {
        tags.push([x as i16, half_width as i16, y as i16]);
        // A shadow is not enough where the thing behind has the tag's own colour.
        canvas.fill(
            Area::new(x - half_width, y - 1, 2 * half_width + 1, LINE),
            STEEL.shade(1),
        );
        canvas.text(SMALL.coloured(colour).centred(), x, y, words);
    }
}

/// An arrow at the side of the view to which the player should turn, as high as the thing is.
#[inline(never)]
fn point_toward(canvas: &mut Canvas, mark: &Mark, colour: u8) {
    let y = (mark.y - 3).clamp(VIEW.y + 28, VIEW.bottom() - 48);
    if mark.x < MIDDLE.0 {
        canvas.symbol(Symbol::Left, VIEW.x + 2, y, &[colour; 7]);
    } else {
        canvas.symbol(Symbol::Right, VIEW.right() - 7, y, &[colour; 7]);
    }
}

#[inline(never)]
fn bracket(canvas: &mut Canvas, (middle_x, middle_y): (i32, i32), reach: i32, colour: u8) {
    const ARM: i32 = 4;
    let across = reach + reach / 3;
    for (x, arm_x) in [(-across, -across), (across, across + 1 - ARM)] {
        for (y, arm_y) in [(-reach, -reach), (reach, reach + 1 - ARM)] {
            canvas.fill(Area::new(middle_x + arm_x, middle_y + y, ARM, 1), colour);
            canvas.fill(Area::new(middle_x + x, middle_y + arm_y, 1, ARM), colour);
        }
    }
}
