//! The page on which several people at one PC give their names and choose their devices.

use super::keys_page::KeysPage;
use super::options_page::FORM;
use super::{Cursor, Form, Layout, Ui};
use crate::far::{Text, text};
use crate::gfx::Typed;
use crate::math::Seat;
use crate::settings::{Device, LocalPlay, LocalStyle, Name};

const LABELS: [Text; Seat::MOST] = [
    text!("Player 1"),
    text!("Player 2"),
    text!("Player 3"),
    text!("Player 4"),
    text!("Player 5"),
    text!("Player 6"),
    text!("Player 7"),
    text!("Player 8"),
    text!("Player 9"),
    text!("Player 10"),
];

impl Ui<'_> {
    /// What a person at this PC is called. The first is number 0.
    #[inline(never)]
    pub(crate) fn name_of_person(&self, person: usize) -> Name {
        let Some(guest) = person.checked_sub(1) else {
            return self.player_name();
        };
        Name::new(self.settings.guests[guest].as_bytes())
            .or_else(|| Name::new(Typed::of(LABELS[person]).as_bytes()))
            .unwrap_or_default()
    }

    /// Returns whether they want to start.
    #[inline(never)]
    pub(super) fn show_people(&mut self, local_play: &LocalPlay) -> bool {
        let people = usize::from(local_play.people(&self.settings.setup));
        let layout = Layout {
            area: FORM,
            heading: text!("Who is playing?"),
            row_height: if people > 6 { 13 } else { 15 },
            has_hints: true,
        };
        let is_together = local_play.style != LocalStyle::InTurn;
        let advice = match is_together {
            true => text!("Player 1 has the left half of the screen, and Player 2 the right."),
            false => text!("You take turns at the controls."),
        };
        let mut cursor = Cursor::default();
        loop {
            self.begin_frame();
            let mut form = Form::begin(self, &mut cursor, &layout);
            let starts = form.button(text!("Start"), advice);
            for person in 0..people {
                form.person_entry(person);
                form.device_choice(local_play, person);
            }
            let wants_keys =
                is_together && form.button(text!("Keys"), text!("Choose each player's keys."));
            let backs_out = form.button(text!("Back"), Text::EMPTY) | form.end();
            self.end_frame();
            if starts || backs_out {
                for name in &mut self.settings.guests {
                    *name = Name::new(name.as_bytes().trim_ascii()).unwrap_or_default();
                }
                return starts;
            }
            if wants_keys {
                self.show_keys_for_two();
            }
        }
    }

    fn show_keys_for_two(&mut self) {
        let mut page = KeysPage::default();
        loop {
            self.begin_frame();
            let is_done = page.show(self, FORM);
            self.end_frame();
            if is_done {
                return;
            }
        }
    }
}

impl Form<'_, '_> {
    fn person_entry(&mut self, person: usize) {
        let Some(guest) = person.checked_sub(1) else {
            return self.labelled_name_entry(LABELS[0]);
        };
        let mut name = self.ui.settings.guests[guest];
        let hint = text!("Type a name of up to ten letters, or leave it blank.");
        self.text_entry(LABELS[person], hint, &mut name.0);
        self.ui.settings.guests[guest] = name;
    }

    /// Whoever had the chosen device is left with the keys, since two cannot hold one stick.
    fn device_choice(&mut self, local_play: &LocalPlay, person: usize) {
        let Some(row) = local_play.device_row(person) else {
            return;
        };
        let table = self.ui.settings.setup_table;
        let device = self.setting(&table[row], self.ui.settings.setup[row]);
        let choices = &mut self.ui.settings.setup;
        if core::mem::replace(&mut choices[row], device) != device
            && let Some(other_row) = local_play.device_row(1 - person)
            && choices[other_row] == device
        {
            choices[other_row] = Device::Keys as u32;
        }
    }
}
