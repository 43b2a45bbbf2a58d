//! A question with a few answers, on a plate over whatever is on the screen.

use crate::far::{Text, text};
use crate::gfx::Typed;
use crate::hal::Area;
use crate::ui::{Cursor, Form, Layout, NOTE, Ui};

fn layout(heading: Text, rows: usize) -> Layout {
    let height = 49 + 14 * rows as i32;
    Layout {
        area: Area::new(50, 98 - height / 2, 220, height),
        heading,
        row_height: 14,
        has_hints: true,
    }
}

/// Returns which of `answers` was chosen, or `None` for Back and Esc. Back has the focus at
/// first if the answers are `risky`.
#[inline(never)]
pub fn ask(
    ui: &mut Ui,
    (heading, words): (Text, &Typed),
    answers: &[Text],
    is_risky: bool,
) -> Option<usize> {
    let (layout, mut cursor) = (layout(heading, answers.len() + 1), Cursor::default());
    if is_risky {
        cursor.point_at(answers.len() as i32);
    }
    loop {
        ui.begin_frame();
        let (mut form, mut chosen) = (Form::begin(ui, &mut cursor, &layout), None);
        for (index, &answer) in answers.iter().enumerate() {
            if form.button(answer, Text::EMPTY) {
                chosen = Some(index);
            }
        }
        let cancels = form.button(text!("Back"), Text::EMPTY);
        form.say(NOTE, format_args!("{}", words.as_str()));
        let backs_out = form.end();
        ui.end_frame();
        if cancels || backs_out || chosen.is_some() {
            return chosen;
        }
    }
}

/// Lets the player change `name`, which is padded with zeros. Returns whether they kept the change.
#[inline(never)]
pub fn ask_for_name(ui: &mut Ui, heading: Text, name: &mut [u8]) -> bool {
    let (layout, mut cursor) = (layout(heading, 3), Cursor::default());
    loop {
        ui.begin_frame();
        let mut form = Form::begin(ui, &mut cursor, &layout);
        let is_entered = form.text_entry(
            text!("Name"),
            text!("Type up to 14 letters, and press Enter."),
            name,
        );
        let is_kept = form.button(text!("OK"), Text::EMPTY) || is_entered;
        let backs_out = form.button(text!("Back"), Text::EMPTY) | form.end();
        ui.end_frame();
        if is_kept || backs_out {
            return is_kept;
        }
    }
}
