//! Aids to aiming, laid over the forward view: the gunsight, and a marker for each other tank.

use super::console::Moment;
use super::map::draw_cross;
use super::shots::Shots;
use super::threat::Threat;
use crate::games::tanks::art::panel::{SPEECH, VIEW};
use crate::games::tanks::sim::{MAX_TANKS, Tank, World, metres, offset, offset_3d};
use crate::gfx::colours::{self, BLACK, FIRE, GREEN, Ramp, STEEL, WHITE};
use crate::gfx::{Canvas, Font, Symbol, TextStyle};
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec3};

const CENTRE: i32 = VIEW.x + VIEW.width / 2;
const LABEL: TextStyle = TextStyle::new(Font::Tiny, WHITE).centred();
const LABEL_WIDTH: i32 = 17;
const LABEL_HEIGHT: i32 = 8;
/// A marker floats this far above its tank's tracks.
const MARKER_LIFT: Fixed = Fixed::from_int(4);

/// The gun is on a tank when its bearing is within this many steps, which is half a degree.
const LINED_UP_STEPS: i32 = 100;
/// An enemy is named while its marker is within this many pixels of the gunsight.
const NAMING_PIXELS: i32 = 10;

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

    pub fn draw(&self, canvas: &mut Canvas, moment: &Moment, shots: &Shots) {
        let Moment {
            scene,
            camera,
            watched,
            director,
            ..
        } = *moment;
        let (world, own) = (scene.world, watched.tank.id);
        // From behind the tank a marker shows the way to shoot, which is the shortest from the gun.
        let origin = director.subject_at(Fixed::ONE);
        let from_eye = offset_3d(camera.eye(), origin);
        let see = |place: Vec3| {
            let spot = camera.see_offset(from_eye + offset_3d(origin, place));
            spot.filter(|spot| VIEW.contains(spot.x, VIEW.y))
        };
        let is_sighting = director.is_aiming() && !director.is_looking_round();
        let is_at_tank = director.is_aiming() && !director.is_zoomed();
        if is_sighting {
            draw_gunsight(canvas);
        }
        if director.is_aiming()
            && let Some(spot) = watched.tank.last_impact.and_then(see)
        {
            draw_cross(canvas, spot.x, spot.y);
        }

        let mut labels = [Area::default(); MAX_TANKS];
        let mut named = None;
        let mut least_aside = NAMING_PIXELS + 1;
        for tank in world.survivors() {
            if tank.id == own || watched.cannot_see(tank, world) {
                continue;
            }
            let fix = &self.fixes[tank.id.index()];
            let colours = colours::player(world.colour_of(tank.id));
            let is_enemy = world.are_enemies(own, tank.id);
            let danger = shots
                .is_ranging_on(tank.id, own)
                .then(|| Threat::colour(world));
            let turn = (fix.bearing - camera.heading()).signed_steps();
            let is_ahead = turn.abs() < Angle::QUARTER_TURN.signed_steps() || !is_at_tank;
            let place = tank.position.flat();
            let ground = if tank.buried {
                world.terrain().height_at(place)
            } else {
                tank.position.z
            };
            let Some(spot) = is_ahead
                .then(|| see(place.at_height(ground + MARKER_LIFT)))
                .flatten()
            else {
                if is_at_tank && is_enemy {
                    draw_arrow(canvas, turn, colours, danger);
                }
                continue;
            };

            let tip = (spot.y - 3).clamp(VIEW.y + 13, VIEW.bottom() - 2);
            let colour = colours.shade(3);
            canvas.fill(Area::new(spot.x - 2, tip - 3, 5, 1), colour);
            canvas.fill(Area::new(spot.x - 1, tip - 2, 3, 1), colour);
            if !is_enemy {
                draw_name(canvas, moment, tank, spot.x, tip - 4);
                continue;
            }
            let label = place_label(spot.x, tip - 4, &labels);
            labels[tank.id.index()] = label;
            canvas.fill(Area::new(spot.x, label.y, 1, tip - label.y), colour);
            let is_lined_up = is_sighting && turn.abs() <= LINED_UP_STEPS;
            draw_label(canvas, label, tank, fix, colours, is_lined_up);
            if let Some(colour) = danger {
                draw_danger_sign(canvas, label.right(), label.y, colour);
            }
            let aside = (spot.x - CENTRE).abs();
            if aside < least_aside {
                (named, least_aside) = (Some((tank, label)), aside);
            }
        }
        if let Some((tank, label)) = named {
            // Above any labels that are stacked on its own.
            let x = label.x + label.width / 2;
            let free = place_label(x, label.y - 2, &labels);
            draw_name(canvas, moment, tank, x, free.bottom());
        }
    }
}

#[inline(never)]
fn draw_name(canvas: &mut Canvas, moment: &Moment, tank: &Tank, x: i32, bottom: i32) {
    let colour = colours::player(moment.scene.world.colour_of(tank.id)).lightest();
    let name = moment.scene.names.of(tank.id).as_str().as_bytes();
    let width = canvas.text_width(Font::Tiny, name) + 2;
    let left = (x - width / 2).clamp(VIEW.x, VIEW.right() - width);
    canvas.fill(Area::new(left, bottom - 7, width, 7), BLACK);
    canvas.text(
        TextStyle::new(Font::Tiny, colour),
        left + 1,
        bottom - 6,
        name,
    );
}

/// An exclamation mark, beside an enemy that is ranging on the watched tank.
#[inline(never)]
fn draw_danger_sign(canvas: &mut Canvas, x: i32, y: i32, colour: u8) {
    canvas.fill(Area::new(x, y, 4, LABEL_HEIGHT), colour);
    canvas.fill(Area::new(x + 1, y + 1, 2, 4), BLACK);
    canvas.fill(Area::new(x + 1, y + 6, 2, 1), BLACK);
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
fn draw_label(
    canvas: &mut Canvas,
    label: Area,
    enemy: &Tank,
    fix: &Fix,
    colours: Ramp,
    lined_up: bool,
) {
    canvas.fill(label, if lined_up { FIRE.shade(4) } else { BLACK });
    let colour = colours.lightest();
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
fn draw_arrow(canvas: &mut Canvas, turn: i32, colours: Ramp, danger: Option<u8>) {
    let y = VIEW.y + 20 + turn.abs() * (SPEECH.y - VIEW.y - 24) / 0x8000;
    let (symbol, x) = if turn < 0 {
        (Symbol::Left, VIEW.x + 1)
    } else {
        (Symbol::Right, VIEW.right() - 6)
    };
    if let Some(colour) = danger {
        draw_danger_sign(canvas, if turn < 0 { x + 6 } else { x - 5 }, y - 4, colour);
    }
    canvas.symbol(
        symbol,
        x,
        y - 3,
        &[4, 4, 3, 3, 2, 1, 0].map(|shade| colours.first + shade),
    );
}
