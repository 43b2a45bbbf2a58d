//! The parts of the panel that can be pressed: the weapons' strip and the buttons.

use super::Scene;
use super::instruments::{SMALL, clear};
use crate::games::subs::art::panel::{BUTTONS, WEAPON_WIDTH, WEAPONS};
use crate::games::subs::controls::{Control, Window};
use crate::games::subs::sim::{Weapon, Wish};
use crate::gfx::Canvas;
use crate::gfx::colours::{GREEN, STEEL, WHITE};
use crate::hal::Area;
use crate::ui::draw_key;

const WEAPON_NAMES: [&str; Weapon::ALL.len()] = ["HOMING", "RUNNER", "WIRE", "MINE", "STERN"];
const BUTTON_LABELS: [&str; BUTTONS.len()] = [
    "SLOWER", "FASTER", "PING", "DECOY", "ABORT", "CHART", "REAR", "MENU", "SINK",
];

#[inline(never)]
pub fn draw_weapons(canvas: &mut Canvas, scene: &Scene) {
    clear(canvas, WEAPONS);
    for (number, weapon) in (0..).zip(Weapon::ALL) {
        let cell = Area::new(
            WEAPONS.x + 1 + number * WEAPON_WIDTH,
            WEAPONS.y + 1,
            WEAPON_WIDTH - 2,
            7,
        );
        let stock = scene.boat.stock(weapon);
        let (ground, ink) = match weapon == scene.bridge.input.weapon {
            true => (GREEN.shade(1), WHITE),
            false => (STEEL.shade(3), STEEL.shade(if stock > 0 { 13 } else { 6 })),
        };
        canvas.fill(cell, ground);
        let (style, x, name) = (
            SMALL.coloured(ink).centred(),
            cell.x + cell.width / 2 + 1,
            WEAPON_NAMES[number as usize],
        );
        match stock {
            0 | Weapon::UNLIMITED => canvas.text(style, x, cell.y + 1, name.as_bytes()),
            _ => canvas.print(
                style,
                x,
                cell.y + 1,
                format_args!("{name} {}", i32::from(stock)),
            ),
        }
    }
}

#[inline(never)]
pub fn draw_buttons(canvas: &mut Canvas, scene: &Scene) {
    let (bridge, can) = (scene.bridge, |wish| scene.world.can(scene.local, wish));
    for (button, control) in Control::ON_PANEL.into_iter().enumerate() {
        let (is_on, is_live) = match control {
            Control::Ping => (false, can(Wish::Ping)),
            Control::Decoy => (false, can(Wish::Decoy)),
            Control::Abort => (false, can(Wish::Abort)),
            Control::Chart => (bridge.window == Window::Chart, true),
            Control::Rear => (bridge.window == Window::Astern, true),
            Control::Abandon => (bridge.awaits_second_press(), bridge.awaits_second_press()),
            _ => (false, true),
        };
        let area = BUTTONS[button];
        canvas.begin(area);
        draw_key(canvas, area, is_on || bridge.lit == Some(control));
        let style = SMALL
            .coloured(if is_live { WHITE } else { STEEL.shade(9) })
            .centred();
        let (x, y, label) = (area.x + area.width / 2, area.y + 2, BUTTON_LABELS[button]);
        match control {
            Control::Decoy => canvas.print(
                style,
                x,
                y,
                format_args!("{label} {}", i32::from(scene.boat.decoys.min(9))),
            ),
            _ => canvas.text(style, x, y, label.as_bytes()),
        }
    }
}
