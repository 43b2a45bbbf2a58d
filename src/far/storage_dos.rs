//! What stands behind a far block on DOS: a segment.
//!
//! Every function here needs the bytes that it touches to lie inside the block. Offsets are
//! widened from `u16`, so a 32-bit address register never carries a stray upper bit.

use core::arch::asm;

pub(super) struct Storage(u16);

impl Storage {
    /// # Safety
    /// `size` bytes from `segment`:0 belong to this value alone.
    pub unsafe fn new(segment: u16, _size: usize) -> Self {
        Self(segment)
    }

    pub fn segment(&self) -> u16 {
        self.0
    }

    /// Differs from block to block.
    pub fn address(&self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    pub unsafe fn get(&self, offset: u16) -> u8 {
        let value: u32;
        // SAFETY: the caller keeps the offset inside the block.
        unsafe {
            asm!(
                "mov fs, {segment:x}",
                "movzx {value}, byte ptr fs:[{offset}]",
                segment = in(reg) self.0,
                offset = in(reg) u32::from(offset),
                value = lateout(reg) value,
                options(pure, readonly, nostack, preserves_flags),
            );
        }
        value as u8
    }

    #[inline(always)]
    pub unsafe fn set(&mut self, offset: u16, value: u8) {
        // SAFETY: the caller keeps the offset inside the block.
        unsafe {
            asm!(
                "mov fs, {segment:x}",
                "mov fs:[{offset}], {value}",
                segment = in(reg) self.0,
                offset = in(reg) u32::from(offset),
                value = in(reg_byte) value,
                options(nostack, preserves_flags),
            );
        }
    }

    #[inline(always)]
    pub unsafe fn get_u32(&self, offset: u16) -> u32 {
        let value;
        // SAFETY: the caller keeps all four bytes inside the block.
        unsafe {
            asm!(
                "mov fs, {segment:x}",
                "mov {value}, fs:[{offset}]",
                segment = in(reg) self.0,
                offset = in(reg) u32::from(offset),
                value = lateout(reg) value,
                options(pure, readonly, nostack, preserves_flags),
            );
        }
        value
    }

    #[inline(always)]
    pub unsafe fn set_u32(&mut self, offset: u16, value: u32) {
        // SAFETY: the caller keeps all four bytes inside the block.
        unsafe {
            asm!(
                "mov fs, {segment:x}",
                "mov fs:[{offset}], {value}",
                segment = in(reg) self.0,
                offset = in(reg) u32::from(offset),
                value = in(reg) value,
                options(nostack, preserves_flags),
            );
        }
    }

    pub unsafe fn read(&self, offset: u16, bytes: &mut [u8]) {
        // SAFETY: the caller keeps the source inside the block, and the target is a slice.
        unsafe {
            copy(
                self.0,
                offset,
                data_segment(),
                bytes.as_mut_ptr() as u16,
                bytes.len(),
            )
        }
    }

    pub unsafe fn write(&mut self, offset: u16, bytes: &[u8]) {
        // SAFETY: the source is a slice, and the caller keeps the target inside the block.
        unsafe {
            copy(
                data_segment(),
                bytes.as_ptr() as u16,
                self.0,
                offset,
                bytes.len(),
            )
        }
    }

    pub unsafe fn fill(&mut self, offset: u16, count: usize, value: u8) {
        // SAFETY: the caller keeps the run inside the block. ES is put back.
        unsafe {
            asm!(
                "push es",
                "mov es, {segment:x}",
                "rep stosd",
                "mov cx, {odd_bytes:x}",
                "rep stosb",
                "pop es",
                segment = in(reg) self.0,
                odd_bytes = in(reg) count % 4,
                inout("ecx") count / 4 => _,
                inout("edi") u32::from(offset) => _,
                in("eax") u32::from_le_bytes([value; 4]),
                options(preserves_flags),
            );
        }
    }
}

pub(super) fn data_segment() -> u16 {
    let segment;
    // SAFETY: only reads a register.
    unsafe {
        asm!("mov {:x}, ds", out(reg) segment, options(pure, nomem, nostack, preserves_flags))
    };
    segment
}

/// # Safety
/// Both runs are the caller's to use, and they do not overlap.
pub(crate) unsafe fn copy(from_segment: u16, from: u16, to_segment: u16, to: u16, count: usize) {
    // SAFETY: the caller vouches for the runs. DS and ES are put back, and so is SI, which the
    // compiler keeps for itself.
    unsafe {
        asm!(
            "push ds",
            "push es",
            "xchg si, ax",
            "mov es, dx",
            "mov ds, bx",
            "mov dx, cx",
            "shr ecx, 2",
            "rep movsd",
            "mov cx, dx",
            "and cx, 3",
            "rep movsb",
            "mov si, ax",
            "pop es",
            "pop ds",
            inout("ax") from => _,
            in("bx") from_segment,
            inout("ecx") count => _,
            inout("dx") to_segment => _,
            inout("di") to => _,
        );
    }
}
