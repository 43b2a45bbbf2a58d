//! Calibrating a joystick, in two steps: its centre, and then its ends.

use super::form::draw_frame;
use super::{BODY, Layout, NOTE, Ui, draw_well};
use crate::audio::cues;
use crate::far::text;
use crate::gfx::colours::{FIRE, WHITE};
use crate::hal::{Area, Key, Pulse, STICK_AXES};
use crate::stick::Calibration;

const BAR_PITCH: i32 = 7;

#[derive(Default)]
pub struct Calibrator {
    has_centre: bool,
    /// The pulses seen so far, of each axis that was plugged in at the first step.
    found: [Option<Calibration>; STICK_AXES],
}

impl Calibrator {
    /// One frame. Returns whether the player has finished or given up.
    #[inline(never)]
    pub fn show(&mut self, ui: &mut Ui, area: Area) -> bool {
        for (axis, found) in self.found.iter_mut().enumerate() {
            let pulse = ui.sticks.pulse(axis);
            if !self.has_centre {
                *found = pulse.map(Calibration::at_centre);
            } else if let (Some(found), Some(pulse)) = (found, pulse) {
                found.include(pulse);
            }
        }
        self.draw(ui, area);

        if ui.take_key(Key::ESCAPE) || ui.pointer.right.clicked {
            ui.sound(cues::BACK);
            return true;
        }
        if !(ui.take_key(Key::ENTER) || ui.pointer.left.clicked) {
            return false;
        }
        ui.sound(cues::CHOOSE);
        if self.has_centre {
            self.keep(ui);
        }
        core::mem::replace(&mut self.has_centre, true)
    }

    /// An axis that was not moved keeps the calibration that it had.
    fn keep(&self, ui: &mut Ui) {
        let mut notice = text!("The stick did not move, so nothing has changed");
        for (saved, found) in ui.settings.calibrations.iter_mut().zip(self.found) {
            if found.is_some_and(|found| found.is_usable()) {
                *saved = found;
                notice = text!("The stick is calibrated");
            }
        }
        ui.sticks.reset();
        ui.notify(format_args!("{notice}"));
    }

    fn draw(&self, ui: &mut Ui, area: Area) {
        let layout = Layout {
            area,
            heading: text!("Calibrate"),
            row_height: 1,
            has_hints: false,
        };
        let room = draw_frame(ui, &layout).inset(2);
        let request = if self.has_centre {
            text!(
                "Move each stick and lever as far as it goes, every way. Then press button 1 or Enter."
            )
        } else {
            text!(
                "Let go of the stick, and put any lever in the middle. Then press button 1 or Enter."
            )
        };
        ui.canvas.passage(BODY, room, request);
        let footer_y = room.bottom() - 7;
        ui.canvas
            .label(NOTE, room.x, footer_y, text!("Button 2 or Esc gives up."));

        let top = footer_y - 3 - STICK_AXES as i32 * BAR_PITCH;
        for (axis, found) in self.found.iter().enumerate() {
            let y = top + axis as i32 * BAR_PITCH;
            let bar = Area::new(room.x, y, room.width, BAR_PITCH - 1);
            draw_well(ui.canvas, bar);
            let track = bar.inset(1);
            let span = |from: u16, to: u16| {
                let along = |pulse: u16| {
                    i32::from(pulse.min(Pulse::LONGEST)) * (track.width - 2)
                        / i32::from(Pulse::LONGEST)
                };
                Area::new(
                    track.x + along(from),
                    track.y,
                    along(to) - along(from) + 2,
                    track.height,
                )
            };
            if let (Some(found), Some(pulse)) = (found, ui.sticks.pulse(axis)) {
                ui.canvas.fill(span(found.low, found.high), FIRE.shade(8));
                ui.canvas.fill(span(pulse, pulse), WHITE);
            }
        }
    }
}
