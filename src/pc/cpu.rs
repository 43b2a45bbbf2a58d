//! What Rust has no words for: ports, the interrupt flag and far addresses.

use core::arch::asm;
use core::cell::UnsafeCell;

use crate::far;

/// An 8-bit I/O port.
#[derive(Clone, Copy)]
pub struct Port(pub u16);

impl Port {
    /// # Safety
    /// The caller drives the device at this port; a read can change a device's state.
    #[inline(always)]
    pub unsafe fn read(self) -> u8 {
        let value;
        // SAFETY: passed on to the caller.
        unsafe {
            asm!("in al, dx", in("dx") self.0, out("al") value, options(nostack, preserves_flags));
        }
        value
    }

    /// # Safety
    /// The caller drives the device at this port.
    #[inline(always)]
    pub unsafe fn write(self, value: u8) {
        // SAFETY: passed on to the caller.
        unsafe {
            asm!("out dx, al", in("dx") self.0, in("al") value, options(nostack, preserves_flags));
        }
    }
}

/// Runs `work` with interrupts off, then puts the flag back as it was, so that calls can nest.
#[inline(always)]
pub fn without_interrupts<T>(work: impl FnOnce() -> T) -> T {
    let flags: u16;
    // Neither block is `nomem`: they must stop the compiler moving memory accesses past them.
    // SAFETY: the stack is left as found.
    unsafe { asm!("pushf", "pop {:x}", "cli", out(reg) flags) };
    let result = work();
    // SAFETY: these are the flags saved above.
    unsafe { asm!("push {:x}", "popf", in(reg) flags) };
    result
}

/// A static that the main thread shares with interrupt handlers.
#[repr(transparent)]
pub struct Shared<T>(UnsafeCell<T>);

// SAFETY: there is one CPU, and every access is made with interrupts off.
unsafe impl<T> Sync for Shared<T> {}

impl<T> Shared<T> {
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    /// # Safety
    /// `work` does not use this cell again, and does not turn interrupts on, as DOS calls do.
    #[inline(always)]
    pub unsafe fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        // SAFETY: no handler can run meanwhile, and the caller rules out a second borrow.
        without_interrupts(|| work(unsafe { &mut *self.0.get() }))
    }
}

impl<T: Copy> Shared<T> {
    pub fn get(&self) -> T {
        // SAFETY: the closure only copies.
        unsafe { self.with(|value| *value) }
    }

    pub fn set(&self, new: T) {
        self.replace(new);
    }

    pub fn replace(&self, new: T) -> T {
        // SAFETY: the closure only copies.
        unsafe { self.with(|value| core::mem::replace(value, new)) }
    }
}

/// A real-mode address, laid out as the CPU and DOS store one.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(4))]
pub struct FarPointer {
    pub offset: u16,
    pub segment: u16,
}

impl FarPointer {
    pub const NULL: Self = Self::new(0, 0);

    pub const fn new(segment: u16, offset: u16) -> Self {
        Self { offset, segment }
    }

    pub const fn plus(self, bytes: u16) -> Self {
        Self::new(self.segment, self.offset.wrapping_add(bytes))
    }

    /// As one register holds it.
    pub const fn packed(self) -> u32 {
        (self.segment as u32) << 16 | self.offset as u32
    }

    /// Counted in bytes from the start of memory.
    pub const fn linear(self) -> u32 {
        self.segment as u32 * 16 + self.offset as u32
    }

    /// Whether a vector with this value leads to anything. Real BIOSes leave unused vectors null,
    /// or point them at an `IRET`.
    pub fn is_handler(self) -> bool {
        const IRET: u8 = 0xCF;
        self != Self::NULL && self.byte() != IRET
    }

    /// # Safety
    /// The run lies within its segment.
    #[inline(never)]
    pub unsafe fn read(self, bytes: &mut [u8]) {
        let (near, count) = (bytes.as_mut_ptr() as u16, bytes.len());
        // SAFETY: passed on to the caller.
        unsafe { far::copy(self.segment, self.offset, data_segment(), near, count) };
    }

    /// # Safety
    /// The run lies within its segment, and is the caller's to change.
    #[inline(never)]
    pub unsafe fn write(self, bytes: &[u8]) {
        let (near, count) = (bytes.as_ptr() as u16, bytes.len());
        // SAFETY: passed on to the caller.
        unsafe { far::copy(data_segment(), near, self.segment, self.offset, count) };
    }

    /// Reading has no effect in conventional memory or ROM, which is all that we point at.
    pub fn byte(self) -> u8 {
        let value;
        // SAFETY: one byte cannot cross the segment's end, and compiled code does not use FS.
        unsafe {
            asm!(
                "mov fs, {segment:x}",
                "mov {value}, fs:[bx]",
                segment = in(reg) self.segment,
                in("bx") self.offset,
                value = lateout(reg_byte) value,
                options(nostack, preserves_flags),
            );
        }
        value
    }

    pub fn word(self) -> u16 {
        u16::from_le_bytes([self.byte(), self.plus(1).byte()])
    }

    /// # Safety
    /// The byte is the caller's to change.
    pub unsafe fn set_byte(self, value: u8) {
        // SAFETY: passed on to the caller.
        unsafe {
            asm!(
                "mov fs, {segment:x}",
                "mov fs:[bx], {value}",
                segment = in(reg) self.segment,
                in("bx") self.offset,
                value = in(reg_byte) value,
                options(nostack, preserves_flags),
            );
        }
    }
}

/// The segment of all statics and stacks.
pub fn data_segment() -> u16 {
    let segment;
    // SAFETY: only reads a register.
    unsafe {
        asm!("mov {:x}, ds", out(reg) segment, options(pure, nomem, nostack, preserves_flags));
    }
    segment
}
