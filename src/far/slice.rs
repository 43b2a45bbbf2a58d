//! A borrowed run of bytes that may lie in the data segment or in a far block.

use super::FarBlock;

/// Lets one kernel read a table from either kind of memory.
#[derive(Clone, Copy)]
pub struct FarSlice<'a>(Place<'a>);

#[derive(Clone, Copy)]
enum Place<'a> {
    Near(&'a [u8]),
    /// The run has been checked against the block's end.
    Far {
        block: &'a FarBlock,
        offset: u16,
        length: u16,
    },
}

impl FarBlock {
    #[inline(always)]
    pub(crate) fn slice(&self, offset: u16, length: u16) -> FarSlice<'_> {
        self.check(offset, length.into());
        FarSlice(Place::Far {
            block: self,
            offset,
            length,
        })
    }
}

impl<'a> FarSlice<'a> {
    pub const fn near(bytes: &'a [u8]) -> Self {
        Self(Place::Near(bytes))
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        match self.0 {
            Place::Near(bytes) => bytes.len(),
            Place::Far { length, .. } => length.into(),
        }
    }

    pub fn get(&self, index: usize) -> u8 {
        assert!(index < self.len());
        match self.0 {
            Place::Near(bytes) => bytes[index],
            Place::Far { block, offset, .. } => block.get(offset + index as u16),
        }
    }

    /// The segment in the upper half and the offset in the lower, to pass both in one register.
    #[cfg(target_os = "none")]
    #[inline(always)]
    pub(super) fn far_pointer(&self) -> u32 {
        let (segment, offset) = match self.0 {
            Place::Near(bytes) => (super::storage::data_segment(), bytes.as_ptr() as u16),
            Place::Far { block, offset, .. } => (block.segment(), offset),
        };
        u32::from(segment) << 16 | u32::from(offset)
    }
}
