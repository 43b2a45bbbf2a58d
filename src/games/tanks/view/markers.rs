//! Aids to aiming, laid over the forward view: the gunsight, and a marker for each other tank and
//! for each of a mission's tasks.

use super::console::Moment;
use super::map::draw_cross;
use super::shots::Shots;
use super::threat::Threat;
use super::{mission_sprites, task_marks};
use crate::games::tanks::art::panel::{OBJECTIVES, SPEECH, VIEW};
use crate::games::tanks::sim::{
    Body, Duty, MAX_TANKS, Tank, Task, UnitSetting, World, metres, offset, offset_3d,
};
use crate::gfx::colours::{self, BLACK, CYAN, FIRE, GREEN, Ramp, STEEL, WHITE};
use crate::gfx::terrain::Spot;
use crate::gfx::{Canvas, Font, Symbol, TextStyle, Typed};
use crate::hal::Area;
use crate::math::{Angle, Fixed, List, Vec3};

const CENTRE: i32 = VIEW.x + VIEW.width / 2;
const LABEL: TextStyle = TextStyle::new(Font::Tiny, WHITE).centred();
const LABEL_WIDTH: i32 = 17;
/// The range of a bonus task has the colour of its line in the list of objectives.
const BONUS_COLOUR: u8 = CYAN.lightest();
const BADGE_WIDTH: i32 = 9;
const LABEL_HEIGHT: i32 = 8;
/// A marker floats this far above its tank's tracks.
const MARKER_LIFT: Fixed = Fixed::from_int(4);

/// The rows in which an arrow at the edge may stand: in a skirmish, and in a mission, whose
/// objectives and radio cover more of the view.
const ARROW_ROWS: [(i32, i32); 2] = [
    (VIEW.y + 20, SPEECH.y - 4),
    (OBJECTIVES.bottom() + 20, VIEW.bottom() - 44),
];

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

/// What is marked: a vehicle, a task, or a vehicle that is a task.
struct Marker<'a, 'task> {
    tank: Option<&'a Tank>,
    task: Option<&'task Task>,
    /// What it points down at.
    place: Vec3,
    colours: Ramp,
    /// Only for what has to be shot at or driven to.
    fix: Option<Fix>,
    /// The colour of its warning, if it is ranging on the watched tank.
    danger: Option<u8>,
}

/// Places one frame's markers so that their labels do not cover each other.
struct Layout<'a> {
    canvas: &'a mut Canvas,
    moment: &'a Moment<'a>,
    /// From behind the tank a marker shows the way to shoot, which is the shortest from the gun.
    origin: Vec3,
    eye_to_origin: Vec3,
    is_sighting: bool,
    is_at_tank: bool,
    /// No label goes above this row.
    top: i32,
    labels: List<Area, MAX_TANKS>,
    /// The marker that is nearest to the gunsight.
    named: Option<Named<'a>>,
    least_aside: i32,
}

struct Named<'a> {
    tank: Option<&'a Tank>,
    task: Option<Task>,
    colour: u8,
    label: Area,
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
        let origin = director.subject_at(Fixed::ONE);
        let mut layout = Layout {
            canvas,
            moment,
            origin,
            eye_to_origin: offset_3d(moment.camera.eye(), origin),
            is_sighting: director.is_aiming() && !director.is_looking_round(),
            is_at_tank: director.is_aiming() && !director.is_zoomed(),
            top: if world.is_mission() {
                OBJECTIVES.bottom()
            } else {
                VIEW.y
            },
            labels: List::default(),
            named: None,
            least_aside: NAMING_PIXELS + 1,
        };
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
                None => layout.mark_site(&task),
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

impl<'a> Layout<'a> {
    #[inline(never)]
    fn see(&self, place: &Vec3) -> Option<Spot> {
        let from_eye = self.eye_to_origin + offset_3d(self.origin, *place);
        let spot = self.moment.camera.see_offset(from_eye);
        spot.filter(|spot| VIEW.contains(spot.x, VIEW.y))
    }

    /// For a building, a crate or a zone.
    #[inline(never)]
    fn mark_site(&mut self, task: &Task) {
        let mut place = task.place;
        place.z += match task.body {
            Some(Body::Building(index)) => {
                let structures = self.moment.scene.world.terrain().structures();
                structures[usize::from(index)].kind.height() + Fixed::ONE
            }
            _ => MARKER_LIFT,
        };
        let from = &self.moment.watched.tank.position;
        self.draw(&Marker {
            tank: None,
            task: Some(task),
            place,
            colours: task_marks::colours_of(task.duty),
            fix: task.duty.is_aimed_at().then(|| Fix::between(from, &place)),
            danger: None,
        });
    }

    #[inline(never)]
    fn draw(&mut self, marker: &Marker<'a, '_>) {
        let heading = self.moment.camera.heading();
        let turn = marker
            .fix
            .map_or(0, |fix| (fix.bearing - heading).signed_steps());
        let is_ahead = turn.abs() < Angle::QUARTER_TURN.signed_steps() || !self.is_at_tank;
        let Some(spot) = is_ahead.then(|| self.see(&marker.place)).flatten() else {
            if self.is_at_tank && marker.fix.is_some() {
                self.draw_at_edge(marker, turn);
            }
            return;
        };

        let tip = (spot.y - 3).clamp(self.top + 13, VIEW.bottom() - 2);
        let colour = marker.colours.shade(3);
        self.canvas
            .fill(Area::new(spot.x - 2, tip - 3, 5, 1), colour);
        self.canvas
            .fill(Area::new(spot.x - 1, tip - 2, 3, 1), colour);
        let named = |label| Named {
            tank: marker.tank,
            task: marker.task.copied(),
            colour: marker.colours.lightest(),
            label,
        };
        let width = marker.label_width();
        if width == 0 {
            return self.draw_name(&named(Area::new(spot.x, tip - 2, 0, 0)));
        }
        let label = self.free_place(spot.x, tip - 4, width);
        self.labels.push(label);
        self.canvas
            .fill(Area::new(spot.x, label.y, 1, tip - label.y), colour);
        let is_lined_up = self.is_sighting && marker.fix.is_some() && turn.abs() <= LINED_UP_STEPS;
        self.draw_label(marker, label, is_lined_up);
        if let Some(colour) = marker.danger {
            draw_danger_sign(self.canvas, label.right(), label.y, colour);
        }
        // What has to be aimed at is named before what has only to be protected.
        let least = NAMING_PIXELS * i32::from(marker.fix.is_none());
        let aside = (spot.x - CENTRE).abs().max(least);
        if aside < self.least_aside {
            (self.named, self.least_aside) = (Some(named(label)), aside);
        }
    }

    /// An arrow at the edge toward which to turn, and the lower the further round. A task has its
    /// label beside it, if there is room.
    fn draw_at_edge(&mut self, marker: &Marker, turn: i32) {
        let (top, bottom) = ARROW_ROWS[usize::from(self.top != VIEW.y)];
        let y = top + turn.abs() * (bottom - top) / 0x8000;
        // The left edge of something `width` wide that stands `inward` from the edge.
        let from_edge = |inward: i32, width: i32| match turn {
            ..0 => VIEW.x + inward,
            _ => VIEW.right() - inward - width,
        };
        let symbol = if turn < 0 {
            Symbol::Left
        } else {
            Symbol::Right
        };
        let shades = [4, 4, 3, 3, 2, 1, 0].map(|shade| marker.colours.first + shade);
        self.canvas.symbol(symbol, from_edge(1, 5), y - 3, &shades);
        let mut inward = 7;
        if let Some(colour) = marker.danger {
            draw_danger_sign(self.canvas, from_edge(inward, 4), y - 4, colour);
            inward += 4;
        }
        if marker.task.is_some() {
            let width = marker.label_width();
            let label = Area::new(from_edge(inward, width), y - 4, width, LABEL_HEIGHT);
            if !self.is_taken(&label) {
                self.labels.push(label);
                self.draw_label(marker, label, false);
            }
        }
    }

    #[inline(never)]
    fn is_taken(&self, area: &Area) -> bool {
        (self.labels.as_slice().iter()).any(|label| label.overlap(area).is_some())
    }

    /// Above `bottom`, and moved further up if it would cover a label.
    #[inline(never)]
    fn free_place(&self, x: i32, bottom: i32, width: i32) -> Area {
        let left = (x - width / 2).clamp(VIEW.x, VIEW.right() - width);
        let mut area = Area::new(left, bottom - LABEL_HEIGHT + 1, width, LABEL_HEIGHT);
        while area.y - LABEL_HEIGHT > self.top && self.is_taken(&area) {
            area.y -= LABEL_HEIGHT + 1;
        }
        area
    }

    /// A task's badge and the range, over a strip that shows a vehicle's health.
    #[inline(never)]
    fn draw_label(&mut self, marker: &Marker, label: Area, is_lined_up: bool) {
        let canvas = &mut *self.canvas;
        canvas.fill(label, if is_lined_up { FIRE.shade(4) } else { BLACK });
        if let Some(duty) = marker.duty() {
            let badge = mission_sprites::badge(duty as i32);
            canvas.copy(&self.moment.sprites.sheet, badge, label.x + 1, label.y);
        }
        if let Some(fix) = &marker.fix {
            let colour = match marker.task {
                _ if is_lined_up => WHITE,
                Some(task) if task.is_bonus => BONUS_COLOUR,
                _ => marker.colours.lightest(),
            };
            let (x, range) = (
                label.right() - LABEL_WIDTH / 2 - 1,
                fix.range.trim_ascii_start(),
            );
            canvas.text(LABEL.coloured(colour), x, label.y + 1, range);
        }
        if let Some(tank) = marker.tank {
            let unit = self.moment.scene.world.unit_of(tank.id);
            let full = unit.map_or(Tank::MAX_HEALTH.into(), |unit| UnitSetting::Health.of(unit));
            let width =
                (i32::from(tank.health) * label.width / i32::from(full)).clamp(1, label.width);
            canvas.fill(
                Area::new(label.x, label.bottom() - 1, width, 1),
                GREEN.shade(2),
            );
        }
    }

    fn name_the_nearest(&mut self) {
        if let Some(named) = self.named.take() {
            self.draw_name(&named);
        }
    }

    /// Above its label, and any others that are stacked on that.
    #[inline(never)]
    fn draw_name(&mut self, named: &Named) {
        let (scene, mut line) = (self.moment.scene, Typed::EMPTY);
        if let Some(task) = &named.task {
            scene.push_order(&mut line, task);
        } else if let Some(tank) = named.tank {
            line.push(scene.names.of(tank.id).as_bytes());
        }
        let width = self.canvas.text_width(Font::Tiny, line.as_bytes()) + 2;
        let x = named.label.x + named.label.width / 2;
        let area = self.free_place(x, named.label.y - 2, width);
        self.labels.push(area);
        self.canvas
            .fill(Area::new(area.x, area.y + 1, width, 7), BLACK);
        let style = TextStyle::new(Font::Tiny, named.colour);
        self.canvas
            .text(style, area.x + 1, area.y + 2, line.as_bytes());
    }
}

impl Marker<'_, '_> {
    /// The one that its badge shows.
    fn duty(&self) -> Option<Duty> {
        (self.task.map(|task| task.duty)).filter(|&duty| duty != Duty::Landmark)
    }

    /// Zero for one that has only a name.
    #[inline(never)]
    fn label_width(&self) -> i32 {
        BADGE_WIDTH * i32::from(self.duty().is_some()) + LABEL_WIDTH * i32::from(self.fix.is_some())
    }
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
