//! Packed tracks, end to end: those of a championship, or the editor's steps to undo.

use super::Track;
use crate::far::{Arena, FarBlock, paragraphs_for};

const MOST_TRACKS: usize = 32;
const _: () = {
    assert!(
        MOST_TRACKS < u8::MAX as usize,
        "an input numbers each race's standings, and the verdict, in a byte"
    );
    assert!(Shelf::BYTES <= u16::MAX as usize, "the bounds are 16 bits");
};

pub struct Shelf {
    bytes: FarBlock,
    /// Where each track starts, and then where the last one ends.
    bounds: [u16; MOST_TRACKS + 1],
    count: usize,
}

impl Shelf {
    pub const BYTES: usize = 13 * 1024;
    pub const PARAGRAPHS: u16 = paragraphs_for(Self::BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            bytes: arena.take(Self::BYTES),
            bounds: [0; _],
            count: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn bytes_used(&self) -> usize {
        self.bounds[self.count].into()
    }

    /// Keeps only the first `count`.
    pub fn truncate(&mut self, count: usize) {
        self.count = self.count.min(count);
    }

    pub fn unpack(&self, index: usize, track: &mut Track) {
        track.unpack(&self.bytes, self.bounds[index]);
    }

    pub fn season(&self, index: usize) -> u8 {
        Track::packed_season(&self.bytes, self.bounds[index])
    }

    /// Adds the tracks at the start of `block`. Returns false if they are not whole, or do not fit.
    pub fn append(&mut self, block: &FarBlock, length: u16) -> bool {
        let first = self.bounds[self.count];
        if usize::from(first) + usize::from(length) > Self::BYTES {
            return false;
        }
        for at in 0..length {
            self.bytes.set(first + at, block.get(at));
        }
        while self.bounds[self.count] < first + length {
            match Track::packed_end(&self.bytes, self.bounds[self.count], first + length) {
                Some(end) if self.count < MOST_TRACKS => self.bounds[self.count + 1] = end,
                _ => return false,
            }
            self.count += 1;
        }
        true
    }

    /// Adds a track, and drops the oldest to make room. `scratch` has room for a packed one.
    pub fn push(&mut self, track: &Track, scratch: &mut FarBlock) {
        let length = track.pack(scratch);
        while !self.append(scratch, length) {
            self.drop_oldest();
        }
    }

    fn drop_oldest(&mut self) {
        let gap = self.bounds[1];
        for at in gap..self.bounds[self.count] {
            self.bytes.set(at - gap, self.bytes.get(at));
        }
        for index in 0..self.count {
            self.bounds[index] = self.bounds[index + 1] - gap;
        }
        self.count -= 1;
    }

    /// Copies every track to `block`, and returns the length.
    pub fn write_to(&self, block: &mut FarBlock) -> u16 {
        let length = self.bounds[self.count];
        for at in 0..length {
            block.set(at, self.bytes.get(at));
        }
        length
    }
}
