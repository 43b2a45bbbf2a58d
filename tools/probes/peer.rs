//! PEER.EXE uses the NetBIOS client as a game does.
//!
//! `PEER ECHO` returns every datagram from its pump, while its main thread is busy, and `PEER ASK`
//! talks to it. `PEER SUCCEED` only claims the echo's name. Any other argument names a way to leave
//! with the network open.

#![no_std]
#![no_main]

mod common;

use core::hint::black_box;

use common::say;
use fronts::far::paragraphs_for;
use fronts::hal::{
    Clock, Datagrams, Duration, FilePath, Files, Instant, LONGEST_DATAGRAM, NETWORK_BUFFER_BYTES,
    NameSlot, NameState, NetName, Network, Pump, System, Wire,
};
use fronts::pc::{Pc, probe};

fronts::program!(main);

const ECHO: NetName = NetName(*b"PEER: echo      ");
const ASKER: NetName = NetName(*b"PEER: asker     ");
const LEAVER: NetName = NetName(*b"PEER: leaver    ");
const GROUP: NetName = NetName(*b"PEER: group     ");
const GOODBYE: &[u8] = b"goodbye";

/// Far more than it takes, as the other emulator may be kept waiting for the host's CPU.
const PATIENCE: Duration = Duration::from_millis(3000);

fn main(pc: &mut Pc) -> u8 {
    let Ok(mut arena) = pc.reserve(2 * paragraphs_for(NETWORK_BUFFER_BYTES)) else {
        return 2;
    };
    assert!(pc.take_over().is_ok());
    let Ok(wire) = pc.open_network(arena.take(NETWORK_BUFFER_BYTES)) else {
        say(pc, format_args!("no NetBIOS"));
        return 1;
    };
    match pc.command_line().trim_ascii() {
        b"ECHO" => echo(pc, wire),
        b"ASK" => ask(pc, wire),
        b"SUCCEED" => say(pc, format_args!("{:?}", claim(wire, &ECHO))),
        b"CLAIMING" => wire.claim(NameSlot::Own, Some(&LEAVER)),
        b"OPEN-TWICE" => _ = pc.open_network(arena.take(NETWORK_BUFFER_BYTES)),
        _ => return leave(pc, wire),
    }
    pc.hand_back();
    0
}

/// Claims both names, and returns what became of the station's own.
fn claim(wire: &mut dyn Wire, name: &NetName) -> NameState {
    wire.claim(NameSlot::Own, Some(name));
    wire.claim(NameSlot::Group, Some(&GROUP));
    while [NameSlot::Own, NameSlot::Group]
        .map(|slot| wire.name_state(slot))
        .contains(&NameState::Claiming)
    {}
    assert!(wire.name_state(NameSlot::Group) == NameState::Held);
    wire.name_state(NameSlot::Own)
}

struct Closure<F>(F);

impl<F: FnMut(&mut dyn Datagrams) + Send> Pump for Closure<F> {
    fn pump(&mut self, _: Instant, datagrams: &mut dyn Datagrams) {
        self.0(datagrams);
    }
}

fn echo(pc: &mut Pc, wire: &mut dyn Wire) {
    assert!(claim(wire, &ECHO) == NameState::Held);
    assert!((pc.save(FilePath::Bundled("READY.TXT"), &mut |_| Ok(()))).is_ok());

    let (is_over, mut pumps, mut sums_agree) = (probe::Shared::new(false), 0_u32, true);
    let mut pump = Closure(|datagrams: &mut dyn Datagrams| {
        pumps += 1;
        let mut buffer = [0; LONGEST_DATAGRAM];
        while let Some((sender, length)) = datagrams.receive(&mut buffer) {
            datagrams.send(&sender, &buffer[..length]);
            is_over.set(is_over.get() || &buffer[..length] == GOODBYE);
        }
    });
    let start = pc.now();
    wire.pump_during(&mut pump, &mut || {
        // Work in 32-bit registers, which a careless handler would spoil.
        let sum = || (0..2000).fold(0, |sum: u32, n| sum.rotate_left(5) ^ black_box(n));
        let expected = sum();
        while !is_over.get() {
            sums_agree &= sum() == expected;
        }
    });
    let interrupts = (pc.now() - start).0 / Duration::INTERRUPT.0;
    say(pc, format_args!("pumps={pumps} interrupts={interrupts}"));
    say(pc, format_args!("sums_agree={sums_agree}"));
}

/// Whether the next datagram from the echo is this one.
fn comes_back(pc: &mut Pc, wire: &mut dyn Wire, bytes: &[u8]) -> bool {
    let (start, mut buffer) = (pc.now(), [0; LONGEST_DATAGRAM]);
    while pc.now() - start < PATIENCE {
        if let Some((ECHO, length)) = wire.receive(&mut buffer) {
            return &buffer[..length] == bytes;
        }
    }
    false
}

fn ask(pc: &mut Pc, wire: &mut dyn Wire) {
    let is_taken = claim(wire, &ECHO) == NameState::Taken;
    let is_held = claim(wire, &ASKER) == NameState::Held;
    say(pc, format_args!("taken={is_taken} held={is_held}"));

    let pattern: [u8; LONGEST_DATAGRAM] = core::array::from_fn(|index| (index % 251) as u8);
    let mut echoes = 0;
    for to in [ECHO, GROUP] {
        // With 16 bytes, a datagram is as long as a name frame.
        for length in [0, 1, 16, 511, 512] {
            let bytes = &pattern[..length];
            echoes += u32::from(wire.send(&to, bytes) && comes_back(pc, wire, bytes));
        }
    }
    // More at once than the echo has receives pending.
    let sent = (0..10).filter(|&n| wire.send(&ECHO, &[n; 40])).count() as u8;
    let burst = (0..sent)
        .filter(|&n| comes_back(pc, wire, &[n; 40]))
        .count();
    say(pc, format_args!("echoes={echoes} burst={burst}"));
    wire.send(&ECHO, GOODBYE);
}

/// Leaves with both names held and every receive pending, mostly from under a running pump.
fn leave(pc: &mut Pc, wire: &mut dyn Wire) -> u8 {
    assert!(claim(wire, &LEAVER) == NameState::Held);
    say(pc, format_args!("held"));
    let pump_panics = pc.command_line().trim_ascii() == b"PUMP-PANIC";
    let mut pump = Closure(|datagrams: &mut dyn Datagrams| {
        datagrams.send(&ECHO, b"still here");
        assert!(!pump_panics);
    });
    wire.pump_during(&mut pump, &mut || {
        let start = pc.now();
        while pc.now() - start < Duration::TICK {}
        match pc.command_line().trim_ascii() {
            b"PANIC" => panic!(),
            b"DIVIDE" => probe::divide_by_zero(),
            b"CTRL-C" => {
                probe::raise_ctrl_c();
                pc.now();
            }
            b"DISK-ABORT" => {
                probe::break_the_disk(false);
                let opened = pc.open(FilePath::Bundled("PEER.EXE"));
                let _ = opened.and_then(|file| pc.read(&file, &mut [0; 16]));
            }
            _ => {}
        }
    });
    if pc.command_line().trim_ascii() == b"ERROR" {
        // With the machine still held.
        return 1;
    }
    pc.hand_back();
    0
}
