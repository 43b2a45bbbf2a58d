//! `MUSIC FM|MPU|MIDPAK seconds volume [PANIC]` plays TUNE.MID, and says what that cost.

#![no_std]
#![no_main]

mod common;

use common::say;
use fronts::audio::Jukebox;
use fronts::hal::{Clock, Duration, MusicDevice, System};
use fronts::pc::Pc;

fronts::program!(main);

const TUNE: &str = "TUNE.MID";

fn main(pc: &mut Pc) -> u8 {
    let mut words = (pc.command_line().trim_ascii()).split(|&byte| byte == b' ');
    let device = match words.next() {
        Some(b"MPU") => MusicDevice::Mpu401,
        Some(b"MIDPAK") => MusicDevice::Midpak,
        _ => MusicDevice::Fm,
    };
    let (seconds, volume) = (number(words.next()), number(words.next()));
    let panics = words.next() == Some(b"PANIC");

    let Ok(mut arena) = pc.reserve(Jukebox::PARAGRAPHS) else {
        return 2;
    };
    let mut jukebox = Jukebox::new(&mut arena);
    assert!(jukebox.load_patches(pc).is_ok());

    assert!(pc.take_over().is_ok());
    let is_detected = Jukebox::is_detected(pc, device);
    assert!(jukebox.set_device(pc, device).is_ok());
    jukebox.set_volume(pc, volume as u8);
    let start = pc.now();
    if let Err(error) = jukebox.play(pc, TUNE) {
        pc.hand_back();
        say(pc, format_args!("{error}"));
        return 1;
    }
    let load_ms = (pc.now() - start).millis();
    let (turns, stall) = spin(pc, &mut jukebox, seconds);
    assert!(!panics);
    pc.hand_back();

    let stall_ms = stall.millis();
    say(
        pc,
        format_args!("detected={is_detected} load_ms={load_ms} turns={turns} stall_ms={stall_ms}"),
    );
    0
}

/// Returns how often the clock could be read, and the longest time between two readings.
fn spin(pc: &mut Pc, jukebox: &mut Jukebox, seconds: u32) -> (u32, Duration) {
    const FRAME: Duration = Duration::from_millis(50);

    let start = pc.now();
    let mut last_frame = start;
    let (mut last, mut turns, mut stall) = (start, 0, Duration(0));
    while last - start < Duration(seconds * Duration::SECOND.0) {
        let now = pc.now();
        stall = stall.max(now - last);
        (last, turns) = (now, turns + 1);
        if now - last_frame > FRAME {
            last_frame = now;
            assert!(jukebox.service(pc).is_ok());
        }
    }
    (turns, stall)
}

fn number(word: Option<&[u8]>) -> u32 {
    let digits = word.unwrap_or_default().iter();
    digits.fold(0, |number, digit| number * 10 + u32::from(digit - b'0'))
}
