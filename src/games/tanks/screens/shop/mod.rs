//! The shop.

mod pictures;

use self::pictures::Pictures;
use super::War;
use crate::far::{FarBlock, Text, text};
use crate::games::tanks::art::shop as art;
use crate::games::tanks::sim::{Command, Item, Tank};
use crate::gfx::colours::{FIRE, GREEN, STEEL};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::{Area, DataError, Key};
use crate::ui::{
    BODY, Cursor, Form, HEADING, Layout, NOTE, Row, Ui, WARNING, draw_plate, draw_well,
};

const LIST: Layout = Layout {
    area: Area::new(4, 26, 170, 172),
    heading: Text::EMPTY,
    row_height: 18,
    has_hints: false,
};
const COUNTER: Area = Area::new(176, 26, 140, 172);
const INSIDE: Area = COUNTER.inset(5);
const SMALL: TextStyle = TextStyle::new(Font::Tiny, STEEL.shade(11));

#[derive(Default)]
pub struct Shop {
    cursor: Cursor,
    pictures: Pictures,
}

impl Shop {
    #[inline(never)]
    pub fn show(
        &mut self,
        ui: &mut Ui,
        war: &mut War,
        sheet: &mut FarBlock,
    ) -> Result<(), DataError> {
        if ui.set_backdrop(text!("ARMOURY"))? {
            self.pictures.load_icons(ui, sheet)?;
        }
        let tank = war.world.tank_of(war.local);
        let mut shown = Item::ALL[1];
        let mut form = Form::begin(ui, &mut self.cursor, &LIST);
        for &item in Item::ALL.iter().filter(|item| !item.is_unlimited()) {
            let Some(row) = form.list_row(Text::EMPTY) else {
                continue;
            };
            draw_row(form.ui.canvas, &row, item, tank, sheet);
            if row.has_focus {
                shown = item;
                if let Some(command) = trade(form.ui, &row, item) {
                    war.order(command);
                }
            }
        }
        form.end();

        self.pictures.load_page_of(shown, ui, sheet)?;
        draw_counter(ui.canvas, war, shown, sheet);
        let button = Area::new(INSIDE.x, INSIDE.bottom() - 14, INSIDE.width, 14);
        war.ready_button(ui, button, "To battle (Space)");
        Ok(())
    }
}

fn trade(ui: &mut Ui, row: &Row, item: Item) -> Option<Command> {
    let is_pointed_at = row.area.contains(ui.pointer.x.into(), ui.pointer.y.into());
    if row.is_chosen || row.nudge > 0 {
        Some(Command::Buy(item))
    } else if row.nudge < 0 || ui.take_key(Key::DELETE) || is_pointed_at && ui.pointer.right.clicked
    {
        Some(Command::Sell(item))
    } else {
        None
    }
}

fn draw_row(canvas: &mut Canvas, row: &Row, item: Item, tank: &Tank, sheet: &FarBlock) {
    let (area, y) = (row.area, row.text_y());
    canvas.copy(sheet, pictures::icon(item), area.x + 1, area.y + 1);
    let mut style = row.label_style();
    if item.price() > tank.cash {
        style = style.coloured(STEEL.shade(8)).faded(0);
    }
    canvas.text(style, area.x + 20, y, item.name().as_bytes());
    let price = format_args!("{}", item.price());
    canvas.print(style.right_aligned(), area.right() - 19, y, price);
    let owned = tank.stock.count(item);
    if owned > 0 {
        let style = NOTE.coloured(GREEN.lightest()).right_aligned();
        canvas.print(style, area.right() - 2, y, format_args!("{owned}"));
    }
}

#[inline(never)]
fn draw_counter(canvas: &mut Canvas, war: &War, item: Item, sheet: &FarBlock) {
    let (world, tank) = (war.world, war.world.tank_of(war.local));
    let (left, top) = (INSIDE.x, INSIDE.y);
    canvas.begin(COUNTER);
    draw_plate(canvas, COUNTER);
    let (round, rounds) = (world.round(), world.setup().rounds);
    canvas.print(
        SMALL,
        left,
        top + 4,
        format_args!("Round {round} of {rounds}"),
    );
    draw_well(canvas, Area::new(INSIDE.right() - 58, top, 58, 13));
    let cash = format_args!("${}", tank.cash);
    canvas.print(HEADING.right_aligned(), INSIDE.right() - 3, top + 3, cash);

    let frame = Area::new(left, top + 17, 50, 50);
    draw_well(canvas, frame);
    canvas.copy(sheet, art::picture(item), frame.x + 1, frame.y + 1);
    let (x, owned) = (frame.right() + 4, tank.stock.count(item));
    canvas.text(HEADING, x, frame.y + 2, item.name().as_bytes());
    let style = if item.price() > tank.cash {
        WARNING
    } else {
        BODY
    };
    let price = format_args!("{} for ${}", item.bundle(), item.price());
    canvas.print(style, x, frame.y + 15, price);
    canvas.print(BODY, x, frame.y + 26, format_args!("You have {owned}"));
    let resale = format_args!("Sells for ${}", item.sell_price());
    canvas.print(SMALL, x, frame.y + 40, resale);

    let words = Area {
        y: frame.bottom() + 5,
        ..INSIDE
    };
    canvas.passage(NOTE, words, item.goods().description);
    let keys = SMALL.coloured(FIRE.shade(12));
    let buying: &[u8] = if tank.stock.has_room_for(item) {
        b"Buy: Enter or left click"
    } else {
        b"You have no room for more"
    };
    canvas.text(keys, left, INSIDE.bottom() - 32, buying);
    canvas.label(
        keys,
        left,
        INSIDE.bottom() - 24,
        text!("Sell one: Del or right click"),
    );
}
