//! The file of players' cups: the tracks that each has chosen, and the cups that they have begun.
//!
//! It is a row of entries, each with its kind, its length and its player. `docs/racer-tracks.md` has
//! the format. An entry of a kind that this release does not know is kept as it is.

use core::ops::Range;

use super::sim::{MOST_RACES, Round};
use super::storage;
use crate::far::{FarBlock, text};
use crate::hal::{DataError, DataFault, Files, while_locked};
use crate::math::{Archive, Carry};
use crate::settings::{Name, SavedFile};

const FILE: SavedFile = SavedFile {
    name: r"RACER\CUPS.DAT",
    tag: *b"CUPS",
    version: 1,
};
/// As much as fits before a [track list](super::track_list) in its block.
const MOST_BYTES: u16 = 18_000;
const HEADER_BYTES: u16 = 3 + Name::LONGEST as u16;
pub const KEY_BYTES: u16 = 8;
/// The size of a [`Begun`] in the file.
const BEGUN_BYTES: u16 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The tracks of the player's own cup.
    OwnCup = b'M' as isize,
    /// The track that they last chose for a single race.
    OneTrack = b'T' as isize,
    /// A [`Begun`], and then its tracks.
    Begun = b'S' as isize,
}

/// A cup between two of its races. The skill and the models go by their names.
#[derive(Clone, Copy)]
pub struct Begun {
    pub round: Round,
    pub cars: u8,
    pub people: u8,
    pub laps: u8,
    pub has_pickups: bool,
    pub skill: Name,
    pub models: [Name; 2],
}

/// Field by field, so that a change to a [`Round`] cannot change the file.
impl Carry for Begun {
    fn carry(&mut self, archive: &mut Archive) {
        let Round {
            race,
            races,
            points,
            last_result,
            cup_seed,
        } = &mut self.round;
        cup_seed.carry(archive);
        for byte in [
            race,
            races,
            &mut self.cars,
            &mut self.people,
            &mut self.laps,
        ] {
            byte.carry(archive);
        }
        self.has_pickups.carry(archive);
        points.carry(archive);
        last_result.carry(archive);
        for name in [&mut self.skill].into_iter().chain(&mut self.models) {
            name.0.carry(archive);
        }
    }
}

/// The file, at the start of the block that it was read into.
pub struct Cups<'a> {
    pub block: &'a mut FarBlock,
    length: u16,
}

impl<'a> Cups<'a> {
    #[inline(never)]
    pub fn read(files: &mut dyn Files, block: &'a mut FarBlock) -> Result<Self, DataError> {
        let length = storage::read_length(files, &FILE, block)?;
        let (cups, mut at) = (Self { block, length }, 0);
        while at < length && length <= MOST_BYTES {
            at = cups
                .end_of(at)
                .filter(|&end| end <= length)
                .unwrap_or(u16::MAX);
        }
        match at == length {
            true => Ok(cups),
            false => Err(refusal(text!("it is damaged: an entry is not whole"))),
        }
    }

    fn end_of(&self, entry: u16) -> Option<u16> {
        (entry + HEADER_BYTES).checked_add(self.block.get_u32(entry + 1) as u16)
    }

    /// What follows the header of one of a player's entries of this kind. The latest is number 0.
    #[inline(never)]
    pub fn body(&self, kind: Kind, player: &Name, number: usize) -> Option<Range<u16>> {
        let (mut at, mut passed) = (0, 0);
        while at < self.length {
            let (mut owner, end) = (Name::default(), self.end_of(at)?);
            self.block.read(at + 3, &mut owner.0);
            if self.block.get(at) == kind as u8 && owner.is_same_as(player) {
                if passed == number {
                    return Some(at + HEADER_BYTES..end);
                }
                passed += 1;
            }
            at = end;
        }
        None
    }

    /// The cup in an entry of [`Kind::Begun`], and where its tracks are. `None` if it makes no sense.
    #[inline(never)]
    pub fn begun(&self, body: Range<u16>) -> Option<(Begun, Range<u16>)> {
        let mut begun = Begun {
            round: Round::first_of(1),
            cars: 0,
            people: 0,
            laps: 0,
            has_pickups: false,
            skill: Name::default(),
            models: Default::default(),
        };
        let keys = Archive::read_at(&mut begun, self.block, body.start)..body.end;
        let has_each_track = keys.len() == usize::from(begun.round.races) * usize::from(KEY_BYTES);
        (begun.round.is_sound() && has_each_track).then_some((begun, keys))
    }

    /// Removes the entry that a new one takes the place of. A begun cup is known by its seed.
    fn remove(&mut self, kind: Kind, player: &Name, cup_seed: Option<u32>) -> bool {
        let mut bodies = (0..).map_while(|number| self.body(kind, player, number));
        let is_it =
            |body: &Range<u16>| cup_seed.is_none_or(|seed| self.block.get_u32(body.start) == seed);
        let Some(body) = bodies.find(is_it) else {
            return false;
        };
        let entry = body.start - HEADER_BYTES;
        storage::slide(self.block, body.end, self.length, entry);
        self.length -= body.end - entry;
        true
    }
}

fn refusal(cause: crate::far::Text) -> DataError {
    DataError {
        file: FILE.name,
        fault: DataFault::Content(cause),
    }
}

/// Saves the first `count` of `keys` for a player, as a `begun` cup or else as a list of this kind.
#[inline(never)]
pub fn save(
    (files, scratch): (&mut dyn Files, &mut FarBlock),
    (kind, player): (Kind, &Name),
    begun: Option<&mut Begun>,
    (keys, count): (&FarBlock, u8),
) -> Result<(), DataError> {
    const { assert!(MOST_RACES <= u8::MAX as usize) };
    while_locked(files, FILE.name, |files| {
        let mut cups = Cups::read(files, scratch)?;
        cups.remove(kind, player, begun.as_ref().map(|it| it.round.cup_seed));
        let key_bytes = u16::from(count) * KEY_BYTES;
        let body_bytes = key_bytes + if begun.is_some() { BEGUN_BYTES } else { 0 };
        let (old_length, added) = (cups.length, HEADER_BYTES + body_bytes);
        if old_length + added > MOST_BYTES {
            return Err(refusal(text!("it is full; delete a cup under Resume cup")));
        }
        storage::slide(scratch, 0, old_length, added);
        scratch.set(0, kind as u8);
        scratch.write(1, &body_bytes.to_le_bytes());
        scratch.write(3, &player.0);
        if let Some(begun) = begun {
            let end = Archive::write_at(begun, scratch, HEADER_BYTES);
            debug_assert_eq!(end, HEADER_BYTES + BEGUN_BYTES);
        }
        storage::copy((scratch, added - key_bytes), (keys, 0), key_bytes);
        FILE.write_bytes(files, scratch, old_length + added)
    })
}

/// Takes a begun cup out of the file, if it is there.
#[inline(never)]
pub fn forget(
    files: &mut dyn Files,
    scratch: &mut FarBlock,
    player: &Name,
    cup_seed: u32,
) -> Result<(), DataError> {
    while_locked(files, FILE.name, |files| {
        let mut cups = Cups::read(files, scratch)?;
        match cups.remove(Kind::Begun, player, Some(cup_seed)) {
            true => FILE.write_bytes(files, cups.block, cups.length),
            false => Ok(()),
        }
    })
}
