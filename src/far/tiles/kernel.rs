//! A row of tiles in assembly.

use core::arch::asm;
use core::mem::offset_of;

use super::{Faces, FarBlock, MOST_ROWS, SCREEN_STRIDE, SHEET_STRIDE, Strip};

/// The length of the two instructions that move a doubleword.
const MOVE_BYTES: usize = 11;

// The assembly has a named label, so there must be only one copy of it.
#[inline(never)]
#[allow(named_asm_labels)]
#[unsafe(link_section = ".text.kernel.tiles")]
pub(super) fn strip<const WIDTH: usize>(
    screen: &mut FarBlock,
    strip: &Strip,
    cells: &FarBlock,
    faces: &Faces,
    sheet: &FarBlock,
) {
    // SAFETY: the caller checked the screen, the cells, the furthest face, and that there are no
    // more rows than the jump can reach. Every register is put back.
    unsafe {
        asm!(
            "pushad",
            "push ds",
            "push es",
            "mov ebp, eax",
            "mov es, cx",
            "mov fs, dx",
            "mov ax, di",
            // CX is the way into the moves below, and the high half of ECX counts the tiles.
            "mov cx, [bx + {tiles}]",
            "dec cx",
            "shl ecx, 16",
            "imul cx, [bx + {rows}], -{row_bytes}",
            "add cx, offset .Ltile_end{width}",
            // SI and DI point one row too high, so that every move has a 16-bit displacement and
            // so the same length.
            "mov dx, [bx + {first_row}]",
            "dec dx",
            "imul dx, dx, {sheet_stride}",
            "mov di, [bx + {offset}]",
            "sub di, {stride}",
            "mov bx, [bx + {first_cell}]",
            "mov ds, ax",
            "2:", // Each tile.
            "movzx esi, byte ptr fs:[bx]",
            "mov si, [ebp + esi * 2]",
            "add si, dx",
            "jmp cx",
            // From the bottom row up. Plain moves are quicker than MOVSD, and need no stepping.
            ".set .Lrow, {most_rows}",
            ".rept {most_rows}",
            ".set .Lbyte, 0",
            ".rept {width} / 4",
            "mov eax, [si + .Lrow * {sheet_stride} + .Lbyte]",
            "mov es:[di + .Lrow * {stride} + .Lbyte], eax",
            ".set .Lbyte, .Lbyte + 4",
            ".endr",
            ".set .Lrow, .Lrow - 1",
            ".endr",
            ".Ltile_end{width}:",
            "inc bx",
            "add di, {width}",
            "sub ecx, 0x10000",
            "jae 2b",
            "pop es",
            "pop ds",
            "popad",
            "nop", // A 386 can fail on an address straight after POPAD.
            most_rows = const MOST_ROWS,
            row_bytes = const WIDTH / 4 * MOVE_BYTES,
            width = const WIDTH,
            stride = const SCREEN_STRIDE,
            sheet_stride = const SHEET_STRIDE,
            offset = const offset_of!(Strip, offset),
            first_cell = const offset_of!(Strip, first_cell),
            tiles = const offset_of!(Strip, tiles),
            first_row = const offset_of!(Strip, first_row),
            rows = const offset_of!(Strip, rows),
            in("eax") faces.starts.as_ptr(),
            in("ebx") core::ptr::from_ref(strip),
            in("cx") screen.segment(),
            in("dx") cells.segment(),
            in("di") sheet.segment(),
        );
    }
}
