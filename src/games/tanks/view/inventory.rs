//! The inventory, which takes the place of the forward view while it is open.

use super::console::Moment;
use crate::far::{Text, text};
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::art::sprites::icon;
use crate::games::tanks::controls::inventory::{
    Cursor, GROUPS, LAYOUT, MOST_IN_GROUP, ORDERS, ORDERS_IN_ROW,
};
use crate::games::tanks::controls::{Commander, Control};
use crate::games::tanks::sim::{Item, Tank};
use crate::gfx::colours::{BLACK, CYAN, FIRE, GREEN, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::hal::Area;
use crate::ui::{BODY, HEADING, draw_plate};

const CELL_WIDTH: i32 = VIEW.width / GROUPS as i32;
const CELL_HEIGHT: i32 = 18;
const GRID_TOP: i32 = VIEW.y + 9;
const CAPTION: Area = Area::new(
    VIEW.x,
    GRID_TOP + MOST_IN_GROUP as i32 * CELL_HEIGHT,
    VIEW.width,
    23,
);
/// A warning goes over the foot of the columns, which is nearly always empty.
pub const WARNING_TOP: i32 = CAPTION.y - 19;
const ORDER_HEIGHT: i32 = (VIEW.bottom() - CAPTION.bottom()) / 2;
const CENTRE: i32 = VIEW.x + VIEW.width / 2;
const TINY: TextStyle = TextStyle::new(Font::Tiny, WHITE);

const DETAIL: TextStyle = TINY.coloured(CYAN.lightest()).centred();
const DETAIL_ROW: i32 = CAPTION.y + 14;

/// A word for the button of one of the [`ORDERS`].
fn button_name(order: Control, has_turns: bool) -> Text {
    match order {
        Control::FaceEnemy => text!("FACE"),
        Control::LastAim => text!("LAST AIM"),
        Control::Zoom => text!("ZOOM"),
        Control::Look => text!("LOOK"),
        Control::Ride => text!("RIDE"),
        Control::Forward => text!("DRIVE"),
        Control::Back => text!("REVERSE"),
        Control::Scores => text!("SCORES"),
        Control::SelfDestruct => text!("BLOW UP"),
        _ if has_turns => text!("PASS"),
        _ => text!("CLOSE"),
    }
}

pub fn draw(canvas: &mut Canvas, moment: &Moment, commander: &Commander, cursor: &Cursor) {
    let tank = moment.watched.tank;
    canvas.fill(VIEW, BLACK);
    for column in 0..GROUPS {
        let tab = Area::new(cell(column, 0).x, VIEW.y, CELL_WIDTH - 1, 8);
        let is_current = column == cursor.column && cursor.order().is_none();
        draw_button(canvas, tab, is_current, &[b'0' + (column + 1) % GROUPS]);
    }

    let mut rows = [0; GROUPS as usize];
    for &(group, item) in &LAYOUT {
        let count = tank.stock.count(item);
        if count == 0 {
            continue;
        }
        let area = cell(group as u8, rows[group as usize]);
        rows[group as usize] += 1;
        canvas.copy(&moment.sprites.sheet, icon(item), area.x + 1, area.y + 1);
        if !item.is_unlimited() {
            let digits = [b'0' + count / 10, b'0' + count % 10];
            let digits = &digits[usize::from(count < 10)..];
            let width = 4 * digits.len() as i32;
            let (x, y) = (area.right() - 1 - width, area.bottom() - 7);
            canvas.fill(Area::new(x, y, width, 6), BLACK);
            canvas.text(TINY, x + 1, y + 1, digits);
        }
        if is_in_use(item, commander, tank) {
            canvas.bevel(area, GREEN.shade(2), GREEN.shade(2));
        }
    }

    let has_turns = moment.scene.world.has_turns();
    for (index, &order) in (0..).zip(&ORDERS) {
        let name = Typed::of(button_name(order, has_turns));
        let area = Area::new(
            cell(index % ORDERS_IN_ROW * 2, 0).x,
            CAPTION.bottom() + i32::from(index / ORDERS_IN_ROW) * ORDER_HEIGHT,
            CELL_WIDTH * 2,
            ORDER_HEIGHT,
        );
        draw_button(canvas, area, cursor.order() == Some(order), name.as_bytes());
    }

    draw_plate(canvas, CAPTION);
    if let Some(order) = cursor.order() {
        // In real time there is no turn to pass, and that button only closes the inventory.
        let order = if order == Control::Pass && !has_turns {
            Control::Inventory
        } else {
            order
        };
        let bindings = moment.frame.bindings;
        let label = bindings.actions()[order as usize].label;
        canvas.text(HEADING.centred(), CENTRE, CAPTION.y + 4, label.as_bytes());
        if let Some(key) = bindings.first_cap(order as usize) {
            canvas.print(DETAIL, CENTRE, DETAIL_ROW, format_args!("SHORTCUT: {key}"));
        }
        return;
    }
    let chosen = cell(cursor.column, cursor.row);
    canvas.bevel(chosen, FIRE.shade(14), FIRE.shade(11));
    match cursor.item(&tank.stock) {
        Some(item) => describe(canvas, item, is_in_use(item, commander, tank)),
        None => canvas.label(
            BODY.centred(),
            CENTRE,
            CAPTION.y + 8,
            text!("None of this kind"),
        ),
    }
}

fn cell(column: u8, row: u8) -> Area {
    Area::new(
        VIEW.x + i32::from(column) * CELL_WIDTH,
        GRID_TOP + i32::from(row) * CELL_HEIGHT,
        CELL_WIDTH,
        CELL_HEIGHT,
    )
}

#[inline(never)]
fn draw_button(canvas: &mut Canvas, area: Area, is_lit: bool, name: &[u8]) {
    let ramp = if is_lit { FIRE } else { STEEL };
    canvas.fill(area, ramp.shade(4));
    canvas.bevel(area, ramp.shade(8), ramp.shade(1));
    let (x, y) = (area.x + area.width / 2, area.y + area.height / 2 - 2);
    canvas.text(TINY.centred(), x, y, name);
}

/// Whether it is loaded, armed or raised.
fn is_in_use(item: Item, commander: &Commander, tank: &Tank) -> bool {
    item == Item::Weapon(commander.weapon) || tank.is_using(item)
}

fn describe(canvas: &mut Canvas, item: Item, is_in_use: bool) {
    canvas.text(
        HEADING.centred(),
        CENTRE,
        CAPTION.y + 4,
        item.name().as_bytes(),
    );
    let mut detail = |text: core::fmt::Arguments| canvas.print(DETAIL, CENTRE, DETAIL_ROW, text);
    match item {
        Item::Weapon(weapon) => {
            let spec = weapon.spec();
            let (damage, radius) = (spec.warhead.damage, spec.warhead.nominal_metres());
            match spec.delivery.blasts() {
                _ if damage == 0 => detail(format_args!("RADIUS {radius} M")),
                1 => detail(format_args!("DAMAGE {damage}, RADIUS {radius} M")),
                blasts => detail(format_args!("DAMAGE {damage} X{blasts}, RADIUS {radius} M")),
            }
        }
        Item::Shield(shield) => detail(format_args!("RAISE IT: {} POINTS", shield.points())),
        Item::Aid(_) if is_in_use => {
            detail(format_args!("{}", text!("ARMED. CHOOSE IT TO DISARM IT")))
        }
        Item::Aid(_) => detail(format_args!("{}", text!("ARM IT FOR THE NEXT SHOT"))),
        _ if item.is_usable() => detail(format_args!("{}", text!("USE ONE NOW"))),
        _ => detail(format_args!("{}", text!("WORKS BY ITSELF"))),
    }
}
