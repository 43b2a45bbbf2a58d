//! Choosing the keys, or the joystick's buttons.

use super::{BODY, Cursor, Form, HEADING, Layout, NOTE, Row, Ui, WARNING, draw_well};
use crate::audio::cues;
use crate::far::{Text, text};
use crate::gfx::colours::FIRE;
use crate::hal::{Area, Key};
use crate::settings::Bindings;
use crate::stick::Pad;

const HINT: Text = text!("Enter or a click changes a key. Del or a right click clears it.");
const STICK_HINT: Text = text!("Enter or button 1 changes it. Choosing the same again clears it.");
const SLOT_WIDTH: i32 = 45;

#[derive(Default)]
pub struct KeysPage {
    is_for_stick: bool,
    cursor: Cursor,
    /// Which of an action's two keys has the focus.
    slot: usize,
    is_listening: bool,
    /// The action that was last bound, and another that had to give up its key.
    displaced: Option<(usize, usize)>,
}

impl KeysPage {
    pub fn for_stick() -> Self {
        Self {
            is_for_stick: true,
            ..Self::default()
        }
    }

    fn bindings_mut<'a>(&self, ui: &'a mut Ui) -> &'a mut Bindings {
        if self.is_for_stick {
            &mut ui.settings.stick_bindings
        } else {
            &mut ui.settings.bindings
        }
    }

    /// One frame. Returns whether the player has left.
    #[inline(never)]
    pub fn show(&mut self, ui: &mut Ui, area: Area) -> bool {
        if self.is_listening {
            self.listen(ui);
        }
        let (heading, hint, restore_label) = match self.is_for_stick {
            true => (text!("Buttons"), STICK_HINT, text!("Usual buttons")),
            false => (text!("Keys"), HINT, text!("Usual keys")),
        };
        let layout = Layout {
            area,
            heading,
            row_height: 11,
            has_hints: true,
        };
        let mut cursor = self.cursor;
        let mut form = Form::begin(ui, &mut cursor, &layout);
        let actions = self.bindings_mut(form.ui).actions();
        for action in 0..actions.len() {
            if let Some(row) = form.list_row(hint) {
                if row.has_focus {
                    self.work(&mut form, &row, action);
                }
                self.draw(form.ui, &row, action);
            }
        }
        if form.button(
            restore_label,
            text!("Puts back those that the game came with."),
        ) {
            self.bindings_mut(form.ui).restore_defaults();
            self.displaced = None;
        }
        let is_done = form.button(text!("Done"), Text::EMPTY) | form.end();
        self.cursor = cursor;
        is_done
    }

    /// Keeps every key and click from the form, until one is pressed.
    fn listen(&mut self, ui: &mut Ui) {
        let (key, pointer) = ui.hold_back_controls();
        (ui.pointer.x, ui.pointer.y) = (pointer.x, pointer.y);
        let key = key.filter(|press| !press.repeat);
        let is_escape = key.is_some_and(|press| press.key == Key::ESCAPE) && !ui.is_using_stick;
        if is_escape || ui.is_quitting() || pointer.right.clicked || pointer.left.clicked {
            self.is_listening = false;
            return;
        }
        if self.is_for_stick {
            return self.listen_to_sticks(ui);
        }
        match key {
            // Somebody who has only a pad has no key to give.
            Some(_) if ui.is_using_stick => self.is_listening = false,
            Some(press) if Bindings::can_bind(press.key) => {
                self.bind(ui, self.cursor.focus(), Some(press.key));
                self.is_listening = false;
            }
            Some(_) => ui.sound(cues::REFUSE),
            None => {}
        }
    }

    fn listen_to_sticks(&mut self, ui: &mut Ui) {
        let pads = ui.sticks.pads();
        self.is_listening = !pads.iter().any(Pad::wants_pause);
        if let Some(input) = pads.iter().find_map(|pad| pad.presses().next()) {
            let action = self.cursor.focus();
            let present = ui.settings.stick_bindings.keys(action)[self.slot];
            self.bind(
                ui,
                action,
                Some(input.key()).filter(|&key| Some(key) != present),
            );
            self.is_listening = false;
        }
    }

    fn bind(&mut self, ui: &mut Ui, action: usize, key: Option<Key>) {
        let other = self.bindings_mut(ui).bind(action, self.slot, key);
        self.displaced = other.map(|other| (action, other));
        ui.sound(cues::CHOOSE);
    }

    fn work(&mut self, form: &mut Form, row: &Row, action: usize) {
        let ui = &mut *form.ui;
        let (x, y) = (ui.pointer.x.into(), ui.pointer.y.into());
        let is_pointed_at = row.area.contains(x, y);
        if row.nudge != 0 {
            self.slot = usize::from(row.nudge > 0);
        } else if is_pointed_at && ui.pointer_moved() {
            self.slot = usize::from(x >= slot_area(row, 1).x);
        }
        if ui.take_key(Key::DELETE) || is_pointed_at && ui.pointer.right.clicked {
            self.bind(ui, action, None);
        }
        self.is_listening |= row.is_chosen;

        self.displaced.take_if(|(bound, _)| *bound != action);

        let bindings = ui.settings.bindings_of(self.is_for_stick);
        let cap = |key| bindings.cap(key);
        let mut keys = bindings.keys(action).into_iter().flatten();
        let clash = keys.find_map(|key| Some((cap(key), bindings.clash(action, key)?.label)));
        if self.is_listening {
            let request = match self.is_for_stick {
                true => text!("Push or press, alone or with B4 held. Esc or B4+B3 gives up."),
                false => text!("Press the new key, or Esc. F1, F2 and F9 are taken."),
            };
            form.say(NOTE, format_args!("{request}"));
        } else if let Some((_, other)) = self.displaced {
            let label = bindings.actions()[other].label;
            let [first, second] = bindings.keys(other);
            let (first, second) = (first.map_or("no key", cap), second.map_or("", cap));
            let and = if second.is_empty() { "" } else { " and " };
            form.say(
                WARNING,
                format_args!("\"{label}\" had that key, and now has {first}{and}{second}."),
            );
        } else if let Some((key, other)) = clash {
            form.say(
                WARNING,
                format_args!("{key} clashes with the key for: {other}"),
            );
        }
    }

    fn draw(&self, ui: &mut Ui, row: &Row, action: usize) {
        let bindings = ui.settings.bindings_of(self.is_for_stick);
        let label = bindings.actions()[action].label.as_bytes();
        ui.canvas
            .text(row.label_style(), row.area.x + 2, row.text_y(), label);
        for (slot, key) in bindings.keys(action).into_iter().enumerate() {
            let area = slot_area(row, slot as i32);
            let has_focus = row.has_focus && slot == self.slot;
            draw_well(ui.canvas, area);
            if has_focus {
                ui.canvas.bevel(area, FIRE.shade(11), FIRE.shade(8));
            }
            let (style, name) = match key {
                _ if has_focus && self.is_listening => (HEADING, "???"),
                Some(key) if bindings.clash(action, key).is_some() => (WARNING, bindings.cap(key)),
                key => (BODY, key.map_or("", |key| bindings.cap(key))),
            };
            ui.canvas.text(
                style.centred(),
                area.x + area.width / 2,
                row.text_y(),
                name.as_bytes(),
            );
        }
    }
}

fn slot_area(row: &Row, slot: i32) -> Area {
    let x = row.area.right() - (2 - slot) * SLOT_WIDTH;
    Area {
        x,
        width: SLOT_WIDTH - 1,
        ..row.area
    }
}
