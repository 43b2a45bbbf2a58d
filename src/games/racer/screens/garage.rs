//! The garage before an event of the career: cars, upgrades and repairs.

use super::showroom::{self, FORM};
use crate::audio::cues;
use crate::far::{FarBlock, Text, text};
use crate::games::racer::sim::{BEST_GRADE, Build, Garage, Model, Part, World};
use crate::games::racer::sounds::GARAGE_TUNE;
use crate::gfx::colours::{FIRE, GREEN, STEEL};
use crate::gfx::{Symbol, Typed};
use crate::hal::{Area, DataError};
use crate::ui::{
    BODY, Cursor, Form, HEADING, Layout, NOTE, Row, Ui, WARNING, draw_gradient, draw_well,
};

const LAYOUT: Layout = Layout {
    area: FORM,
    heading: text!("Gran's garage"),
    row_height: 15,
    has_hints: true,
};
const CASH: Area = Area::new(FORM.x + 5, FORM.y + 116, FORM.width - 10, 22);
/// From a row's left, where its choice or its lamps begin.
const FIELD_X: i32 = 44;

/// Each has a label and a hint.
const PARTS: [(Text, Text); 3] = [
    (
        text!("Engine"),
        text!("More speed and pull. Right buys, and Left sells back."),
    ),
    (
        text!("Tyres"),
        text!("More grip. Right buys, and Left sells back."),
    ),
    (
        text!("Armour"),
        text!("Less damage, more weight. Right buys, Left sells back."),
    ),
];

#[derive(Default)]
pub struct GarageScreen {
    cursor: Cursor,
    /// The model that is being looked at, while the screen is open.
    viewed: Option<Model>,
    /// How the garage stood when it last opened, and when the player left it. A retry begins with
    /// what the last try began with, and this saves buying it all again.
    last_visit: Option<(Garage, Garage)>,
}

impl GarageScreen {
    pub fn close(&mut self) {
        (self.cursor, self.viewed) = Default::default();
    }

    /// One frame. Returns whether the player is ready to race.
    #[inline(never)]
    pub fn show(
        &mut self,
        ui: &mut Ui,
        world: &mut World,
        sheet: &mut FarBlock,
    ) -> Result<bool, DataError> {
        let Some(garage) = &mut world.garage else {
            return Ok(true);
        };
        let (opened, left) = self.last_visit.get_or_insert((*garage, *garage));
        if self.viewed.is_none() {
            if opened == garage {
                *garage = *left;
            } else {
                *opened = *garage;
            }
        }
        let viewed = self.viewed.get_or_insert(garage.build.model);
        ui.play_tune(GARAGE_TUNE);
        showroom::set_scene(ui, sheet)?;

        let mut form = Form::begin(ui, &mut self.cursor, &LAYOUT);
        let is_ready = form.button(
            text!("Race"),
            text!("To the grid. What you buy is yours to keep once you win."),
        );
        car_row(&mut form, garage, viewed);
        for (part, words) in Part::ALL.into_iter().zip(PARTS) {
            part_row(&mut form, garage, part, words);
        }
        repair_row(&mut form, garage);
        form.end();
        *left = *garage;

        draw_well(ui.canvas, CASH);
        ui.canvas.label(BODY, CASH.x + 5, CASH.y + 8, text!("Cash"));
        ui.canvas.print(
            HEADING.right_aligned(),
            CASH.right() - 5,
            CASH.y + 8,
            format_args!("${}", garage.cash),
        );
        let build = Build {
            model: *viewed,
            ..garage.build
        };
        let compared = if build == garage.build {
            Build::plain(build.model)
        } else {
            garage.build
        };
        showroom::draw_card(ui.canvas, sheet, build, compared);
        Ok(is_ready)
    }
}

fn labelled_row(form: &mut Form, label: Text, hint: Text) -> Option<Row> {
    let row = form.list_row(hint)?;
    form.ui
        .canvas
        .label(row.label_style(), row.area.x + 3, row.text_y(), label);
    Some(row)
}

/// At the right of a row: what something costs, in red if there is not enough cash.
fn draw_price(form: &mut Form, row: &Row, garage: &Garage, price: Result<i32, Text>) {
    let (style, words) = match price {
        Ok(refund @ ..0) => (
            NOTE.coloured(GREEN.lightest()),
            Typed::new(format_args!("+${}", -refund)),
        ),
        Ok(price) if price as u32 > garage.cash => (WARNING, Typed::new(format_args!("${price}"))),
        Ok(price) => (HEADING, Typed::new(format_args!("${price}"))),
        Err(words) => (NOTE, Typed::of(words)),
    };
    form.ui.canvas.text(
        style.right_aligned(),
        row.area.right() - 3,
        row.text_y(),
        words.as_bytes(),
    );
}

fn answer(form: &mut Form, is_done: bool) {
    form.ui
        .sound(if is_done { cues::CASH } else { cues::REFUSE });
}

fn car_row(form: &mut Form, garage: &mut Garage, viewed: &mut Model) {
    let hint = text!("Left and Right to look. Enter trades yours in at its full price.");
    let Some(row) = labelled_row(form, text!("Car"), hint) else {
        return;
    };
    let field = Area::new(row.area.x + FIELD_X - 14, row.text_y() - 2, 78, 11);
    let by_pointer = row.held_at.filter(|&x| row.is_chosen && x < field.right());
    let step = by_pointer.map_or(row.nudge, |x| {
        if x < field.x + field.width / 2 { -1 } else { 1 }
    });
    if step != 0 {
        *viewed =
            Model::numbered((*viewed as i32 + step).rem_euclid(Model::ALL.len() as i32) as u32);
        form.ui.sound(cues::MOVE);
    } else if row.is_chosen {
        answer(form, garage.change_car(*viewed));
    } else if !row.has_focus {
        // The card never shows a car that the player might think they had bought.
        *viewed = garage.build.model;
    }
    let canvas = &mut *form.ui.canvas;
    draw_well(canvas, field);
    canvas.symbol(Symbol::Left, field.x + 2, field.y + 2, &[FIRE.shade(12); _]);
    canvas.symbol(
        Symbol::Right,
        field.right() - 7,
        field.y + 2,
        &[FIRE.shade(12); _],
    );
    let centre = field.x + field.width / 2;
    canvas.text(
        row.label_style().centred(),
        centre,
        row.text_y(),
        viewed.name().as_bytes(),
    );
    let price = (*viewed != garage.build.model).then(|| garage.price_of_change(*viewed));
    draw_price(form, &row, garage, price.ok_or(text!("Yours")));
}

fn part_row(form: &mut Form, garage: &mut Garage, part: Part, (label, hint): (Text, Text)) {
    let Some(row) = labelled_row(form, label, hint) else {
        return;
    };
    if row.is_chosen || row.nudge > 0 {
        answer(form, garage.upgrade(part));
    } else if row.nudge < 0 || row.has_focus && form.ui.pointer.right.clicked {
        answer(form, garage.sell_upgrade(part));
    }
    let grade = garage.build.grades[part as usize];
    for step in 0..BEST_GRADE {
        let lamp = Area::new(
            row.area.x + FIELD_X + 21 * i32::from(step),
            row.text_y() - 1,
            19,
            9,
        );
        draw_well(form.ui.canvas, lamp);
        let ramp = if step < grade { GREEN } else { STEEL };
        draw_gradient(form.ui.canvas, lamp.inset(1), ramp, 3, 2);
    }
    let price = (grade < BEST_GRADE).then(|| part.price(grade + 1) as i32);
    draw_price(form, &row, garage, price.ok_or(text!("Best")));
}

fn repair_row(form: &mut Form, garage: &mut Garage) {
    let hint = text!("Damage slows a car by up to 12%. Enter mends it.");
    let Some(row) = labelled_row(form, text!("Repair"), hint) else {
        return;
    };
    if row.is_chosen || row.nudge > 0 {
        answer(form, garage.repair());
    }
    let style = if garage.damage > 0 { WARNING } else { BODY };
    let words = format_args!("{}% damage", garage.damage);
    form.ui
        .canvas
        .print(style, row.area.x + FIELD_X, row.text_y(), words);
    let price = (garage.damage > 0).then(|| garage.price_of_repairs() as i32);
    draw_price(form, &row, garage, price.ok_or(Text::EMPTY));
}
