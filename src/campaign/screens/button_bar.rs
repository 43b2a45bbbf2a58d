//! A row of buttons along the foot of a screen.

use crate::audio::cues;
use crate::gfx::Typed;
use crate::hal::{Area, Key};
use crate::ui::Ui;

const ROW: Area = Area::new(5, 183, 310, 13);
const GAP: i32 = 3;
const WIDEST_BUTTON: i32 = 100;

#[derive(Clone, Copy, Debug, Default)]
pub struct ButtonBar {
    pub focus: usize,
}

impl ButtonBar {
    /// Returns the button that was pressed: by Enter, Space, a click, or its first letter.
    #[inline(never)]
    pub fn show(&mut self, ui: &mut Ui, labels: &[Typed]) -> Option<usize> {
        let (before, count) = (self.focus, labels.len());
        let (x, y) = (ui.pointer.x.into(), ui.pointer.y.into());
        if ui.pointer_moved() || ui.pointer.left.clicked {
            let under = (0..count).find(|&button| place_of(button, count).contains(x, y));
            self.focus = under.unwrap_or(self.focus);
        }
        if ui.take_key(Key::RIGHT) || ui.take_key(Key::TAB) {
            self.focus = (self.focus + 1) % count;
        } else if ui.take_key(Key::LEFT) {
            self.focus = (self.focus + count - 1) % count;
        }
        if self.focus != before {
            ui.sound(cues::MOVE);
        }

        let typed = ui.key.filter(|press| !press.repeat);
        let letter = typed.and_then(|press| press.character.map(|it| it.to_ascii_uppercase()));
        let mut pressed = None;
        for (button, label) in labels.iter().map(Typed::as_bytes).enumerate() {
            if ui.lone_button(place_of(button, count), label, button == self.focus) {
                pressed = Some(button);
            } else if letter.is_some() && letter == label.first().copied() {
                ui.sound(cues::CHOOSE);
                pressed = Some(button);
            }
        }
        pressed
    }
}

#[inline(never)]
fn place_of(button: usize, count: usize) -> Area {
    let (button, count) = (button as i32, count as i32);
    let pitch = ((ROW.width + GAP) / count).min(WIDEST_BUTTON + GAP);
    let left = ROW.x + (ROW.width + GAP - pitch * count) / 2;
    Area::new(left + button * pitch, ROW.y, pitch - GAP, ROW.height)
}

/// Whether the player has pressed Esc, which is the way back from every screen.
#[inline(never)]
pub fn backs_out(ui: &mut Ui) -> bool {
    let is_pressed = ui.take_key(Key::ESCAPE);
    if is_pressed {
        ui.sound(cues::BACK);
    }
    is_pressed
}
