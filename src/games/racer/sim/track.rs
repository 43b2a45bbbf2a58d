//! A track, and its packed form, which `docs/racer-tracks.md` describes.

use super::spot::SPOTS;
use super::{COLUMNS, Ground, ROWS, Spot, Way};
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::math::Checksum;

pub const SEASONS: usize = 4;
const NAME_BYTES: usize = 14;
const HEADER_BYTES: usize = NAME_BYTES + 4;
const LONGEST_RUN: u16 = 16;
/// A code from here up repeats spots of the row above.
const FIRST_COPY: u16 = 160;
const LONGEST_COPY: u16 = 256 - FIRST_COPY;
const ROW: u16 = COLUMNS as u16;

// Players have tracks saved in this form, so a change that breaks one of these needs a new version
// of it.
const _: () = {
    assert!(
        Ground::ALL.len() as u16 * LONGEST_RUN == FIRST_COPY,
        "the codes below the first copy are shared out among the grounds"
    );
    assert!(
        COLUMNS <= 256 && ROWS <= 256 && SEASONS <= 256,
        "the start's column and row and the season take a byte each"
    );
    assert!(
        Track::MOST_PACKED_BYTES <= u16::MAX as usize,
        "a packed track's length is 16 bits"
    );
};

pub struct Track {
    grounds: FarBlock,
    /// Padded with zeros.
    pub name: [u8; NAME_BYTES],
    /// The last spot before the finish line.
    pub start: Spot,
    /// Never diagonal.
    pub direction: Way,
    /// Below [`SEASONS`]. It changes only the colours.
    pub season: u8,
}

impl Track {
    pub const PARAGRAPHS: u16 = paragraphs_for(SPOTS);
    pub const MOST_PACKED_BYTES: usize = HEADER_BYTES + SPOTS;

    /// All grass.
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            grounds: arena.take(SPOTS),
            name: [0; _],
            start: Spot::new(40, 30),
            direction: Way::EAST,
            season: 0,
        }
    }

    pub fn clear(&mut self) {
        self.grounds.fill(0, SPOTS, Ground::Grass as u8);
    }

    /// Beyond the edges there is grass.
    #[inline(never)]
    pub fn ground(&self, spot: Spot) -> Ground {
        let code = spot.index().map_or(0, |index| self.grounds.get(index));
        *Ground::ALL.get(usize::from(code)).unwrap_or(&Ground::Grass)
    }

    #[inline(never)]
    pub fn set(&mut self, spot: Spot, ground: Ground) {
        if let Some(index) = spot.index() {
            self.grounds.set(index, ground as u8);
        }
    }

    /// Writes at most [`MOST_PACKED_BYTES`](Self::MOST_PACKED_BYTES), and returns how many.
    pub fn pack(&self, block: &mut FarBlock) -> u16 {
        let Spot { x, y } = self.start;
        block.write(0, &self.name);
        let start = [x as u8, y as u8, self.direction.eighths() / 2, self.season];
        block.write(NAME_BYTES as u16, &start);
        let (mut at, mut length) = (0, HEADER_BYTES as u16);
        while at < SPOTS as u16 {
            let run = 1 + self.repeats(at + 1, 1, LONGEST_RUN - 1);
            let copy = self.repeats(at, ROW, LONGEST_COPY);
            let code = if copy > run {
                FIRST_COPY + copy - 1
            } else {
                u16::from(self.grounds.get(at)) * LONGEST_RUN + run - 1
            };
            block.set(length, code as u8);
            length += 1;
            at += run.max(copy);
        }
        length
    }

    /// How many spots from `at` on are the same as the ones `back` before them.
    fn repeats(&self, at: u16, back: u16, most: u16) -> u16 {
        let is_same = |&at: &u16| at >= back && self.grounds.get(at) == self.grounds.get(at - back);
        let spots = at..(at + most).min(SPOTS as u16);
        spots.take_while(is_same).count() as u16
    }

    /// Where the packed track that begins at `start` ends, if it is a whole one within `limit`.
    pub fn packed_end(block: &FarBlock, start: u16, limit: u16) -> Option<u16> {
        let mut at = start + HEADER_BYTES as u16;
        if at > limit {
            return None;
        }
        let [x, y, quarters, season] = facts(block, start);
        Spot::new(x.into(), y.into()).index()?;
        if quarters >= 4 || usize::from(season) >= SEASONS {
            return None;
        }
        let mut spots = 0;
        while spots < SPOTS as u16 && at < limit {
            let (ground, count) = decode(block.get(at));
            if ground.is_none() && spots < ROW {
                return None;
            }
            spots += count;
            at += 1;
        }
        (spots == SPOTS as u16).then_some(at)
    }

    /// The season of a whole packed track, without unpacking it.
    pub fn packed_season(block: &FarBlock, start: u16) -> u8 {
        let [.., season] = facts(block, start);
        season
    }

    /// For bytes that [`packed_end`](Self::packed_end) has passed.
    pub fn unpack(&mut self, block: &FarBlock, start: u16) {
        let mut at = start + HEADER_BYTES as u16;
        block.read(start, &mut self.name);
        let [x, y, quarters, season] = facts(block, start);
        self.start = Spot::new(x.into(), y.into());
        (self.direction, self.season) = (Way::new(quarters * 2), season);
        let mut spot = 0;
        while spot < SPOTS as u16 {
            let (ground, count) = decode(block.get(at));
            for spot in spot..spot + count {
                let code = ground.unwrap_or_else(|| self.grounds.get(spot - ROW));
                self.grounds.set(spot, code);
            }
            spot += count;
            at += 1;
        }
    }

    /// Tells layouts apart, whatever they are called.
    pub fn fingerprint(&self) -> u32 {
        let mut checksum = Checksum::default();
        let Spot { x, y } = self.start;
        checksum.add_bytes(&[x as u8, y as u8, self.direction.eighths()]);
        let mut row = [0; COLUMNS as usize];
        for start in (0..SPOTS as u16).step_by(row.len()) {
            self.grounds.read(start, &mut row);
            checksum.add_bytes(&row);
        }
        checksum.value()
    }
}

/// What follows the name of the packed track at `start`.
fn facts(block: &FarBlock, start: u16) -> [u8; HEADER_BYTES - NAME_BYTES] {
    let mut facts = [0; _];
    block.read(start + NAME_BYTES as u16, &mut facts);
    facts
}

/// A ground, or `None` for those of the row above, and a number of spots.
fn decode(code: u8) -> (Option<u8>, u16) {
    match u16::from(code) {
        code @ FIRST_COPY.. => (None, code - FIRST_COPY + 1),
        code => (Some((code / LONGEST_RUN) as u8), code % LONGEST_RUN + 1),
    }
}
