//! Aids to aiming, laid over the forward view: the gunsight, and a marker for each other tank and
//! for each of a mission's tasks.

mod layout;

use super::console::Moment;
use super::map::draw_cross;
use super::shots::Shots;
use super::task_marks;
use super::threat::Threat;
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::sim::{Body, MAX_TANKS, Tank, Task, World, metres, offset};
use crate::gfx::Canvas;
use crate::gfx::colours::{self, STEEL, WHITE};
use crate::math::{Angle, Fixed, Vec3};
use layout::{Layout, Marker};

const CENTRE: i32 = VIEW.x + VIEW.width / 2;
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

impl Fix {
    #[inline(never)]
    fn between(from: &Vec3, to: &Vec3) -> Self {
        let way = offset(from.flat(), to.flat());
        let mut metres = metres(way.length());
        let mut range = [b' '; 4];
        for digit in range.iter_mut().rev() {
            *digit = b'0' + (metres % 10) as u8;
            metres /= 10;
            if metres == 0 {
                break;
            }
        }
        Self {
            bearing: way.bearing(),
            range,
        }
    }
}

#[derive(Default)]
pub struct Markers {
    fixes: [Fix; MAX_TANKS],
}

impl Markers {
    /// Takes a fresh fix on two tanks; they move slowly enough for that.
    pub fn step(&mut self, world: &World, watched: &Tank, ticks: u32, has_arrivals: bool) {
        let turn = ticks as usize % world.tanks().len().div_ceil(2).max(LEAST_FIXING_TICKS) * 2;
        let all_at_once = world.phase_ticks() == 0 || has_arrivals;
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
            *fix = Fix::between(&watched.position, &tank.position);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, moment: &Moment, shots: &Shots) {
        let (world, director) = (moment.scene.world, moment.director);
        let mut layout = Layout::new(canvas, moment);
        if layout.is_sighting {
            draw_gunsight(layout.canvas);
        }
        if director.is_aiming()
            && let Some(place) = &moment.watched.tank.last_impact
            && let Some(spot) = layout.see(place)
        {
            draw_cross(layout.canvas, spot.x, spot.y);
        }

        // The tasks come first, so that their labels have the best places.
        let mut marked = 0_u32;
        for task in world.tasks() {
            match task.vehicle() {
                Some(unit) => {
                    marked |= 1 << unit.index();
                    self.mark_tank(&mut layout, world.tank(unit), Some(&task), shots);
                }
                None => mark_site(&mut layout, &task),
            }
        }
        for tank in world.survivors() {
            if marked >> tank.id.index() & 1 == 0 {
                self.mark_tank(&mut layout, tank, None, shots);
            }
        }
        layout.name_the_nearest();
    }

    #[inline(never)]
    fn mark_tank<'a>(
        &self,
        layout: &mut Layout<'a>,
        tank: &'a Tank,
        task: Option<&Task>,
        shots: &Shots,
    ) {
        let Moment {
            scene,
            watched,
            effects,
            ..
        } = *layout.moment;
        let (world, own) = (scene.world, watched.tank.id);
        if tank.id == own || !tank.is_alive() || watched.cannot_see(tank, world) {
            return;
        }
        let place = tank.position.flat();
        let height = if tank.buried {
            world.terrain().height_at(place)
        } else {
            tank.position.z + effects.arrivals.height_of(tank.id)
        };
        let is_enemy = world.are_enemies(own, tank.id);
        let is_aimed_at = is_enemy || task.is_some_and(|task| task.duty.is_aimed_at());
        layout.draw(&Marker {
            tank: Some(tank),
            task,
            place: place.at_height(height + MARKER_LIFT),
            colours: colours::player(world.colour_of(tank.id)),
            fix: is_aimed_at.then_some(self.fixes[tank.id.index()]),
            danger: (is_enemy && shots.is_ranging_on(tank.id, own)).then(|| Threat::colour(world)),
        });
    }
}

/// For a building, a crate or a zone.
#[inline(never)]
fn mark_site(layout: &mut Layout, task: &Task) {
    let mut place = task.place;
    place.z += match task.body {
        Some(Body::Building(index)) => {
            let structures = layout.moment.scene.world.terrain().structures();
            structures[usize::from(index)].kind.height() + Fixed::ONE
        }
        _ => MARKER_LIFT,
    };
    let from = &layout.moment.watched.tank.position;
    layout.draw(&Marker {
        tank: None,
        task: Some(task),
        place,
        colours: task_marks::colours_of(task.duty),
        fix: task.duty.is_aimed_at().then(|| Fix::between(from, &place)),
        danger: None,
    });
}

fn draw_gunsight(canvas: &mut Canvas) {
    for y in (VIEW.y + 6..VIEW.y + 100).step_by(6) {
        canvas.plot(CENTRE, y, WHITE);
        canvas.plot(CENTRE, y + 1, STEEL.shade(2));
    }
}
