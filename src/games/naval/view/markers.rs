//! What is laid over the sea to help the eye: tags, arrows to contacts, and the sight.

use super::camera::Lens;
use super::{Figures, Scene};
use crate::games::naval::art::panel::VIEW;
use crate::games::naval::controls::Commander;
use crate::games::naval::sim::{MOST_SEATS, Phase, Ship, Turret, are_within, place, seconds};
use crate::gfx::colours::{self, BLACK, FIRE, GREEN, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;

const MIDDLE: (i32, i32) = (VIEW.x + VIEW.width / 2, VIEW.y + VIEW.height / 2);
const TAG: TextStyle = TextStyle::new(Font::Tiny, WHITE);
const BAR_WIDTH: i32 = 16;
/// For how long a newcomer is shown which ship is theirs.
const INTRODUCTION_TICKS: u16 = seconds(6);

#[inline(never)]
pub fn draw(canvas: &mut Canvas, scene: &Scene, own: &Ship, lens: &Lens, figures: &mut Figures) {
    let world = scene.world;
    if world.phase != Phase::Battle {
        return;
    }
    for ship in world.ships().iter().filter(|ship| ship.is_afloat()) {
        let at = lens.show_moving(ship.position, ship.velocity());
        let is_target = own.orders.target == Some(ship.id);
        // An enemy bears the key that chooses her.
        let sign = match world.are_enemies(own.id, ship.id) {
            // Only the seats' ships have a number key.
            true if ship.id.index() < MOST_SEATS => b'1' + ship.id.number(),
            true => b'x',
            false => b'+',
        };
        if ship.id == own.id {
            if world.phase_ticks < INTRODUCTION_TICKS && scene.commander.is_some() {
                let style = TAG.shadowed().centred();
                canvas.text(style, at.0, at.1 + half_size(ship).1 + 2, b"YOU");
            }
        } else if VIEW.inset(-6).contains(at.0, at.1) {
            draw_tag(canvas, ship, at, sign);
            if is_target {
                draw_brackets(canvas, at, half_size(ship));
            }
        } else {
            draw_contact(canvas, figures, ship, at, sign, is_target);
        }
    }
    if let Some(person) = scene.commander_of(own) {
        draw_sight(canvas, person, own, lens);
    }
}

/// Of the box round a ship, in pixels.
fn half_size(ship: &Ship) -> (i32, i32) {
    let half_length = ship.design().length / 2;
    (
        (ship.forward.x.abs() * (half_length - 6)).round() + 9,
        (ship.forward.y.abs() * (half_length - 6)).round() * 3 / 4 + 9,
    )
}

/// Her sign, and what is left of her hull.
#[inline(never)]
fn draw_tag(canvas: &mut Canvas, ship: &Ship, at: (i32, i32), sign: u8) {
    let ramp = colours::player(ship.id.colour());
    let (left, top) = (at.0 - 11, at.1 - half_size(ship).1 - 8);
    canvas.fill(Area::new(left + 5, top + 2, BAR_WIDTH + 1, 4), BLACK);
    let left_of_hull = (ship.hull_percent() * BAR_WIDTH + 99) / 100;
    canvas.fill(Area::new(left + 5, top + 3, left_of_hull, 2), ramp.shade(3));
    canvas.fill(Area::new(left, top, 5, 7), ramp.shade(1));
    canvas.text(TAG, left + 1, top + 1, &[sign]);
}

#[inline(never)]
fn draw_brackets(canvas: &mut Canvas, at: (i32, i32), (across, down): (i32, i32)) {
    for (x, inward) in [(at.0 - across, 0), (at.0 + across, 3)] {
        for (y, upward) in [(at.1 - down, 0), (at.1 + down, 2)] {
            canvas.fill(Area::new(x - inward, y, 4, 1), FIRE.shade(13));
            canvas.fill(Area::new(x, y - upward, 1, 3), FIRE.shade(13));
        }
    }
}

/// An arrow at the view's edge, toward a ship that is beyond it.
#[inline(never)]
fn draw_contact(
    canvas: &mut Canvas,
    figures: &mut Figures,
    ship: &Ship,
    at: (i32, i32),
    sign: u8,
    is_target: bool,
) {
    let (across, down) = (at.0 - MIDDLE.0, at.1 - MIDDLE.1);
    // How many 256ths of the way to the edge she is.
    let reach =
        (across.abs() * 256 / (VIEW.width / 2 - 8)).max(down.abs() * 256 / (VIEW.height / 2 - 7));
    let toward = |part: i32| {
        (
            MIDDLE.0 + across * part / reach,
            MIDDLE.1 + down * part / reach,
        )
    };
    let way = place(across, down * 4 / 3).bearing();
    figures.draw_arrow(canvas, ship.id, way, toward(256));
    let (x, y) = toward(230);
    let back = match is_target {
        true => FIRE.shade(13),
        false => colours::player(ship.id.colour()).shade(1),
    };
    canvas.fill(Area::new(x - 2, y - 3, 5, 7), back);
    let style = TAG.coloured(if is_target { BLACK } else { WHITE });
    canvas.text(style, x - 1, y - 2, &[sign]);
}

/// Green when it can fire, amber while it loads, and grey when it cannot bear.
pub fn turret_colour(turret: &Turret) -> u8 {
    match turret.reload_ticks {
        _ if !turret.bears => STEEL.shade(7),
        0 => GREEN.lightest(),
        _ => FIRE.shade(9),
    }
}

/// The sight has a lamp for each turret. Past the guns' range it is red, and a cross shows where
/// the shells would fall.
#[inline(never)]
fn draw_sight(canvas: &mut Canvas, person: &Commander, own: &Ship, lens: &Lens) {
    let laid = lens.show(own.laid_on);
    let (mut x, mut y) = (MIDDLE.0 + person.sight.0, MIDDLE.1 + person.sight.1);
    let reach = own.design().gun_range;
    let mut is_in_range = are_within(person.input.aim, own.position, reach);
    if person.input.is_automatic {
        (x, y) = laid;
        is_in_range = are_within(own.laid_on, own.position, reach - 2);
    } else if !is_in_range {
        canvas.line((laid.0 - 2, laid.1 - 2), (laid.0 + 2, laid.1 + 2), WHITE);
        canvas.line((laid.0 - 2, laid.1 + 2), (laid.0 + 2, laid.1 - 2), WHITE);
    }
    let colour = match is_in_range {
        true => WHITE,
        false => colours::player(1).shade(3),
    };
    for (left, top, width, height) in [(-8, 0, 5, 1), (4, 0, 5, 1), (0, -7, 1, 4), (0, 4, 1, 4)] {
        let arm = Area::new(x + left, y + top, width, height);
        canvas.fill(arm.inset(-1), BLACK);
        canvas.fill(arm, colour);
    }
    let turrets = own.turrets();
    let left = x + 1 - turrets.len() as i32 * 3 / 2;
    canvas.fill(
        Area::new(left - 1, y + 9, turrets.len() as i32 * 3 + 1, 4),
        BLACK,
    );
    for (lamp, turret) in (0..).zip(turrets) {
        canvas.fill(
            Area::new(left + lamp * 3, y + 10, 2, 2),
            turret_colour(turret),
        );
    }
}
