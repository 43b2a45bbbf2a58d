//! The players' files. Each player has one of their own, so damage to one costs nobody else anything.

use core::fmt;

use super::entries::{find_section, heading};
use crate::far::{FarBlock, text};
use crate::hal::{DataError, DataFault, Files, while_locked};
use crate::settings::{Name, SavedFile, Sections};

pub const MOST_PLAYERS: usize = 8;

/// One string takes less of the data segment than a table of eight.
const FILE_NAMES: &str =
    "CAREER1.DATCAREER2.DATCAREER3.DATCAREER4.DATCAREER5.DATCAREER6.DATCAREER7.DATCAREER8.DAT";
/// The key of a file's first line.
const NAME: &str = "name";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CareerError {
    File(DataError),
    TooManyPlayers,
    NameTaken,
    /// Earlier saves failed too, and the memory for what they should have saved has run out.
    TooMuchUnsaved,
}

impl From<DataError> for CareerError {
    fn from(error: DataError) -> Self {
        Self::File(error)
    }
}

impl fmt::Display for CareerError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(error) => error.fmt(out),
            Self::TooManyPlayers => text!("there are eight players already").fmt(out),
            Self::NameTaken => text!("another player has that name").fmt(out),
            Self::TooMuchUnsaved => text!("too much is waiting to be saved").fmt(out),
        }
    }
}

/// One of the files, whether it exists or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(usize);

/// Where a search for a name ended.
enum Search {
    /// The file's contents are in the scratch block, and are this long.
    Found(Slot, u16),
    Missing {
        free: Option<Slot>,
        /// The name may be in this file.
        unreadable: Option<DataError>,
    },
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..MOST_PLAYERS).map(Self)
    }

    #[inline(never)]
    fn file(self) -> SavedFile {
        const LENGTH: usize = FILE_NAMES.len() / MOST_PLAYERS;
        let start = self.0 * LENGTH;
        SavedFile {
            name: FILE_NAMES.get(start..start + LENGTH).unwrap_or_default(),
            tag: *b"FFCR",
            version: 1,
        }
    }

    /// Reads the file into `scratch`. Returns its player's name and the length of its contents, or
    /// `None` if it is missing or its player has been deleted.
    #[inline(never)]
    pub fn read(
        self,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
    ) -> Result<Option<(Name, u16)>, DataError> {
        let sections = self.file().read_sections(files, scratch)?;
        let length = sections.length();
        if length == 0 {
            return Ok(None);
        }
        let mut buffer = [0; _];
        let (key, value) = sections.take_line(&mut (0..length), &mut buffer);
        match Name::new(value) {
            Some(name) if key == NAME.as_bytes() => Ok(Some((name, length))),
            _ => Err(DataError {
                file: self.file().name,
                fault: DataFault::Content(text!("it names no player")),
            }),
        }
    }

    pub(super) fn write(self, files: &mut dyn Files, sections: &Sections) -> Result<(), DataError> {
        self.file().write_sections(files, sections)
    }
}

#[inline(never)]
fn search(files: &mut dyn Files, scratch: &mut FarBlock, wanted: &Name) -> Search {
    let (mut free, mut unreadable) = (None, None);
    for slot in Slot::all() {
        match slot.read(files, scratch) {
            Ok(Some((name, length))) if name.is_same_as(wanted) => {
                return Search::Found(slot, length);
            }
            Ok(Some(_)) => {}
            Ok(None) => free = free.or(Some(slot)),
            Err(error) => unreadable = unreadable.or(Some(error)),
        }
    }
    Search::Missing { free, unreadable }
}

/// Reads a player's file into `scratch`, and returns the length of its contents, which is zero for a
/// new player. Somebody who is not found while a file is unreadable is not taken for a new player.
pub fn read_player(
    files: &mut dyn Files,
    scratch: &mut FarBlock,
    name: &Name,
) -> Result<u16, DataError> {
    match search(files, scratch, name) {
        Search::Found(_, length) => Ok(length),
        Search::Missing { unreadable, .. } => unreadable.map_or(Ok(0), Err),
    }
}

/// The same for a caller that holds the lock, and will write the file. A new player gets a free one.
#[inline(never)]
pub(super) fn open_player<'a>(
    files: &mut dyn Files,
    scratch: &'a mut FarBlock,
    name: &Name,
) -> Result<(Slot, Sections<'a>), CareerError> {
    match search(files, scratch, name) {
        Search::Found(slot, length) => Ok((slot, Sections::in_block(scratch, length))),
        Search::Missing { free, unreadable } => {
            unreadable.map_or(Ok(()), Err)?;
            let slot = free.ok_or(CareerError::TooManyPlayers)?;
            Ok((slot, new_file(scratch, name)))
        }
    }
}

fn new_file<'a>(scratch: &'a mut FarBlock, name: &Name) -> Sections<'a> {
    let mut section = heading(NAME, name.as_bytes());
    section.push(b"\n");
    let mut sections = Sections::in_block(scratch, 0);
    sections.replace(0..0, section.as_bytes());
    sections
}

/// One lock covers all the files, so two PCs cannot give one name two files or one file two names.
pub(super) fn while_all_locked<T>(
    files: &mut dyn Files,
    work: impl FnOnce(&mut dyn Files) -> T,
) -> T {
    while_locked(files, Slot(0).file().name, work)
}

/// Somebody who asks for this is a new player, even if a file is unreadable.
pub fn add_player(
    files: &mut dyn Files,
    scratch: &mut FarBlock,
    name: &Name,
) -> Result<(), CareerError> {
    while_all_locked(files, |files| {
        let Search::Missing { free, .. } = search(files, scratch, name) else {
            return Err(CareerError::NameTaken);
        };
        let slot = free.ok_or(CareerError::TooManyPlayers)?;
        Ok(slot.write(files, &new_file(scratch, name))?)
    })
}

/// A player who has no file yet needs no change.
pub(super) fn rename_player(
    files: &mut dyn Files,
    scratch: &mut FarBlock,
    old: &Name,
    new: &Name,
) -> Result<(), CareerError> {
    while_all_locked(files, |files| {
        if !old.is_same_as(new) && matches!(search(files, scratch, new), Search::Found(..)) {
            return Err(CareerError::NameTaken);
        }
        if let Search::Found(slot, length) = search(files, scratch, old) {
            let mut sections = Sections::in_block(scratch, length);
            rename_section(&mut sections, NAME, old, new);
            slot.write(files, &sections)?;
        }
        Ok(())
    })
}

#[inline(never)]
pub(super) fn rename_section(sections: &mut Sections, key: &str, old: &Name, new: &Name) {
    if let Some((first_line, _)) = find_section(sections, key, old.as_bytes()) {
        sections.replace(first_line, heading(key, new.as_bytes()).as_bytes());
    }
}

/// Empties the player's file, which the next new player takes.
pub(super) fn delete_player(
    files: &mut dyn Files,
    scratch: &mut FarBlock,
    name: &Name,
) -> Result<(), DataError> {
    while_all_locked(files, |files| match search(files, scratch, name) {
        Search::Found(slot, _) => slot.write(files, &Sections::in_block(scratch, 0)),
        Search::Missing { .. } => Ok(()),
    })
}
