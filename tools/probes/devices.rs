//! DEVICES.EXE tries the driver that its argument names, and prints what it saw.

#![no_std]
#![no_main]

mod common;

use common::say;
use fronts::audio::{EffectTable, Speakers};
use fronts::far::{FarBlock, paragraphs_for};
use fronts::hal::{
    Area, Clock, Duration, GamePort, Key, Keyboard, Music, MusicDevice, Pointer, Pulse,
    SCREEN_BYTES, Screen, System,
};
use fronts::pc::{Pc, hazards, probe};

fronts::program!(main);

fn main(pc: &mut Pc) -> u8 {
    match pc.command_line().trim_ascii() {
        b"CLOCK" => watch_the_clock(pc),
        b"GATE" => {
            let (entries, answer) = probe::reenter_a_gate(21);
            say(pc, format_args!("entries={entries} answer={answer}"));
        }
        b"MOUSE" => {
            assert!(pc.take_over().is_ok());
            let present = pc.poll_pointer().is_some();
            pc.hand_back();
            say(pc, format_args!("mouse={present}"));
        }
        b"STICK" => time_the_stick(pc),
        b"WINDOW" => {
            draw_test_card(pc);
            echo_input(pc);
        }
        b"MIRROR" => {
            draw_test_card_through_a_mirror(pc);
            echo_input(pc);
        }
        b"COPY" => time_the_card(pc),
        b"HANG" => {
            draw_test_card(pc);
            loop {
                pc.wait_for_retrace();
            }
        }
        b"OPCODE" => while_holding(pc, hazards::run_an_invalid_opcode),
        b"DATA-LIMIT" => while_holding(pc, hazards::read_past_the_data_segment),
        b"STACK-LIMIT" => while_holding(pc, hazards::read_past_the_stack_segment),
        b"NEEDY-DRIVER" => while_holding(pc, interrupt_a_handler::<1000>),
        b"GREEDY-DRIVER" => while_holding(pc, interrupt_a_handler::<1100>),
        b"SERIAL" => {
            let arrived = hazards::serial_interrupt_reaches_its_driver();
            say(pc, format_args!("arrived={arrived}"));
        }
        b"JUNK-NETBIOS" => hazards::point_netbios_into_the_bios(),
        b"TYPING" => echo_typing(pc),
        b"FIND" => find_devices(pc),
        b"FORGET-DRIVERS" => probe::forget_drivers(),
        b"DMA" => say(pc, format_args!("dma_end={}", probe::dma_buffer_end())),
        other => match other.strip_prefix(b"CLUTTER ").and_then(number) {
            Some(paragraphs) => probe::clutter_memory(paragraphs),
            None => return 2,
        },
    }
    0
}

fn number(digits: &[u8]) -> Option<u16> {
    str::from_utf8(digits).ok()?.parse().ok()
}

fn while_holding(pc: &mut Pc, work: fn()) {
    assert!(pc.take_over().is_ok());
    work();
    pc.hand_back();
}

/// Has a driver that uses so many bytes of stack interrupt one of our handlers.
fn interrupt_a_handler<const BYTES: u16>() {
    hazards::hook_timer_driver::<BYTES>();
    hazards::wait_in_a_handler();
}

/// Looks for each device as a game does.
fn find_devices(pc: &mut Pc) {
    const NO_EFFECTS: EffectTable = EffectTable {
        files: &[],
        sample_bytes: 1,
    };
    let mut arena = pc.reserve(Speakers::paragraphs(&NO_EFFECTS)).unwrap();
    let mut speakers = Speakers::new(&mut arena, &NO_EFFECTS);
    assert!(pc.take_over().is_ok());
    speakers.switch(true);
    speakers.service(pc);
    let (mouse, card) = (pc.poll_pointer().is_some(), speakers.card().is_ok());
    let fm = pc.has_music_device(MusicDevice::Fm);
    let mpu = pc.has_music_device(MusicDevice::Mpu401);
    pc.hand_back();
    say(
        pc,
        format_args!("mouse={mouse} card={card} fm={fm} mpu={mpu}"),
    );
}

/// Reads the clock as fast as it can for two seconds, then times 70 retraces.
fn watch_the_clock(pc: &mut Pc) {
    assert!(pc.take_over().is_ok());
    let start = pc.now();
    let (mut last, mut longest_step) = (start, Duration(0));
    while last - start < Duration::from_millis(2000) {
        let now = pc.now();
        // A step backward would wrap, and show as a very long one.
        longest_step = longest_step.max(now - last);
        last = now;
    }

    pc.wait_for_retrace();
    let start = pc.now();
    for _ in 0..70 {
        pc.wait_for_retrace();
    }
    let retraces = pc.now() - start;
    pc.hand_back();
    say(
        pc,
        format_args!(
            "longest_step={} retraces_ms={}",
            longest_step.0,
            retraces.millis()
        ),
    );
}

/// Prints the least and the most that the pulses of a stick at rest came to, and how many were timed.
fn time_the_stick(pc: &mut Pc) {
    assert!(pc.take_over().is_ok());
    let axes = pc.read_game_port().idle_axes();
    let (mut least, mut most, mut timed) = (u16::MAX, 0, 0);
    for _ in 0..50 {
        pc.wait_for_retrace();
        for pulse in pc.time_axes(axes) {
            if let Pulse::Lasted(counts) = pulse {
                (least, most, timed) = (least.min(counts), most.max(counts), timed + 1);
            }
        }
    }
    pc.hand_back();
    say(
        pc,
        format_args!("axes={axes} least={least} most={most} timed={timed}"),
    );
}

fn blank_screenful(pc: &mut Pc) -> FarBlock {
    let Ok(mut arena) = pc.reserve(paragraphs_for(SCREEN_BYTES)) else {
        panic!("no memory");
    };
    let mut block = arena.take(SCREEN_BYTES);
    block.fill(0, SCREEN_BYTES, 0);
    block
}

/// Prints how quickly whole screens are copied to the card, and whether that counts as slow.
fn time_the_card(pc: &mut Pc) {
    const SCREENS: u32 = 20;

    let buffer = blank_screenful(pc);
    assert!(pc.take_over().is_ok());
    let is_slow = pc.is_card_slow(&buffer);
    let start = pc.now();
    for _ in 0..SCREENS {
        pc.show(&buffer, Area::SCREEN);
    }
    let rate = SCREENS * SCREEN_BYTES as u32 / (pc.now() - start).millis();
    pc.hand_back();
    say(
        pc,
        format_args!("bytes_a_millisecond={rate} slow={is_slow}"),
    );
}

/// Shows a few areas of a buffer in which each byte is its offset modulo 251.
fn draw_test_card(pc: &mut Pc) {
    let mut buffer = blank_screenful(pc);
    assert!(pc.take_over().is_ok());
    show_test_areas(pc, &mut buffer, |_| false);
    set_test_palette(pc);
}

/// The same, over cards that are wrong in runs of many lengths.
fn draw_test_card_through_a_mirror(pc: &mut Pc) {
    let (mut buffer, mirror) = (blank_screenful(pc), blank_screenful(pc));
    assert!(pc.take_over().is_ok());
    pc.use_mirror(mirror);
    show_test_areas(pc, &mut buffer, |_| false);
    show_test_areas(pc, &mut buffer, |offset| offset % 97 < offset / 256 % 40);
    show_test_areas(pc, &mut buffer, |offset| {
        offset % 7 == 0 && offset % 640 < 400
    });
    show_test_areas(pc, &mut buffer, |_| false);
    set_test_palette(pc);
}

fn show_test_areas(pc: &mut Pc, buffer: &mut FarBlock, is_wrong: fn(u16) -> bool) {
    for offset in 0..SCREEN_BYTES as u16 {
        buffer.set(offset, (offset % 251) as u8 + u8::from(is_wrong(offset)));
    }
    for (x, y, width, height) in [
        (0, 0, 320, 3),
        (8, 10, 180, 50),
        (204, 70, 8, 9),
        (316, 199, 4, 1),
    ] {
        pc.show(buffer, Area::new(x, y, width, height));
    }
}

fn set_test_palette(pc: &mut Pc) {
    // A test that sees these colours anywhere then has a whole frame of the finished card.
    pc.wait_for_retrace();
    pc.set_palette(&core::array::from_fn(|index| {
        [index as u8 % 64, index as u8 / 64, 0]
    }));
}

/// Prints the caps of some keys, and what is typed until Esc.
fn echo_typing(pc: &mut Pc) {
    draw_test_card(pc);
    let caps = pc.key_caps();
    pc.print(b"caps=");
    for key in [Key::Q, Key::Y, Key::DIGIT_2, Key::LEFT_BRACKET, Key(0x27)] {
        pc.print(caps.name(key).unwrap_or("?").as_bytes());
        pc.print(b",");
    }
    pc.print(b" typed=");
    loop {
        match pc.next_press() {
            Some(press) if press.key == Key::ESCAPE => return,
            Some(press) => pc.print(press.character.as_slice()),
            None => pc.wait_for_retrace(),
        }
    }
}

/// Prints key presses and clicks until Esc. Standard output is a file, so the screen is safe.
fn echo_input(pc: &mut Pc) {
    loop {
        while let Some(press) = pc.next_press() {
            if press.key == Key::ESCAPE {
                return;
            }
            if !press.repeat {
                let (code, shifted, left_down) =
                    (press.key.0, press.shifted, pc.is_down(Key::LEFT));
                say(
                    pc,
                    format_args!("key {code:02x} shifted={shifted} left_down={left_down}"),
                );
            }
        }
        let mouse = pc.poll_pointer().unwrap_or_default();
        for (name, button) in [("left", mouse.left), ("right", mouse.right)] {
            if button.clicked {
                say(pc, format_args!("{name} click at {},{}", mouse.x, mouse.y));
            }
        }
        pc.wait_for_retrace();
    }
}
