//! `MIDPAK TIMER|POLLED PROGRAM.EXE options` runs a program under a stand-in for MIDPAK, and prints
//! what that saw.

#![no_std]
#![no_main]

mod common;

use common::say;
use fronts::hal::{Programs, System};
use fronts::pc::Pc;
use fronts::pc::probe::{self, midpak_probe};

fronts::program!(resident: main);

fn main(pc: &mut Pc) -> u8 {
    let mut buffer = [0; 128];
    let line = &mut buffer[..pc.command_line().len()];
    line.copy_from_slice(pc.command_line());
    let mut words = line.trim_ascii().splitn(3, |&byte| byte == b' ');
    let is_polled = words.next() == Some(b"POLLED");
    let Some(Ok(program)) = words.next().map(str::from_utf8) else {
        return 2;
    };

    let (mut exit_code, mut bios_ticks, mut period) = (2, 0, 0);
    let seen = midpak_probe::while_resident(is_polled, || {
        let started = probe::bios_ticks();
        exit_code = (pc.run_program(program, words.next().unwrap_or_default())).unwrap_or(2);
        bios_ticks = probe::bios_ticks() - started;
        period = probe::timer_period();
    });
    let fields: [(&str, u32); _] = [
        ("tunes", seen.tunes.into()),
        ("starts", seen.starts.into()),
        ("polls", seen.polls),
        ("tune_heartbeats", seen.tune_heartbeats),
        ("status", seen.status.into()),
        ("volume", seen.volume.into()),
        ("played_volume", seen.played_volume.into()),
        ("mistakes", seen.mistakes.into()),
        ("bios_ticks", bios_ticks),
        ("timer_period", period),
    ];
    for (name, value) in fields {
        say(pc, format_args!("{name}={value}"));
    }
    exit_code
}
