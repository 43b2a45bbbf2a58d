//! EXITS.EXE holds the machine and plays the sound card for 350 retraces, then leaves by the way
//! that its argument names. With no card, it leaves while the PC speaker is sounding.

#![no_std]
#![no_main]

mod common;

use core::hint::black_box;

use common::say;
use fronts::audio::{EffectTable, Faults, Speakers, cues};
use fronts::hal::{Clock, FilePath, Files, Keyboard, NoSound, Screen, System};
use fronts::pc::{Pc, hazards, probe};

fronts::program!(main);

fn main(pc: &mut Pc) -> u8 {
    probe::leave_shift_keys_down();
    assert!(pc.take_over().is_ok());
    let mut speakers = start_the_card(pc);
    for _ in 0..347 {
        pc.wait_for_retrace();
    }
    if speakers.uses_pc_speaker() {
        speakers.play(cues::TEST.pitch(25));
        speakers.service(pc);
        pc.wait_for_retrace();
        pc.wait_for_retrace();
        if !probe::is_pc_speaker_on() {
            say(pc, format_args!("The PC speaker is silent."));
        }
    }

    match pc.command_line().trim_ascii() {
        b"QUIT" => pc.hand_back(),
        // With the machine still held.
        b"ERROR" => return 1,
        b"PANIC" => return look_past_the_end(black_box(3)),
        b"DIVIDE" => probe::divide_by_zero(),
        b"OPCODE" => hazards::run_an_invalid_opcode(),
        b"STACK-FAULT" => hazards::raise_fault::<0x0C>(),
        b"SEGMENT-FAULT" => hazards::raise_fault::<0x0D>(),
        b"MAIN-STACK" => {
            hazards::overflow_the_main_stack();
            pc.next_press();
        }
        b"CTRL-C" => {
            probe::raise_ctrl_c();
            pc.now();
        }
        b"DISK" => return read_a_broken_disk(pc, true),
        b"DISK-ABORT" => return read_a_broken_disk(pc, false),
        _ => return 2,
    }
    0
}

/// This takes as long as three retraces.
fn start_the_card(pc: &mut Pc) -> Speakers {
    const NO_EFFECTS: EffectTable = EffectTable::EMPTY;

    let mut arena = pc.reserve(Speakers::paragraphs(&NO_EFFECTS)).unwrap();
    let mut speakers = Speakers::new(&mut arena, &NO_EFFECTS);
    speakers.switch(true);
    speakers.service(pc);
    assert!(matches!(speakers.card(), Ok(_) | Err(NoSound::NotSet)));
    let mut faults = Faults::default();
    speakers.fall_back_to_pc_speaker(pc, &mut faults);
    if let Some(error) = faults.next_to_show() {
        say(pc, format_args!("{error}"));
    }
    speakers
}

#[inline(never)]
fn look_past_the_end(index: usize) -> u8 {
    [1, 2, 3][index]
}

fn read_a_broken_disk(pc: &mut Pc, may_fail: bool) -> u8 {
    probe::break_the_disk(may_fail);
    let opened = pc.open(FilePath::Bundled("EXITS.EXE"));
    let read = opened.and_then(|file| pc.read(&file, &mut [0; 16]));
    pc.hand_back();
    match read {
        Ok(_) => 0,
        Err(error) => {
            say(pc, format_args!("{error}"));
            1
        }
    }
}
