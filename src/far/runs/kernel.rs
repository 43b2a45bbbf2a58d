//! A packed sprite in assembly.

use core::arch::asm;
use core::mem::offset_of;

use super::{FarBlock, Runs, SCREEN_STRIDE};

/// The longest run that is painted without a loop.
const UNROLLED: usize = 32;
/// The length of the instructions that paint one of its pixels.
const PIXEL_BYTES: usize = 13;

// The assembly has named labels, so there must be only one copy of it.
#[inline(never)]
#[allow(named_asm_labels)]
#[unsafe(link_section = ".text.kernel.runs")]
pub(super) fn paint(screen: &mut FarBlock, store: &FarBlock, runs: &mut Runs) {
    // SAFETY: the caller checked the rectangle, and each run is cut to it. The store is read only
    // by the byte, which cannot fault. Every register is put back.
    unsafe {
        asm!(
            // Paints the rows. `step` is from one column to the next on the screen.
            r".macro run_rows step, row_end",
            "2:", // Each row. SI and DI go to the end of its run.
            "movzx di, byte ptr fs:[si]",
            "movzx cx, byte ptr fs:[si + 1]",
            "lea si, [esi + ecx + 2]", // Only the low halves count.
            "add di, cx",
            "sub di, [bp + {first_column}]",
            "cmp di, [bp + {columns}]",
            "ja 5f",
            "cmp di, cx",
            "jb 5f",
            "cmp cx, {unrolled}",
            "ja 5f",
            r".if \step < 0",
            "neg di",
            ".endif",
            "add di, dx",
            "imul cx, cx, -{pixel_bytes}",
            r"add cx, offset \row_end",
            "jmp cx",
            ".set .Lleft, {unrolled}",
            ".rept {unrolled}",
            "mov al, fs:[si - .Lleft]",
            "xlatb",
            "test al, al",
            "jz 3f",
            r".set .Lback, 0 - .Lleft * (\step)",
            "mov gs:[di + .Lback], al",
            "3:",
            ".set .Lleft, .Lleft - 1",
            ".endr",
            r"\row_end:",
            "add dx, {stride}",
            "dec word ptr [bp + {rows}]",
            "jnz 2b",
            "jmp 9f",
            "5:", // A run that is long, or must be cut, is painted by a loop.
            "push si",
            "sub si, cx",
            "sub di, cx",
            "jns 6f",
            "sub si, di", // The run starts left of the first column.
            "add cx, di",
            "xor di, di",
            "6:",
            "add cx, di",
            "cmp cx, [bp + {columns}]",
            "jle 6f",
            "mov cx, [bp + {columns}]",
            "6:",
            "sub cx, di",
            "jle 8f",
            r".if \step < 0",
            "neg di",
            ".endif",
            "add di, dx",
            "6:", // Each pixel.
            "lodsb al, byte ptr fs:[si]",
            "xlatb",
            "test al, al",
            "jz 7f",
            "mov gs:[di], al",
            "7:",
            r"add di, \step",
            "loop 6b",
            "8:",
            "pop si",
            r"jmp \row_end",
            ".endm",
            "pushad",
            "mov fs, ax",
            "mov gs, dx",
            "mov bp, cx",
            "mov bx, [bp + {colours}]",
            "mov si, [bp + {start}]",
            "mov dx, [bp + {offset}]",
            "mov cx, [bp + {rows_skipped}]",
            "test cx, cx",
            "jz 3f",
            "2:",
            "movzx ax, byte ptr fs:[si + 1]",
            "add si, ax",
            "add si, 2",
            "loop 2b",
            "3:",
            "cmp byte ptr [bp + {is_mirrored}], 0",
            "jne 22f",
            "run_rows 1, .Lrun_end",
            "22:",
            "add dx, [bp + {columns}]",
            "dec dx",
            "run_rows -1, .Lmirrored_run_end",
            "9:",
            "popad",
            "nop", // A 386 can fail on an address straight after POPAD.
            ".purgem run_rows",
            unrolled = const UNROLLED,
            pixel_bytes = const PIXEL_BYTES,
            colours = const offset_of!(Runs, colours),
            start = const offset_of!(Runs, start),
            rows_skipped = const offset_of!(Runs, rows_skipped),
            rows = const offset_of!(Runs, rows),
            first_column = const offset_of!(Runs, first_column),
            columns = const offset_of!(Runs, columns),
            offset = const offset_of!(Runs, offset),
            is_mirrored = const offset_of!(Runs, is_mirrored),
            stride = const SCREEN_STRIDE,
            in("ax") store.segment(),
            in("dx") screen.segment(),
            in("ecx") core::ptr::from_mut(runs),
        );
    }
}
