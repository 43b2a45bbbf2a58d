//! What each player is called.

use crate::net::{MOST_SEATS, Name};

/// By seat. A seat that has no other name is known by its colour.
pub const COLOUR_NAMES: [&str; MOST_SEATS] = [
    "Blue", "Red", "Yellow", "Green", "Orange", "Purple", "Cyan", "Pink", "White", "Lime",
];

/// No game has more units than this.
const MOST_NAMES: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names([Name; MOST_NAMES]);

impl Names {
    /// Of a seat or of a unit. Units past the last colour share one name, until they are given others.
    pub fn of(&self, seat: impl Into<u8>) -> &Name {
        self.numbered(seat.into())
    }

    #[inline(never)]
    fn numbered(&self, number: u8) -> &Name {
        static STRANGER: Name = Name::new(b"Stranger");
        let has_name =
            |name: &&Name| usize::from(number) < MOST_SEATS || !name.as_bytes().is_empty();
        (self.0.get(usize::from(number)).filter(has_name)).unwrap_or(&STRANGER)
    }

    /// A blank name gives the seat its colour's.
    #[inline(never)]
    pub fn set(&mut self, seat: u8, text: &[u8]) {
        let seat = usize::from(seat);
        self.0[seat] = Name::new(match text.trim_ascii() {
            [] if seat < MOST_SEATS => COLOUR_NAMES[seat].as_bytes(),
            text => text,
        });
    }

    /// Every seat with its colour's name.
    #[cfg(test)]
    pub(crate) fn of_colours() -> Self {
        let mut names = Self::default();
        for seat in 0..MOST_SEATS as u8 {
            names.set(seat, b"");
        }
        names
    }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    #[test]
    fn a_unit_past_the_seats_is_a_stranger_until_it_is_named() {
        let mut names = Names::default();
        assert_eq!(names.of(15_u8).to_string(), "Stranger");
        names.set(15, b"Truck");
        assert_eq!(names.of(15_u8).to_string(), "Truck");
    }

    #[test]
    fn any_text_makes_a_short_plain_name() {
        let mut names = Names::default();
        for (typed, shown) in [
            (&b" Ann Lee "[..], "Ann Lee"),
            (b"Bartholomew", "Bartholome"),
            (b"{}%s\x07\xE9", "{}%s??"),
            (b"  ", "Red"),
        ] {
            names.set(1, typed);
            assert_eq!(names.of(1_u8).to_string(), shown);
        }
    }
}
