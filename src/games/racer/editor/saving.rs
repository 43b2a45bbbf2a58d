//! Saving, and the questions that guard unsaved work and other people's tracks.

use super::{Editor, Workshop};
use crate::far::{Text, text};
use crate::games::racer::slots::{self, NotSaved, Occupant};
use crate::gfx::Typed;
use crate::hal::Area;
use crate::ui::{Cursor, Form, Layout, Ui, WARNING};

impl Editor {
    /// Returns whether it was saved. It asks before it replaces anything but the very file that
    /// was opened or last saved.
    #[inline(never)]
    pub(super) fn save(&mut self, shop: &mut Workshop) -> bool {
        let (slot, number) = (self.slot, self.slot + 1);
        let is_own_slot = slot == self.own_slot;
        let mut replaceable = match is_own_slot {
            true => self.own_file,
            false => Occupant::Nothing,
        };
        loop {
            let (files, scratch) = (&mut *shop.ui.machine, shop.ui.canvas.lend_pixels());
            let saved = slots::save(files, scratch, slot, &shop.world.track, replaceable);
            // The scratch was the screen.
            self.draw(shop);
            replaceable = match saved {
                Ok(file) => {
                    (self.own_slot, self.own_file, self.is_saved) = (slot, file, true);
                    shop.ui.notify(format_args!("Saved in slot {number}"));
                    return true;
                }
                Err(NotSaved::Failed(error)) => {
                    shop.ui.notify(format_args!("Not saved: {error}"));
                    return false;
                }
                Err(NotSaved::Occupied(occupant)) => occupant,
            };
            let warning = match replaceable {
                Occupant::Unreadable(error) => Typed::new(format_args!("{error}")),
                _ if is_own_slot => Typed::new(format_args!(
                    "Somebody else has saved a track in slot {number} since you opened it."
                )),
                _ => Typed::new(format_args!("Slot {number} has an edited track.")),
            };
            if ask(
                shop.ui,
                text!("Replace it?"),
                &warning,
                &[text!("Replace it")],
            )
            .is_none()
            {
                return false;
            }
        }
    }

    /// Asks about unsaved work, under `heading`. The answer that saves it is called `save_label`.
    pub(super) fn may_leave(
        &mut self,
        shop: &mut Workshop,
        heading: Text,
        save_label: Text,
    ) -> bool {
        if self.is_saved {
            return true;
        }
        let warning = Typed::of(text!("This track has changes that are not saved."));
        let answers = [save_label, text!("Throw changes away")];
        match ask(shop.ui, heading, &warning, &answers) {
            Some(0) => self.save(shop),
            answer => answer.is_some(),
        }
    }
}

/// Returns which of `answers` was chosen. The first button, and Esc, cancel.
#[inline(never)]
fn ask(ui: &mut Ui, heading: Text, text: &Typed, answers: &[Text]) -> Option<usize> {
    let layout = Layout {
        area: Area::new(50, 34, 220, 64 + 15 * answers.len() as i32),
        heading,
        row_height: 15,
        has_hints: true,
    };
    let mut cursor = Cursor::default();
    loop {
        ui.begin_frame();
        let mut form = Form::begin(ui, &mut cursor, &layout);
        let (cancels, mut chosen) = (form.button(text!("Cancel"), Text::EMPTY), None);
        for (index, &answer) in answers.iter().enumerate() {
            if form.button(answer, Text::EMPTY) {
                chosen = Some(index);
            }
        }
        form.say(WARNING, format_args!("{}", text.as_str()));
        let backs_out = form.end();
        ui.end_frame();
        if cancels || backs_out || chosen.is_some() {
            return chosen;
        }
    }
}
