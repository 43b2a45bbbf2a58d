//! The flat drawing loops in assembly.
//!
//! The compiler keeps SI and BP for itself, so a loop that wants them saves them.

use core::arch::asm;
use core::mem::offset_of;

use super::{
    Blocks, FarBlock, FarSlice, Grain, Line, Patch, Rows, SCREEN_STRIDE, SHEET_STRIDE, Stretch,
};

pub(super) fn fill(screen: &mut FarBlock, patch: Patch, colour: u8) {
    // SAFETY: the caller checked the patch. ES, ESI and BP are put back.
    unsafe {
        asm!(
            "push es",
            "push esi",
            "mov es, cx",
            "movzx esi, bx",
            "shr si, 2",
            "jz 3f",
            "push bp",
            "imul bp, si, -4",
            "add bp, {stride}",
            "and bx, 3",
            "2:", // Whole doublewords, and one more that ends where the row does.
            "mov cx, si",
            "rep stosd",
            "mov es:[bx + di - 4], eax",
            "add di, bp",
            "dec dx",
            "jnz 2b",
            "pop bp",
            "jmp 4f",
            "3:", // Up to three pixels wide: the first, the middle and the last.
            "mov si, bx",
            "shr si, 1",
            "5:",
            "mov es:[di], al",
            "mov es:[edi + esi], al",
            "mov es:[bx + di - 1], al",
            "add di, {stride}",
            "dec dx",
            "jnz 5b",
            "4:",
            "pop esi",
            "pop es",
            stride = const SCREEN_STRIDE,
            in("eax") u32::from_le_bytes([colour; 4]),
            inout("bx") patch.width => _,
            inout("ecx") u32::from(screen.segment()) => _,
            inout("dx") patch.height => _,
            inout("edi") u32::from(patch.offset) => _,
        );
    }
}

#[inline(always)]
pub(super) fn line(screen: &mut FarBlock, line: Line, colour: u8) {
    // SAFETY: each offset is compared with the block's size. Every register is put back.
    unsafe {
        asm!(
            "pushad",
            "mov fs, dx",
            "shr edx, 16", // DX is the block's size,
            "mov si, di", // SI the fraction,
            "shr edi, 16", // DI the offset,
            "mov bp, bx", // BP the slope,
            "shr ebx, 16", // and BX the step.
            "push eax", // The side step is at [esp + 2].
            "2:",
            "cmp di, dx",
            "jae 3f",
            "mov fs:[di], al",
            "3:",
            "add di, bx",
            "add si, bp",
            "jnc 4f",
            "add di, [esp + 2]",
            "4:",
            "loop 2b",
            "pop eax",
            "popad",
            "nop", // A 386 can fail on an address straight after POPAD.
            in("eax") halves(line.side_step, colour.into()),
            in("ebx") halves(line.step, line.slope),
            in("cx") line.pixels,
            in("edx") halves(screen.size() as u16, screen.segment()),
            in("edi") halves(line.offset, line.fraction),
        );
    }
}

pub(super) fn copy(screen: &mut FarBlock, patch: Patch, sheet: &FarBlock, from: u16) {
    // SAFETY: the caller checked the patch in both blocks. DS, ES and ESI are put back.
    unsafe {
        asm!(
            "push ds",
            "push es",
            "push esi",
            "movzx esi, ax",
            "shr eax, 16",
            "mov ds, ax",
            "mov es, cx",
            "mov ax, bx",
            "shr ax, 2", // AL counts a row's whole doublewords,
            "mov ah, bl",
            "and ah, 3", // and AH the bytes after them.
            "neg bx",
            "xor cx, cx",
            "2:",
            "mov cl, al",
            "rep movsd",
            "mov cl, ah",
            "rep movsb",
            "lea si, [bx + si + {sheet_stride}]",
            "lea di, [bx + di + {stride}]",
            "dec dx",
            "jnz 2b",
            "pop esi",
            "pop es",
            "pop ds",
            stride = const SCREEN_STRIDE,
            sheet_stride = const SHEET_STRIDE,
            inout("eax") far_pointer(sheet, from) => _,
            inout("bx") patch.width => _,
            inout("ecx") u32::from(screen.segment()) => _,
            inout("dx") patch.height => _,
            inout("edi") u32::from(patch.offset) => _,
        );
    }
}

#[inline(never)]
pub(super) fn copy_rows(
    target: &mut FarBlock,
    to: Rows,
    source: &FarBlock,
    from: Rows,
    size: Patch,
) {
    let places = [
        far_pointer(target, to.first),
        far_pointer(source, from.first),
    ];
    move_rows(places, [to.stride, from.stride], size);
}

pub(super) fn copy_rows_within(block: &mut FarBlock, to: Rows, from: Rows, size: Patch) {
    let places = [to, from].map(|rows| far_pointer(block, rows.first));
    move_rows(places, [to.stride, from.stride], size);
}

/// Each pair is the target's and then the source's.
#[inline(never)]
fn move_rows([to, from]: [u32; 2], [to_stride, from_stride]: [u16; 2], size: Patch) {
    // SAFETY: the callers' callers checked the rows at both ends. Every register is put back.
    unsafe {
        asm!(
            "pushad",
            "push ds",
            "push es",
            "movzx esi, ax",
            "shr eax, 16",
            "mov ds, ax",
            "mov eax, edi",
            "shr eax, 16",
            "mov es, ax",
            "movzx edi, di",
            "mov ax, bx", // AX is the gap between the source's rows,
            "shr ebx, 16", // BX that between the target's,
            "mov bp, cx", // and BP the doublewords in a row.
            "2:",
            "mov cx, bp",
            "rep movsd",
            "add si, ax",
            "add di, bx",
            "dec dx",
            "jnz 2b",
            "pop es",
            "pop ds",
            "popad",
            in("eax") from,
            in("ebx") halves(to_stride - size.width, from_stride - size.width),
            in("ecx") u32::from(size.width / 4),
            in("dx") size.height,
            in("edi") to,
        );
    }
}

pub(super) fn stamp(
    screen: &mut FarBlock,
    patch: Patch,
    masks: &FarBlock,
    from: u16,
    colours: &[u8],
) {
    let kept_bits = (0xFFFF_0000_u32 >> patch.width) as u16;
    // SAFETY: the caller checked the patch, the masks and the colours, and no bit beyond the
    // patch's width survives `kept_bits`. Every register is put back.
    unsafe {
        asm!(
            "pushad",
            "mov si, ax",
            "shr eax, 16",
            "mov fs, ax",
            "mov bp, di",
            "shr edi, 16",
            "mov gs, di",
            "2:", // Each row.
            "mov di, bp",
            "mov ax, fs:[si]",
            "and ax, dx",
            "jz 5f",
            "mov ch, [bx]",
            "3:", // Each pixel, until no ink is left.
            "add ax, ax",
            "jnc 4f",
            "mov gs:[di], ch",
            "4:",
            "lea di, [di + 1]",
            "jnz 3b",
            "5:",
            "add si, 2",
            "inc bx",
            "add bp, {stride}",
            "dec cl",
            "jnz 2b",
            "popad",
            stride = const SCREEN_STRIDE,
            in("eax") far_pointer(masks, from),
            in("ebx") colours.as_ptr(),
            in("cx") patch.height,
            in("dx") kept_bits,
            in("edi") far_pointer(screen, patch.offset),
        );
    }
}

pub(super) fn silhouette(screen: &mut FarBlock, patch: Patch, tops: &[u8], edge: u8, body: u8) {
    // SAFETY: the caller checked the patch and the tops, and a column stops at the patch's last
    // row. Every register is put back.
    unsafe {
        asm!(
            "pushad",
            "mov bp, di",
            "shr edi, 16",
            "mov fs, di",
            "mov si, cx",
            "2:", // Each column.
            "movzx di, byte ptr [bx]",
            "mov cx, dx",
            "sub cx, di",
            "jle 5f",
            "imul di, di, {stride}",
            "add di, bp",
            "mov fs:[di], al",
            "jmp 4f",
            "3:",
            "add di, {stride}",
            "mov fs:[di], ah",
            "4:",
            "loop 3b",
            "5:",
            "inc bx",
            "inc bp",
            "dec si",
            "jnz 2b",
            "popad",
            stride = const SCREEN_STRIDE,
            in("ax") u16::from_le_bytes([edge, body]),
            in("ebx") tops.as_ptr(),
            in("cx") patch.width,
            in("dx") patch.height,
            in("edi") far_pointer(screen, patch.offset),
        );
    }
}

pub(super) fn stretch(
    screen: &mut FarBlock,
    patch: Patch,
    sheet: &FarBlock,
    sprite: &mut Stretch,
    floors: &FarSlice,
) {
    // SAFETY: the caller checked the patch, the columns, the floors and the rows of the sheet,
    // and the loop clips each column to the patch. Every register is put back.
    unsafe {
        asm!(
            include_str!("stretch.s"),
            colours = const offset_of!(Stretch, colours),
            column = const offset_of!(Stretch, column),
            end_column = const offset_of!(Stretch, end_column),
            top = const offset_of!(Stretch, top),
            lean = const offset_of!(Stretch, lean),
            rows = const offset_of!(Stretch, rows),
            u = const offset_of!(Stretch, u),
            u_step = const offset_of!(Stretch, u_step),
            v = const offset_of!(Stretch, v),
            v_step = const offset_of!(Stretch, v_step),
            floor_mask = const offset_of!(Stretch, floor_mask),
            is_coarse = const offset_of!(Stretch, is_coarse),
            sheet_stride = const SHEET_STRIDE,
            stride = const SCREEN_STRIDE,
            in("ax") sheet.segment(),
            in("ebx") core::ptr::from_mut(sprite),
            in("ecx") floors.far_pointer(),
            in("edx") u32::from(patch.height),
            in("edi") far_pointer(screen, patch.offset),
        );
    }
}

pub(super) fn blocks(
    screen: &mut FarBlock,
    patch: Patch,
    sheet: &FarBlock,
    sprite: &mut Blocks,
    floors: &FarSlice,
) {
    let first = patch.offset + sprite.top * SCREEN_STRIDE as u16 + sprite.column;
    // SAFETY: the caller checked that the blocks lie in the patch, and the floors and the rows of
    // the sheet. Every register is put back.
    unsafe {
        asm!(
            include_str!("blocks.s"),
            colours = const offset_of!(Blocks, colours),
            grain = const offset_of!(Blocks, grain),
            size = const offset_of!(Blocks, size),
            column = const offset_of!(Blocks, column),
            end_column = const offset_of!(Blocks, end_column),
            top = const offset_of!(Blocks, top),
            rows = const offset_of!(Blocks, rows),
            u = const offset_of!(Blocks, u),
            u_step = const offset_of!(Blocks, u_step),
            v = const offset_of!(Blocks, v),
            v_step = const offset_of!(Blocks, v_step),
            floor_mask = const offset_of!(Blocks, floor_mask),
            twos = const Grain::Twos as u8,
            threes = const Grain::Threes as u8,
            stippled_twos = const Grain::StippledTwos as u8,
            stride = const SCREEN_STRIDE,
            in("ax") sheet.segment(),
            in("ebx") core::ptr::from_mut(sprite),
            in("ecx") floors.far_pointer(),
            in("edi") far_pointer(screen, first),
        );
    }
}

/// Two words, to pass in one register.
#[inline(always)]
fn halves(upper: u16, lower: u16) -> u32 {
    u32::from(upper) << 16 | u32::from(lower)
}

/// Segment above offset, to pass both in one register.
fn far_pointer(block: &FarBlock, offset: u16) -> u32 {
    u32::from(block.segment()) << 16 | u32::from(offset)
}
