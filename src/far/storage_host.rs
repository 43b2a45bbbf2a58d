//! What stands behind a far block on the host: plain memory.
//!
//! The functions are `unsafe` only to match `storage_dos.rs`, which states their contracts.

use std::boxed::Box;
use std::vec;

pub(super) struct Storage(Box<[u8]>);

impl Storage {
    pub unsafe fn new(_segment: u16, size: usize) -> Self {
        Self(vec![0; size].into_boxed_slice())
    }

    /// Differs from block to block.
    pub fn address(&self) -> usize {
        self.0.as_ptr().addr()
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }

    pub unsafe fn get(&self, offset: u16) -> u8 {
        self.0[usize::from(offset)]
    }

    pub unsafe fn set(&mut self, offset: u16, value: u8) {
        self.0[usize::from(offset)] = value;
    }

    pub unsafe fn get_u32(&self, offset: u16) -> u32 {
        let mut bytes = [0; 4];
        bytes.copy_from_slice(&self.0[usize::from(offset)..][..4]);
        u32::from_le_bytes(bytes)
    }

    pub unsafe fn set_u32(&mut self, offset: u16, value: u32) {
        self.0[usize::from(offset)..][..4].copy_from_slice(&value.to_le_bytes());
    }

    pub unsafe fn read(&self, offset: u16, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.0[usize::from(offset)..][..bytes.len()]);
    }

    pub unsafe fn write(&mut self, offset: u16, bytes: &[u8]) {
        self.0[usize::from(offset)..][..bytes.len()].copy_from_slice(bytes);
    }

    pub unsafe fn fill(&mut self, offset: u16, count: usize, value: u8) {
        self.0[usize::from(offset)..][..count].fill(value);
    }
}
