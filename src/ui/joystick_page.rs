//! The joystick's options, above a display of what it is doing.

use super::calibration::Calibrator;
use super::keys_page::KeysPage;
use super::{
    BODY, Cursor, Form, HEADING, Layout, NOTE, Ui, WARNING, draw_key, draw_plate, draw_well,
};
use crate::far::{Text, text};
use crate::gfx::colours::{FIRE, STEEL};
use crate::hal::{Area, STICK_AXES};
use crate::settings::{COMMON, Common};
use crate::stick::{Arrangement, FULL};

const MONITOR_HEIGHT: i32 = 35;
/// Of the square in which a pair of axes is shown.
const SQUARE: i32 = 27;

const AXIS_ROWS: [Common; 5] = [
    Common::DeadZone,
    Common::InvertAxis1,
    Common::InvertAxis2,
    Common::InvertAxis3,
    Common::InvertAxis4,
];

#[derive(Default)]
pub struct JoystickPage {
    cursor: Cursor,
    buttons: Option<KeysPage>,
    calibrator: Option<Calibrator>,
    /// Off takes effect only when the page is left, so that a pad can step past it.
    wants_off: bool,
}

impl JoystickPage {
    /// One frame. Returns whether the player has left.
    #[inline(never)]
    pub fn show(&mut self, ui: &mut Ui, area: Area) -> bool {
        if self.buttons.is_some() {
            self.buttons.take_if(|page| page.show(ui, area));
            return false;
        }
        let height = area.height - MONITOR_HEIGHT;
        let upper = Area { height, ..area };
        draw_monitor(
            ui,
            Area::new(area.x, upper.bottom(), area.width, MONITOR_HEIGHT),
        );
        if self.calibrator.is_some() {
            self.calibrator.take_if(|steps| steps.show(ui, upper));
            return false;
        }
        let is_done = self.show_rows(ui, upper);
        if is_done && self.wants_off {
            ui.settings.set(Common::Joystick, Arrangement::Off as u32);
        }
        is_done
    }

    fn show_rows(&mut self, ui: &mut Ui, area: Area) -> bool {
        let layout = Layout {
            area,
            heading: text!("Joystick"),
            row_height: 12,
            has_hints: true,
        };
        let mut form = Form::begin(ui, &mut self.cursor, &layout);
        let in_force = form.ui.settings.get(Common::Joystick);
        let off = Arrangement::Off as u32;
        let shown = if self.wants_off { off } else { in_force };
        let chosen = form.setting(&COMMON[Common::Joystick as usize], shown);
        self.wants_off = chosen == off;
        if !self.wants_off && chosen != in_force {
            form.ui.settings.set(Common::Joystick, chosen);
            form.ui.sticks.reset();
        }
        if form.button(
            text!("Calibrate"),
            text!("For a stick that drifts or falls short of its ends, and for a throttle."),
        ) {
            self.calibrator = Some(Calibrator::default());
        }
        if form.button(
            text!("Buttons"),
            text!("Choose what each button and direction does."),
        ) {
            self.buttons = Some(KeysPage::for_stick());
        }
        for row in AXIS_ROWS {
            let value = form.setting(&COMMON[row as usize], form.ui.settings.get(row));
            form.ui.settings.set(row, value);
        }
        if form.button(
            text!("Forget calibration"),
            text!("The games then find the centre by themselves, which suits a pad."),
        ) {
            form.ui.settings.calibrations = [None; _];
            form.ui.sticks.reset();
        }
        form.button(text!("Done"), Text::EMPTY) | form.end()
    }
}

/// Shows each pair of axes as a dot in a square, and the buttons as lamps.
#[inline(never)]
fn draw_monitor(ui: &mut Ui, area: Area) {
    ui.canvas.begin(area);
    draw_plate(ui.canvas, area);
    let setup = ui.settings.stick_setup();
    let positions: [_; STICK_AXES] =
        core::array::from_fn(|axis| ui.sticks.position(axis, setup.dead_zone));
    let mut x = area.x + 5;
    for pair in positions.chunks(2) {
        let square = Area::new(x, area.y + 4, SQUARE, SQUARE);
        let (middle_x, middle_y) = (square.x + SQUARE / 2, square.y + SQUARE / 2);
        draw_well(ui.canvas, square);
        let across = Area::new(square.x + 2, middle_y, SQUARE - 4, 1);
        ui.canvas.fill(across, STEEL.shade(5));
        let down = Area::new(middle_x, square.y + 2, 1, SQUARE - 4);
        ui.canvas.fill(down, STEEL.shade(5));
        if pair != [None; 2] {
            let offset = |axis: usize| pair[axis].unwrap_or(0) * (SQUARE / 2 - 3) / FULL;
            let dot = Area::new(middle_x + offset(0) - 1, middle_y + offset(1) - 1, 3, 3);
            ui.canvas.fill(dot, FIRE.shade(13));
        }
        x += SQUARE + 3;
    }

    let buttons = ui.machine.read_game_port().buttons();
    for button in 0..4 {
        let lamp = Area::new(x + 2 + i32::from(button) * 17, area.y + 5, 15, 11);
        let is_down = buttons & 1 << button != 0;
        draw_key(ui.canvas, lamp, is_down);
        let style = if is_down { HEADING } else { BODY }.centred();
        ui.canvas
            .text(style, lamp.x + 8, lamp.y + 2, &[b'1' + button]);
    }

    let is_plugged_in = |axis: &usize| ui.sticks.pulse(*axis).is_some();
    let mut axes = (0..STICK_AXES).filter(is_plugged_in);
    let (count, idle) = (
        axes.clone().count(),
        axes.find(|&axis| positions[axis].is_none()),
    );
    let (x, y) = (x + 2, area.y + 22);
    match idle {
        _ if setup.arrangement == Arrangement::Off => {
            ui.canvas.label(NOTE, x, y, text!("Switched off"))
        }
        _ if count == 0 => ui.canvas.label(WARNING, x, y, text!("No stick answers")),
        Some(axis) => ui.canvas.print(
            WARNING,
            x,
            y,
            format_args!("Axis {} is off centre", axis + 1),
        ),
        None => ui
            .canvas
            .print(NOTE, x, y, format_args!("Axes found: {count}")),
    };
}
