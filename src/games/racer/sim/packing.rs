//! A track's packed form, which `docs/racer-tracks.md` describes.

use super::track::{FIXTURE_BYTES, GROUND_BITS};
use super::{COLUMNS, Fixture, Ground, MOST_FIXTURES, NAME_BYTES, Place, SPOTS, Spot, Track, Way};
use crate::far::FarBlock;

const HEADER_BYTES: u16 = NAME_BYTES as u16 + 4;
const ROW: u16 = COLUMNS as u16;

/// A version of the format. Players have tracks saved in each, so none may ever change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packing {
    has_fixtures: bool,
    places: u8,
    longest_run: u16,
    /// A code from here up repeats spots of the row above.
    first_copy: u16,
}

const _: () = assert!(
    Ground::ALL.len() as u16 * Packing::CURRENT.longest_run <= Packing::CURRENT.first_copy
        && Place::ALL.len() == Packing::CURRENT.places as usize,
    "a new ground or place needs a new version of the format"
);

impl Packing {
    pub const FIRST: Self = Self {
        has_fixtures: false,
        places: 4,
        longest_run: 16,
        first_copy: 160,
    };
    pub const CURRENT: Self = Self {
        has_fixtures: true,
        places: 6,
        longest_run: 12,
        first_copy: 192,
    };
    pub const MOST_BYTES: usize = HEADER_BYTES as usize + 1 + MOST_FIXTURES * FIXTURE_BYTES + SPOTS;

    /// Where the packed track that begins at `start` ends, if it is a whole one within `limit`.
    #[inline(never)]
    pub fn end_of(&self, block: &FarBlock, start: u16, limit: u16) -> Option<u16> {
        // Even the plainest track has far more than a header.
        if start + HEADER_BYTES >= limit {
            return None;
        }
        let [x, y, quarters, place] = facts(block, start);
        Spot::new(x.into(), y.into()).index()?;
        let (count, mut at) = self.fixtures_and_codes(block, start);
        if quarters >= 4 || place >= self.places || usize::from(count) > MOST_FIXTURES || at > limit
        {
            return None;
        }
        for number in 0..count {
            packed_fixture(block, start, number)?;
        }
        let mut spots = 0;
        while spots < SPOTS as u16 && at < limit {
            let (ground, count) = self.decode(block.get(at));
            let is_sound = ground.map_or(spots >= ROW, |it| usize::from(it) < Ground::ALL.len());
            if !is_sound {
                return None;
            }
            spots += count;
            at += 1;
        }
        (spots == SPOTS as u16).then_some(at)
    }

    /// How many fixtures there are, and where the codes for the grounds begin.
    fn fixtures_and_codes(&self, block: &FarBlock, start: u16) -> (u8, u16) {
        let at = start + HEADER_BYTES;
        if !self.has_fixtures {
            return (0, at);
        }
        let count = block.get(at);
        (count, at + 1 + u16::from(count) * FIXTURE_BYTES as u16)
    }

    /// A ground, or `None` for those of the row above, and a number of spots.
    fn decode(&self, code: u8) -> (Option<u8>, u16) {
        let code = u16::from(code);
        match code.checked_sub(self.first_copy) {
            Some(further) => (None, further + 1),
            None => (
                Some((code / self.longest_run) as u8),
                code % self.longest_run + 1,
            ),
        }
    }
}

impl Track {
    /// Writes at most [`Packing::MOST_BYTES`] from `start` on, and returns where they end.
    #[inline(never)]
    pub fn pack(&self, block: &mut FarBlock, start: u16) -> u16 {
        let Packing {
            longest_run,
            first_copy,
            ..
        } = Packing::CURRENT;
        let (Spot { x, y }, quarters) = (self.start, self.direction.eighths() / 2);
        block.write(start, &self.name);
        let facts = [
            x as u8,
            y as u8,
            quarters,
            self.place as u8,
            self.fixture_count,
        ];
        block.write(start + NAME_BYTES as u16, &facts);
        let mut end = start + HEADER_BYTES + 1;
        for fixture in self.fixtures() {
            block.write(end, &fixture.to_bytes());
            end += FIXTURE_BYTES as u16;
        }
        let mut at = 0;
        while at < SPOTS as u16 {
            let run = 1 + self.repeats(at + 1, 1, longest_run - 1);
            let copy = self.repeats(at, ROW, 256 - first_copy);
            let code = if copy > run {
                first_copy + copy - 1
            } else {
                u16::from(self.bytes.get(at) & GROUND_BITS) * longest_run + run - 1
            };
            block.set(end, code as u8);
            end += 1;
            at += run.max(copy);
        }
        end
    }

    /// How many spots from `at` on have the same ground as the ones `back` before them.
    fn repeats(&self, at: u16, back: u16, most: u16) -> u16 {
        let is_same = |&at: &u16| {
            at >= back && (self.bytes.get(at) ^ self.bytes.get(at - back)) & GROUND_BITS == 0
        };
        let spots = at..(at + most).min(SPOTS as u16);
        spots.take_while(is_same).count() as u16
    }

    /// For bytes that [`Packing::end_of`] has passed.
    #[inline(never)]
    pub fn unpack(&mut self, block: &FarBlock, start: u16, packing: &Packing) {
        block.read(start, &mut self.name);
        let [x, y, quarters, place] = facts(block, start);
        self.start = Spot::new(x.into(), y.into());
        (self.direction, self.place) = (Way::new(quarters * 2), Place::ALL[usize::from(place)]);
        let (fixtures, mut at) = packing.fixtures_and_codes(block, start);
        let mut spot = 0;
        while spot < SPOTS as u16 {
            let (ground, count) = packing.decode(block.get(at));
            let byte = ground.map(|number| Self::byte_for(Self::ground_of(number)));
            for spot in spot..spot + count {
                let byte = byte.unwrap_or_else(|| self.bytes.get(spot - ROW));
                self.bytes.set(spot, byte);
            }
            spot += count;
            at += 1;
        }
        self.fixture_count = 0;
        for fixture in (0..fixtures).filter_map(|number| packed_fixture(block, start, number)) {
            self.insert_fixture(fixture);
        }
    }
}

/// What follows the name of the packed track at `start`.
fn facts(block: &FarBlock, start: u16) -> [u8; 4] {
    block.get_u32(start + NAME_BYTES as u16).to_le_bytes()
}

fn packed_fixture(block: &FarBlock, start: u16, number: u8) -> Option<Fixture> {
    let at = start + HEADER_BYTES + 1 + u16::from(number) * FIXTURE_BYTES as u16;
    Fixture::from_bytes(block.get_u32(at).to_le_bytes())
}
