//! A packed sprite in assembly.

use core::arch::asm;
use core::mem::offset_of;

use super::{FarBlock, Runs, SCREEN_STRIDE};

#[inline(always)]
pub(super) fn paint(screen: &mut FarBlock, store: &FarBlock, runs: &mut Runs) {
    // SAFETY: the caller checked the rectangle, and each run is cut to it. The store is read only
    // by the byte, which cannot fault. Every register is put back.
    unsafe {
        asm!(
            "pushad",
            "mov fs, ax",
            "mov gs, dx",
            "mov bp, cx",
            "mov bx, [bp + {colours}]",
            "mov si, [bp + {start}]",
            "mov dx, 1", // From one column to the next.
            "cmp byte ptr [bp + {is_mirrored}], 0",
            "je 2f",
            "neg dx",
            "mov ax, [bp + {columns}]",
            "dec ax",
            "add [bp + {offset}], ax",
            "2:",
            "mov cx, [bp + {rows_skipped}]",
            "test cx, cx",
            "jz 3f",
            "2:",
            "movzx ax, byte ptr fs:[si + 1]",
            "add si, ax",
            "add si, 2",
            "loop 2b",
            "3:", // Each row.
            "movzx di, byte ptr fs:[si]",
            "movzx cx, byte ptr fs:[si + 1]",
            "add si, 2",
            "lea ax, [esi + ecx]", // The next row. Only the low halves count.
            "push ax",
            "sub di, [bp + {first_column}]",
            "jns 4f",
            "sub si, di", // The run starts left of the first column.
            "add cx, di",
            "xor di, di",
            "4:",
            "add cx, di",
            "cmp cx, [bp + {columns}]",
            "jle 5f",
            "mov cx, [bp + {columns}]",
            "5:",
            "sub cx, di",
            "jle 8f",
            "imul di, dx",
            "add di, [bp + {offset}]",
            "6:", // Each pixel.
            "lodsb al, byte ptr fs:[si]",
            "xlatb",
            "test al, al",
            "jz 7f",
            "mov gs:[di], al",
            "7:",
            "add di, dx",
            "loop 6b",
            "8:",
            "pop si",
            "add word ptr [bp + {offset}], {stride}",
            "dec word ptr [bp + {rows}]",
            "jnz 3b",
            "popad",
            "nop", // A 386 can fail on an address straight after POPAD.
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
