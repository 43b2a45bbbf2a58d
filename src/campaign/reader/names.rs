//! The names that a file gives to its units, groups, zones and objectives.

use super::line::items;
use super::{Reader, Refused};
use crate::campaign::WordList;
use crate::campaign::spelling::letters_of;
use crate::far::{Text, text};
use crate::math::List;
use crate::mission::{Side, UnitSet};

const MOST_NAMES: usize = 48;
/// Without the spaces, hyphens and underscores.
const LONGEST_NAME: usize = 16;

/// In the order of [`Side`].
pub const SIDES: WordList = WordList::Listed(text!("player, ally, enemy, outlaw, neutral"));
const SIDES_IN_THE_PLURAL: WordList =
    WordList::Listed(text!("players, allies, enemies, outlaws, neutrals"));

/// Each kind has names of its own, so a zone and an objective may both be called "bridge".
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Named {
    /// A section's units, or a group's.
    #[default]
    Units,
    Zone,
    Objective,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    named: Named,
    letters: [u8; LONGEST_NAME],
    /// Of a zone or an objective.
    number: u8,
    units: UnitSet,
    /// The units of the section that is being read will join it.
    is_open: bool,
}

#[derive(Default)]
pub struct Names(List<Entry, MOST_NAMES>);

impl Names {
    /// Adds a finished section's units to its name and its groups.
    pub fn close(&mut self, units: UnitSet) {
        for entry in self.0.as_mut_slice() {
            if core::mem::take(&mut entry.is_open) {
                entry.units |= units;
            }
        }
    }

    #[inline(never)]
    fn find(&mut self, named: Named, typed: &[u8]) -> Option<&mut Entry> {
        let letters = letters(typed)?;
        let mut entries = self.0.as_mut_slice().iter_mut();
        entries.find(|entry| entry.named == named && entry.letters == letters)
    }
}

/// `None` if it is too long for a name.
#[inline(never)]
fn letters(typed: &[u8]) -> Option<[u8; LONGEST_NAME]> {
    let mut letters = [0; LONGEST_NAME];
    for (place, letter) in letters_of(typed).enumerate() {
        *letters.get_mut(place)? = letter;
    }
    Some(letters)
}

#[inline(never)]
fn side_named(typed: &[u8]) -> Option<Side> {
    let place = SIDES
        .find(typed)
        .or_else(|| SIDES_IN_THE_PLURAL.find(typed))?;
    Some(Side::ALL[usize::from(place)])
}

impl Reader<'_> {
    pub(super) fn side(&mut self, typed: &[u8]) -> Result<Side, Refused> {
        side_named(typed).map_or_else(|| Ok(Side::ALL[usize::from(self.word(typed, SIDES)?)]), Ok)
    }

    /// Gives a name to the units of this section. Other sections may share it.
    #[inline(never)]
    pub(super) fn name_units(&mut self, typed: &[u8]) -> Result<(), Refused> {
        if self.names.find(Named::Units, typed).is_none() {
            self.define(Named::Units, typed, 0)?;
        }
        if let Some(entry) = self.names.find(Named::Units, typed) {
            entry.is_open |= self.applies;
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn define(&mut self, named: Named, typed: &[u8], number: u8) -> Result<(), Refused> {
        let Some(letters) = letters(typed) else {
            return Err(self.refuse(typed, text!("is longer than a name's 16 letters")));
        };
        if typed.contains(&b',') {
            return Err(self.refuse(typed, text!("cannot be a name, because it has a comma")));
        }
        if self.names.find(named, typed).is_some() {
            return Err(self.refuse(typed, text!("is the name of an earlier section")));
        }
        if self.names.0.room() == 0 {
            return Err(self.refuse_limit(text!("names"), MOST_NAMES));
        }
        self.names.0.push(Entry {
            named,
            letters,
            number,
            ..Entry::default()
        });
        Ok(())
    }

    /// A list of the names of units, groups and sides. A side's word always means the whole side.
    #[inline(never)]
    pub(super) fn units_named(&mut self, list: &[u8]) -> Result<UnitSet, Refused> {
        let mut units = None;
        for typed in items(list) {
            let entry = self.names.find(Named::Units, typed);
            let own = entry.map(|entry| entry.units);
            let side = side_named(typed).map(|side| self.mission.units_of(side));
            let Some(named) = side.or(own) else {
                return Err(self.refuse(typed, text!("is not a unit, a group or a side")));
            };
            *units.get_or_insert_default() |= named;
        }
        units.ok_or_else(|| self.refuse(b"", text!("the names of the units are missing")))
    }

    /// Refuses a section's name that is the word for a side other than its own.
    pub(super) fn check_against_sides(&mut self, side: Side) -> Result<(), Refused> {
        let names_another_side = |entry: &Entry| {
            let length = entry.letters.iter().position(|&letter| letter == 0);
            let name = &entry.letters[..length.unwrap_or(LONGEST_NAME)];
            entry.is_open && side_named(name).is_some_and(|named| named != side)
        };
        match self.names.0.as_slice().iter().any(names_another_side) {
            true => Err(self.refuse(
                b"",
                text!("this unit is named after a side that it is not on"),
            )),
            false => Ok(()),
        }
    }

    pub(super) fn zone_named(&mut self, typed: &[u8]) -> Result<u8, Refused> {
        self.number_of(Named::Zone, typed, text!("is not the name of a [zone]"))
    }

    pub(super) fn objective_named(&mut self, typed: &[u8]) -> Result<u8, Refused> {
        self.number_of(
            Named::Objective,
            typed,
            text!("is not the name of an [objective]"),
        )
    }

    #[inline(never)]
    fn number_of(&mut self, named: Named, typed: &[u8], cause: Text) -> Result<u8, Refused> {
        match self.names.find(named, typed) {
            Some(entry) => Ok(entry.number),
            None if typed.is_empty() => Err(self.refuse(b"", text!("the name is missing"))),
            None => Err(self.refuse(typed, cause)),
        }
    }
}
