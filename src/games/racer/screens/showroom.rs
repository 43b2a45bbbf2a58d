//! A card about a model of car, and the page of set-up on which one is chosen.

use super::setup::{self, FIRST_CAR_ROW, TABLE};
use crate::far::{FarBlock, Text, text};
use crate::games::racer::ai::NAMES;
use crate::games::racer::art::{faces, showroom};
use crate::games::racer::sim::{Build, Handling, Model, TOP_SPEED};
use crate::gfx::colours::{FIRE, GREEN, STEEL, WHITE};
use crate::gfx::{Canvas, Font, Sheet, TextStyle};
use crate::hal::{Area, DataError};
use crate::math::Fixed;
use crate::settings::Choices;
use crate::ui::{
    BODY, Cast, Cursor, Form, HEADING, Layout, Ui, draw_gradient, draw_plate, draw_well,
};

/// For the portraits in briefings. No page of set-up chooses among them.
pub static CAST: Cast = Cast {
    file: faces::BIG_FILE,
    names: &NAMES,
    habits: &[],
    first_row: usize::MAX,
};

pub const FORM: Area = Area::new(2, 26, 174, 170);
const CARD: Area = Area::new(176, 26, 142, 170);
const PICTURE: Area = Area::new(CARD.x + 7, CARD.y + 6, 128, 64);
const BAR_WIDTH: i32 = 82;

const CHARACTERS: [Text; Model::ALL.len()] = [
    text!("The stock class. It is good at nothing in particular, and bad at nothing either."),
    text!("Quick off the mark, and glued to the road. Best on ice and between walls."),
    text!("It hardly notices mud, dirt or grass, so any corner can be cut."),
    text!("Slow to get going, but others bounce off it, and it seldom needs mending."),
    text!("Nothing is faster in a straight line. It would rather not turn at all."),
    text!("Fast and grippy on tarmac, hopeless off it, and made of eggshell."),
];

/// A label, and the share of its bar that a car fills.
type Rating = (Text, fn(&Handling) -> Fixed);

const RATINGS: [Rating; 5] = [
    (text!("SPEED"), |it| {
        (it.top_speed / TOP_SPEED - Fixed::ratio(8, 10)) * 19 / 10
    }),
    (text!("PULL"), |it| (it.pull - Fixed::HALF) * 7 / 10),
    (text!("GRIP"), |it| (it.grip - Fixed::HALF) * 6 / 10),
    (text!("OFF ROAD"), |it| {
        (it.ruggedness + Fixed::HALF) * 8 / 10
    }),
    (text!("STRENGTH"), |it| {
        (Fixed::from_int(it.toughness.into()) / 580).sqrt()
    }),
];

/// Puts up the backdrop, and reads the cars' pictures into `sheet` whenever that is new.
pub fn set_scene(ui: &mut Ui, sheet: &mut FarBlock) -> Result<(), DataError> {
    if ui.set_backdrop(text!("GARAGE"))? {
        sheet.load_picture(ui.machine, ui.canvas, showroom::FILE, showroom::SIZE.height)?;
    }
    Ok(())
}

/// A white notch on each bar shows how `compared` does.
#[inline(never)]
pub fn draw_card(canvas: &mut Canvas, sheet: &FarBlock, build: Build, compared: Build) {
    const LABEL: TextStyle = TextStyle::new(Font::Tiny, STEEL.shade(13));

    canvas.begin(CARD);
    draw_plate(canvas, CARD);
    draw_well(canvas, PICTURE.inset(-1));
    canvas.copy(sheet, showroom::frame(build.model), PICTURE.x, PICTURE.y);
    canvas.text(
        HEADING,
        PICTURE.x + 3,
        PICTURE.y + 3,
        build.model.name().as_bytes(),
    );
    let (handlings, mut y) = (
        [build.handling(), compared.handling()],
        PICTURE.bottom() + 5,
    );
    for (label, share) in RATINGS {
        let bar = Area::new(PICTURE.right() - BAR_WIDTH, y, BAR_WIDTH, 7);
        let [length, notch] = handlings.map(|it| {
            (share(&it) * (BAR_WIDTH - 2))
                .round()
                .clamp(1, BAR_WIDTH - 2)
        });
        canvas.label(LABEL, PICTURE.x, y + 1, label);
        draw_well(canvas, bar);
        let (ramp, top) = if length > notch {
            (GREEN, 3)
        } else {
            (FIRE, 11)
        };
        draw_gradient(
            canvas,
            Area {
                width: length,
                ..bar.inset(1)
            },
            ramp,
            top,
            2,
        );
        canvas.fill(Area::new(bar.x + notch, y, 1, bar.height), WHITE);
        y += 9;
    }
    canvas.passage(
        BODY,
        Area::new(PICTURE.x, y + 3, PICTURE.width + 2, 40),
        CHARACTERS[build.model as usize],
    );
}

#[inline(never)]
pub fn choose_cars(
    ui: &mut Ui,
    sheet: &mut FarBlock,
    choices: &mut Choices,
) -> Result<(), DataError> {
    const LAYOUT: Layout = Layout {
        area: FORM,
        heading: text!("Choose a car"),
        row_height: 16,
        has_hints: true,
    };

    let (mut cursor, people) = (Cursor::default(), setup::people(choices));
    loop {
        set_scene(ui, sheet)?;
        ui.begin_frame();
        let mut form = Form::begin(ui, &mut cursor, &LAYOUT);
        for row in FIRST_CAR_ROW..FIRST_CAR_ROW + people {
            choices[row] = form.setting(&TABLE[row], choices[row]);
        }
        let is_done = form.button(
            text!("Done"),
            text!("Each model has lap records of its own."),
        ) | form.end();
        let shown = setup::model(choices, cursor.focus().min(people - 1));
        draw_card(ui.canvas, sheet, Build::plain(shown), Build::default());
        ui.end_frame();
        if is_done {
            return Ok(());
        }
    }
}
