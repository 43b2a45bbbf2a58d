//! Memory that a program has reserved, handed out block by block.

use super::FarBlock;
use super::storage::Storage;

pub const PARAGRAPHS_PER_KB: u32 = 64;

/// How many 16-byte paragraphs a block of `bytes` takes from an [`Arena`].
pub const fn paragraphs_for(bytes: usize) -> u16 {
    bytes.div_ceil(16) as u16
}

/// A run of paragraphs that nothing else uses.
///
/// Each part of a program reserves all that it will ever need at once, so a shortage never shows in
/// the middle of a match. Blocks are not given back.
pub struct Arena {
    next_segment: u16,
    paragraphs_left: u16,
}

impl Arena {
    pub const EMPTY: Self = Self {
        next_segment: 0,
        paragraphs_left: 0,
    };

    /// # Safety
    /// The paragraphs from `segment` on belong to this arena alone until the program ends.
    #[cfg(target_os = "none")]
    pub(crate) unsafe fn at_segment(segment: u16, paragraphs: u16) -> Self {
        Self {
            next_segment: segment,
            paragraphs_left: paragraphs,
        }
    }

    /// An arena on the host's heap, which keeps to its size as strictly as one on DOS.
    #[cfg(not(target_os = "none"))]
    pub fn on_host(paragraphs: u16) -> Self {
        Self {
            next_segment: 0,
            paragraphs_left: paragraphs,
        }
    }

    /// Takes a zeroed block of 1 to 65,536 bytes.
    ///
    /// # Panics
    /// If the program reserved less than it takes.
    pub fn take(&mut self, bytes: usize) -> FarBlock {
        assert!((1..=FarBlock::MAX_BYTES).contains(&bytes));
        let segment = self.split_off(paragraphs_for(bytes)).next_segment;
        // SAFETY: these paragraphs were the arena's, and it has moved past them for good.
        let storage = unsafe { Storage::new(segment, bytes) };
        let mut block = FarBlock::new(storage, bytes);
        block.fill(0, bytes, 0);
        block
    }

    /// Makes an arena of the next so many paragraphs.
    ///
    /// # Panics
    /// If there are not so many.
    pub fn split_off(&mut self, paragraphs: u16) -> Self {
        assert!(
            paragraphs <= self.paragraphs_left,
            "the memory plan is too small"
        );
        let part = Self {
            next_segment: self.next_segment,
            paragraphs_left: paragraphs,
        };
        self.next_segment = self.next_segment.wrapping_add(paragraphs);
        self.paragraphs_left -= paragraphs;
        part
    }

    pub fn bytes_left(&self) -> usize {
        usize::from(self.paragraphs_left) * 16
    }

    pub fn paragraphs_left(&self) -> u16 {
        self.paragraphs_left
    }
}
