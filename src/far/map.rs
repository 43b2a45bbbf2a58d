//! A far block seen as a square map that wraps at its edges.

use super::{Arena, FarBlock, paragraphs_for};

/// 256x256 bytes, one whole segment. Any pair of byte coordinates is inside it, so access needs
/// no check, and `u8` arithmetic wraps round the map by itself.
pub struct FarMap(FarBlock);

impl FarMap {
    pub const PARAGRAPHS: u16 = paragraphs_for(FarBlock::MAX_BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self(arena.take(FarBlock::MAX_BYTES))
    }

    #[inline(always)]
    pub fn get(&self, x: u8, y: u8) -> u8 {
        // SAFETY: the block is 64 KB long, so it holds every offset.
        unsafe { self.0.storage.get(u16::from_le_bytes([x, y])) }
    }

    #[inline(always)]
    pub fn set(&mut self, x: u8, y: u8, value: u8) {
        // SAFETY: as in `get`.
        unsafe { self.0.storage.set(u16::from_le_bytes([x, y]), value) }
    }

    pub fn read_row(&self, y: u8, row: &mut [u8; 256]) {
        self.0.read(u16::from(y) << 8, row);
    }

    pub fn write_row(&mut self, y: u8, row: &[u8; 256]) {
        self.0.write(u16::from(y) << 8, row);
    }

    /// For borrowing the memory while the map is not in use.
    pub fn block_mut(&mut self) -> &mut FarBlock {
        &mut self.0
    }

    pub fn block(&self) -> &FarBlock {
        &self.0
    }
}
