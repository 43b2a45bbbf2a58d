//! How a mission's tasks show on the ground, the map and the profile, and what they are called.
//! Their markers in the forward view are drawn with those of the tanks.

use super::Scene;
use super::actors::Actors;
use super::map::CELLS_PER_PIXEL;
use super::threat::draw_brackets;
use crate::campaign::LONGEST_LABEL;
use crate::games::tanks::sim::{Duty, Task};
use crate::gfx::colours::{self, BLACK, Ramp};
use crate::gfx::{Canvas, Typed};
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec2};
use crate::mission::Phrase;

/// How many flags stand round a zone, on HIGH and on LOW.
const FLAGS: [u16; 2] = [12, 8];
const FLAG_CELLS: i32 = 3;

/// In the order of [`Duty`]: the words before a name, and which player's colour it has.
static LOOKS: [(&str, u8); Duty::Landmark as usize + 1] = [
    ("DESTROY ", RED),
    ("PROTECT ", BLUE),
    ("COLLECT ", GREEN),
    ("DIG OUT ", YELLOW),
    ("BURY ", YELLOW),
    ("REACH ", YELLOW),
    ("HOLD ", YELLOW),
    ("ESCORT TO ", BLUE),
    ("HOLDING ", GREEN),
    ("ENEMY IN ", RED),
    ("", WHITE),
];
const BLUE: u8 = 0;
const RED: u8 = 1;
const YELLOW: u8 = 2;
const GREEN: u8 = 3;
const WHITE: u8 = 8;

#[inline(never)]
pub fn colours_of(duty: Duty) -> Ramp {
    colours::player(LOOKS[duty as usize].1)
}

impl Scene<'_> {
    /// Adds the label of one of a mission's units or zones to a line, or `otherwise` if it has none.
    #[inline(never)]
    pub(super) fn push_label(&self, line: &mut Typed, label: Phrase, otherwise: &str) {
        let mut buffer = [0; LONGEST_LABEL];
        line.push(match self.words.filter(|_| label != Phrase::EMPTY) {
            Some(words) => words.read(label, &mut buffer),
            None => otherwise.as_bytes(),
        });
    }

    /// Adds what is to be done to a line, as in "BONUS: PROTECT Bus".
    pub(super) fn push_order(&self, line: &mut Typed, task: &Task) {
        if task.is_bonus {
            line.push(b"BONUS: ");
        }
        line.push(LOOKS[task.duty as usize].0.as_bytes());
        match (task.vehicle(), task.body) {
            (Some(unit), _) => line.push(self.names.of(unit).as_bytes()),
            (None, Some(_)) => self.push_label(line, task.label, "THIS"),
            (None, None) => self.push_label(line, task.label, "THIS AREA"),
        }
    }
}

impl Actors<'_> {
    /// A ring of flags round each zone that an objective is about.
    #[inline(never)]
    pub(super) fn draw_zones(&self, canvas: &mut Canvas) {
        let flags = FLAGS[usize::from(self.is_low_detail)];
        for task in self.world.tasks() {
            if task.body.is_some() || task.duty == Duty::Landmark {
                continue;
            }
            let radius = Fixed::from_int(task.radius_cells.into());
            for flag in 0..flags {
                let bearing = Angle::from_steps(u16::MAX / flags * flag);
                let place = task.place.flat() + Vec2::from_bearing(bearing) * radius;
                let foot = place.at_height(self.world.terrain().height_at(place));
                if let Some(spot) = self.camera.see(foot) {
                    self.draw_flag(canvas, colours_of(task.duty), &spot, FLAG_CELLS);
                }
            }
        }
    }
}

/// At the pixel `x`, `y` of the map. The marks of the main objectives blink.
pub fn draw_on_map(canvas: &mut Canvas, task: &Task, (x, y): (i32, i32), ticks: u32) {
    let colours = colours_of(task.duty);
    let is_lit = task.duty.is_aimed_at() && !task.is_bonus && ticks & 16 == 0;
    let colour = colours.shade(3 + u8::from(is_lit));
    if task.body.is_none() {
        let radius = (i32::from(task.radius_cells) / CELLS_PER_PIXEL).max(3);
        canvas.ring(x + 1, y + 1, radius, &[BLACK; _]);
        return canvas.ring(x, y, radius, &[colour; _]);
    }
    // A vehicle or a crate draws its own dot over this one.
    canvas.fill(Area::new(x - 2, y - 2, 5, 5), BLACK);
    canvas.fill(Area::new(x - 1, y - 1, 3, 3), colours.lightest());
    if task.duty.is_aimed_at() {
        let colour = if is_lit { colours::WHITE } else { colour };
        draw_brackets(canvas, Area::new(x - 4, y - 4, 9, 9), colour);
    }
}

/// A small flag, whose foot is at the pixel `x`, `y` of the profile.
pub fn draw_on_profile(canvas: &mut Canvas, task: &Task, x: i32, y: i32) {
    canvas.fill(Area::new(x, y - 6, 1, 6), colours::WHITE);
    canvas.fill(
        Area::new(x + 1, y - 6, 3, 3),
        colours_of(task.duty).shade(3),
    );
}
