//! How several people play one game at one PC.

use super::{Choices, Range, SEATS_ROW, Setting};
use crate::far::{Text, text};

/// A game's terms for several people at one PC. They take the first seats of a match.
///
/// Their choices are rows of the game's set-up table. The rows belong to no set-up page, since the
/// engine shows them itself, and a network match ignores them.
pub struct LocalPlay {
    /// The row that [`people_setting`] made.
    pub people_row: usize,
    pub style: LocalStyle,
    /// Changes any choice that cannot go with several people, such as a mode without turns.
    pub adapt: fn(&mut Choices),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalStyle {
    /// Everybody uses the usual controls, one after another.
    InTurn,
    /// Two people play at once, with the keys of the actions that are marked
    /// [`for_two`](super::Action::for_two). This row and the next come from [`device_setting`].
    Together { first_device_row: usize },
}

/// What one of two people holds. Their own keys work whichever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keys,
    FirstStick,
    SecondStick,
    Mouse,
}

impl Device {
    const ALL: [Self; 4] = [Self::Keys, Self::FirstStick, Self::SecondStick, Self::Mouse];
    const WORDS: &[&str] = &["Keys", "Stick 1", "Stick 2", "Mouse"];
}

/// The set-up row that says how many people are at this PC.
pub const fn people_setting(most: u32, hint: Text) -> Setting {
    Setting {
        key: "people",
        label: text!("People"),
        hint,
        range: Range::number(1, most, 1, ""),
        usual: 1,
    }
}

/// The set-up row that holds one person's [`Device`].
pub const fn device_setting(key: &'static str, game_uses_mouse: bool) -> Setting {
    let count = Device::Mouse as usize + game_uses_mouse as usize;
    Setting {
        key,
        label: text!("   plays with"),
        hint: text!("This player's keys work too, whichever you choose."),
        range: Range::Words(Device::WORDS.split_at(count).0),
        usual: Device::Keys as u32,
    }
}

impl LocalPlay {
    pub fn people(&self, choices: &Choices) -> u8 {
        choices[self.people_row] as u8
    }

    /// Makes the other choices suit the number of people, each of whom needs a seat.
    pub fn fit(&self, choices: &mut Choices) {
        let people = choices[self.people_row];
        if people > 1 {
            choices[SEATS_ROW] = choices[SEATS_ROW].max(people);
            (self.adapt)(choices);
        }
    }

    /// The row of a person's device, if they have one of their own.
    pub fn device_row(&self, person: usize) -> Option<usize> {
        match self.style {
            LocalStyle::InTurn => None,
            LocalStyle::Together { first_device_row } => Some(first_device_row + person),
        }
    }

    pub fn device(&self, choices: &Choices, person: usize) -> Device {
        let row = self.device_row(person);
        row.map_or(Device::Keys, |row| Device::ALL[choices[row] as usize])
    }
}
