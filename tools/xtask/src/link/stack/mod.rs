//! Refuses a program whose stacks are too small for its deepest calls, where an overflow would
//! write over the statics. A function that calls itself is counted once.

mod depth;
mod pointers;
mod trace;

#[cfg(test)]
mod tests;

use anyhow::{Result, bail};
use fronts::hal::PUMP_STACK_BYTES;
use iced_x86::{Code, Decoder, DecoderOptions};

use super::input::{Kind, Section, Target};
use depth::{Chain, Depths};
use pointers::{Pointer, Slot};
pub use trace::bytes_reserved;

/// What `gate.s` pushes, the return address of a shared run of instructions, and the guard word.
const GATE_BYTES: u32 = 56;
/// Left for the BIOS and for drivers, on any stack that is in use while interrupts are on.
pub const INTERRUPT_BYTES: u32 = 1024;
/// A main stack that needs more is taken for a mistake, and its deepest calls are listed.
pub const BIGGEST_BYTES: u32 = 40 * 1024;

/// Its gate is lent a stack whenever there is a pump to run.
const PUMP_HANDLER: &str = "fronts::pc::network::pump::on_timer";
const PUMP_TRAIT: &str = "::Pump>::";
/// The handlers that call through pointers, and the traits whose methods those lead to.
const TRAITS_CALLED: [(&str, &[&str]); 2] = [
    (PUMP_HANDLER, &[PUMP_TRAIT, "::Datagrams>::"]),
    ("fronts::pc::music::on_notes_due", &["::MusicPorts>::"]),
];

/// The deepest calls on the main stack.
pub struct DeepestCalls {
    pub bytes: u32,
    /// A line for each function, with its own bytes.
    pub listing: String,
}

/// The first section is where the program starts.
pub fn check(sections: &[Section], stack_bytes: u32) -> Result<DeepestCalls> {
    let main = Depths::new(sections, pointers::machine_methods(sections)).deepest_from(0);
    fit(sections, &main, stack_bytes)?;
    for (handler, own_bytes) in sections.iter().filter_map(|it| as_gate(sections, it)) {
        let name = &sections[handler].name;
        let listed = TRAITS_CALLED.iter().find(|(listed, _)| listed == name);
        let traits = listed.map_or(&[][..], |(_, traits)| traits);
        let chain = Depths::new(sections, methods_of(sections, traits)).deepest_from(handler);
        let mut functions = chain.frames.iter().map(|&(index, _)| &sections[index]);
        let room = if name == PUMP_HANDLER {
            PUMP_STACK_BYTES as u32
        } else if functions.any(allows_interrupts) {
            own_bytes.saturating_sub(INTERRUPT_BYTES)
        } else {
            own_bytes
        };
        fit(sections, &chain, room.saturating_sub(GATE_BYTES))?;
    }
    Ok(DeepestCalls {
        bytes: main.bytes,
        listing: listing(sections, &main),
    })
}

fn allows_interrupts(function: &Section) -> bool {
    let mut code = Decoder::new(16, &function.bytes, DecoderOptions::NONE).into_iter();
    code.any(|instruction| instruction.code() == Code::Sti)
}

/// If the section is a static that `gate!` declared: its handler, and the size of its stack.
fn as_gate(sections: &[Section], section: &Section) -> Option<(usize, u32)> {
    let find = |wanted: fn(&Section) -> bool| {
        section.relocations.iter().find_map(|it| match it.target {
            Target::Section(index, _) => wanted(&sections[index]).then_some(index),
            _ => None,
        })
    };
    let stack = find(|it| it.name.ends_with("::STACK"))?;
    let handler = find(|it| it.kind.is_code() && !it.name.ends_with("::entry"))?;
    (section.kind == Kind::Data).then(|| (handler, sections[stack].size()))
}

fn fit(sections: &[Section], chain: &Chain, stack_bytes: u32) -> Result<()> {
    if chain.bytes <= stack_bytes {
        return Ok(());
    }
    let (needed, listing) = (chain.bytes, listing(sections, chain));
    bail!("these calls need {needed} bytes of a stack of {stack_bytes}:\n{listing}")
}

fn listing(sections: &[Section], chain: &Chain) -> String {
    let line =
        |&(function, bytes): &(usize, u32)| format!("{bytes:>7}  {}", sections[function].name);
    let lines: Vec<_> = chain.frames.iter().map(line).collect();
    lines.join("\n")
}

/// Every method of `traits`, whichever slot a call goes through.
fn methods_of(sections: &[Section], traits: &[&str]) -> Vec<Pointer> {
    let is_method = |&index: &usize| {
        let Section { name, kind, .. } = &sections[index];
        kind.is_code() && traits.iter().any(|part| name.contains(part))
    };
    let pointer = |function| Pointer {
        function,
        slot: Slot::Unknown,
    };
    (0..sections.len()).filter(is_method).map(pointer).collect()
}
