//! STATE.COM prints the machine's state, a line for each item. `STATE UNUSUAL` changes it first,
//! and so does a size of text screen, such as `STATE 80X50`. `STATE SQUEEZE` runs TIGHT.COM instead.

#![no_std]
#![no_main]

mod common;

use common::say;
use fronts::hal::{Programs, System};
use fronts::pc::probe::{self, MachineState};
use fronts::pc::{Pc, hazards};

fronts::program!(main);

fn main(pc: &mut Pc) -> u8 {
    match pc.command_line().trim_ascii() {
        b"UNUSUAL" => probe::make_machine_unusual(),
        b"80X28" => probe::set_text_mode(400, 14),
        b"80X43" => probe::set_text_mode(350, 8),
        b"80X50" => probe::set_text_mode(400, 8),
        b"132X25" => probe::set_vesa_mode(0x109),
        b"SQUEEZE" => return squeeze(pc),
        _ => {}
    }
    say(pc, format_args!("entered_at={}", probe::bios_ticks()));
    let state = MachineState::read();
    for (number, handler) in state.vectors.iter().enumerate() {
        say(pc, format_args!("vector_{number:02x}={handler:08x}"));
    }
    let [master, slave] = state.pic_masks;
    say(pc, format_args!("pic_masks={master:02x},{slave:02x}"));
    say(pc, format_args!("timer_mode={}", state.timer_mode));
    say(pc, format_args!("timer_period={}", state.timer_period));
    say(pc, format_args!("shift_flags={:02x}", state.shift_flags));
    say(pc, format_args!("video_mode={}", state.video_mode));
    let (columns, rows) = (state.text_columns, state.text_rows);
    say(pc, format_args!("text={columns}X{rows}"));
    say(pc, format_args!("font_height={}", state.font_height));
    say(
        pc,
        format_args!("free_paragraphs={}", state.free_paragraphs),
    );
    let ([strategy, link], upper) = (state.memory_search, state.largest_upper_paragraphs);
    say(pc, format_args!("memory_search={strategy},{link}"));
    say(pc, format_args!("largest_upper_paragraphs={upper}"));
    say(pc, format_args!("free_ems_pages={}", state.free_ems_pages));
    say(pc, format_args!("free_xms_kb={}", state.free_xms_kb));
    say(pc, format_args!("card_playing={}", state.card_is_playing));
    say(
        pc,
        format_args!("card_speaker={}", state.card_speaker_is_on),
    );
    say(pc, format_args!("card_dma_open={}", state.card_dma_is_open));
    say(pc, format_args!("pc_speaker={}", state.pc_speaker_is_on));
    say(pc, format_args!("left_at={}", probe::bios_ticks()));
    0
}

/// Runs `TIGHT /?` in ever bigger blocks of memory, until it ends well.
fn squeeze(pc: &mut Pc) -> u8 {
    for paragraphs in (0x80..0x1000).step_by(0x10) {
        let (outcome, is_neighbour_whole) =
            hazards::with_one_free_block(paragraphs, || pc.run_program("TIGHT.COM", b"/?"));
        if !is_neighbour_whole {
            say(pc, format_args!("overran {paragraphs} paragraphs"));
            return 1;
        } else if outcome == Ok(0) {
            return 0;
        }
    }
    2
}
