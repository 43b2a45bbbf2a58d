//! The dedicated server, which hosts any game and plays none. `docs/server.md` is its manual.

mod board;
mod log;
mod options;
mod pen;
mod questions;
mod service;

use core::fmt::Write;

use crate::engine::{Console, Failure};
use crate::far::{Text, paragraphs_for, text};
use crate::hal::{Clock, Keyboard, NETWORK_BUFFER_BYTES, Network, System, TextScreen};
use crate::net::{Node, Reason};
use options::Options;
use service::Service;

const PROGRAM: &str = "SERVER";

/// All that the server runs on.
pub trait TextMachine: System + TextScreen + Clock + Keyboard + Network {}

impl<T: System + TextScreen + Clock + Keyboard + Network> TextMachine for T {}

/// The whole program. Returns the exit code.
pub fn run(machine: &mut dyn TextMachine) -> u8 {
    // A copy, so that a bad option can be named while the machine is in use.
    let mut buffer = [0; 127];
    let typed = machine.command_line();
    let line = &mut buffer[..typed.len()];
    line.copy_from_slice(typed);

    let outcome = run_with(machine, line);
    machine.hand_back();
    match outcome {
        Ok(()) => return 0,
        Err(Trouble::Common(failure)) => failure.report(PROGRAM, machine),
        // The console cannot fail.
        Err(Trouble::Network(text)) => _ = write!(Console(machine), "{PROGRAM}: {text}\r\n"),
    }
    1
}

enum Trouble<'a> {
    Common(Failure<'a>),
    Network(Text),
}

fn common<'a>(failure: impl Into<Failure<'a>>) -> Trouble<'a> {
    Trouble::Common(failure.into())
}

fn run_with<'a>(machine: &mut dyn TextMachine, line: &'a [u8]) -> Result<(), Trouble<'a>> {
    const NO_NETBIOS: Text = text!("no NetBIOS: load NBIPX, or your network's own driver");

    let Some(mut options) = Options::parse(line).map_err(common)? else {
        machine.print(options::USAGE.as_bytes());
        return Ok(());
    };
    let paragraphs = Node::paragraphs(true) + paragraphs_for(NETWORK_BUFFER_BYTES);
    let mut arena = machine.reserve(paragraphs).map_err(common)?;
    let mut node = Node::dedicated(&mut arena, machine.seed());

    machine.take_over_as_text().map_err(common)?;
    let wire = machine.open_network(arena.take(NETWORK_BUFFER_BYTES));
    let wire = wire.map_err(|_| Trouble::Network(NO_NETBIOS))?;
    if questions::ask(machine, &mut options).is_none() {
        return Ok(());
    }
    let mut service = Service::new(&mut node, &options, machine.now());
    let served = service.run(machine, wire);
    served.map_err(|reason| Trouble::Network(Reason::text(reason)))?;

    machine.hand_back();
    // The console cannot fail.
    let _ = write!(Console(machine), "{}\r\n", service.totals);
    Ok(())
}
