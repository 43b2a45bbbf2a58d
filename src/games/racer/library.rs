//! The tracks on the disk: the originals, which no program writes, and the player's own.
//!
//! The first release saved an edited track as `MINE01.TRK` to `MINE10.TRK`. Such a file still stands
//! in for the original that has its number.

use core::fmt;

use super::sim::{Packing, Track};
use super::storage;
use crate::far::{FarBlock, text};
use crate::gfx::Typed;
use crate::hal::{DataError, DataFault, FileError, FilePath, Files, while_locked};
use crate::settings::{SavedFile, unpadded};

pub const ORIGINALS: usize = 22;
/// Those of the first release, which are the championship and can have stand-ins.
pub const FIRST_TEN: usize = 10;
pub const MOST_OWN: usize = 250;

pub(super) const FOLDER: &str = r"RACER\";
pub(super) const EXTENSION: &str = ".TRK";

pub const KIND: SavedFile = SavedFile {
    name: "",
    tag: *b"SKID",
    version: 2,
};

/// The name of a track's file, without its extension.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TrackKey(pub [u8; 8]);

impl TrackKey {
    /// `None` if it is empty or too long.
    pub fn new(stem: &[u8]) -> Option<Self> {
        let mut key = Self::default();
        key.0.get_mut(..stem.len())?.copy_from_slice(stem);
        key.0.make_ascii_uppercase();
        (!stem.is_empty()).then_some(key)
    }

    #[inline(never)]
    fn numbered(prefix: &str, number: usize, digits: usize) -> Self {
        let mut key = Self::new(prefix.as_bytes()).unwrap_or_default();
        let mut rest = number;
        for digit in key.0[prefix.len()..][..digits].iter_mut().rev() {
            (*digit, rest) = (b'0' + (rest % 10) as u8, rest / 10);
        }
        key
    }

    /// Counting from 0.
    pub fn original(slot: usize) -> Self {
        Self::numbered("TRACK", slot + 1, 2)
    }

    pub fn stand_in(slot: usize) -> Self {
        Self::numbered("MINE", slot + 1, 2)
    }

    /// As the editor names a new track, counting from 1.
    pub fn own(number: usize) -> Self {
        Self::numbered("OWN", number, 3)
    }

    /// Which original it is.
    #[inline(never)]
    pub fn slot(&self) -> Option<usize> {
        let slot = self.number_at(5).wrapping_sub(1);
        (slot < ORIGINALS && Self::original(slot) == *self).then_some(slot)
    }

    /// Which original it stands in for.
    #[inline(never)]
    pub fn slot_stood_in_for(&self) -> Option<usize> {
        let slot = self.number_at(4).wrapping_sub(1);
        (slot < FIRST_TEN && Self::stand_in(slot) == *self).then_some(slot)
    }

    fn number_at(&self, first: usize) -> usize {
        usize::from(self.0[first] & 15) * 10 + usize::from(self.0[first + 1] & 15)
    }

    pub fn as_bytes(&self) -> &[u8] {
        unpadded(&self.0)
    }

    #[inline(never)]
    pub(super) fn typed_path(&self) -> Typed {
        let mut path = Typed::EMPTY;
        for part in [FOLDER.as_bytes(), self.as_bytes(), EXTENSION.as_bytes()] {
            path.push(part);
        }
        path
    }

    #[cfg(not(target_os = "none"))]
    pub fn path(&self) -> std::string::String {
        self.typed_path().as_str().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrackError {
    pub key: TrackKey,
    pub fault: DataFault,
}

impl fmt::Display for TrackError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        storage::describe(out, self.key.typed_path().as_bytes(), self.fault)
    }
}

macro_rules! paths_of_originals {
    ($($number:literal)*) => { concat!($(r"RACER\TRACK", $number, ".TRK"),*) };
}

/// Reads an original. The game cannot go on without it, so the error has a constant's name.
#[inline(never)]
pub fn load_original(
    files: &mut dyn Files,
    scratch: &mut FarBlock,
    slot: usize,
    track: &mut Track,
) -> Result<(), DataError> {
    const PATHS: &str = paths_of_originals!(
        "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11"
        "12" "13" "14" "15" "16" "17" "18" "19" "20" "21" "22"
    );
    const LENGTH: usize = PATHS.len() / ORIGINALS;

    let file = PATHS
        .get(slot * LENGTH..(slot + 1) * LENGTH)
        .unwrap_or_default();
    let loaded = load(files, scratch, TrackKey::original(slot), track);
    loaded
        .map(drop)
        .map_err(|TrackError { fault, .. }| DataError { file, fault })
}

/// Returns a checksum of the file, by which [`save`] can tell whether it has changed since.
#[inline(never)]
pub fn load(
    files: &mut dyn Files,
    scratch: &mut FarBlock,
    key: TrackKey,
    track: &mut Track,
) -> Result<u32, TrackError> {
    let (length, packing) = read(files, scratch, key)?;
    track.unpack(scratch, 0, packing);
    Ok(SavedFile::checksum(scratch, length))
}

fn read(
    files: &mut dyn Files,
    block: &mut FarBlock,
    key: TrackKey,
) -> Result<(u16, &'static Packing), TrackError> {
    let refuse = |fault| TrackError { key, fault };
    let found = storage::read(files, key.typed_path().as_bytes(), &KIND, block).map_err(refuse)?;
    let storage::Contents { length, version } = found.ok_or(refuse(FileError::NotFound.into()))?;
    let packing = if version == 1 {
        &Packing::FIRST
    } else {
        &Packing::CURRENT
    };
    match packing.end_of(block, 0, length) == Some(length) {
        true => Ok((length, packing)),
        false => Err(refuse(DataFault::Content(text!(
            "it is damaged: not a whole track"
        )))),
    }
}

#[inline(never)]
pub fn exists(files: &mut dyn Files, key: TrackKey) -> bool {
    let opened = files.open(FilePath::Found(key.typed_path().as_bytes()));
    opened.map(|file| files.close(file)) != Err(FileError::NotFound)
}

/// The file that is raced when `key` is asked for.
pub fn with_stand_in(files: &mut dyn Files, key: TrackKey) -> TrackKey {
    let stand_in = key
        .slot()
        .filter(|&slot| slot < FIRST_TEN)
        .map(TrackKey::stand_in);
    stand_in
        .filter(|&stand_in| exists(files, stand_in))
        .unwrap_or(key)
}

pub(super) enum NotSaved {
    /// The file is no longer the one that was opened.
    Changed,
    TooMany,
    Failed(TrackError),
}

impl fmt::Display for NotSaved {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Changed => text!("somebody else has changed its file").fmt(out),
            Self::TooMany => write!(
                out,
                "{} {MOST_OWN}",
                text!("you have as many tracks as there is room for:")
            ),
            Self::Failed(error) => error.fmt(out),
        }
    }
}

/// Replaces the file that had the checksum `expected`, or with `None` whatever is there. Returns
/// the new checksum.
#[inline(never)]
pub(super) fn save(
    files: &mut dyn Files,
    scratch: &mut FarBlock,
    (key, expected): (TrackKey, Option<u32>),
    track: &Track,
) -> Result<u32, NotSaved> {
    while_locked(files, key.typed_path().as_str(), |files| {
        if expected.is_some() && exists(files, key) {
            let found =
                read(files, scratch, key).map(|(length, _)| SavedFile::checksum(scratch, length));
            if found.ok() != expected {
                return Err(NotSaved::Changed);
            }
        }
        write(files, scratch, key, track)
    })
}

/// Saves it under the first name that is free, and returns that with the file's checksum.
#[inline(never)]
pub(super) fn save_new(
    files: &mut dyn Files,
    scratch: &mut FarBlock,
    track: &Track,
) -> Result<(TrackKey, u32), NotSaved> {
    // One lock for all new tracks, so that two PCs cannot choose the same name.
    while_locked(files, r"RACER\OWN.TRK", |files| {
        let mut count = 0;
        each_own(files, &mut |_| count += 1);
        let free = (1..=MOST_OWN)
            .map(TrackKey::own)
            .find(|&key| !exists(files, key));
        let key = free.filter(|_| count < MOST_OWN).ok_or(NotSaved::TooMany)?;
        Ok((key, write(files, scratch, key, track)?))
    })
}

fn write(
    files: &mut dyn Files,
    scratch: &mut FarBlock,
    key: TrackKey,
    track: &Track,
) -> Result<u32, NotSaved> {
    let length = track.pack(scratch, 0);
    let written = KIND.write_to(
        files,
        FilePath::Found(key.typed_path().as_bytes()),
        scratch,
        length,
    );
    written.map_err(|error| {
        NotSaved::Failed(TrackError {
            key,
            fault: error.into(),
        })
    })?;
    Ok(SavedFile::checksum(scratch, length))
}

pub(super) fn delete(files: &mut dyn Files, key: TrackKey) -> Result<(), TrackError> {
    let deleted = files.delete(FilePath::Found(key.typed_path().as_bytes()));
    deleted.map_err(|error| TrackError {
        key,
        fault: error.into(),
    })
}

/// Visits each track in the folder that is neither an original nor a stand-in. `visit` must not
/// use the disk.
#[inline(never)]
pub(super) fn each_own(files: &mut dyn Files, visit: &mut dyn FnMut(TrackKey)) {
    files.list(FilePath::Bundled(FOLDER), &mut |file| {
        let key = file
            .strip_suffix(EXTENSION.as_bytes())
            .and_then(TrackKey::new);
        if let Some(key) = key.filter(|it| it.slot().or(it.slot_stood_in_for()).is_none()) {
            visit(key);
        }
    });
}
