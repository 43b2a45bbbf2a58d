//! Choosing a ship, while it turns in view.

use super::setup::{self, Row, TABLE};
use crate::far::text;
use crate::games::space::sim::Outfit;
use crate::games::space::view::View;
use crate::gfx::colours::{CYAN, EARTH, FIRE, STEEL};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::{Area, DataError};
use crate::math::Angle;
use crate::ui::{Cursor, Form, Layout, Ui, draw_plate, draw_well};

const FORM: Layout = Layout {
    area: Area::new(178, 28, 138, 154),
    heading: text!("Your ship"),
    row_height: 18,
    has_hints: true,
};
const BAY: Area = Area::new(4, 28, 170, 154);
const WINDOW: Area = Area::new(BAY.x + 6, BAY.y + 6, BAY.width - 12, 108);

#[inline(never)]
pub fn show(ui: &mut Ui, view: &mut View) -> Result<(), DataError> {
    if ui.set_backdrop(text!("HANGAR"))? {
        view.load(ui, ui.settings.setup[Row::Sector as usize] as u8)?;
    }
    let mut cursor = Cursor::default();
    loop {
        ui.begin_frame();
        let mut form = Form::begin(ui, &mut cursor, &FORM);
        for (row, setting) in TABLE.iter().enumerate().skip(Row::Hull as usize) {
            form.ui.settings.setup[row] = form.setting(setting, form.ui.settings.setup[row]);
        }
        let is_done =
            form.button(text!("Done"), text!("Keeps this ship for every battle.")) | form.end();

        let outfit = setup::outfit(&ui.settings.setup);
        ui.canvas.begin(BAY);
        draw_plate(ui.canvas, BAY);
        draw_well(ui.canvas, WINDOW.inset(-1));
        draw_figures(ui.canvas, outfit);
        view.has_outlines = ui.settings.setup[Row::Outlines as usize] != 0;
        view.show_off(
            ui.canvas,
            &WINDOW,
            outfit,
            Angle::from_steps((ui.now.0 >> 7) as u16),
        );
        ui.end_frame();
        if is_done {
            ui.save_settings();
            return Ok(());
        }
    }
}

/// The hull's on the left, and the load-out's on the right.
#[inline(never)]
fn draw_figures(canvas: &mut Canvas, outfit: Outfit) {
    const LABEL: TextStyle = TextStyle::new(Font::Tiny, EARTH.lightest()).shadowed();
    let (hull, [ions, flares, mines]) = (outfit.hull(), outfit.loadout().stores);
    let figures = [
        ("Speed", (hull.cruising_speed * 7).round()),
        ("Turn", (hull.turn_rate * 200).round()),
        ("Armour", (hull.armour + hull.shield) / 18),
        ("Ions", ions.into()),
        ("Flares", flares.into()),
        ("Mines", mines.into()),
    ];
    for (place, (label, pips)) in (0..).zip(figures) {
        let (x, y) = (
            WINDOW.x + place / 3 * 82,
            WINDOW.bottom() + 6 + place % 3 * 10,
        );
        canvas.text(LABEL, x, y + 1, label.as_bytes());
        draw_well(canvas, Area::new(x + 28, y - 1, 48, 9));
        let lit = if place < 3 {
            CYAN.shade(2)
        } else {
            FIRE.shade(10)
        };
        for pip in 0..9 {
            let colour = if pip < pips { lit } else { STEEL.shade(2) };
            canvas.fill(Area::new(x + 30 + pip * 5, y + 1, 4, 5), colour);
        }
    }
}
