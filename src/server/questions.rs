//! Asks for what the command line left out.

use super::TextMachine;
use super::options::Options;
use super::pen::{BOTTOM, Colours, INSIDE, MARGIN, Pen};
use crate::hal::{Key, TEXT_ROWS};
use crate::net::{MOST_SEATS, Name};

const FIELD_COLUMN: usize = 22;

struct Question {
    y: usize,
    label: &'static str,
    hint: &'static str,
    longest: usize,
    /// Returns false if the answer will not do.
    take: fn(&[u8], &mut Options) -> bool,
    complaint: &'static str,
}

const NAME: Question = Question {
    y: 4,
    label: "Name",
    hint: "Players see it in their list of matches.",
    longest: Name::LONGEST,
    take: |typed, options| {
        options.name = Name::new(typed);
        !typed.is_empty()
    },
    complaint: "Type a name first.",
};

const HUMANS: Question = Question {
    y: 6,
    label: "Number of players",
    hint: "A match starts once this many are in.",
    longest: 2,
    take: |typed, options| {
        let digits = str::from_utf8(typed).unwrap_or_default();
        options.humans = digits.parse().unwrap_or(0);
        (1..=MOST_SEATS as u8).contains(&options.humans)
    },
    complaint: "Type a number from 1 to 10.",
};

/// Gives `None` if the user would rather leave.
pub fn ask(machine: &mut dyn TextMachine, options: &mut Options) -> Option<()> {
    for y in 0..TEXT_ROWS {
        let pen = match y {
            0 => Pen::title_bar(),
            1 => Pen::heading("New server"),
            _ if y == TEXT_ROWS - 2 => Pen::panel(BOTTOM),
            _ if y == TEXT_ROWS - 1 => {
                let mut pen = Pen::bar();
                pen.key("Enter", "Go on").key("Esc", "Leave");
                pen
            }
            _ => Pen::panel(INSIDE),
        };
        machine.show_row(y, &pen.row);
    }
    if options.name.is_empty() {
        NAME.ask(machine, options)?;
    }
    let mut pen = NAME.begin_row();
    pen.put(Colours::BRIGHT, options.name.as_str());
    machine.show_row(NAME.y, &pen.row);
    if options.humans == 0 {
        HUMANS.ask(machine, options)?;
    }
    Some(())
}

impl Question {
    fn ask(&self, machine: &mut dyn TextMachine, options: &mut Options) -> Option<()> {
        let (mut typed, mut length) = ([0; Name::LONGEST], 0);
        let mut note = (Colours::PLAIN, self.hint);
        loop {
            let mut pen = self.begin_row();
            pen.put_bytes(Colours::FIELD, &[b' '; Name::LONGEST + 1][..=self.longest]);
            pen.at(FIELD_COLUMN)
                .put_bytes(Colours::FIELD, &typed[..length]);
            pen.put(Colours::CARET, "_");
            pen.at(FIELD_COLUMN + Name::LONGEST + 3).put(note.0, note.1);
            machine.show_row(self.y, &pen.row);

            let press = loop {
                // A simulated machine's time moves only when it is read.
                machine.now();
                if let Some(press) = machine.next_press() {
                    break press;
                }
            };
            note = (Colours::PLAIN, self.hint);
            match (press.key, press.character) {
                (Key::ESCAPE | Key::BREAK, _) => return None,
                (Key::ENTER, _) if (self.take)(typed[..length].trim_ascii(), options) => {
                    return Some(());
                }
                (Key::ENTER, _) => note = (Colours::NOTABLE, self.complaint),
                (Key::BACKSPACE, _) => length = length.saturating_sub(1),
                (_, Some(character)) if length < self.longest => {
                    typed[length] = character;
                    length += 1;
                }
                _ => {}
            }
        }
    }

    fn begin_row(&self) -> Pen {
        let mut pen = Pen::panel(INSIDE);
        pen.at(MARGIN).put(Colours::LABEL, self.label);
        pen.at(FIELD_COLUMN);
        pen
    }
}
