//! A track: its grounds, its start, and what stands on it.

use super::{COLUMNS, FixtureKind, Ground, MOST_FIXTURES, Place, ROWS, SPOTS, Spot, Way};
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::math::Checksum;

pub const NAME_BYTES: usize = 14;

/// A spot's byte has its ground in the low bits.
pub(super) const GROUND_BITS: u8 = 0x0F;
/// Set under a building or a stand.
pub(super) const BUILT_ON: u8 = 0x40;
/// Set where the ground itself is solid.
const SOLID_GROUND: u8 = 0x80;
const STOPS_CARS: u8 = BUILT_ON | SOLID_GROUND;
pub(super) const FIXTURE_BYTES: usize = 4;
const BYTES: usize = SPOTS + MOST_FIXTURES * FIXTURE_BYTES;

pub struct Track {
    /// A byte for each spot, and then the fixtures.
    pub(super) bytes: FarBlock,
    pub(super) fixture_count: u8,
    /// Padded with zeros.
    pub name: [u8; NAME_BYTES],
    /// The last spot before the finish line.
    pub start: Spot,
    /// Never diagonal.
    pub direction: Way,
    pub place: Place,
}

impl Track {
    pub const PARAGRAPHS: u16 = paragraphs_for(BYTES);

    /// All grass.
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            bytes: arena.take(BYTES),
            fixture_count: 0,
            name: [0; _],
            start: Spot::new(40, 30),
            direction: Way::EAST,
            place: Place::Country,
        }
    }

    pub fn clear(&mut self) {
        self.bytes.fill(0, SPOTS, Ground::Grass as u8);
        self.fixture_count = 0;
    }

    /// Beyond the edges there is grass.
    #[inline(never)]
    pub fn ground(&self, spot: Spot) -> Ground {
        Self::ground_of(self.byte(spot))
    }

    #[inline(always)]
    fn byte(&self, spot: Spot) -> u8 {
        spot.index().map_or(0, |index| self.bytes.get(index))
    }

    /// For a byte from [`read_row`](Self::read_row).
    #[inline(always)]
    pub fn ground_of(byte: u8) -> Ground {
        let known = Ground::ALL.get(usize::from(byte & GROUND_BITS));
        *known.unwrap_or(&Ground::Grass)
    }

    /// Whether a stand or a building covers the spot that such a byte is for.
    #[inline(always)]
    pub fn is_built_on(byte: u8) -> bool {
        byte & BUILT_ON != 0
    }

    /// Reads the bytes of the spots from `first` eastward, which all have to be on the track. It is
    /// for jobs that would take too long a spot at a time.
    pub fn read_row(&self, first: Spot, bytes: &mut [u8]) {
        self.bytes.read((first.y * COLUMNS + first.x) as u16, bytes);
    }

    /// Whether a tree, a rail or a building stands there.
    pub fn is_solid(&self, spot: Spot) -> bool {
        self.byte(spot) & STOPS_CARS != 0
    }

    /// A quick test that none of a tile's corners is solid. It may say false of a clear tile.
    pub(super) fn is_tile_clear(&self, corner: Spot) -> bool {
        corner.index().is_some_and(|index| {
            let both_rows = self.bytes.get_u32(index) | self.bytes.get_u32(index + COLUMNS as u16);
            both_rows & u32::from_le_bytes([STOPS_CARS, STOPS_CARS, 0, 0]) == 0
        })
    }

    /// A bit for each ground that is at a corner of this tile or of one beside it.
    #[inline(never)]
    pub fn grounds_round_tile(&self, corner: Spot) -> u16 {
        let (x, y) = (
            (corner.x - 1).clamp(0, COLUMNS - 4),
            (corner.y - 1).clamp(0, ROWS - 4),
        );
        let mut grounds = 0;
        for row in y..y + 4 {
            for byte in self.bytes.get_u32((row * COLUMNS + x) as u16).to_le_bytes() {
                grounds |= 1 << (byte & GROUND_BITS);
            }
        }
        grounds
    }

    #[inline(never)]
    pub fn set(&mut self, spot: Spot, ground: Ground) {
        if let Some(index) = spot.index() {
            let built_on = self.bytes.get(index) & BUILT_ON;
            self.bytes.set(index, Self::byte_for(ground) | built_on);
        }
    }

    pub(super) fn byte_for(ground: Ground) -> u8 {
        ground as u8 | if ground.is_solid() { SOLID_GROUND } else { 0 }
    }

    /// Tells layouts apart, whatever they are called.
    ///
    /// Lap records are saved under it, so for a track that version 1 of the format can hold it must
    /// never change. That is why scenery, which stands only off the road, is left out.
    #[inline(never)]
    pub fn fingerprint(&self) -> u32 {
        let mut checksum = Checksum::default();
        let Spot { x, y } = self.start;
        checksum.add_bytes(&[x as u8, y as u8, self.direction.eighths()]);
        let (mut row, mut place_matters) = ([0; COLUMNS as usize], false);
        for y in 0..ROWS {
            self.read_row(Spot::new(0, y), &mut row);
            for byte in &mut row {
                *byte &= GROUND_BITS;
                place_matters |= *byte == Ground::Surface as u8;
            }
            checksum.add_bytes(&row);
        }
        for fixture in self.fixtures().filter(|it| !it.kind.is_scenery()) {
            checksum.add_bytes(&fixture.to_bytes());
            place_matters |= fixture.kind == FixtureKind::Hazard;
        }
        if place_matters {
            checksum.add(self.place as u32);
        }
        checksum.value()
    }
}
