//! What is drawn on the glass: the sights, and markers for ships, aim and drift.

use super::Sight;
use super::effects::Effects;
use crate::games::space::art::panel::VIEW;
use crate::games::space::sim::{ION_SPEED, LASER_RANGE, Munition, Ship};
use crate::gfx::colours::{self, CYAN, FIRE, GREEN, WHITE};
use crate::gfx::polygon::Stage;
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::math::{Fixed, Vec3};

const RED: u8 = colours::player(1).shade(3);

/// Each is a quarter of a figure, as a place and a size, and is mirrored for the other three.
type Strokes = [[i8; 4]];
const SIGHTS: &Strokes = &[[5, 0, 5, 1], [0, 4, 1, 4]];
const LOCKED_SIGHTS: &Strokes = &[[3, 0, 8, 1], [0, 3, 1, 6], [10, 0, 1, 3]];
const HIT: &Strokes = &[[4, 3, 2, 1], [5, 4, 2, 1], [6, 5, 2, 1]];
const LEAD: &Strokes = &[[0, 3, 1, 1], [1, 2, 1, 1], [2, 1, 1, 1], [3, 0, 1, 1]];
const DRIFT: &Strokes = &[[1, 1, 1, 1], [2, 2, 1, 1], [3, 3, 1, 1]];
const BACKWARD_DRIFT: &Strokes = &[[0, 3, 3, 1], [3, 0, 1, 3]];

#[inline(never)]
pub(super) fn draw(stage: &mut Stage, sight: &Sight, effects: &Effects) {
    let (ship, centre) = (sight.ship, stage.lens.centre);
    if ship.dazzled_ticks == 0 {
        for (unit, other) in sight.world.ids().zip(sight.world.ships()) {
            if unit != sight.unit && other.is_flying() {
                draw_tag(stage, sight, other);
            }
        }
    }
    if let Some(target) = sight.target {
        draw_target(stage, sight, target);
    }

    if ship.velocity.dot(ship.velocity) > Fixed::ratio(1, 100) {
        let is_ahead = ship.velocity.dot(ship.axes.forward) > Fixed::ZERO;
        let mut place = stage.lens.eye;
        place.advance(
            &ship.velocity,
            Fixed::from_int(if is_ahead { 200 } else { -200 }),
        );
        if let Some(spot) = stage.lens.see(&place, Fixed::ZERO) {
            let strokes = if is_ahead { DRIFT } else { BACKWARD_DRIFT };
            draw_mirrored(stage.canvas, (spot.x, spot.y), strokes, GREEN.shade(2));
        }
    }
    match sight.world.in_sights(sight.unit).0 {
        None => draw_mirrored(stage.canvas, centre, SIGHTS, GREEN.lightest()),
        _ => draw_mirrored(stage.canvas, centre, LOCKED_SIGHTS, RED),
    }
    if effects.score_ticks > 0 {
        draw_mirrored(stage.canvas, centre, HIT, WHITE);
    }
    if effects.blow_ticks > 0 {
        let way = stage.lens.in_view(&effects.blow);
        if way.z < way.x.abs() + way.y.abs() {
            draw_arrow(stage, &way, 34, FIRE.shade(2 + effects.blow_ticks / 5));
        }
    }
}

/// A ship that is too far off to make out has a mark in its colour, unless it is hidden.
#[inline(never)]
fn draw_tag(stage: &mut Stage, sight: &Sight, other: &Ship) {
    let place = sight.place(&other.position, &other.velocity);
    let Some(spot) = stage
        .lens
        .see(&place, Fixed::ZERO)
        .filter(|spot| spot.depth.floor() > 120)
    else {
        return;
    };
    let (eye, way) = (stage.lens.eye, stage.lens.eye.to(&place));
    let range = way.length();
    let heading = way * (Fixed::ONE / range);
    for body in &sight.world.sector().bodies {
        let along = eye.to(&body.centre).dot(heading);
        if along <= Fixed::ZERO {
            continue;
        }
        let mut nearest = eye;
        nearest.advance(&way, along.min(range) / range);
        if nearest.is_within(&body.centre, body.radius) {
            return;
        }
    }
    let (y, colour) = (
        spot.y - 6 - (spot.scale * 5).floor(),
        colours::player(other.colour).shade(3),
    );
    stage.canvas.fill(Area::new(spot.x - 1, y, 3, 1), colour);
    stage.canvas.plot(spot.x, y + 1, colour);
}

#[inline(never)]
fn draw_target(stage: &mut Stage, sight: &Sight, target: &Ship) {
    let mut place = sight.place(&target.position, &target.velocity);
    let (ramp, range) = (
        colours::player(target.colour),
        stage.lens.eye.to(&place).length(),
    );
    let seen = stage.lens.see(&place, Fixed::ZERO);
    let Some(spot) = seen.filter(|spot| VIEW.contains(spot.x, spot.y)) else {
        let way = stage.lens.in_view(&place);
        return draw_arrow(stage, &way, 66, ramp.shade(3 + u8::from(sight.blinks())));
    };

    let across = ((spot.scale * 8).floor() + 3).min(60) as i8;
    let down = across - across / 6;
    let corner = [[across - 3, down, 4, 1], [across, down - 3, 1, 3]];
    let is_in_range = range.floor() < LASER_RANGE;
    let colour = ramp.shade(if is_in_range { 4 } else { 3 });
    draw_mirrored(stage.canvas, (spot.x, spot.y), &corner, colour);
    let style = TextStyle::new(Font::Tiny, colour).centred();
    let (y, metres) = (spot.y + i32::from(down) + 3, range.floor() * 10);
    stage
        .canvas
        .print(style, spot.x + 1, y, format_args!("{metres}"));

    if is_in_range && sight.ship.stock(Munition::Ion) > 0 {
        place.advance(&target.velocity, range / ION_SPEED);
        if let Some(lead) = stage.lens.see(&place, Fixed::ZERO) {
            draw_mirrored(stage.canvas, (lead.x, lead.y), LEAD, CYAN.shade(2));
        }
    }
}

/// It points the way to turn, from `reach` rows off the middle.
#[inline(never)]
fn draw_arrow(stage: &mut Stage, way: &Vec3, reach: i32, colour: u8) {
    let way = Vec3::new(way.x, way.y, Fixed::ZERO).unit();
    let (across, down) = (way.x.to_bits() >> 8, -way.y.to_bits() >> 8);
    let x = (stage.lens.centre.0 << 4) + across * reach * 3 / 32;
    let y = (stage.lens.centre.1 << 4) + down * reach / 16;
    let corner = |out: i32, aside: i32| {
        [
            (x + (across * out - down * aside) / 16) as i16,
            (y + (down * out + across * aside) / 16) as i16,
        ]
    };
    let tip = corner(9, 0);
    stage.fill(&[tip, corner(-3, 6), corner(0, 0)], colour);
    stage.fill(&[tip, corner(0, 0), corner(-3, -6)], colour - 1);
}

#[inline(never)]
fn draw_mirrored(canvas: &mut Canvas, (x, y): (i32, i32), strokes: &Strokes, colour: u8) {
    for &[across, down, width, height] in strokes {
        for row in i32::from(down)..i32::from(down + height) {
            for column in i32::from(across)..i32::from(across + width) {
                canvas.plot(x + column, y + row, colour);
                canvas.plot(x - column, y + row, colour);
                canvas.plot(x + column, y - row, colour);
                canvas.plot(x - column, y - row, colour);
            }
        }
    }
}
