//! NCBS.EXE tries every NetBIOS command, and prints a line for each result.
//!
//! `NCBS STATUS` counts what the station holds. `NCBS NAME` leaves a name behind, as a crash would,
//! and `NCBS RECEIVE` a pending command. With `NEEDY-DRIVER` or `GREEDY-DRIVER`, a command waits
//! while a driver uses much or too much of NetBIOS's stack.

#![no_std]
#![no_main]

mod common;

use common::say;
use fronts::hal::System;
use fronts::pc::ncb_probe::{Block, Request, interrupt_keeps_registers};
use fronts::pc::{Pc, hazards, probe};

fronts::program!(main);

const RETURN_CODE: usize = 0x01;
const NAME_NUMBER: usize = 0x03;
const LENGTH: usize = 0x08;
const REMOTE_NAME: usize = 0x0A;
const COMPLETION: usize = 0x31;
const BUFFER: usize = 0x40;
const PENDING: u8 = 0xFF;
const ANY_NAME: u8 = 0xFF;

const OWN: [u8; 16] = *b"own name        ";
const GROUP: [u8; 16] = *b"group\0name      ";
const HERE: [u8; 16] = *b"*               ";

const MAIN: Block = Block(0);
const FIRST: Block = Block(1);
const SECOND: Block = Block(2);
const THIRD: Block = Block(3);

fn main(pc: &mut Pc) -> u8 {
    let request = match pc.command_line().trim_ascii() {
        b"STATUS" => transfer(0x33, 0, HERE, 500),
        b"NAME" => naming(0x30, *b"PEER: leaver    "),
        b"NEEDY-DRIVER" => {
            hazards::hook_timer_driver::<900>();
            naming(0x30, OWN)
        }
        b"GREEDY-DRIVER" => {
            hazards::hook_timer_driver::<1500>();
            naming(0x30, OWN)
        }
        b"RECEIVE" => transfer(0xA1, ANY_NAME, HERE, 0),
        _ => {
            Trial(pc).run();
            return 0;
        }
    };
    MAIN.prepare(&request);
    let (result, _) = MAIN.give();
    if request.command == 0x33 {
        let [names, free, most] = [58, 40, 42].map(|offset| MAIN.byte(BUFFER + offset));
        say(pc, format_args!("names={names} pending={}", most - free));
    }
    result
}

fn naming(command: u8, local_name: [u8; 16]) -> Request<'static> {
    Request {
        command,
        local_name,
        ..Request::default()
    }
}

fn transfer(command: u8, name_number: u8, remote_name: [u8; 16], length: u16) -> Request<'static> {
    Request {
        command,
        name_number,
        remote_name,
        length,
        ..Request::default()
    }
}

fn sending(command: u8, name_number: u8, to: [u8; 16], data: &[u8]) -> Request<'_> {
    let request = transfer(command, name_number, to, data.len() as u16);
    Request { data, ..request }
}

fn receiving(command: u8, name_number: u8) -> Request<'static> {
    transfer(command, name_number, [0; 16], 512)
}

fn cancelling(target: Block) -> Request<'static> {
    let mut request = naming(0x35, [0; 16]);
    request.target = Some(target);
    request
}

fn posting(mut request: Request) -> Request {
    request.has_post_routine = true;
    request
}

struct Trial<'a>(&'a mut Pc);

impl Trial<'_> {
    fn run(&mut self) {
        self.refusals();
        let (own, group) = self.names();
        self.datagrams(own, group);
        self.broadcasts(own);
        self.post_routines(own);
        self.limits(own);
        self.deleting(own, group);
    }

    fn check(&mut self, what: &str, holds: bool) {
        let verdict = if holds { "ok" } else { "WRONG" };
        say(self.0, format_args!("{verdict} {what}"));
    }

    /// Gives a command, which has to return `result` in AL.
    fn give(&mut self, block: Block, request: Request, result: u8) {
        block.prepare(&request);
        let (al, kept_registers) = block.give();
        let command = request.command;
        say(self.0, format_args!("command={command:02X} al={al:02X}"));
        self.check("AL", al == result);
        self.check("registers", kept_registers);
        if command < 0x80 || result != 0 {
            self.is_at(block, result);
        }
    }

    fn is_at(&mut self, block: Block, result: u8) {
        let fields = [RETURN_CODE, COMPLETION].map(|offset| block.byte(offset));
        say(self.0, format_args!("code={:02X}", fields[1]));
        self.check("return code and completion", fields == [result; 2]);
    }

    /// Lets the provider's interrupts run until `is_over`, or for that many BIOS ticks.
    fn idle(&mut self, ticks: u32, is_over: impl Fn() -> bool) {
        let (start, mut kept_registers) = (probe::bios_ticks(), true);
        while !is_over() && probe::bios_ticks().wrapping_sub(start) < ticks {
            kept_registers &= interrupt_keeps_registers();
        }
        self.check("registers across interrupts", kept_registers);
    }

    fn ends_with(&mut self, block: Block, result: u8) {
        self.idle(60, || block.byte(COMPLETION) != PENDING);
        self.is_at(block, result);
    }

    fn stays_pending(&mut self, block: Block) {
        self.idle(3, || false);
        self.is_at(block, PENDING);
    }

    fn has_received(&mut self, block: Block, result: u8, data: &[u8]) {
        self.ends_with(block, result);
        let length = (data.len() as u16).to_le_bytes();
        self.check("length", block.holds(LENGTH, &length));
        self.check("sender", block.holds(REMOTE_NAME, &OWN));
        self.check("data", block.holds(BUFFER, data));
        self.check("nothing past it", block.byte(BUFFER + data.len()) == 0);
    }

    fn refusals(&mut self) {
        // Invalid, reset, session status, call, send, and a cancel that does not wait.
        for command in [0x7F, 0x32, 0x34, 0x10, 0x94, 0xB5] {
            self.give(MAIN, naming(command, OWN), 0x03);
        }
        let mut elsewhere = naming(0x30, OWN);
        elsewhere.adapter = 1;
        self.give(MAIN, elsewhere, 0x23);
        self.give(MAIN, naming(0x30, HERE), 0x15);
        self.give(MAIN, naming(0x31, OWN), 0x15);
        self.give(MAIN, sending(0x20, 9, OWN, b"x"), 0x13);
        self.give(MAIN, receiving(0xA1, 9), 0x13);
    }

    fn names(&mut self) -> (u8, u8) {
        self.give(FIRST, naming(0xB6, GROUP), 0);
        self.is_at(FIRST, PENDING);
        self.give(MAIN, cancelling(FIRST), 0x26);
        self.give(SECOND, naming(0x30, OWN), 0);
        self.ends_with(FIRST, 0);
        self.give(MAIN, naming(0xB0, OWN), 0x0D);
        self.give(MAIN, naming(0x36, GROUP), 0x0D);
        let (own, group) = (SECOND.byte(NAME_NUMBER), FIRST.byte(NAME_NUMBER));

        self.give(MAIN, transfer(0x33, 0, HERE, 500), 0);
        self.check("status length", MAIN.holds(LENGTH, &[60 + 2 * 18, 0]));
        for (at, name, number, flags) in [(60, GROUP, group, 0x84), (78, OWN, own, 0x04)] {
            self.check("listed name", MAIN.holds(BUFFER + at, &name));
            self.check("its state", MAIN.holds(BUFFER + at + 16, &[number, flags]));
        }
        self.give(MAIN, transfer(0xB3, 0, HERE, 60), 0);
        self.ends_with(MAIN, 0x06);
        (own, group)
    }

    fn datagrams(&mut self, own: u8, group: u8) {
        let long: [u8; 513] = core::array::from_fn(|index| (index % 251) as u8 + 1);
        self.give(MAIN, sending(0x20, own, OWN, &long), 0x01);
        self.give(FIRST, receiving(0xA1, own), 0);
        self.give(MAIN, sending(0x20, own, OWN, &long[..512]), 0);
        self.has_received(FIRST, 0, &long[..512]);

        self.give(FIRST, transfer(0xA1, own, HERE, 5), 0);
        self.give(MAIN, sending(0xA0, own, OWN, &long[..6]), 0);
        self.ends_with(MAIN, 0);
        self.has_received(FIRST, 0x06, &long[..5]);

        // IPX echoes this one, and it must still arrive only once.
        self.give(FIRST, receiving(0xA1, ANY_NAME), 0);
        self.give(SECOND, receiving(0xA1, group), 0);
        self.give(MAIN, sending(0x20, own, GROUP, b"to the group"), 0);
        self.has_received(FIRST, 0, b"to the group");
        self.stays_pending(SECOND);
        self.give(MAIN, cancelling(SECOND), 0);
        self.is_at(SECOND, 0x0B);
        self.give(MAIN, cancelling(SECOND), 0x24);
    }

    fn broadcasts(&mut self, own: u8) {
        self.give(FIRST, receiving(0xA3, own), 0);
        self.give(SECOND, receiving(0xA3, own), 0);
        self.give(THIRD, receiving(0xA1, ANY_NAME), 0);
        self.give(MAIN, sending(0x22, own, [0; 16], b"to all"), 0);
        self.has_received(FIRST, 0, b"to all");
        self.has_received(SECOND, 0, b"to all");
        self.stays_pending(THIRD);
        self.give(MAIN, cancelling(THIRD), 0);
    }

    fn post_routines(&mut self, own: u8) {
        self.give(FIRST, posting(receiving(0xA1, own)), 0);
        self.check("no early POST", FIRST.take_post().is_none());
        self.give(MAIN, cancelling(FIRST), 0);
        self.check("POST", FIRST.take_post() == Some(0x0B));
        self.give(MAIN, posting(sending(0x20, own, HERE, b"")), 0);
        self.check("no POST after a wait", MAIN.take_post().is_none());

        // A receive waits, until a claim ends and its POST routine sends something.
        for (receive, send) in [(0x21, 0xA0), (0x23, 0xA2)] {
            SECOND.prepare(&sending(send, own, OWN, b"posted"));
            SECOND.give_from_post_routine();
            self.give(FIRST, posting(naming(0xB0, [receive; 16])), 0);
            self.give(MAIN, receiving(receive, own), 0);
            self.has_received(MAIN, 0, b"posted");
            self.check("POST", FIRST.take_post() == Some(0));
            self.give(MAIN, naming(0x31, [receive; 16]), 0);
        }
        self.give(MAIN, posting(sending(0xA2, own, HERE, b"")), 0);
        self.check("POST", MAIN.take_post() == Some(0));
    }

    fn limits(&mut self, own: u8) {
        let spare_name = |index| [b'A' + index as u8; 16];
        for index in 1..=14 {
            self.give(Block(index), naming(0xB0, spare_name(index)), 0);
        }
        self.give(MAIN, naming(0xB0, spare_name(15)), 0x0E);
        for index in 1..=14 {
            self.ends_with(Block(index), 0);
            self.give(MAIN, naming(0x31, spare_name(index)), 0);
        }
        for index in 1..=32 {
            self.give(Block(index), receiving(0xA1, own), 0);
        }
        self.give(MAIN, receiving(0xA1, own), 0x22);
    }

    fn deleting(&mut self, own: u8, group: u8) {
        self.give(MAIN, naming(0x31, OWN), 0);
        for index in 1..=32 {
            self.is_at(Block(index), 0x17);
        }
        self.give(MAIN, sending(0x20, own, GROUP, b"x"), 0x13);
        self.give(FIRST, receiving(0xA3, group), 0);
        self.give(MAIN, naming(0xB1, GROUP), 0);
        self.ends_with(MAIN, 0);
        self.is_at(FIRST, 0x17);
    }
}
