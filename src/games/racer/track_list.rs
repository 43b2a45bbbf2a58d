//! The list of all the tracks in the folder, with their names.

use super::library::{self, EXTENSION, MOST_OWN, ORIGINALS, TrackKey};
use super::sim::NAME_BYTES;
use crate::engine::BadTrack;
use crate::far::FarBlock;
use crate::hal::{DataFile, FilePath, Files};
use crate::settings::{SavedFile, unpadded};

/// Where the entries begin in their block. What is before them is free for reading files into.
const START: u16 = 20 * 1024;
const ENTRY_BYTES: u16 = 8 + NAME_BYTES as u16;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// For an original that has a stand-in, it is the stand-in's.
    pub key: TrackKey,
    /// The file's own name stands in for one that is blank or cannot be read.
    pub name: [u8; NAME_BYTES],
}

/// The originals come first, and then the player's own in the order of their names.
pub struct TrackList {
    /// The numbers of the entries of the player's own.
    order: [u8; MOST_OWN],
    own: usize,
    /// The folder has more than [`MOST_OWN`].
    pub is_cut: bool,
}

impl TrackList {
    /// It reads only as far as each file's name, so a damaged track is listed too.
    #[inline(never)]
    pub fn read(files: &mut dyn Files, block: &mut FarBlock) -> Self {
        let mut list = Self {
            order: [0; _],
            own: 0,
            is_cut: false,
        };
        library::each_own(files, &mut |key| {
            list.is_cut |= list.own == MOST_OWN;
            if !list.is_cut {
                block.write(offset_of(ORIGINALS + list.own), &key.0);
                list.own += 1;
            }
        });
        for slot in 0..ORIGINALS {
            let key = library::with_stand_in(files, TrackKey::original(slot));
            block.write(offset_of(slot), &key.0);
        }
        for number in 0..list.count() {
            let key = entry_numbered(block, number).key;
            block.write(offset_of(number) + 8, &name_of(files, key));
        }
        for own in 0..list.own {
            let sorted_by = |own: usize| {
                entry_numbered(block, ORIGINALS + own)
                    .name
                    .map(|it| it.to_ascii_uppercase())
            };
            let name = sorted_by(own);
            let place =
                list.order[..own].partition_point(|&it| sorted_by(it.into()).iter().le(&name));
            list.order.copy_within(place..own, place + 1);
            list.order[place] = own as u8;
        }
        list
    }

    pub fn count(&self) -> usize {
        ORIGINALS + self.own
    }

    #[inline(never)]
    pub fn entry(&self, block: &FarBlock, place: usize) -> Entry {
        let own = place.checked_sub(ORIGINALS);
        entry_numbered(
            block,
            own.map_or(place, |own| ORIGINALS + usize::from(self.order[own])),
        )
    }

    pub fn place_of(&self, block: &FarBlock, key: TrackKey) -> Option<usize> {
        let slot = key.slot().or(key.slot_stood_in_for());
        slot.or_else(|| {
            (ORIGINALS..self.count()).find(|&place| self.entry(block, place).key == key)
        })
    }

    /// By the name of its file or else its own name, in any letter case and with or without its spaces.
    #[inline(never)]
    pub fn find(
        &self,
        files: &mut dyn Files,
        block: &FarBlock,
        typed: &[u8],
    ) -> Result<TrackKey, BadTrack> {
        let (stem, ending) = typed.split_at(typed.len().saturating_sub(EXTENSION.len()));
        let stem = if ending.eq_ignore_ascii_case(EXTENSION.as_bytes()) {
            stem
        } else {
            typed
        };
        letters(typed).next().ok_or(BadTrack::Unknown)?;
        let is_file = |key: &TrackKey| Some(*key) == TrackKey::new(stem);
        let is_called = |name: &[u8; NAME_BYTES]| letters(unpadded(name)).eq(letters(typed));
        let entries = (0..self.count()).map(|place| self.entry(block, place));
        if let Some(entry) = entries.clone().find(|entry| is_file(&entry.key)) {
            return Ok(entry.key);
        }
        let mut namesakes = entries.filter(|entry| is_called(&entry.name));
        match (namesakes.next(), namesakes.next()) {
            (Some(entry), None) => Ok(entry.key),
            (Some(_), Some(_)) => Err(BadTrack::Ambiguous),
            // An original is not in the list while it has a stand-in.
            (None, _) => (0..library::FIRST_TEN)
                .map(TrackKey::original)
                .find(|key| is_file(key) || is_called(&name_of(files, *key)))
                .ok_or(BadTrack::Unknown),
        }
    }
}

fn letters(name: &[u8]) -> impl Iterator<Item = u8> {
    let counts = |byte: &&u8| !matches!(byte, b' ' | b'-' | b'_' | b'\'');
    name.iter().filter(counts).map(u8::to_ascii_uppercase)
}

fn offset_of(number: usize) -> u16 {
    START + number as u16 * ENTRY_BYTES
}

#[inline(never)]
fn entry_numbered(block: &FarBlock, number: usize) -> Entry {
    let mut entry = Entry::default();
    block.read(offset_of(number), &mut entry.key.0);
    block.read(offset_of(number) + 8, &mut entry.name);
    entry
}

#[inline(never)]
pub fn name_of(files: &mut dyn Files, key: TrackKey) -> [u8; NAME_BYTES] {
    let mut name = [0; NAME_BYTES];
    let read = DataFile::read_path(
        files,
        FilePath::Found(key.typed_path().as_bytes()),
        &mut |file| {
            file.seek(SavedFile::HEADER_BYTES as u32)?;
            file.fill(&mut name)
        },
    );
    if read.is_err() || name[0] == 0 {
        name = [0; _];
        name[..key.0.len()].copy_from_slice(&key.0);
    }
    name.map(|byte| if byte.is_ascii() { byte } else { b'?' })
}
