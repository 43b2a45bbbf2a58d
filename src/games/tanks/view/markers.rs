//! Aids to aiming, laid over the forward view: the gunsight, and a marker for each enemy.

use super::Watched;
use super::map::draw_cross;
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::sim::{MAX_TANKS, Tank, World, metres, offset, offset_3d};
use crate::gfx::colours::{self, BLACK, FIRE, GREEN, Ramp, STEEL, WHITE};
use crate::gfx::terrain::Camera;
use crate::gfx::{Canvas, Font, Symbol, TextStyle};
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec3};

const CENTRE: i32 = VIEW.x + VIEW.width / 2;
const LABEL: TextStyle = TextStyle::new(Font::Tiny, WHITE).centred();
const LABEL_WIDTH: i32 = 17;
const LABEL_HEIGHT: i32 = 8;
/// A marker floats this far above its tank's tracks.
const MARKER_LIFT: Fixed = Fixed::from_int(4);

/// A fix on one tank is renewed no more often than once in this many ticks.
const LEAST_FIXING_TICKS: usize = 5;

/// Where an enemy is from the watched tank.
#[derive(Clone, Copy, Default)]
struct Fix {
    bearing: Angle,
    /// In metres, as digits, right-aligned.
    range: [u8; 4],
}

#[derive(Default)]
pub struct Markers {
    fixes: [Fix; MAX_TANKS],
}

impl Markers {
    /// Takes a fresh fix on two tanks; they move slowly enough for that.
    pub fn step(&mut self, world: &World, watched: &Tank, ticks: u32) {
        let turn = ticks as usize % world.tanks().len().div_ceil(2).max(LEAST_FIXING_TICKS) * 2;
        let all_at_once = world.phase_ticks() == 0;
        let (skip, take) = if all_at_once {
            (0, MAX_TANKS)
        } else {
            (turn, 2)
        };
        for (fix, tank) in self
            .fixes
            .iter_mut()
            .zip(world.tanks())
            .skip(skip)
            .take(take)
        {
            let way = offset(watched.position.flat(), tank.position.flat());
            fix.bearing = way.bearing();
            let mut metres = metres(way.length());
            for digit in fix.range.iter_mut().rev() {
                *digit = if metres == 0 {
                    b' '
                } else {
                    b'0' + (metres % 10) as u8
                };
                metres /= 10;
            }
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        world: &World,
        camera: &Camera,
        watched: &Watched,
        aiming: bool,
    ) {
        // In a chase a marker shows the way to shoot, which is the shortest from the gun.
        let origin = if aiming {
            watched.tank.position
        } else {
            camera.eye()
        };
        let from_eye = offset_3d(camera.eye(), origin);
        let see = |place: Vec3| {
            let spot = camera.see_offset(from_eye + offset_3d(origin, place));
            spot.filter(|spot| VIEW.contains(spot.x, VIEW.y))
        };
        if aiming {
            draw_gunsight(canvas);
            if let Some(spot) = watched.tank.last_impact.and_then(see) {
                draw_cross(canvas, spot.x, spot.y);
            }
        }

        let mut labels = [Area::default(); MAX_TANKS];
        for enemy in world.enemies_of(watched.tank.id) {
            let fix = &self.fixes[enemy.id.index()];
            let colour = colours::player(enemy.id.colour()).shade(3);
            let turn = (fix.bearing - camera.heading()).signed_steps();
            let ahead = turn.abs() < Angle::QUARTER_TURN.signed_steps() || !aiming;
            let above = enemy
                .position
                .flat()
                .at_height(enemy.position.z + MARKER_LIFT);
            match ahead.then(|| see(above)).flatten() {
                Some(spot) => {
                    let tip = (spot.y - 3).clamp(VIEW.y + 13, VIEW.bottom() - 2);
                    let label = place_label(spot.x, tip - 4, &labels);
                    labels[enemy.id.index()] = label;
                    canvas.fill(Area::new(spot.x, label.y, 1, tip - label.y), colour);
                    canvas.fill(Area::new(spot.x - 2, tip - 3, 5, 1), colour);
                    canvas.fill(Area::new(spot.x - 1, tip - 2, 3, 1), colour);
                    draw_label(
                        canvas,
                        label,
                        enemy,
                        fix,
                        aiming && (spot.x - CENTRE).abs() <= 1,
                    );
                }
                None if aiming => draw_arrow(canvas, turn, colours::player(enemy.id.colour())),
                None => {}
            }
        }
    }
}

fn draw_gunsight(canvas: &mut Canvas) {
    for y in (VIEW.y + 6..VIEW.y + 100).step_by(6) {
        canvas.plot(CENTRE, y, WHITE);
        canvas.plot(CENTRE, y + 1, STEEL.shade(2));
    }
}

/// Above `bottom`, and moved further up if it would cover another.
fn place_label(x: i32, bottom: i32, others: &[Area]) -> Area {
    let left = (x - LABEL_WIDTH / 2).clamp(VIEW.x, VIEW.right() - LABEL_WIDTH);
    let mut label = Area::new(left, bottom - LABEL_HEIGHT + 1, LABEL_WIDTH, LABEL_HEIGHT);
    let covers = |label: &Area, other: &Area| other.width > 0 && other.overlap(label).is_some();
    while label.y - LABEL_HEIGHT > VIEW.y && others.iter().any(|other| covers(&label, other)) {
        label.y -= LABEL_HEIGHT + 1;
    }
    label
}

/// The range, over a strip that shows the enemy's health.
fn draw_label(canvas: &mut Canvas, label: Area, enemy: &Tank, fix: &Fix, lined_up: bool) {
    canvas.fill(label, if lined_up { FIRE.shade(4) } else { BLACK });
    let colour = colours::player(enemy.id.colour()).lightest();
    let style = if lined_up {
        LABEL
    } else {
        LABEL.coloured(colour)
    };
    canvas.text(
        style,
        label.x + label.width / 2,
        label.y + 1,
        fix.range.trim_ascii_start(),
    );

    let width = (i32::from(enemy.health) * label.width / i32::from(Tank::MAX_HEALTH)).max(1);
    canvas.fill(
        Area::new(label.x, label.bottom() - 1, width, 1),
        GREEN.shade(2),
    );
}

/// At the edge toward which to turn, and the lower the further round.
fn draw_arrow(canvas: &mut Canvas, turn: i32, colours: Ramp) {
    let y = VIEW.y + 20 + turn.abs() * (VIEW.height - 28) / 0x8000;
    let (symbol, x) = if turn < 0 {
        (Symbol::Left, VIEW.x + 1)
    } else {
        (Symbol::Right, VIEW.right() - 6)
    };
    canvas.symbol(
        symbol,
        x,
        y - 3,
        &[4, 4, 3, 3, 2, 1, 0].map(|shade| colours.first + shade),
    );
}
