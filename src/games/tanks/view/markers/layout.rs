//! Where each marker goes on the screen, and what it looks like.

use super::{CENTRE, Fix};
use crate::games::tanks::art::panel::{OBJECTIVES, SPEECH, VIEW};
use crate::games::tanks::sim::{Duty, MAX_TANKS, Tank, Task, UnitSetting, offset_3d};
use crate::games::tanks::view::console::Moment;
use crate::games::tanks::view::mission_sprites::badge_of;
use crate::gfx::colours::{BLACK, CYAN, FIRE, GREEN, Ramp, WHITE};
use crate::gfx::terrain::Spot;
use crate::gfx::{Canvas, Font, Symbol, TextStyle, Typed};
use crate::hal::Area;
use crate::math::{Angle, Fixed, List, Vec3};

const LABEL: TextStyle = TextStyle::new(Font::Tiny, WHITE).centred();
const LABEL_WIDTH: i32 = 17;
/// The range of a bonus task has the colour of its line in the list of objectives.
const BONUS_COLOUR: u8 = CYAN.lightest();
const BADGE_WIDTH: i32 = 9;
const LABEL_HEIGHT: i32 = 8;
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

/// What is marked: a vehicle, a task, or a vehicle that is a task.
pub(super) struct Marker<'a, 'task> {
    pub tank: Option<&'a Tank>,
    pub task: Option<&'task Task>,
    /// What it points down at.
    pub place: Vec3,
    pub colours: Ramp,
    /// Only for what has to be shot at or driven to.
    pub fix: Option<Fix>,
    /// The colour of its warning, if it is ranging on the watched tank.
    pub danger: Option<u8>,
}

/// Places one frame's markers so that their labels do not cover each other.
pub(super) struct Layout<'a> {
    pub canvas: &'a mut Canvas,
    pub moment: &'a Moment<'a>,
    /// From behind the tank a marker shows the way to shoot, which is the shortest from the gun.
    origin: Vec3,
    eye_to_origin: Vec3,
    pub is_sighting: bool,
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

impl<'a> Layout<'a> {
    pub fn new(canvas: &'a mut Canvas, moment: &'a Moment<'a>) -> Self {
        let (world, director) = (moment.scene.world, moment.director);
        let origin = director.subject_at(Fixed::ONE);
        Self {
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
        }
    }

    #[inline(never)]
    pub fn see(&self, place: &Vec3) -> Option<Spot> {
        let from_eye = self.eye_to_origin + offset_3d(self.origin, *place);
        let spot = self.moment.camera.see_offset(from_eye);
        spot.filter(|spot| VIEW.contains(spot.x, VIEW.y))
    }

    #[inline(never)]
    pub fn draw(&mut self, marker: &Marker<'a, '_>) {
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
        // Two labels that touched would read as one number.
        let spaced = Area::new(area.x - 1, area.y, area.width + 2, area.height);
        (self.labels.as_slice().iter()).any(|label| label.overlap(&spaced).is_some())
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
        if let Some(badge) = marker.task.and_then(|task| badge_of(task.duty)) {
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

    pub fn name_the_nearest(&mut self) {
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
    /// Zero for one that has only a name.
    #[inline(never)]
    fn label_width(&self) -> i32 {
        let has_badge = self.task.is_some_and(|task| task.duty != Duty::Landmark);
        BADGE_WIDTH * i32::from(has_badge) + LABEL_WIDTH * i32::from(self.fix.is_some())
    }
}

/// An exclamation mark, beside an enemy that is ranging on the watched tank.
#[inline(never)]
fn draw_danger_sign(canvas: &mut Canvas, x: i32, y: i32, colour: u8) {
    canvas.fill(Area::new(x, y, 4, LABEL_HEIGHT), colour);
    canvas.fill(Area::new(x + 1, y + 1, 2, 4), BLACK);
    canvas.fill(Area::new(x + 1, y + 6, 2, 1), BLACK);
}
