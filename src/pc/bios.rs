//! Calls out to the BIOS, DOS and resident drivers, and the table of vectors that leads to them.

use core::arch::asm;

use super::cpu::{FarPointer, data_segment, without_interrupts};

/// What a software interrupt takes and gives. `interrupt` knows the order of the fields.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Registers {
    pub ax: u16,
    pub bx: u16,
    pub cx: u16,
    pub dx: u16,
    pub si: u16,
    pub di: u16,
    pub ds: u16,
    pub es: u16,
    flags: u16,
}

impl Registers {
    /// DS and ES start as our data segment, so a Rust pointer cast to `u16` serves as an offset.
    #[inline(never)]
    pub fn function(ax: u16) -> Self {
        Self {
            ax,
            bx: 0,
            cx: 0,
            dx: 0,
            si: 0,
            di: 0,
            ds: data_segment(),
            es: data_segment(),
            flags: 0,
        }
    }

    pub fn carry(&self) -> bool {
        self.flags & 0x01 != 0
    }

    pub fn zero(&self) -> bool {
        self.flags & 0x40 != 0
    }
}

/// Executes `INT VECTOR`, trusting the handler with nothing: some BIOSes damage BP, DS, the
/// direction flag or the upper halves of registers.
///
/// # Safety
/// The vector has a handler, and what the registers ask of it is sound.
#[inline(never)]
pub unsafe fn interrupt<const VECTOR: u8>(registers: &mut Registers) {
    // SAFETY: every register that compiled code uses is put back.
    unsafe {
        asm!(
            "pushad",
            "pushf",
            "push bx",
            "mov ax, [bx]",
            "mov cx, [bx + 4]",
            "mov dx, [bx + 6]",
            "mov si, [bx + 8]",
            "mov di, [bx + 10]",
            "mov es, [bx + 14]",
            "push word ptr [bx + 12]",
            "mov bx, [bx + 2]",
            "pop ds",
            "int {vector}",
            // BP addresses the stack segment, which is also where the registers go.
            "pop bp",
            "mov [bp], ax",
            "mov [bp + 2], bx",
            "mov [bp + 4], cx",
            "mov [bp + 6], dx",
            "mov [bp + 8], si",
            "mov [bp + 10], di",
            "mov [bp + 12], ds",
            "mov [bp + 14], es",
            "pushf",
            "pop word ptr [bp + 16]",
            "mov ax, ss",
            "mov ds, ax",
            "mov es, ax",
            "movzx esp, sp",
            "popf",
            "popad",
            vector = const VECTOR,
            in("ebx") registers,
        );
    }
}

/// The low word of the BIOS's clock, which counts 18.2 a second.
pub fn ticks() -> u16 {
    without_interrupts(|| FarPointer::new(0x40, 0x6C).word())
}

/// Empties the BIOS's buffer of typed keys, and returns the character of the first, if it has one.
#[inline(never)]
pub fn drain_keys() -> Option<u8> {
    const BUFFER_KEYS: usize = 16;

    let mut first = None;
    for _ in 0..BUFFER_KEYS {
        let mut peek = Registers::function(0x0100);
        // SAFETY: the read cannot wait, because a key is there.
        unsafe {
            interrupt::<0x16>(&mut peek);
            if peek.zero() {
                break;
            }
            interrupt::<0x16>(&mut Registers::function(0x0000));
        }
        first.get_or_insert(peek.ax as u8);
    }
    first.filter(|&character| character != 0)
}

/// An entry in the interrupt vector table.
#[derive(Clone, Copy)]
pub struct Vector(pub u8);

impl Vector {
    /// The processor reports an operand past the end of a segment here. It is IRQ 5's vector too.
    pub const SEGMENT_FAULT: Self = Self(0x0D);

    pub fn handler(self) -> FarPointer {
        let slot = FarPointer::new(0, u16::from(self.0) * 4);
        FarPointer::new(slot.plus(2).word(), slot.word())
    }

    pub fn has_handler(self) -> bool {
        self.handler().is_handler()
    }

    /// Writes the table directly, because the way out may be taken when DOS cannot be called.
    ///
    /// # Safety
    /// `handler` is fit for this interrupt for as long as it stays there.
    pub unsafe fn set_handler(self, handler: FarPointer) {
        // SAFETY: one instruction writes both halves, so no interrupt sees a mixture.
        unsafe {
            asm!(
                "mov fs, {table:x}",
                "mov fs:[bx], {handler}",
                table = in(reg) 0,
                in("bx") u16::from(self.0) * 4,
                handler = in(reg) u32::from(handler.segment) << 16 | u32::from(handler.offset),
                options(nostack, preserves_flags),
            );
        }
    }
}
