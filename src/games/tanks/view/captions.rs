//! Words over the forward view that say what the player's controls are doing, and how to go on.

use core::fmt::Arguments;

use super::burial::depth_of;
use super::console::Moment;
use super::mission_banners::caption_top;
use super::threat::draw_brackets;
use crate::far::{swap, text};
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::controls::inventory::key_of;
use crate::games::tanks::controls::{Commander, Control};
use crate::games::tanks::sim::{Item, Supply, Weapon, metres};
use crate::gfx::colours::{STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::hal::Area;
use crate::ui::{BANNER, BODY, HEADING};

const CENTRE: i32 = VIEW.x + VIEW.width / 2;
/// The warning of a shell may cover the heading, but not the advice below it.
const BURIAL_DROP: i32 = 13;

/// The weapons that free a buried tank without harming it, from the best.
static DIGGERS: [Weapon; 3] = [Weapon::ShovelCharge, Weapon::BabyRiotBomb, Weapon::RiotBomb];

/// For a person in command of the watched tank.
pub fn draw(canvas: &mut Canvas, moment: &Moment, commander: &Commander) {
    let has_caption = commander.is_steering()
        || commander.pedal.is_some()
        || commander.look.is_some()
        || moment.director.is_zoomed();
    if has_caption || moment.watched.tank.buried {
        swap::battle_screens(|| draw_captions(canvas, moment, commander));
    } else if commander.riding {
        canvas.text(BODY, VIEW.x + 3, caption_top(moment.scene.world), b"Ride");
    }
}

fn draw_captions(canvas: &mut Canvas, moment: &Moment, commander: &Commander) {
    let key = |control: Control| control.key_name(moment.frame.bindings);
    let top = caption_top(moment.scene.world);
    let mut say = |text: Arguments| write_on_strip(canvas, BODY, top, text);
    if commander.is_steering() {
        let keys = [
            Control::TurnLeft,
            Control::TurnRight,
            Control::Raise,
            Control::Lower,
        ];
        let [left, right, up, down] = keys.map(key);
        say(format_args!("Steer with {left}, {right}, {up}, {down}"));
    } else if let Some(pedal) = commander.pedal {
        let advice = match pedal {
            Control::Forward => text!("Hold fire to drive"),
            Control::Back => text!("Hold fire to reverse"),
            _ => text!("Hold fire to blow up"),
        };
        let done = match moment.frame.bindings.is_for_stick() {
            true => text!(": done"),
            false => text!(" or right click: done"),
        };
        say(format_args!("{advice}"));
        write_on_strip(
            canvas,
            BODY,
            top + 10,
            format_args!("{}{done}", key(Control::Inventory)),
        );
    } else if commander.look.is_some() {
        say(format_args!("Looking round. {}: aim", key(Control::Look)));
    } else if moment.director.is_zoomed() {
        say(format_args!("Zoom"));
    }
    if moment.director.is_zoomed() {
        draw_brackets(canvas, VIEW.inset(3), WHITE);
    }
    if moment.watched.tank.buried && moment.director.is_chasing() {
        draw_way_out(canvas, moment, commander);
    }
}

fn draw_way_out(canvas: &mut Canvas, moment: &Moment, commander: &Commander) {
    let tank = moment.watched.tank;
    let key = |control: Control| control.key_name(moment.frame.bindings);
    let depth = metres(depth_of(tank, moment.scene.world));
    let top = caption_top(moment.scene.world) + BURIAL_DROP;
    canvas.print(BANNER, CENTRE, top, format_args!("BURIED {depth} M"));

    let mut y = top + 8;
    let mut say = |style: TextStyle, text: Arguments| {
        y += 10;
        write_on_strip(canvas, style, y, text);
    };
    let has = |item| tank.stock.count(item) > 0;
    let digger = DIGGERS.iter().find(|&&weapon| tank.stock.has(weapon));
    if DIGGERS.contains(&commander.weapon) {
        let fire = key(Control::Fire);
        say(HEADING, format_args!("{fire} {}", text!("blasts you free")));
    } else if let Some(&weapon) = digger {
        let item = Item::Weapon(weapon);
        let (name, number) = (item.name(), key_of(item));
        if moment.frame.bindings.is_for_stick() {
            let (inventory, load) = (key(Control::Inventory), text!(": load"));
            say(HEADING, format_args!("{inventory}{load} {name}"));
        } else {
            say(HEADING, format_args!("Press {number} and fire: {name}"));
        }
    } else if has(Item::Supply(Supply::JumpJet)) {
        say(HEADING, format_args!("{} jumps out", key(Control::Jump)));
    } else {
        say(
            BODY,
            format_args!("{}", text!("A shell would burst in the barrel")),
        );
    }
    if tank.fuel_left() > 0 {
        let drive = key(Control::Forward);
        say(
            HEADING,
            format_args!("Hold {drive} {}", text!("to dig your way up")),
        );
    } else {
        say(BODY, format_args!("{}", text!("No fuel to dig with")));
    }
}

/// For a person who is out, and is watching another tank.
pub fn draw_onlooker_keys(canvas: &mut Canvas, moment: &Moment, commander: &Commander) {
    let [left, right, fire] = [Control::TurnLeft, Control::TurnRight, Control::Fire]
        .map(|control| control.key_name(moment.frame.bindings));
    let top = caption_top(moment.scene.world);
    let what = text!("watch another tank");
    let text = format_args!("{left}, {right}: {what}");
    write_on_strip(canvas, BODY, top + 10, text);
    if commander.may_skip() {
        let action = if commander.wants_to_skip() {
            text!("stop skipping")
        } else {
            text!("skip ahead")
        };
        let text = format_args!("{fire}: {action}");
        write_on_strip(canvas, HEADING, top + 20, text);
    }
}

/// A centred line on a dark strip, without which it could not be read against clouds or snow.
#[inline(never)]
fn write_on_strip(canvas: &mut Canvas, style: TextStyle, y: i32, text: Arguments) {
    let text = Typed::new(text);
    let width = canvas.text_width(Font::Text, text.as_bytes()) + 6;
    canvas.fill(
        Area::new(CENTRE - width / 2, y - 1, width, 10),
        STEEL.shade(2),
    );
    canvas.text(style.centred(), CENTRE, y, text.as_bytes());
}
