//! The relief loops in assembly.

use core::arch::asm;
use core::mem::offset_of;

use super::{FarBlock, Mark, Patch, SCREEN_STRIDE, SKYLINE_STRIDE};

// The loop is assembled once, in a function that is never inlined, so its labels cannot clash.
#[allow(named_asm_labels)]
#[inline(never)]
#[unsafe(link_section = ".text.kernel.relief_strip")]
pub(super) fn strip(
    screen: &mut FarBlock,
    patch: Patch,
    column_width: u16,
    grain: &FarBlock,
    marks: &mut [Mark],
    skylines: &mut [u8],
) {
    const { assert!(SKYLINE_STRIDE == 4 * size_of::<Mark>()) };
    let halves = |upper: u16, lower: u16| u32::from(upper) << 16 | u32::from(lower);
    let (first, count) = (marks.as_mut_ptr(), marks.len());
    // SAFETY: the caller checked the patch, the grain, the marks and the skylines. A span is cut at
    // the top of the patch, and ends at the floor, which starts at its bottom. Every divisor is at
    // least 1. Every register is put back.
    unsafe {
        asm!(
            include_str!("strip.s"),
            row = const offset_of!(Mark, row),
            row_change = const offset_of!(Mark, row_change),
            place = const offset_of!(Mark, place),
            place_change = const offset_of!(Mark, place_change),
            shade = const offset_of!(Mark, shade),
            shade_change = const offset_of!(Mark, shade_change),
            faintness = const offset_of!(Mark, faintness),
            rows = const offset_of!(Mark, slope.rows),
            share = const offset_of!(Mark, slope.share),
            place_step = const offset_of!(Mark, slope.place_step),
            shade_step = const offset_of!(Mark, slope.shade_step),
            mark_bytes = const size_of::<Mark>(),
            stride = const SCREEN_STRIDE,
            skyline_stride = const SKYLINE_STRIDE,
            in("eax") halves(column_width, grain.segment()),
            in("ebx") halves(first.wrapping_add(count - 1) as u16, first as u16),
            in("ecx") skylines.as_mut_ptr(),
            in("edx") halves(patch.height, screen.segment()),
            in("edi") halves(patch.offset + patch.width, patch.offset),
        )
    }
}

pub(super) fn row(
    screen: &mut FarBlock,
    offset: u16,
    blocks: u8,
    rows: u8,
    grain: &FarBlock,
    mark: &Mark,
) {
    match rows {
        2 => row_of::<2>(screen, offset, blocks, grain, mark),
        _ => row_of::<4>(screen, offset, blocks, grain, mark),
    }
}

fn row_of<const ROWS: u8>(
    screen: &mut FarBlock,
    offset: u16,
    blocks: u8,
    grain: &FarBlock,
    mark: &Mark,
) {
    // SAFETY: the caller checked the blocks and the grain. Every register is put back.
    unsafe {
        asm!(
            "pushad",
            "mov fs, ax",
            "mov gs, dx",
            "mov edx, [bx + {place}]",
            "mov ebp, [bx + {place_change}]",
            "mov ax, [bx + {shade}]",
            "mov ch, cl",
            "mov cl, [bx + {faintness}]",
            "2:",
            // Two blocks make a doubleword, which is written to every row.
            ".rept 2",
            "movzx bx, dh",
            "shld ebx, edx, 6",
            "mov bl, fs:[bx]",
            "sar bl, cl",
            "add bl, ah",
            "mov bh, bl",
            "shrd esi, ebx, 16",
            "add edx, ebp",
            ".endr",
            "mov gs:[di], esi",
            "mov gs:[di + {stride}], esi",
            ".if {rows} == 4",
            "mov gs:[di + 2 * {stride}], esi",
            "mov gs:[di + 3 * {stride}], esi",
            ".endif",
            "add di, 4",
            "dec ch",
            "jnz 2b",
            "popad",
            place = const offset_of!(Mark, place),
            place_change = const offset_of!(Mark, place_change),
            shade = const offset_of!(Mark, shade),
            faintness = const offset_of!(Mark, faintness),
            stride = const SCREEN_STRIDE,
            rows = const ROWS,
            in("ax") grain.segment(),
            in("ebx") core::ptr::from_ref(mark),
            in("cx") u16::from(blocks / 2),
            in("dx") screen.segment(),
            in("di") offset,
        );
    }
}

#[inline(always)]
pub(super) fn blend(grid: &FarBlock, x: u16, y: u16) -> u16 {
    let blend: u16;
    // SAFETY: the caller checked the grid's size, and every offset is masked to lie within it. The
    // compiler keeps SI for itself, so it is put back.
    unsafe {
        asm!(
            "push esi",
            "mov fs, ax",
            "movzx bx, ch",
            "lea si, [bx + 1]",
            "and bx, 127", // the western column
            "and si, 127", // and the eastern
            "mov ch, 0",
            "mov di, dx",
            "shr di, 1",
            "and di, 0x3F80", // the northern row
            "movzx eax, byte ptr fs:[bx + di]",
            "xchg bx, si",
            "mov dh, fs:[bx + di]",
            "add di, 128",
            "and di, 0x3F80",
            "movzx bx, byte ptr fs:[bx + di]",
            "add si, di",
            "movzx esi, byte ptr fs:[si]",
            "sub bx, si",
            "imul bx, cx",
            "shl si, 8",
            "add si, bx", // along the southern row
            "movzx bx, dh",
            "sub bx, ax",
            "imul bx, cx",
            "shl ax, 8",
            "add ax, bx", // along the northern
            "sub esi, eax",
            "movzx edx, dl",
            "imul esi, edx",
            "sar esi, 8",
            "add ax, si",
            "pop esi",
            inout("ax") grid.segment() => blend,
            inout("cx") x => _,
            inout("dx") y => _,
            out("ebx") _,
            out("edi") _,
        );
    }
    blend
}

#[inline(always)]
pub(super) fn blend_both(first: &FarBlock, second: &FarBlock, x: u16, y: u16) -> [u16; 2] {
    let (first_blend, second_blend): (u16, u16);
    // SAFETY: the caller checked the grids' sizes, and every offset is masked to lie within them.
    // The compiler keeps SI and BP for itself, so they are put back.
    unsafe {
        asm!(
            "push esi",
            "push ebp",
            "mov fs, ax",
            "mov gs, bx",
            "movzx bx, ch",
            "lea bp, [bx + 1]",
            "and bx, 127", // the western column
            "and bp, 127", // and the eastern
            "mov ch, 0",
            "mov si, dx",
            "shr si, 1",
            "lea di, [si + 128]",
            "and si, 0x3F80", // the northern row
            "and di, 0x3F80", // and the southern
            "movzx edx, dl",
            "push edx", // room for a result
            "push edx", // how far south
            ".irp grid, gs, fs",
            "movzx eax, byte ptr \\grid:[bx + si]",
            "movzx dx, byte ptr \\grid:[bp + si]",
            "sub dx, ax",
            "imul dx, cx",
            "shl ax, 8",
            "add ax, dx", // along the northern row
            "push ax",
            "movzx dx, byte ptr \\grid:[bx + di]",
            "movzx ax, byte ptr \\grid:[bp + di]",
            "sub ax, dx",
            "imul ax, cx",
            "shl dx, 8",
            "add ax, dx", // along the southern
            "pop dx",
            "sub eax, edx",
            "imul eax, [esp]",
            "sar eax, 8",
            "add ax, dx",
            "xchg ax, [esp + 4]",
            ".endr",
            "pop edx",
            "pop edx",
            "pop ebp",
            "pop esi",
            inout("ax") first.segment() => second_blend,
            inout("bx") second.segment() => _,
            inout("cx") x => _,
            inout("dx") y => first_blend,
            out("edi") _,
        );
    }
    [first_blend, second_blend]
}
