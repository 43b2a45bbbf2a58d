//! An owned block of far memory, with checked access.

use super::storage::Storage;

/// Up to 64 KB outside the data segment.
///
/// Every access is checked against the block's end, on DOS as on the host: a real 386 faults on
/// an operand that crosses offset FFFFh, and the emulators would hide that.
pub struct FarBlock {
    pub(super) storage: Storage,
    size: usize,
}

impl FarBlock {
    pub const MAX_BYTES: usize = 0x1_0000;

    pub(super) fn new(storage: Storage, size: usize) -> Self {
        Self { storage, size }
    }

    /// The block's length in bytes.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The segment whose offset 0 is the block's first byte.
    #[cfg(target_os = "none")]
    pub(crate) fn segment(&self) -> u16 {
        self.storage.segment()
    }

    #[inline(always)]
    pub fn get(&self, offset: u16) -> u8 {
        self.check(offset, 1);
        // SAFETY: checked just above.
        unsafe { self.storage.get(offset) }
    }

    #[inline(always)]
    pub fn set(&mut self, offset: u16, value: u8) {
        self.check(offset, 1);
        // SAFETY: checked just above.
        unsafe { self.storage.set(offset, value) }
    }

    /// The four bytes at `offset`, low byte first.
    #[inline(always)]
    pub fn get_u32(&self, offset: u16) -> u32 {
        self.check(offset, 4);
        // SAFETY: checked just above.
        unsafe { self.storage.get_u32(offset) }
    }

    #[inline(always)]
    pub fn set_u32(&mut self, offset: u16, value: u32) {
        self.check(offset, 4);
        // SAFETY: checked just above.
        unsafe { self.storage.set_u32(offset, value) }
    }

    /// Fills `bytes` from the block, starting at `offset`.
    pub fn read(&self, offset: u16, bytes: &mut [u8]) {
        self.check(offset, bytes.len());
        // SAFETY: checked just above.
        unsafe { self.storage.read(offset, bytes) }
    }

    /// Copies `bytes` into the block, starting at `offset`.
    pub fn write(&mut self, offset: u16, bytes: &[u8]) {
        self.check(offset, bytes.len());
        // SAFETY: checked just above.
        unsafe { self.storage.write(offset, bytes) }
    }

    pub fn fill(&mut self, offset: u16, count: usize, value: u8) {
        self.check(offset, count);
        // SAFETY: checked just above.
        unsafe { self.storage.fill(offset, count, value) }
    }

    /// Panics unless `count` bytes from `offset` lie inside the block.
    #[inline(always)]
    pub(super) fn check(&self, offset: u16, count: usize) {
        assert!(
            usize::from(offset) + count <= self.size,
            "past the end of a far block"
        );
    }
}

#[cfg(test)]
mod tests {
    use crate::far::Arena;

    #[test]
    fn bytes_come_back_as_written() {
        let mut block = Arena::on_host(1).take(8);
        block.write(1, &[1, 2, 3]);
        block.fill(5, 2, 9);
        block.set(7, 4);
        let mut bytes = [0xFF; 8];
        block.read(0, &mut bytes);
        assert_eq!(bytes, [0, 1, 2, 3, 0, 9, 9, 4]);
    }

    #[test]
    #[should_panic(expected = "past the end")]
    fn a_write_across_the_end_of_a_segment_is_refused() {
        Arena::on_host(4096).take(0x1_0000).write(0xFFFF, &[1, 2]);
    }

    #[test]
    #[should_panic(expected = "memory plan")]
    fn an_arena_gives_no_more_than_was_reserved() {
        let mut arena = Arena::on_host(2);
        arena.take(17);
        arena.take(1);
    }
}
