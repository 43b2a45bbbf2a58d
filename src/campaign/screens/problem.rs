//! The page that says why a mission or a career cannot be read.

use core::fmt;

use super::wording::Message;
use crate::campaign::Mistake;
use crate::far::{Text, text};
use crate::hal::DataError;
use crate::ui::{BODY, Ui, WARNING};

pub fn show_mistake(ui: &mut Ui, mistake: &Mistake) -> Result<(), DataError> {
    let advice = text!("Put the file right in any text editor, and choose the mission again.");
    show_problem(ui, text!("This mission cannot be played"), mistake, advice)
}

pub fn show_unreadable_career(ui: &mut Ui, error: &DataError) -> Result<(), DataError> {
    let advice = text!(
        "\
It may be yours, so it has been left as it is. You can play, but nothing is saved under your name \
until you do one of these:
Put a good copy of the file in its place, or move the file away.
Or choose Players on the main menu, and add a new player."
    );
    show_problem(ui, text!("A career cannot be read"), error, advice)
}

#[inline(never)]
fn show_problem(
    ui: &mut Ui,
    heading: Text,
    cause: &dyn fmt::Display,
    advice: Text,
) -> Result<(), DataError> {
    ui.spoil_scene();
    ui.set_backdrop(text!("PLEASE CHECK"))?;
    draw_problem(ui, heading, cause, advice);
    ui.wait_for_key();
    ui.spoil_scene();
    Ok(())
}

/// Its buffers are kept off the stack while the picture loads.
#[inline(never)]
fn draw_problem(ui: &mut Ui, heading: Text, cause: &dyn fmt::Display, advice: Text) {
    let mut message = Message::EMPTY;
    message.set(cause);
    let mut room = ui.draw_page(heading, Text::EMPTY);
    room.y = ui.canvas.paragraph(WARNING, room, message.as_bytes()) + 4;
    ui.canvas.passage(BODY, room, advice);
}
