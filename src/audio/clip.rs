//! Where each effect's samples lie. The list is at the start of the deck's samples, so that a long
//! table of effects takes no room in the data segment.

use super::{Effect, EffectTable};
use crate::far::FarBlock;
use crate::hal::SampleBlock;

const RECORD_BYTES: u16 = 8;

/// The clip of an effect that is not loaded is empty.
#[derive(Clone, Copy, Default)]
pub struct Clip {
    pub block: SampleBlock,
    pub start: u16,
    /// Just past the last sample.
    pub end: u16,
    pub rate: u16,
}

impl Clip {
    pub const fn list_bytes(table: &EffectTable) -> u16 {
        table.count() as u16 * RECORD_BYTES
    }

    pub fn of(effect: Effect, samples: &FarBlock) -> Self {
        let mut fields = [[0; 2]; RECORD_BYTES as usize / 2];
        samples.read(record_offset(effect), fields.as_flattened_mut());
        let [block, start, end, rate] = fields;
        Self {
            block: match block {
                [0, _] => SampleBlock::Main,
                _ => SampleBlock::Extra,
            },
            start: u16::from_le_bytes(start),
            end: u16::from_le_bytes(end),
            rate: u16::from_le_bytes(rate),
        }
    }

    pub fn record(&self) -> [[u8; 2]; RECORD_BYTES as usize / 2] {
        let block = u16::from(self.block == SampleBlock::Extra);
        [block, self.start, self.end, self.rate].map(u16::to_le_bytes)
    }
}

pub fn record_offset(effect: Effect) -> u16 {
    u16::from(effect.0) * RECORD_BYTES
}
