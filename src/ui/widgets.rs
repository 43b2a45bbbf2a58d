//! The usual rows of a form: buttons, choices, sliders and text.

use super::look::{draw_gradient, draw_key};
use super::{BODY, Form, HEADING, NOTE, Row, draw_well};
use crate::audio::cues;
use crate::far::{Text, text};
use crate::gfx::colours::{FIRE, STEEL};
use crate::gfx::{Canvas, Font, Symbol, TextStyle, Typed};
use crate::hal::{Area, Key};
use crate::settings::{Range, Setting, unpadded};

const WIDEST_BUTTON: i32 = 130;
/// Beside a slider, for its number.
const NUMBER_WIDTH: i32 = 36;

const SPELLING_HINT: Text =
    text!("Right adds a letter, and left rubs it out. Buttons 3 and 4 change it.");

impl Row {
    pub fn label_style(&self) -> TextStyle {
        if self.has_focus { HEADING } else { BODY }
    }

    /// Draws the label on the left, and returns the rest of the row.
    #[inline(never)]
    fn labelled(&self, canvas: &mut Canvas, label: Text) -> Area {
        canvas.label(self.label_style(), self.area.x + 3, self.text_y(), label);
        let width = self.area.width * 11 / 20;
        Area::new(self.area.right() - width - 2, self.text_y() - 2, width, 11)
    }
}

impl Form<'_, '_> {
    /// Returns whether it was pressed: by Enter, Space, a click, or its first letter.
    #[inline(never)]
    pub fn button(&mut self, label: Text, hint: Text) -> bool {
        let Some(row) = self.row(hint) else {
            return false;
        };
        let label = Typed::of(label);
        let width = row.area.width.min(WIDEST_BUTTON);
        let centre = row.area.x + row.area.width / 2;
        let key = Area::new(centre - width / 2, row.text_y() - 2, width, 11);
        let key = if row.area.height > 14 {
            Area {
                y: key.y - 1,
                height: 13,
                ..key
            }
        } else {
            key
        };
        draw_key(self.ui.canvas, key, row.has_focus);
        let style = row.label_style().centred();
        self.ui
            .canvas
            .text(style, centre, row.text_y(), label.as_bytes());

        let initial = label.as_bytes().first().map(u8::to_ascii_lowercase);
        let is_typed = self.ui.key.take_if(|press| {
            let typed = press.character.map(|letter| letter.to_ascii_lowercase());
            let is_initial = typed == initial && !self.cursor.is_typing;
            !press.repeat && (is_initial || row.has_focus && press.key == Key::SPACE)
        });
        let is_pressed = row.is_chosen || is_typed.is_some();
        if is_pressed {
            self.cursor.point_at(self.rows - 1);
            self.ui.sound(cues::CHOOSE);
        }
        is_pressed
    }

    /// A choice of words or a slider. Returns the value as the player leaves it.
    #[inline(never)]
    pub fn setting(&mut self, setting: &Setting, value: u32) -> u32 {
        let Some(row) = self.list_row(setting.hint) else {
            return value;
        };
        let canvas = &mut *self.ui.canvas;
        let field = row.labelled(canvas, setting.label);
        let mut new = setting.range.stepped(value, row.nudge);
        match setting.range {
            Range::Words(words) => {
                if row.is_chosen {
                    let back_arrow = field.x..field.x + field.width / 4;
                    let goes_back = row.held_at.is_some_and(|x| back_arrow.contains(&x));
                    new = setting.range.stepped(value, if goes_back { -1 } else { 1 });
                }
                draw_choice(canvas, &row, field, words[new as usize]);
            }
            Range::Number {
                least,
                most,
                step,
                unit,
            } => {
                let track = Area::new(field.x, field.y + 3, field.width - NUMBER_WIDTH, 5);
                // A click on the label is not meant for the slider.
                if let Some(x) = row.held_at.filter(|&x| x >= track.x - 6) {
                    let steps = ((most - least) / step) as i32;
                    let along = ((x - track.x) * steps + track.width / 2) / track.width;
                    new = setting.range.stepped(least, along);
                }
                draw_slider(canvas, &row, track, new - least, most - least);
                let style = row.label_style().right_aligned();
                let (x, y) = (field.right(), row.text_y());
                // No clock or interval can be zero seconds long, so that value switches it off.
                if (new, unit) == (0, " s") {
                    canvas.label(style, x, y, text!("Off"));
                } else {
                    canvas.print(style, x, y, format_args!("{new}{unit}"));
                }
            }
        }
        if new != value {
            self.ui.sound(cues::MOVE);
        }
        new
    }

    /// Edits `text`, which is padded with zeros. Returns whether Enter was pressed.
    #[inline(never)]
    pub fn text_entry(&mut self, label: Text, hint: Text, text: &mut [u8]) -> bool {
        let Some(row) = self.list_row(hint) else {
            return false;
        };
        if row.has_focus {
            self.cursor.is_typing = true;
            if self.ui.is_using_stick {
                self.ui.spell_into(text);
                self.say(NOTE, format_args!("{SPELLING_HINT}"));
            }
            self.ui.type_into(text);
        }
        let field = row.labelled(self.ui.canvas, label);
        self.ui.draw_entry(field, unpadded(text), row.has_focus);
        row.is_chosen && row.held_at.is_none()
    }
}

impl super::Ui<'_> {
    /// A button that belongs to no form. A click presses it, and so do Space and Enter unless
    /// something has taken them.
    #[inline(never)]
    pub(crate) fn lone_button(&mut self, area: Area, label: &[u8], is_live: bool) -> bool {
        self.canvas.begin(area);
        draw_key(self.canvas, area, is_live);
        let (x, y) = (area.x + area.width / 2, area.y + (area.height - 7) / 2);
        let mut words = Typed::EMPTY;
        match label.strip_suffix(b"(Space)") {
            Some(start) if self.is_using_stick => {
                words.push(start);
                words.push(b"(B3)");
            }
            _ => words.push(label),
        }
        let style = if is_live { HEADING } else { BODY };
        self.canvas.text(style.centred(), x, y, words.as_bytes());

        let pointer = self.pointer;
        let is_clicked = pointer.left.clicked && area.contains(pointer.x.into(), pointer.y.into());
        let is_spaced = is_live && self.take_key(Key::SPACE);
        if is_spaced {
            self.note_closing_key(Key::SPACE);
        }
        let is_pressed = is_spaced || is_live && (is_clicked || self.take_key(Key::ENTER));
        if is_pressed {
            self.sound(cues::CHOOSE);
        }
        is_pressed
    }

    /// Takes this frame's key, if it types or rubs out. `text` is padded with zeros.
    #[inline(never)]
    pub(crate) fn type_into(&mut self, text: &mut [u8]) {
        let Some(press) = self.key else { return };
        let length = unpadded(text).len();
        let (place, character) = match press.character {
            Some(b' ') if length == 0 => (usize::MAX, 0),
            Some(character) => (length, character),
            None if press.key == Key::BACKSPACE => (length.wrapping_sub(1), 0),
            None => return,
        };
        self.key = None;
        match text.get_mut(place) {
            Some(place) => *place = character,
            None => return self.sound(cues::REFUSE),
        }
        self.sound(cues::MOVE);
    }

    /// Shows as much of the end of `text` as fits the field.
    #[inline(never)]
    pub(crate) fn draw_entry(&mut self, field: Area, mut text: &[u8], has_caret: bool) {
        const BLINK: u32 = 1 << 18;

        draw_well(self.canvas, field);
        while self.canvas.text_width(Font::Text, text) > field.width - 10 {
            text = &text[1..];
        }
        self.canvas.text(BODY, field.x + 3, field.y + 2, text);
        if has_caret && self.now.0 & BLINK == 0 {
            let x = field.x + 4 + self.canvas.text_width(Font::Text, text);
            self.canvas
                .fill(Area::new(x, field.y + 2, 4, 7), FIRE.shade(11));
        }
    }
}

fn draw_choice(canvas: &mut Canvas, row: &Row, field: Area, word: &str) {
    draw_well(canvas, field);
    let arrow = [if row.has_focus {
        FIRE.shade(12)
    } else {
        STEEL.shade(7)
    }; 7];
    canvas.symbol(Symbol::Left, field.x + 2, field.y + 2, &arrow);
    canvas.symbol(Symbol::Right, field.right() - 7, field.y + 2, &arrow);
    let centre = field.x + field.width / 2;
    canvas.text(
        row.label_style().centred(),
        centre,
        row.text_y(),
        word.as_bytes(),
    );
}

fn draw_slider(canvas: &mut Canvas, row: &Row, track: Area, part: u32, whole: u32) {
    const KNOB_WIDTH: i32 = 5;

    draw_well(canvas, track);
    let along = (part * (track.width - KNOB_WIDTH) as u32 / whole) as i32;
    draw_gradient(
        canvas,
        Area {
            width: along,
            ..track.inset(1)
        },
        FIRE,
        11,
        4,
    );
    let knob = Area::new(track.x + along, track.y - 2, KNOB_WIDTH, 9);
    draw_gradient(canvas, knob, STEEL, if row.has_focus { 14 } else { 10 }, 4);
    canvas.bevel(knob, STEEL.shade(14), STEEL.shade(1));
}
