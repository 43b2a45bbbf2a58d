//! What is written on the glass: the sights, tags on the contacts, and the lock.

use super::camera::MIDDLE;
use super::figures::Stage;
use super::radar::colour_of;
use crate::games::subs::art::panel::VIEW;
use crate::games::subs::sim::{BodyId, Kind, Phase};
use crate::gfx::colours::{FIRE, GREEN, WHITE};
use crate::gfx::solid::{Lens, Spot};
use crate::gfx::{Canvas, Font, Symbol, TextStyle};
use crate::hal::Area;
use crate::math::Fixed;
use crate::ui::{BANNER, HEADING};

const RED: u8 = FIRE.shade(5);

#[inline(never)]
pub fn draw(canvas: &mut Canvas, stage: &Stage) {
    let scene = stage.scene;
    let world = scene.world;
    if world.phase != Phase::Hunt {
        let winner = world.ranking()[0];
        let words = if winner == scene.local {
            "VICTORY"
        } else {
            "HUNT OVER"
        };
        canvas.text(BANNER, MIDDLE.0, VIEW.y + 30, words.as_bytes());
        let name = scene.names.who(winner, Some(scene.local));
        canvas.print(
            HEADING.centred(),
            MIDDLE.0,
            VIEW.y + 48,
            format_args!("{}", name.does("win")),
        );
        return;
    }
    if !scene.hull.is_there() {
        return canvas.text(BANNER, MIDDLE.0, VIEW.y + 30, b"SUNK");
    }

    for (x, y, width, height) in [(-9, 0, 5, 1), (5, 0, 5, 1), (0, -7, 1, 4), (0, 4, 1, 4)] {
        let arm = Area::new(MIDDLE.0 + x, MIDDLE.1 + y, width, height);
        canvas.fill(arm, GREEN.shade(2));
    }
    // A ping finds boats that are far beyond sight, and they get their names too.
    let lens = &Lens {
        farthest: Fixed::MAX,
        ..*stage.lens
    };
    let stage = &Stage { lens, ..*stage };
    let (target, threat) = (scene.target(), scene.threat());
    for id in world.contacts(scene.local) {
        let is_boat = id.kind() == Kind::Boat;
        if !is_boat && Some(id) != target && Some(id) != threat {
            continue;
        }
        let spot = stage.see(&world[id]);
        let Some(spot) = spot.filter(|spot| VIEW.contains(spot.x, spot.y)) else {
            if Some(id) != threat {
                point_toward(canvas, stage, id, colour_of(id).shade(3));
            } else if scene.blink() {
                point_toward(canvas, stage, id, RED);
            }
            continue;
        };
        let reach = ((spot.scale * id.kind().radius()).floor() + 4).min(40);
        if is_boat {
            let style = TextStyle::new(Font::Tiny, colour_of(id).shade(3));
            let name = scene.names.of(id.owner()).as_bytes();
            canvas.text(style.centred().shadowed(), spot.x, spot.y - reach - 8, name);
        }
        if Some(id) == threat && scene.blink() {
            bracket(canvas, &spot, reach + 2, RED);
        }
        if Some(id) == target {
            // A new lock closes in on its target for as long as it is held.
            let (slack, colour) = match (scene.torpedo.is_there(), scene.torpedo.hold) {
                (false, _) => (0, GREEN.lightest()),
                (true, 0) => (0, FIRE.shade(11)),
                (true, hold) => (i32::from(hold) / 2, WHITE),
            };
            bracket(canvas, &spot, reach + slack, colour);
        }
    }
}

/// An arrow at the side of the view to which the player should turn, as high as the body is.
#[inline(never)]
fn point_toward(canvas: &mut Canvas, stage: &Stage, id: BodyId, colour: u8) {
    let offset = stage.scene.world[id].place - stage.lens.eye;
    let y = MIDDLE.1 - 3 - (offset.z.floor() / 16).clamp(-80, 80);
    if offset.dot(stage.lens.right) < Fixed::ZERO {
        canvas.symbol(Symbol::Left, VIEW.x + 2, y, &[colour; 7]);
    } else {
        canvas.symbol(Symbol::Right, VIEW.right() - 7, y, &[colour; 7]);
    }
}

#[inline(never)]
fn bracket(canvas: &mut Canvas, spot: &Spot, reach: i32, colour: u8) {
    const ARM: i32 = 4;
    let across = reach + reach / 3;
    for (x, arm_x) in [(-across, -across), (across, across + 1 - ARM)] {
        for (y, arm_y) in [(-reach, -reach), (reach, reach + 1 - ARM)] {
            canvas.fill(Area::new(spot.x + arm_x, spot.y + y, ARM, 1), colour);
            canvas.fill(Area::new(spot.x + x, spot.y + arm_y, 1, ARM), colour);
        }
    }
}
