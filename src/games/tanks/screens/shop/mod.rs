//! The shop.

mod counter;
mod pictures;
mod shelves;

use super::War;
use crate::audio::cues;
use crate::far::{FarBlock, Text, text};
use crate::games::tanks::sim::{Command, Item, Seat};
use crate::gfx::Canvas;
use crate::gfx::colours::{FIRE, GREEN, STEEL};
use crate::hal::{Area, DataError, Key};
use crate::ui::{BODY, Cursor, Form, Layout, NOTE, Row, Ui};
use pictures::Pictures;
use shelves::Shelf;

const LIST: Layout = Layout {
    area: Area::new(4, 39, 170, 159),
    heading: Text::EMPTY,
    row_height: 18,
    has_hints: false,
};

#[derive(Default)]
pub struct Shop {
    pictures: Pictures,
    /// Whose visit this is, and before which round.
    visit: Option<(Seat, u8)>,
    shelf: Shelf,
    cursor: Cursor,
    /// How many rows the last frame listed.
    rows: usize,
    /// Whether the focus has left the list for the button that ends the visit.
    is_at_door: bool,
}

impl Shop {
    #[inline(never)]
    pub fn show(
        &mut self,
        ui: &mut Ui,
        war: &mut War,
        block: &mut FarBlock,
    ) -> Result<(), DataError> {
        if ui.set_backdrop(text!("ARMOURY"))? {
            self.pictures.load_icons(ui, block)?;
        }
        let visit = Some((war.local, war.world.round()));
        if core::mem::replace(&mut self.visit, visit) != visit {
            self.open(Shelf::default());
        }
        let shelf = self.shelf.choose(ui);
        if shelf != self.shelf {
            self.open(shelf);
        }

        self.follow_door_keys(ui);
        // The list must leave Enter for the button, while that has the focus.
        let kept_key = ui.key.take_if(|_| self.is_at_door);
        let shown = self.list(ui, war, block);
        ui.key = ui.key.or(kept_key);

        if let Some(item) = shown {
            self.pictures.load_page_of(item, ui, block)?;
        }
        counter::draw_customer(ui.canvas, war);
        let manner = counter::Manner {
            is_selling: self.shelf == Shelf::SELLING,
            is_using_stick: ui.is_using_stick,
        };
        counter::draw(ui.canvas, war, shown, manner, block);
        if self.is_at_door {
            let glow = FIRE.shade(14);
            ui.canvas.bevel(counter::BUTTON.inset(-1), glow, glow);
        }
        war.ready_button(ui, counter::BUTTON, "To battle (Space)");
        Ok(())
    }

    fn open(&mut self, shelf: Shelf) {
        (self.shelf, self.cursor, self.is_at_door) = (shelf, Cursor::default(), false);
    }

    /// Moving past either end of the list reaches the button, so that a pad with two buttons can
    /// leave the shop.
    fn follow_door_keys(&mut self, ui: &mut Ui) {
        if ui.pointer_moved() || ui.pointer.left.clicked {
            self.is_at_door = false;
        }
        let Some(press) = ui.key else { return };
        let end_ahead = match press.key {
            Key::DOWN => self.rows.saturating_sub(1),
            Key::UP => 0,
            _ => return,
        };
        let is_at_end = self.cursor.focus() == end_ahead;
        let was_at_door = self.is_at_door;
        self.is_at_door = is_at_end && !was_at_door;
        // Going on past the button is left to the list, which wraps round.
        if is_at_end != was_at_door {
            ui.key = None;
            ui.sound(cues::MOVE);
        }
    }

    /// Returns the item that has the focus.
    fn list(&mut self, ui: &mut Ui, war: &mut War, icons: &FarBlock) -> Option<Item> {
        let (world, tank) = (war.world, war.world.tank_of(war.local));
        let is_selling = self.shelf == Shelf::SELLING;
        let mut shown = None;
        self.rows = 0;
        let mut form = Form::begin(ui, &mut self.cursor, &LIST);
        for &item in &Item::ALL {
            if !self.shelf.holds(item, world, tank) {
                continue;
            }
            self.rows += 1;
            let row = if self.is_at_door {
                form.row(Text::EMPTY)
            } else {
                form.list_row(Text::EMPTY)
            };
            let Some(row) = row else { continue };
            draw_row(form.ui.canvas, &row, war, (item, is_selling), icons);
            if row.has_focus {
                shown = Some(item);
                if let Some(command) = trade(form.ui, &row, item, is_selling) {
                    war.order(command);
                }
            }
        }
        form.end();

        if self.rows == 0 {
            let why = if is_selling {
                text!("You have nothing to sell.")
            } else if war.world.is_mission() {
                text!("Later missions have these on sale.")
            } else {
                text!("This war's arms level allows none of these.")
            };
            ui.canvas.passage(BODY, LIST.area.inset(12), why);
        }
        shown
    }
}

fn trade(ui: &mut Ui, row: &Row, item: Item, is_selling: bool) -> Option<Command> {
    let is_pointed_at = row.area.contains(ui.pointer.x.into(), ui.pointer.y.into());
    if row.is_chosen && !is_selling {
        return Some(Command::Buy(item));
    }
    let sells = row.is_chosen
        || ui.take_key(Key::DELETE)
        || ui.take_key(Key::BACKSPACE)
        || is_pointed_at && ui.pointer.right.clicked;
    sells.then_some(Command::Sell(item))
}

/// The icon, the name, the price and how many the player has. What they cannot buy is dimmed.
fn draw_row(
    canvas: &mut Canvas,
    row: &Row,
    war: &War,
    (item, is_selling): (Item, bool),
    icons: &FarBlock,
) {
    let (world, unit) = (war.world, war.local.unit());
    let (area, y) = (row.area, row.text_y());
    canvas.copy(icons, pictures::icon(item), area.x + 1, area.y + 1);
    let mut style = row.label_style();
    if !is_selling && world.may_buy(unit, item).is_err() {
        style = style.coloured(STEEL.shade(8)).faded(0);
    }
    canvas.text(style, area.x + 20, y, item.name().as_bytes());
    let price = if is_selling {
        world.resale_price(unit, item)
    } else {
        item.price()
    };
    canvas.print(
        style.right_aligned(),
        area.right() - 17,
        y,
        format_args!("{price}"),
    );
    let owned = world.tank(unit).stock.count(item);
    if owned > 0 {
        let style = NOTE.coloured(GREEN.lightest()).right_aligned();
        canvas.print(style, area.right() - 1, y, format_args!("{owned}"));
    }
}
