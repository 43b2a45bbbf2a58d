//! What the programs in `tools/probes` need and a game does not: a look at the machine's state,
//! and ways to make things go wrong.

use core::arch::asm;

use super::bios::{Registers, Vector, interrupt};
use super::cleanup::{self, Mark};
pub use super::cpu::Shared;
use super::cpu::{FarPointer, Port, without_interrupts};
use super::dma::Channel;
use super::dsp::Dsp;
use super::gate::{Frame, Then, gate};
pub use super::music::midpak_probe;
use super::video_mode::{self, video_bios};
use super::{dos, ems, memory};
use crate::far::Arena;

const PIC_MASKS: [Port; 2] = [Port(0x21), Port(0xA1)];
const TIMER_COUNTER: Port = Port(0x40);
const TIMER_COMMAND: Port = Port(0x43);
const SPEAKER_CONTROL: Port = Port(0x61);
const GATE_AND_DATA: u8 = 0x03;

const SHIFT_FLAGS: FarPointer = FarPointer::new(0x40, 0x17);
const VIDEO_MODE: FarPointer = FarPointer::new(0x40, 0x49);
const BIOS_TICKS: FarPointer = FarPointer::new(0x40, 0x6C);

/// What a program has to leave as it found it.
pub struct MachineState {
    pub vectors: [u32; 256],
    pub pic_masks: [u8; 2],
    pub timer_mode: u8,
    /// The timer's highest count, rounded up to a power of two.
    pub timer_period: u32,
    pub shift_flags: u8,
    pub video_mode: u8,
    pub text_columns: u8,
    pub text_rows: u8,
    pub font_height: u8,
    pub free_paragraphs: u16,
    /// DOS's allocation strategy, and whether upper memory is linked.
    pub memory_search: [u16; 2],
    pub largest_upper_paragraphs: u16,
    pub free_ems_pages: u16,
    pub free_xms_kb: u16,
    /// Of the sound card at the emulators' usual place: port 220h and DMA 1.
    pub card_is_playing: bool,
    pub card_speaker_is_on: bool,
    pub card_dma_is_open: bool,
    pub pc_speaker_is_on: bool,
}

impl MachineState {
    /// First takes this program's own handlers away, so that they do not hide another's.
    pub fn read() -> Self {
        cleanup::unwind_to(Mark::START);
        let mut too_much = Registers::function(0x4800);
        too_much.bx = u16::MAX;
        // SAFETY: the request fails, and the ports are only read.
        let (_, pic_masks) =
            unsafe { (dos::call(&mut too_much), PIC_MASKS.map(|port| port.read())) };
        let [card_is_playing, card_speaker_is_on, card_dma_is_open] = read_sound_card();
        Self {
            card_is_playing,
            card_speaker_is_on,
            card_dma_is_open,
            pc_speaker_is_on: is_pc_speaker_on(),
            vectors: core::array::from_fn(|number| {
                let handler = Vector(number as u8).handler();
                u32::from(handler.segment) << 16 | u32::from(handler.offset)
            }),
            pic_masks,
            timer_mode: read_timer().0 >> 1 & 7,
            timer_period: timer_period(),
            shift_flags: SHIFT_FLAGS.byte(),
            video_mode: VIDEO_MODE.byte(),
            text_columns: FarPointer::new(0x40, 0x4A).byte(),
            text_rows: FarPointer::new(0x40, 0x84).byte() + 1,
            font_height: FarPointer::new(0x40, 0x85).byte(),
            free_paragraphs: too_much.bx,
            memory_search: [0x5800, 0x5802].map(|function| ask_dos(function) & 0xFF),
            largest_upper_paragraphs: memory::largest_upper_paragraphs(),
            free_ems_pages: ems::free_pages(),
            free_xms_kb: super::xms::free_kb(),
        }
    }
}

fn ask_dos(function: u16) -> u16 {
    let mut registers = Registers::function(function);
    // SAFETY: the functions that are asked here only answer in AX.
    let _ = unsafe { dos::call(&mut registers) };
    registers.ax
}

/// The controller's masks cannot be read, so this asks the card for a block, and watches whether
/// the channel gives it one.
fn read_sound_card() -> [bool; 3] {
    const DMA: Channel = Channel(1);
    const GET_SPEAKER: u8 = 0xD8;

    let dma_moves = || {
        let before = DMA.bytes_left();
        // Each reading takes a microsecond or more.
        (0..2000).any(|_| DMA.bytes_left() != before)
    };
    // SAFETY: the tests put a card there, or nothing.
    let dsp = unsafe { Dsp::at(0x220) };
    let is_playing = dma_moves();
    dsp.send(&[GET_SPEAKER]);
    let speaker_is_on = dsp.receive() == Some(0xFF);
    dsp.play_one_block();
    let is_open = dma_moves();
    dsp.stop();
    [is_playing, speaker_is_on, is_open]
}

/// The DOS clock: 18.2 ticks a second since midnight.
pub fn bios_ticks() -> u32 {
    without_interrupts(|| u32::from(BIOS_TICKS.plus(2).word()) << 16 | u32::from(BIOS_TICKS.word()))
}

/// The status and the count.
fn read_timer() -> (u8, u16) {
    const READ_BACK_CHANNEL_0: u8 = 0xC2;
    // SAFETY: reading back does not disturb the count.
    without_interrupts(|| unsafe {
        TIMER_COMMAND.write(READ_BACK_CHANNEL_0);
        let status = TIMER_COUNTER.read();
        (
            status,
            u16::from_le_bytes([TIMER_COUNTER.read(), TIMER_COUNTER.read()]),
        )
    })
}

/// The divisor cannot be read, so this watches the count for a whole BIOS tick.
pub fn timer_period() -> u32 {
    let start = bios_ticks();
    let counts = (0..200_000).take_while(|_| bios_ticks().wrapping_sub(start) < 2);
    let highest = counts.map(|_| read_timer().1).max();
    u32::from(highest.unwrap_or(0)).next_power_of_two()
}

/// Moves the machine off its defaults, so that putting it back differs from resetting it:
/// 40-column text, Num Lock on, and the keyboard's and another IRQ masked.
pub fn make_machine_unusual() {
    const NUM_LOCK: u8 = 0x20;
    const IRQS_1_AND_4: u8 = 0x12;
    // SAFETY: none of this affects the program.
    unsafe {
        interrupt::<0x10>(&mut Registers::function(0x0001));
        SHIFT_FLAGS.set_byte(NUM_LOCK);
        PIC_MASKS[0].write(PIC_MASKS[0].read() | IRQS_1_AND_4);
    }
}

/// Sets mode 3 with a font of 8, 14 or 16 pixels on 350 or 400 scan lines.
pub fn set_text_mode(scan_lines: u16, font_height: u8) {
    video_mode::select_scan_lines(scan_lines);
    video_bios(0x0003, 0, 0);
    video_mode::load_font(font_height);
}

pub fn set_vesa_mode(number: u16) {
    video_bios(0x4F02, number, 0);
}

/// Leaves junk in all the free memory, as earlier programs do on a real PC. Then stays resident,
/// so that the next program loads `paragraphs` higher than it would after a call with 0.
pub fn clutter_memory(paragraphs: u16) -> ! {
    const PSP_PARAGRAPHS: u16 = 16;

    let mut block = Registers::function(0x4800);
    block.bx = u16::MAX;
    // SAFETY: the first request only says what is free, and the block is ours until it is freed.
    // Nothing leads into what stays resident.
    unsafe {
        let _ = dos::call(&mut block);
        let size = block.bx;
        block.ax = 0x4800;
        assert!(dos::call(&mut block).is_ok());
        for segment in block.ax..block.ax + size {
            let junk = u32::from(segment).wrapping_mul(0x9E37_79B9).to_le_bytes();
            FarPointer::new(segment, 0).write([junk; 4].as_flattened());
        }
        (block.es, block.ax) = (block.ax, 0x4900);
        assert!(dos::call(&mut block).is_ok());

        cleanup::unwind_to(Mark::START);
        let kept = PSP_PARAGRAPHS + paragraphs;
        asm!("int 0x21", in("ax") 0x3100_u16, in("dx") kept, options(noreturn))
    }
}

/// Makes the mouse's and NetBIOS's vectors null, as a real BIOS leaves them.
pub fn forget_drivers() {
    for vector in [0x33, 0x5C] {
        // SAFETY: a program has to test these before it calls them.
        unsafe { Vector(vector).set_handler(FarPointer::NULL) };
    }
}

/// Where in its page the last program's sound buffer ended, on the emulators' usual channel.
pub fn dma_buffer_end() -> u16 {
    Channel(1).loop_end()
}

/// As if Shift, Ctrl and Alt were down when the game took the keyboard.
pub fn leave_shift_keys_down() {
    // SAFETY: only the BIOS reads these flags.
    unsafe { SHIFT_FLAGS.set_byte(SHIFT_FLAGS.byte() | 0x0F) };
}

/// Rust checks its own divisions, so only assembly can do this.
#[inline(never)]
pub fn divide_by_zero() {
    // SAFETY: the fault's handler ends the program.
    unsafe { asm!("div {}", in(reg) 0, inout("eax") 1 => _, inout("edx") 0 => _) };
}

/// What DOS does on reading a Ctrl-C.
pub fn raise_ctrl_c() {
    // SAFETY: the handler is our own.
    unsafe { interrupt::<0x23>(&mut Registers::function(0)) };
}

/// What the interrupt controller does when a request goes away again.
pub fn raise_spurious_irq_7() {
    // SAFETY: the handler is our own.
    unsafe { interrupt::<0x0F>(&mut Registers::function(0)) };
}

/// What a real 386 does when an operand crosses the end of a segment.
pub fn raise_segment_fault() {
    // SAFETY: the handler is our own.
    unsafe { interrupt::<0x0D>(&mut Registers::function(0)) };
}

/// Beeps at whatever pitch the BIOS left.
pub fn sound_pc_speaker(on: bool) {
    let bits = if on { GATE_AND_DATA } else { 0 };
    // SAFETY: the other bits are kept.
    unsafe { SPEAKER_CONTROL.write(SPEAKER_CONTROL.read() & !GATE_AND_DATA | bits) };
}

pub fn is_pc_speaker_on() -> bool {
    // SAFETY: reading this port changes nothing.
    unsafe { SPEAKER_CONTROL.read() & GATE_AND_DATA == GATE_AND_DATA }
}

/// Wastes memory until the arena's next block starts `bytes` before a DMA page does.
pub fn leave_before_a_page(arena: &mut Arena, bytes: u16) {
    while !(arena.take(16).segment() + 1 + bytes / 16).is_multiple_of(0x1000) {}
}

gate!(static FAILING_DISK = on_dos_call, stack_bytes = 256);
static MAY_FAIL: Shared<bool> = Shared::new(false);

/// From now on, reading or writing any file raises INT 24h, which the emulators never do.
/// `may_fail` is whether DOS offers the handler the choice of failing the call.
pub fn break_the_disk(may_fail: bool) {
    unsafe fn mend() {
        // SAFETY: hooked below.
        unsafe { FAILING_DISK.unhook() };
    }
    MAY_FAIL.set(may_fail);
    // SAFETY: the handler passes on what it does not deal with, and `mend` unhooks it.
    unsafe {
        FAILING_DISK.hook(Vector(0x21));
        cleanup::register(mend);
    }
}

extern "C" fn on_dos_call(frame: &mut Frame) -> Then {
    const FIRST_FILE_HANDLE: u16 = 5;
    const FAIL: u8 = 3;

    let is_transfer = matches!((frame.eax >> 8) as u8, 0x3F | 0x40);
    if !is_transfer || frame.bx < FIRST_FILE_HANDLE {
        return Then::Chain;
    }
    let mut registers = Registers::function(if MAY_FAIL.get() { 0x1E00 } else { 0x1600 });
    // SAFETY: the handler is our own.
    unsafe { interrupt::<0x24>(&mut registers) };
    assert!(registers.ax as u8 == FAIL);
    Then::Return
}

gate!(static NESTING = on_nesting, stack_bytes = 256);
static ENTRIES: Shared<u8> = Shared::new(0);
/// One of the vectors set aside for programs.
const SPARE_VECTOR: u8 = 0x66;

/// Calls a gate whose handler calls it again. Returns how often the handler ran, and the AX that
/// it gave back for a BX of `bx`: twice that.
pub fn reenter_a_gate(bx: u16) -> (u8, u16) {
    let mut registers = Registers::function(0);
    registers.bx = bx;
    // SAFETY: the vector is free, and is put back.
    unsafe {
        NESTING.hook(Vector(SPARE_VECTOR));
        interrupt::<SPARE_VECTOR>(&mut registers);
        NESTING.unhook();
    }
    (ENTRIES.get(), registers.ax)
}

extern "C" fn on_nesting(frame: &mut Frame) -> Then {
    ENTRIES.set(ENTRIES.get() + 1);
    // SAFETY: the gate turns this call away.
    unsafe { interrupt::<SPARE_VECTOR>(&mut Registers::function(0)) };
    frame.eax = 2 * u32::from(frame.bx);
    Then::Return
}
